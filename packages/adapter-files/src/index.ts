// Data passes through the numbered folders in turn, and each imports only from those before it:
// bytes, then cells as written, typed tables, trials, the formats that pick among those tools, and one universe.

export { findFiles } from "./1-bytes/inputs.ts";
export { parquetCodecs, unpackFeather } from "./2-cells/decoders.ts";
export type { ColumnUse } from "./3-tables/roles.ts";
export type { PriceFiles } from "./5-formats/freqtrade/candles.ts";
export { withoutByproducts } from "./5-formats/freqtrade/user-data.ts";
export { toCsv } from "./5-formats/luckcheck/write.ts";
export { readBenchmark } from "./6-universe/benchmark.ts";
export { readComparison } from "./6-universe/comparison.ts";
export { findPriceFiles } from "./6-universe/price-files.ts";
export { readPrices } from "./6-universe/prices.ts";
export { type FileUniverse, readUniverse, type Source } from "./6-universe/read.ts";
export { readCashRate, readFactors } from "./6-universe/references.ts";
export { trialFilesAmong } from "./6-universe/written.ts";
export {
  type FileBytes,
  type Inputs,
  type PriceLoader,
  type ReadOptions,
  readOptionsSchema,
} from "./options.ts";
