import { InputError } from "../errors.ts";
import { type Entrant, Field } from "../methods/field.ts";
import { monteCarloInterval, type Outcome, type Standing } from "../methods/outcome.ts";
import { runPermutationTest } from "../methods/permutation.ts";
import { runRealityCheck } from "../methods/reality-check.ts";
import { pValueOf } from "../methods/tally.ts";
import { TESTS } from "../methods/tests.ts";
import type { AnyUniverse } from "../universe/universe.ts";
import type { CheckSettings } from "./options.ts";

/** One hurdle that the judged rule has to clear. */
export interface Leg {
  readonly name: string;
  readonly outcome: Outcome;
  readonly standing: Standing;
}

export interface Judgement {
  readonly entrant: Entrant;
  /** The first is against cash, or the benchmark that was asked for. */
  readonly legs: readonly Leg[];
  /** The leg with the largest p-value. Needing all of them takes no correction (Berger 1982). */
  readonly deciding: Leg;
}

/** A close call is resampled up to this many times, which leaves a p-value of 0.05 within 0.0014. */
const MOST_RESAMPLES = 160_000;

/** Kept from the pass that scores the rules, since generated ones are dear to read again. */
const KEEP = { withStretches: true };

/** Resamples further while Monte Carlo error could change the verdict, so that no seed can buy a pass. */
export async function judgeFirmly(
  universe: AnyUniverse,
  settings: CheckSettings,
  name?: string,
): Promise<Judgement> {
  const judgement = await judge(universe, settings, name);
  const { alpha, resamples } = settings;
  const { outcome, standing } = judgement.deciding;
  const [low, high] = monteCarloInterval(standing.pValue, resamples);
  // When no resample matched the rule, the p-value is only as small as their number allows.
  const isAtFloor = standing.pValue === pValueOf(0, resamples);
  if (outcome.isExact || (low > alpha && !isAtFloor) || high <= alpha) return judgement;
  const most = Math.min(Math.max(MOST_RESAMPLES, Math.ceil(100 / alpha)), 10_000_000);
  if (resamples >= most) return judgement;
  return judgeFirmly(universe, { ...settings, resamples: Math.min(4 * resamples, most) }, name);
}

/** Tests the named rule, or else the one that does best against all the benchmarks. */
export async function judge(
  universe: AnyUniverse,
  settings: CheckSettings,
  name?: string,
): Promise<Judgement> {
  const field = await Field.of(universe, settings, undefined, KEEP);
  if (name !== undefined && !field.entrants.some((entrant) => entrant.name === name)) {
    const examples = field.entrants.slice(0, 3).map((entrant) => `"${entrant.name}"`);
    throw new InputError(`No rule is named "${name}".`, {
      fix: `Rules have names like ${examples.join(", ")}.`,
    });
  }
  const outcomes = [{ name: field.yardstick.name, outcome: await runTest(field, settings) }];
  if (settings.test === "permutation") {
    outcomes.push({ name: "shuffled markets", outcome: await runPermutationTest(field, "every") });
  } else if (universe.market && settings.benchmark === undefined) {
    // Cash alone passes any rule that is mostly long in a rising market.
    const matched = await Field.of(universe, { ...settings, block: field.draws.block }, "exposure", KEEP);
    outcomes.push({ name: matched.yardstick.name, outcome: await runTest(matched, settings) });
  }

  const worstPValues = new Float64Array(field.entrants.length);
  for (const { entrant, pValue } of outcomes.flatMap(({ outcome }) => outcome.standings))
    worstPValues[entrant.index] = Math.max(worstPValues[entrant.index], pValue);
  const entrant =
    field.entrants.find((one) => one.name === name) ??
    outcomes[0].outcome.standings
      .map((standing) => standing.entrant)
      .reduce((best, one) => (worstPValues[one.index] < worstPValues[best.index] ? one : best));
  const legs = outcomes.map((leg) => ({
    ...leg,
    standing: leg.outcome.standings.find((standing) => standing.entrant.index === entrant.index) as Standing,
  }));
  return { entrant, legs, deciding: legs.reduce((a, b) => (b.standing.pValue > a.standing.pValue ? b : a)) };
}

async function runTest(field: Field, settings: CheckSettings): Promise<Outcome> {
  return TESTS[settings.test](field, trialsIn(field, settings));
}

/** White's p-value for the best return of all, against the benchmark where it is largest. */
export async function realityCheckPValueOf({ legs }: Judgement): Promise<number> {
  let largest = 0;
  for (const {
    outcome: { field, realityCheckPValue },
  } of legs) {
    const pValue = realityCheckPValue ?? (await runRealityCheck(field, "best")).standings[0].pValue;
    largest = Math.max(largest, pValue);
  }
  return largest;
}

/** A generated universe learns how many rules it has only when they are read. */
export function trialsIn({ universe: { search }, entrants }: Field, settings: CheckSettings): number {
  return Math.max(settings.trials ?? 0, search.trials, entrants.length + search.failed);
}
