import { z } from "zod";
import { validate } from "../errors.ts";
import type { AnyUniverse } from "../universe/universe.ts";
import { longRunVariance } from "./block-length.ts";
import { type Entrant, Field } from "./field.ts";
import { testOptionsSchema } from "./options.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";
import { meanStatistic, type NullMean, type Statistic, sharpeStatistic } from "./statistic.ts";
import { type Count, type Scope, tallyAll } from "./tally.ts";

const optionsSchema = testOptionsSchema.extend({
  /**
   * `resampled` takes each deviation anew in every resample. `fixed` is Hansen's own form, which passes far too
   * often on skewed or sparse returns. `none` compares plain means, and its `upper` is the Reality Check.
   */
  studentize: z.enum(["resampled", "fixed", "none"]).default("resampled"),
});

export interface SpaResult {
  /** The same as `consistent`. */
  readonly pValue: number;
  readonly lower: number;
  readonly consistent: number;
  readonly upper: number;
  readonly rule: { readonly name: string };
  readonly block: number;
}

/** Hansen's (2005) test for superior predictive ability, which keeps poor rules from hiding a good one. */
export async function spa(
  universe: AnyUniverse,
  options: z.input<typeof optionsSchema> = {},
): Promise<SpaResult> {
  const settings = validate(optionsSchema, options, "options");
  const field = await Field.of(universe, settings);
  const omegas = omegasOf(field);
  const weigh = ({ index }: Entrant): number => (omegas[index] > 0 ? 1 / omegas[index] : 0);
  const statistic = (nullMean: NullMean): Statistic =>
    settings.studentize === "resampled"
      ? sharpeStatistic(nullMean)
      : meanStatistic(nullMean, settings.studentize === "fixed" ? weigh : undefined);
  const nullMeans: NullMean[] = [({ mean }) => Math.min(0, mean), consistentMean(field, omegas), () => 0];
  const bests = (await tallyAll(field, nullMeans.map(statistic), "best")).map((tally) =>
    floor(tally.counts()[0]),
  );
  const [lower, consistent, upper] = bests.map(({ pValue }) => pValue);
  return {
    pValue: consistent,
    lower,
    consistent,
    upper,
    rule: { name: bests[0].entrant.name },
    block: field.draws.block,
  };
}

/** The consistent form, studentized in each resample. */
export async function runSpa(field: Field, scope: Scope): Promise<Outcome> {
  const [tally] = await tallyAll(field, [sharpeStatistic(consistentMean(field, omegasOf(field)))], scope);
  const outcome = outcomeOf(field, "sharpe", tally);
  return { ...outcome, standings: outcome.standings.map(floor) };
}

/** Hansen's statistic is at least 0, so a rule that does not beat the benchmark ties with every resample. */
function floor<Rule extends Pick<Count, "observed" | "pValue" | "pValueAlone">>(standing: Rule): Rule {
  return standing.observed > 0 ? standing : { ...standing, pValue: 1, pValueAlone: 1 };
}

function omegasOf(field: Field): Float64Array {
  return Float64Array.from(field.universe.rules, (rule) => {
    const { variance, deviations } = field.scores(rule);
    return variance > 0 ? Math.sqrt(longRunVariance(deviations, field.draws.block)) : 0;
  });
}

function consistentMean({ draws }: Field, omegas: Float64Array): NullMean {
  const bound = hansenBound(draws.periods);
  return ({ index, mean }) => (mean < -bound * omegas[index] ? mean : 0);
}

/** A mean this many deviations below zero is taken to be truly negative, by the law of the iterated logarithm. */
export function hansenBound(periods: number): number {
  return Math.sqrt((2 * Math.max(0, Math.log(Math.log(periods)))) / periods);
}
