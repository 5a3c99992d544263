import type { CheckResult, Confirmation, Diagnostics, TestName, Verdict } from "@luckcheck/core";
import { ledgerEffect, unseenRecord } from "./ledger.ts";
import { count, decimal, percent, pValue, share, signedPercent } from "./numbers.ts";

// Everything here is plain text that may hold users' names. Each renderer escapes it.

export interface Fact {
  readonly label: string;
  readonly value: string;
}

export const VERDICT_WORDS: Record<Verdict, string> = {
  pass: "Pass",
  fail: "Fail",
  inconclusive: "Inconclusive",
};

/** `formula` names the correction of a test that resamples nothing. */
const TESTS: Record<TestName, { readonly resampling: string } | { readonly formula: string }> = {
  combined: { resampling: "Reality Check on return and Sharpe ratio" },
  "reality-check": { resampling: "White's Reality Check" },
  spa: { resampling: "Hansen's SPA test" },
  sharpe: { resampling: "Reality Check on Sharpe ratios" },
  permutation: { resampling: "Reality Check and a permutation test" },
  bonferroni: { formula: "Bonferroni" },
  sidak: { formula: "Šidák" },
  holm: { formula: "Holm" },
  bh: { formula: "Benjamini-Hochberg" },
  bhy: { formula: "Benjamini-Yekutieli" },
};

const CONFIRMATIONS: Record<Confirmation["method"], string> = {
  trials: "counting every trial run",
  space: "counting every rule within the search's reach",
  holdout: "on the days that the search never saw",
  later: "on the days after the search",
  rerun: "with the search run again on shuffled prices",
};

const PERIOD_NAMES: Record<number, string> = {
  365: "day",
  252: "day",
  52: "week",
  12: "month",
  4: "quarter",
};

/** What to call the judged rule. */
export function ruleLabel({ rule, ruleCount }: CheckResult): string {
  if (ruleCount === 1) return "Rule";
  return { best: "Best rule", optimizer: "Optimizer's pick", user: "Chosen rule" }[rule.chosenBy];
}

export function headline(result: CheckResult): string {
  const subject = `The ${ruleLabel(result).toLowerCase()}`;
  const effect = ledgerEffect(result);
  if (effect) return `${subject} ${effect.headline}`;
  if (result.verdict === "pass") return `${subject} did better than luck can explain.`;
  if (result.verdict === "inconclusive") return `${subject} looks good, but doubts remain.`;
  if (result.reasons.every(({ code }) => code !== "not-significant"))
    return `${subject} failed a second, stricter test.`;
  return `${subject} cannot be told from luck.`;
}

/** Why the verdict is what it is, each with the step that settles it. */
export function explanations(result: CheckResult): readonly { message: string; fix?: string }[] {
  const effect = ledgerEffect(result);
  if (effect)
    return [{ message: [effect.message, ...(result.ledger?.notes ?? [])].join(" ") }, ...result.reasons];
  if (result.reasons.length > 0) return result.reasons;
  const { trials } = result.search;
  const often = result.pValue < 1e-4 ? "less than 0.01%" : `just ${share(result.pValue)}`;
  const retest = result.confirmations.find(({ method }) => method !== "trials" && method !== "space");
  // That p-value does not allow for trials that were steered or not given. The second test stands in for them.
  if (retest && (result.search.kind === "adaptive" || trials > result.ruleCount)) {
    const test =
      retest.method === "rerun"
        ? "Run again on shuffled prices, the same search"
        : "On days that the search never saw, luck alone";
    return [{ message: `${test} does this well ${often.replace("just", "at most")} of the time.` }];
  }
  const luck = trials > 1 ? `Even with ${count(trials, "rule")} to choose from, luck` : "Luck";
  return [
    { message: `${luck} alone does this well against ${decidingBenchmark(result)} ${often} of the time.` },
  ];
}

/** The benchmark that `luck` is measured against. */
export function decidingBenchmark({ benchmarks }: CheckResult): string {
  return benchmarks.reduce((a, b) => (b.pValue > a.pValue ? b : a)).name;
}

export function luckScore({ luck }: CheckResult, score: number): string {
  return luck.unit === "sharpe" ? decimal(score) : signedPercent(score);
}

export function luckMeasure(result: CheckResult): string {
  const measure = result.luck.unit === "sharpe" ? "Sharpe ratio" : "yearly return";
  return `${measure} over ${decidingBenchmark(result)}`;
}

export function luckyTail({ alpha }: CheckResult): string {
  return `a pass at ${share(alpha)}`;
}

export function periodName({ periodsPerYear, from }: CheckResult): string {
  return (from && PERIOD_NAMES[periodsPerYear]) || "period";
}

export function history(result: CheckResult): string {
  const { periods, from, to } = result;
  return `${count(periods, periodName(result))}${from ? `, ${from} to ${to}` : ""}`;
}

