import {
  COUNT_BITS,
  Column,
  drawsAt,
  endsOf,
  GROUP,
  hasFloors,
  isRatio,
  LIST_BYTES,
  ROW_BYTES,
  SPAN,
  TERMS_BYTES,
  Tile,
} from "./layout";
import { findGains, findPeaks, PILOT } from "./peaks";
import { screen } from "./screen";
import { mostFourths, mostSquares, quantize, SPARE_BITS, toScores } from "./table";

/** A little under the types' limits, since rounding adds up to one step for each pair. */
const MOST_INT16: f64 = 32_000;
const MOST_INT32: f64 = 2e9;
/** How far float32 can move a score, as a share of the return behind it. */
const FLOAT_ERROR: f64 = 1e-6;

/** Sums `lanes` columns over `count` resamples, and reports on each measure. `reach` is what `drawGroup` returned. */
export function sumTile(tile: Tile, lanes: i32, count: i32, reach: f64): void {
  // Integers wrap exactly, so only a span's sum has to fit 16 bits, and the total 32. By the Cauchy-Schwarz
  // inequality, a span's sum is at most the norm of its draw counts times that of its scores.
  const spans = (tile.periods + SPAN - 1) / SPAN;
  const steps = tile.bits === 16 ? MOST_INT16 : MOST_INT32 / spans;
  const share = max(reach, Math.sqrt(min(SPAN, tile.periods))) / steps / tile.periods;
  const rounding = f64(tile.rounding) + FLOAT_ERROR * steps * spans;
  memory.fill(tile.scales, 0, 4 * LIST_BYTES);
  for (let lane = 0; lane < lanes; lane++) {
    const column = columnOf(tile, lane);
    column.drift = 0;
    toScores(
      changetype<usize>(column),
      tile.scores + lane * tile.columnBytes,
      tile.periods,
      tile.geometric !== 0,
    );
    if (column.deviation === 0) continue;
    const scales = tile.scales + lane * 4;
    const ofMean = (FLOAT_ERROR * abs(column.mean)) / column.deviation;
    const step = share * Math.sqrt(mostSquares);
    const squareStep = share * Math.sqrt(mostFourths + 1);
    store<f32>(scales, f32(step));
    store<f32>(scales + LIST_BYTES, f32(step * rounding + ofMean));
    store<f32>(scales + 2 * LIST_BYTES, f32(squareStep));
    store<f32>(scales + 3 * LIST_BYTES, f32(squareStep * 2 * rounding + 4 * (FLOAT_ERROR + ofMean)));
  }
  addUp(tile, lanes, listFirst(tile, count), false);
  let hasSquares = false;
  for (let measure = 0; measure < tile.measureCount; measure++) {
    const terms = tile.measures + measure * tile.measureBytes;
    if (hasFloors(terms) && !isRatio(terms)) findPeaks(tile, terms, lanes, 0, count, 0);
    else if (hasFloors(terms) && count > 2 * PILOT) screenHighRatios(tile, measure, lanes, count);
    else {
      if (isRatio(terms) && !hasSquares) addUp(tile, lanes, listFirst(tile, count), true);
      hasSquares = hasSquares || isRatio(terms);
      screen(tile, measure, 0, lanes, 0, count, terms + TERMS_BYTES);
    }
  }
}

/** Sums the squares only for the resamples in which a column's mean is high enough for its ratio to matter. */
function screenHighRatios(tile: Tile, measure: i32, lanes: i32, count: i32): void {
  const terms = tile.measures + measure * tile.measureBytes;
  const gains = tile.scales + 4 * LIST_BYTES;
  addUp(tile, lanes, listFirst(tile, PILOT), true);
  findGains(tile, lanes, gains);
  const listed = findPeaks(tile, terms, lanes, PILOT, count, gains);
  addUp(tile, lanes, listed, true);
  screen(tile, measure, 0, lanes, 0, PILOT, terms + TERMS_BYTES);
  for (let at = 0, run = 1; at < listed; at += run) {
    const first = load<i32>(tile.list + at * 4);
    for (run = 1; at + run < listed && load<i32>(tile.list + (at + run) * 4) === first + run; ) run++;
    screen(tile, measure, 0, lanes, first, run, terms + TERMS_BYTES);
  }
}

function listFirst(tile: Tile, count: i32): i32 {
  for (let resample = 0; resample < count; resample++) store<i32>(tile.list + resample * 4, resample);
  return count;
}

function columnOf(tile: Tile, lane: i32): Column {
  return changetype<Column>(tile.columns + lane * tile.columnBytes);
}

