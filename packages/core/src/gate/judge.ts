import { InputError } from "../errors.ts";
import { type Entrant, Field } from "../methods/field.ts";
import type { Outcome } from "../methods/outcome.ts";
import { runPermutationTest } from "../methods/permutation.ts";
import type { Standing } from "../methods/tally.ts";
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

/** Tests the named rule, or else the best, against each benchmark. */
export async function judge(
  universe: AnyUniverse,
  settings: CheckSettings,
  name?: string,
): Promise<Judgement> {
  const field = await Field.of(universe, settings);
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
    const matched = await Field.of(universe, { ...settings, block: field.draws.block }, "exposure");
    outcomes.push({ name: matched.yardstick.name, outcome: await runTest(matched, settings) });
  }

  const { standings } = outcomes[0].outcome;
  const { entrant } = standings.find((standing) => standing.entrant.name === name) ?? standings[0];
  const legs = outcomes.map((leg) => ({
    ...leg,
    standing: leg.outcome.standings.find((standing) => standing.entrant.index === entrant.index) as Standing,
  }));
  return { entrant, legs, deciding: legs.reduce((a, b) => (b.standing.pValue > a.standing.pValue ? b : a)) };
}

async function runTest(field: Field, settings: CheckSettings): Promise<Outcome> {
  return TESTS[settings.test](field, trialsIn(field, settings));
}

/** A generated universe learns how many rules it has only when they are read. */
export function trialsIn({ universe: { search }, entrants }: Field, settings: CheckSettings): number {
  return Math.max(settings.trials ?? 0, search.trials, entrants.length + search.failed);
}