/** The figures behind the verdict. */
export function findings(result: CheckResult): Fact[] {
  const { rule, luck, alpha, benchmarks } = result;
  const p = (value: number): string => pValue(value, alpha);
  const isSearch = result.search.trials > 1;
  const luckiest = isSearch ? "the luckiest worthless rule" : "a worthless rule";
  const median = luckScore(result, luck.median);
  const typical = luck.unit === "sharpe" ? `a Sharpe ratio of ${median}` : `${median} a year`;
  return facts({
    "Rules tried": rulesTried(result),
    "p-value": `${isSearch ? `${p(rule.pValueAlone)} alone, ${p(result.pValue)} corrected` : p(result.pValue)}; a pass needs ${alpha} or less`,
    "White's test":
      result.test !== "reality-check" &&
      `${p(result.realityCheckPValue)}, on return alone${result.search.trials > result.ruleCount ? ", and without the trials that have no returns" : ""}`,
    Covers: coverage(result),
    Against: benchmarks.length > 1 && benchmarks.map((one) => `${one.name} (${p(one.pValue)})`).join(" and "),
    // A count that could not be covered has no bearing once a better test has decided.
    "Second test": result.confirmations
      .filter((one) => one.pValue <= result.pValue)
      .map((one) => `${p(one.pValue)} ${CONFIRMATIONS[one.method]}`)
      .join("; "),
    "Luck alone": `gives ${luckiest} ${typical} over ${decidingBenchmark(result)}${luck.isAtOwnRisk ? ", at this rule's risk" : ""}; a pass needs ${luckScore(result, luck.hurdle)}, and this rule has ${luckScore(result, luck.observed)}`,
    History: history(result),
    "You vouched": result.accepted.length > 0 && `against ${result.accepted.join(", ")}`,
    "Unseen days": unseenRecord(result, periodName(result)),
    Ledger: !ledgerEffect(result) && result.ledger?.notes.join(" "),
  });
}

/** False for the tests whose p-values come from a formula. */
export function isResampled({ test }: CheckResult): boolean {
  return "resampling" in TESTS[test];
}

export function method({ test, mean, resamples, block, seed }: CheckResult): string {
  const name = TESTS[test];
  if ("formula" in name) return `t-tests of the ${mean} mean, corrected by ${name.formula}`;
  return `${name.resampling}, ${mean} mean, ${count(resamples, "resample")}, block ${Number(block.toFixed(1))}, seed ${seed}`;
}

/** Second opinions on the returns as they are. */
export function opinions(result: CheckResult, diagnostics: Diagnostics): Fact[] {
  const { sharpe, haircut, averageTrade, confidenceSet } = diagnostics;
  const isSearch = result.search.trials > 1;
  const sure = (chance: number): string => (chance > 0.999 ? "over 99.9%" : percent(chance));
  return facts({
    // A formula that knows less than the gate must not seem to overrule it.
    "Deflated Sharpe":
      sharpe &&
      (result.verdict === "pass" || sharpe.deflated < 1 - result.alpha) &&
      `${sure(sharpe.deflated)} confidence in an edge over ${decidingBenchmark(result)}`,
    "Haircut Sharpe":
      isSearch &&
      haircut &&
      result.rule.sharpe > 0 &&
      `${percent(haircut.sharpe / result.rule.sharpe)} of its Sharpe ratio is left after counting the trials`,
    "Average trade":
      averageTrade &&
      `${decimal(averageTrade.profit)}, with an uncorrected p-value of ${pValue(averageTrade.pValue)}`,
    "Near the best":
      confidenceSet &&
      `${decimal(confidenceSet.length, 0)} of ${count(result.ruleCount, "rule")} could be the true best`,
  });
}

export function overfittingVerdict({ probability }: NonNullable<Diagnostics["overfitting"]>): string {
  return `the winner of one half of the history ranks in the bottom half of the other ${share(probability)} of the time`;
}

/** Said where the count of trials rests on the user's word. */
function coverage({ trialsCovered, ruleCount, search }: CheckResult): string | false {
  if (trialsCovered === 0 || search.kind === "adaptive" || (ruleCount > 1 && search.trials <= ruleCount))
    return false;
  if (trialsCovered > 1e6) return "this holds even if you tried a million versions";
  return `this holds if you tried at most ${count(trialsCovered, "version")}`;
}

function rulesTried({ ruleCount, search, effectiveRules }: CheckResult): string {
  const tried = `${decimal(search.trials, 0)}${search.kind === "adaptive" ? " in an adaptive search" : ""}`;
  const shown = search.trials > ruleCount ? ` (${decimal(ruleCount, 0)} with returns)` : "";
  const alike =
    effectiveRules < ruleCount ? `, as lucky as about ${count(effectiveRules, "unrelated one")}` : "";
  return `${tried}${shown}${alike}`;
}

/** Leaves out those that do not apply. */
export function facts(values: Record<string, string | false | undefined>): Fact[] {
  return Object.entries(values).flatMap(([label, value]) => (value ? [{ label, value }] : []));
}
