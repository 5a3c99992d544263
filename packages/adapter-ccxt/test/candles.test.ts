import { createRandom } from "@luckcheck/core";
import { describe, expect, test } from "vitest";
import { fetchCandles } from "../src/index.ts";
import { candleAt, DAY, HOUR } from "./loopback.ts";
import { connect, day, expected, NOW } from "./setup.ts";

const since = day("2020-01-01");
const today = day("2026-01-10");
const HTML = { body: "<html>Back soon</html>" };

describe.each(["binance", "bitget", "bybit", "coinbase", "gate", "kucoin", "okx"])("%s", (id) => {
  test("gives every closed candle once, and not the open one", async () => {
    const { exchange } = await connect(id);
    const candles = await fetchCandles(exchange, "BTC/USDT", { timeframe: "1d", since });
    expect(candles).toEqual(expected(since, today));
    expect(candles.gaps).toEqual([]);
  });

  test("crosses a late listing and an outage longer than a page, and lists both", async () => {
    const [listed, down, up] = [day("2019-03-05"), day("2020-06-01"), day("2023-08-01")];
    const { exchange } = await connect(id, { listed, outages: [[down, up]] });
    const range = { since: day("2014-01-01"), until: day("2025-01-01") };
    await expect(fetchCandles(exchange, "BTC/USDT", range)).rejects.toThrow("runs from 2019-03-05");
    const candles = await fetchCandles(exchange, "BTC/USDT", { ...range, allowShortHistory: true });
    expect(candles).toEqual([...expected(listed, down), ...expected(up, range.until)]);
    expect(candles.gaps).toEqual([
      { since: range.since, until: listed },
      { since: down, until: up },
    ]);
  });

  test("loses nothing to random faults, on random hourly ranges", async () => {
    const random = createRandom("faults", id);
    const faults = [{ status: 503 }, { status: 429 }, { kind: "reset" }, { kind: "empty" }, HTML];
    const { exchange } = await connect(id, {
      fault: (n) => (n % 2 ? faults[random.below(faults.length)] : undefined),
    });
    for (let round = 0; round < 3; round++) {
      const start = today - (3000 + random.below(2000)) * HOUR;
      const until = start + (1 + random.below(2900)) * HOUR;
      const candles = await fetchCandles(exchange, "BTC/USDT", { timeframe: "1h", since: start - 1, until });
      expect(candles).toEqual(expected(start, until, HOUR));
    }
  });
});

test("kraken's 720 candles are an error, unless they are enough or allowed", async () => {
  const { exchange } = await connect("kraken");
  const first = today - 719 * DAY;
  await expect(fetchCandles(exchange, "BTC/USDT", { since })).rejects.toThrow(
    /kraken BTC\/USDT: The history runs from 2024-01-22/,
  );
  expect(await fetchCandles(exchange, "BTC/USDT", { since, allowShortHistory: true })).toEqual(
    expected(first, today),
  );
  expect(await fetchCandles(exchange, "BTC/USDT", { since: "2025-01-01" })).toEqual(
    expected(day("2025-01-01"), today),
  );
});

describe("gate refuses a start beyond 10,000 candles", () => {
  const options = { timeframe: "1h", since };
  const [first, until] = [NOW - 9999.5 * HOUR, NOW - 0.5 * HOUR];

  test("all that it keeps is found, in a few more requests", async () => {
    const { exchange, server } = await connect("gate");
    const candles = await fetchCandles(exchange, "BTC/USDT", { ...options, allowShortHistory: true });
    expect(candles).toEqual(expected(first, until, HOUR));
    expect(candles.gaps).toEqual([{ since, until: first }]);
    expect(server.candleRequests.length).toBeLessThan(32);
  });

  test("the error names the range on offer, and that range is served", async () => {
    const { exchange } = await connect("gate");
    await expect(fetchCandles(exchange, "BTC/USDT", options)).rejects.toThrow(
      "runs from 2024-11-19T22:00:00Z",
    );
    expect(await fetchCandles(exchange, "BTC/USDT", { ...options, since: first })).toHaveLength(9999);
  });

  test("a listing long after the limit is found too", async () => {
    const listed = day("2025-12-01");
    const { exchange } = await connect("gate", { listed });
    expect(await fetchCandles(exchange, "BTC/USDT", { ...options, allowShortHistory: true })).toEqual(
      expected(listed, until, HOUR),
    );
  });
});

test("one stray refusal of the first page is not taken for the limit of the history", async () => {
  const { exchange } = await connect("bitget", { fault: (n) => (n === 1 ? { status: 400 } : undefined) });
  const range = { since, until: since + 5 * DAY, allowShortHistory: true };
  expect(await fetchCandles(exchange, "BTC/USDT", range)).toEqual(expected(since, range.until));
});

test("progress is told before each page", async () => {
  const { exchange } = await connect("binance");
  const told = [];
  const onProgress = (...report) => told.push(report);
  await fetchCandles(exchange, "BTC/USDT", { since, until: since + 1998 * DAY, onProgress });
  expect(told).toEqual([0, 0.5].map((done) => [done, "BTC/USDT candles"]));
});

test("a history that ends early is an error too", async () => {
  const { exchange } = await connect("binance", { delisted: day("2022-05-13") });
  await expect(fetchCandles(exchange, "BTC/USDT", { since })).rejects.toThrow(
    "2020-01-01 to 2022-05-13, not",
  );
});

