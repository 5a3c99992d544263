import { createRandom, formatDay, totalReturn } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { readUniverse } from "../src/index.ts";
import { conforms, fixture, write, writeFolder } from "./conformance.ts";

const DAYS = ["2024-01-11", "2024-01-12", "2024-01-15", "2024-01-16"];
const A = [0.01, 0, -0.02, 0.04];
const B = [-0.01, 0.02, 0, -0.02];
const WIDE = `date,a,b\n${DAYS.map((day, row) => `${day},${A[row]},${B[row]}`).join("\n")}\n`;

async function read(content, options = {}) {
  const { calendar, rules, notes } = await readUniverse(write("in.csv", content), options);
  return {
    days: calendar.days?.map(formatDay),
    names: rules.map(({ name }) => name),
    returns: rules.map(({ returns }) => [...returns].map((value) => Number(value.toFixed(12)))),
    rules,
    notes: notes.join(" "),
  };
}

/** Daily dates, then one cell from each of `columns`. */
function dated(header, ...columns) {
  const date = (row) => new Date(Date.UTC(2020, 0, 1 + row)).toISOString().slice(0, 10);
  return [
    header,
    ...columns[0].map((_, row) => [date(row), ...columns.map((column) => column[row])].join()),
  ].join("\n");
}

function noise(seed, scale, length = 200) {
  const random = createRandom(seed);
  return Array.from({ length }, () => scale * random.normal());
}

function curve(start, returns) {
  let value = start;
  return returns.map((change) => (value *= 1 + change));
}

for (const name of [
  ...[
    "levels.csv",
    "levels-unnamed-index.csv",
    "levels.xlsx",
    "levels.html",
    "levels.parquet",
    "levels-split.json",
  ],
  ...["tokyo-zstd.parquet", "lz4.feather", "zstd.feather", "wide.csv.gz", "sheets.xlsx"],
  ...["columns.json", "index.json", "table.json", "long.parquet", "long.jsonl"],
]) {
  conforms(`pandas' ${name}`, fixture(`tables/${name}`), {
    format: "table",
    rules: 2,
    basis: "marked",
    periods: 4,
    first: DAYS[0],
    last: DAYS[3],
    totalReturn: 1.01 * 0.98 * 1.04 - 1,
  });
}

it.each(["levels.csv", "levels-unnamed-index.csv", "levels.xlsx", "levels.html", "levels.parquet"])(
  "takes names and parameters from the levels of %s",
  async (name) => {
    const { rules } = await readUniverse(fixture(`tables/${name}`));
    expect(rules).toMatchObject([
      { name: "(5, 20)", params: { fast: 5, slow: 20 } },
      { name: "(10, 20)", params: { fast: 10, slow: 20 } },
    ]);
  },
);

