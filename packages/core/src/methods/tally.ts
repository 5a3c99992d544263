import { lastAtOrBefore } from "../universe/calendar.ts";
import { byScore, type Entrant, type Field } from "./field.ts";
import { candidates, countAlone, findAbove } from "./screening.ts";
import type { NullValues, Statistic } from "./statistic.ts";

/** What the resamples say of one rule. */
export interface Count {
  readonly entrant: Entrant;
  readonly observed: number;
  /** Of `observed`, by the resamples. */
  readonly standardError: number;
  readonly pValueAlone: number;
  readonly pValue: number;
}

/** `best` skips the counts that only the other rules' p-values need. */
export type Scope = "best" | "every";

/**
 * Counts how often luck matches each rule. Visiting the rules from worst to best with a running maximum gives
 * the step-down p-values of Romano and Wolf (2016) without a matrix of rules by resamples; the best rule's is
 * White's (2000). In any other order they are single-step, which is the same for the best and stricter for the rest.
 */
export class Tally {
  /** From worst to best. */
  readonly order: readonly Entrant[];
  /** The best null value of each resample. */
  readonly maxima: Float64Array;
  readonly #observed: Float64Array;
  readonly #ranks: Int32Array;
  readonly #firstCounted: number;
  readonly #isSorted: boolean;
  readonly #alone: Float64Array;
  readonly #squares: Float64Array;
  /** The worst rank that each resample has yet to match. */
  readonly #unmatched: Int32Array;
  /** How many more resamples match each rank than match the one below it. */
  readonly #steps: Int32Array;

  constructor(field: Field, observed: (entrant: Entrant) => number, scope: Scope) {
    const { entrants, settings, isSortable } = field;
    this.order = entrants.toSorted(byScore(observed));
    this.maxima = new Float64Array(settings.resamples).fill(-Infinity);
    this.#observed = Float64Array.from(this.order, observed);
    this.#ranks = new Int32Array(entrants.length);
    for (const [rank, { index }] of this.order.entries()) this.#ranks[index] = rank;
    this.#firstCounted = scope === "best" ? entrants.length - 1 : 0;
    this.#isSorted = isSortable;
    this.#alone = new Float64Array(entrants.length);
    this.#squares = new Float64Array(entrants.length);
    this.#unmatched = new Int32Array(settings.resamples).fill(this.#firstCounted);
    this.#steps = new Int32Array(entrants.length + 1);
  }

  add({ index }: Entrant, first: number, nulls: NullValues): void {
    const rank = this.#ranks[index];
    this.#raise(first, nulls, this.#isSorted ? rank : 0);
    if (rank < this.#firstCounted) return;
    const [count, squares] = countAlone(nulls, this.#observed[rank]);
    this.#alone[rank] += count;
    this.#squares[rank] += squares;
  }

  /** Best first. */
  counts(): Count[] {
    const resamples = this.maxima.length;
    const counts: Count[] = [];
    let matches = 0;
    let count = 0;
    for (let rank = this.order.length - 1; rank >= this.#firstCounted; rank--) {
      const observed = this.#observed[rank];
      matches -= this.#steps[rank + 1];
      count = Math.max(count, matches);
      counts.push({
        entrant: this.order[rank],
        observed,
        standardError: Math.sqrt(this.#squares[rank] / resamples),
        pValueAlone: pValueOf(this.#alone[rank], resamples),
        pValue: pValueOf(count, resamples),
      });
    }
    return counts;
  }

  /**
   * Raises the running maxima, and counts the ranks from `lowest` up that they now match. A maximum may be rounded,
   * but stays below the first rank that it has yet to match, so no value that reaches that rank is passed over.
   */
  #raise(first: number, nulls: NullValues, lowest: number): void {
    const { values, scale, shift, error } = nulls;
    const observed = this.#observed;
    const found = findAbove(this.maxima.subarray(first), values, scale, shift + error);
    for (let at = 0; at < found; at++) {
      const resample = first + candidates[at];
      const from = Math.max(lowest, this.#unmatched[resample]);
      let value = values[candidates[at]] * scale + shift;
      if (from < observed.length && value + error >= observed[from]) {
        let last = lastAtOrBefore(observed, value + error);
        if (observed[last] > value - error) {
          value = nulls.exact(candidates[at]) + shift;
          last = Math.max(from - 1, lastAtOrBefore(observed, value));
        }
        this.#steps[from]++;
        this.#steps[last + 1]--;
        this.#unmatched[resample] = last + 1;
      }
      if (value > this.maxima[resample]) this.maxima[resample] = value;
    }
  }
}

/** Resamples the field once, and tallies it under each statistic. */
export async function tallyAll(
  field: Field,
  statistics: readonly Statistic[],
  scope: Scope,
): Promise<Tally[]> {
  const tallies = statistics.map(({ observed }) => new Tally(field, observed, scope));
  const squares = statistics[0].needsSquares;
  // With one threshold, few sums are close enough to need recomputing. A few rules fit the registers anyway.
  const bits = scope === "best" && !squares && field.entrants.length > 32 ? 16 : 32;
  // They share one visit, so they must rank the rules alike.
  await field.resample(tallies[0].order, { squares, bits }, (entrant, resampled) => {
    statistics.forEach((statistic, index) => {
      tallies[index].add(entrant, resampled.first, statistic.underNull(entrant, resampled));
    });
  });
  return tallies;
}

/** The sample counts as one more resample, so that the p-value is never 0 (Phipson and Smyth 2010). */
export function pValueOf(count: number, resamples: number): number {
  return (1 + count) / (1 + resamples);
}

export function countAtLeast(values: Float64Array, threshold: number): number {
  let count = 0;
  for (let index = 0; index < values.length; index++) count += Number(values[index] >= threshold);
  return count;
}
