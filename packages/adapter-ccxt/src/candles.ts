import { at, InputError, MS_PER_DAY } from "@luckcheck/core";
import type { Exchange, MarketInterface, OHLCV } from "ccxt";
import {
  type Candle,
  type CandleOptions,
  type CandleRange,
  type Candles,
  formatTime,
  MS_PER_HOUR,
  readRange,
  type Span,
  withGaps,
} from "./range.ts";
import { backoff, findMarket, limitsOf, Refusal, request } from "./request.ts";

const EMPTY_PAGE_RETRIES = 2;

/** Every closed candle that opens from `since` up to `until`, once, oldest first. */
export async function fetchCandles(
  exchange: Exchange,
  symbol: string,
  options: CandleOptions,
): Promise<Candles> {
  const range = readRange(options, exchange.milliseconds());
  const pages: Candle[][] = [];
  for await (const page of candlePages(exchange, symbol, range)) pages.push(page);
  return at(`${exchange.id} ${symbol}`, () => withGaps(pages.flat(), range, options.allowShortHistory));
}

/** The range's candles in order, a page at a time. `isListed`: the market is known to have earlier ones. */
export async function* candlePages(
  exchange: Exchange,
  symbol: string,
  range: CandleRange,
  isListed = false,
): AsyncGenerator<Candle[]> {
  if (!exchange.has.fetchOHLCV || (exchange.timeframes && !(range.timeframe in exchange.timeframes))) {
    throw new InputError(`There are no ${range.timeframe} candles.`, {
      place: exchange.id,
      fix: `The timeframes on offer are: ${Object.keys(exchange.timeframes ?? {}).join(", ") || "none"}.`,
    });
  }
  const market = await findMarket(exchange, symbol);
  let since = range.since;
  for await (const page of rawPages(exchange, market, range, isListed)) {
    // Some exchanges cut their days in local time.
    if (range.step > MS_PER_HOUR && page.some(({ time }) => time % range.step !== 0))
      return yield* fromHours(exchange, symbol, { ...range, since });
    since = page[page.length - 1].time + range.step;
    yield page;
  }
}

/** ccxt's own `paginate` and `until` lose candles on several exchanges, so only `since` and `limit` are sent. */
async function* rawPages(
  exchange: Exchange,
  market: MarketInterface,
  range: CandleRange,
  isListed: boolean,
): AsyncGenerator<Candle[]> {
  const { timeframe, step, until, onProgress } = range;
  const limit = pageSize(exchange, market, step);
  let since = range.since;
  let isInHistory = isListed;
  const ask = async (start: number): Promise<Page> => {
    const rows = await request(exchange, () => exchange.fetchOHLCV(market.symbol, timeframe, start, limit));
    // This machine's clock may be ahead, and a candle that was saved while open would stay wrong.
    const sent = Date.parse(String(exchange.last_response_headers?.Date)) || Infinity;
    return {
      start,
      rows: rows.filter(([time = 0]) => time >= since && time < Math.floor(sent / step) * step),
    };
  };
  while (since < until) {
    onProgress?.((since - range.since) / (until - range.since), `${market.symbol} candles`);
    // Some exchanges leave out the candle at the start, so each page starts one candle early.
    const start = Math.max(0, since - step);
    const latest = (Math.floor(exchange.milliseconds() / step) - 1) * step;
    const askNext = (): Promise<Page> =>
      since === range.since ? oldestPage(ask, { since: start, until: latest }, step) : ask(start);
    let page = await askNext();
    for (let retry = 1; page.rows.length === 0 && retry <= (isInHistory ? EMPTY_PAGE_RETRIES : 1); retry++) {
      if (isInHistory) await exchange.sleep(backoff(retry));
      page = await askNext();
    }
    if (page.rows.length === 0) {
      const mayLeap = !isInHistory && since === range.since && limit * step < 30 * MS_PER_DAY;
      since = Math.max(page.start + limit * step, mayLeap ? await listingDay(exchange, market, range) : 0);
      continue;
    }
    const rows = [...new Map(page.rows.map((row) => [row[0] as number, row]))].sort(([a], [b]) => a - b);
    const wanted = rows.filter(([time]) => time < until).map(([, row]) => toCandle(exchange, row));
    if (wanted.length > 0) yield wanted;
    since = (Math.floor(rows[rows.length - 1][0] / step) + 1) * step;
    isInHistory = true;
  }
}

