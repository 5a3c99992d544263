import { InputError } from "../errors.ts";
import { type Column, columnBytesFor, headerAt, valuesAt } from "./column.ts";
import { loadKernel, MAX_PERIODS, SCRATCH, withHeap } from "./kernel.ts";
import { callOn, slotsFor, threadCount } from "./threads.ts";
import { inTiles } from "./tiles.ts";

/** A rule's returns, or their logarithms, less their mean. Valid until the kernel is next used. */
export interface Scores {
  readonly mean: number;
  readonly variance: number;
  /** The lowest of the deviations. */
  readonly worst: number;
  readonly deviations: Float64Array;
  autocovariance(lag: number): number;
}

interface ScorePlan {
  readonly periods: number;
  readonly geometric: boolean;
  /** Whether autocovariances will be asked for, so that the first few are worth computing ahead. */
  readonly withLags: boolean;
  readonly threads?: number;
}

/** The header holds the mean, the worst deviation, and the autocovariances that were computed ahead. */
const LAGS_AHEAD = 6;
/** Holds the longest column. */
const TILE_BYTES = 2 ** 21;
/** About a fiftieth of a second of work. */
const VALUES_WORTH_THREADS = 1e7;

export function scoresOf(column: Pick<Column, "write">, periods: number, geometric: boolean): Scores {
  const columnBytes = bytesFor(periods);
  column.write(valuesAt(SCRATCH, periods));
  loadKernel().scoreTile(SCRATCH, columnBytes, 1, periods, geometric, 1);
  return read(SCRATCH, periods, 1);
}

/** Scores many rules, on threads if they are worth it, and visits them in order. */
export async function scoreAll<Rule>(
  rules: Iterable<Rule>,
  write: (rule: Rule, out: Float64Array) => void,
  { periods, geometric, withLags, threads: asked }: ScorePlan,
  visit: (rule: Rule, scores: Scores) => void,
): Promise<void> {
  const columnBytes = bytesFor(periods);
  const isLarge = Array.isArray(rules) && rules.length * periods >= VALUES_WORTH_THREADS;
  const threads = isLarge ? threadCount(asked) : 1;
  if (threads === 1) {
    for (const rule of rules) visit(rule, scoresOf({ write: (out) => write(rule, out) }, periods, geometric));
    return;
  }
  const size = Math.floor(TILE_BYTES / columnBytes);
  const lags = withLags ? Math.min(LAGS_AHEAD, periods) : 1;
  await withHeap(async (allocate) => {
    const call = await callOn(threads);
    const slots = Array.from({ length: slotsFor(threads, TILE_BYTES) }, () => allocate(size * columnBytes));
    await inTiles(rules, size, slots, {
      write: (rule, slot, place) => write(rule, valuesAt(slot + place * columnBytes, periods)),
      run: (slot, tile) => call("scoreTile", slot, columnBytes, tile.length, periods, geometric, lags),
      read(slot, tile) {
        for (const [place, rule] of tile.entries())
          visit(rule, read(slot + place * columnBytes, periods, lags));
      },
    });
  });
}

function bytesFor(periods: number): number {
  if (periods <= MAX_PERIODS) return columnBytesFor(periods);
  throw new InputError(`There are ${periods} periods, and the limit is ${MAX_PERIODS}.`, {
    fix: "Give the returns with their times, so that they are compounded by day.",
  });
}

function read(column: number, periods: number, lags: number): Scores {
  const kernel = loadKernel();
  const header = headerAt(column);
  const deviations = valuesAt(column, periods);
  const autocovariance = (lag: number): number =>
    lag < lags ? header[2 + lag] : kernel.autocovariance(deviations.byteOffset, periods, lag);
  const mean = header[0];
  const variance = autocovariance(0);
  // Their fourth powers would overflow or vanish.
  const size = Math.abs(mean) + Math.sqrt(variance);
  if (!(size === 0 || (size > 1e-60 && size < 1e60))) {
    throw new InputError(`Returns that average ${mean} are too far from any real ones to test.`, {
      fix: "Write them as fractions: 0.01 is 1%.",
    });
  }
  // What is left of a constant series is rounding.
  return {
    mean,
    variance: variance > 1e-18 * mean * mean ? variance : 0,
    worst: header[1],
    deviations,
    autocovariance,
  };
}