describe("a table as people save it", () => {
  const eachDate = (write) => WIDE.replace(/(\d{4})-(\d\d)-(\d\d)/g, (_, y, m, d) => write(y, m, d));
  const eachValue = (text, write) => text.replace(/(?<=[,;])-?0[.\d]*/g, (value) => write(Number(value)));
  const european = WIDE.replaceAll(",", ";").replace(/(\d)\.(\d)/g, "$1,$2");
  const [header, ...rows] = WIDE.trim().split("\n");
  it.each(
    Object.entries({
      tabs: WIDE.replaceAll(",", "\t"),
      "semicolons and decimal commas": european,
      "a sep line": `sep=;\r\n${european}`,
      "old Mac newlines": WIDE.replaceAll("\n", "\r"),
      "UTF-16": Buffer.from(`\uFEFF${WIDE}`, "utf16le"),
      "titles and empty rows": `My sweep\nFrom:,2024-01-11\nExported,2024-02-01\n\n${WIDE.replaceAll("\n", "\n,,\n")}`,
      "a title and no name for the dates": `My sweep,,\n\n${WIDE.replace("date", "")}`,
      comments: `# made by hand, twice\n${WIDE}`,
      "trailing separators": WIDE.replaceAll("\n", ",\n"),
      "a row of totals": `${WIDE}Total,0.03,-0.01\n`,
      remarks: WIDE.replace("b\n", "b,Notes\n").replace(/(\d)\n/g, "$1,seen\n"),
      "newest first": [header, ...rows.toReversed()].join("\n"),
      "row numbers": [`,${header}`, ...rows.map((row, index) => `${index},${row}`)].join("\n"),
      "dates last": WIDE.replace(/^([^,]+),(.*)$/gm, "$2,$1"),
      "a blank first row": WIDE.replace("\n", "\n2024-01-10,,\n"),
      "day first": eachDate((y, m, d) => `${d}/${m}/${y}`),
      "month first": eachDate((y, _, d) => `1/${d}/${y.slice(2)} 4:00 PM`),
      "named months": eachDate((y, _, d) => `"Jan ${d}, ${y}"`),
      "compact dates": eachDate((y, m, d) => y + m + d),
      "Excel serials": eachDate((_, __, d) => 45291 + Number(d)),
      "unnamed epochs": eachDate((y, m, d) => Date.UTC(y, m - 1, d) / 1000).replace("date", ""),
      "percent signs": eachValue(WIDE, (value) => `${value * 100}%`),
      brackets: eachValue(WIDE, (value) => (value < 0 ? `(${-value})` : value)),
      long: `Date,Strategy,Return\n${DAYS.map((day, row) => `${day},a,${A[row]}\n${day},b,${B[row]}`).join("\n")}`,
      "the library's JSON": JSON.stringify({ dates: DAYS, rules: { a: A, b: B } }),
      "JSON rules": JSON.stringify([
        { name: "a", dates: DAYS, returns: A },
        { name: "b", dates: DAYS, returns: B },
      ]),
      "JSON arrays": JSON.stringify({ date: DAYS, a: A, b: B }),
      "JSON records": JSON.stringify({ data: DAYS.map((date, row) => ({ date, a: A[row], b: B[row] })) }),
    }),
  )("gives the clean result with %s", async (_, content) => {
    expect(await read(content)).toMatchObject({ days: DAYS, names: ["a", "b"], returns: [A, B] });
  });

  it.each([
    A.join("\n"),
    `return\n${A.join("\n")}`,
    JSON.stringify(A),
    `,0\n${A.map((value, row) => [row, value]).join("\n")}`,
  ])("reads a bare column", async (content) =>
    expect(await read(content)).toMatchObject({ days: undefined, names: ["in"], returns: [A] }),
  );

  it("takes a long table's parameters from the columns that each rule keeps fixed", async () => {
    const rows = DAYS.flatMap((day, row) => [`${day},5,20,${A[row]}`, `${day},10,20,${B[row]}`]);
    const { rules, returns } = await read(`date,fast,slow,return\n${rows.join("\n")}`);
    expect(returns).toEqual([A, B]);
    expect(rules[1]).toMatchObject({ name: "(10, 20)", params: { fast: 10, slow: 20 } });
  });

  it("reads one series from among its companions, and says so", async () => {
    const { returns, notes } = await read(
      dated("date,close,position,strategy_return", [9, 8, 9, 7], [1, 0, 1, 1], A),
    );
    expect(returns).toEqual([A]);
    expect(notes).toContain('"close", "position"');
  });

  it("keeps other rules beside one that is called value", async () => {
    expect((await read(dated("date,value,other", A, B))).returns).toEqual([A, B]);
  });

  it.each(["date,value,flow", "date,a,pnl", "date,first,last", "date,5/50,10-20-50", ",1/50,2/50"])(
    "takes the headings %s for names",
    async (header) => {
      expect(await read(dated(header, A, B))).toMatchObject({
        names: header.split(",").slice(1),
        returns: [A, B],
      });
    },
  );

  it.each(["period,5,10\nslow,20,20", "slow,5,10\nperiod,20,20\ndate,,"])(
    "tells a level called period from dates",
    async (header) => {
      expect(await read(dated(header, A, B))).toMatchObject({
        names: ["(5, 20)", "(10, 20)"],
        returns: [A, B],
      });
    },
  );

  it("does not count deposits as returns", async () => {
    expect((await read(dated("date,equity,deposit", [100, 110, 210, 231], [0, 0, 100, ""]))).returns).toEqual(
      [[0.1, 0, 0.1]],
    );
  });

  it("labels a balance realised, and turns log returns into simple ones", async () => {
    expect((await read(dated("date,balance", [100, 110, 121]))).rules[0].basis).toBe("realised");
    expect((await read(dated("date,log_return", A.map(Math.log1p)))).returns).toEqual([A]);
  });

  it("keeps the search that the library's JSON declares", async () => {
    const json = {
      dates: DAYS,
      rules: { a: A },
      params: { a: { n: 3 } },
      search: { kind: "adaptive", trials: 7 },
    };
    const { search, rules } = await readUniverse(write("in.json", JSON.stringify(json)));
    expect([search.kind, search.trials, rules[0].params]).toEqual(["adaptive", 7, { n: 3 }]);
  });
});

