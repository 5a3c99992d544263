import { at, InputError } from "../errors.ts";
import { lastAtOrBefore } from "./calendar.ts";
import { type Day, formatDay, formatInstant, type Instant, readTimes, type Time } from "./time.ts";

export interface Bar {
  /** When the bar opens, or its date. */
  readonly time: Time;
  readonly open?: number;
  readonly high?: number;
  readonly low?: number;
  readonly close: number;
  readonly volume?: number;
}

/** One market's bars, oldest first. A column is present only when every bar has it. */
export interface PriceSeries {
  readonly symbol?: string;
  /** The zone whose midnight ends a trading day. Default UTC. */
  readonly timezone?: string;
  readonly times: readonly Instant[];
  readonly days: readonly Day[];
  readonly open?: Float64Array;
  readonly high?: Float64Array;
  readonly low?: Float64Array;
  readonly close: Float64Array;
  readonly volume?: Float64Array;
}

/** One market, or several by symbol. */
export type Prices = PriceSeries | readonly PriceSeries[];

/** Markets close for weekends and holidays; a close older than this is a hole in the data. */
const LONGEST_CLOSURE_DAYS = 10;

export function fromBars(
  bars: readonly Bar[],
  { symbol, timezone }: { symbol?: string; timezone?: string } = {},
): PriceSeries {
  return at(symbol ? `prices of ${symbol}` : "prices", () => {
    if (bars.length === 0) throw new InputError("There are no bars.");
    const { instants: times, days } = readTimes(
      bars.map((bar) => bar.time),
      timezone,
    );
    const bad = bars.findIndex(({ close }) => !(Number.isFinite(close) && close > 0));
    if (bad >= 0) {
      throw new InputError(`The close is ${bars[bad].close}.`, {
        place: formatInstant(times[bad]),
        fix: "Every bar needs a close above zero.",
      });
    }
    const [open, high, low, volume] = (["open", "high", "low", "volume"] as const).map((key) => {
      const column = new Float64Array(bars.map((bar) => bar[key] ?? Number.NaN));
      return column.every(Number.isFinite) ? column : undefined;
    });
    const close = new Float64Array(bars.map((bar) => bar.close));
    return { symbol, timezone, times, days, open, high, low, close, volume };
  });
}

export function listMarkets(prices: Prices | undefined): readonly PriceSeries[] {
  return prices === undefined ? [] : "close" in prices ? [prices] : prices;
}

/** The place of `symbol` in the list, or -1. `BTC/USDT:USDT` also finds `btc_usdt`. */
export function findSymbol(markets: readonly { readonly symbol?: string }[], symbol = ""): number {
  const plain = (name = ""): string => name.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
  const placeOf = (name: string): number => markets.findIndex((market) => plain(market.symbol) === name);
  const place = placeOf(plain(symbol));
  return place < 0 ? placeOf(plain(symbol.split(":")[0])) : place;
}

/** The bars of `symbol`. A lone market serves any symbol. */
export function marketFor(markets: readonly PriceSeries[], symbol: string | undefined): PriceSeries {
  const found = markets[markets.length === 1 ? 0 : findSymbol(markets, symbol)];
  if (found) return found;
  throw new InputError(symbol ? `There are no prices for ${symbol}.` : "The trade names no symbol.", {
    fix: `Prices were given for ${markets.map((market) => market.symbol).join(", ")}.`,
  });
}

export function hasPriceOn({ days }: PriceSeries, day: Day): boolean {
  const index = lastAtOrBefore(days, day);
  // Past the last bar, only a weekend can be assumed closed.
  return index >= 0 && day - days[index] <= (index === days.length - 1 ? 2 : LONGEST_CLOSURE_DAYS);
}

/** The last close on or before `day`. */
export function closeOn(market: PriceSeries, day: Day): number {
  const { days, close, symbol } = market;
  if (hasPriceOn(market, day)) return close[lastAtOrBefore(days, day)];
  throw new InputError(`There is no price${symbol ? ` for ${symbol}` : ""} on ${formatDay(day)}.`, {
    fix: `The prices run from ${formatDay(days[0])} to ${formatDay(days[days.length - 1])}; give prices that cover the whole test, without holes.`,
  });
}
