import { drawnPeriods } from "../src/engine/draws.ts";
import { createRandom, fingerprintUniverse, fromBars, fromReturns } from "../src/index.ts";

export { weekdays } from "../src/calibration/markets.ts";

export const sum = (values) => Array.from(values).reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;

export function normals(seed, length, sd = 0.01, drift = 0) {
  const random = createRandom("test", seed);
  return Float64Array.from({ length }, () => drift + sd * random.normal());
}

/** Normal returns whose sample mean is exactly `drift`. */
export function withMean(seed, length, drift, sd = 0.01) {
  const values = normals(seed, length, sd);
  const shift = drift - mean(values);
  return values.map((value) => value + shift);
}

export const named = (columns) => Object.fromEntries(columns.map((column, index) => [`r${index}`, column]));
export const universeOf = (columns, more = {}) => fromReturns({ rules: named(columns), ...more });
export const noise = (rules, periods, seed = 0) =>
  Array.from({ length: rules }, (_, rule) => normals(`${seed} ${rule}`, periods));

export function pricesFrom(dates, returns) {
  let close = 100;
  return fromBars(
    dates.map((time, bar) => {
      close *= 1 + (returns[bar] ?? 0);
      return { time, close };
    }),
  );
}

export function meanOf(values, center) {
  return mean(values) - center;
}

export function sharpeOf(values, center, fullVariance = variance(values)) {
  const spread = variance(values);
  return spread > 1e-10 * fullVariance && spread > 1e-30 ? (mean(values) - center) / Math.sqrt(spread) : 0;
}

export function variance(values) {
  const center = mean(values);
  return mean(values.map((value) => (value - center) ** 2));
}

/**
 * The Reality Check and its step-down as the papers write them, in float64, day by day. It shares only the
 * drawn days with the product. Returns each rule's p-values, in the order of `columns`.
 */
export function oracle(columns, { seed, block, resampling, resamples, mean: kind }, statistic = meanOf) {
  const scores = columns.map((column) =>
    Float64Array.from(column, (r) => (kind === "geometric" ? Math.log1p(r) : r)),
  );
  const means = scores.map(mean);
  const variances = scores.map(variance);
  const observed = scores.map((values) => statistic(values, 0));
  const nulls = Array.from({ length: resamples }, (_, resample) => {
    const days = drawnPeriods({ periods: columns[0].length, seed, block, resampling }, resample);
    return scores.map((values, rule) => {
      const drawn = new Float64Array(days.length);
      for (let at = 0; at < days.length; at++) drawn[at] = values[days[at]];
      // Exact ties count, whichever way rounding falls.
      const tie = 1e-12 * (statistic === meanOf ? Math.sqrt(variances[rule]) : 1);
      return statistic(drawn, means[rule], variances[rule]) + tie;
    });
  });
  const share = (isHit) => (1 + nulls.filter(isHit).length) / (1 + resamples);
  const steps = observed.map((own) =>
    share((row) => row.some((value, rule) => observed[rule] <= own && value >= own)),
  );
  return observed.map((own, rule) => ({
    pValueAlone: share((row) => row[rule] >= own),
    pValue: Math.max(...steps.filter((_, other) => observed[other] >= own)),
  }));
}

/** What `permutationTest` gives for the search that made `universe`. */
export function rerunOf(universe, pValue, permutations = 199) {
  const fingerprints = { search: "", prices: "", universe: fingerprintUniverse(universe) };
  const range = { from: "1990-01-01", to: "2030-01-01" };
  return { format: "luckcheck-reruns", pValue, permutations, fingerprints, ...range };
}
