import type { Advice } from "../advice.ts";
import type { Standing } from "../methods/outcome.ts";
import type { AnyUniverse, ReturnStream, Search } from "../universe/universe.ts";
import type { Judgement } from "./judge.ts";
import type { CheckSettings } from "./options.ts";
import type { Confirmation, Reason, Ruling } from "./result.ts";

/** All that the verdict depends on. */
export interface Evidence {
  readonly universe: AnyUniverse;
  readonly settings: CheckSettings;
  readonly judgement: Judgement;
  readonly rule: ReturnStream;
  /** The rule's own p-value, by a formula that allows for a short history. */
  readonly formulaPValue: number;
  /** The rule's returns in the holdout, if there is one. */
  readonly unseen?: Float64Array;
  /** What holds back the pass of its later backtest, if there is one. */
  readonly laterDoubts?: readonly Reason[];
  readonly search: Search;
  readonly confirmations: readonly Confirmation[];
  /** A rerun was given, and nothing ties it to these trials. */
  readonly hasUntiedRerun: boolean;
}

/** A ruling with the work that led to it, from which its outlook is drawn. */
export interface Weighed extends Ruling {
  readonly grounds: {
    readonly evidence: Evidence;
    /** The rule's standing in each leg, among all the trials. */
    readonly standings: readonly Standing[];
    readonly holdout?: Judgement;
    readonly later?: Weighed;
  };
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
