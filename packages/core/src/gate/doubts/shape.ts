// Doubts about returns whose shape the bootstrap cannot replay.
import { advise } from "../../advice.ts";
import { longRunVariance } from "../../methods/block-length.ts";
import { marginOf } from "../estimates.ts";
import type { Doubt } from "../evidence.ts";
import { dripSize } from "./drip.ts";
import { followedMarket } from "./market.ts";

/** Shares of the variance: that of the worst period, and that of the losses among the wildest hundredth. */
const MOST_OF_VARIANCE = { worst: 0.2, wildest: 0.25 };
/** Among n periods of ordinary returns, the worst holds up to this over n of the variance. */
const WORST_BY_CHANCE = 14;
/** The variance of long stretches, over what single periods imply. */
const MOST_VARIANCE_RATIO = 3;

export const crashRisk: Doubt = {
  settledBy: [],
  find({ rule, universe }) {
    const drip = dripSize(rule.returns, universe.calendar.periodsPerYear);
    const active = [...rule.returns.keys()].filter((period) => Math.abs(rule.returns[period]) > drip);
    const sharesOf = (returns: Float64Array): number[] => {
      const squares = active.map((period) => Math.log1p(Math.max(returns[period], -0.999)) ** 2);
      const total = squares.reduce((sum, square) => sum + square, 0);
      return squares.map((square) => square / total);
    };
    const market = followedMarket(universe, rule);
    const [own, ofMarket] = [sharesOf(rule.returns), market && sharesOf(market)];
    const isLoss = (at: number): boolean => rule.returns[active[at]] < 0;
    const wildest = [...own.keys()].sort((a, b) => own[b] - own[a]);
    const exceeds = (losses: number[], most: number): boolean => {
      const share = (shares: number[] = []): number => losses.reduce((sum, at) => sum + (shares[at] ?? 0), 0);
      // A crash of the market is no fault of a rule that merely held it.
      return share(own) > Math.max(most, WORST_BY_CHANCE / active.length, 1.5 * share(ofMarket));
    };
    return (
      (exceeds(wildest.filter(isLoss).slice(0, 1), MOST_OF_VARIANCE.worst) ||
        exceeds(
          wildest.slice(0, Math.floor(active.length / 100)).filter(isLoss),
          MOST_OF_VARIANCE.wildest,
        )) && {
        message:
          "A few large losses make up much of its risk, as with selling options or doubling down, and the history is too short to show how often they come.",
        step: advise`Test on a history with many more such losses.`,
      }
    );
  },
};

export const smoothed: Doubt = {
  settledBy: [],
  find({ judgement, rule, universe }) {
    if (followedMarket(universe, rule)) return false;
    const isFlattered = judgement.legs.some(({ outcome: { field }, standing }) => {
      const { periods, block } = field.draws;
      const { mean, variance, deviations } = field.scores(rule);
      const long = Math.max(
        ...[16, 32].map((parts) => longRunVariance(deviations, Math.max(block, periods / parts))),
      );
      // Slow swings are underestimated even over long blocks, so luck's reach is taken half as far again.
      const hurdle = 1.5 * (mean - marginOf(standing)) * Math.sqrt(long / longRunVariance(deviations, block));
      return long > MOST_VARIANCE_RATIO * variance && mean < hurdle;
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
