// What to expect, in words. Like all wording it is plain text that may hold users' names.
import type { CheckResult, Expected, Source, Spell, WalkForward } from "@luckcheck/core";
import { basisPoints, count, decimal, percent, signedPercent } from "./numbers.ts";
import { ruleTitle } from "./rule.ts";
import { type Fact, facts, periodName } from "./wording.ts";

/** The first row holds the headings. */
export type Rows = readonly (readonly string[])[];

const SOURCES: Record<Source, string> = {
  backtest: "Only one rule was tried, so no luck was taken out.",
  splits:
    "The search was repeated on three quarters of the history, and its winner traded on the rest, in 220 ways.",
  reruns: "What the same search finds in shuffled prices was taken out.",
  "unseen-days": "It draws on days that the search never saw.",
};

/** Absent where there is no honest figure, and in a result that an older release saved. */
export function expectedIn({ expected }: CheckResult): Expected | undefined {
  return expected?.annualReturn === undefined ? undefined : expected;
}

/** The backtest's return beside the one to expect. */
export function expectation(result: CheckResult): string {
  const made = `The backtest made ${signedPercent(result.rule.annualReturn)} a year over ${result.benchmarks[0].name}.`;
  const expected = expectedIn(result);
  return `${made} ${expected ? `Expect about ${signedPercent(expected.annualReturn)}${proviso(result)}.` : "What to expect is not known."}`;
}

function range({ annualReturnInterval, confidence }: Expected): string {
  return `${annualReturnInterval.map(signedPercent).join(" to ")}, at ${Number((100 * confidence).toPrecision(8))}% confidence`;
}

export function origin({ sources }: Expected): string {
  return sources.map((source) => SOURCES[source]).join(" ");
}

export function whyUnknown({ expected }: CheckResult): string | undefined {
  if (!expected || expected.annualReturn !== undefined) return undefined;
  const { code, message } = expected.reason;
  const isSearch = code === "adaptive-search" || code === "missing-trials";
  return `${message}${isSearch ? " Reruns, or a long backtest on later days, would tell." : ""}`;
}

/** The rule's record, and what trading it would be like. */
export function prospects(result: CheckResult): Fact[] {
  const { rule, luck, benchmarks, walkForward, fade, folds } = result;
  const expected = expectedIn(result);
  const unknown = whyUnknown(result);
  return facts({
    // The test's own Sharpe ratio is over its benchmark, and one report has room for only one.
    Backtest: `${signedPercent(rule.annualReturn)} a year over ${benchmarks[0].name}, ${signedPercent(rule.totalReturn)} in all${luck.unit === "sharpe" ? "" : `, Sharpe ${decimal(rule.sharpe)}`}`,
    Expect: expected ? expectedReturn(result, expected) : unknown && `not known. ${unknown}`,
    "Next year": expected && nextYear(result, expected),
    Faded:
      fade &&
      `from ${signedPercent(fade.before)} a year over ${fade.benchmark} to ${signedPercent(fade.since)} ${fade.from ? `since ${fade.from}` : `in the last ${count(fade.periods, periodName(result))}`}`,
    Folds:
      folds &&
      `${folds.length} joined into one record, of which ${folds.filter((fold) => fold.totalReturn > 0).length} gained`,
    "Walk-forward":
      walkForward &&
      `trading the latest winner made ${signedPercent(walkForward.outOfSample)} a year (${signedPercent(walkForward.inSample)} in sample), and holding all the rules ${signedPercent(walkForward.allRules)}`,
    Costs: costs(result),
    [`A ${periodName(result)} late`]: lateness(result),
  });
}

export function proviso({ verdict }: CheckResult): string {
  return verdict === "inconclusive" ? ", if the doubts are unfounded" : "";
}

function expectedReturn(result: CheckResult, expected: Expected): string {
  const { annualReturn, overMarket } = expected;
  const own =
    overMarket === undefined
      ? ""
      : `; that is ${signedPercent(overMarket)} over ${result.benchmarks[1].name}`;
  return `about ${signedPercent(annualReturn)} a year (${range(expected)})${proviso(result)}${own}`;
}

function nextYear(result: CheckResult, { drawdown: { worstFall, longestLoss } }: Expected): string {
  const typical = `a worst fall of ${percent(worstFall.median)} and a losing stretch of ${count(longestLoss.median, periodName(result))}`;
  const unseen = result.rule.basis === "realised" ? ", on closed trades alone" : "";
  return `typically ${typical}${unseen}; one year in 20, ${percent(worstFall.high)} or ${count(longestLoss.high, periodName(result))}`;
}

function costs({ cost }: CheckResult): string | undefined {
  if (!cost) return undefined;
  const { unit, turnover, isImplied, losesPass, losesProfit } = cost;
  const times = `${isImplied ? "about " : ""}${decimal(turnover, turnover < 9.95 ? 1 : 0)}`;
  const [pace, per] =
    unit === "fraction-traded"
      ? [`it turns over ${times} times a year`, "of the amount traded"]
      : [`it makes ${times} trades a year`, "of the account a trade"];
  if (losesProfit === 0) return pace;
  const extra = (amount: number): string => `${pace}; an extra ${basisPoints(amount)} ${per}`;
  return !losesPass
    ? `${extra(losesProfit)} takes all its profit`
    : `${extra(losesPass)} loses its lead over luck, and ${basisPoints(losesProfit)} all profit`;
}

function lateness({ delay, cost }: CheckResult): string | undefined {
  if (!delay) return undefined;
  const hasLead = delay.keepsPass !== undefined && cost?.losesPass !== 0;
  const lead = hasLead ? `, and ${delay.keepsPass ? "keeps" : "loses"} its lead over luck` : "";
  return `the backtest makes ${signedPercent(delay.annualReturn)} a year${lead}`;
}

export function spellRows(heading: "Year" | "Fold", spells: readonly Spell[]): Rows {
  const hasMarket = spells[0].market !== undefined;
  const isPart = ({ from, to }: Spell): boolean => from.slice(5) > "01-10" || to.slice(5) < "12-22";
  return [
    [
      heading,
      ...(heading === "Fold" ? ["Dates"] : []),
      "Return",
      "Worst fall",
      ...(hasMarket ? ["Market"] : []),
    ],
    ...spells.map((spell, at) => [
      ...(heading === "Fold"
        ? [spell.name, `${spell.from} to ${spell.to}`]
        : [`${spell.name}${(at === 0 || at === spells.length - 1) && isPart(spell) ? " (part)" : ""}`]),
      signedPercent(spell.totalReturn),
      percent(spell.worstFall),
      ...(spell.market === undefined ? [] : [signedPercent(spell.market)]),
    ]),
  ];
}

export function windowRows({ rules }: CheckResult, { windows }: WalkForward): Rows {
  return [
    ["Traded from", "Rule chosen", "In sample", "After", "All rules"],
    ...windows.map(({ from, start, rule, inSample, outOfSample, allRules }) => [
      from ?? `period ${start + 1}`,
      ruleTitle(rules.find(({ name }) => name === rule) ?? { name: rule, params: {} }),
      ...[inSample, outOfSample, allRules].map(signedPercent),
    ]),
  ];
}