describe("bad input", () => {
  it.each([
    ["", /in\.csv: The file is empty/],
    ["date,a\n", /in\.csv: It has no rows/],
    [WIDE.replace(",0.02", ""), /in\.csv, row 3: It has 2 cells, but the table has 3/],
    [WIDE.replace(/(01-12),.*/, "$1"), /row 3: It has one cell, but/],
    [WIDE.replace(",0.02", ",0.02,1"), /row 3: It has 4 cells/],
    [WIDE.replace("01-12", "01-20"), /row 4: The dates are out of order: 2024-01-15 comes after 2024-01-20/],
    [WIDE.replace("01-15", "01-12"), /row 4: The date 2024-01-12 appears twice: it is also in row 3/],
    [WIDE.replace("0.04", "n0pe"), /row 5, column "a": "n0pe" is not a number/],
    [WIDE.replace("0.04", "Infinity"), /row 5, column "a": "Infinity" is not a number/],
    [WIDE.replace("0.04", ""), /row 5, column "a": The number is missing/],
    [
      "date,rule,return\n2024-01-11,a,\n2024-01-11,b,\n2024-01-12,b,0.01\n2024-01-15,b,-0.01",
      /row 2, column "return": The number is missing/,
    ],
    [WIDE.replace(",0.01", ",NaN"), /row 2, column "a": The number is missing/],
    [
      `date,equity\n${DAYS.map((day, row) => `${day},${row ? 100 + row : ""}`).join("\n")}`,
      /row 3, column "equity": The starting equity is missing/,
    ],
    [WIDE.replace("01-15", "02-30"), /row 4, column "date": "2024-02-30" is not a date/],
    [WIDE.replace("2024-01-11", "oops"), /row 2, column "date": "oops" is not a date/],
    [WIDE.replace("date", "").replace("2024-01-11", "oops"), /row 2, column 1: "oops" is not a date/],
    [WIDE.replace("date", "").replace("2024-01-11", ""), /row 2, column 1: The date is missing/],
    [WIDE.replace("date,a,b\n2024-01-11", "oops"), /row 1, column 1: "oops" is not a date/],
    ["#DIV/0!\n0.01\n-0.02\n0.01", /row 1, column 1: "#DIV\/0!" is not a number/],
    ['0.01\n""\n-0.02\n0.01', /row 2, column 1: The number is missing/],
    [WIDE.replace("0.04", "4%"), /row 2, column "a": 0.01 has no percent sign/],
    [WIDE.replace("0.04", '"0.04'), /row 5: A quote is opened and never closed/],
    [WIDE.replace("a,b", "a,a"), /Two rules have this name/],
    [JSON.stringify({ dates: DAYS, rules: { a: A.slice(1) } }), /"a" has 3 values, but "date" has 4/],
    ['{"fee": 0.001, "cash": 100}', /not a table or an export/],
    ["5,10\n0.01,0.02\n-0.01,0.01", /row 1, column 1: 5 could be a value or the name/],
    ["[".repeat(100), /nested more than 64/],
    [Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0]), /Save it as CSV or XLSX/],
  ])("names the file, place, cause and fix: %#", async (content, message) => {
    await expect(read(content)).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringMatching(message),
      fix: expect.stringMatching(/^[A-Z].+\.$/),
    });
  });
});

