import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { utf8toStringLoose } from "@exodus/bytes/utf8.js";
import type { InputFile } from "../2-cells/input-file.ts";
import { type Cell, type Column, toCells } from "../2-cells/sheet.ts";
import { checkCount, checkShape, checkSize } from "../limits.ts";
import { concat } from "../lists.ts";
import { SCAN_PADDING, scanNumber } from "./number-scanner.ts";
import { raggedRow } from "./table.ts";

export interface ScanPlan {
  readonly delimiter: string;
  readonly decimal: "point" | "comma";
  /** Lines before the data. */
  readonly start: number;
  readonly header: readonly string[];
  /** Columns that stay text even where they look like numbers. */
  readonly textColumns: readonly number[];
}

const NEWLINE = 0x0a;
const RETURN = 0x0d;
const QUOTE = 0x22;

/**
 * Reads delimited text straight into one typed array a column, since a string for each cell would take ten
 * times the time and memory. Gives undefined at quoting that needs a full parser.
 */
export function scanColumns(
  file: InputFile,
  plan: ScanPlan,
): { columns: Column[]; rowNumbers: number[] } | undefined {
  let lines = 1 - plan.start;
  for (const chunk of file.chunks())
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) lines++;
  // A row takes a byte for each cell, however many blank lines there are.
  const capacity = Math.min(lines, Math.ceil(file.size / plan.header.length) + 1);
  checkShape(capacity - 1, plan.header.length, plan.textColumns.length);
  const scanner = new TableScanner(plan, capacity, file.encoding);

  let buffer: Uint8Array = new Uint8Array();
  let held = 0;
  for (const pieces of [file.chunks(), [Uint8Array.of(NEWLINE)]]) {
    for (const piece of pieces) {
      checkSize("One of its lines", held);
      const needed = held + piece.length + SCAN_PADDING;
      if (buffer.length < needed) buffer = concat([buffer, new Uint8Array(needed)]);
      buffer.set(piece, held);
      held += piece.length;
      const end = buffer.lastIndexOf(NEWLINE, held - 1) + 1;
      if (!scanner.readLines(buffer, end)) return undefined;
      buffer.copyWithin(0, end, held);
      held -= end;
    }
  }
  return scanner.result();
}

class TableScanner {
  readonly #plan: ScanPlan;
  readonly #delimiter: number;
  readonly #mark: number;
  readonly #decode: (bytes: Uint8Array) => string;
  readonly #numbers: Float64Array[];
  /** A column moves here at its first value that is not a plain number. */
  readonly #texts: (Cell[] | undefined)[];
  /** Long tables repeat their dates and names, which are worth decoding once. This holds them by hash. */
  readonly #seen: string[] = Array(2 ** 16).fill("");
  readonly #rowNumbers: number[];
  #textColumns: number;
  #rows = 0;
  #line = 0;
  #cell: Cell = null;

  constructor(plan: ScanPlan, capacity: number, encoding: string) {
    this.#decode = encoding === "utf-8" ? utf8toStringLoose : (bytes) => legacyHookDecode(bytes, encoding);
    this.#plan = plan;
    this.#delimiter = plan.delimiter.charCodeAt(0);
    this.#mark = (plan.decimal === "point" ? "." : ",").charCodeAt(0);
    this.#texts = plan.header.map((_, column) =>
      plan.textColumns.includes(column) ? Array(capacity) : undefined,
    );
    this.#rowNumbers = Array(capacity);
    this.#textColumns = plan.textColumns.length;
    const matrix = new Float64Array(capacity * plan.header.length);
    this.#numbers = plan.header.map((_, column) =>
      matrix.subarray(column * capacity, (column + 1) * capacity),
    );
  }

  /** Reads the whole lines before `end`. False if it cannot. */
  readLines(bytes: Uint8Array, end: number): boolean {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let at = 0; at < end; at++) {
      at = ++this.#line <= this.#plan.start ? bytes.indexOf(NEWLINE, at) : this.#readRow(bytes, view, at);
      if (at < 0) return false;
    }
    return true;
  }

  result(): { columns: Column[]; rowNumbers: number[] } {
    for (const list of [this.#rowNumbers, ...this.#texts]) if (list) list.length = this.#rows;
    const columns = this.#numbers.map(
      (values, column) => this.#texts[column] ?? values.subarray(0, this.#rows),
    );
    return { columns, rowNumbers: this.#rowNumbers };
  }

  /** Gives the index of the row's newline, or -1. */
  #readRow(bytes: Uint8Array, view: DataView, start: number): number {
    const numbers = this.#numbers;
    const texts = this.#texts;
    const delimiter = this.#delimiter;
    const width = numbers.length;
    const row = this.#rows;
    let at = start - 1;
    let column = 0;
    let filled = 0;
    for (let isLast = false; !isLast; column++) {
      const first = at + 1;
      at =
        column < width && texts[column] === undefined
          ? scanNumber(view, first, this.#mark, numbers[column], row)
          : -1;
      if (at >= 0 && bytes[at] === RETURN) at++;
      const isNumber = at >= 0 && (bytes[at] === delimiter || bytes[at] === NEWLINE);
      if (!isNumber) {
        at = this.#readText(bytes, first);
        if (at < 0) return -1;
        if (column < width) this.#store(this.#cell, column, row);
      }
      if (isNumber || this.#cell !== null) filled = column + 1;
      isLast = bytes[at] === NEWLINE;
    }

    // A lone "" is pandas' missing value, and any other row without a value is passed over.
    if (filled === 0 && !(bytes[start] === QUOTE && column === 1 && bytes[start + 1] === QUOTE)) return at;
    if (filled > width || (column < width && this.#plan.header.slice(column).some(Boolean)))
      throw raggedRow(this.#line, column, width);
    for (; column < width; column++) this.#store(null, column, row);
    this.#rowNumbers[this.#rows++] = this.#line;
    return at;
  }

  /** Puts the cell at `start` in `#cell`. Gives the index of the delimiter or newline after it, or -1. */
  #readText(bytes: Uint8Array, start: number): number {
    const isQuoted = bytes[start] === QUOTE;
    const stop = isQuoted ? QUOTE : this.#delimiter;
    const first = start + Number(isQuoted);
    let end = first;
    let hash = 0;
    for (; bytes[end] !== stop && bytes[end] !== NEWLINE; end++)
      hash = Math.imul(hash + bytes[end], 0x9e3779b1);
    let text = this.#seen[hash >>> 16];
    let isSeen = text.length === end - first;
    for (let at = first; isSeen && at < end; at++) isSeen = text.charCodeAt(at - first) === bytes[at];
    if (!isSeen) text = this.#seen[hash >>> 16] = this.#decode(bytes.subarray(first, end));
    this.#cell = text.trim() || null;
    if (!isQuoted) return end;
    const after = end + (bytes[end + 1] === RETURN ? 2 : 1);
    return bytes[end] === QUOTE && (bytes[after] === this.#delimiter || bytes[after] === NEWLINE)
      ? after
      : -1;
  }

  #store(cell: Cell, column: number, row: number): void {
    const numbers = this.#numbers[column];
    if (cell !== null && !this.#texts[column]) {
      checkCount("cells of text", ++this.#textColumns * (numbers.length - 1));
      this.#texts[column] = [...toCells(numbers.subarray(0, row))];
    }
    const text = this.#texts[column];
    if (text) text[row] = cell;
    else numbers[row] = Number.NaN;
  }
}
