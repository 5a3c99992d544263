import { InputError, MS_PER_DAY } from "@luckcheck/core";
import type { Exchange, MarketInterface, Trade } from "ccxt";
import { fromFill, type Movement } from "../movements.ts";
import { formatTime, type ProgressListener, type Span } from "../range.ts";
import { limitsOf, request } from "../request.ts";

/** The record that is wanted. */
export interface Inquiry {
  readonly exchange: Exchange;
  /** All spot or all linear contracts, in one currency. */
  readonly markets: readonly MarketInterface[];
  readonly span: Span;
  readonly onProgress?: ProgressListener;
}

interface Entry {
  readonly timestamp?: number;
}

/**
 * Every entry of a private history. A full page may hide entries at either end, so its window is halved.
 * ccxt's `paginate` stops at the first quiet window, and skips fills that share a millisecond.
 */
export async function fetchHistory<Row extends Entry>(
  { exchange, span, onProgress }: Inquiry,
  { name, limit, untilDays = 7 }: { name: string; limit: number; untilDays?: number },
  fetchPage: (since: number, until: number) => Promise<Row[]>,
): Promise<Row[]> {
  const walk = async (since: number, until: number): Promise<Row[]> => {
    onProgress?.((since - span.since) / (span.until - span.since), name);
    // The ends overlap, since exchanges differ on whether they count, and some round them to seconds.
    const page = await request(exchange, () => fetchPage(since - 1000, until + 1000));
    const isNarrowest = until - since <= 1000;
    // ccxt drops entries from before the start, which can make a full page look a little short.
    if (page.length < (isNarrowest ? limit : 0.8 * limit))
      return page.filter(({ timestamp = Number.NaN }) => timestamp >= since && timestamp < until);
    if (isNarrowest)
      throw incomplete(
        exchange,
        `More than ${limit - 1} entries share the seconds around ${formatTime(since)}.`,
      );
    const middle = Math.floor((since + until) / 2);
    return [...(await walk(since, middle)), ...(await walk(middle, until))];
  };
  const width = untilDays * MS_PER_DAY - 2000;
  const windows: Row[][] = [];
  for (let since = span.since; since < span.until; since += width)
    windows.push(await walk(since, Math.min(since + width, span.until)));
  return windows.flat();
}

export function incomplete(exchange: Exchange, cause: string): InputError {
  return new InputError(cause, {
    place: exchange.id,
    fix: "The record cannot be read whole: export it from the exchange instead.",
  });
}

export async function fetchTrading(inquiry: Inquiry): Promise<Movement[]> {
  const movements: Movement[][] = [];
  for (const market of inquiry.markets)
    for (const fill of await fetchFills(inquiry, market)) movements.push(fromFill(fill, market));
  return movements.flat();
}

export function fetchFills(inquiry: Inquiry, market: MarketInterface, params = {}): Promise<Trade[]> {
  const { exchange } = inquiry;
  const { limit = 100, untilDays, daysBack = Infinity } = limitsOf(exchange, market, "fetchMyTrades");
  checkReach(inquiry, daysBack);
  return fetchHistory(inquiry, { name: `${market.symbol} fills`, limit, untilDays }, (since, until) =>
    exchange.fetchMyTrades(market.symbol, since, limit, { ...params, until }),
  );
}

export function checkReach({ exchange, span }: Inquiry, days: number): void {
  if (span.since >= exchange.milliseconds() - days * MS_PER_DAY) return;
  throw new InputError(`It serves this record for ${days} days, not back to ${formatTime(span.since)}.`, {
    place: exchange.id,
    fix: "Start later.",
  });
}
