import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { readPrices } from "@luckcheck/adapter-files";
import { createRandom, formatInstant, fromBars } from "@luckcheck/core";
import { float32, int32, tableFromArrays, tableFromIPC, tableToIPC } from "@uwdata/flechette";
import { parquetMetadata, parquetReadObjects } from "hyparquet";
import { parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, it } from "vitest";
import { permutePrices } from "../src/index.ts";
import { createPermuter } from "../src/permute/permuter.ts";
import { openPriceFiles } from "../src/prices/files.ts";
import { putPrice } from "../src/prices/numerals.ts";
import { market, scratch } from "./markets.ts";

describe("the price file", () => {
  const prices = market({ carry: 0.5 });
  const bars = prices.times.slice(0, 40).map((time, bar) => {
    const [open, high, low, close] = ["open", "high", "low", "close"].map(
      (key) => Math.round(prices[key][bar] * 1500) / 100,
    );
    return { time, open, high, low, close, volume: prices.volume[bar] };
  });
  const real = fromBars(bars);
  const moved = permutePrices(real, 1);
  const twelve = (price) => Number(price.toPrecision(12));
  const movedBars = bars.map((bar, index) => ({
    ...bar,
    ...Object.fromEntries(["open", "high", "low", "close"].map((key) => [key, twelve(moved[key][index])])),
  }));
  const iso = ({ time }) => formatInstant(time);
  const comma = (price) => String(price).replace(".", ",");
  async function write(content, keepColumns = []) {
    const file = scratch()("prices.txt");
    writeFileSync(file, content);
    const { own, plain } = await openPriceFiles([real], [file], { keepColumns });
    return Buffer.from([...own, ...plain][0].write(() => moved));
  }

  const layouts = {
    "reordered columns": (list) =>
      `Volume,Close,Date,Low,Open,High\n${list.map((b) => [b.volume, b.close, iso(b), b.low, b.open, b.high]).join("\n")}\n`,
    "a title, semicolons, decimal commas and CRLF": (list) =>
      `\uFEFFKurse für 2020\r\n\r\nDatum;Eröffnung;Hoch;Tief;Schluss\r\n${list.map((b) => [iso(b).split("-").reverse().join("."), ...[b.open, b.high, b.low, b.close].map(comma)].join(";")).join("\r\n")}`,
    "quotes and dollars, newest first": (list) =>
      `"Date","Close/Last","Open"\n${list
        .toReversed()
        .map(
          (b) =>
            `"${new Date(b.time).toDateString().replace(/ (\d{4})/, ", $1")}","$${b.close}","$${b.open}"`,
        )
        .join("\n")}`,
    "no header": (list) => list.map((b) => Object.values(b).join("\t")).join("\n"),
    "UTF-16": (list) =>
      Buffer.from(`\uFEFFdate,close\n${list.map((b) => [iso(b), b.close]).join("\n")}`, "utf16le"),
    "JSON arrays": (list) => JSON.stringify(list.map(Object.values)),
    "JSON lines": (list) => list.map((b) => JSON.stringify(b)).join("\n"),
    "JSON columns, indented": (list) =>
      JSON.stringify(
        Object.fromEntries(
          ["open", "close"].map((key) => [key, Object.fromEntries(list.map((b) => [b.time, b[key]]))]),
        ),
        null,
        1,
      ),
    "JSON with numbers as text": (list) =>
      JSON.stringify(list.map((b) => [b.time, `${b.open}`, `${b.close}`])),
    "a quoted name, and a total": (list) =>
      `date,name,close\n${list.map((b) => [iso(b), '"The ""A"", Inc."', b.close]).join("\n")}\nTotal,,99\n`,
    "JSON objects": (list) => JSON.stringify({ version: 1, candles: list }),
  };
  it.each(Object.keys(layouts))("keeps the layout of %s", async (name) => {
    expect((await write(layouts[name](bars))).toString()).toBe(layouts[name](movedBars).toString());
  });

  it("refuses two names that differ only in letter case", async () => {
    await expect(
      openPriceFiles([market({ symbol: "abc" }), market({ symbol: "ABC" })], [], {}),
    ).rejects.toThrow("both");
  });

  it.each([",", "\u00a0"])("reads thousands that are grouped by %j", async (mark) => {
    const text = `date,close\n${bars.map((b) => `${iso(b)},"${b.close.toLocaleString("en-US").replace(",", mark)}"`).join("\n")}`;
    expect(String(await write(text))).toBe(
      `date,close\n${movedBars.map((b) => `${iso(b)},"${b.close}"`).join("\n")}`,
    );
  });

  it("moves an adjusted close with the close, so that the real prices do not leak", async () => {
    const rows = (
      await write(`date,close,Adj Close\n${bars.map((b) => [iso(b), b.close, b.close / 2]).join("\n")}`)
    )
      .toString()
      .split("\n");
    for (const [bar, row] of rows.slice(1).entries())
      expect(Number(row.split(",")[2])).toBeCloseTo(moved.close[bar] / 2, 7);
  });

  it("knows the names that pandas lists apart from the rows", async () => {
    const data = bars.map(({ close }) => [close, close / 2]);
    const written = JSON.parse(
      await write(JSON.stringify({ columns: ["Close", "Adj Close"], index: bars.map(iso), data })),
    );
    expect(written.data[20]).toEqual([twelve(moved.close[20]), twelve(moved.close[20] / 2)]);
  });

  it("refuses a column that may come from the prices, unless told to keep it", async () => {
    const text = (list) =>
      `date,close,RSI\n${list.map((b, bar) => [iso(b), b.close, (bar * 37) % 100]).join("\n")}`;
    await expect(write(text(bars))).rejects.toThrow(/prices.txt, column "RSI".*keepColumns: "RSI"/);
    expect(String(await write(text(bars), ["rsi"]))).toBe(text(movedBars));
  });

  it("is plain CSV when the source is a workbook", async () => {
    expect(String(await write(Buffer.from([80, 75, 3, 4, 0, 255])))).toBe(
      `date,open,high,low,close,volume\n${movedBars.map((b) => Object.values({ ...b, time: iso(b) })).join("\n")}\n`,
    );
  });
});

