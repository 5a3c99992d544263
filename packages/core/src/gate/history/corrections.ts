// Taking the step that an inconclusive verdict names is no search, even where the step changes the returns.
import type { EarlierAttempt, EarlierTrial, History } from "./history.ts";

/** The doubts that are settled by giving the same trials anew. */
const MISREAD = ["units", "deposits", "before-costs", "realised-only", "look-ahead"];

/** The history, with each misread trial replaced by the one that corrected it. `reasons` are today's. */
export function withCorrections(history: History, reasons: readonly { code: string }[]): History {
  const attempts = [...history.attempts];
  const failed = new Set(attempts.flatMap(({ verdict, trials }) => (verdict === "fail" ? [...trials] : [])));
  // No entry at all leaves a trial as it is.
  const replaced = new Map<EarlierTrial, readonly EarlierTrial[]>();
  const replace = (trial: EarlierTrial): readonly EarlierTrial[] => replaced.get(trial) ?? [trial];
  let next: Pick<EarlierAttempt, "trials" | "reasons"> = {
    ...history.today,
    reasons: reasons.map(({ code }) => code),
  };
  for (const [index, attempt] of [...attempts.entries()].reverse()) {
    const settled = attempt.reasons.filter((code) => !next.reasons.includes(code));
    const isOpen = (trial: EarlierTrial): boolean =>
      !trial.isToday && !failed.has(trial) && !next.trials.has(trial);
    if (settled.some((code) => MISREAD.includes(code))) {
      const byName = new Map([...next.trials].map((trial) => [trial.name, trial]));
      const isLone = attempt.trials.size === 1 && next.trials.size === 1;
      for (const trial of [...attempt.trials].filter(isOpen)) {
        const corrected = isLone ? [...next.trials][0] : byName.get(trial.name);
        if (corrected) replaced.set(trial, [corrected]);
      }
    }
    if (attempt.reasons.includes("not-a-rule"))
      for (const trial of attempt.judged.filter(isOpen)) replaced.set(trial, []);
    if (replaced.size > 0) {
      const trials = new Set([...attempt.trials].flatMap(replace));
      const search = { ...attempt.search, trials: attempt.search.trials - attempt.trials.size + trials.size };
      attempts[index] = { ...attempt, search, trials, judged: attempt.judged.flatMap(replace) };
    }
    next = attempts[index];
  }
  return { ...history, attempts };
}
