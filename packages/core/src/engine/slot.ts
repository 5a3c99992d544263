import { InputError } from "../errors.ts";
import { type Column, columnBytesFor } from "./column.ts";
import type { Draws, ExactSums } from "./draws.ts";
import { type Allocate, loadKernel } from "./kernel.ts";

/** A number for each column in each resample. All but `weight` are in the column's own standard deviations. */
export interface Measure<C> {
  /** Whether to divide by the standard deviation of each resample. */
  readonly isRatio: boolean;
  /** What is added to the resampled mean, less the column's own. */
  shift(column: C): number;
  /** The value to count the resamples against. */
  threshold(column: C): number;
  /** What makes the values of different columns comparable. */
  weight(column: C): number;
  /** For each resample, a weighted value below which none matters. With these, nothing is counted. */
  readonly floors?: Float64Array;
}

export interface Plan<C> extends Draws {
  readonly resamples: number;
  /** Whether to sum log returns. */
  readonly geometric: boolean;
  readonly measures: readonly Measure<C>[];
  /** The width of the sums. 16 bits are twice as fast, but leave far more too close to call. */
  readonly bits: 16 | 32;
  readonly columnCount: number;
  readonly threads?: number;
  readonly onProgress?: (done: number) => void;
}

export function tileSizeOf({ bits }: Pick<Plan<never>, "bits">): number {
  return (8 * loadKernel().ROW_BYTES) / bits;
}

export function slotBytesFor<C>(plan: Plan<C>, batch: number): number {
  return tileSizeOf(plan) * (1.5 * columnBytesFor(plan.periods) + 8 * batch);
}

/** The kernel's memory for one tile: as many columns as it sums at once. */
export class Slot<C extends Column> {
  readonly plan: Plan<C>;
  readonly address: number;
  /** For calls of `screen` on this thread. */
  readonly report: number;
  /** Each measure's weights, for the tile at work. */
  weights: number[][] = [];
  readonly #kernel = loadKernel();
  readonly #columnBytes: number;
  readonly #columns: number;
  readonly #scores: number;
  readonly #totals: number;
  readonly #scales: number;
  readonly #measures: number;
  readonly #measureBytes: number;
  readonly #exact: ExactSums;
  readonly #hasPrefixSums: Uint8Array;
  #floats = new Float32Array();
  #doubles = new Float64Array();
  #integers = new Int32Array();

