export { type Advice, advise, type Dialect, option, type Setting, spell } from "./advice.ts";
export {
  CALIBRATION_FAMILIES,
  type Calibration,
  type CalibrationOptions,
  calibrate,
  calibrationOptionsSchema,
} from "./calibration/calibrate.ts";
export { startThreads } from "./engine/threads.ts";
export { at, InputError, type TablePreview, validate } from "./errors.ts";
export { check, reword } from "./gate/check.ts";
export { diagnose } from "./gate/diagnose.ts";
export type * from "./gate/history/history.ts";
export { levelAfter, missesIn } from "./gate/history/levels.ts";
export { type CheckOptions, checkOptionsSchema } from "./gate/options.ts";
export { seesTheFuture } from "./gate/rerun.ts";
export type * from "./gate/result.ts";
export { type Subject, subjectOf } from "./gate/subject.ts";
export { sha256, toHex } from "./hash.ts";
export { type ConfidenceSet, modelConfidenceSet } from "./methods/confidence-set.ts";
export { BENCHMARK_NAMES, type Benchmark, type TestOptions } from "./methods/options.ts";
export type { Luck, TestResult } from "./methods/outcome.ts";
export { monteCarloPermutation } from "./methods/permutation.ts";
export { realityCheck } from "./methods/reality-check.ts";
export { type SpaResult, spa } from "./methods/spa.ts";
export { type RuleResult, type StepDownResult, stepDown } from "./methods/step-down.ts";
export { TEST_NAMES, type TestName } from "./methods/tests.ts";
export type * from "./outlook/result.ts";
export { createRandom, type Random } from "./random.ts";
export {
  type Adjustment,
  type AverageTrade,
  adjustPValues,
  averageTradeTest,
  backtestOverfitting,
  deflatedSharpe,
  type Haircut,
  type HaircutSettings,
  haircutSharpe,
  minimumTrackRecord,
  type Overfitting,
  probabilisticSharpe,
  profitHurdle,
  sharpeRatio,
  type TrackRecord,
  trackRecord,
} from "./statistics/index.ts";
export { UniverseBuilder, type UniverseFacts, type UniverseOptions } from "./universe/builder.ts";
export { type Calendar, lastAtOrBefore } from "./universe/calendar.ts";
export { type Fill, tradesFromFills } from "./universe/fills.ts";
export { fingerprint, fingerprintPrices, fingerprintUniverse } from "./universe/fingerprint.ts";
export type { Cover } from "./universe/folds.ts";
export * from "./universe/from.ts";
export { marketsOn } from "./universe/markets.ts";
export { seriesFromPositions } from "./universe/positions.ts";
export {
  type Bar,
  fromBars,
  listMarkets,
  type PriceSeries,
  type Prices,
} from "./universe/prices.ts";
export { type Suspicion, suspectDeposits } from "./universe/suspicion.ts";
export {
  type Day,
  formatDay,
  formatInstant,
  type Instant,
  MS_PER_DAY,
  type Time,
  toDay,
  toInstant,
} from "./universe/time.ts";
export type * from "./universe/totals.ts";
export type * from "./universe/trial.ts";
export type * from "./universe/universe.ts";
export { checkUniverse, hidesLosses, totalReturn } from "./universe/universe.ts";
export { formatOffset, offsetOfClock, zoneNamed } from "./universe/zone.ts";
