import { moments } from "../../statistics/index.ts";
import { dot } from "../../statistics/moments.ts";
import type { EarlierTrial } from "./history.ts";

/** Two series that correlate this well are one rule, after a change of costs, prices or size. */
const SAME_RULE = 0.9;

/** The periods that an earlier trial was run on. */
export function knownPeriods(returns: Float64Array): [start: number, end: number] {
  const isKnown = (value: number): boolean => !Number.isNaN(value);
  return [returns.findIndex(isKnown), returns.findLastIndex(isKnown) + 1];
}

/** With mean 0 and length 1, so that the dot product of two is their correlation. A constant becomes zeros. */
export function standardise(values: Float64Array): Float64Array {
  const { mean, sd } = moments(values);
  const scale = sd > 0 ? 1 / (sd * Math.sqrt(values.length - 1)) : 0;
  const standard = new Float64Array(values.length);
  for (let index = 0; index < values.length; index++) standard[index] = (values[index] - mean) * scale;
  return standard;
}

/** It takes half of today's periods to tell. */
export function isSameRule(today: EarlierTrial, earlier: EarlierTrial): boolean {
  const known = knownPeriods(earlier.returns);
  if (2 * (known[1] - known[0]) < today.returns.length) return false;
  const [a, b] = [today, earlier].map(({ returns }) => standardise(returns.subarray(...known)));
  return dot(a, b) >= SAME_RULE;
}
