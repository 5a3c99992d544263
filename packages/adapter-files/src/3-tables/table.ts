import { InputError, lastAtOrBefore } from "@luckcheck/core";
import { CodedColumn } from "../2-cells/coded.ts";
import { TALL_ROWS } from "../2-cells/floats.ts";
import {
  type Cell,
  type Column,
  cellAt,
  findColumn,
  findHeader,
  type HeaderAt,
  type Heading,
  holdsFloats,
  isBlank,
  type Packed,
  type Sheet,
  toCells,
  unpacked,
} from "../2-cells/sheet.ts";
import { checkCount } from "../limits.ts";
import type { List, RowList } from "../lists.ts";
import type { ReadOptions } from "../options.ts";
import { keepAlways, keepingLatest } from "./keep.ts";
import { isMissing, isNumeric, numbersIn, parseNumbers, provenDecimal } from "./numbers.ts";
import { Timeline } from "./timeline.ts";
import { parseTimes, provenOrder, type TimeStyle } from "./times.ts";

export type CellOptions = Pick<ReadOptions, "decimal" | "dateOrder" | "timezone">;

export interface TableData {
  readonly header: readonly string[];
  readonly columns: readonly (Column | Packed)[];
  /** Where each row stands in its file, from 1. */
  readonly rowNumbers: List<number>;
  readonly sheet?: Pick<Sheet, "name" | "delimiter">;
}

/** A column by its index or heading. A column that is absent reads as all blank. */
export type ColumnRef = number | Heading | undefined;

const SAMPLE_CELLS = 20;
const SHOWN_ROWS = 3;

/** Columns under a header. Each is parsed as a whole, so that one cell can settle how all are written. */
export class Table {
  readonly data: TableData;
  /** Whether its floats wait in a temporary file. */
  readonly isOnDisk: boolean;
  readonly #keep = keepingLatest();
  readonly #options: CellOptions;
  readonly #unpackers: (() => Column)[] = [];
  readonly #numbers = new Map<Column, Float64Array>();
  readonly #samples: Cell[][] = [];
  #decimal: "point" | "comma" | "unknown" | undefined;

  constructor(data: TableData, options: CellOptions) {
    this.data = data;
    this.#options = options;
    this.isOnDisk = data.columns.some((column) => "unpack" in column && column.holdsFloats);
  }

  get header(): readonly string[] {
    return this.data.header;
  }

  get length(): number {
    return this.data.rowNumbers.length;
  }

  /** The column of the first of `headings` that the table has. */
  find(...headings: readonly Heading[]): number | undefined {
    return findColumn(this.header, ...headings);
  }

  /** Like `row 12, column "Profit"`. */
  place(row: number, ref?: ColumnRef): string {
    const { sheet, rowNumbers } = this.data;
    const column = this.#index(ref);
    const label =
      column === undefined ? "" : `, column ${this.header[column] ? `"${this.header[column]}"` : column + 1}`;
    return `${sheet?.name ? `sheet "${sheet.name}", ` : ""}row ${rowNumbers.at(row)}${label}`;
  }

  cells(ref: ColumnRef): Column {
    const index = this.#index(ref) ?? -1;
    const column = this.data.columns[index] ?? Array(this.length).fill(null);
    if (!("unpack" in column)) return column;
    this.#unpackers[index] ??= (column.holdsFloats ? this.#keep : keepAlways)(() => column.unpack());
    return this.#unpackers[index]();
  }

