// Columns are float64 arrays with room for eight more values, so that no loop needs a scalar tail.
import { HEADER_BYTES } from "./layout";

/** A ruined account counts as a loss of 99.9%, since the logarithm of nothing has no mean. */
const WORST_RETURN: f64 = -0.999;

/** Loaded from memory, because V8 would rebuild constants on every turn of the loop. */
const SERIES = memory.data<f64>([0.125, 2, 2.0 / 3, 2.0 / 5, 2.0 / 7, 2.0 / 9, 2.0 / 11]);

export function logOf(value: f64): f64 {
  return Math.log1p(max(value, WORST_RETURN));
}

/** Turns simple returns into log returns in place. */
export function toLogs(column: usize, periods: i32): void {
  const end = column + periods * 8;
  for (let at = toSmallLogs(column, end); at < end; at = toSmallLogs(at + 16, end)) {
    store<f64>(at, logOf(load<f64>(at)));
    store<f64>(at, logOf(load<f64>(at, 8)), 8);
  }
}

/**
 * ln(1 + x) is 2 atanh(x / (2 + x)), whose series reaches float64 precision in six terms for |x| < 1/8. Stops
 * at a larger return, and returns its address.
 */
function toSmallLogs(start: usize, end: usize): usize {
  const limit = v128.load64_splat(SERIES);
  const two = v128.load64_splat(SERIES, 8);
  const third = v128.load64_splat(SERIES, 16);
  const fifth = v128.load64_splat(SERIES, 24);
  const seventh = v128.load64_splat(SERIES, 32);
  const ninth = v128.load64_splat(SERIES, 40);
  const eleventh = v128.load64_splat(SERIES, 48);
  let at = start;
  for (; at < end; at += 16) {
    const x = v128.load(at);
    if (i64x2.bitmask(f64x2.gt(f64x2.abs(x), limit))) break;
    const z = f64x2.div(x, f64x2.add(x, two));
    const square = f64x2.mul(z, z);
    const fourth = f64x2.mul(square, square);
    const high = f64x2.mul(fourth, f64x2.add(ninth, f64x2.mul(square, eleventh)));
    const middle = f64x2.mul(fourth, f64x2.add(f64x2.add(fifth, f64x2.mul(square, seventh)), high));
    v128.store(at, f64x2.mul(z, f64x2.add(f64x2.add(two, f64x2.mul(square, third)), middle)));
  }
  return at;
}

/** Centres `count` columns, and writes into each header its mean, its lowest deviation and `lags` autocovariances. */
export function scoreTile(
  columns: usize,
  columnBytes: i32,
  count: i32,
  periods: i32,
  geometric: bool,
  lags: i32,
): void {
  for (let head = columns; head < columns + count * columnBytes; head += columnBytes) {
    centre(head, periods, geometric);
    for (let lag = 0; lag < lags; lag++)
      store<f64>(head + lag * 8, autocovariance(head + HEADER_BYTES, periods, lag), 16);
  }
}

function centre(head: usize, periods: i32, geometric: bool): void {
  const column = head + HEADER_BYTES;
  const end = column + periods * 8;
  memory.fill(end, 0, 64);
  if (geometric) toLogs(column, periods);
  let even = f64x2.splat(0);
  let odd = f64x2.splat(0);
  for (let at = column; at < end; at += 32) {
    even = f64x2.add(even, v128.load(at));
    odd = f64x2.add(odd, v128.load(at, 16));
  }
  const mean = total(f64x2.add(even, odd)) / periods;
  // After an odd number of periods one spare value is read, which must come out as 0.
  store<f64>(end, mean);
  let lowest = f64x2.splat(0);
  for (let at = column; at < end; at += 16) {
    const deviations = f64x2.sub(v128.load(at), f64x2.splat(mean));
    lowest = f64x2.pmin(lowest, deviations);
    v128.store(at, deviations);
  }
  store<f64>(end, 0);
  store<f64>(head, mean);
  store<f64>(head, min(f64x2.extract_lane(lowest, 0), f64x2.extract_lane(lowest, 1)), 8);
}

/** Of a column that `centre` has prepared. The divisor is the number of periods at every lag. */
export function autocovariance(column: usize, periods: i32, lag: i32): f64 {
  let even = f64x2.splat(0);
  let odd = f64x2.splat(0);
  const shift = lag * 8;
  for (let at = column; at < column + periods * 8 - shift; at += 32) {
    even = f64x2.add(even, f64x2.mul(v128.load(at), v128.load(at + shift)));
    odd = f64x2.add(odd, f64x2.mul(v128.load(at, 16), v128.load(at + shift, 16)));
  }
  return total(f64x2.add(even, odd)) / periods;
}

function total(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}
