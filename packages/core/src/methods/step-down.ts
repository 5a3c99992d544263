import { z } from "zod";
import { validate } from "../errors.ts";
import type { AnyUniverse, Params } from "../universe/universe.ts";
import { Field } from "./field.ts";
import { testOptionsSchema } from "./options.ts";
import type { Outcome } from "./outcome.ts";
import { runRealityCheck, runSharpeCheck } from "./reality-check.ts";

const optionsSchema = testOptionsSchema.extend({
  /** Rank by the Sharpe ratio in place of the mean. */
  studentize: z.boolean().default(false),
});

/**
 * Returns are fractions. Yearly ones are over the first benchmark (cash, by default), compounded for the
 * geometric mean and summed for the arithmetic.
 */
export interface RuleResult {
  readonly name: string;
  readonly params: Params;
  readonly annualReturn: number;
  /** As if this rule were the only one tried. */
  readonly pValueAlone: number;
  /** Corrected for all the rules tried (Romano and Wolf 2005). Rules at or below alpha survive. */
  readonly pValue: number;
}

export interface StepDownResult {
  /** Best first. */
  readonly rules: readonly RuleResult[];
  /** The names at or below alpha. The chance that any of them is worthless is at most alpha. */
  readonly survivors: readonly string[];
}

/** Romano and Wolf's (2005) step-down: a p-value for every rule, corrected for all the others. */
export async function stepDown(
  universe: AnyUniverse,
  options: z.input<typeof optionsSchema> = {},
): Promise<StepDownResult> {
  const settings = validate(optionsSchema, options, "options");
  const run = settings.studentize ? runSharpeCheck : runRealityCheck;
  const rules = ruleResults(await run(await Field.of(universe, settings), "every"));
  return { rules, survivors: rules.filter(({ pValue }) => pValue <= settings.alpha).map(({ name }) => name) };
}

export function ruleResults({ field, standings }: Outcome): RuleResult[] {
  return standings.map(({ entrant: { name, params, mean }, pValueAlone, pValue }) => ({
    name,
    params,
    annualReturn: field.annualise(mean),
    pValueAlone,
    pValue,
  }));
}
