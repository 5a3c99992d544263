import { advise, option } from "../advice.ts";
import { at, InputError } from "../errors.ts";
import { lastAtOrBefore } from "./calendar.ts";
import { closeOn, marketFor, type PriceSeries } from "./prices.ts";
import { type Day, formatInstant, type Time, toDay, toInstant } from "./time.ts";
import type { Trade } from "./trial.ts";
import type { TradeSummary } from "./universe.ts";

/** Money by day. */
export type Bookings = Map<Day, number>;

export interface BookedTrades {
  readonly profits: Bookings;
  /** The signed value of the positions carried into each day. */
  readonly held: Bookings;
}

/** Slippage, spreads and another venue's feed put honest fills a little outside their bars. */
const FILL_SLACK = 0.002;
/** A fill can be checked against closes only roughly. */
const CLOSE_ONLY_SLACK = 0.25;
const MOST_STRAY_FILLS = 0.05;
/** Dividends and funding add to a win, but rarely this much to most of them. */
const MOST_PROFIT_PER_POINT = 1.5;

export function book(bookings: Bookings, day: Day, amount: number): void {
  bookings.set(day, (bookings.get(day) ?? 0) + amount);
}

export function summariseTrades(
  trades: readonly Trade[],
  timezone: string | undefined,
  [first, last]: readonly [Day, Day],
): TradeSummary {
  const profits: number[] = [];
  let overnight = false;
  eachTrade(trades, (trade) => {
    const { entryTime, exitTime } = trade;
    if (exitTime !== undefined) profits.push(netProfit(trade));
    overnight ||=
      entryTime === undefined ||
      exitTime === undefined ||
      toDay(entryTime, timezone) !== toDay(exitTime, timezone);
  });
  const isTested = ({ exitTime }: Trade): boolean =>
    exitTime !== undefined && toDay(exitTime, timezone) >= first && toDay(exitTime, timezone) <= last;
  const tested = [first, last].some(Number.isFinite) ? trades.filter(isTested).length : undefined;
  return { profits: Float64Array.from(profits), tested, overnight };
}

/** Books each trade's profit on its exit day, and that of an open trade on `lastDay`. */
export function realiseTrades(
  trades: readonly Trade[],
  lastDay: Day,
  timezone: string | undefined,
): Bookings {
  const profits: Bookings = new Map();
  eachTrade(trades, (trade) => {
    const { entryTime, exitTime } = trade;
    // Entry days belong to the calendar too.
    if (entryTime !== undefined) book(profits, toDay(entryTime, timezone), 0);
    book(profits, exitTime === undefined ? lastDay : toDay(exitTime, timezone), netProfit(trade));
  });
  return profits;
}

/** Spreads each trade's profit over the days that it was open, by the market's closes. */
export function markTrades(
  trades: readonly Trade[],
  lastDay: Day,
  markets: readonly PriceSeries[],
): BookedTrades {
  const booked: BookedTrades = { profits: new Map(), held: new Map() };
  eachTrade(trades, (trade) => markTrade(trade, lastDay, marketFor(markets, trade.symbol), booked));
  checkFills(trades, markets);
  checkSizes(trades);
  return booked;
}

function markTrade(trade: Trade, lastDay: Day, market: PriceSeries, { profits, held }: BookedTrades): void {
  const { entryTime, entryPrice, exitTime, entryFee = 0 } = trade;
  const size = signedSize(trade);
  if (entryTime === undefined || !Number.isFinite(size * (entryPrice as number))) {
    throw new InputError(
      "It cannot be marked to market without its side, size, entry time and entry price.",
      {
        fix: "Add them, or leave out the prices.",
      },
    );
  }
  const entryDay = toDay(entryTime, market.timezone);
  const exitDay = exitTime === undefined ? lastDay : toDay(exitTime, market.timezone);
  const openProfit = (price: number): number => size * (price - (entryPrice as number)) - entryFee;

  let soFar = 0;
  let carried = 0;
  for (let day = entryDay; day <= exitDay; day++) {
    const close = closeOn(market, day);
    const isClosed = market.days[lastAtOrBefore(market.days, day)] !== day;
    if (isClosed && day < exitDay) continue;
    const isSettled = day === exitDay && (exitTime !== undefined || trade.profit !== undefined);
    const profit = isSettled ? netProfit(trade) : openProfit(close);
    book(profits, day, profit - soFar);
    book(held, day, carried);
    soFar = profit;
    carried = size * close;
  }
}

