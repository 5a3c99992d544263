import type { EarlierTrial, ReturnStream } from "@luckcheck/core";
import type { Overlap } from "./overlap.ts";
import { fingerprint, type SavedTrial } from "./trials.ts";

/** Revised prices or a forced last exit move a rule by less than this, and leave its luck as it was. */
const SAME_TRIAL = 0.01;
/** As close as a series stays when it is written out and read back. */
const SAME_SERIES = 1e-8;

type Member = { -readonly [Key in keyof EarlierTrial]: EarlierTrial[Key] };

/** The distinct trials so far, on today's calendar. */
export class Roster {
  readonly #today: readonly Member[];
  readonly #byName: Map<string, Member[]>;
  /** Today's, by their returns over each overlap. */
  readonly #byPrint = new Map<string, Map<string, Member[]>>();

  constructor(today: readonly ReturnStream[]) {
    this.#today = today.map(({ name, returns }) => ({ name, returns, isToday: true, hidesLosses: false }));
    this.#byName = new Map(this.#today.map((member) => [member.name, [member]]));
  }

  /** Those that `saved` is: with nearly the same returns under its name, or today's with exactly the same under any. */
  enrol(saved: SavedTrial, overlap: Overlap): readonly EarlierTrial[] {
    const { name, hidesLosses } = saved;
    const returns = overlap.returns(saved.returns);
    const namesakes = this.#byName.get(name) ?? [];
    const namesake = namesakes.find((other) => overlap.agree(returns, other.returns, SAME_TRIAL));
    const same = namesake ? [namesake] : this.#printsOver(overlap).get(fingerprint(overlap.covered(returns)));
    for (const member of same ?? [])
      member.hidesLosses ||= hidesLosses && overlap.agree(returns, member.returns, SAME_SERIES);
    if (same) return same;
    const positions = saved.positions && overlap.isWhole ? overlap.positions(saved.positions) : undefined;
    const member = { name, isToday: false, returns, positions, hidesLosses };
    this.#byName.set(name, [...namesakes, member]);
    return [member];
  }

  #printsOver(overlap: Overlap): Map<string, Member[]> {
    const { periods } = overlap;
    const key = `${periods[0]} ${periods.length}`;
    const prints = this.#byPrint.get(key) ?? new Map<string, Member[]>();
    for (const member of prints.size === 0 && periods.length > 0 ? this.#today : []) {
      const print = fingerprint(overlap.covered(member.returns));
      prints.set(print, [...(prints.get(print) ?? []), member]);
    }
    this.#byPrint.set(key, prints);
    return prints;
  }
}
