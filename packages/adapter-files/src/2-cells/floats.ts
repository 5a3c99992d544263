import { platform } from "#platform";
import type { Platform, Scratch } from "../platform/platform.ts";
import { type Packed, toCell } from "./sheet.ts";

/** No test has more periods, so a taller table shrinks, to days or to one rule's rows, as each rule is read. */
export const TALL_ROWS = 200_000;
const MOST_HELD_BYTES = 2 ** 27;

/** A table's columns of floats. Those of a tall and large one wait in a temporary file, where there can be one. */
export class FloatStore {
  readonly #rows: number;
  readonly #scratch: Scratch | undefined;
  readonly #matrix: Float64Array;

  /** Only `used` of the columns will be filled. */
  constructor(rows: number, columns: number, used = columns) {
    const { disk }: Platform = platform;
    this.#rows = rows;
    this.#scratch =
      rows > TALL_ROWS && 8 * rows * used > MOST_HELD_BYTES ? disk?.scratch(8 * rows * columns) : undefined;
    this.#matrix = new Float64Array(this.#scratch ? 0 : rows * columns);
  }

  put(column: number, row: number, values: Float64Array): void {
    if (this.#scratch) this.#scratch.write(values, 8 * (column * this.#rows + row));
    else this.#matrix.set(values, column * this.#rows + row);
  }

  column(column: number, length = this.#rows): Float64Array | Packed {
    const [scratch, start] = [this.#scratch, column * this.#rows];
    if (!scratch) return this.#matrix.subarray(start, start + length);
    const read = (row: number, count: number): Float64Array => {
      const values = new Float64Array(count);
      scratch.read(values, 8 * (start + row));
      return values;
    };
    return {
      length,
      holdsFloats: true,
      at: (row) => (row >= 0 && row < length ? toCell(read(row, 1)[0]) : null),
      unpack: () => read(0, length),
    };
  }
}
