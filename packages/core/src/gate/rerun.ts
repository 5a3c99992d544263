import { z } from "zod";
import { advise, option } from "../advice.ts";
import { InputError } from "../errors.ts";
import { fingerprintPrices, fingerprintUniverse } from "../universe/fingerprint.ts";
import { formatDay } from "../universe/time.ts";
import type { AnyUniverse, Search } from "../universe/universe.ts";

const NOT_A_RERUN = "Expected the result of running the search again on permuted prices";

/** What the gate reads of the result of `permutationTest`. */
export const rerunSchema = z.object(
  {
    format: z.literal("luckcheck-reruns", NOT_A_RERUN),
    pValue: z.number().gt(0).max(1),
    /** What it was asked to reach. */
    alpha: z.number().optional(),
    /** The most reruns that it would have made. */
    permutations: z.int().min(1),
    /** Whether it stopped as soon as it had reached its alpha. */
    staged: z.boolean().optional(),
    /** If it was scored by its trials: the rule that it judged, and the median t-statistic on permuted prices. */
    rule: z.string().optional(),
    medianScore: z.number().optional(),
    /** The real run's score, and each rerun's. */
    score: z.number().optional(),
    scores: z.record(z.string(), z.number()).optional(),
    /** `universe` is that of the trials that it judged. */
    fingerprints: z.object({ prices: z.string(), universe: z.string().optional() }),
    /** The first and last dates of the prices. */
    from: z.iso.date(),
    to: z.iso.date(),
  },
  NOT_A_RERUN,
);

export type Rerun = z.output<typeof rerunSchema>;

/**
 * Whether the rerun is tied to these trials: it names them, or names none and permuted the very prices that they
 * were built on. One that belongs to others is an error.
 */
export function isTied({ fingerprints, from, to }: Rerun, universe: AnyUniverse): boolean {
  const refuse = (problem: string): never => {
    throw new InputError(problem, {
      place: "the rerun",
      fix: advise`Rerun this search, and give that result to ${option("rerun")}.`,
    });
  };
  const { days } = universe.calendar;
  const [first, last] = days ? [days[0], days[days.length - 1]].map(formatDay) : [from, to];
  if (last < from || first > to)
    refuse(`Its prices run from ${from} to ${to}, but the trials from ${first} to ${last}.`);
  if (fingerprints.universe !== undefined)
    return fingerprints.universe === fingerprintUniverse(universe) || refuse("It judged other trials.");
  if (!universe.prices) return false;
  return fingerprints.prices === fingerprintPrices(universe.prices) || refuse("It was made on other prices.");
}

/** A rerun of another rule says nothing of this one, and one that stopped at a pass cannot fail a lower level. */
export function refuseMismatch(rerun: Rerun, { alpha, rule }: { alpha: number; rule?: string }): void {
  if (rule !== undefined && (rerun.rule ?? rule) !== rule) {
    throw new InputError(`It judged the rule "${rerun.rule}".`, {
      place: "the rerun",
      fix: advise`Make it again with ${option("rule", rule)}.`,
    });
  }
  const lowest = rerun.staged ? (rerun.alpha ?? 0) : 1 / (rerun.permutations + 1);
  if (rerun.pValue <= alpha || rerun.pValue > lowest) return;
  throw new InputError(`This gate needs p ≤ ${alpha}, which the rerun stopped too soon to reach.`, {
    fix: advise`Make it again with ${option("alpha", alpha)}. With its result as ${option("checkpoint")}, no rerun is repeated.`,
  });
}

/** In standard errors: what an adaptive search of unknown reach may find in noise, at least and for each parameter. */
const FITTED = { least: 6, perParameter: 3 };
const MARGIN = 2;

/** The best of n worthless rules scores under the root of 2 ln n. Nothing but a leak earns much more in noise. */
export function seesTheFuture(
  { rule, medianScore = 0 }: Pick<Rerun, "rule" | "medianScore">,
  { kind, trials, space }: Omit<Search, "failed"> = { kind: "adaptive", trials: 1 },
  parameters = 0,
): boolean {
  const chances = kind === "fixed" ? trials : space && Math.max(space, trials);
  const luck = chances
    ? Math.sqrt(2 * Math.log(chances))
    : Math.max(FITTED.least, FITTED.perParameter * Math.sqrt(parameters));
  return rule !== undefined && medianScore > luck + MARGIN;
}
