// The verdict in the light of a history, and the reasons that only a history can give.
import { advise, option } from "../../advice.ts";
import type { Evidence } from "../evidence.ts";
import type { Reason, Ruling } from "../result.ts";
import { decide, doubtsOf, reasonFor } from "../verdict.ts";
import type { EarlierAttempt } from "./history.ts";
import { attemptsNumbered } from "./summary.ts";
import type { Terms } from "./terms.ts";

type Decision = ReturnType<typeof decide>;

/** The doubts about how many chances the rule had. */
const OF_SEARCH = ["adaptive-search", "missing-trials", "count-unknown"];

const WAIT =
  "Leave the rule as it is, and run the gate as new days come: its record on them can earn a pass.";

export function isProven({ unseen }: Terms): boolean {
  return unseen !== undefined && unseen.pValue <= unseen.level;
}

export function decideOn(terms: Terms, alone: Ruling, pooled: Evidence): Decision {
  // Earlier trials say nothing of how many lay behind today's lone series.
  const evidence = { ...pooled, search: { ...alone.search, ...pooled.search } };
  if (isProven(terms)) return decideProven(evidence);
  const decision = decideAfter(terms.unsettled, evidence);
  return alone.verdict === "fail" ? decision : blameLedger(decision);
}

/** A rerun or a holdout can still fail the rule, but it cannot vouch for a search that it did not cover. */
function decideAfter(unsettled: readonly EarlierAttempt[], evidence: Evidence): Decision {
  const decision = decide(evidence);
  if (unsettled.length === 0 || decision.verdict === "fail") return decision;
  const counts = evidence.confirmations.filter(({ method }) => method === "trials" || method === "space");
  const carried = doubtsOf({ ...evidence, confirmations: counts }).flatMap(({ code, message }) => {
    const remedy =
      (code === "adaptive-search" && advise`check those trials again with ${option("space")}`) ||
      (code === "missing-trials" && advise`give the returns of all those trials in one run`);
    if (!remedy) return [];
    const source = `This carries over from ${attemptsNumbered(unsettled)} in the ledger.`;
    return [reasonFor(code, { message: `${message} ${source}`, step: advise`${WAIT} Or ${remedy}.` })];
  });
  const own = decision.reasons.filter(({ code }) => !carried.some((reason) => reason.code === code));
  return withReasons(decision, [...own, ...carried]);
}

/** For a rule that its unseen days have proven. However it was found, its returns must still be sound. */
function decideProven(evidence: Evidence): Decision {
  return withReasons(
    decide(evidence),
    doubtsOf(evidence).filter(({ code }) => !OF_SEARCH.includes(code)),
  );
}

function withReasons(decision: Decision, reasons: readonly Reason[]): Decision {
  return { ...decision, verdict: reasons.length > 0 ? "inconclusive" : "pass", reasons };
}

/** A fail that the ledger caused has other ways out than a longer history. */
function blameLedger(decision: Decision): Decision {
  if (decision.verdict !== "fail") return decision;
  const step = advise`${WAIT} If an earlier attempt was a mistake, set it aside with ${option("void")}.`;
  return {
    ...decision,
    reasons: decision.reasons.map(({ code, message }) => reasonFor(code, { message, step })),
  };
}
