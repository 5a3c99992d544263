import { validate } from "../errors.ts";
import type { AnyUniverse } from "../universe/universe.ts";
import { Field } from "./field.ts";
import { type TestOptions, testOptionsSchema } from "./options.ts";
import { type Outcome, outcomeOf, resultOf, type TestResult } from "./outcome.ts";
import { meanStatistic, sharpeStatistic } from "./statistic.ts";
import { type Scope, tallyAll } from "./tally.ts";

/**
 * White's (2000) Reality Check: is the best mean return beyond the best that these rules would show if all were
 * worthless? With one rule it is the plain bootstrap test: centre on zero, resample, count.
 */
export async function realityCheck(universe: AnyUniverse, options: TestOptions = {}): Promise<TestResult> {
  const field = await Field.of(universe, validate(testOptionsSchema, options, "options"));
  return resultOf(await runRealityCheck(field, "best"));
}

export async function runRealityCheck(field: Field, scope: Scope): Promise<Outcome> {
  const [tally] = await tallyAll(field, [meanStatistic()], scope);
  const outcome = outcomeOf(field, "return", tally);
  return { ...outcome, realityCheckPValue: outcome.standings[0].pValue };
}

/** The Reality Check on the Sharpe ratio. */
export async function runSharpeCheck(field: Field, scope: Scope): Promise<Outcome> {
  const [tally] = await tallyAll(field, [sharpeStatistic()], scope);
  return outcomeOf(field, "sharpe", tally);
}
