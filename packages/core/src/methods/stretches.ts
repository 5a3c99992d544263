import type { Scores } from "../engine/scores.ts";

export const STRETCHES = 12;

/**
 * Each rule's total score in twelve equal stretches of the history. That is enough to choose a rule on some of them
 * and try it on the others, without reading the rules again.
 */
export class Stretches {
  /** The period at which each starts, and the end of the last. */
  readonly edges: readonly number[];
  readonly #totals: number[] = [];

  constructor(periods: number) {
    this.edges = Array.from({ length: STRETCHES + 1 }, (_, at) => Math.floor((at * periods) / STRETCHES));
  }

  /** Rules are added in the order of their entrants. */
  add({ mean, variance, deviations }: Scores): void {
    // What is left of a flat stretch is rounding.
    const least = 1e-10 * Math.sqrt(variance);
    for (let stretch = 0; stretch < STRETCHES; stretch++) {
      const [start, end] = [this.edges[stretch], this.edges[stretch + 1]];
      const total = sum(deviations, start, end) + mean * (end - start);
      this.#totals.push(Math.abs(total) < least ? 0 : total);
    }
  }

  /** A rule's total score in the stretches from `first` up to `end`. */
  total(rule: number, first: number, end = first + 1): number {
    let total = 0;
    for (let stretch = first; stretch < end; stretch++) total += this.#totals[rule * STRETCHES + stretch];
    return total;
  }

  periods(first: number, end = first + 1): number {
    return this.edges[end] - this.edges[first];
  }
}

/** Four running sums, since one would wait for each addition in turn. */
function sum(values: Float64Array, start: number, end: number): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let at = start;
  for (; at + 3 < end; at += 4) {
    a += values[at];
    b += values[at + 1];
    c += values[at + 2];
    d += values[at + 3];
  }
  for (; at < end; at++) a += values[at];
  return a + b + c + d;
}
