/** What trading the judged rule would be like. None of it changes the verdict. Returns are fractions. */
export interface Outlook {
  readonly expected: Expected | NoExpectation;
  /** Absent for a lone rule, and where the rules that were given were themselves chosen by their results. */
  readonly walkForward?: WalkForward;
  /** Present where the rule's positions or trades are known, or follow from its returns and the prices. */
  readonly cost?: Cost;
  readonly delay?: Delay;
  /** Present when the last third of the history is clearly worse than the rest. */
  readonly fade?: Fade;
  /** The rule's own record in each calendar year. Absent without dates. */
  readonly years?: readonly Spell[];
  /** The same in each fold, if the record was joined from the folds of a walk-forward test. */
  readonly folds?: readonly Spell[];
}

export type Range = readonly [low: number, high: number];

/**
 * `backtest`: one rule, so nothing to take out. `splits`: choosing on some of the history, and trading the rest.
 * `reruns`: what the search finds in shuffled prices. `unseen-days`: a holdout, a later backtest or the ledger's record.
 */
export type Source = "backtest" | "splits" | "reruns" | "unseen-days";

export interface Expected {
  /** The rule's `annualReturn`, over the same benchmark, with the search's luck taken out. */
  readonly annualReturn: number;
  /** Where its true yearly return lies, with this `confidence`. Any one year can fall far outside. */
  readonly annualReturnInterval: Range;
  readonly confidence: number;
  /** The part of it that holding as much of the market would not give, where the gate tested that. */
  readonly overMarket?: number;
  readonly sources: readonly Source[];
  readonly drawdown: Drawdown;
}

export interface NoExpectation {
  readonly annualReturn?: undefined;
  readonly reason: {
    readonly code: "adaptive-search" | "missing-trials" | "count-unknown" | "too-little-data";
    readonly message: string;
  };
}

/** One year in twenty is below `low`, and one above `high`. */
export interface Band {
  readonly low: number;
  readonly median: number;
  readonly high: number;
}

/** The account over the next year, which has this many `periods`. */
export interface Drawdown {
  readonly periods: number;
  /** From a peak, as a positive fraction. */
  readonly worstFall: Band;
  /** The most periods on end that it spends below an earlier peak. */
  readonly longestLoss: Band;
  /** Its return so far, at up to twelve points. Half of all years lie within `likely`. */
  readonly fan: readonly (Band & { readonly period: number; readonly likely: Range })[];
}

/** Yearly returns over cash. */
export interface Replayed {
  /** Of the best rule, in the periods that chose it. */
  readonly inSample: number;
  /** Of that rule, in the periods that followed. */
  readonly outOfSample: number;
  /** Of equal stakes in all the rules, in the periods that followed. */
  readonly allRules: number;
}

/** Choosing the best return of each quarter of the history, and trading it for the next twelfth. */
export interface WalkForward extends Replayed {
  /** `start` and `end` count periods; they and the dates are those of the trading. */
  readonly windows: readonly (Replayed & {
    readonly start: number;
    readonly end: number;
    readonly from?: string;
    readonly to?: string;
    readonly rule: string;
  })[];
}

export interface Cost {
  /** A cost is a fraction of each amount bought or sold, or of the account for each round trip. */
  readonly unit: "fraction-traded" | "account-per-trade";
  /** In a year: how many times the account is bought or sold, or the number of trades. */
  readonly turnover: number;
  /** True when the positions were worked out from the returns and the prices. */
  readonly isImplied: boolean;
  /** The extra cost that leaves no lead over luck. Absent for a fail. */
  readonly losesPass?: number;
  /** The extra cost that leaves no `annualReturn`; 0 if there is none as it is. */
  readonly losesProfit: number;
}

/** The rule when every position is taken one period late. */
export interface Delay {
  readonly annualReturn: number;
  /** Whether that still leaves a lead over luck. Absent for a fail. */
  readonly keepsPass?: boolean;
}

/** Yearly returns over `benchmark`, before and during the last `periods`. */
export interface Fade {
  readonly benchmark: string;
  readonly periods: number;
  readonly from?: string;
  readonly before: number;
  readonly since: number;
}

/** A part of the rule's record, with no benchmark taken off. */
export interface Spell {
  readonly name: string;
  readonly from: string;
  readonly to: string;
  readonly totalReturn: number;
  readonly worstFall: number;
  /** The total return of the markets, weighted equally, where there are prices. */
  readonly market?: number;
}
