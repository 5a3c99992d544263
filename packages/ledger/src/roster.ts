import type { EarlierTrial, ReturnStream } from "@luckcheck/core";
import type { Overlap } from "./overlap.ts";
import type { Series } from "./series.ts";
import { fingerprint } from "./store.ts";

/** Revised prices move a rule by less than this share of its squared returns, and leave its luck as it was. */
const SAME_TRIAL = 0.01;
/** As close as a series stays when it is written out and read back. */
const SAME_SERIES = 1e-8;

type Member = { -readonly [Key in keyof EarlierTrial]: EarlierTrial[Key] };

/** The distinct trials so far, on today's calendar. */
export class Roster {
  readonly today: readonly Member[];
  readonly #byName: Map<string, Member[]>;
  /** Today's, by their returns over each overlap. */
  readonly #byPrint = new Map<string, Map<string, Member[]>>();

  constructor(today: readonly ReturnStream[]) {
    this.today = today.map(({ name, returns }) => ({ name, returns, isToday: true, hidesLosses: false }));
    this.#byName = new Map(this.today.map((member) => [member.name, [member]]));
  }

  /** Those that `saved` is: with nearly the same returns under its name, or today's with the very same under any. */
  enrol(saved: Series, overlap: Overlap): readonly EarlierTrial[] {
    const { name, hidesLosses } = saved;
    const returns = overlap.returns(saved.returns);
    const own = overlap.compared(returns);
    let squares = 0;
    for (let period = 0; period < own.length; period++) squares += own[period] * own[period];
    const agrees = (other: Member, share: number): boolean =>
      (overlap.isTelling || !other.isToday) &&
      isWithin(own, overlap.compared(other.returns), share * squares);

    const namesakes = this.#byName.get(name) ?? [];
    const namesake = namesakes.find((other) => agrees(other, SAME_TRIAL));
    const same = namesake ? [namesake] : overlap.isTelling && this.#printsOver(overlap).get(fingerprint(own));
    if (same) {
      for (const member of same) member.hidesLosses ||= hidesLosses && agrees(member, SAME_SERIES);
      return same;
    }
    const positions = saved.positions && overlap.positions(saved.positions);
    const member = { name, isToday: false, returns, positions, hidesLosses };
    this.#byName.set(name, [...namesakes, member]);
    return [member];
  }

  #printsOver(overlap: Overlap): Map<string, Member[]> {
    const prints = this.#byPrint.get(overlap.key) ?? new Map<string, Member[]>();
    for (const member of prints.size === 0 ? this.today : []) {
      const print = fingerprint(overlap.compared(member.returns));
      prints.set(print, [...(prints.get(print) ?? []), member]);
    }
    this.#byPrint.set(overlap.key, prints);
    return prints;
  }
}

/** Whether the squared differences add up to at most `limit`. */
function isWithin(a: Float64Array, b: Float64Array, limit: number): boolean {
  let sum = 0;
  for (let period = 0; period < a.length && sum <= limit; period++) sum += (a[period] - b[period]) ** 2;
  return sum <= limit;
}
