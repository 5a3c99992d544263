import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Params } from "@luckcheck/core";
import { isComment, parseDelimited } from "../2-cells/delimited.ts";
import { type Frame, frameToSheet } from "../2-cells/frame.ts";
import type { InputFile } from "../2-cells/input-file.ts";
import { type Cell, cellAt, findColumn, type Row, type Sheet } from "../2-cells/sheet.ts";
import { checkCount } from "../limits.ts";
import type { ReadOptions } from "../options.ts";
import { findRole } from "./headings.ts";
import { jsonFrames } from "./json-frame.ts";
import { findLayout, LAYOUT_ROWS, type Layout } from "./layout.ts";
import { meaningOf } from "./meaning.ts";
import { isNumeric, provenDecimal } from "./numbers.ts";
import { scanColumns } from "./scan.ts";
import { rowNumbersOf, Table, tableAt } from "./table.ts";
import { isTime } from "./times.ts";

/** A table of any layout and file kind. */
export interface PlainTable {
  readonly table: Table;
  /** For each column, its labels by level where pandas columns have several. */
  readonly params: readonly Params[];
  /** The rows above the header. */
  readonly titles: readonly Row[];
}

const TITLE_ROWS = 20;
const framesIn = new WeakMap<InputFile, Frame[]>();

/** `file.preview()`, with a table in JSON as a sheet too. */
export async function previewOf(file: InputFile): Promise<Sheet[]> {
  const frames = file.kind === "json" ? await framesOf(file) : [];
  return frames.length > 0 ? frames.map((frame) => frameToSheet(frame, 3)) : file.preview();
}

/** Whether a row near the top is a header that `accepts` takes. */
export async function hasHeader(file: InputFile, accepts: (row: Row) => boolean): Promise<boolean> {
  return (await previewOf(file)).some(({ rows }) => rows.slice(0, TITLE_ROWS).some(accepts));
}

/** The file's tables: one, or one for each sheet with numbers. `isHeader` picks the header row where it is known. */
export async function loadTables(
  file: InputFile,
  options: ReadOptions,
  isHeader?: (row: Row) => boolean,
): Promise<PlainTable[]> {
  const tables = await findTables(file, options, isHeader);
  for (const { table } of tables) checkCount("rows", table.length);
  return tables;
}

const plainTablesOf = new WeakMap<InputFile, Promise<PlainTable[]>>();

/** The tables of a file of no known make, loaded once for all the formats that tell by their cells. */
export function plainTables(file: InputFile, options: ReadOptions): Promise<PlainTable[]> {
  const tables = plainTablesOf.get(file) ?? findTables(file, options, isWordedHeader, TITLE_ROWS);
  plainTablesOf.set(file, tables);
  return tables;
}

/** A broker's titles can hold dates and numbers, so a row that plainly heads trades is not left to `findLayout`. */
function isWordedHeader(row: Row): boolean {
  if (row.length > 100 || row.some((cell) => isNumeric(cell) || isTime(cell))) return false;
  const meanings = row.map((cell) => meaningOf(String(cell ?? ""))).filter(({ isPlain }) => isPlain);
  return meanings.some((one) => one.has("time")) && meanings.some((one) => one.has("profit", "quantity"));
}

async function findTables(
  file: InputFile,
  options: ReadOptions,
  isHeader?: (row: Row) => boolean,
  within = Infinity,
): Promise<PlainTable[]> {
  const frames = await framesOf(file);
  if (frames.length > 0) return frames.map((frame) => fromFrame(frame, options));
  const layoutOf = ({ rows }: Sheet): Layout => {
    const header = isHeader ? rows.slice(0, within).findIndex(isHeader) : -1;
    return header < 0 ? findLayout(rows, options) : { headers: [header], start: header + 1 };
  };
  const scanned = file.kind === "text" && file.size > file.head.length && scan(file, layoutOf, options);
  if (scanned) return [withoutTotals(scanned)];
  const sheets = await file.sheets();
  return sheets
    .filter(({ rows }) => sheets.length === 1 || rows.filter((row) => row.some(isNumeric)).length > 1)
    .map((whole) => {
      const sheet = options.decimal === "comma" ? rejoinDecimals(whole) : whole;
      const layout = layoutOf(sheet);
      const { header, ...labels } = labelsOf(sheet, layout);
      const table = tableAt({ sheet, header: layout.headers.at(-1) ?? -1, start: layout.start }, options);
      return withoutTotals({ ...labels, table: new Table({ ...table.data, header }, options) });
    });
}

/** A parameter's value, as the number or boolean that it spells. */
export function toParam(cell: Cell): Params[string] {
  const text = String(cell ?? "");
  if (/^(true|false)$/i.test(text)) return /^t/i.test(text);
  return /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(text) ? Number(text) : text;
}

async function framesOf(file: InputFile): Promise<Frame[]> {
  if (file.kind === "parquet" || file.kind === "feather") return [await file.frame()];
  if (file.kind === "json" && !framesIn.has(file)) framesIn.set(file, jsonFrames(file));
  return framesIn.get(file) ?? [];
}

