export { ADJUSTMENTS, type Adjustment, adjustPValues } from "./adjust.ts";
export { type AverageTrade, averageTradeTest } from "./average-trade.ts";
export { normalCdf, normalQuantile, studentCdf, studentQuantile } from "./distributions.ts";
export { type Haircut, type HaircutSettings, haircutSharpe, profitHurdle } from "./haircut.ts";
export { average, moments } from "./moments.ts";
export { backtestOverfitting, type Overfitting } from "./overfitting.ts";
export {
  deflatedSharpe,
  expectedMaximum,
  minimumTrackRecord,
  probabilisticSharpe,
  sharpeRatio,
  type TrackRecord,
  trackRecord,
} from "./sharpe.ts";