/** Sums the first `count` resamples of the list. */
function addUp(tile: Tile, lanes: i32, count: i32, isSquared: bool): void {
  const isShort = tile.bits === 16;
  const table = tile.table;
  const totals = isSquared ? tile.squareTotals : tile.totals;
  const steps = tile.scales + (isSquared ? 2 * LIST_BYTES : 0);
  const resolution = f32x4.splat(f32((isShort ? f64(1 << SPARE_BITS) : 1.0) / tile.periods));
  for (let span = 0; span * SPAN < tile.periods; span++) {
    const days = min(SPAN, tile.periods - span * SPAN);
    for (let lane = 0; lane < lanes; lane += 4) {
      const scores = tile.scores + lane * tile.columnBytes + span * SPAN * 4;
      const step = v128.load(steps + lane * 4);
      const scale = v128.and(f32x4.div(resolution, step), f32x4.gt(step, f32x4.splat(0)));
      if (isShort) quantize<i16>(scores, tile.columnBytes, days, scale, isSquared, table + lane * 2);
      else quantize<i32>(scores, tile.columnBytes, days, scale, isSquared, table + lane * 4);
    }
    for (let lane = 0, row = table + days * ROW_BYTES; lane < lanes && !isSquared; lane++) {
      const sum = isShort ? i32(load<i16>(row + lane * 2)) : load<i32>(row + lane * 4);
      columnOf(tile, lane).drift += f64(sum) * load<f32>(steps + lane * 4);
    }
    if (isShort) addSpan<i16>(tile, span, lanes * 2, count, totals);
    else addSpan<i32>(tile, span, lanes * 4, count, totals);
  }
}

/** The hot loop: sixteen loads and additions for each pair. `width` is the bytes of a row that are in use. */
function addSpan<T>(tile: Tile, span: i32, width: i32, count: i32, totals: usize): void {
  const table = tile.table;
  const capacity = tile.capacity;
  const firstDraws = drawsAt(tile.groups, span, capacity);
  for (let at = 0; at < count; at++) {
    const resample = load<u32>(tile.list + at * 4);
    const draws = firstDraws + (resample / GROUP) * tile.groupBytes;
    const entry = load<u32>(draws + (resample % GROUP) * 4);
    let pair = endsOf(draws) + (entry >> COUNT_BITS);
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let e = a;
    let f = a;
    let g = a;
    let h = a;
    for (const last = pair + (entry & ((1 << COUNT_BITS) - 1)); pair < last; pair++) {
      const end = table + i32(load<u8>(pair)) * ROW_BYTES;
      const start = table + i32(load<u8>(pair + capacity)) * ROW_BYTES;
      // These branches also stop V8 from hoisting all sixteen loads, which would spill the sums.
      if (width > 80) {
        h = v128.add<T>(h, v128.sub<T>(v128.load(end, 112), v128.load(start, 112)));
        g = v128.add<T>(g, v128.sub<T>(v128.load(end, 96), v128.load(start, 96)));
        f = v128.add<T>(f, v128.sub<T>(v128.load(end, 80), v128.load(start, 80)));
      }
      if (width > 32) {
        e = v128.add<T>(e, v128.sub<T>(v128.load(end, 64), v128.load(start, 64)));
        d = v128.add<T>(d, v128.sub<T>(v128.load(end, 48), v128.load(start, 48)));
        c = v128.add<T>(c, v128.sub<T>(v128.load(end, 32), v128.load(start, 32)));
      }
      b = v128.add<T>(b, v128.sub<T>(v128.load(end, 16), v128.load(start, 16)));
      a = v128.add<T>(a, v128.sub<T>(v128.load(end, 0), v128.load(start, 0)));
    }
    const step = 64 / sizeof<T>();
    const total = totals + resample * 8 * step;
    if (span === 0) clear(total, 8 * step);
    addToTotal<T>(total, a);
    addToTotal<T>(total + step, b);
    addToTotal<T>(total + 2 * step, c);
    addToTotal<T>(total + 3 * step, d);
    addToTotal<T>(total + 4 * step, e);
    addToTotal<T>(total + 5 * step, f);
    addToTotal<T>(total + 6 * step, g);
    addToTotal<T>(total + 7 * step, h);
  }
}

function clear(start: usize, bytes: i32): void {
  for (let at = start; at < start + bytes; at += 16) v128.store(at, i32x4.splat(0));
}

/** Totals are always int32. */
function addToTotal<T>(total: usize, sums: v128): void {
  v128.store(total, i32x4.add(v128.load(total), sizeof<T>() === 4 ? sums : i32x4.extend_low_i16x8_s(sums)));
  if (sizeof<T>() === 2)
    v128.store(total, i32x4.add(v128.load(total, 16), i32x4.extend_high_i16x8_s(sums)), 16);
}
