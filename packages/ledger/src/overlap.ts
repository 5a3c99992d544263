import type { Calendar } from "@luckcheck/core";
import type { TrialIndex } from "./trials.ts";

/** Where today's periods lie in an earlier history. */
export class Overlap {
  /** Those of today's periods that the earlier history covers whole. */
  readonly periods: number[] = [];
  /** False when the two have no day in common, so that the earlier trials saw none of today's data. */
  readonly exists: boolean;
  readonly #length: number;
  readonly #firsts: number[] = [];
  readonly #lasts: number[] = [];

  constructor(today: Calendar, earlier: TrialIndex) {
    const byPlace = ({ periods }: { periods: number }): number[] => [...Array(periods).keys()];
    const [now, then] =
      today.days && earlier.days ? [today.days, earlier.days] : [byPlace(today), byPlace(earlier)];
    this.#length = now.length;
    this.exists = then[0] <= now[now.length - 1] && now[0] <= then[then.length - 1];
    const places = new Map(then.map((day, place) => [day, place]));
    const periodLength = Math.floor((now[now.length - 1] - now[0]) / (now.length - 1)) || 1;
    for (const [period, day] of now.entries()) {
      const last = places.get(day);
      const before =
        period > 0 ? places.get(now[period - 1]) : then.findLastIndex((other) => other <= day - periodLength);
      if (last === undefined || before === undefined) continue;
      this.periods.push(period);
      this.#firsts.push(before + 1);
      this.#lasts.push(last);
    }
  }

  get isWhole(): boolean {
    return this.periods.length === this.#length;
  }

  /** Compounded into today's periods. One that the earlier history does not cover is NaN, never zero. */
  returns(earlier: Float32Array): Float64Array {
    const returns = new Float64Array(this.#length).fill(Number.NaN);
    for (let index = 0; index < this.periods.length; index++) {
      let gain = earlier[this.#firsts[index]];
      for (let place = this.#firsts[index] + 1; place <= this.#lasts[index]; place++)
        gain += earlier[place] * (1 + gain);
      returns[this.periods[index]] = Math.max(-1, gain);
    }
    return returns;
  }

  /** For a whole overlap. */
  positions(earlier: Float32Array): Float64Array {
    return Float64Array.from(this.#lasts, (place) => earlier[place]);
  }

  /** The values of the covered periods alone. */
  covered(returns: Float64Array): Float64Array {
    const values = new Float64Array(this.periods.length);
    for (let index = 0; index < values.length; index++) values[index] = returns[this.periods[index]];
    return values;
  }

  /** Whether the squared differences, over the covered periods, add up to at most `share` of the squares. */
  agree(a: Float64Array, b: Float64Array, share: number): boolean {
    let differences = 0;
    let squares = 0;
    for (const period of this.periods) {
      differences += (a[period] - b[period]) ** 2;
      squares += a[period] ** 2;
    }
    return squares > 0 && differences <= share * squares;
  }
}
