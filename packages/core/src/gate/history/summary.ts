import type { LedgerSummary, Ruling } from "../result.ts";
import type { EarlierAttempt, History } from "./history.ts";
import type { Terms } from "./terms.ts";

/** A year of nightly runs must not fill the page. */
const MOST_NAMED = 5;

export function attemptsNumbered(attempts: readonly Pick<EarlierAttempt, "number">[]): string {
  const numbers = attempts.map(({ number }) => number).sort((a, b) => a - b);
  const more = numbers.length > MOST_NAMED ? ` and ${numbers.length - MOST_NAMED} more` : "";
  return `${numbers.length > 1 ? "attempts" : "attempt"} ${numbers.slice(0, MOST_NAMED).join(", ")}${more}`;
}

export function summaryOf(history: History, terms: Terms, alone: Ruling): LedgerSummary {
  const { search, rivals, misses, retries, standing, level, unseen } = terms;
  const earlierTrials = search.trials - alone.search.trials;
  const summary = {
    path: history.path,
    attempt: history.today.number,
    repeated: history.today.repeated,
    misses: misses.length,
    alpha: alone.alpha,
    earlierTrials,
    countedByNumber: earlierTrials - rivals.length,
    alone: { verdict: alone.verdict, pValue: alone.pValue },
    keptFrom: misses.length > 0 ? standing?.number : undefined,
    unseen,
    voided: history.voided,
  };
  return { ...summary, notes: notesOn(summary, level, [...new Set([...misses, ...retries])]) };
}

/** What the ledger did, in sentences. */
function notesOn(
  ledger: Omit<LedgerSummary, "notes">,
  level: number,
  charged: readonly EarlierAttempt[],
): string[] {
  const { path, attempt, repeated, alpha, earlierTrials, countedByNumber, keptFrom, voided } = ledger;
  const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;
  return [
    `This ${repeated ? "repeats" : "is"} attempt ${attempt} in ${path}: ${count(earlierTrials, "earlier trial")} counted besides today's.`,
    level < alpha &&
      `Each retry is another chance to be lucky, so after ${attemptsNumbered(charged)} did not pass, this one needs p ≤ ${level}, not ${alpha}.`,
    keptFrom !== undefined && `This search passed in attempt ${keptFrom}, so the fails cost it nothing.`,
    countedByNumber > 0 &&
      `For want of their records, ${count(countedByNumber, "earlier trial")} counted by number, as if unrelated to the rest.`,
    ...voided.map(({ attempt, why }) => `Attempt ${attempt} was set aside: "${why}".`),
  ].filter((sentence) => sentence !== false);
}
