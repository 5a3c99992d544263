import type { LedgerSummary } from "../result.ts";
import type { EarlierAttempt } from "./history.ts";

/** A year of nightly runs must not fill the page. */
const MOST_NAMED = 5;

export function attemptsNumbered(attempts: readonly Pick<EarlierAttempt, "number">[]): string {
  const numbers = attempts.map(({ number }) => number).sort((a, b) => a - b);
  const more = numbers.length > MOST_NAMED ? ` and ${numbers.length - MOST_NAMED} more` : "";
  return `${numbers.length > 1 ? "attempts" : "attempt"} ${numbers.slice(0, MOST_NAMED).join(", ")}${more}`;
}

/** What the ledger did, in sentences. */
export function notesOn(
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
