import type { Measure } from "../engine/slot.ts";
import type { Entrant, Entry } from "./field.ts";

/** How rules are scored, in the sample and in each resample. */
export interface Statistic extends Measure<Entry> {
  observed(entrant: Entrant): number;
}

/** The true mean that the null gives a rule. White's is zero for all; Hansen's lets poor rules stay poor. */
export type NullMean = (entrant: Entrant) => number;

/** The mean score, times a fixed weight. */
export function meanStatistic(
  nullMean: NullMean = () => 0,
  weigh: (entrant: Entrant) => number = () => 1,
): Statistic {
  // A rule that never varies has no deviation to be measured in.
  const sizeOf = ({ mean, variance }: Entrant): number => Math.sqrt(variance) || Math.abs(mean);
  return {
    isRatio: false,
    observed: (entrant) => entrant.mean * weigh(entrant),
    shift: ({ entrant }) => nullMean(entrant) / sizeOf(entrant) || 0,
    threshold: ({ entrant }) => (weigh(entrant) && entrant.mean / sizeOf(entrant)) || 0,
    weight: ({ entrant }) => sizeOf(entrant) * weigh(entrant),
  };
}

/**
 * The mean over the standard deviation, both taken anew in each resample (Romano and Wolf 2005, section 4).
 * A fixed deviation is too small when a rule's rare losses happen to be missing, and then passes luck. A
 * constant sample scores 0.
 */
export function sharpeStatistic(nullMean: NullMean = () => 0): Statistic {
  const over = (mean: number, { variance }: Entrant): number =>
    variance > 0 ? mean / Math.sqrt(variance) : 0;
  return {
    isRatio: true,
    observed: (entrant) => over(entrant.mean, entrant),
    shift: ({ entrant }) => over(nullMean(entrant), entrant),
    threshold: ({ entrant }) => over(entrant.mean, entrant),
    weight: () => 1,
  };
}
