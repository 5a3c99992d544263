import { join, resolve } from "node:path";
import { at, fromBars, InputError, MS_PER_DAY, type PriceSeries, toInstant } from "@luckcheck/core";
import type { Exchange } from "ccxt";
import { candlePages } from "./candles.ts";
import { createExchange, type ExchangeOptions } from "./exchange.ts";
import { type CandleFile, formatRows, readCandleFile, type Subject, writeCandleFile } from "./file.ts";
import {
  type Candle,
  type CandleOptions,
  type CandleRange,
  type Candles,
  checkSize,
  readRange,
  type Span,
  withGaps,
} from "./range.ts";

export interface StoreOptions extends Omit<ExchangeOptions, "withKeys"> {
  /** Holds one file for each exchange, symbol and timeframe. Default: `candles`. */
  readonly folder?: string;
}

export interface SaveOptions extends CandleOptions, StoreOptions {
  /** Default: a file in `folder`, named like `binance-BTC_USDT-1d.csv`. */
  readonly file?: string;
}

export interface SavedCandles {
  readonly file: string;
  /** Those of the range that was asked for. The file may hold more. */
  readonly candles: Candles;
  /** How many were new. */
  readonly fetched: number;
}

export type PriceSource = (wanted: {
  readonly symbols: readonly string[];
  /** ISO dates, both included. */
  readonly from: string;
  readonly to: string;
}) => Promise<PriceSeries[]>;

/** A larger file is rewritten only as it grows by a tenth, which keeps the total work linear. */
const SMALL_FILE_CANDLES = 20_000;

/**
 * Candles from a file, extended from the exchange where it falls short. Given an exchange's id, ccxt is
 * loaded only then.
 */
export function saveCandles(
  exchange: Exchange | string,
  symbol: string,
  options: SaveOptions,
): Promise<SavedCandles> {
  return save(connect(exchange, [symbol], options), symbol, options);
}

/** Prices for marking trades to market and for the benchmark, backed by saved candles. */
export function exchangePrices(
  exchange: Exchange | string,
  options: StoreOptions & Pick<CandleOptions, "timeframe" | "onProgress"> = {},
): PriceSource {
  return async ({ symbols, from, to }) => {
    const source = connect(exchange, symbols, options);
    // The first day's return needs the close before it.
    const range = { since: toInstant(from) - MS_PER_DAY, until: toInstant(to) + MS_PER_DAY };
    const markets: PriceSeries[] = [];
    for (const symbol of new Set(symbols)) {
      // One of many pairs may be listed late; a universe refuses prices that miss a trade.
      const { candles } = await save(source, symbol, { ...options, ...range, allowShortHistory: true });
      markets.push(fromBars(candles, { symbol }));
    }
    return markets;
  };
}

interface Source {
  readonly id: string;
  readonly now: number;
  open(): Exchange;
}

function connect(exchange: Exchange | string, symbols: readonly string[], options: StoreOptions): Source {
  if (typeof exchange !== "string")
    return { id: exchange.id, now: exchange.milliseconds(), open: () => exchange };
  let opened: Exchange | undefined;
  const open = (): Exchange => {
    opened ??= createExchange(exchange, { env: options.env });
    // Spot symbols need none of the derivative lists, which are large and often on other hosts.
    const lists = opened.options.fetchMarkets;
    if (lists?.types?.includes("spot") && symbols.every((symbol) => /^[^:]+\/[^:]+$/.test(symbol)))
      lists.types = ["spot"];
    return opened;
  };
  return { id: exchange.toLowerCase(), now: Date.now(), open };
}

async function save(source: Source, symbol: string, options: SaveOptions): Promise<SavedCandles> {
  const range = readRange(options, source.now);
  const subject: Subject = { exchange: source.id, symbol, timeframe: range.timeframe };
  const name = `${Object.values(subject)
    .join("-")
    .replace(/[^\p{L}\p{N}-]/gu, "_")}.csv`;
  const file = resolve(options.file ?? join(options.folder ?? "candles", name));
  const before = (await readCandleFile(file)) ?? { ...subject, covered: [], candles: [] };
  if (label(before) !== label(subject)) {
    throw new InputError(`It holds ${label(before)}, not ${label(subject)}.`, {
      place: file,
      fix: "Choose another file.",
    });
  }
  let saved: CandleFile = before;
  if (missing(range, before.covered).length > 0) {
    // Whatever lies between the old range and the new is fetched too, so that the file has no hole.
    const since = Math.min(range.since, before.covered[0]?.since ?? Infinity);
    const whole = { ...range, since, until: Math.max(range.until, before.covered.at(-1)?.until ?? 0) };
    checkSize(whole);
    for (const span of missing(whole, before.covered))
      saved = await fill(file, saved, source.open(), { ...range, ...span });
  }
  const wanted = saved.candles.filter(({ time }) => time >= range.since && time < range.until);
  return {
    file,
    candles: at(label(subject), () => withGaps(wanted, range, options.allowShortHistory)),
    fetched: saved.candles.length - before.candles.length,
  };
}

/** Fetches one span that the file lacks, and saves as it goes. */
async function fill(
  path: string,
  file: CandleFile,
  exchange: Exchange,
  span: CandleRange,
): Promise<CandleFile> {
  const earlier = file.candles.filter(({ time }) => time < span.since);
  const later = file.candles.slice(earlier.length);
  const fresh: Candle[] = [];
  let rows = formatRows(earlier, span.timeframe);
  const laterRows = formatRows(later, span.timeframe);
  let saved = file;
  let reached = span.since;
  let savedUpTo = reached;
  const write = async (): Promise<void> => {
    if (reached === savedUpTo) return;
    savedUpTo = reached;
    const covered = merge([...file.covered, { since: span.since, until: reached }]);
    saved = { ...file, covered, candles: earlier.concat(fresh, later) };
    await writeCandleFile(path, saved, rows + laterRows);
  };
  try {
    for await (const page of candlePages(exchange, file.symbol, span, earlier.length > 0)) {
      fresh.push(...page);
      rows += formatRows(page, span.timeframe);
      reached = (Math.floor(page[page.length - 1].time / span.step) + 1) * span.step;
      const count = file.candles.length + fresh.length;
      if (count < SMALL_FILE_CANDLES || count > 1.1 * saved.candles.length) await write();
    }
    // Silence counts as an answer only when candles follow it: at the end it may be a passing fault.
    if (later.length > 0) reached = span.until;
  } finally {
    await write();
  }
  return saved;
}

function label({ exchange, symbol, timeframe }: Subject): string {
  return `${exchange} ${symbol} ${timeframe}`;
}

function missing(wanted: Span, covered: readonly Span[]): Span[] {
  return [...covered, { since: Infinity }]
    .map(({ since }, index) => ({
      since: Math.max(wanted.since, covered[index - 1]?.until ?? -Infinity),
      until: Math.min(wanted.until, since),
    }))
    .filter(({ since, until }) => since < until);
}

function merge(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const { since, until } of spans.toSorted((a, b) => a.since - b.since)) {
    const touching = merged.at(-1)?.until === since ? merged.pop() : undefined;
    merged.push({ since: touching?.since ?? since, until });
  }
  return merged;
}
