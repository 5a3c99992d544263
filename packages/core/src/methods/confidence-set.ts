import { InputError, validate } from "../errors.ts";
import type { AnyUniverse } from "../universe/universe.ts";
import { byScore, type Entrant, Field } from "./field.ts";
import { type TestOptions, testOptionsSchema } from "./options.ts";
import { meanStatistic } from "./statistic.ts";
import { countAtLeast, pValueOf } from "./tally.ts";

export interface ConfidenceSet {
  /** The rules that cannot be told from the best at alpha, best first. */
  readonly included: readonly string[];
  /** Every rule, from the last to be eliminated to the first. */
  readonly rules: readonly { readonly name: string; readonly pValue: number }[];
}

/** The work grows with the square of the number of rules. */
const MAX_CONFIDENCE_SET_RULES = 2000;
const MAX_VALUES = 1e8;

/** The model confidence set of Hansen, Lunde and Nason (2011), by their range statistic. 1,000 resamples by default. */
export async function modelConfidenceSet(
  universe: AnyUniverse,
  options: TestOptions = {},
): Promise<ConfidenceSet> {
  const settings = validate(
    testOptionsSchema,
    { ...options, resamples: options.resamples ?? 1000 },
    "options",
  );
  const { resamples, alpha } = settings;
  const field = await Field.of(universe, settings);
  const count = field.entrants.length;
  if (count > MAX_CONFIDENCE_SET_RULES || count * resamples > MAX_VALUES) {
    throw new InputError(
      `${count} rules and ${resamples} resamples are too many for a model confidence set.`,
      {
        fix: `The limits are ${MAX_CONFIDENCE_SET_RULES} rules, and ${MAX_VALUES} rules times resamples.`,
      },
    );
  }
  const ranked = field.entrants.toSorted(byScore(({ mean }) => mean));
  const resampled = field.entrants.map(() => new Float64Array(resamples));
  await field.resample(ranked, [meanStatistic()], 32, ([{ columns, first, count, meanOf }]) => {
    for (const [place, { entrant }] of columns.entries())
      for (let at = 0; at < count; at++) resampled[entrant.index][first + at] = meanOf(place, at);
  });
  const rows = ranked.map(({ index }) => resampled[index]);

  // Only better rules can eliminate a rule. weights[worse][better] is 1 over the standard error of their gap.
  const weights = rows.map((row, worse) =>
    Float64Array.from(rows, (other, better) => (better > worse ? weightOf(row, other) : 0)),
  );
  const eliminated = eliminate(ranked, weights);

  // Taking the eliminations backwards, each set adds one rule to the last, so its maxima only need raising.
  const maxima = new Float64Array(resamples);
  const pValues = eliminated.map(() => 1);
  for (let step = count - 2; step >= 0; step--) {
    const { rank, statistic } = eliminated[step];
    for (const other of eliminated.slice(step + 1)) {
      const weight = Math.max(weights[rank][other.rank], weights[other.rank][rank]);
      raise(maxima, rows[rank], rows[other.rank], weight);
    }
    pValues[step] = pValueOf(countAtLeast(maxima, statistic), resamples);
  }
  let highest = 0;
  const rules = eliminated
    .map(({ rank }, step) => {
      highest = Math.max(highest, pValues[step]);
      return { name: ranked[rank].name, pValue: highest };
    })
    .reverse();
  return { included: rules.filter(({ pValue }) => pValue > alpha).map(({ name }) => name), rules };
}

/** Removes, again and again, the rule that another beats by the most standard errors. */
function eliminate(
  ranked: readonly Entrant[],
  weights: readonly Float64Array[],
): { rank: number; statistic: number }[] {
  const left = new Set(ranked.keys());
  const threatTo = (rank: number): { rank: number; statistic: number; by: number } => {
    const threat = { rank, statistic: 0, by: -1 };
    for (const by of left) {
      const statistic = (ranked[by].mean - ranked[rank].mean) * weights[rank][by];
      if (statistic > threat.statistic) Object.assign(threat, { statistic, by });
    }
    return threat;
  };
  let threats = [...left].map(threatTo);
  return ranked.map(() => {
    const worst = threats.reduce((a, b) => (b.statistic > a.statistic ? b : a));
    left.delete(worst.rank);
    threats = threats
      .filter((threat) => threat !== worst)
      .map((t) => (t.by === worst.rank ? threatTo(t.rank) : t));
    return worst;
  });
}

function weightOf(a: Float64Array, b: Float64Array): number {
  let squares = 0;
  for (let index = 0; index < a.length; index++) squares += (a[index] - b[index]) * (a[index] - b[index]);
  // The floor keeps the weight finite for rules that differ by a constant, or not at all.
  return 1 / Math.sqrt(Math.max(squares / a.length, 1e-200));
}

function raise(maxima: Float64Array, a: Float64Array, b: Float64Array, weight: number): void {
  for (let index = 0; index < maxima.length; index++) {
    const value = Math.abs(a[index] - b[index]) * weight;
    if (value > maxima[index]) maxima[index] = value;
  }
}