  /** Holds the result of `load`, which has so many `rows`, for as long as there is room. */
  keep<Value>(rows: number, load: () => Value): () => Value {
    return (this.isOnDisk && rows > TALL_ROWS ? this.#keep : keepAlways)(load);
  }

  /** For `cellAt`: text stays packed. */
  stored(ref: ColumnRef): Column | Packed {
    const stored = this.data.columns[this.#index(ref) ?? -1];
    return !stored || holdsFloats(stored) ? this.cells(ref) : stored;
  }

  /** A blank is "". */
  texts(ref: ColumnRef): string[] {
    if (ref === undefined) return Array(this.length).fill("");
    return toCells(this.cells(ref)).map((cell) => (typeof cell === "string" ? cell : String(cell ?? "")));
  }

  /** A blank is NaN, and `1.5%` is 0.015. Callers share the array, so none may change it. */
  numbers(ref: ColumnRef): Float64Array {
    if (ref === undefined) return new Float64Array(this.length).fill(Number.NaN);
    const cells = this.cells(ref);
    if (cells instanceof Float64Array) return cells;
    const known = this.#numbers.get(cells);
    if (known) return known;
    const numbers = parseNumbers(cells, {
      decimal: this.#options.decimal,
      place: (row) => this.place(row, ref),
      fallback: () => {
        // Semicolons are what spreadsheets write where the comma is the decimal mark.
        this.#decimal ??=
          this.#firstOf(provenDecimal) ?? (this.data.sheet?.delimiter === ";" ? "unknown" : undefined);
        return this.#decimal;
      },
    });
    this.#numbers.set(cells, numbers);
    return numbers;
  }

  /** `numbers`, with a blank for each cell that is none, to look at a column that may not be needed. */
  numbersOrBlanks(column: number): Float64Array {
    try {
      return this.numbers(column);
    } catch {
      const cells = this.cells(column);
      return numbersIn(toCells(cells), this.#options.decimal ?? provenDecimal(cells) ?? "point");
    }
  }

  /** Whether it is mostly words or dates. A spreadsheet's `#DIV/0!` and an infinity are damaged numbers. */
  holdsText(column: number): boolean {
    if (holdsFloats(this.data.columns[column] ?? [])) return false;
    const sample = this.sample(column);
    return (
      sample.filter((cell) => !isNumeric(cell) && !/^(#|-?inf(inity)?$)/i.test(String(cell))).length >
      sample.length / 2
    );
  }

  /** The column's first cells that are not blank. */
  sample(column: number): readonly Cell[] {
    if (this.#samples[column]) return this.#samples[column];
    const cells = this.stored(column);
    const sample: Cell[] = [];
    this.#samples[column] = sample;
    for (let row = 0; row < cells.length && sample.length < SAMPLE_CELLS; row++)
      if (!isMissing(cellAt(cells, row))) sample.push(cellAt(cells, row));
    return sample;
  }

  /** ISO text; a blank is undefined. Pass `clock` where the time of day has a column of its own. */
  times(ref: ColumnRef, clock?: ColumnRef): (string | undefined)[] {
    return parseTimes(
      clock === undefined ? this.cells(ref) : this.#withClock(ref, clock),
      this.#timeStyle(ref),
    );
  }

  /** `requiredTimes`, for a table that may be tall. */
  timeline(date: ColumnRef, clock?: ColumnRef): Timeline {
    const stored = clock === undefined ? this.stored(date) : this.#withClock(date, clock);
    const coded =
      stored instanceof CodedColumn ? stored : CodedColumn.of(toCells(unpacked(stored)), this.length);
    const timeline = Timeline.of(coded, this.#timeStyle(date));
    const blank = timeline.findRow(Number.isNaN);
    return blank < 0 ? timeline : this.#refuseBlank(blank, date, "date");
  }

  /** `numbers`, where a blank is an error. */
  requiredNumbers(ref: ColumnRef): Float64Array {
    const numbers = this.numbers(ref);
    for (let row = 0; row < numbers.length; row++)
      if (Number.isNaN(numbers[row])) this.#refuseBlank(row, ref, "number");
    return numbers;
  }

  /** `times`, where a blank is an error. */
  requiredTimes(ref: ColumnRef, clock?: ColumnRef): string[] {
    const times = this.times(ref, clock);
    const blank = times.indexOf(undefined);
    return blank < 0 ? (times as string[]) : this.#refuseBlank(blank, ref, "date");
  }

  /** Runs `work`. Any of its errors that an option could answer carries the top of the table, to show beside it. */
  asking<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError) || !error.step?.some((part) => typeof part !== "string"))
        throw error;
      const rows = Array.from({ length: Math.min(this.length, SHOWN_ROWS) }, (_, row) =>
        this.data.columns.map((column) => String(cellAt(column, row) ?? "")),
      );
      throw new InputError(error.problem, {
        place: error.place,
        fix: error.step,
        table: { header: this.header, rows },
      });
    }
  }

  /** The rows that `keep` accepts. They keep their places. */
  filter(keep: (row: number) => boolean): Table {
    return this.pick(Array.from({ length: this.length }, (_, row) => row).filter(keep));
  }

  /** These rows, in this order. */
  pick(rows: readonly number[] | RowList): Table {
    const columns = this.data.columns.map((_, column) => pickRows(this.cells(column), rows));
    return new Table(
      {
        ...this.data,
        columns,
        rowNumbers: Array.from(rows, (row) => this.data.rowNumbers.at(row) as number),
      },
      this.#options,
    );
  }

  #withClock(date: ColumnRef, clock: ColumnRef): Cell[] {
    const clocks = this.texts(clock);
    return this.texts(date).map((day, row) =>
      day ? `${day.replace(/[T ]00:00:00(\.0+)?$/, "")} ${clocks[row].replace(/^.*T/, "")}`.trim() : null,
    );
  }

  #timeStyle(ref: ColumnRef): TimeStyle {
    return {
      ...this.#options,
      place: (row) => this.place(row, ref),
      fallback: () => this.#firstOf(provenOrder),
    };
  }

  #index(ref: ColumnRef): number | undefined {
    return ref === undefined || typeof ref === "number" ? ref : this.find(ref);
  }