/** Fills outside their bars mean the wrong symbol, adjusted prices or the wrong time zone. */
function checkFills(trades: readonly Trade[], markets: readonly PriceSeries[]): void {
  const strays: string[] = [];
  let fills = 0;
  let isFarOff = false;
  for (const { symbol, entryTime, entryPrice, exitTime, exitPrice } of trades) {
    const market = marketFor(markets, symbol);
    for (const [time, price] of [
      [entryTime, entryPrice],
      [exitTime, exitPrice],
    ] as const) {
      if (time === undefined || price === undefined) continue;
      fills++;
      const [low, high] = rangeAround(market, time);
      const slack = market.high && market.low ? FILL_SLACK : CLOSE_ONLY_SLACK;
      if (price >= low * (1 - slack) && price <= high * (1 + slack)) continue;
      // Even one fill at half or twice the price is another market's, and would wreck the marks.
      isFarOff ||= price < low / 2 || price > high * 2;
      strays.push(
        `${price} at ${formatInstant(toInstant(time))}, when the market traded from ${low} to ${high}`,
      );
    }
  }
  if (!isFarOff && strays.length <= MOST_STRAY_FILLS * fills) return;
  throw new InputError(
    `${strays.length} of ${fills} fills lie outside their price bars, such as ${strays[0]}.`,
    {
      fix: advise`Check that the prices are the same symbol and not adjusted, and give the trades' zone with ${option("timezone")}.`,
    },
  );
}

/** Marked at 1 a point, a future's losses would stay hidden until it closes. Costs cannot enlarge a win. */
function checkSizes(trades: readonly Trade[]): void {
  const ratios = trades.flatMap((trade) => {
    const { pointValue, profit = 0, entryPrice = Number.NaN, exitPrice = Number.NaN } = trade;
    if (pointValue !== undefined || profit <= 0) return [];
    const gain = signedSize(trade) * (exitPrice - entryPrice);
    return gain > 0 ? profit / gain : [];
  });
  const typical = Float64Array.from(ratios).sort()[(ratios.length - 1) >> 1];
  if (!(typical > MOST_PROFIT_PER_POINT)) return;
  throw new InputError(
    `Its wins are ${Number(typical.toPrecision(3))} times what their sizes and prices explain.`,
    {
      fix: "Give each trade its pointValue: the money that one unit makes on one point of price.",
    },
  );
}

/** The range of the bar that holds `time`, widened to the close before it, where a fill may also be. */
function rangeAround(market: PriceSeries, time: Time): [low: number, high: number] {
  const { times, days, close, low = close, high = close } = market;
  const isDaily = days.length < 3 || (days[0] !== days[1] && days[1] !== days[2]);
  const bar = Math.max(
    0,
    isDaily ? lastAtOrBefore(days, toDay(time, market.timezone)) : lastAtOrBefore(times, toInstant(time)),
  );
  const before = close[Math.max(0, bar - 1)];
  return [Math.min(low[bar], before), Math.max(high[bar], before)];
}

function signedSize({ side, quantity = Number.NaN, pointValue = 1 }: Trade): number {
  return (side === "long" ? 1 : side === "short" ? -1 : Number.NaN) * Math.abs(quantity) * pointValue;
}

function netProfit(trade: Trade): number {
  const { entryPrice = Number.NaN, exitPrice = Number.NaN, entryFee = 0, exitFee = 0 } = trade;
  const profit = trade.profit ?? signedSize(trade) * (exitPrice - entryPrice) - entryFee - exitFee;
  if (Number.isFinite(profit)) return profit;
  throw trade.exitTime === undefined
    ? new InputError("It is still open, and its value is unknown.", {
        fix: advise`Give the market's prices with ${option("prices")}.`,
      })
    : new InputError("Its profit is unknown.", {
        fix: "Give its profit, or its side, size and both prices.",
      });
}

function eachTrade(trades: readonly Trade[], visit: (trade: Trade) => void): void {
  let number = 0;
  try {
    for (const trade of trades) {
      number++;
      const { entryTime, exitTime } = trade;
      if (entryTime !== undefined && exitTime !== undefined && toInstant(exitTime) < toInstant(entryTime)) {
        throw new InputError("It exits before it enters.", { fix: "Check the order of day and month." });
      }
      visit(trade);
    }
  } catch (error) {
    // The place is worded only now, since a search has millions of trades.
    at(`trade ${number}`, () => {
      throw error;
    });
  }
}
