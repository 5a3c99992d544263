import type { Advice } from "../advice.ts";
import type { Mean } from "../methods/options.ts";
import type { Luck } from "../methods/outcome.ts";
import type { RuleResult } from "../methods/step-down.ts";
import type { TestName } from "../methods/tests.ts";
import type { Outlook } from "../outlook/result.ts";
import type { Basis, Search } from "../universe/universe.ts";

export type Verdict = "pass" | "fail" | "inconclusive";

/** The doubts that the user may know to be unfounded, and can vouch against. */
export const SUSPICIONS = [
  "deposits",
  "not-a-rule",
  "before-costs",
  "units",
  "look-ahead",
  "steady-drip",
  "crash-risk",
  "smoothed",
] as const;

export type SuspicionCode = (typeof SUSPICIONS)[number];
export type DoubtCode =
  | SuspicionCode
  | "market-unknown"
  | "count-unknown"
  | "adaptive-search"
  | "missing-trials"
  | "realised-only"
  | "too-little-data";

export function isSuspicion(code: string): code is SuspicionCode {
  return SUSPICIONS.some((one) => one === code);
}

/** Why the verdict is not a pass. */
export interface Reason {
  readonly code: DoubtCode | "not-significant" | "holdout-failed" | "later-failed" | "rerun-failed";
  readonly message: string;
  /** The step that settles it, in the words of the interface. */
  readonly fix: string;
  /** The same step as data. */
  readonly step: Advice;
}

/** A second test, valid where the first one leans toward passing. */
export interface Confirmation {
  readonly method: "trials" | "space" | "holdout" | "later" | "rerun";
  readonly pValue: number;
}

export interface GatedRule extends RuleResult {
  readonly chosenBy: "best" | "optimizer" | "user";
  readonly basis: Basis;
  readonly totalReturn: number;
  /** Yearly. */
  readonly sharpe: number;
  /** A range for `annualReturn` that allows for the selection. Each end errs at most alpha of the time. */
  readonly annualReturnInterval: readonly [low: number, high: number];
  readonly trades?: number;
}

export interface CheckResult extends Ruling, Outlook {}

/** The verdict, and the figures behind it. */
export interface Ruling {
  /** Of this layout, for programs that store or read it. */
  readonly version: 1;
  readonly verdict: Verdict;
  /** The largest that the verdict rests on: over the benchmarks, and any count of trials, holdout or rerun. */
  readonly pValue: number;
  /** White's own, for the best return among the series that were given. */
  readonly realityCheckPValue: number;
  /** Where the p-value would lie with unlimited resamples, at 99% confidence. */
  readonly pValueInterval: readonly [low: number, high: number];
  readonly alpha: number;
  /** Empty for a pass. */
  readonly reasons: readonly Reason[];
  /** The suspicions that the user vouched against. */
  readonly accepted: readonly SuspicionCode[];
  readonly rule: GatedRule;
  /** The rule's corrected p-value against each benchmark. The largest decides, and `luck` is that one's. */
  readonly benchmarks: readonly { readonly name: string; readonly pValue: number }[];
  readonly confirmations: readonly Confirmation[];
  readonly luck: Luck;
  /** How many independent rules would be as lucky as these. */
  readonly effectiveRules: number;
  /** The most trials that the pass would survive; 0 if it fails as it is. */
  readonly trialsCovered: number;
  readonly ruleCount: number;
  readonly search: Search;
  readonly periods: number;
  readonly periodsPerYear: number;
  /** ISO dates, where the input has them. */
  readonly from?: string;
  readonly to?: string;
  readonly test: TestName;
  readonly mean: Mean;
  readonly resampling: "stationary" | "circular";
  readonly block: number;
  readonly resamples: number;
  readonly seed: number;
  /** What was assumed, as sentences. */
  readonly notes: readonly string[];
  /** Present when the gate was given a history. */
  readonly ledger?: LedgerSummary;
  /** Every rule, best first. */
  readonly rules: readonly RuleResult[];
  /** Each resample's best score by luck, ascending, in `luck.unit`. Not enumerable, so JSON and spreads omit it. */
  readonly nullDistribution: Float64Array;
}

/** What a ledger added to a verdict. */
export interface LedgerSummary {
  readonly path: string;
  /** From 1. */
  readonly attempt: number;
  /** The same trials and settings were judged before. */
  readonly repeated: boolean;
  /** Earlier attempts that had a chance to pass and did not, less those that were set aside. */
  readonly misses: number;
  /** The gate's own. The result's `alpha` is what this attempt had to reach. */
  readonly alpha: number;
  /** Distinct from today's. */
  readonly earlierTrials: number;
  /** Those of `earlierTrials` that the test had no record of. */
  readonly countedByNumber: number;
  /** What today's trials get without the ledger. */
  readonly alone: { readonly verdict: Verdict; readonly pValue: number };
  /** The attempt whose pass lets this search keep the full alpha, in spite of `misses`. */
  readonly keptFrom?: number;
  readonly unseen?: UnseenRecord;
  readonly voided: readonly { readonly attempt: number; readonly why: string }[];
  /** The same in sentences. */
  readonly notes: readonly string[];
}

/** The judged rule on the days that came after it entered the ledger. */
export interface UnseenRecord {
  /** The ISO date of the first. */
  readonly from: string;
  readonly periods: number;
  readonly totalReturn: number;
  /** It allows for the other rules on record, and for looking again after every refresh. */
  readonly pValue: number;
  /** At or below this it proves the rule, whatever the result's own `pValue`. */
  readonly level: number;
}

/** Slower second opinions on a result. None changes the verdict; each is absent where it does not apply. */
export interface Diagnostics {
  /** Bailey and López de Prado. The first two are probabilities that the true Sharpe ratio is above 0. */
  readonly sharpe?: {
    readonly probabilistic: number;
    readonly deflated: number;
    readonly minimumYears?: number;
  };
  /** Harvey and Liu, by Bonferroni: the yearly Sharpe ratio left after the trials, and the return needed. */
  readonly haircut?: { readonly sharpe: number; readonly annualHurdle: number };
  /** Student's t on the closed trades, one-sided and not corrected for the search. */
  readonly averageTrade?: { readonly profit: number; readonly t: number; readonly pValue: number };
  /** The probability of backtest overfitting, with a sample of each split's winner's yearly Sharpe ratios. */
  readonly overfitting?: {
    readonly probability: number;
    readonly splits: readonly { readonly inSample: number; readonly outOfSample: number }[];
  };
  /** The rules that cannot be told from the best (Hansen, Lunde and Nason 2011). */
  readonly confidenceSet?: readonly string[];
  /** The rule's p-value alone over a moving window of `window` periods that ends at each `period`. */
  readonly rolling?: {
    readonly window: number;
    readonly points: readonly { readonly period: number; readonly date?: string; readonly pValue: number }[];
  };
}
