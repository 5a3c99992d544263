export { type AccountOptions, fetchAccount } from "./account.ts";
export { fetchCandles } from "./candles.ts";
export { createExchange, type ExchangeOptions } from "./exchange.ts";
export type { Candle, CandleOptions, Candles, ProgressListener, Span } from "./range.ts";
export {
  exchangePrices,
  type PriceSource,
  type SavedCandles,
  type SaveOptions,
  type StoreOptions,
  saveCandles,
} from "./saved.ts";
