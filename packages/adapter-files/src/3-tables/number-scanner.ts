import { ADDRESS, loadKernel, PAGE } from "./kernel.ts";

/** The kernel looks eight bytes ahead. */
const PADDING = 8;

/** A block of this many cells stays in the cache. */
const BLOCK_CELLS = 2 ** 19;

/** Reads runs of numbers into a block of rows. All scanners share one memory, so only the latest can be used. */
export class NumberScanner {
  readonly blockRows: number;
  /** The kernel's memory. The text starts at `textStart`. */
  bytes = new Uint8Array();
  readonly textStart: number;
  #floats = new Float64Array();
  #words = new Int32Array();
  readonly #kernel = loadKernel();
  readonly #stops: number;
  readonly #delimiter: number;
  readonly #mark: number;

  constructor(width: number, delimiter: string, mark: string) {
    // An odd number, so that the columns fall into different sets of the cache.
    this.blockRows = Math.min(Math.floor(BLOCK_CELLS / width), 2 ** 13) | 1;
    this.#stops = ADDRESS.free + 8 * this.blockRows * width;
    this.textStart = this.#stops + width + 1;
    this.#delimiter = delimiter.charCodeAt(0);
    this.#mark = mark.charCodeAt(0);
    this.reserve(0);
    this.bytes.fill(0, this.#stops, this.textStart);
    this.stopAt(width);
  }

  /** Makes room for this much text, and keeps what is there. */
  reserve(length: number): void {
    const { memory } = this.#kernel;
    const missing = this.textStart + length + PADDING - memory.buffer.byteLength;
    if (missing > 0) memory.grow(Math.ceil(missing / PAGE));
    this.bytes = new Uint8Array(memory.buffer);
    this.#floats = new Float64Array(memory.buffer);
    this.#words = new Int32Array(memory.buffer);
  }

  /** From now on this column is not read. */
  stopAt(column: number): void {
    this.bytes[this.#stops + column] = 1;
  }

  /** Reads the cells of a line from `start` on, while they are numbers. Gives their count. */
  scan(start: number, column: number, row: number): number {
    const out = 8 * this.#slot(column, row);
    const stops = this.#stops + column;
    return this.#kernel.scanNumbers(start, out, 8 * this.blockRows, stops, this.#delimiter, this.#mark);
  }

  /** Of the delimiter or newline after the last number that was read. */
  get end(): number {
    return this.#words[ADDRESS.end / 4];
  }

  setBlank(column: number, row: number): void {
    this.#floats[this.#slot(column, row)] = Number.NaN;
  }

  /** The first rows of the block, until the next are read. */
  column(column: number, rows: number): Float64Array {
    return this.#floats.subarray(this.#slot(column, 0), this.#slot(column, rows));
  }

  #slot(column: number, row: number): number {
    return ADDRESS.free / 8 + column * this.blockRows + row;
  }
}
