import { formatDay, fromReturns } from "@luckcheck/core";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { readBenchmark, readPrices, readUniverse } from "../src/index.ts";
import { fixture, hasSamples, sample, survivesDamage, write, writeFolder } from "./conformance.ts";

const ABC = fixture("prices/ABC.csv");
const DAYS = ["2024-01-11", "2024-01-12"];
const summary = (markets) =>
  markets.map(({ symbol, days, close }) => [symbol, days.map(formatDay), [...close]]);
const kline = (day, unit, close) => `${Date.UTC(2024, 0, day) * unit},10,12,9,${close},5,0,0,0,0,0,0\n`;
const CANDLES =
  "# luckcheck candles 1 exchange=x symbol=BTC/USDT timeframe=1d rows=2\ntime,open,high,low,close,volume\n2024-01-11,10,12,9,10,\n2024-01-12,10,12,9,11,5\n";

describe("readPrices", () => {
  it("takes the closes that fills are made at", async () => {
    const [{ symbol, close, high }] = await readPrices(ABC);
    expect([symbol, close[1], high[1]]).toEqual(["ABC", 100, 101]);
  });

  it.each([
    ["X.csv", "Date,Close\n2024-01-12,11\n2024-01-11,10\n2024-01-10,null", "X"],
    ["y.csv", "Price,Close,High\nTicker,X,X\nDate,,\n2024-01-11,10,12\n2024-01-12,11,12", "X"],
    ["XUSDT-1d-2024-01.csv", kline(11, 1, 10) + kline(12, 1, 11), "XUSDT"],
    ["X-1d.zip", zipSync({ "X-1d.csv": Buffer.from(kline(11, 1000, 10) + kline(12, 1000, 11)) }), "X"],
    ["X_USDT_USDT-1d-futures.json", `[[${kline(11, 1, 10)}],[${kline(12, 1, 11)}]]`, "X_USDT"],
    ["X.txt", "<DATE>\t<TIME>\t<CLOSE>\n2024.01.11\t09:00\t10\n2024.01.12\t09:00\t11", "X"],
    ["X60.csv", "2024.01.11,09:00,10,12,9,10,5\n2024.01.12,09:00,10,12,9,11,5", "X60"],
    ["saved.csv", CANDLES, "BTC/USDT"],
  ])("reads %s, which is refused as rules", async (name, content, symbol) => {
    const path = write(name, content);
    expect(summary(await readPrices(path))).toEqual([[symbol, DAYS, [10, 11]]]);
    await expect(readUniverse(path)).rejects.toMatchObject({ name: "InputError" });
  });

  it.each([
    { "all.csv": "date,A,B\n2024-01-11,10,20\n2024-01-12,11,21" },
    { "all.csv": "date,symbol,close\n2024-01-11,A,10\n2024-01-11,B,20\n2024-01-12,A,11\n2024-01-12,B,21" },
    {
      "all.csv":
        "Ticker,A,A,B,B\nPrice,Open,Close,Open,Close\nDate,,,,\n2024-01-11,1,10,2,20\n2024-01-12,1,11,2,21",
    },
    {
      "A-1d-b.csv": kline(11, 1, 10),
      "A-1d-a.csv": kline(12, 1000, 11),
      "B.csv": "date,price\n2024-01-11,20\n2024-01-12,21",
      "README.md": "",
    },
  ])("reads several markets: %#", async (files) => {
    expect(summary(await readPrices(writeFolder(files)))).toEqual([
      ["A", DAYS, [10, 11]],
      ["B", DAYS, [20, 21]],
    ]);
  });

  it.each([
    [CANDLES.replace("candles 1", "candles 2"), /format 2.*Update luckcheck/],
    [CANDLES.replace("rows=2", "rows=3"), /saved with 3/],
    ["date,close\n2024-01-11,10\n2024-01-11,11", /row 3: The date 2024-01-11 appears twice/],
    ["date,open,volume\n2024-01-11,10,1\n2024-01-12,11,1", /no column of closes/],
    ["date,AAPL Open,AAPL Volume\n2024-01-11,10,1\n2024-01-12,11,1", /no column of closes/],
    ["date,close\n2024-01-11,10\n2024-01-12,0", /close above zero/],
  ])("refuses bad prices: %#", async (content, message) => {
    await expect(readPrices(write("in.csv", content))).rejects.toThrow(message);
  });

  it("ends in a result or an InputError on damaged prices", () => survivesDamage(ABC, readPrices));

  it.skipIf(!hasSamples).each([
    ["prices/yahoo-classic.csv", 252, "2014-01-02", 44.970001],
    ["prices/yfinance-3-row-header.csv", 250, "2023-01-03", 190.913666],
    ["prices/binance-spot-1m-ms.csv", 10, "2021-11-27", 0.00002865],
    ["prices/binance-spot-1s-microseconds-excerpt.csv", 3, "2025-01-01", 0.31601],
    ["prices/binance-futures-1h-header-excerpt.csv", 3, "2023-10-27", 34094.2],
  ])("reads the real %s", async (name, bars, first, last) => {
    const [{ days, close }] = await readPrices(sample(name));
    expect([close.length, formatDay(days[0])]).toEqual([bars, first]);
    expect(close.at(-1) / last).toBeCloseTo(1, 7);
  });
});

describe("readBenchmark", () => {
  const read = async (path, dates, options?) => {
    const { calendar } = fromReturns({ dates, rules: { flat: (dates ?? DAYS).map(() => 0) } });
    return [...(await readBenchmark(path, calendar, options))].map((value) => Number(value.toFixed(9)));
  };

  it("counts dividends, and compounds the days that the rules skip", async () => {
    expect(await read(ABC, ["2024-01-12", "2024-01-16", "2024-01-17"])).toEqual([-0.02, 0.08244898, 0.03]);
  });

  it.each([
    "date,equity\n2024-01-10,100\n2024-01-11,110\n2024-01-12,99",
    "date,return\n2024-01-10,0.03\n2024-01-11,0.1\n2024-01-12,-0.1\n2024-01-15,0.01",
    "0.1\n-0.1",
  ])("reads equity and returns, whatever --values says of the rules: %#", async (content) => {
    expect(await read(write("b.csv", content), DAYS, { values: "percent" })).toEqual([0.1, -0.1]);
  });

  it("matches months to months", async () => {
    const path = write(
      "b.csv",
      "date,close\n2022-12-30,80\n2023-01-31,100\n2023-02-28,110\n2023-03-31,99\n2023-04-28,99",
    );
    expect(await read(path, ["2023-02-28", "2023-03-31", "2023-04-30"])).toEqual([0.1, -0.1, 0]);
    await expect(read(path, ["2023-02-01", "2023-02-02"])).rejects.toThrow(/periods are longer/);
  });

  it("refuses a benchmark that is short, undated or several", async () => {
    await expect(read(ABC, ["2024-01-16", "2024-01-25"])).rejects.toThrow(/ends on 2024-01-17/);
    await expect(read(ABC, ["2024-01-02", "2024-01-16"])).rejects.toThrow(/starts on/);
    await expect(read(write("b.csv", "0.01\n0.02\n-0.01"), DAYS)).rejects.toThrow(/3 returns and no dates/);
    await expect(read(fixture("tables/levels.csv"), DAYS)).rejects.toThrow(/2 series/);
  });
});
