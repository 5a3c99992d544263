// An earlier trial must stay in the test on days that it was never run on. Only its luck matters there, so a series
// that varies as it does, and with the same other rules, can stand in for it. No report shows these values.
import { dot } from "../../statistics/moments.ts";
import type { EarlierTrial } from "./history.ts";
import { knownPeriods, standardise } from "./likeness.ts";

/** Enough to find a near neighbour in a grid, at the cost of a few passes over a trial. */
const [MOST_GUIDES, MOST_SAMPLES] = [128, 128];
/** On fewer periods a likeness is chance. */
const FEWEST_PERIODS = 20;

type Filled = Pick<EarlierTrial, "returns" | "positions">;

export class StandIns {
  readonly #guides: readonly Float64Array[];
  readonly #byName: ReadonlyMap<string, Float64Array>;
  /** The guides, sampled over each stretch of periods. */
  readonly #samples = new Map<string, Float64Array[]>();

  constructor(today: readonly EarlierTrial[], market: Float64Array | undefined) {
    const step = Math.ceil(today.length / MOST_GUIDES);
    const spread = today
      .toSorted((a, b) => (a.name < b.name ? -1 : 1))
      .filter((_, index) => index % step === 0);
    this.#guides = [...(market ? [market] : []), ...spread.map(({ returns }) => returns)];
    this.#byName = new Map(today.map(({ name, returns }) => [name, returns]));
  }

  /**
   * Each missing period follows the most similar of today's series, and borrows the rest from a period of its own.
   * Trials of one attempt borrow the same periods, so they stay as alike as they were.
   */
  fill({ name, returns: own, positions: held }: EarlierTrial): Filled {
    const [start, end] = knownPeriods(own);
    const count = end - start;
    if (count === own.length) return { returns: own, positions: held };
    const guide = this.#guideFor(name, own, start, end);
    const slope = count < FEWEST_PERIODS ? 0 : slopeOn(guide, own, start, end);
    const [returns, positions] = [own.slice(), held?.slice()];
    for (let step = end; step < start + own.length; step++) {
      const period = step % own.length;
      const lent = start + ((((period - start) % count) + count) % count);
      // A ruin that was not the trial's own would swamp the test.
      returns[period] =
        own[lent] === -1 ? 0 : Math.max(-0.9, own[lent] + slope * (guide[period] - guide[lent]));
      if (positions) positions[period] = positions[lent];
    }
    return { returns, positions };
  }

  #guideFor(name: string, returns: Float64Array, start: number, end: number): Float64Array {
    const size = Math.min(MOST_SAMPLES, end - start);
    const sample = (values: Float64Array): Float64Array => {
      const picked = new Float64Array(size);
      for (let index = 0; index < size; index++)
        picked[index] = values[start + Math.floor((index * (end - start)) / size)];
      return standardise(picked);
    };
    const samples = this.#samples.get(`${start} ${end}`) ?? this.#guides.map(sample);
    this.#samples.set(`${start} ${end}`, samples);
    const own = sample(returns);
    const fits = samples.map((other) => Math.abs(dot(own, other)));
    const best = Math.max(...fits);
    const namesake = this.#byName.get(name);
    return namesake && dot(own, sample(namesake)) >= best ? namesake : this.#guides[fits.indexOf(best)];
  }
}

/** By least squares. A guide that was unusually quiet over those periods is not magnified to match. */
function slopeOn(guide: Float64Array, returns: Float64Array, start: number, end: number): number {
  let sum = 0;
  let guideSum = 0;
  let products = 0;
  let squares = 0;
  for (let period = start; period < end; period++) {
    sum += returns[period];
    guideSum += guide[period];
    products += returns[period] * guide[period];
    squares += guide[period] * guide[period];
  }
  const count = end - start;
  const variance = Math.max((squares - guideSum ** 2 / count) / count, dot(guide, guide) / guide.length / 4);
  return variance > 0 ? (products - (sum * guideSum) / count) / count / variance : 0;
}
