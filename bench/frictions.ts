// On real prices: how true are the turnover that returns imply, and the cost at which a pass is lost?
// Usage: LUCKCHECK_SHARED=folder npx tsx bench/frictions.ts
import { join } from "node:path";
import { check, fromPositions, fromReturns, type PriceSeries } from "luckcheck";
import { readPrices } from "luckcheck/files";
import { grid, mapRules, type Rules } from "../packages/core/src/calibration/strategies.ts";
import { row } from "./timing.ts";

const BARS = 2500;
const QUICK = { resamples: 20, threads: 1, trials: 1 };

const decades: PriceSeries[] = [];
for (const file of ["sp500.csv", "nasdaq-composite.csv", "btcusdt.csv"]) {
  const [{ times, days, close }] = await readPrices(join(process.env.LUCKCHECK_SHARED ?? "", "prices", file));
  for (let start = 0; start + BARS <= Math.min(close.length, 4 * BARS); start += BARS) {
    const end = start + BARS;
    decades.push({
      times: times.slice(start, end),
      days: days.slice(start, end),
      close: close.slice(start, end),
    });
  }
}

function summary(ratios: readonly number[]): string {
  const sorted = ratios.toSorted((a, b) => a - b);
  return [0.05, 0.5, 0.95].map((share) => sorted[Math.floor(share * sorted.length)]?.toFixed(2)).join(", ");
}

function sizedByRisk(close: Float64Array): Rules {
  let variance = 1e-4;
  const sizes = close.map((price, bar) => {
    variance += 0.05 * (Math.log(price / close[Math.max(0, bar - 1)]) ** 2 - variance);
    return Math.min(2, 0.01 / Math.sqrt(variance));
  });
  return mapRules(grid(close, 0), (held) => held.map((position, bar) => position * sizes[bar]));
}

const STYLES = {
  "long or flat": (close: Float64Array) => grid(close, 0),
  "long or short": (close: Float64Array) => grid(close, -1),
  "sized by volatility": sizedByRisk,
};

row("Rules", "Their costs", "Decimals", "Positions found", "Implied over true turnover: 5%, median, 95%");
for (const [style, rulesOn] of Object.entries(STYLES))
  for (const [cost, decimals] of [
    [0, 12],
    [0, 4],
    [0.001, 6],
  ]) {
    const ratios: number[] = [];
    let count = 0;
    for (const prices of decades)
      for (const positions of Object.values(rulesOn(prices.close)).filter((_, at) => at % 3 === 0)) {
        const known = fromPositions({ prices, rules: { positions }, cost });
        const returns = known.rules[0].returns.map((value) => Number(value.toFixed(decimals)));
        const bare = fromReturns({ prices, dates: prices.times.slice(1), rules: { returns } });
        const [{ cost: truth }, { cost: implied }] = [await check(known, QUICK), await check(bare, QUICK)];
        if (truth && implied) ratios.push(implied.turnover / truth.turnover);
        count++;
      }
    row(style, `${10_000 * cost} bp`, decimals, `${ratios.length} of ${count}`, summary(ratios));
  }

row("Rules", "Passes", "Stated over true cost of the pass: least, median, most");
for (const [style, rulesOn] of Object.entries(STYLES)) {
  const ratios: number[] = [];
  for (const prices of decades) {
    const rules = rulesOn(prices.close);
    const options = {
      resamples: 2000,
      threads: 1,
      accept: ["look-ahead", "crash-risk", "smoothed"],
    } as const;
    const judge = (cost: number, rule?: string): ReturnType<typeof check> =>
      check(fromPositions({ prices, rules, cost }), { ...options, accept: [...options.accept], rule });
    const { cost, rule } = await judge(0);
    if (!cost?.losesPass) continue;
    let [low, high] = [0, 2];
    for (let step = 0; step < 7; step++) {
      const middle = (low + high) / 2;
      if ((await judge(middle * cost.losesPass, rule.name)).verdict === "fail") high = middle;
      else low = middle;
    }
    ratios.push(2 / (low + high));
  }
  row(style, ratios.length, summary(ratios));
}
