import type { EXIT } from "../exit.ts";
import type { Evaluation } from "./evaluate.ts";

export type Outcome = Evaluation | { readonly name: string; readonly error: string };

export function statusOf(outcome: Outcome): keyof typeof EXIT {
  return "error" in outcome ? "error" : outcome.result.verdict;
}

export function worstOf(outcomes: readonly Outcome[]): keyof typeof EXIT {
  const statuses = outcomes.map(statusOf);
  return (
    (["error", "fail", "inconclusive", "pass"] as const).find((one) => statuses.includes(one)) ?? "error"
  );
}
