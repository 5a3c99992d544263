import { isComment } from "../2-cells/delimited.ts";
import { type Cell, isBlank, type Row } from "../2-cells/sheet.ts";
import type { ReadOptions } from "../options.ts";
import { findRole } from "./headings.ts";
import { isMissing, isNumeric } from "./numbers.ts";
import { isTime } from "./times.ts";

/** Where a table's header and data are, among titles and blank rows. */
export interface Layout {
  /** Indexes of the header's rows: none, one, or one for each level of pandas columns. */
  readonly headers: readonly number[];
  /** The index of the first row after the header. */
  readonly start: number;
}

/** Enough to see past titles and header levels. */
export const LAYOUT_ROWS = 100;
const LAYOUT_COLUMNS = 30;

/** A damaged first row of data must not pass for a header or a title, since it would be lost in silence. */
export function findLayout(allRows: readonly Row[], options: ReadOptions): Layout {
  const rows = allRows
    .slice(0, LAYOUT_ROWS)
    .map((row) => (isComment(row[0]) ? [] : row.slice(0, LAYOUT_COLUMNS)));
  const filled = [...rows.keys()].filter((index) => !isBlank(rows[index]));
  const dated = filled.filter(
    (index) => rows[index].some(isWrittenDate) && !isLabelled(rows[index]) && !hasStrayDate(rows, index),
  );
  const hasDates = dated.length > 1;
  const firstData = (hasDates ? dated[0] : filled.find((index) => isNumbers(rows[index]))) ?? rows.length;
  const above = filled.filter((index) => index < firstData && !isLabelled(rows[index]));
  const under = (...headers: number[]): Layout => ({ headers, start: headers[headers.length - 1] + 1 });

  const named = above.findLast(
    (index) => count(rows[index]) > 1 && findRole(rows[index], "date", options) !== undefined,
  );
  // "period" heads dates, but also names a level of parameters.
  const isLevel =
    named !== undefined &&
    above.length > 1 &&
    /^period$/i.test(String(rows[named][0])) &&
    rows[named].some(isNumeric);
  if (named !== undefined && !isLevel) return under(named);

  // A header reaches past the first column, unless the table has only that.
  const isWide = hasDates || count(rows[firstData] ?? []) > 1;
  const untitled = above.filter((index) => count(rows[index].slice(1)) > 1 || !hasStrayDate(rows, index));
  const levels = untitled.filter((index) => !isWide || count(rows[index].slice(1)) > 0);
  const [top, bottom] = [levels[0], levels[levels.length - 1]];
  if (levels.length === 0)
    return !hasDates && isNumbered(rows[firstData] ?? [])
      ? under(firstData)
      : { headers: [], start: firstData };
  // Under several levels, pandas gives the index's name a row of its own.
  if (levels.length > 1 && untitled.at(-1) !== bottom) return { headers: levels, start: firstData };
  if (levels.length > 1 && isWide && areLevels(levels.map((index) => rows[index]))) return under(...levels);
  const worded = levels.findLast((index) => !rows[index].some((cell) => isNumeric(cell) || isReading(cell)));
  // yfinance follows a lone column's heading with rows that only name the index, "Ticker" and "Date".
  const indexNames = untitled.filter(
    (index) => index > bottom && /^(ticker|date(time)?)$/i.test(String(rows[index][0])),
  );
  if (worded !== undefined) return { headers: [worded], start: (indexNames.at(-1) ?? worded) + 1 };
  return rows[top][0] !== null && rows[top].some(isReading) ? { headers: [], start: top } : under(top);
}

/** Levels are all named or all unnamed, and the first alone does not tell the columns apart. */
function areLevels(rows: readonly Row[]): boolean {
  const labels = rows[0].slice(1).filter((cell) => cell !== null);
  const isNamed = rows.every(([name]) => /^[\p{L}_][\p{L}\d_ ]*$/u.test(String(name ?? "")));
  const isUnnamed = rows.every(([name]) => name === null);
  const areNames = new Set(labels).size === labels.length && !labels.some(isNumeric);
  const hasTitle = count(rows[0]) < count(rows[rows.length - 1]) && !rows[rows.length - 1].some(isNumeric);
  return (isNamed || isUnnamed) && !hasTitle && !(areNames && rows[1].some(isReading));
}

function count(row: Row): number {
  return row.filter((cell) => cell !== null).length;
}

function isWrittenDate(cell: Cell): boolean {
  return typeof cell === "string" && !isNumeric(cell) && isTime(cell);
}

/** More like a measured value, or a spreadsheet's failure to give one, than like a name or a parameter. */
function isReading(cell: Cell): boolean {
  return /^-?\d+[.,]\d\d|\s-?\d+[.,]\d{4,}$|^-?inf(inity)?$|^#[a-z]/i.test(String(cell));
}

/** A title such as `From:`. */
function isLabelled([first]: Row): boolean {
  return String(first).endsWith(":");
}

/** A date in a title or a name: no number stands beside it, and it does not start a column of dates. */
function hasStrayDate(rows: readonly Row[], index: number): boolean {
  const row = rows[index];
  if (row.some(isNumeric) || !row.some(isWrittenDate)) return false;
  const column = row.findIndex(isWrittenDate);
  return (
    row.slice(0, column).some((cell) => cell !== null) ||
    !isWrittenDate(rows.slice(index + 1).find((next) => !isBlank(next))?.[column] ?? null)
  );
}

function isNumbers(row: Row): boolean {
  return row.every((cell) => isNumeric(cell) || isMissing(cell) || isWrittenDate(cell));
}

/** pandas numbers the columns that have no names. */
function isNumbered(row: Row): boolean {
  if (row.length < 2) return false;
  return row[0] === null
    ? row.slice(1).every((cell) => /^\d+$/.test(String(cell)))
    : row.every((cell, index) => String(cell) === String(index));
}
