import { advise, option } from "../../advice.ts";
import { InputError } from "../../errors.ts";
import { withNullDistribution } from "../../methods/outcome.ts";
import type { AnyUniverse, ReturnStream } from "../../universe/universe.ts";
import type { Evidence } from "../evidence.ts";
import type { CheckSettings } from "../options.ts";
import type { CheckResult, LedgerSummary } from "../result.ts";
import { decide, reasonFor } from "../verdict.ts";
import type { EarlierAttempt, History } from "./history.ts";
import { countMisses, levelAfter } from "./levels.ts";
import { rivalsOf } from "./rivals.ts";
import { carry } from "./searches.ts";

/** Today's trials, and their verdict if nothing had been tried before. */
export interface Today {
  readonly universe: AnyUniverse;
  readonly settings: CheckSettings;
  readonly alone: CheckResult;
}

/** How a history changes the weighing. A rerun and a holdout stay tied to today's trials. */
export interface Past {
  /** Today's trials and all earlier ones, as one search. */
  readonly universe: AnyUniverse;
  readonly rule: string;
  readonly decide: typeof decide;
}

type Weigh = (universe: AnyUniverse, settings: CheckSettings, past: Past) => Promise<CheckResult>;

/** Judges today's rule again: against every trial so far, and at the level that earlier fails have left. */
export async function weighAgain(history: History, today: Today, weigh: Weigh): Promise<CheckResult> {
  const { universe, settings, alone } = today;
  const misses = countMisses(history.attempts, settings.alpha);
  const level = levelAfter(misses, settings.alpha);
  refuseCoarseRerun(settings, level);
  const rivals = rivalsOf(history, settings.test === "permutation");
  const { search, unsettled } = carry(history, alone.search, rivals, settings.holdout);
  const rules = [...Array.from(universe.rules, (rule) => asRecorded(rule, history)), ...rivals.rules];
  const pooled =
    history.attempts.length === 0
      ? alone
      : await weigh(
          universe,
          { ...settings, alpha: level, block: alone.block, search: undefined, space: undefined },
          {
            universe: { ...universe, rules, search },
            rule: alone.rule.name,
            decide: (evidence) => decideAfter(unsettled, evidence),
          },
        );

  const earlierTrials = search.trials - alone.search.trials;
  const { path, repeated, attempts } = history;
  const ledger = {
    ...{ path, attempt: attempts.length + 1, repeated, misses, alpha: settings.alpha, earlierTrials },
    countedByNumber: earlierTrials - rivals.rules.length,
  };
  const names = new Set(alone.rules.map(({ name }) => name));
  const result = {
    ...pooled,
    notes: alone.notes,
    ledger: { ...ledger, notes: notesOn(ledger, level) },
    rules: pooled.rules.filter(({ name }) => names.has(name)),
  };
  return withNullDistribution(result, pooled.nullDistribution);
}

/** Exporting exit-day profits as a table of returns does not mark them to market. */
function asRecorded(rule: ReturnStream, { attempts }: History): ReturnStream {
  const isRealised = attempts.some(({ trials }) =>
    [...trials].some(({ isToday, name, hidesLosses }) => isToday && hidesLosses && name === rule.name),
  );
  return isRealised && !rule.trades ? { ...rule, basis: "realised" } : rule;
}

/** A rerun or a holdout can still fail the rule, but it cannot vouch for a search that it did not cover. */
function decideAfter(unsettled: readonly EarlierAttempt[], evidence: Evidence): ReturnType<typeof decide> {
  const decision = decide(evidence);
  if (unsettled.length === 0 || decision.verdict === "fail") return decision;
  const counts = evidence.confirmations.filter(({ method }) => method === "trials" || method === "space");
  const numbers = unsettled.map(({ number }) => number).sort((a, b) => a - b);
  const source = `This carries over from ${numbers.length > 1 ? "attempts" : "attempt"} ${numbers.join(", ")} in the ledger.`;
  const carried = decide({ ...evidence, confirmations: counts }).reasons.flatMap(({ code, message }) => {
    const remedy =
      (code === "adaptive-search" && advise`check those trials again with ${option("space")}`) ||
      (code === "missing-trials" && advise`include those trials, on all of today's days, in one run`);
    if (!remedy) return [];
    const step = advise`Test the rule on days that no earlier search saw, or ${remedy}.`;
    return [reasonFor(code, { message: `${message} ${source}`, step })];
  });
  const own = decision.reasons.filter(({ code }) => !carried.some((reason) => reason.code === code));
  return carried.length > 0
    ? { ...decision, verdict: "inconclusive", reasons: [...own, ...carried] }
    : decision;
}

/** A p-value is at least 1 / (draws + 1), so a low level needs enough reruns. */
function refuseCoarseRerun({ rerun, alpha }: CheckSettings, level: number): void {
  const needed = Math.ceil(1 / level) - 1;
  if (level === alpha || (rerun?.permutations ?? needed) >= needed) return;
  throw new InputError(
    `After its earlier attempts this gate needs p ≤ ${level}, which the rerun cannot reach.`,
    {
      fix: advise`Make the rerun again with ${option("alpha", level)} and ${option("permutations", needed)} or more.`,
    },
  );
}

function notesOn(ledger: Omit<LedgerSummary, "notes">, level: number): string[] {
  const { path, attempt, repeated, misses, alpha, earlierTrials, countedByNumber } = ledger;
  const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;
  return [
    `This ${repeated ? "repeats" : "is"} attempt ${attempt} in ${path}: ${count(earlierTrials, "earlier trial")} counted besides today's.`,
    misses > 0 &&
      `${count(misses, "earlier attempt")} did not pass. Each retry is another chance to be lucky, so this one needs p ≤ ${level}, not ${alpha}.`,
    countedByNumber > 0 &&
      `Without returns for all of today's days, ${count(countedByNumber, "earlier trial")} counted by number, as if unrelated to the rest.`,
  ].filter((sentence) => sentence !== false);
}
