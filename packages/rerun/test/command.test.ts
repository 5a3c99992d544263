import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { formatInstant, fromBars } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { permutationTest, permutePrices } from "../src/index.ts";
import { priceWriters } from "../src/search/price-file.ts";
import search from "./fixtures/momentum.mjs";
import { fixture, market, scratch } from "./markets.ts";

const prices = market({ carry: 0.5 });
const quick = { prices, alpha: 0.25, permutations: 3, retries: 0 };
const node = (code, ...rest) => ({ command: [process.execPath, "-e", code, ...rest] });

describe("a command", () => {
  it("scores the same permutations as a function", async () => {
    const result = await permutationTest({
      ...quick,
      search: { command: [process.execPath, fixture("optimizer.mjs")] },
    });
    expect(result.verdict).toBe("pass");
    expect(result.score).toBeCloseTo(search(prices), 8);
    for (const run of [1, 2, 3])
      expect(result.scores[run]).toBeCloseTo(search(permutePrices(prices, run)), 8);
  });

  it("gets no pass if it ignores the prices", async () => {
    expect((await permutationTest({ ...quick, search: node("console.log(9)") })).verdict).toBe("fail");
    const checkpoint = scratch()("reruns.json");
    const lucky = node("console.log(process.env.LUCKCHECK_RUN === '0' ? 9 : Math.random())");
    await expect(permutationTest({ ...quick, search: lucky, checkpoint })).rejects.toThrow(
      /named a missing file/,
    );
    expect(JSON.parse(readFileSync(checkpoint, "utf8")).finished).toBe(false);
  });

  it("gets several markets as a folder that is then removed, and the seed", async () => {
    const log = scratch()("log.json");
    const code =
      "const { LUCKCHECK_PRICES: p, LUCKCHECK_SEED: s } = process.env; fs.writeFileSync(process.argv[1], JSON.stringify([p, fs.readdirSync(p)])); console.log(s)";
    const markets = [market({ symbol: "BTC/USDT" }), market({ symbol: "ETH/USDT", seed: 2 })];
    const result = await permutationTest({
      ...quick,
      prices: markets,
      seed: 7,
      threads: 1,
      search: node(code, log),
    });
    const [folder, names] = JSON.parse(readFileSync(log, "utf8"));
    expect([result.score, names, existsSync(folder)]).toEqual([7, ["BTC_USDT.csv", "ETH_USDT.csv"], false]);
  });

  it.each([
    ["best=-1.5e-3\r\n\r\n", -0.0015],
    ["[1] 0.25", 0.25],
    ["Return: \u001b[33m12.5%\u001b[39m", 12.5],
    ["sma 5/50: 2", 2],
  ])("may end with %j", async (text, score) => {
    const printing = node(`process.stdout.write(${JSON.stringify(text)})`);
    expect((await permutationTest({ ...quick, threads: 1, search: printing })).score).toBe(score);
  });

  it.each([
    ["console.log('1.5\\nDone in 3s')", /last line is "Done in 3s"/],
    ["console.log('best: 1,5')", /last line is "best: 1,5"/],
    ["console.log('1.5 20')", /last line is "1.5 20"/],
    ["console.log(NaN)", /last line is "NaN"/],
    ["", /printed nothing/],
    [
      "console.log(1); console.error('no data'); process.exit(4)",
      /real prices.*exited with code 4.\nno data/,
    ],
  ])("stops the test after %j", async (code, message) => {
    await expect(permutationTest({ ...quick, search: node(code || ";") })).rejects.toThrow(message);
  });

  it("stops the test if it cannot start", async () => {
    await expect(permutationTest({ ...quick, search: { command: ["no-such-optimizer"] } })).rejects.toThrow(
      /could not be started/,
    );
  });

  it.each([
    [3, false, /exited with code 3/],
    [3, true, /exited with code 3/],
    [0, false, /left a process running/],
  ])("does not wait for what it left running (code %i, detached: %s)", async (code, detached, message) => {
    const pid = scratch()("pid");
    const parent = node(
      `const child = child_process.spawn(process.execPath, ["-e", "setTimeout(() => {}, 200000)"], { stdio: "inherit", detached: ${detached} });
      fs.writeFileSync(process.argv[1], String(child.pid)); console.log(1); process.exit(${code})`,
      pid,
    );
    await expect(permutationTest({ ...quick, search: parent })).rejects.toThrow(message);
    if (detached) process.kill(Number(readFileSync(pid, "utf8")));
  });

  it("is ended at the timeout, with the processes that it started", async () => {
    const pulse = scratch()("pulse");
    const child = "setInterval(() => fs.appendFileSync(process.argv[1], '.'), 20)";
    const parent = node(
      "child_process.spawn(process.execPath, ['-e', ...process.argv.slice(1)])",
      child,
      pulse,
    );
    await expect(permutationTest({ ...quick, search: parent, timeout: 2 })).rejects.toThrow(/more than 2 s/);
    await setTimeout(100);
    const beats = readFileSync(pulse, "utf8");
    await setTimeout(200);
    expect(readFileSync(pulse, "utf8")).toBe(beats);
  });
});

describe("the price file", () => {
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
  function write(content, keep = []) {
    const file = scratch()("prices.txt");
    writeFileSync(file, content);
    return priceWriters([real], [file], keep)[0].write(moved);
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
    "JSON objects": (list) => JSON.stringify({ version: 1, candles: list }),
  };
  it.each(Object.keys(layouts))("keeps the layout of %s", (name) => {
    expect(write(layouts[name](bars)).toString()).toBe(layouts[name](movedBars).toString());
  });

  it("refuses two names that differ only in letter case", () => {
    expect(() => priceWriters([market({ symbol: "abc" }), market({ symbol: "ABC" })], [], [])).toThrow(
      "both",
    );
  });

  it("reads grouped thousands", () => {
    const text = `date,close\n${bars.map((b) => `${iso(b)},"${b.close.toLocaleString("en-US")}"`).join("\n")}`;
    expect(write(text).toString()).toBe(
      `date,close\n${movedBars.map((b) => `${iso(b)},"${b.close}"`).join("\n")}`,
    );
  });

  it("moves an adjusted close with the close, so that the real prices do not leak", () => {
    const rows = write(`date,close,Adj Close\n${bars.map((b) => [iso(b), b.close, b.close / 2]).join("\n")}`)
      .toString()
      .split("\n");
    for (const [bar, row] of rows.slice(1).entries())
      expect(Number(row.split(",")[2])).toBeCloseTo(moved.close[bar] / 2, 7);
  });

  it("refuses a column that may come from the prices, unless told to keep it", () => {
    const text = (list) =>
      `date,close,RSI\n${list.map((b, bar) => [iso(b), b.close, (bar * 37) % 100]).join("\n")}`;
    expect(() => write(text(bars))).toThrow(/prices.txt, column "RSI".*keepColumns: "RSI"/);
    expect(write(text(bars), ["rsi"]).toString()).toBe(text(movedBars));
  });

  it("is plain CSV when the source is not text", () => {
    expect(write(Buffer.from([80, 65, 82, 49, 0, 255])).toString()).toBe(
      `date,open,high,low,close,volume\n${movedBars.map((b) => Object.values({ ...b, time: iso(b) })).join("\n")}\n`,
    );
  });
});
