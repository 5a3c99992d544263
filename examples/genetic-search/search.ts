import { fromPositions, type PriceSeries, type Random, type RuleUniverse } from "luckcheck";

/** A rule has one gene for each pattern of the last six days' ups and downs: go long or short after it. */
const LOOKBACK = 6;
const GENES = 2 ** LOOKBACK;
const POPULATION = 40;
const GENERATIONS = 25;

export interface Trial {
  readonly genes: Int8Array;
  /** The sum of the rule's daily returns. */
  readonly fitness: number;
}

/** The pattern that each bar ends, or -1 before there are enough bars. */
export function patternsOf({ close }: PriceSeries): Int8Array {
  const patterns = new Int8Array(close.length).fill(-1);
  let pattern = 0;
  for (let bar = 1; bar < close.length; bar++) {
    pattern = (2 * pattern + (close[bar] > close[bar - 1] ? 1 : 0)) % GENES;
    if (bar >= LOOKBACK) patterns[bar] = pattern;
  }
  return patterns;
}

/** Returns the function that scores a rule on these prices. */
export function backtester(prices: PriceSeries): (genes: Int8Array) => Trial {
  const { close } = prices;
  const patterns = patternsOf(prices);
  const earned = new Float64Array(GENES);
  for (let bar = LOOKBACK; bar < close.length - 1; bar++)
    earned[patterns[bar]] += close[bar + 1] / close[bar] - 1;
  return (genes) => {
    let fitness = 0;
    for (let gene = 0; gene < GENES; gene++) fitness += genes[gene] * earned[gene];
    return { genes, fitness };
  };
}

export function randomGenes(random: Random): Int8Array {
  return new Int8Array(GENES).map(() => 2 * random.below(2) - 1);
}

/** Every rule that a small genetic search tries. */
export function evolve(backtest: (genes: Int8Array) => Trial, random: Random): Trial[] {
  let population = Array.from({ length: POPULATION }, () => backtest(randomGenes(random)));
  const trials = [...population];
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const parents = population.sort((a, b) => b.fitness - a.fitness).slice(0, POPULATION / 4);
    population = population.map(() => {
      const genes = parents[random.below(parents.length)].genes.slice();
      const cut = random.below(GENES);
      genes.set(parents[random.below(parents.length)].genes.subarray(cut), cut);
      genes[random.below(GENES)] *= -1;
      return backtest(genes);
    });
    trials.push(...population);
  }
  return trials;
}

/** The trials as luckcheck takes them, with the fittest as the optimizer's pick. */
export function trialsOf(prices: PriceSeries, trials: readonly Trial[]): RuleUniverse {
  const patterns = patternsOf(prices);
  const rules = trials.map(({ genes }, trial) => [
    `trial ${trial}`,
    Float64Array.from(patterns, (pattern) => genes[pattern] ?? 0),
  ]);
  const fittest = trials.reduce(
    (best, { fitness }, trial) => (fitness > trials[best].fitness ? trial : best),
    0,
  );
  return fromPositions({
    prices,
    rules: Object.fromEntries(rules),
    search: { kind: "adaptive", pick: `trial ${fittest}` },
  });
}