interface Page {
  /** Where it was asked to start. */
  readonly start: number;
  readonly rows: readonly OHLCV[];
}

/**
 * The page at the oldest of `starts` that is served. Some exchanges refuse a start beyond what they keep, each
 * in its own words, so the limit is found by halving. If even the latest is refused, age was not the reason.
 */
async function oldestPage(ask: (start: number) => Promise<Page>, starts: Span, step: number): Promise<Page> {
  const tryAt = (start: number): Promise<Page | undefined> =>
    ask(start).catch((error) => (error instanceof Refusal ? undefined : Promise.reject(error)));
  const first = await tryAt(starts.since);
  if (first) return first;
  let served = await ask(starts.until);
  // The first start is in the search again, so that one stray refusal loses nothing.
  for (let refused = starts.since - step; served.start - refused > step; ) {
    const middle = refused + Math.floor((served.start - refused) / step / 2) * step;
    const page = await tryAt(middle);
    if (page) served = page;
    else refused = middle;
  }
  return served;
}

/** An empty page is skipped whole, so the size must not exceed what the exchange really looks at. */
function pageSize(exchange: Exchange, market: MarketInterface, step: number): number {
  if (exchange.id === "bitget") return Math.min(100, (89 * MS_PER_DAY) / step);
  return Math.min(limitsOf(exchange, market, "fetchOHLCV").limit ?? 100, 1000);
}

/** Daily candles find a late listing in a few requests, where minute candles would take thousands. */
async function listingDay(exchange: Exchange, market: MarketInterface, range: CandleRange): Promise<number> {
  if (!exchange.timeframes?.["1d"]) return 0;
  const since = (Math.floor(range.since / MS_PER_DAY) - 1) * MS_PER_DAY;
  const days = { timeframe: "1d", step: MS_PER_DAY, since, until: range.until };
  const first = await rawPages(exchange, market, days, false).next();
  const time = first.done ? range.until - MS_PER_DAY : first.value[0].time;
  return Math.floor(time / range.step) * range.step;
}

async function* fromHours(exchange: Exchange, symbol: string, range: CandleRange): AsyncGenerator<Candle[]> {
  let forming: Candle | undefined;
  for await (const hours of candlePages(exchange, symbol, { ...range, timeframe: "1h", step: MS_PER_HOUR })) {
    const closed: Candle[] = [];
    for (const hour of hours) {
      const time = Math.floor(hour.time / range.step) * range.step;
      if (forming && forming.time !== time) closed.push(forming);
      forming = forming?.time === time ? extend(forming, hour) : { ...hour, time };
      if (hour.time + MS_PER_HOUR < time + range.step) continue;
      closed.push(forming);
      forming = undefined;
    }
    if (closed.length > 0) yield closed;
  }
}

function extend(candle: Candle, next: Candle): Candle {
  return {
    ...candle,
    high: Math.max(candle.high, next.high),
    low: Math.min(candle.low, next.low),
    close: next.close,
    volume: candle.volume + next.volume,
  };
}

function toCandle(exchange: Exchange, row: OHLCV): Candle {
  const [time, open, high, low, close, volume = Number.NaN] = row as number[];
  if ([open, high, low, close].every(Number.isFinite)) return { time, open, high, low, close, volume };
  throw new InputError(`The candle of ${formatTime(time)} lacks a price.`, {
    place: exchange.id,
    fix: "Try again later, or use another exchange.",
  });
}
