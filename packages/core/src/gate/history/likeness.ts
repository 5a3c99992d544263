import { moments } from "../../statistics/index.ts";

/** The periods that an earlier trial was run on. */
export function knownPeriods(returns: Float64Array): [start: number, end: number] {
  const isKnown = (value: number): boolean => !Number.isNaN(value);
  return [returns.findIndex(isKnown), returns.findLastIndex(isKnown) + 1];
}

/** With mean 0 and length 1, so that the dot product of two is their correlation. A constant becomes zeros. */
export function standardise(values: Float64Array): Float64Array {
  const { mean, sd } = moments(values);
  const length = sd * Math.sqrt(values.length - 1);
  return values.map((value) => (length > 0 ? (value - mean) / length : 0));
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}

/** The correlation of today's rule with an earlier trial, or 0 if that has under half of today's periods. */
export function likeness(today: Float64Array, earlier: Float64Array): number {
  const known = knownPeriods(earlier);
  if (2 * (known[1] - known[0]) < today.length) return 0;
  return dot(standardise(today.subarray(...known)), standardise(earlier.subarray(...known)));
}
