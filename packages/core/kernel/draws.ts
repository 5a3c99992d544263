import { COUNT_BITS, drawsAt, endsOf, SPAN } from "./layout";

// SplitMix64 (Steele, Lea and Flood 2014). Each resample has its own stream, so any thread can draw it.
const GAMMA: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;

const EVERY_BYTE: u64 = u64.MAX_VALUE / 255;

/** The largest sum of squared draw counts that `listEdges` has met. Each thread has its own. */
let mostSquares: i32 = 0;

function mix(state: u64): u64 {
  let bits = (state ^ (state >> 30)) * ((u64(0xbf58476d) << 32) | 0x1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * ((u64(0x94d049bb) << 32) | 0x133111eb);
  return bits ^ (bits >> 31);
}

/** ln(bits / 2^32) to five decimals, which is ample for a block's length and far faster than Math.log. */
function logUniform(bits: u32): f32 {
  const float = reinterpret<i32>(f32(i32(bits >> 1) | 1));
  const mantissa = reinterpret<f32>((float & 0x7fffff) | 0x3f800000);
  const z = (mantissa - 1) / (mantissa + 1);
  const square = z * z;
  return (
    f32((float >> 23) - 158) * Mathf.LN2 +
    z * (2 + square * (2.0 / 3 + square * (2.0 / 5 + square * (2.0 / 7))))
  );
}

/**
 * Writes one resample as (start, end) int32 pairs and returns the address after the last. A block that wraps
 * around is written as two. Lengths are geometric (Politis and Romano 1994), or fixed if `circular`.
 */
export function writeBlocks(
  seed: f64,
  block: f64,
  circular: bool,
  periods: i32,
  resample: i32,
  out: usize,
): usize {
  let state = mix(mix(u64(i64(seed)) + GAMMA) + u64(resample));
  if (block === 1) return writeDays(state, periods, out);
  const fixedLength = i32(block + 0.5);
  const perLog = f32(1 / Math.log1p(-1 / block));
  let cursor = out;
  for (let left = periods; left > 0; ) {
    state += GAMMA;
    const bits = mix(state);
    const start = i32(((bits >> 32) * u64(periods)) >> 32);
    const drawn = circular ? fixedLength : 1 + i32(logUniform(u32(bits)) * perLog);
    const length = min(drawn, left);
    left -= length;
    store<i32>(cursor, start);
    store<i32>(cursor, min(start + length, periods), 4);
    cursor += 8;
    if (start + length > periods) {
      store<i32>(cursor, 0);
      store<i32>(cursor, start + length - periods, 4);
      cursor += 8;
    }
  }
  return cursor;
}

/** The iid bootstrap needs no lengths, so one random number draws two days. A spare one may be written. */
function writeDays(seed: u64, periods: i32, out: usize): usize {
  const end = out + periods * 8;
  for (let cursor = out, state = seed + GAMMA; cursor < end; cursor += 16, state += GAMMA) {
    const bits = mix(state);
    const first = ((bits >> 32) * u64(periods)) >> 32;
    const second = (u64(u32(bits)) * u64(periods)) >> 32;
    store<u64>(cursor, first | ((first + 1) << 32));
    store<u64>(cursor, second | ((second + 1) << 32), 8);
  }
  return end;
}

/**
 * Draws `count` resamples into `group`, and returns their reach: the largest norm of the counts with which one
 * of them draws the days of one span. A block that starts where another ends cancels it, which halves the work
 * of the iid bootstrap.
 */
export function drawGroup(
  seed: f64,
  block: f64,
  circular: bool,
  periods: i32,
  first: i32,
  count: i32,
  group: usize,
  capacity: i32,
  scratch: usize,
): f64 {
  const spans = (periods + SPAN - 1) / SPAN;
  const used = scratch;
  const edges = used + spans * 4;
  const blocks = edges + (spans + 1) * 256;
  memory.fill(used, 0, spans * 4);
  mostSquares = 0;

  for (let resample = 0; resample < count; resample++) {
    memory.fill(edges, 0, blocks - edges);
    const blocksEnd = writeBlocks(seed, block, circular, periods, first + resample, blocks);
    for (let cursor = blocks; cursor < blocksEnd; cursor += 8) {
      add<i8>(edges + load<i32>(cursor), -1);
      add<i8>(edges + load<i32>(cursor, 4), 1);
    }

    for (let span = 0; span < spans; span++) {
      const draws = drawsAt(group, span, capacity);
      const ends = endsOf(draws) + load<i32>(used + span * 4);
      const found = listEdges(edges + span * SPAN, min(SPAN, periods - span * SPAN), ends, capacity);
      store<i32>(draws + resample * 4, (load<i32>(used + span * 4) << COUNT_BITS) | found);
      add<i32>(used + span * 4, found);
      // The capacity is dozens of standard deviations above the need.
      if (load<i32>(used + span * 4) + 8 > capacity) unreachable();
    }
  }
  return Math.sqrt(mostSquares);
}

/** Lists the rows where blocks end and start. Blocks that run past the span end with it and start the next. */
function listEdges(edges: usize, days: i32, ends: usize, capacity: i32): i32 {
  const starts = ends + capacity;
  let endCount = 0;
  let startCount = 0;
  let squares = 0;
  for (let first = 0; first < days; first += 64) {
    let rows = nonZero(edges + first) & (u64.MAX_VALUE >> max(0, first + 64 - days));
    for (; rows; rows &= rows - 1) {
      const row = first + i32(ctz(rows));
      const net = i32(load<i8>(edges + row));
      const ending = net & ~(net >> 31);
      // Eight copies go to both lists, since a branch would be mispredicted. Later rows overwrite the spare ones.
      store<u64>(ends + endCount, u64(row) * EVERY_BYTE);
      store<u64>(starts + startCount, u64(row) * EVERY_BYTE);
      for (let copy = 8; copy < abs(net); copy++)
        store<u8>((net > 0 ? ends + endCount : starts + startCount) + copy, row);
      // From this row on, the count changes by -net, and so its square by this much on each day that is left.
      squares += net * (net - 2 * (startCount - endCount)) * (days - row);
      endCount += ending;
      startCount += ending - net;
    }
  }
  for (let end = endCount; end < startCount; end++) store<u8>(ends + end, days);
  add<i8>(edges + days, endCount - startCount);
  mostSquares = max(mostSquares, squares);
  return startCount;
}

/** One bit for each of 64 bytes. */
function nonZero(bytes: usize): u64 {
  let bits: u64 = 0;
  for (let offset = 0; offset < 64; offset += 16) {
    bits |= u64(i8x16.bitmask(i8x16.ne(v128.load(bytes + offset), i8x16.splat(0)))) << offset;
  }
  return bits;
}

function add<T>(address: usize, amount: i32): void {
  store<T>(address, i32(load<T>(address)) + amount);
}
