import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createRandom, fromTrades } from "@luckcheck/core";
import { expect, test } from "vitest";
import { createExchange, exchangePrices, saveCandles } from "../src/index.ts";
import { candleAt, DAY, HOUR } from "./loopback.ts";
import { connect, day, expected, scratch } from "./setup.ts";

const fixture = fileURLToPath(new URL("fixtures/candles-v1.csv", import.meta.url));
const range = { since: day("2020-01-01"), until: day("2023-01-01") };
const header = (file) => readFileSync(file, "utf8").split("\n")[0];

test("version 1 opens without a request, also with Windows line ends", async () => {
  const { server } = await connect("binance");
  const copy = join(scratch(), "copy.csv");
  writeFileSync(copy, readFileSync(fixture, "utf8").replaceAll("\n", "\r\n"));
  for (const file of [fixture, copy]) {
    const { candles } = await saveCandles("binance", "BTC/USDT", {
      file,
      since: "2024-01-01",
      until: "2024-01-05",
      env: server.env,
    });
    expect(candles.map(({ close, volume }) => [close, volume])).toEqual([
      [101, 5],
      [102.5, Number.NaN],
      [103, 7],
    ]);
    expect(candles.gaps).toEqual([{ since: day("2024-01-03"), until: day("2024-01-04") }]);
  }
  expect(server.requests).toEqual([]);
});

test.each([
  ["candles 1", "candles 2", "Update luckcheck"],
  ["# luckcheck", "# mine", "not a file of saved candles"],
  ["BTC/USDT", "ETH/USDT", "It holds binance ETH/USDT 1d"],
  ["2024-01-04,102,104,101,103,7\n", "", "2 candles, but was saved with 3"],
  ["102.5", "", "line 4"],
  ["2024-01-04,", "2024-01-02,", "line 5"],
  ["covered=", "range=", "line 1, covered"],
])("a file with %j changed to %j is refused and left alone", async (from, to, message) => {
  const { exchange } = await connect("binance");
  const file = join(scratch(), "candles.csv");
  const text = readFileSync(fixture, "utf8").replace(from, to);
  writeFileSync(file, text);
  await expect(saveCandles(exchange, "BTC/USDT", { ...range, file })).rejects.toThrow(message);
  expect(readFileSync(file, "utf8")).toBe(text);
});

test("any order of requests fetches each candle once, and leaves one unbroken range", async () => {
  const { exchange } = await connect("okx");
  const folder = scratch();
  const random = createRandom("ranges");
  let [first, last, total] = [Infinity, 0, 0];
  for (let round = 0; round < 12; round++) {
    const since = range.since + random.below(3000) * HOUR;
    const until = since + (1 + random.below(400)) * HOUR;
    const { candles, fetched, file } = await saveCandles(exchange, "BTC/USDT", {
      timeframe: "1h",
      since,
      until,
      folder,
    });
    [first, last, total] = [Math.min(first, since), Math.max(last, until), total + fetched];
    expect(candles).toEqual(expected(since, until, HOUR));
    expect(total).toBe((last - first) / HOUR);
    expect(file).toBe(join(folder, "okx-BTC_USDT-1h.csv"));
    expect(header(file)).not.toContain("+");
  }
});

test("a fetch that fails while extending backwards keeps both parts, and resumes", async () => {
  let isDown = true;
  const { exchange, server } = await connect("okx", {
    fault: (n) => (n > 2 && isDown ? { status: 451 } : undefined),
  });
  const { file } = await saveCandles(exchange, "BTC/USDT", {
    ...range,
    since: "2022-12-01",
    folder: scratch(),
  });
  await expect(saveCandles(exchange, "BTC/USDT", { ...range, file })).rejects.toThrow("451");
  expect(header(file)).toContain("covered=2020-01-01/2020-10-26+2022-12-01/2023-01-01 rows=330");
  isDown = false;
  const { candles, fetched } = await saveCandles(exchange, "BTC/USDT", { ...range, file });
  expect(candles).toEqual(expected(range.since, range.until));
  expect(fetched).toBe(1096 - 330);
  expect(server.candleRequests).toHaveLength(6);
});

test("each page is on disk before the next is asked for", async () => {
  const file = join(scratch(), "new", "candles.csv");
  const seen = [];
  const { exchange } = await connect("coinbase", {
    fault: () => void seen.push(existsSync(file) && header(file).split("rows=")[1]),
  });
  await saveCandles(exchange, "BTC/USDT", { ...range, file });
  expect(seen).toEqual([false, "299", "598", "897"]);
});

