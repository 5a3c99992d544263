// Doubts about returns whose shape the bootstrap cannot replay.
import { advise } from "../../advice.ts";
import type { Scores } from "../../engine/scores.ts";
import { longRunVariance } from "../../methods/block-length.ts";
import type { Field } from "../../methods/field.ts";
import { marginOf } from "../estimates.ts";
import type { Doubt } from "../evidence.ts";
import { withoutDrip } from "./drip.ts";
import { followedMarket } from "./market.ts";

/** Shares of the variance: that of the worst period, and that of the losses among the wildest hundredth. */
const MOST_OF_VARIANCE = { worst: 0.2, wildest: 0.25 };
/** Among n periods of ordinary returns, the worst holds up to this over n of the variance. */
const WORST_BY_CHANCE = 14;
/** The variance in the deepest tenth of its drawdowns, over that in the shallower half. */
const MOST_DOUBLING = 8;
/** How many standard errors the variance of long stretches may lie above that of short ones. */
const SMOOTHING_ERRORS = 2.6;
/** The long stretches are the history cut into this many parts. */
const PARTS = [16, 32, 64];
const MOST_RIVALS = 25;

export const crashRisk: Doubt = {
  settledBy: [],
  find({ rule, universe }) {
    const returns = withoutDrip(rule.returns, universe.calendar.periodsPerYear);
    const active = [...returns.keys()].filter((period) => returns[period] !== 0);
    const logsOf = (values: Float64Array): number[] =>
      active.map((period) => Math.log1p(Math.max(values[period], -0.999)));
    const market = followedMarket(universe, { ...rule, returns });
    const logs = logsOf(returns);
    const [own, ofMarket] = [sharesOf(logs), market && sharesOf(logsOf(market))];
    const message = restsOnFewLosses(logs, own, ofMarket)
      ? "A few large losses make up much of its risk, as with selling options, and the history is too short to show how often they come."
      : doublesDown(logs, own, ofMarket) &&
        "It takes far more risk after losses, as a martingale does. Such a rule gains steadily until the one fall that ruins it.";
    return message && { message, step: advise`Test on a history that holds many of its worst losses.` };
  },
};

/** Each period's share of the variance. */
function sharesOf(logs: readonly number[]): number[] {
  const total = logs.reduce((sum, value) => sum + value ** 2, 0);
  return logs.map((value) => value ** 2 / total);
}

function shareIn(periods: readonly number[], shares: readonly number[] = []): number {
  return periods.reduce((sum, at) => sum + (shares[at] ?? 0), 0);
}

function restsOnFewLosses(logs: number[], own: number[], ofMarket: number[] | undefined): boolean {
  const wildest = [...own.keys()].sort((a, b) => own[b] - own[a]);
  const isLoss = (at: number): boolean => logs[at] < 0;
  // A crash of the market is no fault of a rule that merely held it.
  const exceeds = (losses: number[], most: number): boolean =>
    shareIn(losses, own) > Math.max(most, WORST_BY_CHANCE / logs.length, 2 * shareIn(losses, ofMarket));
  return (
    exceeds(wildest.filter(isLoss).slice(0, 1), MOST_OF_VARIANCE.worst) ||
    exceeds(wildest.slice(0, logs.length / 100).filter(isLoss), MOST_OF_VARIANCE.wildest)
  );
}

function doublesDown(logs: number[], own: number[], ofMarket: number[] | undefined): boolean {
  let drawdown = 0;
  const before = logs.map((value) => {
    const depth = drawdown;
    drawdown = Math.max(0, drawdown - value);
    return depth;
  });
  const byDepth = [...before.keys()].sort((a, b) => before[b] - before[a]);
  const [deep, shallow] = [byDepth.slice(0, logs.length / 10), byDepth.slice(logs.length / 2)];
  const ratioOf = (shares: number[]): number =>
    shareIn(deep, shares) / deep.length / (shareIn(shallow, shares) / shallow.length);
  return deep.length >= 10 && ratioOf(own) > MOST_DOUBLING * (ofMarket ? Math.max(1, ratioOf(ofMarket)) : 1);
}

export const smoothed: Doubt = {
  settledBy: [],
  find({ judgement, rule, universe }) {
    if (followedMarket(universe, rule)) return false;
    const isFlattered = judgement.legs.some(({ outcome: { field }, standing }) => {
      const { periods, block } = field.draws;
      const ofRivals = typicalRatios(field);
      const scores = field.scores(rule);
      const ratios = varianceRatios(scores, periods).flatMap((own, at) =>
        [own, ofRivals[at]].filter((ratio) => ratio > 1 + SMOOTHING_ERRORS * Math.sqrt(2 / PARTS[at])),
      );
      const long = Math.max(0, ...ratios) * shortVariance(scores);
      // Slow swings are underestimated even over long stretches, so luck's reach is taken to be twice as far.
      const reach = 2 * Math.sqrt(long / longRunVariance(scores.deviations, block));
      return scores.mean < reach * (scores.mean - marginOf(standing));
    });
    return (
      isFlattered && {
        message:
          "Its gains and losses are spread over many periods, as with stale or smoothed valuations, so it is riskier than it looks.",
        step: advise`Value its positions at market prices in every period, or test on a longer history.`,
      }
    );
  },
};

/** Lo and MacKinlay's (1988) variance ratio, over stretches of each part of the history. */
function varianceRatios(scores: Scores, periods: number): number[] {
  const short = shortVariance(scores);
  return PARTS.map((parts) => longRunVariance(scores.deviations, Math.max(2, periods / parts)) / short);
}

function shortVariance({ variance, deviations }: Scores): number {
  return Math.max(variance, longRunVariance(deviations, 2));
}

/** One series hides mild smoothing by chance, but a search values all its rules in the same way. */
function typicalRatios(field: Field): number[] {
  const { entrants, universe, draws } = field;
  const spacing = Math.ceil(entrants.length / MOST_RIVALS);
  const ratios: number[][] = [];
  let index = 0;
  for (const rule of universe.rules) {
    if (index % spacing === 0 && entrants[index].variance > 0)
      ratios.push(varianceRatios(field.scores(rule), draws.periods));
    index++;
  }
  return PARTS.map((_, at) => Float64Array.from(ratios, (one) => one[at]).sort()[(ratios.length - 1) >> 1]);
}
