import type { Drawdown } from "luckcheck";

export const YEAR = 252;

/** Whether a year's worst fall, longest losing stretch and return lay inside their bands. */
export function bandsHold(
  { worstFall, longestLoss, fan, periods }: Drawdown,
  returns: Float64Array,
): boolean[] {
  let [equity, peak, fall, stretch, longest] = [1, 1, 0, 0, 0];
  for (const value of returns.subarray(0, periods)) {
    equity *= 1 + value;
    peak = Math.max(peak, equity);
    fall = Math.max(fall, 1 - equity / peak);
    stretch = equity < peak ? stretch + 1 : 0;
    longest = Math.max(longest, stretch);
  }
  const values = [fall, longest, equity - 1];
  return [worstFall, longestLoss, fan[fan.length - 1]].map(
    ({ low, high }, at) => low <= values[at] && values[at] <= high,
  );
}

export function shareOf(hits: readonly boolean[]): string {
  return `${((100 * hits.filter(Boolean).length) / hits.length).toFixed(1)}%`;
}
