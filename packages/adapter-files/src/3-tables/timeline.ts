import { toInstant } from "@luckcheck/core";
import type { CodedColumn } from "../2-cells/coded.ts";
import { TALL_ROWS } from "../2-cells/floats.ts";
import type { RowList } from "../lists.ts";
import { type TimeStyle, timeReader } from "./times.ts";

/** A table's times, as ISO text. It holds numbers, since years of minutes as text would be most of the heap. */
export class Timeline implements Iterable<string> {
  readonly length: number;
  readonly #codeAt: (row: number) => number;
  readonly #textOf: (code: number) => string | undefined;
  readonly #instants: Float64Array;

  private constructor(
    length: number,
    codeAt: (row: number) => number,
    textOf: (code: number) => string | undefined,
    instants: Float64Array,
  ) {
    this.length = length;
    this.#codeAt = codeAt;
    this.#textOf = textOf;
    this.#instants = instants;
  }

  static of(column: CodedColumn, style: TimeStyle): Timeline {
    const { codeCount, length } = column;
    const isTall = codeCount > TALL_ROWS;
    const read = timeReader(codeCount, (code) => column.cellOf(code), {
      ...style,
      areDistinct: isTall,
      place: style.place && ((code) => style.place?.(column.firstRowOf(code)) ?? ""),
    });
    const texts = isTall ? undefined : Array.from({ length: codeCount }, (_, code) => read(code));
    const textOf = texts ? (code: number) => texts[code] : read;
    const instants = new Float64Array(codeCount);
    for (let code = 0; code < codeCount; code++) {
      const text = textOf(code);
      instants[code] = text === undefined ? Number.NaN : toInstant(text);
    }
    return new Timeline(length, (row) => column.codeAt(row), textOf, instants);
  }

  at(row: number): string {
    return this.#textOf(this.#codeAt(row)) as string;
  }

  /** NaN for a blank. */
  instantAt(row: number): number {
    return this.#instants[this.#codeAt(row)];
  }

  /** The first row from `start` on that `accepts` takes, or -1. */
  findRow(accepts: (instant: number, row: number) => boolean, start = 0): number {
    for (let row = start; row < this.length; row++) if (accepts(this.instantAt(row), row)) return row;
    return -1;
  }

  pick(rows: RowList): Timeline {
    return new Timeline(rows.length, (row) => this.#codeAt(rows[row]), this.#textOf, this.#instants);
  }

  equals(other: Timeline): boolean {
    const differs = (_: number, row: number): boolean =>
      this.#codeAt(row) !== other.#codeAt(row) && this.at(row) !== other.at(row);
    return this.length === other.length && this.findRow(differs) < 0;
  }

  *[Symbol.iterator](): Iterator<string> {
    for (let row = 0; row < this.length; row++) yield this.at(row);
  }
}
