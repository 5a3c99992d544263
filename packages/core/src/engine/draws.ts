import { type Allocate, loadKernel, SCRATCH } from "./kernel.ts";

/** Fixes which days every resample draws. */
export interface Draws {
  readonly periods: number;
  readonly seed: number;
  readonly block: number;
  readonly resampling: "stationary" | "circular";
}

/** The periods that a resample draws, in order. */
export function drawnPeriods(draws: Draws, resample: number): number[] {
  const end = writeBlocks(draws, resample, SCRATCH);
  const blocks = new Int32Array(loadKernel().memory.buffer, SCRATCH, (end - SCRATCH) / 4);
  const periods: number[] = [];
  for (let at = 0; at < blocks.length; at += 2) {
    for (let period = blocks[at]; period < blocks[at + 1]; period++) periods.push(period);
  }
  return periods;
}

const KEPT_BYTES = 2 ** 25;

/**
 * Sums single resamples in float64. Drawing one costs ten times as much as summing it, and rules that are alike
 * ask for the same ones, so their blocks are kept while there is room.
 */
export class ExactSums {
  readonly #draws: Draws;
  readonly #kept = new Map<number, { start: number; end: number }>();
  readonly #room: number;
  #next: number;

  constructor(draws: Draws, allocate: Allocate) {
    this.#draws = draws;
    this.#room = allocate(KEPT_BYTES + (draws.periods + 1) * 8);
    this.#next = this.#room;
  }

  forget(): void {
    this.#kept.clear();
    this.#next = this.#room;
  }

  /** `column` holds prefix sums. */
  sum(column: number, resample: number): number {
    let blocks = this.#kept.get(resample);
    if (!blocks) {
      blocks = { start: this.#next, end: writeBlocks(this.#draws, resample, this.#next) };
      if (blocks.end <= this.#room + KEPT_BYTES) {
        this.#kept.set(resample, blocks);
        this.#next = blocks.end;
      }
    }
    return loadKernel().exactSum(column, blocks.start, blocks.end);
  }
}

function writeBlocks({ seed, block, resampling, periods }: Draws, resample: number, out: number): number {
  return loadKernel().writeBlocks(seed, block, resampling === "circular", periods, resample, out);
}
