import type { Reason } from "@luckcheck/core";
import { count } from "@luckcheck/report";
import type { Attempt } from "./attempts.ts";

/** What the ledger added to a verdict. */
export interface LedgerSummary {
  readonly path: string;
  /** From 1. */
  readonly attempt: number;
  /** The same trials and settings were judged before. */
  readonly repeated: boolean;
  /** Earlier attempts that did not pass, less one that was inconclusive. */
  readonly misses: number;
  /** The gate's own. The result's `alpha` is what this attempt had to reach. */
  readonly alpha: number;
  /** Distinct from today's. */
  readonly earlierTrials: number;
  /** Those of `earlierTrials` that lack returns for some of today's periods. */
  readonly countedByNumber: number;
  /** The same in sentences. */
  readonly notes: readonly string[];
}

export function describeLedger(ledger: Omit<LedgerSummary, "notes">, level: number): string[] {
  const { path, attempt, repeated, misses, alpha, earlierTrials, countedByNumber } = ledger;
  return [
    `This ${repeated ? "repeats" : "is"} attempt ${attempt} in ${path}: ${count(earlierTrials, "earlier trial")} counted besides today's.`,
    misses > 0 &&
      `${count(misses, "earlier attempt")} did not pass. Each retry is another chance to be lucky, so this one needs p ≤ ${level}, not ${alpha}.`,
    countedByNumber > 0 &&
      `Without returns for all of today's days, ${count(countedByNumber, "earlier trial")} counted by number, as if unrelated to the rest.`,
  ].filter((sentence) => sentence !== false);
}

/** The usual remedies cover today's search only. */
export function explainDoubts(reasons: readonly Reason[], doubtful: readonly Attempt[]): Reason[] {
  const numbers = doubtful.map(({ number }) => number).sort((a, b) => a - b);
  const source = `This carries over from ${numbers.length > 1 ? "attempts" : "attempt"} ${numbers.join(", ")} in the ledger.`;
  const fixes: Partial<Record<Reason["code"], string>> = {
    "adaptive-search": "check those trials again with --space N",
    "missing-trials": "include those trials, on all of today's days, in one run",
  };
  return reasons.map((reason) =>
    fixes[reason.code]
      ? {
          ...reason,
          message: `${reason.message} ${source}`,
          step: [
            `Test the rule on days that no earlier search saw (--from or --holdout), or ${fixes[reason.code]}.`,
          ],
        }
      : reason,
  );
}
