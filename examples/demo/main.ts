import { mkdtemp, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { check, diagnose, fromBars, fromPositions, type Params, type RuleUniverse } from "luckcheck";
import { renderHtml, renderText } from "luckcheck/report";

// Twenty years of the S&P 500. The columns are date, open, high, low and close.
const csv = await readFile(
  new URL("../node_modules/vega-datasets/data/sp500-2000.csv", import.meta.url),
  "utf8",
);
const rows = csv
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split(","));
const closes = Float64Array.from(rows, (row) => Number(row[4]));

/** The mean close of the last `length` days; NaN until there are that many. */
function movingAverage(close: Float64Array, length: number): Float64Array {
  let sum = 0;
  return close.map((price, day) => {
    sum += price - (close[day - length] ?? 0);
    return day + 1 < length ? Number.NaN : sum / length;
  });
}

/** The optimizer: hold the index while a fast average is above a slow one. Keep every rule, not just the best. */
function sweep(close: Float64Array): RuleUniverse {
  const rules: Record<string, Float64Array> = {};
  const params: Record<string, Params> = {};
  for (let fast = 5; fast <= 75; fast += 5) {
    for (let slow = 80; slow <= 320; slow += 10) {
      const name = `sma ${fast}/${slow}`;
      const slowAverage = movingAverage(close, slow);
      rules[name] = movingAverage(close, fast).map((average, day) => (average > slowAverage[day] ? 1 : 0));
      params[name] = { fast, slow };
    }
  }
  const prices = fromBars(rows.map(([time], day) => ({ time, close: close[day] })));
  // The cost is a fraction of the amount traded.
  return fromPositions({ prices, rules, params, cost: 0.0005 });
}

// A reader such as `head` may stop early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});
const color = process.stdout.isTTY && process.stdout.hasColors();

const universe = sweep(closes);
const result = await check(universe);
const [winner, index] = [1 + result.rule.totalReturn, closes[closes.length - 1] / closes[0]];
console.log(`1. ${result.ruleCount} moving-average crossovers on the S&P 500, from 2000 to 2020.`);
console.log(
  `   The winner turned $1 into $${winner.toFixed(2)}, and the index into $${index.toFixed(2)}. Tempting?\n`,
);
console.log(renderText(result, { color }));

console.log("\n2. The same sweep, with a trend planted in the prices that turns every 18 months.\n");
const trend = (day: number): number => Math.exp(0.0012 * Math.abs((day % 756) - 378));
console.log(renderText(await check(sweep(closes.map((close, day) => close * trend(day)))), { color }));

const page = join(await mkdtemp(join(tmpdir(), "luckcheck-")), "report.html");
const diagnostics = await diagnose(universe, result);
const title = "Moving averages on the S&P 500";
await writeFile(page, await renderHtml({ result, universe, diagnostics, title, command: "npm run demo" }));
console.log(`\nThe full report on the first sweep, with charts: ${page}`);
