import { advise, InputError, MS_PER_DAY, option, toInstant } from "@luckcheck/core";
import type { ReadOptions } from "../../options.ts";

/** In days: a step past the first is more than a long weekend, and past the others more than any holiday. */
const STEP = { long: 6, hole: 12, weeklyHole: 17 };

/** Rows that were cut out leave a hole far longer than any holiday, and a row for each trade leaves many. */
export function checkSpacing(
  { times = [], place }: { readonly times?: readonly string[]; place(index: number): string },
  kind: string,
  { values, from = "0", to = "9" }: ReadOptions,
): { isRealised: boolean; notes: string[] } {
  if (kind === "profit") return { isRealised: true, notes: [] };
  const { isSparse, hole } = spacingOf(times.filter((time) => time >= from && time.slice(0, 10) <= to));
  // Equity takes in what happened during a hole, but returns leave it out.
  if (!hole || kind === "equity" || kind === "growth") {
    const note =
      "The rows are irregular, like one for each closed trade, so they may hide losses: give one for every day.";
    return { isRealised: isSparse, notes: isSparse ? [note] : [] };
  }
  const gap = `There are no rows between ${hole[0]} and ${hole[1]}`;
  if (values) return { isRealised: false, notes: [`${gap}, so that time is not tested.`] };
  throw new InputError(`${gap}, so the returns there are unknown.`, {
    place: place(times.indexOf(hole[1])),
    fix: advise`Add them (a flat day is 0). If nothing was held or the market was shut, confirm with ${option("values", kind === "percent" ? kind : "returns")}.`,
  });
}

/** `isSparse`: much of the time has no rows. `hole`: the times around the longest, in dates that are otherwise regular. */
function spacingOf(times: readonly string[]): { isSparse: boolean; hole?: readonly [string, string] } {
  const days = times.map((time) => Math.floor(toInstant(time) / MS_PER_DAY));
  const steps = days.map((day, row) => day - (days[row - 1] ?? day));
  const sorted = Float64Array.from(steps.filter(Boolean)).sort();
  const long = sorted.filter((step) => step > Math.max(STEP.long, 1.5 * sorted[(sorted.length - 1) >> 1]));
  const longest = long[long.length - 1];
  const row = steps.indexOf(longest);
  const isRegular = long.length <= Math.max(1, sorted.length / 20);
  return {
    isSparse: long.reduce((sum, step) => sum + step, 0) > 0.15 * (days[days.length - 1] - days[0]),
    hole:
      isRegular && longest > (sorted[sorted.length >> 1] === 7 ? STEP.weeklyHole : STEP.hole)
        ? [times[row - 1], times[row]]
        : undefined,
  };
}
