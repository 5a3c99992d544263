import { memo } from "../memo.ts";

/** Text is trimmed and a blank is null. Typed dates arrive as ISO text, without a zone if they have none. */
export type Cell = string | number | null;
export type Row = readonly Cell[];
/** In a Float64Array, NaN is a blank. */
export type Column = readonly Cell[] | Float64Array;

/** A column that takes less memory until it is needed whole. */
export interface Packed {
  readonly length: number;
  /** Whether it unpacks to a Float64Array. */
  readonly holdsFloats: boolean;
  at(row: number): Cell;
  unpack(): Column;
}

export interface Sheet {
  /** In a workbook. */
  readonly name?: string;
  /** In delimited text. */
  readonly delimiter?: string;
  /** Blank rows are kept, so `rows[0]` is what a spreadsheet calls row 1. */
  readonly rows: readonly Row[];
}

/** A header to look for. Text matches whatever its case, spaces and punctuation; a pattern sees it as written. */
export type Heading = string | RegExp;

export function toCell(value: unknown): Cell {
  if (typeof value === "string") return value.trim() || null;
  if (typeof value === "number") return Number.isNaN(value) ? null : value;
  if (typeof value === "bigint") return Number(value);
  if (typeof value === "boolean") return String(value);
  return value === null || value === undefined ? null : "[nested data]";
}

export function cellAt(column: Column | Packed, row: number): Cell {
  const cell = "unpack" in column ? column.at(row) : column[row];
  return cell === undefined || Number.isNaN(cell) ? null : cell;
}

export function unpacked(column: Column | Packed): Column {
  return "unpack" in column ? column.unpack() : column;
}

export function holdsFloats(column: Column | Packed): boolean {
  return "unpack" in column ? column.holdsFloats : column instanceof Float64Array;
}

export function toCells(column: Column): readonly Cell[] {
  return column instanceof Float64Array ? Array.from(column, toCell) : column;
}

export function isBlank(row: Row): boolean {
  return row.every((cell) => cell === null);
}

/** `Entry time`, `entry_time` and `EntryTime` are one heading; `Profit %` and `Profit` are two. */
function plainHeading(cell: Cell | undefined): string {
  return String(cell ?? "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}%#]/gu, "");
}

const plainOnce = memo(plainHeading);

function plainHeadings(row: Row): readonly string[] {
  return row.map((cell) => (typeof cell === "string" && !/^-?\d+[.,-]\d/.test(cell) ? plainOnce(cell) : ""));
}

// Every format asks about every file's first rows. Narrow ones stay out of the WeakMap, which is slow to collect.
const plainNarrow = memo(plainHeadings, 64);
const plainWide = new WeakMap<Row, readonly string[]>();

function plainRow(row: Row): readonly string[] {
  if (row.length < 100) return plainNarrow(row);
  if (!plainWide.has(row)) plainWide.set(row, plainHeadings(row));
  return plainWide.get(row) as readonly string[];
}

/** The column of the first of `headings` that `row` has. */
export function findColumn(row: Row, ...headings: readonly Heading[]): number | undefined {
  for (const heading of headings) {
    const column =
      typeof heading === "string"
        ? plainRow(row).indexOf(plainOnce(heading))
        : row.findIndex((cell) => typeof cell === "string" && heading.test(cell));
    if (column >= 0) return column;
  }
  return undefined;
}

export interface HeaderAt {
  readonly sheet: Sheet;
  /** An index into `sheet.rows`. */
  readonly header: number;
}

const MOST_TITLE_ROWS = 20;

/** The first row near the top of any sheet that has all of `headings`. */
export function findHeader(sheets: readonly Sheet[], headings: readonly Heading[]): HeaderAt | undefined {
  for (const sheet of sheets) {
    const header = sheet.rows
      .slice(0, MOST_TITLE_ROWS)
      .findIndex((row) => headings.every((heading) => findColumn(row, heading) !== undefined));
    if (header >= 0) return { sheet, header };
  }
  return undefined;
}