test("a candle that is closed only by this machine's clock is left out", async () => {
  const { exchange } = await connect("binance", { now: today - 1000 });
  expect(
    await fetchCandles(exchange, "BTC/USDT", { since: today - 3 * DAY, allowShortHistory: true }),
  ).toEqual(expected(today - 3 * DAY, today - DAY));
});

test("minute candles reach a listing five years on in a few requests", async () => {
  const listed = day("2025-06-01") + 7 * HOUR;
  const { exchange, server } = await connect("okx", {
    listed: day("2025-06-01"),
    outages: [[day("2025-06-01") + 1, listed]],
  });
  const options = { timeframe: "1m", since, until: listed + HOUR, allowShortHistory: true };
  expect((await fetchCandles(exchange, "BTC/USDT", options)).slice(1)).toEqual(
    expected(listed, listed + HOUR, 60_000),
  );
  expect(server.candleRequests.length).toBeLessThan(25);
});

test("days that start at 16:00 UTC are rebuilt from hours", async () => {
  const { exchange } = await connect("okx", { dayOffset: 16 * HOUR });
  const candles = await fetchCandles(exchange, "BTC/USDT", { since: "2025-11-01" });
  const days = expected(day("2025-11-01"), today).map(({ time, open, close, volume }) => {
    const hours = expected(time, time + DAY, HOUR);
    return {
      time,
      open,
      close,
      volume,
      high: Math.max(...hours.map((h) => h.high)),
      low: Math.min(...hours.map((h) => h.low)),
    };
  });
  expect(candles).toEqual(days);
});

test("a perpetual, and the exchange's own spelling, are found", async () => {
  const { exchange, server } = await connect("binance");
  const range = { since, until: since + DAY };
  expect(await fetchCandles(exchange, "ETH/USDT:USDT", range)).toEqual([candleAt(since, DAY, "ETH")]);
  expect(await fetchCandles(exchange, "ETHUSDT", range)).toEqual([candleAt(since, DAY, "ETH")]);
  expect(server.candleRequests.map((url) => url.pathname)).toEqual(["/fapi/v1/klines", "/api/v3/klines"]);
});

describe("faults", () => {
  const range = { since, until: since + 5 * DAY };

  test.each([
    ["7", 7000],
    [new Date(NOW + 20_000).toUTCString(), 20_000],
  ])("Retry-After: %s is honoured once", async (header, wait) => {
    const faults = [{ status: 429, headers: { "retry-after": header } }, { kind: "reset" }];
    const { exchange, waits } = await connect("binance", { fault: (n) => faults[n - 1] });
    expect(await fetchCandles(exchange, "BTC/USDT", range)).toHaveLength(5);
    expect(waits).toEqual([wait, 1000]);
  });

  test.each([
    [{ status: 451, body: "restricted" }, "does not serve this location"],
    [
      { status: 451, body: '{"code":0,"msg":"Service unavailable from a restricted location"}' },
      "does not serve this location",
    ],
    [{ status: 403 }, "refuses this address"],
    [{ status: 400, body: '{"code":-1121,"msg":"Invalid symbol."}' }, "Invalid symbol"],
    [{ status: 418, headers: { "retry-after": "7200" } }, "wait 120 minutes"],
  ])("%j is explained at once", async (fault, message) => {
    const { exchange, server } = await connect("binance", { fault: () => fault });
    await expect(fetchCandles(exchange, "BTC/USDT", range)).rejects.toThrow(message);
    // A refusal is followed by one request for the latest candle, to see if the start was too old.
    expect(server.candleRequests).toHaveLength(fault.status === 400 ? 2 : 1);
  });

  test.each([{ status: 503 }, HTML, { body: "" }, { body: '{"error":[],"res' }])(
    "%j without end gives up after growing waits",
    async (fault) => {
      const { exchange, waits } = await connect("kraken", { fault: () => fault });
      await expect(fetchCandles(exchange, "BTC/USDT", range)).rejects.toThrow("tried 6 times");
      expect(waits).toEqual([500, 1000, 2000, 4000, 8000]);
    },
  );

  test("a failed load of the markets is really sent again", async () => {
    let loads = 0;
    const routes = {
      "/dapi/v1/exchangeInfo": () => (loads++ ? { symbols: [] } : new Response("", { status: 503 })),
    };
    const { exchange } = await connect("binance", { routes });
    expect(await fetchCandles(exchange, "BTC/USDT", range)).toHaveLength(5);
  });

  test("a candle without a price is an error", async () => {
    const { exchange } = await connect("binance", {
      fault: () => ({ body: `[[${since},"1","1","1",null,"1"]]` }),
    });
    await expect(fetchCandles(exchange, "BTC/USDT", range)).rejects.toThrow("2020-01-01 lacks a price");
  });

  test.each([
    ["BTC/USDX", range, 'no market "BTC/USDX". Write it as ccxt does, like BTC/USDT'],
    ["BTC/USDT", { ...range, timeframe: "1w" }, "does not divide a day"],
    ["BTC/USDT", { ...range, timeframe: "2m" }, "timeframes on offer are: 1s, 1m"],
    ["BTC/USDT", { since: since / 1000 }, "looks like epoch seconds"],
    ["BTC/USDT", { since: today }, "No closed 1d candle"],
    ["BTC/USDT", { since, timeframe: "1s" }, "more than 5 million"],
  ])("%s %j is refused before any candle is asked for", async (symbol, options, message) => {
    const { exchange, server } = await connect("binance");
    await expect(fetchCandles(exchange, symbol, options)).rejects.toThrow(message);
    expect(server.candleRequests).toEqual([]);
  });
});
