export interface Moments {
  readonly mean: number;
  /** The sample standard deviation, with n - 1. */
  readonly sd: number;
  readonly skewness: number;
  /** Raw, not excess: 3 for a normal distribution. */
  readonly kurtosis: number;
}

/** The first four moments. A series that never varies has sd 0 and the shape of a normal one. */
export function moments(values: ArrayLike<number>): Moments {
  const count = values.length;
  // Measuring from the first value makes a constant series exactly constant.
  const origin = count > 0 ? values[0] : 0;
  let sum = 0;
  for (let index = 0; index < count; index++) sum += values[index] - origin;
  const offset = sum / Math.max(1, count);

  let squares = 0;
  let cubes = 0;
  let fourths = 0;
  for (let index = 0; index < count; index++) {
    const deviation = values[index] - origin - offset;
    const square = deviation * deviation;
    squares += square;
    cubes += square * deviation;
    fourths += square * square;
  }
  const mean = origin + offset;
  if (fourths === 0) return { mean, sd: 0, skewness: 0, kurtosis: 3 };
  const variance = squares / count;
  return {
    mean,
    sd: Math.sqrt(squares / (count - 1)),
    skewness: cubes / count / variance ** 1.5,
    kurtosis: fourths / count / variance ** 2,
  };
}

export function average(values: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return sum / values.length;
}

/** Two running sums, since one would wait for each addition in turn. */
export function dot(a: Float64Array, b: Float64Array): number {
  let even = a.length % 2 ? a[a.length - 1] * b[a.length - 1] : 0;
  let odd = 0;
  for (let index = 1; index < a.length; index += 2) {
    even += a[index - 1] * b[index - 1];
    odd += a[index] * b[index];
  }
  return even + odd;
}

export function centred(values: Float64Array): Float64Array {
  const mean = average(values);
  const deviations = new Float64Array(values.length);
  for (let at = 0; at < values.length; at++) deviations[at] = values[at] - mean;
  return deviations;
}

export function quantile(sorted: Float64Array, share: number): number {
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}
