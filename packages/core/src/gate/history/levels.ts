// What today's p-value has to reach.
import type { EarlierAttempt, EarlierTrial, History, Submission } from "./history.ts";
import { isSameRule } from "./likeness.ts";

/**
 * Pooling already charges the k-th search for the others, which leaves it a chance of level / k. So one lower level
 * is enough: at a twentieth of alpha, 20 searches add an eighth of alpha. bench/ledger-calibration.ts measures it.
 */
const RETRY_SHARE = 0.05;
/** The settings that make another test. */
const TEST_SETTINGS = ["test", "mean", "benchmark", "prices", "block", "resampling"];

export function levelAfter(misses: number, alpha: number): number {
  return misses === 0 ? alpha : Number((RETRY_SHARE * alpha).toPrecision(12));
}

/** The attempts that had a chance to pass by luck, and did not. */
export function missesIn<Trial>(
  attempts: readonly EarlierAttempt<Trial>[],
  alpha: number,
  today?: Submission<Trial>,
): EarlierAttempt<Trial>[] {
  const misses: EarlierAttempt<Trial>[] = [];
  for (const [index, attempt] of attempts.entries()) {
    const { verdict, pValue, level, voided } = attempt;
    // All that held it back was the charge for attempts that were then set aside.
    const isCleared = misses.length === 0 && level < attempt.alpha && level < pValue && pValue <= alpha;
    if (voided || isCleared) continue;
    const isFollowedUp = (later?: Submission<Trial>): boolean =>
      later !== undefined &&
      later.to === attempt.to &&
      attempt.judged.some((trial) => later.trials.has(trial));
    const isAbandoned =
      fellShortOfCount(attempt) && ![...attempts.slice(index + 1), today].some(isFollowedUp);
    if (verdict === "fail" || owesToAlpha(attempt, alpha) || isAbandoned) misses.push(attempt);
  }
  return misses;
}

/** Only a looser alpha than today's kept it from failing. */
function owesToAlpha({ pValue, level, alpha: own }: EarlierAttempt<unknown>, alpha: number): boolean {
  return own > alpha && pValue > (level * alpha) / own;
}

/** Only its count of trials kept it inconclusive, so more luck would have made it a pass. */
function fellShortOfCount({ reasons, search }: EarlierAttempt<unknown>): boolean {
  const codes = search.space === undefined ? ["missing-trials"] : ["missing-trials", "adaptive-search"];
  return reasons.length > 0 && reasons.every((code) => codes.includes(code));
}

/** The first pass that `rule` can rest on: under the same test, it or a rule of its search did pass. */
export function standingOf(
  rule: EarlierTrial,
  { attempts, today }: History,
  misses: readonly EarlierAttempt[],
  alpha: number,
): EarlierAttempt | undefined {
  const firstWith = (trial: EarlierTrial): number => attempts.findIndex(({ trials }) => trials.has(trial));
  return attempts.find((attempt) => {
    const { verdict, voided, settings, unaware, trials, judged } = attempt;
    if (verdict !== "pass" || voided || owesToAlpha(attempt, alpha)) return false;
    if (settings && TEST_SETTINGS.some((name) => settings[name] !== today.settings?.[name])) return false;
    // A branch that had not heard of a fail was judged too kindly.
    if (misses.some(({ number }) => unaware.includes(number))) return false;
    // Rules that joined a grid after its winner did not earn its pass.
    return judged.some(
      (winner) => (trials.has(rule) && firstWith(rule) <= firstWith(winner)) || isSameRule(rule, winner),
    );
  });
}
