import { readFileSync } from "node:fs";
import { realityCheck } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { readUniverse } from "../src/index.ts";
import { conforms, fixture, hasSamples, sample, write } from "./conformance.ts";

const options = { capital: 10_000 };
const own = (name) => fixture(`python/${name}.csv`);
const marked = { rules: 1, basis: "marked" } as const;
const realised = { rules: 1, basis: "realised", options } as const;

conforms("trades", own("vectorbt-trades"), {
  ...realised,
  format: "vectorbt",
  rules: 2,
  trades: 2,
  netProfit: 16.5,
  last: "2024-01-17",
});
conforms("bt's transactions", own("bt-transactions"), {
  ...realised,
  format: "fills",
  trades: 2,
  netProfit: 52,
});
conforms("a curve", own("backtesting-equity"), {
  ...marked,
  format: "backtesting.py",
  periods: 3,
  netProfit: 300,
});
conforms("trades", own("backtesting-trades"), {
  ...realised,
  format: "backtesting.py",
  trades: 2,
  netProfit: 22,
});
conforms("a writer's file", own("backtrader-writer"), {
  ...marked,
  format: "backtrader",
  periods: 3,
  netProfit: 40,
});
conforms("a capital change", own("zipline-perf"), {
  ...marked,
  format: "zipline",
  periods: 3,
  netProfit: -200,
  totalReturn: -0.0102,
});

it("refuses the trades of a backtesting.py that left commissions out of PnL", async () => {
  const old = readFileSync(own("backtesting-trades"), "utf8").replace(/(Commission|(?<=\.0,)[12]\.0),/g, "");
  await expect(readUniverse(write("old.csv", old), options)).rejects.toThrow("0.6.0 to 0.6.4");
});

it("does not let prices vouch for backtesting.py's trades, which may lack an open one", async () => {
  const { rules } = await readUniverse(own("backtesting-trades"), {
    ...options,
    prices: fixture("prices/ABC.csv"),
  });
  expect([rules[0].basis, rules[0].returns[1]]).toEqual(["realised", -20 / 10_000]);
});

it("takes only the count of trials from a table of totals", async () => {
  const heatmap = own("backtesting-heatmap");
  await expect(readUniverse(heatmap)).rejects.toThrow(/totals of 3 trials.*python/);
  const { rules, search } = await readUniverse([heatmap, fixture("tables/levels.csv")]);
  expect([rules.length, search.trials, search.kind]).toEqual([2, 3, "fixed"]);
});

it("learns from Optuna's table of trials that the search was adaptive", async () => {
  const study = write(
    "study.csv",
    `number,value,datetime_start,state\n${[0, 1, 2].map((n) => `${n},0.5,2024-01-01 10:0${n},COMPLETE`).join("\n")}`,
  );
  expect((await readUniverse([study, fixture("tables/levels.csv")])).search).toMatchObject({
    kind: "adaptive",
    trials: 3,
  });
});

it("reads each run of a backtrader optimization, and checks it against its summary", async () => {
  const run = readFileSync(own("backtrader-writer"), "utf8");
  const { rules } = await readUniverse(write("runs.csv", run + run.replace("fast: 5", "fast: 9")));
  expect(rules.map(({ params }) => params)).toEqual([{ fast: 5 }, { fast: 9 }]);
  await expect(readUniverse(write("run.csv", run.replace("End: 10040", "End: 10050")))).rejects.toThrow(
    /source states 50/,
  );
});

describe("real exports", () => {
  const thirty = { format: "table", rules: 30, basis: "marked", last: "2020-04-17" } as const;
  for (const name of ["returns.csv", "returns.parquet", "value.csv"])
    conforms(`vectorbt's ${name}`, sample(`vectorbt-run/${name}`), { ...thirty, totalReturn: 0.070436291 });
  for (const name of ["returns.csv", "prices.csv", "prices.parquet"])
    conforms(`bt's ${name}`, sample(`bt-run/${name}`), { ...thirty, periods: 750, totalReturn: 0.076552283 });
  for (const [name, expected] of Object.entries({
    "vectorbt-run/trades.csv": {
      ...realised,
      format: "vectorbt",
      rules: 30,
      trades: 137,
      totalReturn: 0.070436291,
    },
    "vectorbt-run/trades_first700.csv": { ...realised, format: "vectorbt", rules: 30, trades: 107 },
    "vectorbt/returns-multiindex.csv": {
      ...marked,
      format: "table",
      rules: 10,
      periods: 750,
      totalReturn: 1.63031217,
    },
    "vectorbt/value-multiindex.csv": { ...marked, format: "table", rules: 10, netProfit: 109_468.4816 },
    "vectorbt/trades-records-readable.csv": {
      ...realised,
      format: "vectorbt",
      rules: 10,
      trades: 128,
      netProfit: 109_468.4816,
    },
    "backtesting-py/equity-curve.csv": {
      ...marked,
      format: "backtesting.py",
      netProfit: 36_964.02504,
      last: "2013-03-01",
    },
    "backtesting-py/trades.csv": {
      ...realised,
      format: "backtesting.py",
      trades: 66,
      netProfit: 31_144.62504,
    },
    "backtrader/writerfile.csv": {
      ...marked,
      format: "backtrader",
      periods: 750,
      netProfit: 3674.3972,
      first: "2004-08-19",
    },
    "backtrader/timereturn.csv": { ...marked, format: "table", periods: 750, totalReturn: 0.36743972 },
    "zipline/perf.csv": {
      ...marked,
      format: "zipline",
      periods: 228,
      netProfit: 13_041.3306,
      first: "2020-09-25",
    },
    "zipline/pyfolio-returns-no-header.csv": {
      ...marked,
      format: "table",
      periods: 1511,
      totalReturn: 0.6540425,
    },
    "monthly/chesapeake-1994-2017.csv": {
      ...marked,
      format: "monthly",
      periods: 286,
      totalReturn: 3.43587,
      last: "2017-10-31",
    },
  }))
    conforms(name, sample(name), expected);

  it.skipIf(!hasSamples)("marks vectorbt's trades to its own daily returns", async () => {
    const [trades, returns, prices] = ["trades", "returns", "close"].map((name) =>
      sample(`vectorbt-run/${name}.csv`),
    );
    const ours = await readUniverse(trades, { ...options, prices, from: "2017-04-26", to: "2020-04-17" });
    const theirs = await readUniverse(returns);
    const gaps = ours.rules.flatMap((rule, index) =>
      [...rule.returns].map((value, day) => Math.abs(value - theirs.rules[index].returns[day])),
    );
    expect(gaps).toHaveLength(30 * 750);
    expect(gaps.every((gap) => gap < 1e-10)).toBe(true);
  });

  it.skipIf(!hasSamples).each([
    ["vectorbt-run/returns.csv", { block: 10 }, 0.53, 0.03],
    ["vectorbt-run/value.csv", { block: 10, mean: "arithmetic" }, 0.49, 0.03],
    ["monthly/chesapeake-1994-2017.csv", { block: 1 }, 0.03, 0.006],
    ["monthly/chesapeake-1994-2017.csv", { block: 1, mean: "arithmetic" }, 0.011, 0.004],
  ])("gives the known p-value of %s with %o", async (name, settings, pValue, tolerance) => {
    expect(
      Math.abs((await realityCheck(await readUniverse(sample(name)), settings)).pValue - pValue),
    ).toBeLessThan(tolerance);
  });
});
