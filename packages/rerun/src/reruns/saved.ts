import {
  type Advice,
  type AnyUniverse,
  advise,
  fingerprintPrices,
  fingerprintUniverse,
  formatDay,
  InputError,
  option,
  type Prices,
  type ReturnStream,
  totalReturn,
} from "@luckcheck/core";
import { mergeShards, type RerunResult } from "./result.ts";

/**
 * Reads a saved permutation test, for `check(universe, { rerun })`. The p-value is worked out anew from its scores.
 * It is refused unless it judged the search that made `universe`, and on `prices` if those are given.
 */
export function readRerun(file: string, universe: AnyUniverse, prices?: Prices): RerunResult {
  const result = mergeShards([file]);
  const refuse = (
    problem: string,
    fix: string | Advice = "Rerun this search, and give that result.",
  ): never => {
    throw new InputError(problem, { place: file, fix });
  };
  const { fingerprints, from, to, score } = result;
  if (prices && fingerprintPrices(prices) !== fingerprints.prices) refuse("It was made on other prices.");

  const { days } = universe.calendar;
  const [first, last] = days ? [days[0], days[days.length - 1]].map(formatDay) : [from, to];
  if (last < from || first > to)
    refuse(`Its prices run from ${from} to ${to}, but the trials from ${first} to ${last}.`);

  if (fingerprints.universe !== undefined) {
    if (fingerprints.universe !== fingerprintUniverse(universe)) refuse("It judged other trials than these.");
  } else if (!winningScores(universe).some((known) => Math.abs(known - score) <= 1e-4 * Math.abs(score))) {
    refuse(
      `Nothing ties it to these trials: its best score, ${score}, is not their best return, Sharpe ratio or profit.`,
      advise`If it is the same search, make the rerun again, naming these trials with ${option("universe")}.`,
    );
  }
  return { ...result, fingerprints: { ...fingerprints, universe: fingerprintUniverse(universe) } };
}

/** The best rule's score, and the picked rule's, by each common measure. */
function winningScores({ rules, search, calendar }: AnyUniverse): number[] {
  let best: number[] = [];
  let picked: number[] = [];
  for (const rule of rules) {
    const scores = commonScores(rule, calendar.periodsPerYear);
    best = scores.map((score, measure) =>
      score > best[measure] || !Number.isFinite(best[measure]) ? score : best[measure],
    );
    if (rule.name === search.pick) picked = scores;
  }
  return [...best, ...picked];
}

function commonScores({ returns, netProfit }: ReturnStream, periodsPerYear: number): number[] {
  const periods = returns.length;
  const total = totalReturn(returns);
  const sum = returns.reduce((sum, value) => sum + value, 0);
  const squares = returns.reduce((squares, value) => squares + (value - sum / periods) ** 2, 0);
  const log = Math.log1p(total);
  const fractions = [total, sum, log];
  const ratios = [1 + total, netProfit ?? Number.NaN];
  for (const year of [1, 252, 365, periodsPerYear]) {
    fractions.push((sum / periods) * year, (log / periods) * year, Math.expm1((log / periods) * year));
    ratios.push(
      ...[periods, periods - 1].map((count) => (sum / periods) * Math.sqrt((year * count) / squares)),
    );
  }
  return [...fractions, ...fractions.map((fraction) => 100 * fraction), ...ratios];
}
