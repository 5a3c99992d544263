import type { Screened } from "../engine/screened.ts";
import { lastAtOrBefore } from "../universe/calendar.ts";
import { byScore, type Entrant, type Entry, type Field } from "./field.ts";
import type { Statistic } from "./statistic.ts";

/** What the resamples say of one rule. */
export interface Count {
  readonly entrant: Entrant;
  readonly observed: number;
  /** Of `observed`, by the resamples. */
  readonly standardError: number;
  readonly pValueAlone: number;
  readonly pValue: number;
}

/** What is wanted: the maxima, also the best rule's p-values, also each rule's own, or also each rule's corrected one. */
export type Scope = "maxima" | "best" | "alone" | "every";

/** Up to this many rules, every p-value is exact. Above it, the best rule's is, and the others' are rounded. */
const MOST_EXACT_RULES = 128;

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
  /** A value below its resample's floor neither raises the maximum nor matches a rank. */
  readonly floors: Float64Array;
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
    const scores = Float64Array.from(entrants, observed);
    this.order = entrants.toSorted(byScore(({ index }) => scores[index]));
    this.maxima = new Float64Array(settings.resamples).fill(-Infinity);
    this.floors = this.maxima.slice();
    this.#observed = scores.sort();
    this.#ranks = new Int32Array(entrants.length);
    for (const [rank, { index }] of this.order.entries()) this.#ranks[index] = rank;
    this.#firstCounted = { maxima: entrants.length, best: entrants.length - 1, alone: 0, every: 0 }[scope];
    this.#isSorted = isSortable && scope === "every";
    this.#alone = new Float64Array(entrants.length);
    this.#squares = new Float64Array(entrants.length);
    this.#unmatched = new Int32Array(settings.resamples).fill(scope === "every" ? 0 : entrants.length - 1);
    this.#steps = new Int32Array(entrants.length + 1);
  }

  add(screened: Screened<Entry>): void {
    const { columns, first, isFine } = screened;
    const observed = this.#observed;
    const top = observed.length - 1;
    const ranks = columns.map(({ entrant }) => this.#ranks[entrant.index]);
    screened.eachAbove(this.floors, (place, index, low, high) => {
      const isUnsure = low === -Infinity || (low <= observed[top] && high >= observed[top]);
      // Close bounds are rounded up, so that no tie breaks in the rule's favour.
      const value = isUnsure ? screened.exact(place, index) : isFine ? high : (low + high) / 2;
      const isClose =
        isFine &&
        !isUnsure &&
        high >= observed[this.#unmatched[first + index]] &&
        observed[lastAtOrBefore(observed, high)] >= low;
      this.#raise(ranks[place], first + index, value, isClose ? screened.exact(place, index) : value);
    });
    ranks.forEach((rank, place) => {
      if (rank < this.#firstCounted) return;
      this.#alone[rank] += screened.reaching(place, isFine || rank === top);
      this.#squares[rank] += screened.squares(place);
    });
  }

  /** For a test that works out its null values itself. `tie` is added to each. */
  addExact({ index }: Entrant, first: number, values: Float64Array, tie: number): void {
    const rank = this.#ranks[index];
    for (let at = 0; at < values.length; at++) {
      const value = values[at] + tie;
      if (value >= this.floors[first + at]) this.#raise(rank, first + at, value, value);
      this.#alone[rank] += Number(value >= this.#observed[rank]);
      this.#squares[rank] += value * value;
    }
  }

  /** Best first. */
  counts(): Count[] {
    const resamples = this.maxima.length;
    const counts: Count[] = [];
    let matches = 0;
    let count = 0;
    for (let rank = this.order.length - 1; rank >= this.#firstCounted; rank--) {
      matches -= this.#steps[rank + 1];
      count = Math.max(count, matches);
      counts.push({
        entrant: this.order[rank],
        observed: this.#observed[rank],
        standardError: Math.sqrt(this.#squares[rank] / resamples),
        pValueAlone: pValueOf(Math.round(this.#alone[rank]), resamples),
        pValue: pValueOf(count, resamples),
      });
    }
    return counts;
  }

  /** Counts the ranks that a rule's value newly matches. The maximum takes it as rounded, whatever came before. */
  #raise(rank: number, resample: number, rounded: number, value: number): void {
    const observed = this.#observed;
    let from = Math.max(this.#isSorted ? rank : 0, this.#unmatched[resample]);
    if (value >= observed[from]) {
      this.#steps[from]++;
      from = lastAtOrBefore(observed, value) + 1;
      this.#steps[from]--;
      this.#unmatched[resample] = from;
    }
    this.maxima[resample] = Math.max(this.maxima[resample], rounded);
    this.floors[resample] = Math.min(
      this.maxima[resample],
      from < observed.length ? observed[from] : Infinity,
    );
  }
}

/** Resamples the field once, and tallies it under each statistic. The first sets the order, and has its own scope. */
export async function tallyAll(
  field: Field,
  statistics: readonly Statistic[],
  scope: Scope,
  others: "maxima" | "best" = "best",
): Promise<Tally[]> {
  const tallies = statistics.map(({ observed }, at) => new Tally(field, observed, at === 0 ? scope : others));
  const measures = statistics.map(({ isRatio, shift, threshold, weight }, at) => {
    const floors = at > 0 && others === "maxima" ? tallies[at].floors : undefined;
    return { isRatio, shift, threshold, weight, floors };
  });
  // With one threshold, few sums are close enough to need recomputing. A few rules fit the registers anyway.
  const isCoarse =
    field.entrants.length > (scope === "best" && !statistics[0].isRatio ? 32 : MOST_EXACT_RULES);
  await field.resample(tallies[0].order, measures, isCoarse ? 16 : 32, (screened) => {
    for (const [at, tally] of tallies.entries()) tally.add(screened[at]);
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