it("spells any price as the language does, to 12 digits", () => {
  const random = createRandom("spelling");
  const out = Buffer.alloc(40);
  const prices = Array.from({ length: 5000 }, () => 10 ** (24 * random.uniform() - 10));
  for (const price of [...prices, 1, 10, 0.1, 100.5, 0.00001, 999.9999999999999, 123456789012]) {
    const text = out.toString("latin1", 3, putPrice(price, ".", out, 3));
    expect(Math.abs(Number(text) / price - 1)).toBeLessThan(5.01e-12);
    expect(text).toBe(String(Number(text)));
  }
});

const KEYS = ["open", "high", "low", "close"];
const HOUR = 3_600_000;
const SETTINGS = { seed: 1, null: "volatility", warmup: 0 };

/** Writes the files of rerun 1, and reads them as a user's would be. */
async function rerunOn(files) {
  const path = scratch();
  const paths = Object.entries(files).map(([name, content]) => {
    writeFileSync(path(name), content);
    return path(name);
  });
  const markets = await readPrices(paths);
  const { own, plain, related } = await openPriceFiles(markets, paths, {});
  const { prices, of } = createPermuter(markets, SETTINGS, related)(1);
  expect([own.length, plain.length]).toEqual([paths.length, 0]);
  for (const { path, write } of own) writeFileSync(path, write(of));
  return { prices, path, read: (name) => readPrices(name ? path(name) : paths) };
}

function expectSame(found, wanted, digits = 8) {
  expect(found.times).toEqual(wanted.times);
  for (const key of [...KEYS, "volume"].filter((key) => wanted[key]))
    expect(Math.max(...found[key].map((value, bar) => Math.abs(value - wanted[key][bar]))), key).toBeCloseTo(
      0,
      digits,
    );
}

const rowsOf = (series, keys = [...KEYS, "volume"]) =>
  series.times.map((time, bar) => [formatInstant(time), ...keys.map((key) => series[key][bar])]);
