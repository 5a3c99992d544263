// What a ledger tells the gate. It holds facts only: what they cost is decided in this folder.
import type { Search } from "../../universe/universe.ts";
import type { Verdict } from "../result.ts";

/** One distinct trial. Attempts that ran the same one share the object. */
export interface EarlierTrial {
  readonly name: string;
  /** It is today's rule of this name. */
  readonly isToday: boolean;
  /** On today's calendar: one stretch of periods, with NaN before and after it. */
  readonly returns: Float64Array;
  readonly positions?: Float64Array;
  /** These very returns were booked on exit days only. */
  readonly hidesLosses: boolean;
}

/** What today's attempt has in common with the earlier ones. */
export interface Submission<Trial = EarlierTrial> {
  /** From 1, in order of time. */
  readonly number: number;
  /** Without those that share no period with today's. */
  readonly trials: ReadonlySet<Trial>;
  /** The options of `check` in brief, and `prices` if it had any. Old ledgers did not keep them. */
  readonly settings?: Readonly<Record<string, string>>;
  /** The ISO date of its last period. */
  readonly to?: string;
}

export interface EarlierAttempt<Trial = EarlierTrial> extends Submission<Trial> {
  readonly verdict: Verdict;
  /** Their codes. */
  readonly reasons: readonly string[];
  readonly pValue: number;
  /** The gate's own. */
  readonly alpha: number;
  /** What the attempt had to reach. */
  readonly level: number;
  /** The rule that it judged. Several of today's may have had its returns until then. */
  readonly judged: readonly Trial[];
  readonly search: Pick<Search, "kind" | "trials" | "space">;
  /** How many of its trials came without returns. */
  readonly hidden: number;
  readonly from?: string;
  /** The ISO date that its input or its later backtest ran on to, if that is past `to`. */
  readonly inputUntil?: string;
  readonly holdout?: string;
  /** Why the user set it aside. */
  readonly voided?: string;
  /** The earlier attempts that it never saw, since they were made on another branch. */
  readonly unaware: readonly number[];
}

export interface History {
  /** Where the ledger is kept. */
  readonly path: string;
  readonly today: Submission & { readonly repeated: boolean };
  /** Oldest first. For a repeat, only those that were not made knowing it. */
  readonly attempts: readonly EarlierAttempt[];
  /** Of the whole ledger. */
  readonly voided: readonly { readonly attempt: number; readonly why: string }[];
}
