// The loops over every rule and resample. They make no calls, and list the few values that need a closer look.
import { MAX_BATCH } from "../engine/bootstrap.ts";
import type { NullValues } from "./statistic.ts";

/** What the last loop listed: places in its batch of resamples. */
export const candidates = new Int32Array(MAX_BATCH);

/** Lists the values that may exceed their maximum, and returns how many there are. */
export function findAbove(maxima: Float64Array, values: Float32Array, scale: number, shift: number): number {
  let found = 0;
  for (let index = 0; index < values.length; index++) {
    if (values[index] * scale + shift > maxima[index]) candidates[found++] = index;
  }
  return found;
}

/** How many null values reach the threshold, and the sum of their squares. */
export function countAlone(nulls: NullValues, threshold: number): [count: number, squares: number] {
  const { values, scale, shift, error } = nulls;
  const target = threshold - shift;
  let [count, close, squares] = screen(values, scale, target, error);
  while (close > 0) count += Number(nulls.exact(candidates[--close]) >= target);
  return [count, squares];
}

/** Counts the values that surely reach the target, and lists those too close to call. */
function screen(
  values: Float32Array,
  scale: number,
  target: number,
  error: number,
): [count: number, close: number, squares: number] {
  let count = 0;
  let close = 0;
  let squares = 0;
  for (let index = 0; index < values.length; index++) {
    const value = values[index] * scale;
    squares += value * value;
    count += Number(value - target >= error);
    if (Math.abs(value - target) < error) candidates[close++] = index;
  }
  return [count, close, squares];
}

/** Raises each maximum to its null value plus `offset`, rounded up so that a close call counts against the rule. */
export function raiseAll(
  maxima: Float64Array,
  { values, scale, shift, error }: NullValues,
  offset: number,
): void {
  const lift = shift + error + offset;
  for (let index = 0; index < values.length; index++) {
    const value = values[index] * scale + lift;
    if (value > maxima[index]) maxima[index] = value;
  }
}
