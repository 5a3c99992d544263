/** One day of the rules that are summed at once: eight SIMD registers, of 32 int32 or 64 int16. */
export const ROW_BYTES: i32 = 128;
/** Days summed at once. Their table fits the first-level cache, and its row numbers fit a byte. */
export const SPAN: i32 = 254;
export const TABLE_BYTES: i32 = 257 * ROW_BYTES;
/** Before each column's returns. */
export const HEADER_BYTES: i32 = 64;
/** Resamples drawn at once. */
export const GROUP: i32 = 512;

// The draws of one group on one span: each resample's first pair and count of pairs, then the pairs' end rows, then
// their start rows. Each resample's sum over the span is that of table[end] - table[start] over its pairs.

/** The low bits of a resample's entry, which hold its count. */
export const COUNT_BITS: i32 = 12;

export function drawsAt(group: usize, span: i32, capacity: i32): usize {
  return group + span * (GROUP * 4 + 2 * capacity);
}

export function endsOf(draws: usize): usize {
  return draws + GROUP * 4;
}

/** The most columns in a tile. Every list with a value for each column takes this many bytes. */
export const LANES: i32 = 64;
export const LIST_BYTES: i32 = 4 * LANES;

/** Columns that are summed at once. src/engine/slot.ts writes these fields, in this order. */
@unmanaged
export class Tile {
  bits: i32;
  periods: i32;
  block: i32;
  geometric: i32;
  /** How far rounding can move a total, in its own steps. */
  rounding: i32;
  groups: usize;
  groupBytes: i32;
  capacity: i32;
  /** Each column's header and returns, and its scores as float32. */
  columns: usize;
  scores: usize;
  columnBytes: i32;
  table: usize;
  /** For each resample, an int32 for each column. Without squares, the second is 0. */
  totals: usize;
  squareTotals: usize;
  /** The resamples to sum, as int32. */
  list: usize;
  /** Five lists: the worth of a step and the error of a mean, for the scores and for their squares, and the gains. */
  scales: usize;
  /** Each measure's terms, followed by its report. */
  measures: usize;
  measureBytes: i32;
  measureCount: i32;
}

export function totalBytesOf(tile: Tile): i32 {
  return tile.bits === 16 ? 2 * ROW_BYTES : ROW_BYTES;
}

/** A column's header. The caller fills in the first two fields. */
@unmanaged
export class Column {
  mean: f64;
  /** The standard deviation, which is 0 for a column that never varies. */
  deviation: f64;
  /** The mean of its rounded scores. It is about 0, unless the returns are not those that gave `mean`. */
  drift: f64;
}

/** Lists of each column's shift, threshold and weight, and then two flags. */
export const TERMS_BYTES: i32 = 4 * LIST_BYTES;

export function isRatio(terms: usize): bool {
  return load<i32>(terms, 3 * LIST_BYTES) !== 0;
}

/** If so, the report starts with floors in the place of its peaks, and ends with no counts. */
export function hasFloors(terms: usize): bool {
  return load<i32>(terms, 3 * LIST_BYTES + 4) !== 0;
}

/** Lists of the last low and high values, the counts that surely and maybe reach the threshold, and the sum of squares. */
export const REPORT_LISTS: i32 = 5;
/** After the lists and a scratch area, a report has each resample's highest weighted value. */
export const REPORT_BYTES: i32 = REPORT_LISTS * LIST_BYTES + 1024;
