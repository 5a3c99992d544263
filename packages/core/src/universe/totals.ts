import type { Day } from "./time.ts";

/** One trial in an optimizer's table. A figure that the table lacks is NaN. */
export interface TrialTotals {
  /** Of the table's inputs, in their order. */
  readonly values: readonly string[];
  /** In money. */
  readonly profit: number;
  readonly trades: number;
  readonly profitFactor: number;
}

/** What an optimizer keeps of trials whose series it throws away. */
export interface TotalsTable {
  /** The names of the inputs that were varied. */
  readonly inputs: readonly string[];
  readonly rows: readonly TrialTotals[];
  /** Present if these are the search's best trials, run again on later days. */
  readonly forward?: {
    /** The row that was best before those days. */
    readonly pick: number;
    readonly until?: Day;
  };
}
