// What the manual takes for granted: the reader's own files, variables and optimizer.
import { readFileSync } from "node:fs";
import { createRandom, formatDay, fromBars, fromReturns, toDay } from "@luckcheck/core";
import { Backtester } from "@luckcheck/rules";
import { workbook } from "../../packages/adapter-files/test/three-trades.ts";

const noise = createRandom("manual");
let level = 100;
const bars = Array.from({ length: 720 }, (_, day) => {
  level *= 1 + 0.01 * noise.normal();
  return { time: formatDay(toDay("2014-01-01") + day), close: level };
});
const dates = bars.map(({ time }) => time);
const prices = fromBars(bars);

/** The returns of following the move of the last `lag` days. */
function follow(close, lag) {
  return Array.from(close, (price, day) =>
    day > lag ? Math.sign(close[day - 1] - close[day - 1 - lag]) * (price / close[day - 1] - 1) : 0,
  );
}
const total = (returns) => returns.reduce((equity, value) => equity * (1 + value), 1) - 1;
const [fast, slow] = [1, 2].map((lag) => follow(prices.close, lag));

/** The free variables of the snippets. None is part of luckcheck, whose names a snippet must import. */
export const variables = {
  dates,
  prices,
  fast,
  slow,
  since: "2023-01-01",
  until: "2023-03-01",
  universe: fromReturns({ dates, rules: { edge: fast.map((value) => value + 0.0025), slow } }),
  backtester: new Backtester(fromBars(bars.slice(0, 40))),
  optimize: ({ close }) => ({ best: Math.max(total(follow(close, 1)), total(follow(close, 2))) }),
  logReturn: (_rule, { close }, first) => Math.log1p(total(follow(close, 1).slice(first))),
  randomStrategy: (random) => random.normal(),
  backtest: (strategy) => ({ netProfit: 20_000 * strategy }),
};

export const csv = (header, rows) => [header, ...rows].join("\n");
const closes = csv("date,close", bars.map(Object.values));
const returns = csv(
  "date,fast,slow",
  dates.map((date, day) => [date, fast[day], slow[day]]),
);
const fastOn = (start, end = undefined) =>
  csv("date,return", dates.map((date, day) => [date, fast[day]]).slice(start, end));
const fixture = (path) =>
  readFileSync(new URL(`../../packages/adapter-files/test/fixtures/${path}`, import.meta.url));

/** Stands in for every Python optimizer. It reads the prices, and saves its trials. */
const optimizer = `
import { readFileSync, writeFileSync } from "node:fs";
const rows = readFileSync("btc.csv", "utf8").trim().split("\\n").slice(1).map((row) => row.split(","));
const [fast, slow] = [1, 2].map((lag) => (${follow})(rows.map(([, close]) => +close), lag));
writeFileSync("trials.csv", ["date,fast,slow", ...rows.map(([date], day) => [date, fast[day], slow[day]])].join("\\n"));`;

export const files = {
  "optimizer.mjs": optimizer,
  "prices.csv": closes,
  "signals.csv": csv(
    "date,a",
    dates.map((date, day) => [date, day % 2]),
  ),
  "btc.csv": closes,
  "spy.csv": closes,
  "prices/SPY.csv": closes,
  "returns.csv": returns,
  "results/returns.csv": returns,
  "runs.xlsx": workbook({
    Runs: [["Tag", "Variante", "Rendite"], ...dates.map((date, day) => [date, "a", fast[day]])],
  }),
};

/** The closes that the platform fixtures traded at, by day of January 2024, in a year that is otherwise flat. */
const TRADED = { 9: 102, 10: 99, 11: 104, 12: 105, 13: 105, 14: 105, 15: 103, 16: 98, 17: 97 };
const traded = csv(
  "date,close",
  Array.from({ length: 367 }, (_, day) => [formatDay(toDay("2023-12-31") + day), TRADED[day] ?? 100]),
);

/** Files for one section alone, by its heading. They replace the common ones. */
export const filesBySection = {
  // Every rerun ties, so each shard stops early.
  "Several machines": {
    "btc.csv": closes,
    "optimizer.mjs": `import { statSync } from "node:fs"; statSync(process.env.LUCKCHECK_PRICES); console.log(1);`,
  },
  Platforms: { "grids/a.csv": fixture("ninjatrader/trades.csv"), "ES.csv": traded },
  "Testing on days that the search never saw": {
    "prices.csv": closes,
    "returns.csv": fastOn(0, 500),
    "later.csv": fastOn(500),
  },
  "A walk-forward test that you ran": {
    "prices.csv": closes,
    ...Object.fromEntries(
      [0, 1, 2].map((fold) => [`folds/${fold}.csv`, fastOn(240 * fold, 240 * (fold + 1))]),
    ),
  },
};
