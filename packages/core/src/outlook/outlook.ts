import type { Weighed } from "../gate/evidence.ts";
import { Field } from "../methods/field.ts";
import { STRETCHES, type Stretches } from "../methods/stretches.ts";
import { gapIn } from "./estimates.ts";
import { expectedOf } from "./expected.ts";
import { frictionsOf } from "./frictions.ts";
import { fadeOf, spellsOf, yearsOf } from "./record.ts";
import { replay } from "./replay.ts";
import type { Outlook, WalkForward } from "./result.ts";

/** What to expect of the rule in `weighed`. `alone` is the same without a ledger's earlier trials. */
export async function outlookOf(weighed: Weighed, alone: Weighed): Promise<Outlook> {
  const { universe, rule, judgement } = weighed.grounds.evidence;
  return {
    expected: expectedOf(weighed),
    walkForward: await walkForwardOf(alone),
    ...frictionsOf(weighed),
    fade: fadeOf(judgement.deciding, rule),
    years: yearsOf(universe, rule),
    folds: rule.folds && spellsOf(universe, rule, rule.folds),
  };
}

async function walkForwardOf(weighed: Weighed): Promise<WalkForward | undefined> {
  const { search, ruleCount, periods, block } = weighed;
  // Trials that were steered or kept for their results have seen every window.
  if (ruleCount === 1 || periods < STRETCHES || gapIn(search, ruleCount)) return undefined;
  const { universe, settings, judgement } = weighed.grounds.evidence;
  // So has a benchmark that is fitted to each rule.
  const field =
    (settings.benchmark ?? "cash") === "cash"
      ? judgement.legs[0].outcome.field
      : await Field.of(universe, { ...settings, block }, "cash", { withStretches: true });
  return replay(field, field.stretches as Stretches);
}
