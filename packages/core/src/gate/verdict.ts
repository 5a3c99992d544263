import { advise, option, spell } from "../advice.ts";
import { steadyDrip } from "./doubts/drip.ts";
import { lookAhead, provenLeak } from "./doubts/look-ahead.ts";
import { realisedOnly, tooLittleData } from "./doubts/losses.ts";
import { marketUnknown } from "./doubts/market.ts";
import { beforeCosts, deposits, notARule, units } from "./doubts/reading.ts";
import { adaptiveSearch, countUnknown, missingTrials } from "./doubts/search.ts";
import { crashRisk, smoothed } from "./doubts/shape.ts";
import type { Doubt, Evidence, Objection } from "./evidence.ts";
import { type CheckResult, type DoubtCode, isSuspicion, type Reason, type SuspicionCode } from "./result.ts";

/** In the order in which to settle them. */
const DOUBTS: Record<DoubtCode, Doubt> = {
  units,
  deposits,
  "not-a-rule": notARule,
  "before-costs": beforeCosts,
  "market-unknown": marketUnknown,
  "count-unknown": countUnknown,
  "look-ahead": lookAhead,
  "adaptive-search": adaptiveSearch,
  "missing-trials": missingTrials,
  "realised-only": realisedOnly,
  "steady-drip": steadyDrip,
  "crash-risk": crashRisk,
  smoothed,
  "too-little-data": tooLittleData,
};

/**
 * A bias toward passing never overturns a fail. It turns a pass into `inconclusive`, unless a test that is
 * valid for that case passes too, or it is a suspicion and the user vouches against it.
 */
export function decide(evidence: Evidence): Pick<CheckResult, "verdict" | "reasons" | "accepted"> {
  const accepted = acceptedIn(evidence);
  const failures = failuresOf(evidence);
  if (failures.length > 0) return { verdict: "fail", reasons: failures, accepted };
  const reasons = doubtsOf(evidence);
  return { verdict: reasons.length > 0 ? "inconclusive" : "pass", reasons, accepted };
}

/** Those that nothing has settled. */
export function doubtsOf(evidence: Evidence): Reason[] {
  const {
    settings: { alpha },
    confirmations,
  } = evidence;
  const accepted = acceptedIn(evidence);
  const own = (Object.keys(DOUBTS) as DoubtCode[]).flatMap((code) => {
    const { find, settledBy } = DOUBTS[code];
    const isSettled =
      accepted.some((one) => one === code) ||
      confirmations.some(({ method, pValue }) => settledBy.includes(method) && pValue <= alpha);
    const objection = !isSettled && find(evidence);
    return objection ? [reasonFor(code, objection)] : [];
  });
  const later = evidence.laterDoubts?.filter(({ code }) => !own.some((reason) => reason.code === code)) ?? [];
  return [...own, ...later.map((reason) => ({ ...reason, message: `On the later days: ${reason.message}` }))];
}

function acceptedIn({ settings: { accept = [] } }: Evidence): SuspicionCode[] {
  return [...new Set([accept].flat())];
}

export function reasonFor(code: Reason["code"], { message, step: own }: Objection): Reason {
  const step = isSuspicion(code)
    ? advise`${own} If the record is sound as it is, vouch for it with ${option("accept", code)}.`
    : own;
  return { code, message, fix: spell(step), step };
}

/** A correction for a count is only an upper bound, so it cannot fail a rule. A second test can. */
function failuresOf(evidence: Evidence): Reason[] {
  const {
    judgement: { deciding },
    settings: { alpha },
    confirmations,
  } = evidence;
  const { pValue } = deciding.standing;
  const ruleCount = deciding.outcome.field.entrants.length;
  const step = advise`Test on a longer history. Trying more rules on this one only raises the bar.`;
  if (pValue > alpha) {
    const luck = ruleCount > 1 ? `the luckiest of ${ruleCount} worthless rules` : "a worthless rule";
    const message = `Measured against ${deciding.name}, ${luck} would do at least as well ${often(pValue)}.`;
    return [reasonFor("not-significant", { message, step })];
  }
  const leak = provenLeak(evidence);
  if (leak) return [reasonFor("rerun-failed", leak)];
  return confirmations.flatMap(({ method, pValue }): Reason[] => {
    if (pValue <= alpha || method === "trials" || method === "space") return [];
    const message =
      method !== "rerun"
        ? `On the days that the search never saw, luck alone does as well ${often(pValue)}.`
        : `Run again on shuffled prices, the same search does as well ${often(pValue)}.`;
    return [reasonFor(`${method}-failed`, { message, step })];
  });
}

function often(pValue: number): string {
  return pValue === 1 ? "every time" : `${Number((100 * pValue).toPrecision(2))}% of the time`;
}
