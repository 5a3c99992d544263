import {
  type AnyUniverse,
  type Day,
  fingerprintUniverse,
  formatDay,
  InputError,
  type Prices,
} from "@luckcheck/core";
import type { Permutation } from "../permute/permuter.ts";
import type { Result } from "../search/search.ts";
import { type Measure, scoreTrials } from "../search/trial-score.ts";
import type { RerunRecord } from "./record.ts";

/** The search on the real prices: what it gave when we ran it, and the trials that the user says it made. */
export class RealSearch {
  /** The trials that the test judges, if any are known. */
  readonly trials: AnyUniverse | undefined;
  readonly #run: Result | undefined;
  /** Those that we saw it make. */
  readonly #made: AnyUniverse | undefined;
  readonly #isNamed: boolean;
  readonly #rule: string | undefined;

  constructor(run: Result | undefined, named: AnyUniverse | undefined, rule: string | undefined) {
    this.#run = run;
    this.#made = run ? (run.trials instanceof Error ? undefined : run.trials) : named;
    this.trials = named ?? this.#made;
    this.#isNamed = named !== undefined;
    this.#rule = rule;
  }

  /** How its reruns might be scored, the better way first. */
  get measures(): Measure[] {
    const { pick } = this.trials?.search ?? {};
    // The user may have chosen any rule, so one that is named must beat the best of each rerun.
    const byTrials = pick !== undefined && (this.#rule ?? pick) === pick ? "pick" : "best";
    return [
      ...(this.#made ? ([byTrials] as const) : []),
      ...(typeof this.#run?.stated === "number" ? (["stated"] as const) : []),
    ];
  }

  /** Moving bars in from other days would change the market that the trials were run in. */
  get days(): Permutation["days"] {
    const days = this.#made && this.trials?.calendar.days;
    if (!days) return undefined;
    const period = Math.floor((days[days.length - 1] - days[0]) / (days.length - 1));
    return [formatDay((days[0] - period + 1) as Day), formatDay(days[days.length - 1])];
  }

  get fingerprints(): Pick<RerunRecord["fingerprints"], "universe" | "files"> {
    const files = this.#isNamed ? undefined : this.#run?.files;
    return {
      ...(this.trials && { universe: fingerprintUniverse(this.trials) }),
      ...(files?.length && { files: [...files] }),
    };
  }

  score(measure: Measure, prices: Prices): Pick<RerunRecord, "score" | "rule"> {
    const [trials, made] = [this.trials, this.#made];
    if (measure === "stated" || !trials || !made) return { score: (this.#run as Result).score(measure) };
    const count = ({ search, rules }: AnyUniverse): number =>
      Math.max(search.trials, Array.isArray(rules) ? rules.length : 0);
    if (count(trials) > 1.5 * count(made)) {
      throw new InputError(
        `There are ${count(trials)} trials to judge, but the search makes only ${count(made)}.`,
        {
          fix: "A rerun must repeat the whole search. Name the trials of one run, or give a command that makes them all.",
        },
      );
    }
    // Ours were read just as those of the reruns will be.
    const scored = fingerprintUniverse(trials) === fingerprintUniverse(made) ? made : trials;
    return scoreTrials(scored, prices, this.#rule ?? trials.search.pick);
  }
}