const csvOf = (series) => [["date", ...KEYS, "volume"], ...rowsOf(series)].join("\n");

describe("a file in its own format", () => {
  const one = market({ bars: 60 });
  const columns = Object.fromEntries([...KEYS, "volume"].map((key) => [key, one[key]]));
  const dates = one.times.map((time) => new Date(time));

  it("is Feather, with its batches, types and other columns", async () => {
    const table = tableFromArrays(
      {
        date: dates,
        ...columns,
        "Adj Close": one.close.map((price) => price / 2),
        trades: dates.map((_, bar) => bar % 7),
      },
      { maxBatchRows: 25, types: { "Adj Close": float32(), trades: int32() } },
    );
    const { prices, path, read } = await rerunOn({ "a.feather": tableToIPC(table, { format: "file" }) });
    expectSame((await read())[0], prices[0], 15);
    const written = tableFromIPC(readFileSync(path("a.feather")));
    expect(written.schema.fields.map(({ type }) => type.typeId)).toEqual(
      table.schema.fields.map(({ type }) => type.typeId),
    );
    expect(written.getChild("Adj Close").at(30)).toBeCloseTo(prices[0].close[30] / 2, 4);
    expect(written.getChild("trades").at(30)).toBe(2);
  });

  it("is Parquet, with its schema, metadata and missing values", async () => {
    const vwap = Array.from(one.close, (price, bar) => (bar % 9 ? price * 1.5 : null));
    const kvMetadata = [{ key: "source", value: "mine" }];
    const columnData = Object.entries({ date: dates, ...columns, vwap }).map(([name, data]) => ({
      name,
      data,
    }));
    const real = parquetWriteBuffer({ columnData, kvMetadata, rowGroupSize: 25 });
    const { prices, path, read } = await rerunOn({ "a.parquet": new Uint8Array(real) });
    expectSame((await read())[0], prices[0], 15);
    const file = new Uint8Array(readFileSync(path("a.parquet"))).buffer;
    expect(parquetMetadata(file)).toMatchObject({
      schema: parquetMetadata(real).schema,
      key_value_metadata: kvMetadata,
    });
    const rows = await parquetReadObjects({ file });
    expect([rows[18].vwap, rows[19].vwap / prices[0].close[19]]).toEqual([null, expect.closeTo(1.5, 12)]);
  });

  it("is gzipped", async () => {
    const { prices, path, read } = await rerunOn({ "a.csv.gz": gzipSync(csvOf(one)) });
    expectSame((await read())[0], prices[0]);
    expect(String(gunzipSync(readFileSync(path("a.csv.gz"))))).toMatch(/^date,open/);
  });

  it("is one of a market's monthly dumps, whose opens are the closes before them", async () => {
    const gapless = { ...one, open: one.close.map((_, bar) => one.close[bar - 1] ?? 100) };
    const [header, ...rows] = csvOf(gapless).split("\n");
    const { prices, read } = await rerunOn({
      "A-1d-2020-01.csv": [header, ...rows.slice(0, 31)].join("\n"),
      "A-1d-2020-02.csv": [header, ...rows.slice(31)].join("\n"),
    });
    expectSame((await read())[0], prices[0]);
  });

  const other = market({ bars: 60, seed: 2 });
  const pair = (keys) => rowsOf(one, keys).map((row, bar) => [row, rowsOf(other, keys)[bar]]);
  it.each([
    [
      "a column for each market",
      `date,A,B\n${pair(["close"])
        .map(([a, b], bar) => [...a, bar < 5 ? "" : b[1]])
        .join("\n")}`,
    ],
    [
      "rows that name their market",
      `symbol,date,open,close\n${pair(["open", "close"])
        .flatMap(([a, b]) => [`A,${a}`, `B,${b}`])
        .join("\n")}`,
    ],
    [
      "fields and tickers on two levels",
      `Price,Close,Close,Adj Close,Adj Close\nTicker,A,B,A,B\nDate,,,,\n${pair(["close"])
        .map(([a, b]) => [...a, b[1], a[1] / 2, b[1] / 4])
        .join("\n")}`,
    ],
  ])("has %s", async (_, text) => {
    const { prices, path, read } = await rerunOn({ "all.csv": text });
    for (const [index, found] of (await read()).entries()) expectSame(found, prices[index]);
    const cells = readFileSync(path("all.csv"), "utf8").split("\n")[40].split(",");
    if (text.includes("Adj"))
      expect([cells[1] / cells[3], cells[2] / cells[4]]).toEqual([expect.closeTo(2), expect.closeTo(4)]);
  });
});

