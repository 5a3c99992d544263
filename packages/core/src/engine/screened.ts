import type { Column } from "./column.ts";
import { loadKernel } from "./kernel.ts";
import type { Measure, Slot } from "./slot.ts";

/** Ties count against the rule. This share of a rule's size keeps rounding from breaking them. */
export const TIE = 1e-11;

/** The lists of a report, in kernel/layout.ts. */
const [LOW, HIGH, SURELY, MAYBE, SQUARES] = [0, 1, 2, 3, 4];

/** One measure of some columns in a batch of resamples. The kernel bounds each value, and any can be had exactly. */
export class Screened<C extends Column> {
  readonly columns: readonly C[];
  /** The number of the batch's first resample, from which every `index` counts. */
  readonly first: number;
  readonly count: number;
  /** Whether the bounds are so close that few values ever need recomputing. */
  readonly isFine: boolean;
  readonly #kernel = loadKernel();
  readonly #slot: Slot<C>;
  readonly #number: number;
  readonly #measure: Measure<C>;
  readonly #weights: readonly number[];
  readonly #report: number;

  constructor(slot: Slot<C>, measure: number, columns: readonly C[], first: number, count: number) {
    this.columns = columns;
    this.first = first;
    this.count = count;
    this.isFine = slot.plan.bits === 32;
    this.#slot = slot;
    this.#number = measure;
    this.#measure = slot.plan.measures[measure];
    this.#weights = slot.weights[measure];
    this.#report = slot.termsOf(measure) + this.#kernel.TERMS_BYTES;
  }

  /**
   * Visits, in the order of the columns, the bounds of each weighted value that may reach its resample's floor.
   * A visit may raise that floor.
   */
  eachAbove(
    floors: Float64Array,
    visit: (place: number, index: number, low: number, high: number) => void,
  ): void {
    const { LANES, REPORT_BYTES, screen } = this.#kernel;
    const { floats, address, report } = this.#slot;
    const { first, count } = this;
    const weights = Float64Array.from(this.#weights);
    const largest = Math.max(...weights) || 1;
    const peaks = floats.subarray((this.#report + REPORT_BYTES) / 4);
    const [lows, highs] = [LOW, HIGH].map((list) => floats.subarray(report / 4 + list * LANES));
    const nextIndex = (from: number): number => nextPeak(peaks, largest, floors, first, from, count);
    for (let index = nextIndex(0); index < count; index = nextIndex(index + 1)) {
      screen(address, this.#number, 0, weights.length, index, 1, report);
      for (let place = -1; ; ) {
        place = nextHigh(highs, weights, floors[first + index], place + 1);
        if (place === weights.length) break;
        visit(place, index, lows[place] * weights[place], highs[place] * weights[place]);
      }
    }
  }

  /** The weighted value in float64. A resample that never varies has a ratio of 0. */
  exact(place: number, index: number): number {
    return this.#exactUnweighted(place, index) * this.#weights[place];
  }

  /** How many of a column's values reach its threshold. Unless `isExact`, half of the close calls count. */
  reaching(place: number, isExact: boolean): number {
    const [surely, maybe] = this.#counts(this.#report, place);
    return isExact && surely < maybe ? this.#countExactly(place, 0, this.count) : (surely + maybe) / 2;
  }

  /** The sum of the squares of a column's weighted values. */
  squares(place: number): number {
    return (
      this.#slot.floats[this.#report / 4 + SQUARES * this.#kernel.LANES + place] * this.#weights[place] ** 2
    );
  }

  /** The resampled mean less the column's own, as rounded. */
  readonly meanOf = (place: number, index: number): number =>
    this.#slot.roundedMean(place, index) * Math.sqrt(this.columns[place].variance);

  /** Halves the range until the bounds settle it, or one resample is left. */
  #countExactly(place: number, start: number, count: number): number {
    const { address, report } = this.#slot;
    this.#kernel.screen(address, this.#number, place & ~3, place + 1, start, count, report);
    const [surely, maybe] = this.#counts(report, place);
    if (surely === maybe) return surely;
    if (count === 1)
      return Number(this.#exactUnweighted(place, start) >= this.#measure.threshold(this.columns[place]));
    const half = count >> 1;
    return this.#countExactly(place, start, half) + this.#countExactly(place, start + half, count - half);
  }

  #counts(report: number, place: number): [surely: number, maybe: number] {
    const [{ integers }, { LANES }] = [this.#slot, this.#kernel];
    return [integers[report / 4 + SURELY * LANES + place], integers[report / 4 + MAYBE * LANES + place]];
  }

  #exactUnweighted(place: number, index: number): number {
    const { isRatio, shift, threshold } = this.#measure;
    const column = this.columns[place];
    const tie = TIE * (1 + Math.abs(threshold(column)));
    if (column.variance === 0) return shift(column) + tie;
    const mean = this.#slot.exactMean(place, this.first + index, false);
    if (!isRatio) return mean + shift(column) + tie;
    const spread = 1 + this.#slot.exactMean(place, this.first + index, true) - mean * mean;
    return (spread > 1e-10 ? (mean + shift(column)) / Math.sqrt(spread) : 0) + tie;
  }
}

/** The next resample whose peak may reach its floor. A peak of -∞ never does, since it makes the bound NaN. */
function nextPeak(
  peaks: Float32Array,
  weight: number,
  floors: Float64Array,
  first: number,
  from: number,
  count: number,
): number {
  for (let index = from; index < count; index++) {
    const peak = peaks[index];
    if ((peak + 1e-6 * Math.abs(peak) + 1e-30) * weight >= floors[first + index]) return index;
  }
  return count;
}

function nextHigh(highs: Float32Array, weights: Float64Array, floor: number, from: number): number {
  let place = from;
  while (place < weights.length && !(highs[place] * weights[place] >= floor)) place++;
  return place;
}