describe("what the values are", () => {
  const daily = noise(1, 0.01);
  let sum = 0;
  const cumulative = daily.map((value) => (sum += value));

  it.each([0.00001, 0.01, 0.06])("takes daily fractions of size %s without a flag", async (scale) => {
    const returns = noise(2, scale);
    expect([...(await read(dated("date,a", returns))).rules[0].returns]).toEqual(returns);
  });

  it.each([1, 100, 25_000])(
    "takes equity from %s without a flag, flat and ruined rules too",
    async (start) => {
      const ruined = daily.map((_, row) => (row < 5 ? start : 0));
      const { rules } = await read(
        dated(
          "date,a,b,c,d",
          curve(start, daily),
          curve(start, noise(3, 0.02)),
          daily.map(() => start),
          ruined,
        ),
      );
      expect(rules[0].returns[0]).toBeCloseTo(daily[0], 12);
      expect(rules.slice(2).map(({ returns }) => totalReturn(returns))).toEqual([0, -1]);
    },
  );

  it.each(
    Object.entries({
      percent: [noise(1, 1)],
      "calm percent": [noise(1, 0.15)],
      "percent that never loses": [noise(1, 1).map(Math.abs)],
      "percent in one column of three": [
        daily,
        noise(4, 0.01),
        noise(1, 1).map((value) => Math.max(value, -1)),
      ],
      money: [noise(1, 250)],
      "rare percent": [daily.map((_, row) => (row % 30 ? 0 : 0.8))],
      positions: [daily.map(Math.sign)],
      "cumulative returns": [cumulative],
      "gross returns": [daily.map((value) => 1 + value)],
      "equity in bitcoin": [curve(0.02, daily)],
      "equity beside returns": [daily, curve(1, noise(6, 0.01))],
      "the prices of several markets": [curve(187.15, daily), curve(42.3, noise(5, 0.01))],
    }),
  )("stops at %s, and names the flag", async (_, columns) => {
    await expect(
      read(dated(["date", ...columns.map((_, index) => `r${index}`)].join(), ...columns)),
    ).rejects.toThrow(/`values: /);
  });

  it("refuses prices, unless told that they are equity", async () => {
    const prices = dated("date,close", [100, 110, 99]);
    await expect(read(prices)).rejects.toThrow(/holds prices.*`prices`/);
    expect((await read(prices, { values: "equity" })).returns).toEqual([[0.1, -0.1]]);
  });

  it("follows --values", async () => {
    const table = dated("date,a", [1, 2, 0.5]);
    const returnsAs = async (values) => (await read(table, { values, capital: 10 })).returns[0];
    expect(await returnsAs("returns")).toEqual([1, 2, 0.5]);
    expect(await returnsAs("percent")).toEqual([0.01, 0.02, 0.005]);
    expect(await returnsAs("equity")).toEqual([1, -0.75]);
    expect((await returnsAs("profit"))[1]).toBeCloseTo(2 / 11);
    await expect(read(table, { values: "profit" })).rejects.toThrow(/`capital`/);
  });

  it("believes a heading that says percent, and never divides twice", async () => {
    expect((await read(dated("date,Return (%)", [1, 0, -2, 4]))).returns).toEqual([A]);
    expect((await read(dated("date,a", ["1%", 0, "-2%", "4%"]), { values: "percent" })).returns).toEqual([A]);
  });
});

describe("options", () => {
  it("asks for the order of day and month, and follows it", async () => {
    const table = "date,a\n01/02/2024,0.01\n01/03/2024,0.02";
    await expect(read(table)).rejects.toThrow(/row 2.*`dateOrder: /);
    expect((await read(table, { dateOrder: "dmy" })).days).toEqual(["2024-02-01", "2024-03-01"]);
    expect((await read(table, { dateOrder: "mdy" })).days).toEqual(["2024-01-02", "2024-01-03"]);
  });

  it("asks for the decimal mark, and follows it", async () => {
    const table = "date;equity\n2024-01-01;500\n2024-01-02;1.000\n2024-01-03;1.500";
    await expect(read(table)).rejects.toThrow(/row 3.*could be 1 or 1000.*`decimal: /);
    expect((await read(table, { decimal: "comma" })).returns).toEqual([[1, 0.5]]);
    expect((await read(table, { decimal: "point" })).returns).toEqual([[-0.998, 0.5]]);
    const bare = "0,01\n-0,02\n0,04";
    await expect(read(bare)).rejects.toThrow(/`decimal: /);
    expect((await read(bare, { decimal: "comma" })).returns).toEqual([[0.01, -0.02, 0.04]]);
  });

  it("maps columns", async () => {
    const rows = DAYS.flatMap((day, row) => [`7,${day},${A[row]},${row}`, `8,${day},${B[row]},${row}`]);
    const table = `Who,When,Gain,Other\n${rows.join("\n")}`;
    const columns = { date: "When", rule: "Who", value: "Gain" };
    expect(await read(table, { columns })).toMatchObject({ names: ["7", "8"], returns: [A, B] });
    await expect(read(table, { columns: { ...columns, value: "Loss" } })).rejects.toThrow(
      /no column "Loss".*"Gain"/,
    );
  });

  it("offers the common window, and cuts to it", async () => {
    const folder = writeFolder({
      "a.csv": dated("date,return", A),
      "b.csv": dated("date,return", B.slice(0, 3)),
    });
    await expect(readUniverse(folder)).rejects.toThrow('`from: "2020-01-01"` `to: "2020-01-03"`');
    const { rules } = await readUniverse(folder, { from: "2020-01-02", to: "2020-01-03" });
    expect(rules.map(({ returns }) => [...returns])).toEqual([A.slice(1, 3), B.slice(1, 3)]);
  });

  it.each([{ timezone: "Mars/Olympus" }, { capital: -1 }, { from: "1/2/24" }, { valeus: "equity" }])(
    "refuses %o",
    async (options) => {
      await expect(read(WIDE, options)).rejects.toMatchObject({ name: "InputError" });
    },
  );
});
