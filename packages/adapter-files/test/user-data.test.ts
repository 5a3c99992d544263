import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { findPriceFiles, readPrices, readUniverse, trialFilesAmong } from "../src/index.ts";
import { writeFolder } from "./conformance.ts";

const HOUR = 3_600_000;
const START = Date.UTC(2024, 0);

/** Ten days of flat candles, whose price says which file they are. */
const candles = (hours, price, days = 10) =>
  JSON.stringify(
    Array.from({ length: (days * 24) / hours }, (_, bar) => [
      START + bar * hours * HOUR,
      price,
      price * 2,
      price / 2,
      price,
      1,
    ]),
  );

function result(setup = {}) {
  const { pairlist = ["SOL/USDT"] } = setup;
  const trade = { pair: pairlist[0], amount: 1, open_rate: 100, close_rate: 101, profit_abs: 1 };
  return {
    trades: [{ ...trade, open_date: "2024-01-02 10:00:00+00:00", close_date: "2024-01-04 10:00:00+00:00" }],
    total_trades: 1,
    profit_total_abs: 1,
    starting_balance: 1000,
    backtest_start: "2024-01-01 00:00:00",
    backtest_end: "2024-01-10 00:00:00",
    strategy_name: "Swing",
    timeframe: "4h",
    trading_mode: "spot",
    pairlist,
    ...setup,
  };
}
const hyperopt = (losses, setup) =>
  losses
    .map((loss, index) =>
      JSON.stringify({ loss, params_dict: {}, current_epoch: index + 1, results_metrics: result(setup) }),
    )
    .join("\n");

const NEWEST = "hyperopt_results/strategy_Swing_2024-03-01_10-00-00.fthypt";
const FILES = {
  [NEWEST]: hyperopt([2, 1]),
  "hyperopt_results/hyperopt_tickerdata.pkl": "\0",
  "config.json": '{ // the bot\n "exchange": { "key": "", "name": "Kraken", "ccxt_config": {} } }',
  "strategies/swing.py": "class Swing(IStrategy): pass",
  "strategies/swing.json": '{"strategy_name":"Swing","params":{"buy":{"window":5}}}',
  "logs/freqtrade.log": "started",
  "tradesv3.sqlite": "SQLite format 3\0",
  "data/binance/SOL_USDT-1h.json": candles(1, 101),
  "data/binance/SOL_USDT-4h.json": candles(4, 104),
  "data/binance/SOL_USDT-1d.json": candles(24, 124),
  "data/binance/BTC_USDT-1d.json": candles(24, 900),
  "data/binance/futures/SOL_USDT_USDT-4h-futures.json": candles(4, 105),
  "data/binance/futures/SOL_USDT_USDT-1h-mark.json": candles(1, 106),
  "data/binance/futures/SOL_USDT_USDT-8h-funding_rate.json": candles(8, 0),
  "data/binance/futures/leverage_tiers_USDT.json": "{}",
};
const userData = (more = {}) =>
  join(
    writeFolder(
      Object.fromEntries(
        Object.entries({ ...FILES, ...more }).map(([path, text]) => [`user_data/${path}`, text]),
      ),
    ),
    "user_data",
  );
const pricesIn = ({ prices }) => prices.map(({ symbol, close }) => `${symbol} ${close[0]}`);
const names = (paths) => paths.map((path) => basename(path));

