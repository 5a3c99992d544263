/** A step of more than this share of the value before it is a jump. */
const JUMP = 0.15;

/**
 * Measures `pairs` pairs of values, and the step to each from the one before it. `out` takes nine doubles, which
 * src/4-trials/series/measure.ts names.
 */
export function measure(
  values: usize,
  pairs: u32,
  first: f64,
  largeMove: f64,
  hugeMove: f64,
  out: usize,
): void {
  const zero = f64x2.splat(0);
  let moves = zero,
    large = zero,
    huge = zero,
    jumps = zero,
    sum = zero,
    squares = zero,
    steps = zero,
    least = f64x2.splat(first),
    most = least;
  for (const end = values + 16 * pairs; values < end; values += 16) {
    const value = v128.load(values);
    const before = v128.load(values - 8);
    const size = f64x2.abs(value);
    const step = f64x2.sub(value, before);
    const offset = f64x2.sub(value, f64x2.splat(first));
    // A comparison that holds gives -1.
    moves = i64x2.sub(moves, f64x2.gt(size, zero));
    large = i64x2.sub(large, f64x2.gt(size, f64x2.splat(largeMove)));
    huge = i64x2.sub(huge, f64x2.gt(size, f64x2.splat(hugeMove)));
    jumps = i64x2.sub(jumps, f64x2.gt(f64x2.abs(step), f64x2.mul(f64x2.abs(before), f64x2.splat(JUMP))));
    sum = f64x2.add(sum, offset);
    squares = f64x2.add(squares, f64x2.mul(offset, offset));
    steps = f64x2.add(steps, f64x2.mul(step, step));
    least = f64x2.pmin(least, value);
    most = f64x2.pmax(most, value);
  }
  store<f64>(out, countOf(moves));
  store<f64>(out, countOf(large), 8);
  store<f64>(out, countOf(huge), 16);
  store<f64>(out, countOf(jumps), 24);
  store<f64>(out, totalOf(sum), 32);
  store<f64>(out, totalOf(squares), 40);
  store<f64>(out, totalOf(steps), 48);
  store<f64>(out, min(f64x2.extract_lane(least, 0), f64x2.extract_lane(least, 1)), 56);
  store<f64>(out, max(f64x2.extract_lane(most, 0), f64x2.extract_lane(most, 1)), 64);
}

function countOf(pair: v128): f64 {
  return f64(i64x2.extract_lane(pair, 0) + i64x2.extract_lane(pair, 1));
}

function totalOf(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}
