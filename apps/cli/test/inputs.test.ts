import { readFileSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { DAY, startExchangeServer } from "../../../packages/adapter-ccxt/test/loopback.ts";
import { cli, project } from "./cli.ts";
import { csv, series } from "./tables.ts";

async function exchange(scenario) {
  const { env, close } = await startExchangeServer(scenario);
  onTestFinished(close);
  return env;
}

it("checks a file or folder that stands where a command would", async () => {
  project({ "runs/a.csv": csv({ rule: series("rule") }) });
  const { stdout } = await cli("check runs/a.csv --json");
  expect([await cli("runs/a.csv --json"), await cli("runs --json")]).toMatchObject([
    { code: 1, stdout },
    { code: 1, stdout },
  ]);
  expect((await cli("report.html")).stderr).toContain("report.html: There is no such file");
  expect((await cli("chek")).stderr).toContain("Did you mean check?");
});

it("reads the columns that --columns names", async () => {
  project({
    "runs.csv": csv({ Markt: series("market", 5), Rendite: series("rule") }).replace("date", "Tag"),
  });
  expect((await cli("check runs.csv --benchmark cash")).code).toBe(0);
  expect((await cli("check runs.csv --columns date=Tag,value=Rendite")).code).toBe(1);
  expect(await cli("check runs.csv --columns value=Gewinn")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Its columns are "Tag", "Markt", "Rendite"'),
  });
  expect((await cli("check runs.csv --columns worth=Rendite")).code).toBe(2);
});

it("saves an account's returns, which check reads", async () => {
  const since = (Math.floor(Date.now() / DAY) - 4) * DAY;
  const none = () => [];
  const env = await exchange({
    price: (time) => 100 + (time - since) / DAY,
    routes: {
      "/api/v3/account": () => ({ balances: [{ asset: "BTC", free: "2", locked: "0" }] }),
      "/api/v3/myTrades": none,
      "/sapi/v1/capital/config/getall": none,
      "/sapi/v1/margin/allPairs": none,
      "/sapi/v1/margin/isolated/allPairs": none,
      "/sapi/v1/capital/deposit/hisrec": none,
      "/sapi/v1/capital/withdraw/history": none,
    },
  });
  project();
  const start = new Date(since).toISOString().slice(0, 10);
  const keys = { BINANCE_APIKEY: "test-key", BINANCE_SECRET: "test-secret" };
  const saved = await cli(`account binance BTC/USDT --since ${start} --out live.csv`, {
    env: { ...env, ...keys },
  });
  expect(saved).toMatchObject({ code: 0, stderr: "", stdout: expect.stringContaining("4 daily returns") });
  expect((await cli("check live.csv --json")).json.rule.totalReturn).toBeCloseTo(0.04, 9);
});

it("marks a freqtrade hyperopt with an exchange's candles", async () => {
  // Each day's candle spans all the fills.
  const env = await exchange({ price: (time) => (Math.floor(time / DAY) % 2 ? 96 : 106) });
  const fixture = "../../../packages/adapter-files/test/fixtures/freqtrade/hyperopt.fthypt";
  project({
    "run.fthypt": readFileSync(new URL(fixture, import.meta.url), "utf8").replaceAll("SOL/", "ETH/"),
  });
  const run = await cli("check run.fthypt --exchange binance --json", { env });
  expect(run.stderr).toBe("");
  expect(run.json.rule).toMatchObject({ basis: "marked", totalReturn: expect.closeTo(392 / 10000, 9) });
});

it("logs the progress of a slow fetch, where there is no terminal to draw on", async () => {
  const pages = [];
  const env = await exchange({ fault: (page) => void pages.push(page) });
  const now = vi.spyOn(performance, "now").mockImplementation(() => 6000 * pages.length);
  onTestFinished(() => now.mockRestore());
  project();
  const fetched = await cli("fetch binance BTC/USDT --since 2019-01-01 --until 2024-06-21", { env });
  expect(fetched).toMatchObject({ code: 0, stderr: "Fetching BTC/USDT candles: 50%\n" });
});