describe("a user_data folder", () => {
  it.each([
    ["itself", "", undefined],
    ["itself, also as the prices", "", ""],
    ["a result in it", NEWEST, undefined],
    ["its results and its data", "hyperopt_results", "data"],
    ["a result and the exchange's folder", NEWEST, "data/binance"],
  ])("gives the results and the candles of their pairs and timeframe, from %s", async (_, input, prices) => {
    const root = userData();
    const universe = await readUniverse(join(root, input), {
      prices: prices === undefined ? prices : join(root, prices),
    });
    expect(universe.rules.map(({ name, basis }) => `${name} ${basis}`)).toEqual([
      "epoch 1 marked",
      "epoch 2 marked",
    ]);
    expect(pricesIn(universe)).toEqual(["SOL_USDT 104"]);
  });

  it("is read from memory as from the disk", async () => {
    const root = userData();
    const files = readdirSync(root, { recursive: true })
      .filter((path) => path.includes("."))
      .map((path) => ({ name: `user_data/${path}`, bytes: readFileSync(join(root, path)) }));
    expect(pricesIn(await readUniverse(files))).toEqual(["SOL_USDT 104"]);
  });

  it("takes futures for a futures run, with their mark prices as related and funding as neither", async () => {
    const root = userData({
      [NEWEST]: hyperopt([1], { trading_mode: "futures", pairlist: ["SOL/USDT:USDT"] }),
    });
    const universe = await readUniverse(root);
    expect(pricesIn(universe)).toEqual(["SOL_USDT 105"]);
    expect(names(universe.priceFiles.related)).toEqual(["SOL_USDT_USDT-1h-mark.json"]);
    expect(universe.priceFiles.unused).toHaveLength(4);
  });

  it("adds the informative pairs that the strategy names, and the timeframe of detail", async () => {
    expect(names((await findPriceFiles(userData())).related)).toEqual(["SOL_USDT-1d.json"]);
    const { markets, related } = await findPriceFiles(
      userData({
        [NEWEST]: hyperopt([1], { timeframe_detail: "1h" }),
        "strategies/swing.py": 'class Swing(IStrategy):\n  @informative("1d", "BTC/{stake}")',
      }),
    );
    expect(names(markets)).toEqual(["SOL_USDT-4h.json", "BTC_USDT-1d.json"]);
    expect(names(related)).toEqual(["SOL_USDT-1h.json", "SOL_USDT-1d.json"]);
  });

  it("takes the exchange from the config, and asks when that does not say", async () => {
    const kraken = { "data/kraken/SOL_USDT-4h.json": candles(4, 99) };
    expect(pricesIn(await readUniverse(userData(kraken)))).toEqual(["SOL_USDT 99"]);
    await expect(readUniverse(userData({ ...kraken, "config.json": "{}" }))).rejects.toThrow(
      /from binance and kraken.*`prices`/,
    );
  });

  it("goes without prices when a pair's candles are missing", async () => {
    const root = userData({ [NEWEST]: hyperopt([1], { pairlist: ["SOL/USDT", "ETH/USDT"] }) });
    expect((await readUniverse(root)).rules[0].basis).toBe("realised");
  });

  it("judges the newest hyperopt's pick, and counts every other run", async () => {
    const { search, rules, notes } = await readUniverse(
      userData({
        "hyperopt_results/strategy_Zig2_2024-02-01_10-00-00.fthypt": hyperopt([-9, 3, 4]),
        "hyperopt_results/strategy_Zig2_2024-01-20_10-00-00.fthypt": hyperopt([1, 2, 3, 4], {
          backtest_end: "2024-01-07",
        }),
        "backtest_results/backtest-result-2024-04-01_10-00-00.json": JSON.stringify({
          strategy: { Swing: result() },
        }),
        "backtest_results/backtest-result-2024-04-01_10-00-00.meta.json": "{}",
      }),
    );
    expect([rules.length, search.trials, search.pick]).toEqual([6, 10, "epoch 2"]);
    expect(notes.join()).toMatch(/count only by their number: .*2024-01-20/);
  });
});

it("leaves out what a run of freqtrade writes beside its results, and nothing of another optimizer's", () => {
  const written = ["mine.csv", `user_data/${NEWEST}`, "user_data/strategies/swing.json"];
  expect(trialFilesAmong(written)).toEqual(written.slice(0, 2));
  expect(trialFilesAmong(["user_data/a.json"])).toEqual(["user_data/a.json"]);
});

describe("a folder with several timeframes of one market", () => {
  it("gives the finest, without mark prices or funding", async () => {
    const root = userData();
    expect(pricesIn({ prices: await readPrices(join(root, "data/binance/*.json")) })).toEqual([
      "BTC_USDT 900",
      "SOL_USDT 101",
    ]);
    expect(pricesIn({ prices: await readPrices(join(root, "data/binance/futures")) })).toEqual([
      "SOL_USDT 105",
    ]);
  });

  it("passes over one that covers only a part of the history", async () => {
    const folder = writeFolder({
      "SOL-1h.json": candles(1, 101, 5),
      "SOL-4h.json": candles(4, 104),
      "SOL-1d.json": candles(24, 124),
    });
    expect(pricesIn({ prices: await readPrices(folder) })).toEqual(["SOL 104"]);
  });
});
