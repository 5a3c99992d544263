import { longRunVariance } from "../methods/block-length.ts";
import type { Field } from "../methods/field.ts";
import type { Standing } from "../methods/outcome.ts";
import { normalQuantile } from "../statistics/index.ts";
import type { ReturnStream } from "../universe/universe.ts";

/** How much lower the rule's mean return could be, and still clear luck. Negative if it does not. */
export function marginOf({ observed, scale, size }: Standing): number {
  return (observed - scale.hurdle) * size;
}

/**
 * The low end is that of a band for all the rules at once (Romano and Wolf 2005, section 5), so it holds for
 * whichever was chosen, and is above zero just when the test passes. Choosing the best only overstates, so the
 * high end is the rule's own.
 */
export function returnInterval(
  field: Field,
  standing: Standing,
  rule: ReturnStream,
  isPass: boolean,
): [low: number, high: number] {
  const { mean, deviations } = field.scores(rule);
  const { periods, block } = field.draws;
  const own =
    normalQuantile(1 - field.settings.alpha) * Math.sqrt(longRunVariance(deviations, block) / periods);
  // A step-down test passes more rules than its band does, and bounds them by zero (Strassburger and Bretz 2008).
  const low = isPass ? Math.max(0, marginOf(standing)) : Math.min(marginOf(standing), mean - own);
  return [field.annualise(low), field.annualise(mean + own)];
}
