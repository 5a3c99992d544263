import { z } from "zod";
import { advise, option } from "../advice.ts";
import { InputError } from "../errors.ts";
import { fingerprintPrices, fingerprintUniverse } from "../universe/fingerprint.ts";
import { formatDay } from "../universe/time.ts";
import type { AnyUniverse } from "../universe/universe.ts";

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
