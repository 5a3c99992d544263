// From returns to the table of integer prefix sums that the resamples are added up from.
import { Column, HEADER_BYTES, ROW_BYTES, SPAN } from "./layout";
import { logOf } from "./scores";

/** A 16-bit table is summed with this many more bits, which are then dropped. */
export const SPARE_BITS: i32 = 7;

/** Loaded from memory, because V8 would rebuild constants on every turn of the loop. */
const CONSTANTS = memory.data<f32>([0.125, 1, 2, 1.0 / 3, 1.0 / 5, 12582912]);

/** The largest sums over a span of the squared scores, and of the squares of those less 1. */
export let mostSquares: f32 = 0;
export let mostFourths: f32 = 0;

/** Writes a column's scores as float32: its returns or their logarithms, in deviations from their mean. */
export function toScores(address: usize, scores: usize, periods: i32, geometric: bool): void {
  const column = changetype<Column>(address);
  const inverse = column.deviation > 0 ? 1 / column.deviation : 0;
  const returns = address + HEADER_BYTES;
  const end = returns + periods * 8;
  for (let spare = end; spare < end + 32; spare += 8) store<f64>(spare, load<f64>(end - 8));
  mostSquares = 0;
  mostFourths = 0;
  for (let start = 0; start < periods; start += SPAN) {
    const stop = min(periods, start + SPAN);
    for (let day = toSmallScores(column, scores, start, stop, geometric); day < stop; ) {
      for (const last = day + 4; day < last; day++)
        store<f32>(scores + day * 4, f32((logOf(load<f64>(returns + day * 8)) - column.mean) * inverse));
      day = toSmallScores(column, scores, day, stop, geometric);
    }
    measure(scores + start * 4, scores + stop * 4);
  }
}

/** ln(1 + x) is 2 atanh(x / (2 + x)), which takes three terms for |x| < 1/8. Stops at the day of a larger return. */
function toSmallScores(column: Column, scores: usize, start: i32, stop: i32, geometric: bool): i32 {
  const inverse = column.deviation > 0 ? 1 / column.deviation : 0;
  const scale = f64x2.splat(inverse);
  const mean = f32x4.splat(f32(column.mean * inverse));
  // Without logarithms, x counts as 0, and the series as 1.
  const deviation = f32x4.splat(geometric ? f32(column.deviation) : 0);
  const limit = v128.load32_splat(CONSTANTS);
  const one = v128.load32_splat(CONSTANTS, 4);
  const two = v128.load32_splat(CONSTANTS, 8);
  const third = v128.load32_splat(CONSTANTS, 12);
  const fifth = v128.load32_splat(CONSTANTS, 16);
  const returns = changetype<usize>(column) + HEADER_BYTES;
  let day = start;
  for (; day < stop; day += 4) {
    const scaled = i64x2.shuffle(
      f32x4.demote_f64x2_zero(f64x2.mul(v128.load(returns + day * 8), scale)),
      f32x4.demote_f64x2_zero(f64x2.mul(v128.load(returns + day * 8, 16), scale)),
      0,
      2,
    );
    const x = f32x4.mul(scaled, deviation);
    if (i32x4.bitmask(f32x4.le(f32x4.abs(x), limit)) !== 15) break;
    const ratio = f32x4.div(two, f32x4.add(x, two));
    const z = f32x4.sub(one, ratio);
    const square = f32x4.mul(z, z);
    const series = f32x4.add(one, f32x4.mul(square, f32x4.add(third, f32x4.mul(square, fifth))));
    v128.store(scores + day * 4, f32x4.sub(f32x4.mul(f32x4.mul(scaled, ratio), series), mean));
  }
  return day;
}

function measure(start: usize, end: usize): void {
  const one = v128.load32_splat(CONSTANTS, 4);
  let squares = f32x4.splat(0);
  let fourths = squares;
  for (let at = start; at < end; at += 16) {
    const square = f32x4.mul(v128.load(at), v128.load(at));
    const excess = f32x4.sub(square, one);
    squares = f32x4.add(squares, square);
    fourths = f32x4.add(fourths, f32x4.mul(excess, excess));
  }
  mostSquares = max(mostSquares, sumOf(squares));
  mostFourths = max(mostFourths, sumOf(fourths));
}

function sumOf(four: v128): f32 {
  return (
    f32x4.extract_lane(four, 0) +
    f32x4.extract_lane(four, 1) +
    f32x4.extract_lane(four, 2) +
    f32x4.extract_lane(four, 3)
  );
}

/** Writes `days` of four neighbouring columns into the table, as running sums of integers of type T. */
export function quantize<T>(
  scores: usize,
  columnBytes: i32,
  days: i32,
  scale: v128,
  isSquared: bool,
  table: usize,
): void {
  const one = v128.load32_splat(CONSTANTS, 4);
  const round = v128.load32_splat(CONSTANTS, 20);
  let sums = i32x4.splat(0);
  put<T>(table, sums);
  for (let at = scores, row = table; at < scores + days * 4; at += 16, row += 4 * ROW_BYTES) {
    let a = v128.load(at);
    let b = v128.load(at + columnBytes);
    let c = v128.load(at + 2 * columnBytes);
    let d = v128.load(at + 3 * columnBytes);
    if (isSquared) {
      a = f32x4.sub(f32x4.mul(a, a), one);
      b = f32x4.sub(f32x4.mul(b, b), one);
      c = f32x4.sub(f32x4.mul(c, c), one);
      d = f32x4.sub(f32x4.mul(d, d), one);
    }
    const lowAB = f32x4.shuffle(a, b, 0, 4, 1, 5);
    const lowCD = f32x4.shuffle(c, d, 0, 4, 1, 5);
    const highAB = f32x4.shuffle(a, b, 2, 6, 3, 7);
    const highCD = f32x4.shuffle(c, d, 2, 6, 3, 7);
    sums = i32x4.add(sums, toInteger<T>(f32x4.mul(i64x2.shuffle(lowAB, lowCD, 0, 2), scale), round));
    put<T>(row + ROW_BYTES, sums);
    sums = i32x4.add(sums, toInteger<T>(f32x4.mul(i64x2.shuffle(lowAB, lowCD, 1, 3), scale), round));
    put<T>(row + 2 * ROW_BYTES, sums);
    sums = i32x4.add(sums, toInteger<T>(f32x4.mul(i64x2.shuffle(highAB, highCD, 0, 2), scale), round));
    put<T>(row + 3 * ROW_BYTES, sums);
    sums = i32x4.add(sums, toInteger<T>(f32x4.mul(i64x2.shuffle(highAB, highCD, 1, 3), scale), round));
    put<T>(row + 4 * ROW_BYTES, sums);
  }
}

/** Adding 1.5 × 2^23 leaves a float32 below 2^22 as an integer in its low bits, faster than converting it. */
function toInteger<T>(values: v128, round: v128): v128 {
  return sizeof<T>() === 2
    ? i32x4.sub(f32x4.add(values, round), round)
    : i32x4.trunc_sat_f32x4_s(f32x4.nearest(values));
}

function put<T>(row: usize, sums: v128): void {
  if (sizeof<T>() === 4) v128.store(row, sums);
  else {
    const kept = i32x4.shr_s(i32x4.shl(sums, 16 - SPARE_BITS), 16);
    v128.store64_lane(row, i16x8.narrow_i32x4_s(kept, kept), 0);
  }
}
