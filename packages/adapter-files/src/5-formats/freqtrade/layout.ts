// Where freqtrade keeps its files, and what their names say. Paths here have forward slashes.
import { baseName } from "../../names.ts";

const RESULT = /\.fthypt$|\/backtest-result-[\d_-]+\.(json|zip)$/;
const CANDLES = /^(.+)-(\d+)(s|m|h|d|w|Mo?)(?:-([a-zA-Z_]+))?\.(feather|parquet|json|json\.gz)$/;
const MINUTES = { s: 1 / 60, m: 1, h: 60, d: 1440, w: 10_080, M: 43_200 };

export function isResultPath(path: string): boolean {
  return RESULT.test(path);
}

/** The user_data folder whose results include `path`, with a slash at its end. It may have any name. */
export function userDataOf(path: string): string | undefined {
  return isResultPath(path) ? /^(.*\/)(hyperopt|backtest)_results\/[^/]+$/.exec(path)?.[1] : undefined;
}

export interface CandleName {
  /** Like `BTC_USDT`, or `BTC_USDT_USDT` for futures. */
  readonly pair: string;
  readonly minutes: number;
  /** `spot`, `futures`, `mark`, `index`, `premiumIndex` or `funding_rate`. */
  readonly kind: string;
  readonly format: string;
}

export function candleNameOf(path: string): CandleName | undefined {
  const [, pair, count, unit, kind = "spot", format] = CANDLES.exec(baseName(path)) ?? [];
  return pair ? { pair, minutes: minutesOf(count + unit), kind, format: format.replace(".", "") } : undefined;
}

export function minutesOf(timeframe: string): number {
  return Number.parseInt(timeframe, 10) * MINUTES[timeframe.replace(/^\d+/, "")[0] as keyof typeof MINUTES];
}

export function pairInFileNames(pair: string): string {
  return pair.replace(/[/ .@$+:]/g, "_");
}

/** Files among the candles that hold no prices: rates, and an exchange's limits. */
export function holdsRates(path: string): boolean {
  return /-(funding_rate|premiumIndex)\.[\w.]+$|\/leverage_tiers_\w+\.json$/.test(path);
}

/** Prices that track a market's, but at which nobody trades. */
export function holdsMarks(path: string): boolean {
  return ["mark", "index"].includes(candleNameOf(path)?.kind ?? "");
}
