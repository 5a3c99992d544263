const QUIET_LAGS = 5;

/**
 * The mean block length that best estimates the variance of a mean (Politis and White 2004, as corrected by
 * Patton, Politis and White 2009). It may be below 1.
 */
export function politisWhite(
  autocovariance: (lag: number) => number,
  periods: number,
  resampling: "stationary" | "circular",
): number {
  const known: number[] = [];
  const at = (lag: number): number => (known[lag] ??= lag < periods ? autocovariance(lag) : 0);
  if (!(at(0) > 0)) return 0;

  const band = 2 * Math.sqrt(Math.log10(periods) / periods) * at(0);
  const lastLag = Math.ceil(Math.sqrt(periods)) + QUIET_LAGS;
  let firstQuiet = 1;
  for (let lag = 1; lag < firstQuiet + QUIET_LAGS && 2 * firstQuiet < lastLag; lag++) {
    if (Math.abs(at(lag)) >= band) firstQuiet = lag + 1;
  }

  const width = Math.min(2 * firstQuiet, lastLag);
  let bias = 0;
  let spectrum = at(0);
  for (let lag = 1; lag < width; lag++) {
    const weighted = 2 * Math.min(1, 2 * (1 - lag / width)) * at(lag);
    bias += lag * weighted;
    spectrum += weighted;
  }
  const constant = resampling === "stationary" ? 2 : 4 / 3;
  return Math.min(
    Math.cbrt(((2 * bias ** 2) / (constant * spectrum ** 2)) * periods) || 0,
    longestBlock(periods),
  );
}

/**
 * One block length for a universe. The winner's own estimate counts, since an autocorrelated rule is the
 * likeliest to win by luck. A test needs longer blocks than a variance does (Sun, Phillips and Jin 2008).
 */
export function blockFor(estimates: readonly number[], winners: number, periods: number): number {
  const median = Float64Array.from(estimates).sort()[estimates.length >> 1];
  const block = Math.max(Math.cbrt(periods), STRETCH * Math.max(median, winners));
  return Math.max(1, Math.round(Math.min(block, longestBlock(periods))));
}

const STRETCH = 2;

function longestBlock(periods: number): number {
  return Math.ceil(Math.min(3 * Math.sqrt(periods), periods / 3));
}

/**
 * The variance of √n times the mean under the stationary bootstrap (Politis and Romano 1994, lemma 1; the ω²
 * of Hansen 2005). The weights of its lags are geometric, so running sums give it in one pass.
 */
export function longRunVariance(deviations: Float64Array, block: number): number {
  const n = deviations.length;
  const stay = 1 - 1 / block;
  // Past this many periods a weight is below float64 precision.
  const reach = Math.ceil(40 * block);
  let total = 0;
  let near = 0;
  let nearByLag = 0;
  let wrapped = 0;
  let wrappedByPeriod = 0;
  // Powers of `stay`: to the period, and to the periods that are left.
  let fromStart = 1;
  let toEnd = stay ** Math.min(n, reach - 1);
  for (let period = 0; period < n; period++) {
    const value = deviations[period];
    let weighted = value / 2 + near - nearByLag / n;
    if (n - period < reach && stay > 0) {
      weighted += (toEnd * (period * wrapped - wrappedByPeriod)) / n;
      toEnd /= stay;
    }
    total += 2 * value * weighted;
    near = stay * (near + value);
    nearByLag = stay * nearByLag + near;
    if (period >= reach) continue;
    const faded = fromStart * value;
    fromStart *= stay;
    wrapped += faded;
    wrappedByPeriod += period * faded;
  }
  return Math.max(0, total / n);
}
