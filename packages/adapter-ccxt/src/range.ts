import {
  advise,
  formatInstant,
  InputError,
  type Instant,
  MS_PER_DAY,
  option,
  type Time,
  toInstant,
} from "@luckcheck/core";

export interface Candle {
  /** When it opens, in epoch milliseconds. */
  readonly time: number;
  readonly open: number;
  readonly high: number;
  readonly low: number;
  readonly close: number;
  /** NaN where the exchange gives none. */
  readonly volume: number;
}

/** Epoch milliseconds; `until` is exclusive. */
export interface Span {
  readonly since: number;
  readonly until: number;
}

/** Oldest first. `gaps` lists where the exchange has no candles; it is not enumerable. */
export type Candles = Candle[] & { readonly gaps: readonly Span[] };

/** Told the fraction done of one part of the work, and that part's name. */
export type ProgressListener = (done: number, part: string) => void;

export interface CandleOptions {
  /** Like `5m`, `4h` or `1d` (the default). */
  readonly timeframe?: string;
  readonly since: Time;
  /** Exclusive. Default: now. */
  readonly until?: Time;
  /** Accepts a history that starts later or ends earlier than asked, such as a late listing's. */
  readonly allowShortHistory?: boolean;
  readonly onProgress?: ProgressListener;
}

/** The closed candles that were asked for: both ends are multiples of `step`. */
export interface CandleRange extends Span {
  readonly timeframe: string;
  readonly step: number;
  readonly onProgress?: ProgressListener;
}

export const MS_PER_HOUR = 3_600_000;
const UNITS: Readonly<Record<string, number>> = { s: 1000, m: 60_000, h: MS_PER_HOUR, d: MS_PER_DAY };
const MOST_CANDLES = 5_000_000;

export function readRange(options: CandleOptions, now: number): CandleRange {
  const { timeframe = "1d", since, until, onProgress } = options;
  const [, count, unit] = /^([1-9]\d*)([smhd])$/.exec(timeframe) ?? [];
  const step = Number(count) * UNITS[unit];
  if (MS_PER_DAY % step !== 0) {
    throw new InputError(`The timeframe "${timeframe}" does not divide a day.`, {
      fix: "Use one like 1m, 15m, 4h or 1d.",
    });
  }
  const [start, end] = [toInstant(since), toInstant(until ?? now)];
  const range = {
    timeframe,
    step,
    onProgress,
    since: Math.ceil(start / step) * step,
    until: Math.min(Math.ceil(end / step), Math.floor(now / step)) * step,
  };
  if (range.since >= range.until) {
    throw new InputError(
      `No closed ${timeframe} candle opens from ${describe({ since: start, until: end })}.`,
      {
        fix: "Give a start in the past, and an end after it.",
      },
    );
  }
  checkSize(range);
  return range;
}

export function checkSize(range: CandleRange): void {
  if ((range.until - range.since) / range.step <= MOST_CANDLES) return;
  throw new InputError(`${describe(range)} is more than 5 million ${range.timeframe} candles.`, {
    fix: "Use a shorter range or a longer timeframe.",
  });
}

/** Lists the gaps, and refuses a history that falls short of either end unless that is allowed. */
export function withGaps(candles: Candle[], range: CandleRange, allowShortHistory = false): Candles {
  if (candles.length === 0) {
    throw new InputError(`There are no ${range.timeframe} candles from ${describe(range)}.`, {
      fix: "Check when the market was listed, and how far back the exchange's history goes.",
    });
  }
  const gaps: Span[] = [];
  let expected = range.since;
  for (const { time } of [...candles, { time: range.until }]) {
    if (time - expected >= range.step) gaps.push({ since: expected, until: time });
    expected = time + range.step;
  }
  if (!allowShortHistory && (gaps[0]?.since === range.since || gaps.at(-1)?.until === range.until)) {
    const found = { since: candles[0].time, until: candles[candles.length - 1].time + range.step };
    throw new InputError(`The history runs from ${describe(found)}, not from ${describe(range)}.`, {
      fix: advise`The market was not listed then, or the exchange keeps less (Kraken: 720 candles, Gate: 10,000). Ask for that range, use another exchange, or accept it with ${option("allowShortHistory", true)}.`,
    });
  }
  return Object.defineProperty(candles, "gaps", { value: gaps }) as Candles;
}

export function formatTime(time: number): string {
  return formatInstant(time as Instant);
}

function describe({ since, until }: Span): string {
  return `${formatTime(since)} to ${formatTime(until)}`;
}
