import { sum } from "../../lists.ts";
import { known } from "./trade-report.ts";

/**
 * Where a running total ends. A grid is exported as it was sorted, so the last trade is found by `order`,
 * such as its number or exit time. Of several that tie, it is the one that the profits add up to.
 */
export function finalTotal(
  running: Float64Array,
  order: ArrayLike<number>,
  profits: readonly number[],
): number | undefined {
  const last = Array.from(order).reduce((a, b) => Math.max(a, b), -Infinity);
  const added = sum(profits);
  const candidates = running.filter((_, row) => order[row] === last);
  return known(candidates.sort((a, b) => Math.abs(a - added) - Math.abs(b - added))[0]);
}
