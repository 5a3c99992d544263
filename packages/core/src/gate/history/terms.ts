import type { AnyUniverse, ReturnStream } from "../../universe/universe.ts";
import type { Weighed } from "../evidence.ts";
import { firstDayOf } from "../later.ts";
import type { CheckSettings } from "../options.ts";
import type { UnseenRecord } from "../result.ts";
import { withCorrections } from "./corrections.ts";
import type { EarlierAttempt, EarlierTrial, History } from "./history.ts";
import { levelAfter, missesIn, standingOf } from "./levels.ts";
import { rivalsOf } from "./rivals.ts";
import { type Carried, carry } from "./searches.ts";
import { unseenRecord } from "./unseen.ts";

/** Today's trials, and their verdict if nothing had been tried before. */
export interface Today {
  readonly universe: AnyUniverse;
  readonly settings: CheckSettings;
  readonly alone: Weighed;
}

/** All that a history asks of today's rule, and offers it. */
export interface Terms extends Carried {
  readonly rule: ReturnStream;
  readonly rivals: readonly ReturnStream[];
  readonly misses: readonly EarlierAttempt[];
  /** The pass that lets it keep the full alpha. */
  readonly standing?: EarlierAttempt;
  readonly level: number;
  readonly unseen?: UnseenRecord;
}

export async function termsOf(given: History, { universe, settings, alone }: Today): Promise<Terms> {
  const { alpha, later, holdout = firstDayOf(later), test } = settings;
  const history = withCorrections(given, alone.reasons);
  const trial = [...history.today.trials].find(({ name }) => name === alone.rule.name) as EarlierTrial;
  const rule = asRecorded([...universe.rules].find(({ name }) => name === trial.name) as ReturnStream, trial);

  const prior = history.attempts.filter(({ number }) => number < history.today.number);
  const misses = missesIn(prior, alpha, history.today);
  const standing = standingOf(trial, history, misses, alpha);
  const rivals = rivalsOf(history, standing, {
    market: universe.market,
    needsPositions: test === "permutation",
  });
  const carried = carry(history, { rule: trial, search: alone.search, holdout, standing }, rivals);
  const retries = carried.retries.length;
  const level = standing ? alpha : levelAfter(misses.length + retries, alpha / Math.max(1, retries));

  const record = await unseenRecord(trial, given.attempts, { ...universe, rules: [rule] }, settings);
  // A search that earns as much on shuffled prices may see the future, and then it does so on unseen days too.
  const mayLeak = alone.reasons.some(({ code }) => code === "rerun-failed");
  const unseen = record && {
    ...record,
    pValue: mayLeak ? 1 : record.pValue,
    level: levelAfter(standing ? 0 : 1, alpha),
  };
  return { ...carried, rule, rivals: rivals.rules, misses, standing, level, unseen };
}

/** Exporting exit-day profits as a table of returns does not mark them to market. */
function asRecorded(rule: ReturnStream, { hidesLosses }: EarlierTrial): ReturnStream {
  return hidesLosses && !rule.trades ? { ...rule, basis: "realised" } : rule;
}
