import { tableFromArrays, tableToIPC } from "@uwdata/flechette";
import { zipSync } from "fflate";
import { expect, it } from "vitest";
import { readUniverse } from "../src/index.ts";
import { conforms, fixture, sample, write, writeFolder } from "./conformance.ts";
import { prices, profitsByDay, textOf } from "./three-trades.ts";

const hyperopt = { format: "freqtrade-hyperopt", basis: "realised" } as const;
const backtest = { format: "freqtrade-backtest", rules: 1, basis: "realised" } as const;
const epochs = textOf("freqtrade/hyperopt.fthypt");
const { Swing } = JSON.parse(textOf("freqtrade/backtest-result.json")).strategy;
const resultOf = (strategy: object) => JSON.stringify({ strategy });

conforms("dead epochs, NaN, -Infinity and a gap", fixture("freqtrade/hyperopt.fthypt"), {
  ...hyperopt,
  rules: 4,
  trades: 6,
  netProfit: 684 + 392 + 346 - 54,
  last: "2024-01-19",
  search: { kind: "adaptive", trials: 5, pick: "epoch 2" },
});

it("keeps each epoch's parameters as written", async () => {
  const { rules } = await readUniverse(fixture("freqtrade/hyperopt.fthypt"));
  expect(rules[1].params).toEqual({ window: 10, trigger: "NaN cross" });
});

it("picks the lowest loss of a search that spans several files", async () => {
  const folder = writeFolder({ "a.fthypt": epochs, "b.fthypt": epochs.replace("-1.5", "-Infinity") });
  expect((await readUniverse(folder)).search).toMatchObject({ trials: 10, pick: "b: epoch 1" });
});

it("keeps apart the runs of files that were joined", async () => {
  const { search } = await readUniverse(write("both.fthypt", epochs + epochs.replace("-1.5", "-9")));
  expect(search).toMatchObject({ trials: 10, pick: "run 2, epoch 1" });
});

it("names the line at which an interrupted run stops", async () => {
  await expect(readUniverse(write("cut.fthypt", epochs.slice(0, -50)))).rejects.toThrow("line 4");
});

it("refuses a result that lists only some of its trades", async () => {
  const path = write("result.json", resultOf({ Swing: { ...Swing, trades: [] } }));
  await expect(readUniverse(path)).rejects.toThrow("lists 0 of its 3 trades");
});

it("reads every strategy of a results folder, and passes over its side files", async () => {
  const folder = writeFolder({
    "backtest-result-2024-02-01_10-00-00.json": resultOf({ A: Swing, B: Swing }),
    "backtest-result-2024-02-01_10-00-00.meta.json": '{"A":{"run_id":"1"}}',
    "backtest-result-2024-02-01_10-00-00_config.json": '{"strategy":"A"}',
  });
  expect((await readUniverse(folder)).rules.map(({ name }) => name)).toEqual(["A", "B"]);
});

it("marks a position that was added to by its orders, not by its average price", async () => {
  const order = (ft_order_side: string, amount: number, safe_price: number, day: string) => ({
    ft_order_side,
    amount,
    safe_price,
    order_filled_timestamp: Date.parse(`2024-01-${day}T12:00Z`),
  });
  const orders = [order("buy", 10, 100, "08"), order("buy", 10, 99, "10"), order("sell", 20, 104, "11")];
  const trade = { ...Swing.trades[0], amount: 20, open_rate: 99.5, fee_open: 0, profit_abs: 88, orders };
  const result = { ...Swing, trades: [trade], total_trades: 1, profit_total_abs: 88 };
  const path = write("result.json", resultOf({ Swing: result }));
  expect(await profitsByDay(path, { prices })).toMatchObject({ 8: 0, 9: 20, 10: -10, 11: 88 });
});

function walletOf(lastDay = "19", last = 10_684) {
  const rows = [
    ["09", 10_000],
    ["10", 200],
    ["10", 10_000],
    ["11", 9900],
    [lastDay, last],
  ] as const;
  const wallet = tableFromArrays({
    date: rows.map(([day]) => `2024-01-${day}T00:00:00Z`),
    total_quote: Float64Array.from(rows, ([, value]) => value),
  });
  return tableToIPC(wallet, { format: "file" }) as Uint8Array;
}

const membersWith = (trading_mode: string, wallet = walletOf()) => ({
  "result_config.json": Buffer.from('{"strategy":"Swing"}'),
  "result.json": Buffer.from(resultOf({ Swing: { ...Swing, trading_mode } })),
  "result_Slow_Swing_wallet.feather": walletOf("19", 9000),
  "result_Swing_wallet.feather": wallet,
});
const zipWithWallet = (...args) => write("result.zip", zipSync(membersWith(...args)));

it("takes open equity from a spot wallet, where midnight closes the day before", async () => {
  expect(await profitsByDay(zipWithWallet("spot"))).toMatchObject({
    8: 0,
    9: 200,
    10: -100,
    18: 684,
    19: 684,
  });
  await expect(readUniverse(zipWithWallet("spot", walletOf("12")))).rejects.toThrow(
    "stops before the backtest",
  );
});

it("finds the wallet beside a result that was unzipped, and refuses one that its trades contradict", async () => {
  const folder = writeFolder(membersWith("spot"));
  expect(await profitsByDay(`${folder}/result.json`)).toMatchObject({ 9: 200, 10: -100 });
  await expect(readUniverse(zipWithWallet("spot", walletOf("19", 9000)))).rejects.toThrow(
    "It holds 9000 when the strategy's trades leave 10684",
  );
});

it("does not take a futures wallet for open equity", async () => {
  expect((await readUniverse(zipWithWallet("futures"))).rules[0].basis).toBe("realised");
});

const real = (name: string) => sample(`freqtrade/${name}`);
const tolerance = 1e-6;
conforms("28 epochs", real("hyperopt-2025-28-epochs.fthypt"), {
  ...hyperopt,
  tolerance,
  rules: 28,
  trades: 93,
  netProfit: -239.245008,
  first: "2024-06-01",
  last: "2024-08-27",
  search: { pick: "epoch 2" },
});
conforms("15 epochs", real("hyperopt-2025-15-epochs.fthypt"), {
  ...hyperopt,
  tolerance,
  rules: 15,
  trades: 267,
  netProfit: -9790.273578,
  first: "2024-07-10",
  last: "2025-06-01",
  search: { pick: "epoch 8" },
});
conforms("2021", real("hyperopt-2021-no-daily-profit.fthypt"), {
  ...hyperopt,
  rules: 5,
  trades: 43,
  first: "2018-01-10",
  last: "2018-01-30",
  search: { pick: "epoch 4" },
});
conforms("2021", real("backtest-result-2021.json"), {
  ...backtest,
  tolerance,
  trades: 339,
  netProfit: -67.325206,
  first: "2021-04-17",
  last: "2021-05-18",
});
const wallet = { ...backtest, tolerance, first: "2025-01-01", last: "2026-05-14" };
conforms("spot", real("backtest-result-2026-spot-wallet.zip"), {
  ...wallet,
  basis: "marked",
  trades: 30,
  netProfit: -3.586945,
});
conforms("futures", real("backtest-result-2026-futures-wallet.zip"), {
  ...wallet,
  trades: 66,
  netProfit: 2.441194,
});
