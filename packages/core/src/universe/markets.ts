import { lastAtOrBefore } from "./calendar.ts";
import { closeOn, hasPriceOn, type PriceSeries } from "./prices.ts";
import type { Day } from "./time.ts";

/** One market on the calendar of a universe. */
export interface Market {
  readonly symbol?: string;
  /** Simple returns; 0 while it is not listed. */
  readonly returns: Float64Array;
  /** The first period in which it is listed, and the one after the last. Default: all. */
  readonly listed?: readonly [start: number, end: number];
}

/**
 * Each market's returns, and the average of those that are listed in each period. Markets may come, pause and go,
 * as long as one of them has a price on every day.
 */
export function marketsOn(
  prices: readonly PriceSeries[],
  days: readonly Day[],
): { markets: Market[]; market: Float64Array } {
  // A test may start on a long weekend, but no earlier than that before the first bar.
  const opening = Math.min(...prices.map((series) => series.days[0]));
  const unpriced = days.find(
    (day) => (day >= opening || day < opening - 3) && !prices.some((series) => hasPriceOn(series, day)),
  );
  if (unpriced !== undefined)
    closeOn(prices.findLast((series) => series.days[0] <= unpriced) ?? prices[0], unpriced);

  const markets = prices.map((series) => marketOn(series, days));
  const [market, counts] = [0, 1].map(() => new Float64Array(days.length));
  for (const { returns, listed: [start, end] = [0, days.length] } of markets)
    for (let period = start; period < end; period++)
      market[period] += (returns[period] - market[period]) / ++counts[period];
  return { markets, market };
}

function marketOn({ symbol, days: own, close }: PriceSeries, days: readonly Day[]): Market {
  const periodLength = Math.floor((days[days.length - 1] - days[0]) / (days.length - 1));
  let before = close[Math.max(0, lastAtOrBefore(own, days[0] - periodLength))];
  const returns = Float64Array.from(days, (day) => {
    const base = before;
    before = close[Math.max(0, lastAtOrBefore(own, day))];
    return before / base - 1;
  });
  const [start, last] = [own[0], own[own.length - 1]].map((day) => lastAtOrBefore(days, day - 1) + 1);
  return { symbol, returns, listed: [start, Math.min(days.length, last + 1)] };
}

export function sliceMarket({ symbol, returns, listed }: Market, start: number, end: number): Market {
  const within = (period: number): number => Math.max(0, Math.min(period, end) - start);
  return {
    symbol,
    returns: returns.subarray(start, end),
    listed: listed && [within(listed[0]), within(listed[1])],
  };
}
