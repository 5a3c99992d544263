// Rules as traders write them, for the simulated searches. These take and give simple returns.
import type { Random } from "../random.ts";
import { average } from "../statistics/moments.ts";
import { series } from "./markets.ts";

export type Rules = Record<string, Float64Array>;

export const ROOT_YEAR = Math.sqrt(252);

export function mapRules(rules: Rules, change: (values: Float64Array) => Float64Array): Rules {
  return Object.fromEntries(Object.entries(rules).map(([name, values]) => [name, change(values)]));
}

export function closesOf(returns: Float64Array): Float64Array {
  let close = 100;
  return series(returns.length + 1, (bar) => (close *= 1 + (returns[bar - 1] ?? 0)));
}

/** The positions of 24 crossovers, 8 breakouts and 8 RSI rules, held from each close to the next. */
export function grid(closes: Float64Array, short: number): Rules {
  const { length } = closes;
  const sums = new Float64Array(length + 1);
  for (let bar = 0; bar < length; bar++) sums[bar + 1] = sums[bar] + closes[bar];
  const mean = (bar: number, days: number): number =>
    (sums[bar + 1] - sums[Math.max(0, bar + 1 - days)]) / Math.min(days, bar + 1);
  const rules: Rules = {};
  for (const fast of [1, 3, 5, 10])
    for (const slow of [15, 25, 40, 60, 100, 150])
      rules[`ma ${fast}/${slow}`] = series(length, (bar) => (mean(bar, fast) > mean(bar, slow) ? 1 : short));
  for (const days of [3, 5, 8, 10, 15, 20, 30, 40]) {
    let held = 0;
    rules[`breakout ${days}`] = series(length, (bar) => {
      const beats = (side: number): boolean =>
        closes.subarray(bar - days, bar).every((past) => side * (closes[bar] - past) > 0);
      if (bar >= days) held = beats(1) ? 1 : beats(-1) ? short : held;
      return held;
    });
  }
  for (const days of [2, 4, 7, 14])
    for (const band of [20, 30]) {
      const rsi = relativeStrength(days);
      rules[`rsi ${days}/${band}`] = series(length, (bar) => {
        const level = rsi(bar > 0 ? closes[bar] - closes[bar - 1] : 0);
        return bar < days ? 0 : level < band ? 1 : level > 100 - band ? short : 0;
      });
    }
  return rules;
}

/** Wilder's (1978) index, fed one move at a time. */
export function relativeStrength(days: number): (move: number) => number {
  let [up, down] = [0, 0];
  return (move) => {
    up += (Math.max(move, 0) - up) / days;
    down += (Math.max(-move, 0) - down) / days;
    return (100 * up) / (up + down || 1);
  };
}

/** The grid, long or flat. With `peek` 1, each rule trades on the bar that gave its signal. */
export function longOnly(market: Float64Array, peek = 0): Rules {
  return mapRules(grid(closesOf(market), 0), (held) => market.map((move, day) => held[day + peek] * move));
}

/** The grid, long or short, on a market that leans toward the 5/40 crossover by a yearly Sharpe ratio. */
export function trending(random: Random, sharpe: number, volatility = 0.16, days = 1000): Rules {
  const closes = new Float64Array(days + 1).fill(100);
  const logs = series(days, (day) => {
    const mean = (last: number): number => average(closes.subarray(Math.max(0, day + 1 - last), day + 1));
    const move =
      (volatility / ROOT_YEAR) * (random.normal() + (sharpe / ROOT_YEAR) * (mean(5) > mean(40) ? 1 : -1));
    closes[day + 1] = closes[day] * Math.exp(move);
    return move;
  });
  return mapRules(grid(closes, -1), (held) => logs.map((move, day) => Math.expm1(held[day] * move)));
}

/** Sells insurance at a fair price, at several strikes. One crash in 250 days hits them all. */
export function sellers(random: Random, count: number): Float64Array[] {
  const crashes = series(1000, () => (random.uniform() < 1 / 250 ? -Math.log(1 - random.uniform()) : 0));
  const common = series(1000, random.normal);
  return Array.from({ length: count }, (_, strike) => {
    const size = 0.1 * (1 - strike / (2 * count));
    return series(1000, (day) =>
      Math.expm1(0.002 * (0.9 * common[day] + 0.436 * random.normal()) + size * (1 / 250 - crashes[day])),
    );
  });
}

/** Doubles after each fall of `step`, up to five times the equity, and starts again at a small profit. */
export function martingale(closes: Float64Array, step: number, target: number): Float64Array {
  let [equity, quantity, cost, last] = [1, 0, 0, 0];
  return series(closes.length - 1, (bar) => {
    const price = closes[bar];
    if (equity <= 0) return 0;
    if (quantity === 0 || price >= (cost / quantity) * (1 + target))
      [quantity, cost, last] = [(0.05 * equity) / price, 0.05 * equity, price];
    else if (price <= last * (1 - step) && 2 * quantity * price < 5 * equity)
      [quantity, cost, last] = [2 * quantity, cost + quantity * price, price];
    const gain = Math.max(-1, (quantity * (closes[bar + 1] - price)) / equity);
    equity *= 1 + gain;
    return gain;
  });
}

/** Shows 30% of each move at once, and the rest over about a month. */
export function smoothed(random: Random): Float64Array {
  let lagged = 0.01 * random.normal() * Math.sqrt(0.03 / 1.97);
  return series(1000, () => {
    const move = 0.01 * random.normal();
    lagged += 0.03 * (move - lagged);
    return Math.expm1(0.7 * lagged + 0.3 * move);
  });
}
