// AssemblyScript. The kernel allocates nothing: src/engine lays out the memory and passes addresses.
export { drawGroup, writeBlocks } from "./draws";
export { exactSum, toPrefixSums } from "./exact";
export {
  GROUP,
  HEADER_BYTES,
  LANES,
  REPORT_BYTES,
  ROW_BYTES,
  SPAN,
  TABLE_BYTES,
  TERMS_BYTES,
} from "./layout";
export { autocovariance, scoreTile } from "./scores";
export { screen } from "./screen";
export { sumTile } from "./sums";
