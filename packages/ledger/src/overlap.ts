import type { Calendar } from "@luckcheck/core";

/** The periods of a saved series. Without dates they are told apart by their place. */
export interface Span {
  readonly periods: number;
  readonly days?: readonly number[];
}

/** Where a saved series lies on today's calendar. */
export class Overlap {
  /** It covers today's periods from `start` up to `end`. */
  readonly start: number;
  readonly end: number;
  /** Whether the two have enough in common to show that they are one trial. */
  readonly isTelling: boolean;
  /** Whether today's later periods, if any, can be appended to it. */
  readonly isExtensible: boolean;
  readonly #length: number;
  /** Today's period for each of its own, or -1. */
  readonly #places: Int32Array;
  readonly #compared: readonly [start: number, end: number];

  constructor(today: Calendar, saved: Span) {
    const byPlace = ({ periods }: Span): number[] => [...Array(periods).keys()];
    const [now, then]: (readonly number[])[] =
      today.days && saved.days ? [today.days, saved.days] : [byPlace(today), byPlace(saved)];
    const last = then[then.length - 1];
    const periodLength = Math.floor((now[now.length - 1] - now[0]) / (now.length - 1)) || 1;
    let place = 0;
    this.#length = now.length;
    this.#places = Int32Array.from(then, (day) => {
      while (now[place] < day) place++;
      return day > now[0] - periodLength && now[place] <= last ? place : -1;
    });
    const inside = this.#places.filter((one) => one >= 0);
    [this.start, this.end] = inside.length > 0 ? [inside[0], inside[inside.length - 1] + 1] : [0, 0];

    const shared = this.end - this.start;
    // In a window that has moved, the indicators warm up on other days. The last period may force an exit.
    const warmUp = now[0] === then[0] ? 0 : Math.floor(Math.min(today.periodsPerYear, shared / 2));
    this.#compared = [this.start + warmUp, this.end - 1];
    this.isTelling = shared > 2 && (2 * shared >= now.length || 2 * inside.length >= then.length);
    this.isExtensible =
      !today.days === !saved.days &&
      this.start === 0 &&
      Math.abs(inside.length - shared) <= shared / 50 &&
      (this.end === now.length || now[this.end - 1] === last);
  }

  /** Compounded into today's periods. One outside the saved series is NaN, never zero. */
  returns(saved: Float32Array): Float64Array {
    const places = this.#places;
    const returns = new Float64Array(this.#length).fill(Number.NaN).fill(0, this.start, this.end);
    for (let index = 0; index < places.length; index++) {
      const place = places[index];
      if (place >= 0) returns[place] = Math.max(-1, returns[place] + saved[index] * (1 + returns[place]));
    }
    return returns;
  }

  /** The last of each period. */
  positions(saved: Float32Array): Float64Array {
    const places = this.#places;
    const positions = new Float64Array(this.#length);
    for (let index = 0; index < places.length; index++)
      if (places[index] >= 0) positions[places[index]] = saved[index];
    return positions;
  }

  /** The periods on which two runs of one trial should agree. */
  compared(returns: Float64Array): Float64Array {
    return returns.subarray(...this.#compared);
  }

  /** Equal for overlaps that compare the same periods. */
  get key(): string {
    return this.#compared.join();
  }
}
