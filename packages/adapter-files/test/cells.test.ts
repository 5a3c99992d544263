import { createRandom } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { parseJson } from "../src/2-cells/json.ts";
import { NumberScanner } from "../src/3-tables/number-scanner.ts";
import { parseNumber, parseNumbers } from "../src/3-tables/numbers.ts";
import { parseTime, parseTimes } from "../src/3-tables/times.ts";
import { readUniverse } from "../src/index.ts";
import { write } from "./conformance.ts";

describe("numbers", () => {
  it.each([
    ["39,30 $", 39.3],
    ["($305.00)", -305],
    ["-$120.00", -120],
    ["$ -4,00", -4],
    ["24.786,00", 24786],
    ["1,234,567", 1234567],
    ["1 234,5 €", 1234.5],
    ["1\uFFFD234,5 \uFFFD", 1234.5],
    ["1'234.50", 1234.5],
    ["12,34,567.5", 1234567.5],
    ["12.34 USDT", 12.34],
    ["−1.1%", -0.011],
    ["(2.5%)", -0.025],
    ["0,204", 0.204],
    ["1,5E-3", 0.0015],
    ["7.5-", -7.5],
    ["n/a", Number.NaN],
  ])("reads %s", (text, value) => expect(parseNumber(text)).toBe(value));

  it.each(["1.2.3", "0x10", "1e999", "5k", "1 2", "--1", "$", "12,34.5", "2024-01-02"])(
    "refuses %s",
    (text) => {
      expect(() => parseNumber(text)).toThrow(/is not a number/);
    },
  );

  it("lets one cell settle the mark of its column, and refuses a mix", () => {
    expect([...parseNumbers(["1,234", "0,5"])]).toEqual([1.234, 0.5]);
    expect([...parseNumbers(["1,234", "0.5"])]).toEqual([1234, 0.5]);
    expect(() => parseNumbers(["1,234", "7"])).toThrow(/`decimal: /);
    expect(() => parseNumbers(["0,5", "0.5"])).toThrow(/with a decimal comma/);
  });

  it("reads Python's JSON, and leaves its strings alone", () => {
    expect(parseJson('["NaN \\" Infinity", NaN, -Infinity]')).toEqual(['NaN " Infinity', null, -Infinity]);
  });
});

describe("times", () => {
  it.each([
    ["2024.01.31 09:30", "2024-01-31T09:30:00"],
    ["4/30/2025 12:45:30 AM", "2025-04-30T00:45:30"],
    ["2026-02-22 9:25 PM", "2026-02-22T21:25:00"],
    ["02.01.2024", "2024-01-02"],
    ["31-Jan-99", "1999-01-31"],
    ["Wed, 31 Jan 2024 16:00:00 GMT", "2024-01-31T16:00:00Z"],
    ["3. März 2024", "2024-03-03"],
    ["5 мая 2024 г.", "2024-05-05"],
    ["2024年1月31日", "2024-01-31"],
    ["2024-02", "2024-02-29"],
    ["Feb 2023", "2023-02-28"],
    [202402, "2024-02-29"],
    ["2024-01-31 00:00:00-05:00", "2024-01-31T00:00:00-05:00"],
    [45322.395833333, "2024-01-31T09:30:00"],
    ...[1, 1e3, 1e6, 1e9].map((unit) => [1706693400 * unit, "2024-01-31T09:30:00Z"]),
  ])("reads %s", (cell, time) => expect(parseTime(cell)).toBe(time));

  it.each(["2023-02-29", "13/13/2024", "2024-01-31 25:00", "7", "May", "sma 5"])("refuses %s", (text) => {
    expect(() => parseTime(text)).toThrow(/is not a date/);
  });

  it("refuses a column that mixes the orders", () => {
    expect(() => parseTimes(["13/01/2024", "01/14/2024"])).toThrow(/not a date in the order dmy/);
  });

  it("gives a zone only to stamps that lack one", () => {
    const cells = ["2024-01-31 09:30", "2024-07-31 09:30", "2024-07-31 09:30Z"];
    expect(parseTimes(cells, { timezone: "America/New_York" })).toEqual([
      "2024-01-31T09:30:00-05:00",
      "2024-07-31T09:30:00-04:00",
      "2024-07-31T09:30:00Z",
    ]);
    expect(parseTime(cells[0], { timezone: "UTC+8" })).toBe("2024-01-31T09:30:00+08:00");
  });
});

describe("the fast path", () => {
  function scan(text) {
    const scanner = new NumberScanner(1, ",", ".");
    scanner.reserve(100);
    scanner.bytes.set(Buffer.from(`${text},`), scanner.textStart);
    return scanner.scan(scanner.textStart, 0, 0) ? scanner.column(0, 1)[0] : undefined;
  }

  it("rounds every number exactly as Number does", () => {
    const { below, normal } = createRandom(1);
    const digits = (most) => Array.from({ length: below(most) }, () => below(10)).join("");
    const texts = [
      "-0.0",
      "5.",
      ".5",
      "9007199254740993",
      "4503599627370496.5",
      "4503599627370497.50000001",
      "1e23",
      "5e-324",
    ];
    for (let round = 0; round < 20_000; round++) {
      const value = normal() * 10 ** (below(24) - 14);
      texts.push(String(value), value.toExponential(18), `${below(10)}${digits(18)}.${digits(30)}`);
      // The first digits of a number that lies halfway between two doubles.
      const tie = 2n ** 53n + 2n * BigInt(below(2 ** 26)) ** 2n + 1n;
      const places = 5 + below(60);
      const exact = String(tie * 5n ** BigInt(places)).padStart(places + 1, "0");
      texts.push(`${exact.slice(0, -places)}.${exact.slice(-places)}`.slice(0, 17 + below(14)));
    }
    expect(texts.filter((text) => !Object.is(scan(text), Number(text)))).toEqual([]);
  });

  it.each(["", "-", ".", "1e", "1e999", "1.2.3", "2024-01-02", "1%", "1.5é", "0.1/2"])(
    "passes over %j",
    (text) => {
      expect(scan(text)).toBeUndefined();
    },
  );

  const { normal } = createRandom(2);
  const columns = Array.from({ length: 40 }, () => Array.from({ length: 1500 }, () => 0.01 * normal()));
  const rows = columns[0].map((_, row) =>
    [new Date(row * 864e5).toISOString().slice(0, 10), ...columns.map((column) => column[row])].join(),
  );
  const large = [`date,${columns.map((_, index) => `r${index}`)}`, ...rows].join("\n");
  const late = `,${columns[3][1400]},`;

  it.each(
    Object.entries({
      "plain text": large,
      "Windows text": `\uFEFFTitle\n\n${large}\n\n`.replaceAll("\n", "\r\n"),
      "decimal commas": large.replaceAll(",", ";").replaceAll(".", ","),
      "quoted dates and trailing separators": large.replace(/^[\d-]+/gm, '"$&"').replace(/$/gm, ","),
      "one odd cell": large.replace(late, `, ${columns[3][1400]} ,`),
      "a quoted newline": large.replace(late, `,"${columns[3][1400]}\n",`),
      "UTF-16": Buffer.from(`\uFEFF${large}`, "utf16le"),
    }),
  )("reads a large file of %s to the last bit", async (_, content) => {
    const { rules } = await readUniverse(write("large.csv", content));
    expect(rules).toHaveLength(columns.length);
    expect(
      rules.every(
        ({ returns }, rule) =>
          returns.length === 1500 && returns.every((value, row) => value === columns[rule][row]),
      ),
    ).toBe(true);
  });

  it.each([
    [",oops,", /row 1402, column "r3": "oops" is not a number/],
    [",,", /row 1402, column "r3": The number is missing/],
    [",", /row 1402: It has 40 cells/],
    [",1,1,", /row 1402: It has 42 cells/],
  ])("places a fault in a large file: %s", async (cell, message) => {
    await expect(readUniverse(write("large.csv", large.replace(late, cell)))).rejects.toThrow(message);
  });
});

it("tells Python's numbers from the same words in text, all through a long JSON file", () => {
  const items = Array.from({ length: 1000 }, (_, index) => [
    `"NaN", \\ Infinity${",".repeat(index % 3)}`,
    null,
  ]);
  expect(parseJson(JSON.stringify(items).replaceAll("null", "NaN"))).toEqual(items);
});

it.each(["1", "a%", "\uFFFD"])("a very long cell of %s gets a short message", (text) => {
  expect(() => parseNumbers([`${text.repeat(400_000)}x`])).toThrow(/^".{999} … .{2982}" is not a number\./);
});

it("refuses a page that ends inside its table", async () => {
  const rows = [1, 2, 3].map((day) => `<tr><td>2024-01-0${day}</td><td>0.01</td></tr>`).join("");
  const page = `<table><tr><th>date</th><th>a</th></tr>${rows}`;
  expect((await readUniverse(write("whole.html", `${page}</table>`))).calendar.periods).toBe(3);
  await expect(readUniverse(write("cut.html", page))).rejects.toThrow("cut short");
});

it("refuses JSON with a long unclosed string", () => {
  expect(() => parseJson(`[NaN,"${'\\"'.repeat(500_000)}`)).toThrow("JSON");
});
