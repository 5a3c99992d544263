import { type Dialect, spell } from "../advice.ts";
import { validate } from "../errors.ts";
import { resultOf, type Standing, withNullDistribution } from "../methods/outcome.ts";
import { type RuleResult, ruleResults } from "../methods/step-down.ts";
import { outlookOf } from "../outlook/outlook.ts";
import { sharpeRatio } from "../statistics/index.ts";
import { formatDay } from "../universe/time.ts";
import { type AnyUniverse, type ReturnStream, totalReturn } from "../universe/universe.ts";
import { corrections, formulaPValueOf, standingAmong, trialsCovered } from "./bounds.ts";
import { returnInterval } from "./estimates.ts";
import type { Evidence, Weighed } from "./evidence.ts";
import { type Past, weighAgain } from "./history/weigh.ts";
import { type Judgement, judgeFirmly, type Leg, realityCheckPValueOf } from "./judge.ts";
import { laterPValueOf, laterRecordOf } from "./later.ts";
import { notesOn } from "./notes.ts";
import { type CheckOptions, type CheckSettings, checkOptionsSchema } from "./options.ts";
import { isTied, refuseMismatch } from "./rerun.ts";
import type { CheckResult, Confirmation } from "./result.ts";
import { choose, subjectIn } from "./subject.ts";
import { decide } from "./verdict.ts";

/** The gate: is the chosen rule better than the luckiest of that many worthless ones, on sound evidence? */
export async function check(universe: AnyUniverse, options: CheckOptions = {}): Promise<CheckResult> {
  const settings = validate(checkOptionsSchema, options, "options");
  const alone = await weigh(universe, settings);
  const weighed = settings.history
    ? await weighAgain(settings.history, { universe, settings, alone }, weigh)
    : alone;
  const { grounds, rules, ...ruling } = weighed;
  return withNullDistribution(
    { ...ruling, ...(await outlookOf(weighed, alone)), rules },
    weighed.nullDistribution,
  );
}

/** The verdict without its outlook. */
export async function weigh(universe: AnyUniverse, settings: CheckSettings, past?: Past): Promise<Weighed> {
  const { holdout, name } = await choose(universe, settings);
  const rerun = settings.rerun && isTied(settings.rerun, universe) ? settings.rerun : undefined;
  if (rerun && !past) refuseMismatch(rerun, settings);
  const judgement = await judgeFirmly(past?.universe ?? universe, settings, past?.rule ?? name);
  const { entrant, legs, deciding } = judgement;
  const { field } = legs[0].outcome;
  const rule = field.rule(entrant);
  const { search, chosenBy } = subjectIn(judgement, settings);

  const unseen = await holdout?.test(rule);
  const later = await weighLater(universe, settings, rule);
  const formulaPValue = formulaPValueOf(judgement, rule);
  const counted = corrections(judgement, formulaPValue, search);
  const retested: Confirmation[] = [
    ...(unseen ? [{ method: "holdout", pValue: unseen.deciding.standing.pValue } as const] : []),
    ...(later ? [{ method: "later", pValue: laterPValueOf(later) } as const] : []),
    ...(rerun ? [{ method: "rerun", pValue: rerun.pValue } as const] : []),
  ];
  const confirmations = [...counted, ...retested];
  const evidence: Evidence = {
    universe,
    settings,
    judgement,
    rule,
    search,
    confirmations,
    formulaPValue,
    unseen: unseen?.legs[0].outcome.field.rule(unseen.entrant).returns,
    laterDoubts: later?.verdict === "inconclusive" ? later.reasons : undefined,
    hasUntiedRerun: settings.rerun !== rerun,
  };
  const decision = (past?.decide ?? decide)(evidence);

  // A second test of the rule makes the count of trials needless.
  const pValue = Math.max(
    deciding.standing.pValue,
    ...(retested.length > 0 ? retested : counted).map((one) => one.pValue),
  );
  const standingIn = (leg: Leg): Standing =>
    retested.length > 0 ? leg.standing : standingAmong(leg, rule, search);
  const test = resultOf(deciding.outcome, standingIn(deciding));
  const { days, periodsPerYear } = universe.calendar;
  const rules = rulesOf(judgement);
  const result: Omit<Weighed, "nullDistribution"> = {
    version: 1,
    ...decision,
    ...test,
    pValue,
    pValueInterval: pValue === test.pValue ? test.pValueInterval : [pValue, pValue],
    realityCheckPValue: await realityCheckPValueOf(judgement),
    trialsCovered: trialsCovered(judgement, formulaPValue, search),
    rule: {
      ...(rules.find((other) => other.name === rule.name) as RuleResult),
      pValue,
      chosenBy,
      basis: rule.basis,
      totalReturn: totalReturn(rule.returns),
      sharpe: sharpeRatio(rule.returns) * Math.sqrt(periodsPerYear),
      annualReturnInterval: returnInterval(field, standingIn(legs[0]), rule, pValue <= settings.alpha),
      trades: rule.trades?.profits.length,
    },
    benchmarks: legs.map((leg) => ({ name: leg.name, pValue: leg.standing.pValue })),
    confirmations,
    effectiveRules: deciding.outcome.effectiveRules(),
    search,
    periodsPerYear,
    from: days && formatDay(days[0]),
    to: days && formatDay(days[days.length - 1]),
    test: settings.test,
    notes: notesOn(judgement, rule, search, formulaPValue),
    rules,
    grounds: { evidence, standings: legs.map(standingIn), holdout: unseen, later },
  };
  return withNullDistribution(result, test.nullDistribution);
}

/** The later backtest goes through the whole gate, since it can mislead in the same ways as any record. */
function weighLater(
  universe: AnyUniverse,
  settings: CheckSettings,
  rule: ReturnStream,
): Promise<Weighed> | undefined {
  const { later, holdout, rerun, history, space, search, block, rule: name, ...shared } = settings;
  if (!later) return undefined;
  const { benchmark = shared.benchmark, cashRate = shared.cashRate } = later;
  const own = validate(checkOptionsSchema, { ...shared, benchmark, cashRate, trials: 1 }, "later");
  return weigh(laterRecordOf(rule, universe, later), own);
}

/** The result with its next steps in the words of another interface. */
export function reword<Result extends CheckResult>(result: Result, dialect: Dialect): Result {
  const reasons = result.reasons.map((reason) => ({ ...reason, fix: spell(reason.step, dialect) }));
  return withNullDistribution({ ...result, reasons }, result.nullDistribution);
}

/** Each rule's largest p-values over the legs, best first. */
function rulesOf({ legs: [first, second] }: Judgement): RuleResult[] {
  const rules = ruleResults(first.outcome);
  if (!second) return rules;
  const others = new Map(second.outcome.standings.map((standing) => [standing.entrant.name, standing]));
  return rules
    .map((rule) => {
      const { pValue = 1, pValueAlone = 1 } = others.get(rule.name) ?? {};
      return {
        ...rule,
        pValue: Math.max(rule.pValue, pValue),
        pValueAlone: Math.max(rule.pValueAlone, pValueAlone),
      };
    })
    .sort((a, b) => a.pValue - b.pValue);
}
