import { MS_PER_DAY, toInstant } from "@luckcheck/core";

export interface Spacing {
  /** Much of the time has no rows, as when there is one for each closed trade. */
  readonly isSparse: boolean;
  /** The times around the longest hole, in dates that are otherwise regular. */
  readonly hole?: readonly [before: string, after: string];
}

/** In days: a step past the first is more than a long weekend, and past the second more than any holiday. */
const STEP = { long: 6, hole: 12 };

export function spacingOf(times: readonly string[]): Spacing {
  const days = times.map((time) => Math.floor(toInstant(time) / MS_PER_DAY));
  const steps = days.map((day, row) => day - (days[row - 1] ?? day));
  const sorted = Float64Array.from(steps.filter(Boolean)).sort();
  const long = sorted.filter((step) => step > Math.max(STEP.long, 1.5 * sorted[(sorted.length - 1) >> 1]));
  const longest = long[long.length - 1];
  const row = steps.indexOf(longest);
  const isRegular = long.length <= Math.max(1, sorted.length / 20);
  return {
    isSparse: long.reduce((sum, step) => sum + step, 0) > 0.15 * (days[days.length - 1] - days[0]),
    hole: isRegular && longest > STEP.hole ? [times[row - 1], times[row]] : undefined,
  };
}
