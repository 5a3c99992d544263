// How often the rerun test passes a genetic search, on markets with and without an edge.
// Usage: npx tsx bench/rerun-calibration.ts [MARKETS] [FILTER] [volatility|shuffle]
import { createRandom, fromBars, MS_PER_DAY, type PriceSeries, type Random } from "luckcheck";
import { permutationTest, walkForward } from "luckcheck/rerun";
import { backtester, evolve, patternsOf, type Trial, trialsOf } from "../examples/genetic-search/search.ts";

const MARKETS = Number(process.argv[2] ?? 2000);
const FILTER = new RegExp(process.argv[3] ?? "");
const NULL = process.argv[4] === "shuffle" ? "shuffle" : "volatility";
const BARS = 1000;

/** Makes a source of daily returns. */
type Market = (random: Random) => () => number;

/** GJR-GARCH with Student's t(5) shocks. With `leverage`, falls raise volatility more than rises. */
function clustered(drift: number, leverage: number): Market {
  return (random) => {
    let variance = 1e-4;
    return () => {
      const chiSquare = Array.from({ length: 5 }, random.normal).reduce((sum, value) => sum + value ** 2, 0);
      const shock = Math.max(-0.25, Math.min(0.25, random.normal() * Math.sqrt((3 * variance) / chiSquare)));
      variance = 1e-6 + (0.1 - leverage * Math.sign(shock)) * shock ** 2 + 0.89 * variance;
      return drift + shock;
    };
  };
}

function momentum(carry: number): Market {
  return (random) => {
    let move = 0;
    return () => {
      move = carry * move + 0.01 * random.normal();
      return move;
    };
  };
}

const markets: Record<string, Market> = {
  "noise: normal": momentum(0),
  "noise: skew -2, rising": (random) => () => 0.0005 + 0.01 * (1 + Math.log(1 - random.uniform())),
  "noise: clusters": clustered(0, 0),
  "noise: clusters, leverage, rising": clustered(0.0003, 0.08),
  "edge: autocorrelation 0.2": momentum(0.2),
  "edge: autocorrelation 0.3": momentum(0.3),
};

/** Evolves a side for each of 64 levels of recent volatility. Clusters give it more to overfit. */
function volatilitySearch({ close }: PriceSeries, random: Random): number {
  const sums = new Float64Array(64);
  let level = 0.01;
  for (let bar = 1; bar < close.length; bar++) {
    const move = close[bar] / close[bar - 1] - 1;
    const state = Math.min(63, Math.floor(level / 0.0004));
    sums[state] += move;
    level += (Math.abs(move) - level) / 10;
  }
  const trials = evolve((genes) => {
    let fitness = 0;
    for (let state = 0; state < 64; state++) fitness += genes[state] * sums[state];
    return { genes, fitness };
  }, random);
  return Math.max(...trials.map(({ fitness }) => fitness));
}

const walkingSearch = walkForward({
  train: 500,
  test: 250,
  fit: fittest,
  score({ genes }, prices, first) {
    const patterns = patternsOf(prices);
    let sum = 0;
    for (let bar = first; bar < patterns.length; bar++) {
      sum += genes[patterns[bar - 1]] * (prices.close[bar] / prices.close[bar - 1] - 1);
    }
    return sum;
  },
});

function fittest(prices: PriceSeries, random: Random): Trial {
  return evolve(backtester(prices), random).reduce((a, b) => (b.fitness > a.fitness ? b : a));
}

const searches = {
  patterns: { search: (prices: PriceSeries, random: Random) => fittest(prices, random).fitness },
  // Only the pick is scored, so the other trials are left out.
  "patterns, by trials": {
    search: (prices: PriceSeries, random: Random) => trialsOf(prices, [fittest(prices, random)]),
  },
  "volatility levels": { search: volatilitySearch },
  "walk-forward": { search: walkingSearch, warmup: 500 },
};

function simulate(name: string, index: number): PriceSeries {
  const nextMove = markets[name](createRandom(name, index));
  let close = 100;
  const bars = Array.from({ length: BARS }, (_, day) => {
    close *= 1 + nextMove();
    return { time: Date.UTC(2020, 0) + day * MS_PER_DAY, close };
  });
  return fromBars(bars);
}

const percent = (count: number): string => `${((100 * count) / MARKETS).toFixed(1)}%`;

console.log(`Passes at 5% over ${MARKETS} markets of ${BARS} days`);
console.log("| Search | Market | In stages | Mean reruns | With 199 reruns |\n|---|---|---|---|---|");
for (const [searchName, options] of Object.entries(searches)) {
  for (const marketName of Object.keys(markets)) {
    if (!FILTER.test(`${searchName} ${marketName}`)) continue;
    const hasEdge = marketName.startsWith("edge");
    let [passes, reruns, fixedPasses] = [0, 0, 0];
    for (let seed = 0; seed < MARKETS; seed++) {
      const test = { ...options, prices: simulate(marketName, seed), seed, null: NULL } as const;
      const result = await permutationTest(test);
      passes += Number(result.verdict === "pass");
      reruns += result.reruns;
      if (hasEdge)
        fixedPasses += Number((await permutationTest({ ...test, permutations: 199 })).verdict === "pass");
    }
    const cells = [percent(passes), (reruns / MARKETS).toFixed(1), hasEdge ? percent(fixedPasses) : ""];
    console.log(`| ${searchName} | ${marketName} | ${cells.join(" | ")} |`);
  }
}
