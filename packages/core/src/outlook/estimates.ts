// The ways to tell a rule's true mean score, over the first benchmark.
import type { Weighed } from "../gate/evidence.ts";
import { longRunVariance } from "../methods/block-length.ts";
import type { Field } from "../methods/field.ts";
import { STRETCHES, type Stretches } from "../methods/stretches.ts";
import { average, centred, dot } from "../statistics/moments.ts";
import type { ReturnStream, Search } from "../universe/universe.ts";
import type { NoExpectation, Source } from "./result.ts";
import { luckBySplits } from "./splits.ts";

export interface Estimate {
  readonly source: Source;
  readonly mean: number;
  /** Its standard error. */
  readonly error: number;
}

/** The luck is itself an estimate. This share of it, as its error, gives the ranges their cover in bench/expected.ts. */
const ERROR_OF_LUCK = 0.4;
/** On fewer unseen periods, a yearly figure is mostly noise. */
const FEWEST_UNSEEN = { periods: STRETCHES, years: 0.2 };

/** Each rests on periods of its own. None is left when nothing honest can be said. */
export function estimatesOf(weighed: Weighed): Estimate[] {
  if (weighed.periods < STRETCHES) return [];
  const { holdout, later } = weighed.grounds;
  const ofSearch = fromSearch(weighed);
  const unseen = (periods = 0): Estimate | undefined => onLast(periods, weighed);
  return [
    ofSearch ??
      unseen(holdout?.deciding.outcome.field.draws.periods) ??
      unseen(weighed.ledger?.unseen?.periods),
    later && onLast(later.periods, later),
  ].filter((estimate) => estimate !== undefined);
}

/** What keeps the rules that were given from standing for the whole search. */
export function gapIn(search: Search, ruleCount: number): NoExpectation["reason"] | undefined {
  if (search.kind === "adaptive")
    return {
      code: "adaptive-search",
      message: "The search steered toward its best results, so its trials cannot show how lucky it was.",
    };
  // A trial that crashed had no result to be chosen by.
  if (search.trials - search.failed > ruleCount)
    return {
      code: "missing-trials",
      message: "Without the returns of every trial, the winner's luck cannot be measured.",
    };
  if (search.isUncounted)
    return { code: "count-unknown", message: "Its luck depends on how many versions were tried." };
  return undefined;
}

/** The backtest less its luck. With prices, that is measured where the rule was hardest pressed. */
function fromSearch(weighed: Weighed): Estimate | undefined {
  const { judgement, rule, search, settings } = weighed.grounds.evidence;
  const { outcome, standing } = judgement.deciding;
  const backtest = onAll(judgement.legs[0].outcome.field, rule);
  const share = luckyShare(weighed);
  const hasGap = gapIn(search, weighed.ruleCount) !== undefined;
  if (hasGap && share === undefined) return undefined;
  if (!hasGap && weighed.ruleCount === 1) return backtest;

  const bySplits = luckBySplits(outcome.field, outcome.field.stretches as Stretches, standing.entrant);
  // Where trials are missing or were steered, the splits find only a part of the luck.
  const luck = hasGap ? Math.max(bySplits, (share ?? 0) * standing.entrant.mean) : bySplits;
  // Reruns that score the trials measure even great luck to about one standard error.
  const most = hasGap && settings.rerun?.rule !== undefined ? backtest.error : Infinity;
  const error = Math.hypot(backtest.error, Math.min(most, ERROR_OF_LUCK * luck));
  return { source: hasGap ? "reruns" : "splits", mean: backtest.mean - luck, error };
}

/** The share of the real run's score that the same search finds in shuffled prices. */
function luckyShare({ grounds: { evidence } }: Weighed): number | undefined {
  const { score = 0, medianScore = 0, rule } = (!evidence.hasUntiedRerun && evidence.settings.rerun) || {};
  if (!(score > 0)) return undefined;
  const ratio = Math.max(0, medianScore / score);
  // In a t-statistic, edge and luck add as squares (James and Stein 1961). Of a score that the search stated we
  // know no such thing, so all of its luck comes off.
  if (rule !== undefined) return Math.min(2, ratio ** 2);
  return ratio > 0 ? Math.min(2, ratio) : undefined;
}

function onAll(field: Field, rule: ReturnStream): Estimate {
  const { mean, deviations } = field.scores(rule);
  return { source: "backtest", mean, error: errorOf(deviations, field.draws.block) };
}

function onLast(periods: number, { grounds: { evidence }, periodsPerYear }: Weighed): Estimate | undefined {
  if (periods < Math.max(FEWEST_UNSEEN.periods, FEWEST_UNSEEN.years * periodsPerYear)) return undefined;
  const { field } = evidence.judgement.legs[0].outcome;
  const { mean, deviations } = field.scores(evidence.rule);
  const last = deviations.subarray(-periods);
  return {
    source: "unseen-days",
    mean: mean + average(last),
    error: errorOf(centred(last), field.draws.block),
  };
}

/** Of the mean. Blocks that are long for the history would hide some of it, so the plain figure is a floor. */
export function errorOf(deviations: Float64Array, block: number): number {
  const variance = Math.max(
    longRunVariance(deviations, block),
    dot(deviations, deviations) / deviations.length,
  );
  return Math.sqrt(variance / (deviations.length - 1));
}
