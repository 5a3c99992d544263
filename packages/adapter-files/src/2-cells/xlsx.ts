import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { at } from "@luckcheck/core";
import { zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import type { RawFile } from "../1-bytes/raw-file.ts";
import { unreadable } from "../errors.ts";
import { checkShape } from "../limits.ts";
import { concat } from "../lists.ts";
import { type Cell, type Sheet, toCell } from "./sheet.ts";

type Parts = Record<string, Uint8Array>;
type Grid = { readonly name: string; readonly rows: Cell[][] };

const FILLED_CELL = /<(?:\w+:)?c r="([A-Z]+)(\d+)"[^>/]*>/g;
const NUMBER_CELL =
  /<c r="([A-Z]{1,3})([1-9]\d*)"(?: s="(\d+)")?(?: t="n")?><v>(-?[\d.]+(?:[eE][+-]?\d+)?)<\/v><\/c>/g;
const WORKSHEET = /^xl\/worksheets\/[^/]+$/;
/** The library holds a sheet's XML several times over, so the plain numbers of a larger one are taken out first. */
const LARGE_BYTES = 2 ** 21;

const utf8 = new TextEncoder();
const EMPTY = utf8.encode("<sheetData/>");

export async function readWorkbook(members: readonly RawFile[], largeBytes = LARGE_BYTES): Promise<Sheet[]> {
  try {
    const all = members.filter(({ path }) => /\.(xml|rels)$/.test(path));
    const large = all.filter(({ path, size }) => WORKSHEET.test(path) && size > largeBytes);
    // MetaTrader writes its parts in UTF-16, and the library takes only UTF-8.
    const parts: Parts = Object.fromEntries(
      all.map((part) => [part.path, large.includes(part) ? EMPTY : checked(part.text())]),
    );
    const sheets = await sheetsIn(parts);
    for (const { path } of all) if (WORKSHEET.test(path)) parts[path] = EMPTY;
    for (const part of large) await readLarge(part, parts, sheets);
    return sheets;
  } catch (error) {
    throw unreadable("an Excel workbook", error);
  }
}

async function sheetsIn(parts: Parts): Promise<Grid[]> {
  const sheets = await readXlsxFile(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(fromExcel)) }));
}

/** Fills in the one of `sheets` that `part` holds. In `parts`, all are empty. */
async function readLarge(part: RawFile, parts: Parts, sheets: Grid[]): Promise<void> {
  // A sheet with a cell in no style, then one in each, shows which sheet this is, and which styles are dates.
  const styles = /cellXfs.*cellXfs/s.exec(new TextDecoder().decode(parts["xl/styles.xml"]))?.[0] ?? "";
  const samples = styles
    .split(/<(?:\w+:)?xf\b/)
    .map(
      (_, row) => `<row r="${row + 1}"><c r="A${row + 1}"${row ? ` s="${row - 1}"` : ""}><v>1</v></c></row>`,
    );
  const probed = await sheetsIn({
    ...parts,
    [part.path]: utf8.encode(`<sheetData>${samples.join("")}</sheetData>`),
  });
  const index = probed.findIndex(({ rows }) => rows.length > 0);
  if (index < 0) return;
  const { numbers, rest } = takeNumbers(
    part,
    probed[index].rows.map(([cell]) => cell === 1),
  );
  const { rows } = (await sheetsIn({ ...parts, [part.path]: checked(rest) }))[index];
  const length = Math.max(rows.length, numbers.length);
  const width = numbers.reduce((most, row) => Math.max(most, row.length), rows[0]?.length ?? 0);
  checkShape(length, width, width);
  for (let row = 0; row < length; row++) {
    const cells: Cell[] = Array(width);
    for (let column = 0; column < width; column++)
      cells[column] = numbers[row]?.[column] ?? rows[row]?.[column] ?? null;
    sheets[index].rows.push(cells);
    numbers[row] = [];
  }
}

/** The numbers that are in plain styles, by row and column, and the XML without them. */
function takeNumbers(part: RawFile, isPlain: readonly boolean[]): { numbers: number[][]; rest: string } {
  const numbers: number[][] = [];
  let width = 0;
  const take = (
    cell: string,
    letters: string,
    row: string,
    style: string | undefined,
    value: string,
  ): string => {
    const [column, number] = [columnOf(letters), Number(value)];
    if (!Number.isFinite(number) || !isPlain[style ? Number(style) + 1 : 0]) return cell;
    if (column > width || Number(row) > numbers.length) {
      width = Math.max(width, column);
      checkExtent(Math.max(Number(row), numbers.length), width, `${letters}${row}`);
    }
    numbers[Number(row) - 1] ??= Array(width);
    numbers[Number(row) - 1][column - 1] = number;
    return "";
  };
  const decoder = new TextDecoder(getBOMEncoding(part.head) ?? "utf-8");
  let held = "";
  const rest = Array.from(part.chunks(2 ** 16), (piece) => {
    const xml = held + decoder.decode(piece, { stream: true });
    const cut = xml.lastIndexOf("<c ");
    const end = cut > 0 ? cut : xml.length;
    held = xml.slice(end);
    // As bytes, since a string's parts keep the whole of it alive.
    return utf8.encode(xml.slice(0, end).replace(NUMBER_CELL, take));
  });
  part.release();
  return { numbers, rest: new TextDecoder().decode(concat(rest)) + held };
}

/** As UTF-8. */
function checked(xml: string): Uint8Array {
  let [lastColumn, rows] = ["", 0];
  for (const [, column, row] of xml.matchAll(FILLED_CELL)) {
    if (column.length > lastColumn.length || (column.length === lastColumn.length && column > lastColumn))
      lastColumn = column;
    rows = Math.max(rows, Number(row));
  }
  checkExtent(rows, columnOf(lastColumn), `${lastColumn}${rows}`);
  return utf8.encode(xml);
}

/** Every blank up to the farthest cell is filled in, so one stray value can ask for billions. */
function checkExtent(rows: number, columns: number, corner: string): void {
  at(`cells A1 to ${corner}`, () => checkShape(rows, columns, columns));
}

/** From 1. */
function columnOf(letters: string): number {
  let column = 0;
  for (let index = 0; index < letters.length; index++) column = 26 * column + letters.charCodeAt(index) - 64;
  return column;
}

function fromExcel(value: unknown): Cell {
  if (!(value instanceof Date)) return toCell(value);
  // Serial dates are binary fractions of a day, so 09:30 arrives as 09:29:59.999.
  const stamp = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString().slice(0, 19);
  return stamp < "1900" ? stamp.slice(11) : stamp;
}
