import type { CheckResult } from "@luckcheck/core";
import { count, pValue, signedPercent } from "./numbers.ts";

/** What to say first of a verdict that the ledger changed. `headline` follows the name of the rule. */
export function ledgerEffect(result: CheckResult): { headline: string; message: string } | undefined {
  const { ledger, verdict, alpha } = result;
  if (!ledger) return undefined;
  const { alone, unseen, earlierTrials } = ledger;
  if (unseen && restsOnUnseen(result)) {
    return {
      headline:
        verdict === "pass"
          ? "proved itself on days that came after it entered the ledger."
          : "did well after it entered the ledger, but doubts remain.",
      message: `The whole history does not show an edge once the search is allowed for. The days from ${unseen.from} on do, and no search had seen them.`,
    };
  }
  if (alone.verdict === verdict || verdict === "pass") return undefined;
  const causes = [
    earlierTrials > 0 && `adds ${count(earlierTrials, "earlier trial")}`,
    alpha < ledger.alpha && `asks a retry for p ≤ ${alpha}`,
  ].filter((cause) => cause !== false);
  const own = alone.verdict === "pass" ? "would pass" : "would not fail";
  return {
    headline: `${own} alone, but the ledger counts earlier attempts.`,
    message: `Today's trials alone have p = ${pValue(alone.pValue, ledger.alpha)}. The ledger ${causes.join(", and ") || "keeps a doubt from an earlier attempt"}.`,
  };
}

export function unseenRecord(result: CheckResult, period: string): string | undefined {
  const { ledger, verdict } = result;
  if (!ledger?.unseen) return undefined;
  const { from, periods, totalReturn, level, pValue: chance } = ledger.unseen;
  const record = `${signedPercent(totalReturn)} in the ${count(periods, period)} from ${from}`;
  if (verdict === "pass" && !restsOnUnseen(result)) return record;
  return `${record}, ${chance === 1 ? "which proves nothing yet" : `p = ${pValue(chance, level)}; ${level} or less earns a pass`}`;
}

/** The unseen days prove the rule, and the rest of the evidence might not. */
function restsOnUnseen(result: CheckResult): boolean {
  const { ledger, alpha, search, confirmations } = result;
  const isProven = ledger?.unseen !== undefined && ledger.unseen.pValue <= ledger.unseen.level;
  const isUnsettled = search.kind === "adaptive" && confirmations.length === 0;
  return (
    isProven && (result.pValue > alpha || isUnsettled || confirmations.some((one) => one.pValue > alpha))
  );
}