  #firstOf<Proof>(prove: (column: Column) => Proof | undefined): Proof | undefined {
    for (const [index, column] of this.data.columns.entries()) {
      const proof = holdsFloats(column) ? undefined : prove(this.cells(index));
      if (proof) return proof;
    }
    return undefined;
  }

  #refuseBlank(row: number, ref: ColumnRef, noun: string): never {
    if (this.#index(ref) === undefined)
      throw new InputError(`The column ${ref ?? `of ${noun}s`} is missing.`, {
        fix: "Export the table with all of its columns.",
      });
    throw new InputError(`The ${noun} is missing.`, {
      place: this.place(row, ref),
      fix: "An unknown value cannot be tested: fill it in.",
    });
  }
}

export interface TableAt extends HeaderAt {
  /** The index of its first row. Default: the one after the header. */
  readonly start?: number;
  /** The index of the first row after the table. Default: the end of the sheet. */
  readonly end?: number;
  /** Lets rows of delimited text differ in width from the header. */
  readonly isRagged?: boolean;
}

/** The rows under a header, without blank ones. A `header` of -1 means that there is none. */
export function tableAt(
  { sheet, header, start = header + 1, end = sheet.rows.length, isRagged }: TableAt,
  options: CellOptions,
): Table {
  const rowNumbers: number[] = [];
  for (let row = start; row < end; row++) if (!isBlank(sheet.rows[row])) rowNumbers.push(row + 1);
  const rows = rowNumbers.map((number) => sheet.rows[number - 1]);
  const names = sheet.rows[header] ?? rows[0]?.map(() => null) ?? [];
  const least = header < 0 ? names.length : names.findLastIndex((name) => name !== null) + 1;
  const odd = rows.findIndex(
    (row) => row.length < least || (row.length > names.length && !isBlank(row.slice(names.length))),
  );
  if (odd >= 0 && sheet.delimiter && !isRagged)
    throw raggedRow(rowNumbers[odd], rows[odd].length, names.length);
  checkCount("cells of text", rows.length * names.length);
  const columns = names.map((_, column) => rows.map((row) => row[column] ?? null));
  return new Table({ header: names.map((name) => String(name ?? "")), columns, rowNumbers, sheet }, options);
}

/** `gaps` has, for each line that is no row, the number of rows before it. */
export function rowNumbersOf(length: number, gaps: readonly number[] = []): List<number> {
  return { length, at: (row) => row + 2 + lastAtOrBefore(gaps, row) };
}

export function raggedRow(rowNumber: number, cells: number, columns: number): InputError {
  return new InputError(
    `It has ${cells === 1 ? "one cell" : `${cells} cells`}, but the table has ${columns} columns.`,
    {
      place: `row ${rowNumber}`,
      fix: "Give every row one cell for each column, and quote cells that hold the separator.",
    },
  );
}

/** The table under the first header that has all of `headings`. */
export function tableWith(
  sheets: readonly Sheet[],
  headings: readonly Heading[],
  options: CellOptions,
): Table {
  const found = findHeader(sheets, headings);
  if (!found)
    throw new InputError(`It has no table with the columns ${headings.join(", ")}.`, {
      fix: "Export it again, with all of its columns.",
    });
  return tableAt(found, options);
}

export function pickRows<Values extends Column>(column: Values, rows: ArrayLike<number>): Values {
  if (!(column instanceof Float64Array)) return Array.from(rows, (row) => column[row]) as Column as Values;
  const picked = new Float64Array(rows.length);
  for (let index = 0; index < rows.length; index++) picked[index] = column[rows[index]];
  return picked as Values;
}
