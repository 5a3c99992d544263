// Universes that each strain one assumption of the bootstrap, or of the count of trials.

import type { Random } from "../random.ts";
import { average } from "../statistics/moments.ts";
import { fromPositions, fromReturns, fromTrades } from "../universe/from.ts";
import type { Trade } from "../universe/trial.ts";
import type { RuleUniverse, Search } from "../universe/universe.ts";
import { type Family, many, named } from "./family.ts";
import {
  autocorrelated,
  clustered,
  crossovers,
  DAILY_VOLATILITY,
  fatTailed,
  noise,
  pricesOf,
  series,
  skewed,
  WARM_UP,
  weekdays,
} from "./markets.ts";
import { geneticSearch, hillClimb, randomSearch } from "./searches.ts";

const DAYS = 1000;
const RULES = 100;
/** A yearly Sharpe ratio of 1.5, as a daily mean. */
const EDGE = (1.5 * DAILY_VOLATILITY) / Math.sqrt(252);

export const TEXTBOOK_FAMILIES: readonly Family[] = [
  {
    name: "independent",
    description: "independent normal rules",
    simulate: (random) => universeOf(many(RULES, () => noise(random, DAYS))),
  },
  {
    name: "crossovers",
    description: "moving-average crossovers on a random walk",
    simulate: (random) => universeOf(crossoverReturns(random)),
  },
  {
    name: "mixed-leverage",
    description: "the crossovers, at leverage from 0.25 to 4",
    simulate: (random) =>
      universeOf(crossoverReturns(random).map((returns) => times(returns, 0.25 * 16 ** random.uniform()))),
  },
  {
    name: "sparse",
    description: "30 trades each, 90% of them small winners",
    simulate: (random) => universeOf(many(RULES, () => smallWinners(random, 30))),
  },
  {
    name: "skew",
    description: "daily returns with skew -2",
    simulate: (random) =>
      universeOf(many(RULES, () => series(DAYS, () => DAILY_VOLATILITY * skewed(random)))),
  },
  {
    name: "autocorrelation",
    description: "autocorrelation 0.3",
    simulate: (random) => universeOf(many(RULES, () => autocorrelated(random, DAYS, 0.3))),
  },
  {
    name: "fat-tails",
    description: "Student's t, 4 degrees of freedom",
    simulate: (random) =>
      universeOf(many(RULES, () => series(DAYS, () => DAILY_VOLATILITY * fatTailed(random)))),
  },
  {
    name: "volatility-clusters",
    description: "GARCH returns",
    simulate: (random) => universeOf(many(RULES, () => clustered(random, DAYS))),
  },
  {
    name: "overlapping-trades",
    description: "a ten-day trade opened every day, booked as a series on exit",
    simulate: (random) => universeOf(many(RULES, () => overlapping(noise(random, DAYS + 10), 10))),
  },
  {
    name: "many-poor",
    description: "10 worthless rules among 90 that lose",
    simulate: (random) =>
      universeOf(many(RULES, (rule) => noise(random, DAYS, DAILY_VOLATILITY, rule < 10 ? 0 : -0.002))),
  },
  {
    name: "near-copies",
    description: "rules with a correlation of 0.99",
    simulate(random) {
      const common = noise(random, DAYS);
      return universeOf(
        many(RULES, () => common.map((move) => move + 0.1 * DAILY_VOLATILITY * random.normal())),
      );
    },
  },
  { name: "one-rule", description: "one rule", simulate: (random) => universeOf([noise(random, DAYS)]) },
  {
    name: "one-sparse-rule",
    description: "one rule with 30 to 300 trades, 90% of them small winners",
    simulate: (random) => universeOf([smallWinners(random, 30 + random.below(271))]),
  },
  {
    name: "60-months",
    description: "60 monthly returns",
    simulate: (random) => universeOf(many(RULES, () => noise(random, 60, 0.04))),
  },
  {
    name: "60-months-one-rule",
    description: "one track record of 60 months",
    simulate: (random) => universeOf([noise(random, 60, 0.04)]),
  },
  {
    name: "10000-rules",
    description: "10,000 independent rules over 250 days",
    simulate: (random) => universeOf(many(10_000, () => noise(random, 250))),
  },
  {
    name: "random-search",
    description: "every trial of a random search",
    simulate: (random) => universeOf(randomSearch(random, DAYS, 300)),
  },
  {
    name: "top-tenth",
    description: "the best 30 of 300 random trials, with the count given",
    simulate(random) {
      const ranked = randomSearch(random, DAYS, 300).map((returns) => ({ returns, mean: average(returns) }));
      const best = ranked.sort((a, b) => b.mean - a.mean).slice(0, 30);
      return universeOf(
        best.map(({ returns }) => returns),
        { trials: 300 },
      );
    },
  },
  {
    name: "adaptive",
    description: "a hill-climb over six parameters, with its space given",
    simulate: (random) => universeOf(hillClimb(random, DAYS, 300), { kind: "adaptive", space: 10 ** 6 }),
  },
  {
    name: "genetic",
    description: "a genetic search of 2^60 rules, with its space given",
    simulate: (random) =>
      universeOf(geneticSearch(random, DAYS, 15, 40), { kind: "adaptive", space: 2 ** 60 }),
  },
  {
    name: "rising-market",
    description: "long-only crossovers in a market that gains 20% a year, prices given",
    simulate(random) {
      const market = noise(random, DAYS + WARM_UP, DAILY_VOLATILITY, Math.log(1.2) / 252);
      // The last bar's position earns nothing.
      const rules = crossovers(market, 0).map((held) => series(DAYS + 1, (bar) => held[bar] ?? 0));
      return fromPositions({ prices: pricesOf(market.subarray(WARM_UP)), rules: named(rules) });
    },
  },
  {
    name: "take-profit",
    description: "one take-profit rule with no stop, marked daily",
    simulate: (random) => takeProfit(random, true),
  },
  {
    name: "take-profit-realised",
    description: "the same, booked on exit days only",
    simulate: (random) => takeProfit(random, false),
  },
  {
    name: "planted-edge",
    description: "the crossovers, on a market that gives one of them a Sharpe ratio of 1.5",
    hasEdge: true,
    simulate: (random) => universeOf(crossoverReturns(random, EDGE)),
  },
  {
    name: "lone-edge",
    description: "the same edge added to one crossover, and shared by none of its neighbours",
    hasEdge: true,
    simulate(random) {
      const rules = crossoverReturns(random);
      const skilled = random.below(RULES);
      return universeOf(
        rules.with(
          skilled,
          rules[skilled].map((move) => move + EDGE),
        ),
      );
    },
  },
];

