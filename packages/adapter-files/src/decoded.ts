import type { Params, Prices, Search, Trial } from "@luckcheck/core";

/** What a program in another language held in memory. It is read as a file that said the same would be. */
export interface Decoded {
  /** In a Float64Array, NaN is a blank. Times are ISO text. */
  readonly frame?: {
    readonly header: readonly string[];
    readonly columns: readonly (Float64Array | readonly (string | number | null)[])[];
    /** Where columns have several levels: the names of those, and each column's labels. */
    readonly levels?: readonly string[];
    readonly labels?: readonly (readonly string[])[];
  };
  /** For the rules of `frame`, by name. */
  readonly params?: Readonly<Record<string, Params>>;
  /** In place of a frame, from a backtester that says what its numbers are. */
  readonly trials?: readonly Trial[];
  readonly search?: Partial<Search>;
  /** Those that the backtester ran on. They serve unless others are given. */
  readonly prices?: Prices;
}
