import type { AttemptOutcome } from "./history.ts";

/** All later attempts together get this share of alpha. */
const RETRY_SHARE = 0.3;

/**
 * The attempts that failed, or would have at this alpha, and the inconclusive ones but one: taking the step
 * that such a verdict names is no retry.
 */
export function countMisses(attempts: readonly AttemptOutcome[], alpha: number): number {
  const significant = attempts.filter(
    (attempt) =>
      attempt.verdict !== "fail" &&
      (attempt.alpha <= alpha || attempt.pValue <= (attempt.level * alpha) / attempt.alpha),
  );
  const inconclusive = significant.filter(({ verdict }) => verdict === "inconclusive").length;
  return attempts.length - significant.length + Math.max(0, inconclusive - 1);
}

/** Alpha spending (Lan and DeMets 1983). The sum of 1 / (k (k + 1)) is 1, so no number of retries exceeds their share. */
export function levelAfter(misses: number, alpha: number): number {
  return misses === 0 ? alpha : Number(((RETRY_SHARE * alpha) / (misses * (misses + 1))).toPrecision(3));
}