function times(values: Float64Array, factor: number): Float64Array {
  return series(values.length, (period) => values[period] * factor);
}

function universeOf(logReturns: readonly Float64Array[], search?: Partial<Search>): RuleUniverse {
  for (const logs of logReturns) {
    for (let period = 0; period < logs.length; period++) logs[period] = Math.expm1(logs[period]);
  }
  return fromReturns({ rules: named(logReturns), search });
}

/** With an `edge`, the market leans that much toward the positions of one rule. */
function crossoverReturns(random: Random, edge = 0): Float64Array[] {
  const market = clustered(random, DAYS + WARM_UP);
  const rules = crossovers(market, -1);
  const skilled = rules[random.below(RULES)];
  return rules.map((held) =>
    series(DAYS, (day) => held[day] * (market[day + WARM_UP] + edge * skilled[day])),
  );
}

function smallWinners(random: Random, trades: number): Float64Array {
  const returns = new Float64Array(DAYS);
  for (let trade = 0; trade < trades; trade++)
    returns[random.below(DAYS)] += random.uniform() < 0.9 ? 0.005 : -0.045;
  return returns;
}

function overlapping(moves: Float64Array, days: number): Float64Array {
  return series(moves.length - days, (period) => average(moves.subarray(period, period + days)));
}

/** Buys, sells at the first close 2% higher, and buys again. The last trade is still open. */
function takeProfit(random: Random, isMarked: boolean): RuleUniverse {
  const prices = pricesOf(noise(random, DAYS));
  const dates = weekdays(DAYS + 1);
  const { close } = prices;
  const trades: Trade[] = [];
  for (let entry = 0, exit = 1; exit <= DAYS; exit++) {
    const isOpen = close[exit] < 1.02 * close[entry];
    if (isOpen && exit < DAYS) continue;
    const opened = { side: "long", quantity: 1, entryTime: dates[entry], entryPrice: close[entry] } as const;
    if (!isOpen) trades.push({ ...opened, exitTime: dates[exit], exitPrice: close[exit] });
    else if (isMarked) trades.push(opened);
    entry = exit;
  }
  const universe = fromTrades({
    rules: { "take profit": trades },
    capital: close[0],
    prices: isMarked ? prices : undefined,
    from: dates[0],
    to: dates[DAYS],
  });
  // The rule is always long, so its exposure would hide what marking alone does.
  return { ...universe, market: undefined, markets: undefined };
}
