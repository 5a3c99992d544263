// Interest and dividends are certain, so a test finds them significant, and they are no skill.
import { advise, option } from "../../advice.ts";
import { cashReturns } from "../../methods/benchmark.ts";
import { moments } from "../../statistics/index.ts";
import { marginOf } from "../estimates.ts";
import type { Doubt, Evidence } from "../evidence.ts";
import { followedMarket } from "./market.ts";

/** The sizes of drip to look for, as yearly rates. */
const RATES = [0.2, 0.06, 0.02];
/** A rule that strays from its benchmark by less than this share of its own volatility simply holds it. */
const TRACKING = 0.25;
const MOST_YIELD = 0.08;

export const steadyDrip: Doubt = {
  settledBy: [],
  find(evidence) {
    const { universe, rule, settings, judgement } = evidence;
    const { calendar } = universe;
    const margin = Math.max(0, Math.min(...judgement.legs.map(({ standing }) => marginOf(standing))));
    const restsOnDripOver = (base?: Float64Array): boolean => {
      const excess = rule.returns.map((value, period) => value - (base?.[period] ?? 0));
      const size = dripSize(excess, calendar.periodsPerYear);
      return (
        excess.reduce((sum, value) => (Math.abs(value) <= size ? sum + value : sum), 0) >
        margin * excess.length
      );
    };

    if (restsOnDripOver(cashReturns(settings, calendar)))
      return {
        message: "Its lead is a steady drip of small gains that show no risk, like interest on idle cash.",
        step: advise`Give what idle cash earns with ${option("cashRate")}.`,
      };
    const market = followedMarket(universe, rule);
    return (
      (tracksBenchmark(evidence) || (market !== undefined && restsOnDripOver(market))) && {
        message:
          "Its lead is a steady drip on top of its benchmark, like the dividends that a price index leaves out.",
        step: advise`Measure it against a series that includes dividends, with ${option("benchmark")}.`,
      }
    );
  },
};

/** The size up to which nearly all returns are gains, or 0. Trading makes as many small losses as small gains. */
export function dripSize(returns: Float64Array, periodsPerYear: number): number {
  // Interest for a weekend comes on one day.
  const sizes = RATES.map((rate) => (rate / periodsPerYear) * (periodsPerYear > 200 ? 3 : 1));
  const isSteady = (size: number): boolean => {
    const small = returns.filter((value) => Math.abs(value) > 1e-3 * size && Math.abs(value) <= size);
    return (
      small.length >= Math.max(12, returns.length / 20) &&
      small.filter((value) => value < 0).length < small.length / 8
    );
  };
  return sizes.find(isSteady) ?? 0;
}

function tracksBenchmark({ judgement, rule }: Evidence): boolean {
  const { sd } = moments(rule.returns);
  return judgement.legs.some(
    ({ outcome: { field }, standing: { entrant } }) =>
      Math.sqrt(entrant.variance) < TRACKING * sd && field.annualise(entrant.mean) < MOST_YIELD,
  );
}