test("empty pages at the end are not remembered, and a late listing is", async () => {
  const listed = day("2020-03-01");
  let isEmpty = true;
  const { exchange, server } = await connect("binance", {
    listed,
    fault: (n) => (n > 1 && isEmpty ? { kind: "empty" } : undefined),
  });
  const options = { ...range, folder: scratch(), allowShortHistory: true };
  expect((await saveCandles(exchange, "BTC/USDT", options)).candles).toHaveLength(1000);
  isEmpty = false;
  expect((await saveCandles(exchange, "BTC/USDT", options)).candles).toEqual(expected(listed, range.until));
  const sent = server.requests.length;
  await expect(saveCandles(exchange, "BTC/USDT", { ...options, allowShortHistory: false })).rejects.toThrow(
    "runs from 2020-03-01",
  );
  expect(server.requests).toHaveLength(sent);
});

test("gate's last 10,000 candles are saved, and what lies before is not asked for again", async () => {
  const { exchange, server } = await connect("gate");
  const options = { timeframe: "1h", since: range.since, folder: scratch(), allowShortHistory: true };
  expect((await saveCandles(exchange, "BTC/USDT", options)).fetched).toBe(9999);
  const sent = server.requests.length;
  expect((await saveCandles(exchange, "BTC/USDT", options)).candles).toHaveLength(9999);
  expect(server.requests).toHaveLength(sent);
});

test("exchangePrices marks trades in several pairs, and then works offline", async () => {
  const { server } = await connect("binance");
  const folder = scratch();
  const wanted = { symbols: ["BTC/USDT", "ETH/USDT"], from: "2024-01-01", to: "2024-01-31" };
  const prices = await exchangePrices("Binance", { folder, env: server.env })(wanted);
  const { open, close } = candleAt(day(wanted.from), DAY, "ETH");
  const trade = { symbol: "ETH/USDT", side: "long", quantity: 1, entryTime: wanted.from, entryPrice: open };
  const universe = fromTrades({
    rules: { hold: [trade] },
    capital: 1000,
    prices,
    from: wanted.from,
    to: wanted.to,
  });
  expect(universe.calendar.periods).toBe(31);
  expect(universe.rules[0].returns[0]).toBeCloseTo((close - open) / 1000, 12);
  expect(server.requests.map((url) => url.pathname)).toEqual([
    "/api/v3/exchangeInfo",
    "/api/v3/klines",
    "/api/v3/klines",
  ]);
  expect(existsSync(join(folder, "binance-ETH_USDT-1d.csv"))).toBe(true);
  expect(await exchangePrices("binance", { folder, env: server.env })(wanted)).toEqual(prices);
  expect(server.requests).toHaveLength(3);
});

test("ccxt is not loaded for saved candles, and its absence is explained", async () => {
  const { server } = await connect("binance");
  const source = (name) => JSON.stringify(new URL(`../src/${name}.ts`, import.meta.url));
  const script = `
    import { createRequire } from "node:module";
    import { saveCandles } from ${source("index")};
    import { loadCcxt } from ${source("exchange")};
    await saveCandles("binance", "BTC/USDT", { file: ${JSON.stringify(fixture)}, since: "2024-01-01", until: "2024-01-03" });
    console.log(Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes("ccxt.cjs")));
    try { loadCcxt([${JSON.stringify(scratch())}]); } catch (error) { console.log(error.message); }`;
  const env = { ...process.env, ...server.env, NODE_PATH: "" };
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["--import", "tsx", "--input-type=module", "-e", script],
    { env },
  );
  expect(stdout).toMatch(/^false\s.*npm install --save-dev ccxt/);
});

test("createExchange explains a wrong id, origin or key", async () => {
  const { env } = (await connect("binance")).server;
  expect(() => createExchange("binanse", { env })).toThrow("Use an id like binance");
  expect(() => createExchange("okx", { env: { LUCKCHECK_EXCHANGE_URL: "127.0.0.1/api" } })).toThrow(
    "not an origin",
  );
  const keys = { ...env, OKX_APIKEY: "the-key" };
  expect(() => createExchange("okx", { env: keys, withKeys: true })).toThrow(
    "Set OKX_SECRET and OKX_PASSWORD",
  );
  expect(createExchange("okx", { env: keys }).apiKey).toBeFalsy();
});
