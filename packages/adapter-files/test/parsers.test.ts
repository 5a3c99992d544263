import { readdirSync } from "node:fs";
import { createRandom } from "@luckcheck/core";
import { expect, it } from "vitest";
import { parseDelimited } from "../src/2-cells/delimited.ts";
import { InputFile } from "../src/2-cells/input-file.ts";
import { readWorkbook } from "../src/2-cells/xlsx.ts";
import { scanColumns } from "../src/3-tables/scan.ts";
import { Table, tableAt } from "../src/3-tables/table.ts";
import { open } from "../src/platform/disk.ts";
import { fixture } from "./conformance.ts";
import { read } from "./made-up.ts";

/** All that later steps see of a table, or why they do not get it. */
function outcomeOf(make) {
  try {
    const table = make();
    const numbersOf = (column) => {
      try {
        return [...table.numbers(column)].map(String);
      } catch (error) {
        return error.message;
      }
    };
    return (
      table && {
        rows: Array.from({ length: table.length }, (_, row) => table.place(row)),
        columns: table.header.map((_, column) => numbersOf(column)),
      }
    );
  } catch (error) {
    return error.message;
  }
}

it("gives the same table from the fast scanner as from the library's parser", () => {
  const { below, normal } = createRandom("parsers");
  const oneOf = (items) => items[below(items.length)];
  const odd = [
    "",
    " ",
    '""',
    '" "',
    "NaN",
    "null",
    "-",
    "n/a",
    "oops",
    "é",
    " 1.5 ",
    '"2.5"',
    '"a""b"',
    "1e5",
    "+3",
    "1.",
    ".5",
    "-0",
    "5%",
    "1e999",
    '"1" ',
    ' "1"',
    'a"b',
    "0x1",
  ];
  let compared = 0;
  for (let round = 0; round < 3000; round++) {
    const [width, delimiter, newline] = [1 + below(4), oneOf([",", ";", "\t", "|"]), oneOf(["\n", "\r\n"])];
    const decimal = delimiter === "," ? "point" : oneOf(["point", "comma"]);
    const header = Array.from({ length: width }, (_, column) => `c${column}`);
    const cell = () =>
      (below(8) ? String(normal() * 10 ** (below(8) - 4)) : oneOf(odd)).replace(
        ".",
        decimal === "comma" ? "," : ".",
      );
    const row = () => Array.from({ length: below(12) ? width : below(width + 2) }, cell).join(delimiter);
    const text =
      [header.join(delimiter), ...Array.from({ length: 6 }, row)].join(newline) + oneOf(["", newline]);
    const sheet =
      parseDelimited(text, { isCut: true }).delimiter === delimiter || width === 1 ? text : undefined;
    if (!sheet || (width === 1 && delimiter !== ",")) continue;

    const bytes = Buffer.from(text);
    const file = new InputFile({ path: "a.csv", size: bytes.length, read: () => bytes });
    const fast = outcomeOf(() => {
      const body = scanColumns(file, { delimiter, decimal, header, start: 1, textColumns: [] });
      return body && new Table({ ...body, header }, { decimal });
    });
    // The scanner hands any quoting that it does not know to the library.
    if (fast === undefined) continue;
    compared++;
    expect(fast, JSON.stringify(text)).toEqual(
      outcomeOf(() => tableAt({ sheet: parseDelimited(text), header: 0 }, { decimal })),
    );
  }
  expect(compared).toBeGreaterThan(1000);
});

it.each([50, 9000])(
  "refuses pandas' blanks in a lone column of %i rows, and passes over empty lines",
  async (length) => {
    const lines = ["return", ...Array.from({ length }, (_, row) => Math.sin(row) / 100)];
    await expect(read(lines.with(40, '""').with(41, '""').join("\n"))).rejects.toThrow(
      /row 41.*The number is missing/,
    );
    await expect(read([...lines, '""'].join("\r\n"))).rejects.toThrow("The number is missing");
    expect((await read(lines.toSpliced(40, 0, "").join("\n"))).calendar.periods).toBe(length);
  },
);

it("gives the same sheets when a workbook's numbers are taken out before the library reads it", async () => {
  const names = readdirSync(fixture(""), { recursive: true }).filter((name) => name.endsWith(".xlsx"));
  expect(names.length).toBeGreaterThan(2);
  for (const name of names) {
    const members = await new InputFile(open(fixture(name))).members();
    expect(await readWorkbook(members, 0), name).toEqual(await readWorkbook(members, Infinity));
  }
});
