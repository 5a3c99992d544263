// For a measure of which only each resample's highest value matters. Most of a tile's are far below that.
import { LIST_BYTES, REPORT_BYTES, TERMS_BYTES, Tile, totalBytesOf } from "./layout";

/** Resamples whose squares are always summed, to learn how far a column's variance strays. */
export const PILOT: i32 = 256;

/**
 * A sum of squares has a short lower tail, so it stays within six standard deviations of its mean. The eight blocks
 * allow for a resample that lands in one flat stretch again and again.
 */
const DEVIATIONS: f32 = 6;
const BLOCKS: f32 = 8;

/** Writes the most that dividing by a resample's own deviation can multiply each column's value by. */
export function findGains(tile: Tile, lanes: i32, gains: usize): void {
  for (let lane = 0; lane < lanes * 4; lane += 16) {
    const step = v128.load(tile.scales + 2 * LIST_BYTES + lane);
    let squares = f32x4.splat(0);
    for (let resample = 0; resample < PILOT; resample++) {
      const at = resample * totalBytesOf(tile) + lane;
      const mean = f32x4.mul(
        f32x4.convert_i32x4_s(v128.load(tile.totals + at)),
        v128.load(tile.scales + lane),
      );
      const excess = f32x4.mul(f32x4.convert_i32x4_s(v128.load(tile.squareTotals + at)), step);
      const change = f32x4.sub(excess, f32x4.mul(mean, mean));
      squares = f32x4.add(squares, f32x4.mul(change, change));
    }
    const fall = f32x4.sqrt(f32x4.mul(squares, f32x4.splat((DEVIATIONS * DEVIATIONS) / f32(PILOT))));
    const least = f32x4.sub(f32x4.splat(1 - (BLOCKS * f32(tile.block)) / f32(tile.periods)), fall);
    v128.store(gains + lane, f32x4.div(f32x4.splat(1), f32x4.sqrt(f32x4.pmax(least, f32x4.splat(1e-20)))));
  }
}

/**
 * Replaces each resample's floor with a bound on its highest weighted value, or with -∞ if that is under the floor.
 * Lists the others from `first` on, and returns how many they are. `gains` is 0 for a measure that is no ratio.
 */
export function findPeaks(tile: Tile, terms: usize, lanes: i32, first: i32, count: i32, gains: usize): i32 {
  const slopes = terms + TERMS_BYTES;
  for (let lane = 0; lane < lanes * 4; lane += 16) {
    let weight = v128.load(terms + 2 * LIST_BYTES + lane);
    if (gains) weight = f32x4.mul(weight, v128.load(gains + lane));
    const shift = v128.load(terms + lane);
    const error = f32x4.add(
      v128.load(tile.scales + LIST_BYTES + lane),
      f32x4.mul(f32x4.splat(1e-6), f32x4.abs(shift)),
    );
    v128.store(slopes + lane, f32x4.mul(weight, v128.load(tile.scales + lane)));
    v128.store(slopes + lane, f32x4.mul(weight, f32x4.add(shift, f32x4.add(error, error))), LIST_BYTES);
  }

  // A ratio's loss can be as small as any.
  const lowest = f32x4.splat(gains ? 0 : -Infinity);
  const totalBytes = totalBytesOf(tile);
  const list = tile.list;
  let listed = 0;
  for (let resample = first, totals = tile.totals + first * totalBytes; resample < count; resample++) {
    let four = lowest;
    for (let lane = 0; lane < lanes * 4; lane += 16) {
      const scaled = f32x4.mul(f32x4.convert_i32x4_s(v128.load(totals + lane)), v128.load(slopes + lane));
      four = f32x4.pmax(four, f32x4.add(scaled, v128.load(slopes + lane, LIST_BYTES)));
    }
    const two = f32x4.pmax(four, i64x2.shuffle(four, four, 1, 0));
    const peak = f32x4.extract_lane(f32x4.pmax(two, f32x4.shuffle(two, two, 1, 0, 3, 2)), 0);
    const at = slopes + REPORT_BYTES + resample * 4;
    const isListed = peak >= load<f32>(at);
    store<f32>(at, isListed ? peak : -Infinity);
    store<i32>(list + listed * 4, resample);
    listed += i32(isListed);
    totals += totalBytes;
  }
  return listed;
}
