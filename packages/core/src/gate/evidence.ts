import type { Advice } from "../advice.ts";
import type { AnyUniverse, ReturnStream, Search } from "../universe/universe.ts";
import type { CheckSettings } from "./options.ts";
import type { Confirmation, SuspicionCode } from "./result.ts";

/** All that the verdict depends on. */
export interface Evidence {
  readonly alpha: number;
  readonly pValue: number;
  /** The benchmark that gave the p-value. */
  readonly benchmark: string;
  /** The p-value with an allowance for a short history. */
  readonly cautiousPValue: number;
  readonly periods: number;
  readonly block: number;
  readonly universe: AnyUniverse;
  readonly settings: CheckSettings;
  readonly rule: ReturnStream;
  /** The rule's returns in the holdout, if there is one. */
  readonly unseen?: Float64Array;
  readonly ruleCount: number;
  readonly search: Search;
  readonly confirmations: readonly Confirmation[];
  /** A rerun was given, and nothing ties it to these trials. */
  readonly hasUntiedRerun: boolean;
  readonly accepted: readonly SuspicionCode[];
}

export interface Objection {
  readonly message: string;
  readonly step: Advice;
}

/** A way in which the evidence may lean toward passing. */
export interface Doubt {
  /** The tests that are valid in spite of it. */
  readonly settledBy: readonly Confirmation["method"][];
  find(evidence: Evidence): Objection | false;
}
