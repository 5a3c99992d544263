import type { Random } from "../random.ts";
import { average } from "../statistics/moments.ts";
import { noise, series } from "./markets.ts";

// Optimizers let loose on noise. Each returns the log returns of every trial that it ran.

/** A rule is six weights, from -4.5 to 4.5, on six meaningless signals. It holds the sign of their sum. */
function weightedRules(random: Random, days: number): (weights: readonly number[]) => Float64Array {
  const market = noise(random, days);
  const signals = noise(random, 6 * days);
  return (weights) =>
    series(days, (day) => {
      let sum = 0;
      for (let signal = 0; signal < 6; signal++) sum += weights[signal] * signals[6 * day + signal];
      return sum > 0 ? market[day] : -market[day];
    });
}

function randomWeights(random: Random): number[] {
  return Array.from({ length: 6 }, () => random.below(10) - 4.5);
}

export function randomSearch(random: Random, days: number, trials: number): Float64Array[] {
  const backtest = weightedRules(random, days);
  return Array.from({ length: trials }, () => backtest(randomWeights(random)));
}

export function hillClimb(random: Random, days: number, trials: number): Float64Array[] {
  const backtest = weightedRules(random, days);
  let best = { weights: randomWeights(random), mean: -Infinity };
  return Array.from({ length: trials }, (_, trial) => {
    const weights =
      trial < 30 ? randomWeights(random) : best.weights.with(random.below(6), random.below(10) - 4.5);
    const returns = backtest(weights);
    const mean = average(returns);
    if (mean > best.mean) best = { weights, mean };
    return returns;
  });
}

/** Each day falls in one of 60 meaningless states, and a genome says long or short for each. */
export function geneticSearch(
  random: Random,
  days: number,
  generations: number,
  size: number,
): Float64Array[] {
  const market = noise(random, days);
  const states = Array.from({ length: days }, () => random.below(60));
  const flip = (): number => 2 * random.below(2) - 1;
  const trials: Float64Array[] = [];
  let genomes = Array.from({ length: size }, () => Array.from({ length: 60 }, flip));
  for (let generation = 0; generation < generations; generation++) {
    const ranked = genomes
      .map((genome) => {
        const returns = series(days, (day) => genome[states[day]] * market[day]);
        trials.push(returns);
        return { genome, mean: average(returns) };
      })
      .sort((a, b) => b.mean - a.mean);
    genomes = genomes.map(() => {
      const parents = [0, 1].map(() => ranked[random.below(size / 4)].genome);
      return parents[0].map((_, gene) => (random.uniform() < 0.03 ? flip() : parents[random.below(2)][gene]));
    });
  }
  return trials;
}
