// Interest and dividends are certain, so a test finds them significant, and they are no skill.
import { advise, option } from "../../advice.ts";
import { cashReturns } from "../../methods/benchmark.ts";
import { average, dot, moments } from "../../statistics/moments.ts";
import { marginOf } from "../estimates.ts";
import type { Doubt, Evidence, Objection } from "../evidence.ts";
import { followedMarket } from "./market.ts";

/** The sizes of drip to look for, as yearly rates. */
const RATES = [0.2, 0.06, 0.02];
/** A rule that strays from its benchmark by less than this share of its own volatility simply holds it. */
const TRACKING = 0.25;
const MOST_YIELD = 0.08;
const FEWEST_PERIODS = 12;
/** The share of periods in which the market is quietest, and the standard errors that a gain in them must reach. */
const QUIET = { share: 0.1, errors: 5 };

const INTEREST: Objection = {
  message: "Its lead is a steady drip of small gains that show no risk, like interest on idle cash.",
  step: advise`Give what idle cash earns with ${option("cashRate")}.`,
};
const DIVIDENDS: Objection = {
  message:
    "Its lead is a steady drip on top of its benchmark, like the dividends that a price index leaves out.",
  step: advise`Measure it against a series that includes dividends, with ${option("benchmark")}.`,
};

export const steadyDrip: Doubt = {
  settledBy: [],
  find(evidence) {
    const { universe, rule, settings, judgement } = evidence;
    const { calendar } = universe;
    const margin = Math.max(0, Math.min(...judgement.legs.map(({ standing }) => marginOf(standing))));
    const over = (base?: Float64Array): Float64Array =>
      rule.returns.map((value, period) => value - (base?.[period] ?? 0));
    const restsOnDrip = (excess: Float64Array): boolean =>
      average(excess) - average(withoutDrip(excess, calendar.periodsPerYear)) > margin;

    const overCash = over(cashReturns(settings, calendar));
    if (restsOnDrip(overCash)) return INTEREST;
    if (tracksBenchmark(evidence)) return DIVIDENDS;
    const market = followedMarket(universe, rule);
    if (!market) return false;
    if (restsOnDrip(over(market))) return DIVIDENDS;
    const { drip, beta } = quietGain(overCash, market);
    return drip > margin && drip * calendar.periodsPerYear < RATES[0] && (beta < 0.5 ? INTEREST : DIVIDENDS);
  },
};

/** A position earns nothing while its market stands still, so a sure gain in those periods is of another kind. */
function quietGain(returns: Float64Array, market: Float64Array): { drip: number; beta: number } {
  const quiet = [...market.keys()]
    .sort((a, b) => Math.abs(market[a]) - Math.abs(market[b]))
    .slice(0, QUIET.share * market.length);
  const beta = dot(returns, market) / dot(market, market);
  const { mean, sd } = moments(quiet.map((period) => returns[period] - beta * market[period]));
  return {
    drip: quiet.length >= FEWEST_PERIODS && mean * Math.sqrt(quiet.length) > QUIET.errors * sd ? mean : 0,
    beta,
  };
}

/** Sets to zero the returns up to a size at which nearly all are gains. Trading makes as many small losses as small gains. */
export function withoutDrip(returns: Float64Array, periodsPerYear: number): Float64Array {
  // Interest for a weekend comes on one day.
  const sizes = RATES.map((rate) => (rate / periodsPerYear) * (periodsPerYear > 200 ? 3 : 1));
  const isSteady = (size: number): boolean => {
    const small = returns.filter((value) => Math.abs(value) > 1e-3 * size && Math.abs(value) <= size);
    return (
      small.length >= Math.max(FEWEST_PERIODS, returns.length / 20) &&
      small.filter((value) => value < 0).length < small.length / 8
    );
  };
  const size = sizes.find(isSteady);
  return size ? returns.map((value) => (Math.abs(value) <= size ? 0 : value)) : returns;
}

function tracksBenchmark({ judgement, rule }: Evidence): boolean {
  const { sd } = moments(rule.returns);
  return judgement.legs.some(
    ({ outcome: { field }, standing: { entrant } }) =>
      Math.sqrt(entrant.variance) < TRACKING * sd && field.annualise(entrant.mean) < MOST_YIELD,
  );
}
