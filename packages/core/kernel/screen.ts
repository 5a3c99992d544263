// Turns totals into each measure's bounds, and reduces them to what the tests count.
import { isRatio, LIST_BYTES, REPORT_BYTES, REPORT_LISTS, Tile, totalBytesOf } from "./layout";

/** Resamples whose totals stay in the first-level cache while every column is visited. */
const CHUNK: i32 = 64;
const CONSTANTS = memory.data<f32>([4e-7, 1, Infinity]);

/**
 * Reports on one measure for `count` resamples from `first`, and the columns from `firstLane` up to `endLane`.
 * A value is the mean score plus the column's shift, over the resample's own deviation if the measure is a ratio.
 */
export function screen(
  tile: Tile,
  measure: i32,
  firstLane: i32,
  endLane: i32,
  first: i32,
  count: i32,
  report: usize,
): void {
  const terms = tile.measures + measure * tile.measureBytes;
  const peaks = report + REPORT_LISTS * LIST_BYTES;
  for (let lane = firstLane * 4; lane < endLane * 4; lane += 16)
    for (let list = 2; list < REPORT_LISTS; list++)
      v128.store(report + list * LIST_BYTES + lane, i32x4.splat(0));
  for (let done = 0; done < count; done += CHUNK) {
    const size = min(CHUNK, count - done);
    for (let at = 0; at < size; at++) v128.store(peaks + at * 16, f32x4.splat(-Infinity));
    for (let lane = firstLane * 4; lane < endLane * 4; lane += 16) {
      if (isRatio(terms)) screenFour<Ratio>(tile, terms, lane, first + done, size, report);
      else screenFour<Mean>(tile, terms, lane, first + done, size, report);
    }
    for (let at = 0; at < size; at++) {
      const four = v128.load(peaks + at * 16);
      const two = f32x4.pmax(four, i64x2.shuffle(four, four, 1, 0));
      v128.store32_lane(
        report + REPORT_BYTES + (first + done + at) * 4,
        f32x4.pmax(two, f32x4.shuffle(two, two, 1, 0, 3, 2)),
        0,
      );
    }
  }
}

/** Types of different sizes, so that each kind of measure is compiled to a loop of its own. */
type Mean = i8;
type Ratio = i16;

function screenFour<Kind>(tile: Tile, terms: usize, lane: i32, first: i32, count: i32, report: usize): void {
  const rounding = v128.load32_splat(CONSTANTS);
  const one = v128.load32_splat(CONSTANTS, 4);
  const infinity = v128.load32_splat(CONSTANTS, 8);
  const zero = f32x4.splat(0);
  const shift = v128.load(terms + lane);
  const threshold = v128.load(terms + lane + LIST_BYTES);
  const weight = v128.load(terms + lane + 2 * LIST_BYTES);
  const scales = tile.scales + lane;
  const step = v128.load(scales);
  const meanError = f32x4.add(v128.load(scales + LIST_BYTES), f32x4.mul(rounding, f32x4.abs(shift)));
  const lists = report + lane;
  let surely = v128.load(lists + 2 * LIST_BYTES);
  let maybe = v128.load(lists + 3 * LIST_BYTES);
  let squares = v128.load(lists + 4 * LIST_BYTES);
  let low = zero;
  let high = zero;

  const totalBytes = totalBytesOf(tile);
  const toSquares = tile.squareTotals - tile.totals;
  let total = tile.totals + first * totalBytes + lane;
  const peaks = report + REPORT_LISTS * LIST_BYTES;
  for (let peak = peaks; peak < peaks + count * 16; peak += 16, total += totalBytes) {
    const mean = f32x4.mul(f32x4.convert_i32x4_s(v128.load(total)), step);
    let value = f32x4.add(mean, shift);
    low = f32x4.sub(value, meanError);
    high = f32x4.add(value, meanError);
    if (sizeof<Kind>() === sizeof<Ratio>()) {
      const excess = f32x4.mul(
        f32x4.convert_i32x4_s(v128.load(total + toSquares)),
        v128.load(scales + 2 * LIST_BYTES),
      );
      const spread = f32x4.sub(f32x4.add(one, excess), f32x4.mul(mean, mean));
      const twiceError = f32x4.add(meanError, meanError);
      const spreadError = f32x4.add(
        v128.load(scales + 3 * LIST_BYTES),
        f32x4.mul(f32x4.add(f32x4.abs(mean), meanError), twiceError),
      );
      // While the spread's error is under half of it, first-order propagation, doubled, bounds the ratio's.
      const isBounded = f32x4.gt(spread, f32x4.add(spreadError, spreadError));
      const inverse = f32x4.div(one, f32x4.sqrt(spread));
      value = v128.and(f32x4.mul(value, inverse), isBounded);
      const error = f32x4.mul(
        inverse,
        f32x4.add(twiceError, f32x4.mul(f32x4.abs(value), f32x4.mul(spreadError, inverse))),
      );
      low = v128.bitselect(f32x4.sub(value, error), f32x4.neg(infinity), isBounded);
      high = v128.bitselect(f32x4.add(value, error), v128.and(infinity, f32x4.ge(high, zero)), isBounded);
    }
    surely = i32x4.sub(surely, f32x4.ge(low, threshold));
    maybe = i32x4.sub(maybe, f32x4.ge(high, threshold));
    squares = f32x4.add(squares, f32x4.mul(value, value));
    v128.store(peak, f32x4.pmax(v128.load(peak), f32x4.mul(high, weight)));
  }
  v128.store(lists, low);
  v128.store(lists + LIST_BYTES, high);
  v128.store(lists + 2 * LIST_BYTES, surely);
  v128.store(lists + 3 * LIST_BYTES, maybe);
  v128.store(lists + 4 * LIST_BYTES, squares);
}