describe("the timeframes of one market", () => {
  const hourly = market({ bars: 24 * 20, time: (bar) => bar * HOUR });
  /** Every `size` bars as one. */
  function gathered(series, size, { stamp = 0, scale = (_bar) => 1 } = {}) {
    const bars = Array.from({ length: series.close.length / size }, (_, bar) => {
      const [open, high, low, close, volume] = [...KEYS, "volume"].map((key) =>
        series[key]
          .slice(bar * size, (bar + 1) * size)
          .map((value) => value * (key === "volume" ? 1 : scale(bar))),
      );
      const time = series.times[bar * size + stamp];
      return {
        time,
        open: open[0],
        high: Math.max(...high),
        low: Math.min(...low),
        close: close.at(-1),
        volume: volume.reduce((a, b) => a + b),
      };
    });
    return fromBars(bars);
  }

  it("agree in files of their own, with mark prices at their real distance", async () => {
    const scale = (bar) => 1 + 0.001 * Math.sin(bar);
    const json = (series) =>
      JSON.stringify(rowsOf(series).map(([date, ...rest]) => [Date.parse(date), ...rest]));
    const { read } = await rerunOn({
      "A_B-1h-futures.json": json(hourly),
      "A_B-4h-futures.json": json(gathered(hourly, 4)),
      "A_B-1d-futures.json": json(gathered(hourly, 24)),
      "A_B-8h-mark.json": json(gathered(hourly, 8, { scale })),
    });
    const [moved] = await read("A_B-1h-futures.json");
    expect(moved.close[100]).not.toBeCloseTo(hourly.close[100]);
    expectSame((await read("A_B-4h-futures.json"))[0], gathered(moved, 4));
    expectSame((await read("A_B-1d-futures.json"))[0], gathered(moved, 24));
    expectSame((await read("A_B-8h-mark.json"))[0], gathered(moved, 8, { scale }));
  });

  it.each([0, 5])("are known by their prices alone, when stamped at their bar %i", (stamp) => {
    const stranger = gathered(market({ bars: 24 * 20, seed: 2, time: (bar) => bar * HOUR }), 6);
    const [coarse, fine, other] = permutePrices([gathered(hourly, 6, { stamp }), hourly, stranger], 1);
    expectSame(coarse, gathered(fine, 6, { stamp }));
    expect(other.close[40] / stranger.close[40]).not.toBeCloseTo(coarse.close[40] / hourly.close[245], 4);
  });

  it("carry finer bars along, also when those cover only the last days", () => {
    const lastDays = (series) =>
      fromBars(
        rowsOf(series)
          .slice(-240)
          .map(([time, open, high, low, close, volume]) => ({ time, open, high, low, close, volume })),
      );
    const [coarse, fine] = permutePrices([gathered(hourly, 4), lastDays(hourly)], 1);
    expect(fine.close[100]).not.toBeCloseTo(hourly.close[340]);
    for (const key of KEYS)
      expect(Array.from(gathered(fine, 4)[key])).toEqual(
        Array.from(coarse[key].slice(-60), (price) => expect.closeTo(price, 8)),
      );
  });

  it("are refused when they disagree", async () => {
    const stranger = gathered(market({ bars: 24 * 20, seed: 2, time: (bar) => bar * HOUR }), 4);
    await expect(rerunOn({ "A-1h.csv": csvOf(hourly), "A-4h.csv": csvOf(stranger) })).rejects.toThrow(
      /prices of A do not agree/,
    );
  });
});
