import { type Dialect, spell } from "../advice.ts";
import { validate } from "../errors.ts";
import { monteCarloInterval, resultOf, withNullDistribution } from "../methods/outcome.ts";
import { type RuleResult, ruleResults } from "../methods/step-down.ts";
import { pValueOf } from "../methods/tally.ts";
import { sharpeRatio } from "../statistics/index.ts";
import { formatDay } from "../universe/time.ts";
import { type AnyUniverse, totalReturn } from "../universe/universe.ts";
import { besselPValue, corrections, formulaPValueOf } from "./bounds.ts";
import { effectiveRules, returnInterval, yearsNeeded } from "./estimates.ts";
import { type Past, weighAgain } from "./history/weigh.ts";
import { type Judgement, judge } from "./judge.ts";
import { notesOn } from "./notes.ts";
import { type CheckOptions, type CheckSettings, checkOptionsSchema } from "./options.ts";
import { isTied } from "./rerun.ts";
import type { CheckResult, Confirmation } from "./result.ts";
import { choose, subjectIn } from "./subject.ts";
import { decide } from "./verdict.ts";

/** A close call is resampled up to this many times, which leaves a p-value of 0.05 within 0.0014. */
const MOST_RESAMPLES = 160_000;

/** The gate: is the chosen rule better than the luckiest of that many worthless ones, on sound evidence? */
export async function check(universe: AnyUniverse, options: CheckOptions = {}): Promise<CheckResult> {
  const settings = validate(checkOptionsSchema, options, "options");
  const alone = await weigh(universe, settings);
  return settings.history ? weighAgain(settings.history, { universe, settings, alone }, weigh) : alone;
}

async function weigh(universe: AnyUniverse, settings: CheckSettings, past?: Past): Promise<CheckResult> {
  const { holdout, name } = await choose(universe, settings);
  const rerun = settings.rerun && isTied(settings.rerun, universe) ? settings.rerun : undefined;
  const judgement = await judgeFirmly(past?.universe ?? universe, settings, past?.rule ?? name);
  const { entrant, legs, deciding } = judgement;
  const { field } = legs[0].outcome;
  const rule = field.rule(entrant);
  const test = resultOf(deciding.outcome, deciding.standing);
  const { search, chosenBy } = subjectIn(judgement, settings);

  const unseen = await holdout?.test(rule);
  const formulaPValue = formulaPValueOf(judgement, rule);
  const confirmations: Confirmation[] = [
    ...corrections(judgement, formulaPValue, search),
    ...(unseen ? [{ method: "holdout", pValue: unseen.deciding.standing.pValue } as const] : []),
    ...(rerun ? [{ method: "rerun", pValue: rerun.pValue } as const] : []),
  ];
  const decision = (past?.decide ?? decide)({
    ...test,
    benchmark: deciding.name,
    cautiousPValue: Math.max(formulaPValue, ...legs.map(besselPValue)),
    universe,
    rule,
    unseen: unseen?.legs[0].outcome.field.rule(unseen.entrant).returns,
    search,
    confirmations,
    settings,
    hasUntiedRerun: settings.rerun !== rerun,
    accepted: [...new Set([settings.accept ?? []].flat())],
  });

  const { days, periodsPerYear } = universe.calendar;
  const rules = rulesOf(judgement);
  const result: Omit<CheckResult, "nullDistribution"> = {
    version: 1,
    ...decision,
    ...test,
    rule: {
      ...(rules.find((other) => other.name === rule.name) as RuleResult),
      chosenBy,
      basis: rule.basis,
      totalReturn: totalReturn(rule.returns),
      sharpe: sharpeRatio(rule.returns) * Math.sqrt(periodsPerYear),
      annualReturnInterval: returnInterval(legs[0].outcome, rule),
      trades: rule.trades?.profits.length,
    },
    benchmarks: legs.map((leg) => ({ name: leg.name, pValue: leg.standing.pValue })),
    confirmations,
    effectiveRules: effectiveRules(deciding.outcome),
    yearsNeeded: yearsNeeded(legs),
    search,
    periodsPerYear,
    from: days && formatDay(days[0]),
    to: days && formatDay(days[days.length - 1]),
    test: settings.test,
    notes: notesOn(judgement, rule, search, settings),
    rules,
  };
  return withNullDistribution(result, test.nullDistribution);
}

/** The result with its next steps in the words of another interface. */
export function reword<Result extends CheckResult>(result: Result, dialect: Dialect): Result {
  const reasons = result.reasons.map((reason) => ({ ...reason, fix: spell(reason.step, dialect) }));
  return withNullDistribution({ ...result, reasons }, result.nullDistribution);
}

/** Resamples further while Monte Carlo error could change the verdict, so that no seed can buy a pass. */
async function judgeFirmly(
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

/** Each rule's largest p-values over the legs. */
function rulesOf({ legs: [first, second] }: Judgement): RuleResult[] {
  const rules = ruleResults(first.outcome);
  if (!second) return rules;
  const others = new Map(second.outcome.standings.map((standing) => [standing.entrant.name, standing]));
  return rules.map((rule) => {
    const { pValue = 1, pValueAlone = 1 } = others.get(rule.name) ?? {};
    return {
      ...rule,
      pValue: Math.max(rule.pValue, pValue),
      pValueAlone: Math.max(rule.pValueAlone, pValueAlone),
    };
  });
}
