import type { Cell, Packed } from "./sheet.ts";

/** Up to this many values of a column are told apart. Past that it is unlikely to repeat itself. */
export const MOST_DISTINCT = 2 ** 16;

/** A column that holds a code for each row, since a long table repeats its dates and names. */
export class CodedColumn implements Packed {
  readonly holdsFloats = false;
  length = 0;
  /** Codes count up from 0, in order of appearance. */
  codeCount = 0;
  #codes: Uint16Array | Uint32Array;
  readonly #decode: (code: number) => Cell;
  readonly #decoded: Cell[] = [];

  constructor(capacity: number, decode: (code: number) => Cell) {
    this.#codes = new Uint16Array(capacity);
    this.#decode = decode;
  }

  /** `cellOf` turns each distinct value into its cell, when that is first asked for. */
  static of(values: Iterable<Cell>, length: number, cellOf = (value: Cell) => value): CodedColumn {
    const [distinct, codes] = [[] as Cell[], new Map<Cell, number>()];
    const column = new CodedColumn(length, (code) => cellOf(distinct[code]));
    for (const value of values) {
      const code = codes.get(value) ?? distinct.push(value) - 1;
      if (code < MOST_DISTINCT && code === codes.size) codes.set(value, code);
      column.push(code);
    }
    return column;
  }

  push(code: number): void {
    if (code === MOST_DISTINCT && this.#codes instanceof Uint16Array)
      this.#codes = new Uint32Array(this.#codes);
    if (code >= this.codeCount) this.codeCount = code + 1;
    this.#codes[this.length++] = code;
  }

  codeAt(row: number): number {
    return this.#codes[row];
  }

  firstRowOf(code: number): number {
    return this.#codes.indexOf(code);
  }

  cellOf(code: number): Cell {
    if (code >= MOST_DISTINCT) return this.#decode(code);
    while (this.#decoded.length <= code) this.#decoded.push(this.#decode(this.#decoded.length));
    return this.#decoded[code];
  }

  at(row: number): Cell {
    return row >= 0 && row < this.length ? this.cellOf(this.#codes[row]) : null;
  }

  unpack(): Cell[] {
    const cells: Cell[] = Array(this.length);
    for (let row = 0; row < this.length; row++) cells[row] = this.at(row);
    return cells;
  }
}
