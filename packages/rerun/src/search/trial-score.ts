import { type AnyUniverse, InputError, listMarkets, marketsOn, type Prices } from "@luckcheck/core";

/** What a run is scored by: the number that it states, or the trial that the optimizer picked, or its best trial. */
export const MEASURES = ["stated", "pick", "best"] as const;
export type Measure = (typeof MEASURES)[number];

/**
 * The t-statistic of the named rule, or else of the best: the lower of those over cash and over the rule's own
 * exposure to the market, since the gate needs both. Being a ratio, it is not swamped by the wildest trial. It
 * uses no other benchmark, which would fit the real prices alone and so favour the real run.
 */
export function scoreTrials(
  { rules, calendar: { days } }: AnyUniverse,
  prices: Prices,
  name: string | undefined,
): { score: number; rule: string } {
  const market = days && marketsOn(listMarkets(prices), days).market;
  let best: { score: number; rule: string } | undefined;
  for (const rule of rules) {
    if (name !== undefined && rule.name !== name) continue;
    const score = Math.min(tOf(rule.returns), market ? tOf(hedged(rule.returns, market)) : Infinity);
    if (!best || score > best.score) best = { score, rule: rule.name };
  }
  if (best) return best;
  throw new InputError(name === undefined ? "There are no trials." : `No rule is named "${name}".`);
}

function hedged(returns: Float64Array, market: Float64Array): Float64Array {
  const drift = meanOf(market);
  let [covariance, variance] = [0, 0];
  for (let period = 0; period < market.length; period++) {
    covariance += returns[period] * (market[period] - drift);
    variance += (market[period] - drift) ** 2;
  }
  const beta = variance > 0 ? covariance / variance : 0;
  return returns.map((value, period) => value - beta * market[period]);
}

/** A rule that is the market differs from it only by the digits that its file dropped. */
const ROUNDING = 1e-9;

function tOf(returns: Float64Array): number {
  const mean = meanOf(returns);
  let squares = 0;
  for (let period = 0; period < returns.length; period++) squares += (returns[period] - mean) ** 2;
  const deviation = Math.sqrt(squares / returns.length);
  return deviation > ROUNDING ? (mean / deviation) * Math.sqrt(returns.length) : 0;
}

function meanOf(values: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return sum / values.length;
}
