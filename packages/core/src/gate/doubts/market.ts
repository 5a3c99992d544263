// Doubts about whether the rule was measured against the right thing.
import { advise, option } from "../../advice.ts";
import { Exposure } from "../../methods/exposure.ts";
import { centred, dot } from "../../statistics/moments.ts";
import type { AnyUniverse, ReturnStream } from "../../universe/universe.ts";
import type { Doubt } from "../evidence.ts";

/** A rule may earn on a few days that its prices lack, as when another venue lists it first. */
const MOST_UNPRICED_SHARE = 0.05;
const LEAST_CORRELATION = 0.4;

export const marketUnknown: Doubt = {
  // Permuted prices keep the market's trend.
  settledBy: ["rerun"],
  find({ universe, rule, settings }) {
    if (settings.benchmark !== undefined) return false;
    if (!universe.market)
      return {
        message: "It was measured against cash alone, which any long rule beats in a rising market.",
        step: advise`Give the prices of the market that it trades with ${option("prices")}. If it carries no market risk, say so with ${option("benchmark", "cash")}.`,
      };
    const symbol = unpricedSymbol(universe, rule);
    return (
      symbol !== undefined && {
        message: `It trades ${symbol} on days for which there are no prices, so it may only have followed that market.`,
        step: advise`Add the prices of ${symbol}, for the whole test, to ${option("prices")}.`,
      }
    );
  },
};

function unpricedSymbol(universe: AnyUniverse, rule: ReturnStream): string | undefined {
  const { symbols = [], returns } = rule;
  const exposure = new Exposure(universe);
  if (exposure.markets.length === 1) {
    // A lone market serves under any name, unless the search spans several.
    const named = new Set(Array.from(universe.rules, (other) => other.symbols ?? []).flat());
    return named.size > 1 ? symbols.find((symbol) => exposure.placeOf(symbol) < 0) : undefined;
  }
  const missing = symbols.find((symbol) => exposure.placeOf(symbol) < 0);
  if (missing !== undefined || symbols.length !== 1) return missing;
  const [start, end] = exposure.marketOf(rule).listed ?? [0, returns.length];
  const unpriced = returns.filter((value, period) => value !== 0 && (period < start || period >= end));
  return unpriced.length > MOST_UNPRICED_SHARE * returns.length ? symbols[0] : undefined;
}

/** The market whose moves the rule's returns rise and fall with in size, as they do when it is marked to that market. */
export function followedMarket(universe: AnyUniverse, rule: ReturnStream): Float64Array | undefined {
  const active = [...rule.returns.keys()].filter((period) => rule.returns[period] !== 0);
  const sizesOf = (returns: Float64Array): Float64Array =>
    centred(Float64Array.from(active, (period) => Math.abs(returns[period])));
  const own = sizesOf(rule.returns);
  let best: { returns?: Float64Array; correlation: number } = { correlation: LEAST_CORRELATION };
  for (const returns of [
    ...(universe.markets ?? []).map((one) => one.returns),
    universe.market ?? [],
  ].flat()) {
    const sizes = sizesOf(returns);
    const correlation = dot(own, sizes) / Math.sqrt(dot(own, own) * dot(sizes, sizes));
    if (correlation > best.correlation) best = { returns, correlation };
  }
  return best.returns;
}
