import { advise, option } from "../advice.ts";
import { InputError } from "../errors.ts";
import { sliceSettings } from "../methods/options.ts";
import { lastAtOrBefore } from "../universe/calendar.ts";
import { formatDay, toDay } from "../universe/time.ts";
import { type AnyUniverse, type ReturnStream, slicePeriods } from "../universe/universe.ts";
import { type Judgement, judge } from "./judge.ts";
import type { CheckSettings } from "./options.ts";

/** The periods before and from the first day that the search never saw. */
export class Holdout {
  readonly #universe: AnyUniverse;
  readonly #settings: CheckSettings;
  readonly #start: number;

  constructor(universe: AnyUniverse, settings: CheckSettings, date: string) {
    const { days } = universe.calendar;
    if (!days)
      throw new InputError("A holdout needs dates, and these returns have none.", {
        fix: "Add the dates, or leave the holdout out.",
      });
    if (universe.search.pick !== undefined) {
      throw new InputError("The optimizer picked its rule on these same days, so none of them is unseen.", {
        fix: advise`Backtest that one rule on days after the search, and give that with ${option("later")}.`,
      });
    }
    if (settings.rule !== undefined && universe.search.trials > 1) {
      throw new InputError("A rule that you name may have been chosen on the days of the holdout.", {
        fix: advise`Leave out ${option("rule")}, so that the rule is chosen on the days before it.`,
      });
    }
    this.#start = lastAtOrBefore(days, toDay(date) - 1) + 1;
    if (this.#start < 2 || this.#start > days.length - 2) {
      throw new InputError(`A holdout from ${date} leaves too little on one side.`, {
        fix: `Give a date well inside ${formatDay(days[0])} to ${formatDay(days[days.length - 1])}.`,
      });
    }
    this.#universe = universe;
    this.#settings = settings;
  }

  /** The best rule before the holdout. Choosing on all the data would spoil it. */
  async choose(): Promise<string> {
    const seen = await this.#judge(this.#universe, 0, this.#start, {});
    return seen.entrant.name;
  }

  /** The chosen rule alone, on the unseen days. */
  test(rule: ReturnStream): Promise<Judgement> {
    const search = { kind: "fixed", trials: 1, failed: 0 } as const;
    const alone = { ...this.#universe, rules: [rule], search };
    return this.#judge(alone, this.#start, alone.calendar.periods, { trials: 1 });
  }

  #judge(
    universe: AnyUniverse,
    start: number,
    end: number,
    changes: Partial<CheckSettings>,
  ): Promise<Judgement> {
    return judge(slicePeriods(universe, start, end), {
      ...sliceSettings(this.#settings, start, end),
      ...changes,
    });
  }
}
