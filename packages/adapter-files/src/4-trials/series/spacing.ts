import { advise, InputError, MS_PER_DAY, option } from "@luckcheck/core";
import type { Timeline } from "../../3-tables/timeline.ts";
import type { ReadOptions } from "../../options.ts";

/** In days: a step past the first is more than a long weekend, and past the others more than any holiday. */
const STEP = { long: 6, hole: 12, weeklyHole: 17 };

/** Rows that were cut out leave a hole far longer than any holiday, and a row for each trade leaves many. */
export function checkSpacing(
  { times, place }: { readonly times?: Timeline; place(index: number): string },
  kind: string,
  { values, from, to }: ReadOptions,
): { isRealised: boolean; notes: string[] } {
  if (kind === "profit") return { isRealised: true, notes: [] };
  if (!times) return { isRealised: false, notes: [] };
  const { isSparse, hole } = spacingOf(
    times,
    (row) => (!from || times.at(row) >= from) && (!to || times.at(row).slice(0, 10) <= to),
  );
  // Equity takes in what happened during a hole, but returns leave it out.
  if (!hole || kind === "equity" || kind === "growth") {
    const note =
      "The rows are irregular, like one for each closed trade, so they may hide losses: give one for every day.";
    return { isRealised: isSparse, notes: isSparse ? [note] : [] };
  }
  const gap = `There are no rows between ${times.at(hole - 1)} and ${times.at(hole)}`;
  if (values) return { isRealised: false, notes: [`${gap}, so that time is not tested.`] };
  throw new InputError(`${gap}, so the returns there are unknown.`, {
    place: place(hole),
    fix: advise`Add them (a flat day is 0). If nothing was held or the market was shut, confirm with ${option("values", kind === "percent" ? kind : "returns")}.`,
  });
}

/** `isSparse`: much of the time has no rows. `hole`: the row after the longest, in dates that are otherwise regular. */
function spacingOf(
  times: Timeline,
  isTested: (row: number) => boolean,
): { isSparse: boolean; hole?: number } {
  const days: number[] = [];
  const firstRows: number[] = [];
  for (let row = 0; row < times.length; row++) {
    const day = Math.floor(times.instantAt(row) / MS_PER_DAY);
    if (day === days.at(-1) || !isTested(row)) continue;
    days.push(day);
    firstRows.push(row);
  }
  const steps = days.map((day, row) => day - (days[row - 1] ?? day));
  const sorted = Float64Array.from(steps.filter(Boolean)).sort();
  const long = sorted.filter((step) => step > Math.max(STEP.long, 1.5 * sorted[(sorted.length - 1) >> 1]));
  const longest = long[long.length - 1];
  const isRegular = long.length <= Math.max(1, sorted.length / 20);
  return {
    isSparse: long.reduce((sum, step) => sum + step, 0) > 0.15 * (days[days.length - 1] - days[0]),
    hole:
      isRegular && longest > (sorted[sorted.length >> 1] === 7 ? STEP.weeklyHole : STEP.hole)
        ? firstRows[steps.indexOf(longest)]
        : undefined,
  };
}
