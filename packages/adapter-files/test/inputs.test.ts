import { createHash } from "node:crypto";
import { readFileSync, truncateSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { createRandom, fromReturns } from "@luckcheck/core";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { findFiles, readUniverse, toCsv } from "../src/index.ts";
import { conforms, fixture, write, writeFolder } from "./conformance.ts";

const RULE = "date,return\n2024-01-11,0.01\n2024-01-12,-0.02\n";
const names = async (...args) => (await readUniverse(...args)).rules.map(({ name }) => name);

describe("inputs", () => {
  it("finds files in folders and globs, each once", async () => {
    const folder = writeFolder({
      "a.csv": RULE,
      "x/b [1].csv": RULE,
      "x/c.txt": RULE,
      ".DS_Store": "",
      "~$a.xlsx": "",
    });
    const found = async (...inputs) =>
      (await findFiles(inputs.map((input) => join(folder, input)))).map((path) => relative(folder, path));
    expect(await found(".", "a.csv")).toEqual(["a.csv", join("x", "b [1].csv"), join("x", "c.txt")]);
    expect(await found("**/*.csv")).toEqual(["a.csv", join("x", "b [1].csv")]);
    expect(await found("x/b [1].csv")).toHaveLength(1);
    await expect(found("a.csv", "*.json")).rejects.toThrow(/\*\.json: There is no such file/);
    await expect(findFiles(writeFolder({}))).rejects.toThrow(/has no files/);
  });

  it("names rules after their files, with folders only where needed", async () => {
    expect(await names(writeFolder({ "a.csv": RULE, "x/b.csv": RULE }))).toEqual(["a", "b"]);
    expect(await names(writeFolder({ "x/out.csv": RULE, "y/out.csv": RULE }))).toEqual(["x/out", "y/out"]);
    expect(await names(writeFolder({ "a.csv": RULE.replace("return", "pf"), "b.csv": RULE }))).toEqual([
      "a",
      "b",
    ]);
    const named = "date,sma,rsi\n2024-01-11,0.01,0\n2024-01-12,-0.02,0\n";
    expect(await names(writeFolder({ "a.csv": named, "b.csv": named }))).toEqual([
      "sma",
      "rsi",
      "b: sma",
      "b: rsi",
    ]);
  });

  it("says which side files it left out, and stops at any other file", async () => {
    const folder = writeFolder({
      "a.csv": RULE,
      "chart.png": "",
      "ABC.csv": readFileSync(fixture("prices/ABC.csv")),
    });
    const { notes, sources } = await readUniverse(folder, { prices: join(folder, "ABC.csv") });
    expect(notes.join()).toMatch(/ABC\.csv.*chart\.png/);
    expect(sources).toEqual([
      {
        path: join(folder, "a.csv"),
        format: "table",
        sha256: createHash("sha256").update(RULE).digest("hex"),
      },
    ]);
    await expect(readUniverse(writeFolder({ "a.csv": RULE, "b.csv": "crashed" }))).rejects.toThrow(/b\.csv/);
  });

  it("hashes a large file on a thread, and still places its faults", async () => {
    const large = `${RULE}${`${" ".repeat(2 ** 16)}\n`.repeat(2 ** 9)}`;
    const { sources } = await readUniverse(write("large.csv", large));
    expect(sources[0].sha256).toBe(createHash("sha256").update(large).digest("hex"));
    await expect(readUniverse(write("large.csv", `${large}2024-01-15,`))).rejects.toThrow(/row 516.*missing/);
  });

  it("refuses what is past its limits", async () => {
    const large = write("large.json", '{"a": ['.padEnd(70_000));
    truncateSync(large, 501 * 2 ** 20);
    await expect(readUniverse(large)).rejects.toThrow(/over the limit of 500 MB/);
    const zip = Buffer.from(zipSync({ "a.csv": [Buffer.alloc(2 ** 21), { level: 0 }] }));
    zip.writeUInt32LE(2 ** 30, zip.lastIndexOf("PK\x01\x02") + 24);
    const gzip = gzipSync(RULE);
    gzip.writeUInt32LE(2 ** 30, gzip.length - 4);
    for (const packed of [zip, gzip])
      await expect(readUniverse(write("packed", packed))).rejects.toThrow(/unpacked size is over/);
    await expect(readUniverse(writeFolder({ [`${"d/".repeat(66)}a.csv`]: RULE }))).rejects.toThrow(
      /nested more than 64/,
    );
  });
});

describe("toCsv", () => {
  const SAVED = fixture("tables/version-1.csv");
  const search = { kind: "adaptive", trials: 9, failed: 1, pick: "=1+1", space: 400 };
  conforms("version 1", SAVED, {
    format: "luckcheck",
    rules: 2,
    basis: "realised",
    trades: 2,
    totalReturn: 0.029392,
    search,
  });

  it("keeps what version 1 holds, with formulas as text", async () => {
    const universe = await readUniverse(SAVED);
    expect(universe.rules).toMatchObject([
      { name: "=1+1", params: { fast: 5, mode: "7" }, trades: { overnight: true } },
      { name: "b", params: { fast: 10, mode: "a,b" }, basis: "marked", trades: undefined },
    ]);
    expect((await readUniverse(write("again.csv", toCsv(universe)))).rules).toEqual(universe.rules);
  });

  it("writes what version 2 holds, so that no comment row is quoted and no name starts a comment", async () => {
    const path = fixture("tables/version-2.csv");
    const universe = await readUniverse(path);
    expect(universe.rules).toMatchObject([
      {
        name: "Strategy #1",
        params: { "a,b": "5% #1" },
        positions: Float64Array.of(1, 1, 0, -0.5),
        suspicions: [{ code: "units" }, { code: "before-costs", costs: "my fees", total: 0.002 }],
      },
      {
        name: "b",
        positions: undefined,
        symbols: ["BTC/USDT", "SPY"],
        suspicions: [{ code: "deposits", isIndex: true }],
      },
    ]);
    expect(toCsv(universe)).toBe(readFileSync(path, "utf8"));
  });

  it("keeps its facts through a spreadsheet, and refuses a newer version", async () => {
    const text = readFileSync(SAVED, "utf8");
    expect(
      (await readUniverse(write("in.csv", text.replace("\n", ",,\n").replaceAll(",", ";")))).search,
    ).toEqual(search);
    await expect(readUniverse(write("in.csv", text.replace("returns 1", "returns 3")))).rejects.toThrow(
      /format 3/,
    );
  });

  it("reads back any names and numbers, dated or not, small or large", async () => {
    const random = createRandom(1);
    const hard = [
      "close",
      "date",
      "2024-01-02",
      "0",
      "-x",
      "@a",
      "'q",
      'a "b", c',
      "a;b\tc",
      "two\nlines",
      "# luckcheck",
      "日本",
    ];
    for (const [periods, isDated] of [
      [3, true],
      [5, false],
      [600, true],
      [600, false],
    ]) {
      const dates = Array.from({ length: periods }, (_, day) => day * 864e5);
      const rules = Object.fromEntries(
        hard.map((name) => [name, dates.map(() => Math.expm1(random.normal()))]),
      );
      const universe = fromReturns({ dates: isDated ? dates : undefined, rules });
      const { sources, tables, ...back } = await readUniverse(write("out.csv", toCsv(universe)));
      expect(back).toEqual(universe);
    }
  });
});
