import { average } from "../statistics/moments.ts";
import type { Market } from "../universe/markets.ts";
import { findSymbol } from "../universe/prices.ts";
import type { AnyUniverse, ReturnStream } from "../universe/universe.ts";
import { type Holding, Regression } from "./regression.ts";

/** More markets than this in one fit would explain away the noise that the test has to see. */
const MOST_MARKETS = 12;

/** Works out which markets each rule trades, and how much of each it holds on average. */
export class Exposure {
  /** The universe's markets and, if there are several, their average. */
  readonly markets: readonly Market[];
  readonly #cash: Float64Array | undefined;
  readonly #regression: Regression;
  readonly #holdings = new Map<string, readonly Holding[]>();
  readonly #places = new Map<string, number>();

  constructor({ market, markets = [] }: AnyUniverse, cash?: Float64Array) {
    this.markets = markets.length === 1 || !market ? markets : [...markets, { returns: market }];
    this.#cash = cash;
    this.#regression = new Regression(this.markets.map(({ returns }) => this.#overCash(returns)));
  }

  /** The one that explains most of the rule comes first. */
  holdingsOf(rule: ReturnStream): readonly Holding[] {
    const holdings = this.#holdings.get(rule.name) ?? this.#fit(rule);
    this.#holdings.set(rule.name, holdings);
    return holdings;
  }

  /** The market that the rule names, or follows most closely. */
  marketOf(rule: ReturnStream): Market {
    return this.markets[this.holdingsOf(rule)[0][0]];
  }

  /** The place of a symbol's market, or -1. */
  placeOf(symbol: string): number {
    const place = this.#places.get(symbol) ?? findSymbol(this.markets, symbol);
    this.#places.set(symbol, place);
    return place;
  }

  #fit(rule: ReturnStream): Holding[] {
    const named = (rule.symbols ?? []).map((symbol) => this.placeOf(symbol));
    const isNamed = named.length > 0 && !named.includes(-1);
    const basket = named.length > 1 && this.markets.length > 1 ? [this.markets.length - 1] : [];
    const among = isNamed ? [...new Set([...named, ...basket])] : [...this.markets.keys()];
    const { returns, positions, trades } = rule;
    if (among.length === 1 && positions && !trades) return [[among[0], this.#held(positions, among[0])]];

    // The best of many unrelated markets reaches a t of about √(2 ln many) by chance.
    const leastT = Math.sqrt(2 * Math.log(among.length) + 1);
    const most = Math.min(MOST_MARKETS, Math.ceil(returns.length / 30));
    const holdings = this.#regression.fit(this.#overCash(returns), among, { most, leastT });
    if (holdings.length === 0) return [[among[0], 0]];
    if (among.length > 1 || !positions) return holdings;
    // Positions taken from trades miss those opened and closed within a day, so the harsher figure counts.
    const [[place, beta]] = holdings;
    const held = this.#held(positions, place);
    return [[place, (held - beta) * average(this.#overCash(this.markets[place].returns)) > 0 ? held : beta]];
  }

  /** The average position while the market was listed. */
  #held(positions: Float64Array, place: number): number {
    const [start, end] = this.markets[place].listed ?? [];
    return average(positions.subarray(start, end)) || 0;
  }

  #overCash(returns: Float64Array): Float64Array {
    const cash = this.#cash;
    return cash ? returns.map((value, period) => value - cash[period]) : returns;
  }
}
