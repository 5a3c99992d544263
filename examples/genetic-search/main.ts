import { check, createRandom, fromBars, MS_PER_DAY, type PriceSeries, realityCheck } from "luckcheck";
import { bryantTest, permutationTest } from "luckcheck/rerun";
import { backtester, evolve, randomGenes, trialsOf } from "./search.ts";

/** A random walk. With `momentum`, that share of each day's move carries into the next. */
function simulate(momentum: number): PriceSeries {
  const random = createRandom("market");
  let [close, move] = [100, 0];
  const bars = Array.from({ length: 1000 }, (_, day) => {
    move = momentum * move + 0.01 * random.normal();
    close *= 1 + move;
    return { time: Date.UTC(2020, 0) + day * MS_PER_DAY, close };
  });
  return fromBars(bars);
}

async function judge(title: string, prices: PriceSeries): Promise<void> {
  const backtest = backtester(prices);
  const trials = evolve(backtest, createRandom(1));
  const universe = trialsOf(prices, trials);

  const plain = await realityCheck(universe);
  const bryant = await bryantTest({
    fitness: (random) => backtest(randomGenes(random)).fitness,
    best: Math.max(...trials.map(({ fitness }) => fitness)),
    strategies: trials.length,
    method: "pool",
  });
  const gate = await check(universe);
  // The whole search, from prices to trials. With the same seed, it makes the same trials on the real prices.
  const rerun = await permutationTest({
    prices,
    search: (prices, random) => trialsOf(prices, evolve(backtester(prices), random)),
    seed: 1,
  });
  const settled = await check(universe, { rerun });

  console.log(`${title}, ${trials.length} trials
  Reality Check alone:  p = ${plain.pValue.toFixed(4)}
  Against random rules: p = ${bryant.randomSearchPValue.toFixed(4)}
  Gate:                 ${gate.verdict}
  Rerun test:           p = ${rerun.pValue.toFixed(4)} after ${rerun.reruns} reruns
  Gate with the rerun:  ${settled.verdict}
`);
}

await judge("Pure noise", simulate(0));
await judge("A planted edge", simulate(0.3));
