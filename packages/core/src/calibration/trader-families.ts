// Searches as traders bring them: mixed markets, crash-prone rules, and returns that are no skill.
import type { Random } from "../random.ts";
import { average } from "../statistics/moments.ts";
import { fromReturns } from "../universe/from.ts";
import type { RuleUniverse } from "../universe/universe.ts";
import { type Family, many, named } from "./family.ts";
import { noise, pricesOf, series, weekdays } from "./markets.ts";
import {
  closesOf,
  grid,
  longOnly,
  martingale,
  ROOT_YEAR,
  type Rules,
  relativeStrength,
  sellers,
  smoothed,
  trending,
} from "./strategies.ts";

const SIX_YEARS = 1500;

export const TRADER_FAMILIES: readonly Family[] = [
  {
    name: "plain-no-edge",
    description: "40 crossover, breakout and RSI rules on a random walk",
    simulate: (random) => fromReturns({ rules: trending(random, 0) }),
  },
  {
    name: "three-assets",
    description: "20 such rules each on a bond, an equity index and a coin",
    simulate: (random) => threeAssets(random, 0, 0),
  },
  {
    name: "one-seller",
    description: "one rule that sells insurance at a fair price",
    simulate: (random) => fromReturns({ rules: named(sellers(random, 1)) }),
  },
  {
    name: "sellers",
    description: "20 sellers that share their crashes",
    simulate: (random) => fromReturns({ rules: named(sellers(random, 20)) }),
  },
  {
    name: "martingales",
    description: "12 rules that double after each fall",
    simulate(random) {
      const closes = closesOf(noise(random, 1000));
      const rules = [0.02, 0.03, 0.04, 0.05].flatMap((step) =>
        [0.005, 0.01, 0.02].map((target) => martingale(closes, step, target)),
      );
      return fromReturns({ rules: named(rules) });
    },
  },
  {
    name: "smoothed",
    description: "20 rules whose valuations lag by about a month",
    simulate: (random) => fromReturns({ rules: named(many(20, () => smoothed(random))) }),
  },
  {
    name: "basket",
    description: "long-only rules on five symbols, one of which soars, prices given",
    simulate: basket,
  },
  {
    name: "interest",
    description: "a rule that is mostly idle and earns 5% on its cash, prices given",
    simulate(random) {
      const rate = 0.05 / 252;
      const market = noise(random, SIX_YEARS, 0.01, rate + 0.04 / 252);
      const held = grid(closesOf(market), 0)["rsi 7/20"];
      return withPrices({ rsi: market.map((move, day) => (held[day] ? move : rate)) }, market);
    },
  },
  {
    name: "dividends",
    description: "buy-and-hold with quarterly dividends, against its price index",
    simulate(random) {
      const market = noise(random, SIX_YEARS, 0.01, 0.1 / 252);
      return withPrices(
        { hold: market.map((move, day) => move + (day % 63 ? 0 : 0.005) + 0.0005 * random.normal()) },
        market,
      );
    },
  },
  {
    name: "same-bar",
    description: "long-only rules that trade on the bar that gave their signal, prices given",
    simulate(random) {
      const market = noise(random, SIX_YEARS);
      return withPrices(longOnly(market, 1), market);
    },
  },
  {
    name: "plain",
    description: "the 40 rules, on a market that gives one of them a Sharpe ratio of 1.5",
    hasEdge: true,
    simulate: (random) => fromReturns({ rules: trending(random, 1.5) }),
  },
  {
    name: "edge-in-coin",
    description: "the three assets, with that edge in the wildest",
    hasEdge: true,
    simulate: (random) => threeAssets(random, 0, 1.5),
  },
  {
    name: "edge-in-equity",
    description: "the three assets, with that edge in the equity index",
    hasEdge: true,
    simulate: (random) => threeAssets(random, 1.5, 0),
  },
  {
    name: "rarely-invested",
    description: "the 40 rules, with that edge in one that is seldom in the market",
    hasEdge: true,
    simulate(random) {
      const rules = trending(random, 0);
      const rsi = rules["rsi 7/20"];
      const gain = ((1.5 / ROOT_YEAR) * 0.01) / Math.sqrt(average(rsi.map((value) => Number(value !== 0))));
      return fromReturns({
        rules: { ...rules, "rsi 7/20": rsi.map((value) => value && Math.expm1(Math.log1p(value) + gain)) },
      });
    },
  },
  {
    name: "one-ruined",
    description: "the plain edge, beside a trial that lost everything",
    hasEdge: true,
    simulate(random) {
      const rules = trending(random, 1.5);
      return fromReturns({ rules: { ...rules, ruined: rules["breakout 5"].with(500, -1).fill(0, 501) } });
    },
  },
  {
    name: "timing-in-a-boom",
    description: "long-only rules in a market that gains 30% a year, and more after a dip, prices given",
    hasEdge: true,
    simulate(random) {
      const rsi = relativeStrength(2);
      let level = 50;
      const market = series(SIX_YEARS, () => {
        const move = 0.01 * random.normal() + 0.3 / 252 + (level < 30 ? 0.0015 : -0.0005);
        level = rsi(move);
        return move;
      });
      return withPrices(longOnly(market), market);
    },
  },
];

function withPrices(rules: Rules, market: Float64Array): RuleUniverse {
  return fromReturns({
    rules,
    dates: weekdays(market.length + 1).slice(1),
    prices: pricesOf(market.map(Math.log1p)),
  });
}

function threeAssets(random: Random, equity: number, coin: number): RuleUniverse {
  const grids = [trending(random, 0, 0.06), trending(random, equity), trending(random, coin, 0.7)];
  return fromReturns({
    rules: named(grids.flatMap((rules) => Object.values(rules).filter((_, at) => at % 2 === 0))),
  });
}

function basket(random: Random): RuleUniverse {
  const common = series(SIX_YEARS, random.normal);
  const markets = [0.4, 0.1, 0.05, 0, -0.05].map((drift) =>
    common.map((move) => drift / 252 + (0.25 / ROOT_YEAR) * (0.7 * move + 0.714 * random.normal())),
  );
  const trials = markets.flatMap((logs, at) =>
    Object.values(longOnly(logs.map(Math.expm1)))
      .filter((_, rule) => rule < 24 && rule % 3 === 0)
      .map((returns) => ({ returns, params: { symbol: `S${at}` } })),
  );
  return fromReturns({
    rules: named(trials.map(({ returns }) => returns)),
    params: named(trials.map(({ params }) => params)),
    dates: weekdays(SIX_YEARS + 1).slice(1),
    prices: markets.map((logs, at) => ({ ...pricesOf(logs), symbol: `S${at}` })),
  });
}
