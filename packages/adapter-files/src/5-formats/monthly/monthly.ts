import { advise, formatDay, InputError, option, toDay } from "@luckcheck/core";
import type { Row } from "../../2-cells/sheet.ts";
import { hasHeader, loadTables } from "../../3-tables/load.ts";
import { monthOf } from "../../3-tables/months.ts";
import type { Table } from "../../3-tables/table.ts";
import type { Finding } from "../../4-trials/finding.ts";
import type { ReadOptions } from "../../options.ts";
import type { Format } from "../format.ts";

interface Month {
  readonly year: number;
  /** From 0. */
  readonly month: number;
  readonly row: number;
  readonly value: number;
}

/** The typical size of a month's value: under the first it is a fraction, over the second percent, and up to the third maybe either. */
const TYPICAL = { fraction: 0.08, percent: 0.2, wild: 0.5 };

const YEAR = /^[12]\d{3}(\.0)?$/;
const TOTAL = /^(total|year(ly)?|ytd|eoy|annual|yr)\b/i;

/** A track record with a row for each year and a column for each month. */
export const monthly: Format = {
  id: "monthly",
  recognises: (file) => hasHeader(file, isHeader),
  async *read(file, options): AsyncGenerator<Finding> {
    const tables = await loadTables(file, options, isHeader);
    for (const { table } of tables) {
      const sheet = table.data.sheet?.name;
      if (!isHeader(table.header))
        throw new InputError(`The sheet "${sheet}" has numbers, but no months.`, {
          fix: "Save the track record alone.",
        });
      const columns = findMonths(table.header);
      const others = [...table.header.keys()].filter((column) => !columns.includes(column));
      const years = others.find((column) => table.texts(column).some((text) => YEAR.test(text))) ?? others[0];
      const total = others.find((column) => column !== years && TOTAL.test(table.header[column]));
      const months = readMonths(table, table.requiredNumbers(years), columns);
      const unit = unitOf(table, columns, months, options);
      if (total !== undefined) checkTotals(table, total, months, unit);
      const times = months.map(({ year, month }) => formatDay(toDay(Date.UTC(year, month + 1, 0))));
      yield {
        trial: {
          name: tables.length > 1 ? `${sheet}` : file.name,
          times,
          returns: months.map(({ value }) => value / unit),
        },
      };
    }
  },
};

function isHeader(row: Row): boolean {
  return findMonths(row).length > 0;
}

/** The columns of January to December, in whichever order they stand; none in any other header. */
function findMonths(row: Row): number[] {
  if (row.length < 13 || row.length > 30) return [];
  const isNumbered = /^year$/i.test(String(row[0]));
  const months = row.map((cell) => (isNumbered && Number(cell)) || monthOf(String(cell)));
  const columns = Array.from({ length: 12 }, (_, month) => months.indexOf(month + 1));
  return columns.includes(-1) ? [] : columns;
}

/** From the first month with a value to the last. Blanks between those are unknown, not flat. */
function readMonths(table: Table, years: Float64Array, columns: readonly number[]): Month[] {
  const numbers = columns.map((column) => table.numbers(column));
  const months = [...years]
    .flatMap((year, row) => {
      if (!Number.isInteger(year) || year < 1700 || year >= 2200)
        throw new InputError(`${year} is not a year.`, {
          place: table.place(row),
          fix: "Write it in full, like 2024.",
        });
      if (years.indexOf(year) < row)
        throw new InputError(`The year ${year} appears twice.`, {
          place: table.place(row),
          fix: "Give each track record a file of its own.",
        });
      return numbers.map((values, month) => ({ year, month, row, value: values[row] }));
    })
    .filter(({ value }) => !Number.isNaN(value))
    .sort((a, b) => a.year - b.year || a.month - b.month);
  if (months.length === 0)
    throw new InputError("It has no monthly returns.", { fix: "Put each month's return under its heading." });
  const gap = months.findIndex(
    ({ year, month }, index) => 12 * (year - months[0].year) + month - months[0].month !== index,
  );
  if (gap < 0) return months;
  const { year, month, row } = months[gap - 1];
  throw new InputError(`The month after ${table.header[columns[month]]} ${year} is missing.`, {
    place: table.place(row),
    fix: "An unknown month cannot be tested: fill it in (a flat month is 0).",
  });
}

/** What a value must be divided by to be a fraction. */
function unitOf(
  table: Table,
  columns: readonly number[],
  months: readonly Month[],
  { values }: ReadOptions,
): number {
  const moves = months.filter(({ value }) => value !== 0);
  const bare = moves.filter(({ month, row }) => !String(table.cells(columns[month])[row]).includes("%"));
  if (bare.length === 0) return 1;
  const place = table.place(bare[0].row, columns[bare[0].month]);
  if (bare.length < moves.length)
    throw new InputError("It has no percent sign, but other months have one.", {
      place,
      fix: "Write them all one way.",
    });
  if (values === "percent" || values === "returns") return values === "percent" ? 100 : 1;
  const typical = moves.map(({ value }) => Math.abs(value)).sort((a, b) => a - b)[moves.length >> 1];
  if (!values && typical < TYPICAL.fraction) return 1;
  // Read as percent, a wild record of fractions would lose the drag of its losses.
  const losses = moves.filter(({ value }) => value < 0);
  const couldBeWild =
    typical < TYPICAL.wild && losses.length > moves.length / 4 && losses.every(({ value }) => value > -1);
  if (!values && typical > TYPICAL.percent && typical < 30 && !couldBeWild) return 100;
  throw new InputError(`${bare[0].value} could be a fraction or percent.`, {
    place,
    fix: advise`Say which with ${option("values", "returns")} (0.01 is 1%) or ${option("values", "percent")} (1 is 1%).`,
  });
}

/** A year's total is its months compounded or, in some records, summed. */
function checkTotals(table: Table, column: number, months: readonly Month[], unit: number): void {
  for (const [row, total] of table.numbers(column).entries()) {
    const returns = months.filter((month) => month.row === row).map(({ value }) => value / unit);
    const compounded = returns.reduce((growth, value) => growth * (1 + value), 1) - 1;
    const summed = returns.reduce((sum, value) => sum + value, 0);
    const stated = String(table.cells(column)[row]).includes("%") ? total : total / unit;
    const step =
      [1e-2, 1e-3].find((step) =>
        returns.every((value) => Math.abs(value / step - Math.round(value / step)) < 1e-6),
      ) ?? 1e-4;
    const tolerance = 5e-4 + (step / 2) * (returns.length + 1) * Math.max(1, 1 + compounded);
    if (Number.isNaN(stated) || [compounded, summed].some((ours) => Math.abs(ours - stated) <= tolerance))
      continue;
    throw new InputError(
      `The months compound to ${(100 * compounded).toFixed(2)}%, but the year's total is ${(100 * stated).toFixed(2)}%.`,
      {
        place: table.place(row, column),
        fix: "Check the row against its source.",
      },
    );
  }
}
