import { validate } from "../errors.ts";
import { type AnyUniverse, checkUniverse, type Search } from "../universe/universe.ts";
import { Holdout } from "./holdout.ts";
import { type Judgement, judgeFirmly, trialsIn } from "./judge.ts";
import { type CheckOptions, type CheckSettings, checkOptionsSchema } from "./options.ts";
import type { GatedRule } from "./result.ts";

/** What is up for judgement. */
export interface Subject {
  readonly name: string;
  readonly chosenBy: GatedRule["chosenBy"];
  /** With the options that describe it applied. */
  readonly search: Search;
}

/** The rule and search that `check` would judge. */
export async function subjectOf(universe: AnyUniverse, options: CheckOptions = {}): Promise<Subject> {
  const settings = validate(checkOptionsSchema, options, "options");
  const { name } = await choose(universe, settings);
  return subjectIn(await judgeFirmly(universe, settings, name), settings);
}

/** The name is absent when the rule to judge is simply the best. */
export async function choose(
  universe: AnyUniverse,
  settings: CheckSettings,
): Promise<{ name?: string; holdout?: Holdout }> {
  checkUniverse(universe);
  const holdout =
    settings.holdout === undefined ? undefined : new Holdout(universe, settings, settings.holdout);
  return { holdout, name: settings.rule ?? universe.search.pick ?? (await holdout?.choose()) };
}

export function subjectIn({ entrant, legs }: Judgement, settings: CheckSettings): Subject {
  const { field } = legs[0].outcome;
  const { isUncounted, ...search } = field.universe.search;
  const { kind, space, pick } = search;
  const trials = trialsIn(field, settings);
  return {
    name: entrant.name,
    chosenBy: settings.rule !== undefined ? "user" : pick !== undefined ? "optimizer" : "best",
    search: {
      ...search,
      ...(isUncounted && trials === 1 && settings.trials === undefined && { isUncounted }),
      kind: settings.search ?? kind,
      trials,
      space: settings.space ?? space,
    },
  };
}