  /** `draws` are the address of the groups of draws, their size and their capacity. */
  constructor(plan: Plan<C>, batch: number, draws: readonly number[], exact: ExactSums, allocate: Allocate) {
    const { LANES, REPORT_BYTES, TABLE_BYTES, TERMS_BYTES } = this.#kernel;
    const { bits, periods, geometric, measures } = plan;
    const lanes = tileSizeOf(plan);
    this.plan = plan;
    this.#exact = exact;
    this.#hasPrefixSums = new Uint8Array(lanes);
    this.#columnBytes = columnBytesFor(periods);
    this.#measureBytes = TERMS_BYTES + REPORT_BYTES + 4 * batch;
    this.#columns = allocate(lanes * this.#columnBytes);
    this.#scores = allocate(lanes * this.#columnBytes);
    this.#totals = allocate(4 * lanes * batch);
    this.#scales = allocate(20 * LANES);
    this.#measures = allocate(measures.length * this.#measureBytes);
    this.report = allocate(REPORT_BYTES + 4 * batch);
    const squareTotals = measures.some(({ isRatio }) => isRatio) ? allocate(4 * lanes * batch) : 0;
    // The fields of `Tile`, in kernel/layout.ts.
    const fields = [
      ...[bits, periods, Math.ceil(plan.block), Number(geometric), roundingError(plan), ...draws],
      ...[this.#columns, this.#scores, this.#columnBytes, allocate(TABLE_BYTES), this.#totals, squareTotals],
      ...[allocate(4 * batch), this.#scales, this.#measures, this.#measureBytes, measures.length],
    ];
    this.address = allocate(4 * fields.length);
    new Int32Array(this.#kernel.memory.buffer).set(fields, this.address / 4);
  }

  /** The kernel's whole memory. It stops growing before the first column is written. */
  get floats(): Float32Array {
    return this.#floats;
  }

  get integers(): Int32Array {
    return this.#integers;
  }

  write(column: C, place: number): void {
    const { memory, HEADER_BYTES } = this.#kernel;
    if (this.#floats.length === 0) {
      const { buffer } = memory;
      [this.#floats, this.#doubles, this.#integers] = [
        new Float32Array(buffer),
        new Float64Array(buffer),
        new Int32Array(buffer),
      ];
    }
    const head = this.#column(place) / 8;
    this.#doubles[head] = column.mean;
    this.#doubles[head + 1] = Math.sqrt(column.variance);
    column.write(
      this.#doubles.subarray(head + HEADER_BYTES / 8, head + HEADER_BYTES / 8 + this.plan.periods),
    );
  }

  /** Writes the measures' terms for the columns that were written, and gives the tile's address. */
  seal(tile: readonly C[], first: number, count: number): number {
    const { LANES, REPORT_BYTES, TERMS_BYTES } = this.#kernel;
    this.#hasPrefixSums.fill(0);
    this.weights = this.plan.measures.map(({ isRatio, shift, threshold, weight, floors }, measure) => {
      const terms = this.termsOf(measure) / 4;
      const weights = tile.map(weight);
      // As shares of the largest, since float32 cannot hold every size.
      const largest = Math.max(...weights) || 1;
      // A spare lane must never be a resample's peak.
      this.#floats.fill(-1e30, terms, terms + LANES).fill(1, terms + 2 * LANES, terms + 3 * LANES);
      tile.forEach((column, place) => {
        this.#floats[terms + place] = shift(column);
        this.#floats[terms + LANES + place] = threshold(column);
        this.#floats[terms + 2 * LANES + place] = Math.max(1e-30, weights[place] / largest);
      });
      this.#integers.set([Number(isRatio), Number(floors !== undefined)], terms + 3 * LANES);
      const peaks = this.#floats.subarray(terms + (TERMS_BYTES + REPORT_BYTES) / 4);
      if (floors) scaleFloors(floors.subarray(first, first + count), 1 / largest, peaks);
      return weights;
    });
    return this.address;
  }

  termsOf(measure: number): number {
    return this.#measures + measure * this.#measureBytes;
  }

  checkDrift(lanes: number): void {
    for (let place = 0; place < lanes; place++) {
      const error = this.#floats[this.#scales / 4 + this.#kernel.LANES + place];
      if (Math.abs(this.#doubles[this.#column(place) / 8 + 2]) <= error) continue;
      throw new InputError("A rule's returns changed during the test.", {
        fix: "A generator must yield the same rules on every call.",
      });
    }
  }

  /** A resample's mean score, as rounded. `index` counts from the start of the batch. */
  roundedMean(place: number, index: number): number {
    const total = this.#integers[this.#totals / 4 + index * this.#hasPrefixSums.length + place];
    return total * this.#floats[this.#scales / 4 + place];
  }

  /** A resample's mean score in float64, or that of its squared scores less 1. */
  exactMean(place: number, resample: number, ofSquares: boolean): number {
    const { periods, geometric } = this.plan;
    // The float32 scores are no longer needed, so the squares take their place.
    const [column, squares] = [this.#column(place), this.#scores + place * this.#columnBytes];
    if (!this.#hasPrefixSums[place]) this.#kernel.toPrefixSums(column, squares, periods, geometric);
    this.#hasPrefixSums[place] = 1;
    return this.#exact.sum(ofSquares ? squares : column, resample) / periods;
  }

  #column(place: number): number {
    return this.#columns + place * this.#columnBytes;
  }
}

/** Lowered by more than float32 can raise them. */
function scaleFloors(floors: Float64Array, scale: number, out: Float32Array): void {
  for (let at = 0; at < floors.length; at++) out[at] = (floors[at] - 1e-5 * Math.abs(floors[at])) * scale;
}

/**
 * In steps of the fixed point. Each period's score is rounded by half a step, or by 1/256 of one in 16 bits.
 * Dropping the spare bits then moves each block's sum by at most one step, up or down as its random start falls,
 * so a total strays further than this less than once in 10^11 (Hoeffding 1963).
 */
function roundingError({ periods, block, bits }: Pick<Plan<never>, "periods" | "block" | "bits">): number {
  const blocks = periods / Math.floor(block) + 10;
  return Math.ceil(bits === 32 ? periods / 2 : periods / 128 + 8 * Math.sqrt(blocks));
}
