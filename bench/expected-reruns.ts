// A genetic search, settled by reruns: how far off is the return to expect, and does its range hold?
// Usage: npx tsx bench/expected-reruns.ts [MARKETS]
import { check, createRandom, type Expected, type PriceSeries, type Random } from "luckcheck";
import { permutationTest } from "luckcheck/rerun";
import { backtester, evolve, type Trial, trialsOf } from "../examples/genetic-search/search.ts";
import { autocorrelated, pricesOf } from "../packages/core/src/calibration/markets.ts";
import { moments } from "../packages/core/src/statistics/moments.ts";
import { shareOf, YEAR } from "./next-year.ts";
import { row } from "./timing.ts";

const MARKETS = Number(process.argv[2] ?? 200);
const [DAYS, FOREVER] = [1000, 50_000];
const STANDARD_ERROR = 0.01 / Math.sqrt(DAYS);

function fittest(prices: PriceSeries, random: Random): Trial {
  return evolve(backtester(prices), random).reduce((a, b) => (b.fitness > a.fitness ? b : a));
}

const SEARCHES = {
  "its trials": (prices: PriceSeries, random: Random) => trialsOf(prices, [fittest(prices, random)]),
  "a stated profit": (prices: PriceSeries, random: Random) => fittest(prices, random).fitness,
};

row("Scored by", "Autocorrelation", "Backtest's bias", "Expected: bias", "Its 90% range");
for (const [name, search] of Object.entries(SEARCHES))
  for (const rho of [0, 0.2, 0.3]) {
    const future = backtester(pricesOf(autocorrelated(createRandom("future"), FOREVER, rho)));
    const [backtest, errors, hits]: [number[], number[], boolean[]] = [[], [], []];
    for (let seed = 0; seed < MARKETS; seed++) {
      const prices = pricesOf(autocorrelated(createRandom("market", seed), DAYS, rho));
      const pick = fittest(prices, createRandom(seed));
      const rerun = await permutationTest({ prices, search, seed });
      const result = await check(trialsOf(prices, [pick]), { rerun, mean: "arithmetic", resamples: 500 });
      const missOf = (yearly: number): number =>
        (yearly / YEAR - future(pick.genes).fitness / FOREVER) / STANDARD_ERROR;
      const { annualReturn, annualReturnInterval } = result.expected as Expected;
      backtest.push(missOf(result.rule.annualReturn));
      errors.push(missOf(annualReturn));
      hits.push(missOf(annualReturnInterval[0]) <= 0 && missOf(annualReturnInterval[1]) >= 0);
    }
    row(name, rho, ...[backtest, errors].map((misses) => moments(misses).mean.toFixed(2)), shareOf(hits));
  }
