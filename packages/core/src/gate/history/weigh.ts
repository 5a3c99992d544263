import { advise, option } from "../../advice.ts";
import { InputError } from "../../errors.ts";
import { withNullDistribution } from "../../methods/outcome.ts";
import type { AnyUniverse, ReturnStream } from "../../universe/universe.ts";
import type { CheckSettings } from "../options.ts";
import type { CheckResult } from "../result.ts";
import type { decide } from "../verdict.ts";
import { withCorrections } from "./corrections.ts";
import { blameLedger, decideAfter, decideProven } from "./decide.ts";
import type { EarlierTrial, History } from "./history.ts";
import { levelAfter, missesIn, standingOf } from "./levels.ts";
import { notesOn } from "./notes.ts";
import { rivalsOf } from "./rivals.ts";
import { carry } from "./searches.ts";
import { unseenRecord } from "./unseen.ts";

/** Today's trials, and their verdict if nothing had been tried before. */
interface Today {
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
export async function weighAgain(given: History, today: Today, weigh: Weigh): Promise<CheckResult> {
  const { universe, settings, alone } = today;
  const { alpha } = settings;
  const history = withCorrections(
    given,
    alone.reasons.map(({ code }) => code),
  );
  const trial = [...history.today.trials].find(({ name }) => name === alone.rule.name) as EarlierTrial;
  const rules = Array.from(universe.rules, (rule) =>
    rule.name === trial.name ? asRecorded(rule, trial) : rule,
  );
  const rule = rules.find(({ name }) => name === trial.name) as ReturnStream;

  const prior = history.attempts.filter(({ number }) => number < history.today.number);
  const misses = missesIn(prior, alpha, history.today);
  const standing = standingOf(trial, history, misses, alpha);
  const rivals = rivalsOf(history, standing, {
    market: universe.market,
    needsPositions: settings.test === "permutation",
  });
  const question = { rule: trial, search: alone.search, holdout: settings.holdout, standing };
  const { search, unsettled, retries } = carry(history, question, rivals);
  const level = standing ? alpha : levelAfter(misses.length + retries, alpha / Math.max(1, retries));

  const lone = {
    ...universe,
    rules: [rule] as const,
    search: { kind: "fixed", trials: 1, failed: 0 } as const,
  };
  const record = await unseenRecord(trial, given.attempts, lone, settings);
  const unseenLevel = levelAfter(standing ? 0 : 1, alpha);
  const isProven = record !== undefined && record.pValue <= unseenLevel;
  if (!isProven && level < alpha) refuseCoarseRerun(settings, level);

  let isRescued = false;
  const past: Past = {
    universe: { ...universe, rules: [...rules, ...rivals.rules], search },
    rule: rule.name,
    decide(pooled) {
      // Earlier trials say nothing of how many lay behind today's lone series.
      const evidence = { ...pooled, search: { ...alone.search, ...pooled.search } };
      const decision = decideAfter(unsettled, evidence);
      if (!isProven || decision.verdict === "pass")
        return alone.verdict === "fail" ? decision : blameLedger(decision);
      const proven = decideProven(evidence);
      isRescued = proven.verdict !== decision.verdict;
      return proven;
    },
  };
  const isAsAlone =
    level === alpha &&
    !isProven &&
    rule.basis === alone.rule.basis &&
    JSON.stringify(search) === JSON.stringify(alone.search);
  const asked = { ...settings, alpha: level, block: alone.block, search: undefined, space: undefined };
  const pooled = isAsAlone ? alone : await weigh(universe, asked, past);

  const earlierTrials = search.trials - alone.search.trials;
  const ledger = {
    path: history.path,
    attempt: history.today.number,
    repeated: history.today.repeated,
    misses: misses.length,
    alpha,
    earlierTrials,
    countedByNumber: earlierTrials - rivals.rules.length,
    alone: { verdict: alone.verdict, pValue: alone.pValue },
    keptFrom: misses.length > 0 ? standing?.number : undefined,
    unseen: record && { ...record, level: unseenLevel, decided: isRescued },
    voided: history.voided,
  };
  const charged =
    misses.length > 0
      ? misses
      : prior.filter((one) => one.verdict !== "pass" && one.search.kind === "adaptive");
  const names = new Set(rules.map(({ name }) => name));
  const result = {
    ...pooled,
    notes: alone.notes,
    ledger: { ...ledger, notes: notesOn(ledger, level, charged) },
    rules: pooled.rules.filter(({ name }) => names.has(name)),
  };
  return withNullDistribution(result, pooled.nullDistribution);
}

/** Exporting exit-day profits as a table of returns does not mark them to market. */
function asRecorded(rule: ReturnStream, { hidesLosses }: EarlierTrial): ReturnStream {
  return hidesLosses && !rule.trades ? { ...rule, basis: "realised" } : rule;
}

/** A p-value is at least 1 / (draws + 1), so a low level needs enough reruns. */
function refuseCoarseRerun({ rerun }: CheckSettings, level: number): void {
  const needed = Math.ceil(1 / level) - 1;
  if ((rerun?.permutations ?? needed) >= needed) return;
  throw new InputError(
    `After its earlier attempts this gate needs p ≤ ${level}, which the rerun cannot reach.`,
    {
      fix: advise`Make the rerun again with ${option("alpha", level)} and ${option("permutations", needed)} or more.`,
    },
  );
}
