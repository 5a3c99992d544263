// Data passes through the numbered folders in turn, and each imports only from those before it:
// bytes, then cells as written, typed tables, trials, the formats that pick among those tools, and one universe.

export { findFiles } from "./1-bytes/inputs.ts";
export { toCsv } from "./5-formats/luckcheck/write.ts";
export { readBenchmark } from "./6-universe/benchmark.ts";
export { readPrices } from "./6-universe/prices.ts";
export { type FileUniverse, readUniverse, type Source } from "./6-universe/read.ts";
export {
  type FileBytes,
  type Inputs,
  type PriceLoader,
  type ReadOptions,
  readOptionsSchema,
} from "./options.ts";
