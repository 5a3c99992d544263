import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { utf8toStringLoose } from "@exodus/bytes/utf8.js";
import { InputError } from "@luckcheck/core";
import { CodedColumn } from "../2-cells/coded.ts";
import { FloatStore } from "../2-cells/floats.ts";
import type { InputFile } from "../2-cells/input-file.ts";
import { type Cell, toCells, unpacked } from "../2-cells/sheet.ts";
import { checkCount, checkShape, checkSize } from "../limits.ts";
import { NumberScanner } from "./number-scanner.ts";
import { raggedRow, rowNumbersOf, type TableData } from "./table.ts";
import { TextPool } from "./text-pool.ts";

export interface ScanPlan {
  readonly delimiter: string;
  readonly decimal: "point" | "comma";
  /** Lines before the data. */
  readonly start: number;
  readonly header: readonly string[];
  /** Columns that stay text even where they look like numbers. */
  readonly textColumns: readonly number[];
}

type Body = Pick<TableData, "columns" | "rowNumbers">;

/** A column from its first value that is not a plain number. */
interface Text {
  readonly firstRow: number;
  readonly pool: TextPool;
  readonly cells: CodedColumn;
}

const NEWLINE = 0x0a;
const RETURN = 0x0d;
const QUOTE = 0x22;
/** Pieces of this size stay in the cache. */
const PIECE_BYTES = 2 ** 18;
const SAMPLES = 16;

/**
 * Reads delimited text straight into one typed array a column, since a string for each cell would take ten
 * times the time and memory. Gives undefined at quoting that needs a full parser.
 */
export function scanColumns(file: InputFile, plan: ScanPlan): Body | undefined {
  // Counting the lines takes a pass over the file, so a large one is first tried on an estimate.
  try {
    const body = file.size > SAMPLES * 2 ** 20 && scanLines(file, plan, estimateLines(file, plan));
    if (body) return body;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  let lines = 0;
  for (const piece of file.chunks(PIECE_BYTES)) lines += countLines(piece);
  return scanLines(file, plan, lines);
}

/** Gives undefined too if there are more than so many `lines`. */
function scanLines(file: InputFile, plan: ScanPlan, lines: number): Body | undefined {
  // A row takes a byte for each cell, however many blank lines there are.
  const capacity = Math.min(
    Math.max(1, lines + 1 - plan.start),
    Math.ceil(file.size / plan.header.length) + 1,
  );
  checkShape(capacity - 1, plan.header.length, plan.textColumns.length);
  const scanner = new TableScanner(plan, capacity, file.encoding);
  for (const piece of file.chunks(PIECE_BYTES)) if (!scanner.read(piece)) return undefined;
  return scanner.read(Uint8Array.of(NEWLINE)) ? scanner.result() : undefined;
}

/** A little too high, as a rule. It is from the whole lines in samples that are spread over the file. */
function estimateLines(file: InputFile, { header, start }: ScanPlan): number {
  const share = file.size / SAMPLES;
  const length = Math.max(2 ** 16, 80 * header.length);
  let lines = 0;
  for (let sample = 0.5; sample < SAMPLES; sample++) {
    const bytes = file.range(Math.floor(sample * share), Math.floor(sample * share) + length);
    const whole = bytes.subarray(bytes.indexOf(NEWLINE) + 1, bytes.lastIndexOf(NEWLINE) + 1);
    lines += (share * countLines(whole)) / whole.length || 0;
  }
  return start + Math.ceil(1.05 * lines);
}

function countLines(bytes: Uint8Array): number {
  let lines = 0;
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) lines++;
  return lines;
}

class TableScanner {
  readonly #plan: ScanPlan;
  readonly #capacity: number;
  readonly #delimiter: number;
  readonly #decode: (bytes: Uint8Array) => Cell;
  readonly #numbers: NumberScanner;
  readonly #floats: FloatStore;
  readonly #texts: (Text | undefined)[];
  /** For each line that is no row, the number of rows before it. */
  readonly #gaps: number[] = [];
  #textColumns = 0;
  /** The bytes of a line that has not ended yet. */
  #held = 0;
  #rows = 0;
  #storedRows = 0;
  #isBlank = false;

  constructor(plan: ScanPlan, capacity: number, encoding: string) {
    const { header, delimiter, decimal, textColumns } = plan;
    this.#plan = plan;
    this.#capacity = capacity;
    this.#delimiter = delimiter.charCodeAt(0);
    this.#decode = decoderOf(encoding);
    this.#numbers = new NumberScanner(header.length, delimiter, decimal === "point" ? "." : ",");
    this.#floats = new FloatStore(capacity, header.length, header.length - textColumns.length);
    this.#texts = header.map(() => undefined);
    for (const column of new Set(textColumns)) this.#startText(column);
  }

