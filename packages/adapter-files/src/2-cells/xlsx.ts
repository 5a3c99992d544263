import { at } from "@luckcheck/core";
import { zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import type { RawFile } from "../1-bytes/raw-file.ts";
import { unreadable } from "../errors.ts";
import { checkShape } from "../limits.ts";
import { type Cell, type Sheet, toCell } from "./sheet.ts";

const FILLED_CELL = /<(?:\w+:)?c r="([A-Z]+)(\d+)"[^>/]*>/g;

export async function readWorkbook(members: readonly RawFile[]): Promise<Sheet[]> {
  try {
    // MetaTrader writes its parts in UTF-16, and the library takes only UTF-8.
    const parts = members
      .filter(({ path }) => /\.(xml|rels)$/.test(path))
      .map((part) => {
        const xml = part.text();
        checkExtent(xml);
        return [part.path, new TextEncoder().encode(xml)];
      });
    const sheets = await readXlsxFile(zipSync(Object.fromEntries(parts), { level: 0 }).buffer as ArrayBuffer);
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(fromExcel)) }));
  } catch (error) {
    throw unreadable("an Excel workbook", error);
  }
}

/** The library fills in every blank up to the farthest cell, so one stray value can ask for billions. */
function checkExtent(xml: string): void {
  let [lastColumn, rows] = ["", 0];
  for (const [, column, row] of xml.matchAll(FILLED_CELL)) {
    if (column.length > lastColumn.length || (column.length === lastColumn.length && column > lastColumn))
      lastColumn = column;
    rows = Math.max(rows, Number(row));
  }
  const columns = [...lastColumn].reduce((count, letter) => 26 * count + letter.charCodeAt(0) - 64, 0);
  at(`cells A1 to ${lastColumn}${rows}`, () => checkShape(rows, columns, columns));
}

function fromExcel(value: unknown): Cell {
  if (!(value instanceof Date)) return toCell(value);
  // Serial dates are binary fractions of a day, so 09:30 arrives as 09:29:59.999.
  const stamp = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString().slice(0, 19);
  return stamp < "1900" ? stamp.slice(11) : stamp;
}
