// Single sums in float64, for the resamples that rounding leaves too close to call.
import { Column, HEADER_BYTES } from "./layout";
import { toLogs } from "./scores";

/**
 * Turns a column's returns into the prefix sums of their scores, and writes those of the squared scores less 1
 * into the column `squares`. The last value of each header becomes the sum of no periods.
 */
export function toPrefixSums(address: usize, squares: usize, periods: i32, geometric: bool): void {
  const column = changetype<Column>(address);
  const mean = column.mean;
  const inverse = column.deviation > 0 ? 1 / column.deviation : 0;
  if (geometric) toLogs(address + HEADER_BYTES, periods);
  store<f64>(address + HEADER_BYTES - 8, 0);
  store<f64>(squares + HEADER_BYTES - 8, 0);
  let sum: f64 = 0;
  let sumOfSquares: f64 = 0;
  for (let offset = HEADER_BYTES; offset < HEADER_BYTES + periods * 8; offset += 8) {
    const score = (load<f64>(address + offset) - mean) * inverse;
    sum += score;
    sumOfSquares += score * score - 1;
    store<f64>(address + offset, sum);
    store<f64>(squares + offset, sumOfSquares);
  }
}

/** One resample's sum, from a column of prefix sums and the blocks that `writeBlocks` wrote. */
export function exactSum(column: usize, blocks: usize, blocksEnd: usize): f64 {
  const prefix = column + HEADER_BYTES - 8;
  let sum: f64 = 0;
  for (let block = blocks; block < blocksEnd; block += 8) {
    sum += load<f64>(prefix + load<i32>(block, 4) * 8) - load<f64>(prefix + load<i32>(block) * 8);
  }
  return sum;
}
