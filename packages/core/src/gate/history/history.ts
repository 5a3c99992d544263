// What a ledger tells the gate. It holds facts only: what they cost is decided in this folder.
import type { Search } from "../../universe/universe.ts";
import type { Verdict } from "../result.ts";

/** One rule that was tried before. Attempts that ran the same one share the object. */
export interface EarlierTrial {
  readonly name: string;
  /** It is today's rule of this name. */
  readonly isToday: boolean;
  /** On today's calendar, and NaN in the periods that it was not run on. */
  readonly returns: Float64Array;
  readonly positions?: Float64Array;
  /** These very returns were booked on exit days only. */
  readonly hidesLosses: boolean;
}

/** How an attempt ended. */
export interface AttemptOutcome {
  readonly verdict: Verdict;
  readonly pValue: number;
  /** The gate's own. */
  readonly alpha: number;
  /** What the attempt had to reach. */
  readonly level: number;
}

export interface EarlierAttempt extends AttemptOutcome {
  /** From 1, in order of time. */
  readonly number: number;
  readonly search: Pick<Search, "kind" | "trials" | "space">;
  /** How many of its trials came without returns. */
  readonly hidden: number;
  /** Empty if they share no day with today's. */
  readonly trials: ReadonlySet<EarlierTrial>;
  readonly holdout?: string;
  /** The ISO date of its last period. */
  readonly to?: string;
}

export interface History {
  /** Where the ledger is kept. */
  readonly path: string;
  /** Today's trials and settings were judged before. */
  readonly repeated: boolean;
  readonly attempts: readonly EarlierAttempt[];
}