  /** Reads the lines that end in the file's next piece. False if it cannot. */
  read(piece: Uint8Array): boolean {
    checkSize("One of its lines", this.#held);
    this.#numbers.reserve(this.#held + piece.length);
    const { bytes, textStart } = this.#numbers;
    const start = textStart + this.#held;
    bytes.set(piece, start);
    const whole = piece.lastIndexOf(NEWLINE) + 1;
    this.#held = piece.length - whole + (whole ? 0 : this.#held);
    if (!whole) return true;
    for (let at = textStart; at < start + whole; at++) {
      if (this.#gaps.length >= this.#plan.start) at = this.#readRow(bytes, at);
      else {
        this.#gaps.push(0);
        at = bytes.indexOf(NEWLINE, at);
      }
      if (at < 0) return false;
    }
    bytes.copyWithin(textStart, start + whole, start + piece.length);
    return true;
  }

  result(): Body {
    this.#storeBlock();
    const columns = this.#texts.map((text, column) => {
      if (text?.firstRow === 0) return text.cells;
      const floats = this.#floats.column(column, text?.firstRow ?? this.#rows);
      return text ? toCells(unpacked(floats)).concat(text.cells.unpack()) : floats;
    });
    return { columns, rowNumbers: rowNumbersOf(this.#rows, this.#gaps) };
  }

  /** Gives the index of the row's newline, or -1. */
  #readRow(bytes: Uint8Array, start: number): number {
    const numbers = this.#numbers;
    const width = this.#texts.length;
    const blockRow = this.#rows - this.#storedRows;
    let at = start - 1;
    let column = 0;
    let filled = 0;
    do {
      const count = column < width && !this.#texts[column] ? numbers.scan(at + 1, column, blockRow) : 0;
      at = count > 0 ? numbers.end : this.#readText(bytes, at + 1, column);
      if (at < 0) return -1;
      column += count || 1;
      if (count > 0 || !this.#isBlank) filled = column;
    } while (bytes[at] !== NEWLINE);

    // A lone "" is pandas' missing value, and any other row without a value is passed over.
    if (filled === 0 && !(bytes[start] === QUOTE && column === 1 && bytes[start + 1] === QUOTE)) {
      this.#gaps.push(this.#rows);
      for (const text of this.#texts.slice(0, column)) if (text) text.cells.length--;
      return at;
    }
    if (filled > width || (column < width && this.#plan.header.slice(column).some(Boolean)))
      throw raggedRow(this.#rows + this.#gaps.length + 1, column, width);
    if (this.#rows === this.#capacity) return -1;
    for (; column < width; column++) this.#store(bytes, at, at, column);
    if (++this.#rows - this.#storedRows === numbers.blockRows) this.#storeBlock();
    return at;
  }

  /** Stores the cell at `start`. Gives the index of the delimiter or newline after it, or -1. */
  #readText(bytes: Uint8Array, start: number, column: number): number {
    const isQuoted = bytes[start] === QUOTE;
    const stop = isQuoted ? QUOTE : this.#delimiter;
    const first = start + Number(isQuoted);
    let end = first;
    while (bytes[end] !== stop && bytes[end] !== NEWLINE) end++;
    this.#store(bytes, first, end, column);
    if (!isQuoted) return end;
    const after = end + (bytes[end + 1] === RETURN ? 2 : 1);
    return bytes[end] === QUOTE && (bytes[after] === this.#delimiter || bytes[after] === NEWLINE)
      ? after
      : -1;
  }

  #store(bytes: Uint8Array, start: number, end: number, column: number): void {
    const isVisible = bytes[start] > 0x20 && bytes[start] < 0x7f;
    this.#isBlank = start === end || (!isVisible && this.#decode(bytes.subarray(start, end)) === null);
    if (column >= this.#texts.length) return;
    const text = this.#texts[column] ?? (this.#isBlank ? undefined : this.#startText(column));
    if (text) text.cells.push(text.pool.codeOf(bytes, start, end));
    else this.#numbers.setBlank(column, this.#rows - this.#storedRows);
  }

  #startText(column: number): Text {
    checkCount("cells of text", ++this.#textColumns * (this.#capacity - 1));
    this.#storeColumn(column);
    this.#numbers.stopAt(column);
    const [pool, decode] = [new TextPool(), this.#decode];
    const cells = new CodedColumn(this.#capacity - this.#rows, (code) => decode(pool.bytesOf(code)));
    this.#texts[column] = { firstRow: this.#rows, pool, cells };
    return this.#texts[column];
  }

  #storeBlock(): void {
    for (let column = 0; column < this.#texts.length; column++)
      if (!this.#texts[column]) this.#storeColumn(column);
    this.#storedRows = this.#rows;
  }

  #storeColumn(column: number): void {
    this.#floats.put(column, this.#storedRows, this.#numbers.column(column, this.#rows - this.#storedRows));
  }
}

function decoderOf(encoding: string): (bytes: Uint8Array) => Cell {
  return (bytes) =>
    (encoding === "utf-8" ? utf8toStringLoose(bytes) : legacyHookDecode(bytes, encoding)).trim() || null;
}