function fromFrame(
  { name, header, columns, levels = [], labels: known }: Frame,
  options: ReadOptions,
): PlainTable {
  checkCount("columns", header.length);
  // pandas stores a column under several levels by the text of a Python tuple.
  const labels = header.map(
    (name, column) =>
      known?.[column] ??
      /^\((.+,.+)\)$/
        .exec(name)?.[1]
        .split(/, ?/)
        .map((part) => part.replace(/^np\.\w+\((.*)\)$/, "$1").replace(/^'(.*)'$/, "$1")) ?? [name],
  );
  const rowNumbers = rowNumbersOf(columns[0]?.length ?? 0);
  return {
    table: new Table({ header: labels.map(nameOf), columns, rowNumbers, sheet: { name } }, options),
    params: labels.map((parts) => paramsOf(levels, parts)),
    titles: [],
  };
}

function labelsOf(
  { rows }: Sheet,
  { headers, start }: Layout,
): Omit<PlainTable, "table"> & { header: string[] } {
  checkCount("columns", rows[headers[0] ?? start]?.length ?? 0);
  const levels = headers.map((index) => [...rows[index]]);
  // A workbook merges the cells of a label that repeats.
  for (const level of levels.slice(0, -1))
    for (let column = 2; column < level.length; column++)
      if (levels[levels.length - 1][column] !== null) level[column] ??= level[column - 1];
  const labels = (levels.at(-1) ?? rows[start] ?? []).map((_, column) =>
    levels.map((level) => String(level[column] ?? "")),
  );
  const isNested = levels.length > 1;
  return {
    header: labels.map((parts, column) => (isNested && column === 0 ? "" : nameOf(parts))),
    params: labels.map((parts) => paramsOf(labels[0], parts)),
    titles: rows.slice(0, headers[0] ?? start),
  };
}

function nameOf(labels: readonly string[]): string {
  return labels.length > 1 && labels.some(Boolean) ? `(${labels.join(", ")})` : (labels[0] ?? "");
}

function paramsOf(levels: readonly string[], labels: readonly string[]): Params {
  if (labels.length < 2) return {};
  return Object.fromEntries(
    labels.map((label, level) => [levels[level] || `level ${level + 1}`, toParam(label)]),
  );
}

/** Leaves out a last row that sums up the others. */
function withoutTotals(plain: PlainTable): PlainTable {
  const { table } = plain;
  const isTotal = (row: number): boolean =>
    /^(totals?|sum|average|mean):?$/i.test(String(cellAt(table.data.columns[0], row)));
  const last = table.length - 1;
  return table.header.length > 1 && isTotal(last) && !isTotal(last - 1)
    ? { ...plain, table: table.filter((row) => row < last) }
    : plain;
}

/** A bare column with decimal commas has been split at them. */
function rejoinDecimals(sheet: Sheet): Sheet {
  const isSplit = (row: Row): boolean => row.length === 2 && /^-?\d+,\d+(e-?\d+)?%?$/i.test(row.join());
  if (sheet.delimiter !== "," || !sheet.rows.every((row) => row.length < 2 || isSplit(row))) return sheet;
  return { ...sheet, rows: sheet.rows.map((row) => (isSplit(row) ? [row.join()] : row)) };
}

/** The fast way for large UTF-8 text, planned from its first lines. */
function scan(
  file: InputFile,
  layoutOf: (sheet: Sheet) => Layout,
  options: ReadOptions,
): PlainTable | undefined {
  if (file.head.includes(0) || /\r[^\n]/.test(file.headText)) return undefined;
  const lines: string[] = [];
  let size = 0;
  for (const line of file.lineBytes()) {
    lines.push(legacyHookDecode(line, file.encoding).replace(/\r$/, ""));
    size += isComment(lines.at(-1)) ? 0 : line.length;
    if (lines.length === LAYOUT_ROWS || (lines.length > 30 && size > file.head.length)) break;
  }
  const top = parseDelimited(lines.join("\n"), { isCut: true });
  const layout = layoutOf(top);
  const { header, ...labels } = labelsOf(top, layout);
  const { delimiter = "," } = top;
  const decimal =
    options.decimal ??
    provenDecimal(top.rows.slice(layout.start).flat()) ??
    (delimiter === "," ? "point" : undefined);
  const isRowALine = top.rows.length === lines.length - 1 && layout.start < top.rows.length;
  if (!decimal || !isRowALine || delimiter === " " || (delimiter === "," && decimal === "comma"))
    return undefined;
  const textColumns = [
    findRole(header, "date", options),
    findRole(header, "rule", options),
    findColumn(header, "symbol"),
  ].filter((column) => column !== undefined);
  const body = scanColumns(file, { delimiter, decimal, header, start: layout.start, textColumns });
  return body && { ...labels, table: new Table({ ...body, header, sheet: top }, { ...options, decimal }) };
}
