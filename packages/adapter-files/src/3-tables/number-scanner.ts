// The memory of ../../kernel, which reads the numbers of delimited text.
import { latin1toString } from "@exodus/bytes/single-byte.js";
import { platform } from "#platform";

interface Kernel {
  readonly memory: WebAssembly.Memory;
  scanNumbers(
    start: number,
    out: number,
    stride: number,
    stops: number,
    delimiter: number,
    mark: number,
  ): number;
}

const PAGE = 65_536;
const ADDRESS = { end: 8, powers: 32, block: 4096 };
/** The kernel looks eight bytes ahead. */
const PADDING = 8;

/** A block of this many cells stays in the cache. */
const BLOCK_CELLS = 2 ** 19;

let kernel: Kernel | undefined;

/** Reads runs of numbers into a block of rows. All scanners share one memory, so only the latest can be used. */
export class NumberScanner {
  readonly blockRows: number;
  /** The kernel's memory. The text starts at `textStart`. */
  bytes = new Uint8Array();
  readonly textStart: number;
  #floats = new Float64Array();
  #words = new Int32Array();
  readonly #kernel: Kernel;
  readonly #stops: number;
  readonly #delimiter: number;
  readonly #mark: number;

  constructor(width: number, delimiter: string, mark: string) {
    kernel ??= loadKernel();
    this.#kernel = kernel;
    // An odd number, so that the columns fall into different sets of the cache.
    this.blockRows = Math.min(Math.floor(BLOCK_CELLS / width), 2 ** 13) | 1;
    this.#stops = ADDRESS.block + 8 * this.blockRows * width;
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
    return ADDRESS.block / 8 + column * this.blockRows + row;
  }
}

function loadKernel(): Kernel {
  const parseSlowly = (start: number, end: number): number =>
    Number(latin1toString(new Uint8Array(loaded.memory.buffer, start, end - start)).replace(",", "."));
  const module = new WebAssembly.Module(platform.scannerBytes());
  const loaded = new WebAssembly.Instance(module, { index: { parseSlowly } }).exports as unknown as Kernel;
  const view = new DataView(loaded.memory.buffer);
  for (let places = 0, at = ADDRESS.powers; places < 64; places++, at += 32) {
    const power = 10n ** BigInt(places);
    const inverse = 2n ** 400n / power;
    const rest = BigInt.asUintN(inverse.toString(2).length - 26, inverse);
    view.setBigUint64(at, power, true);
    for (const [index, value] of [power << 400n, inverse - rest, rest].entries())
      view.setFloat64(at + 8 * (index + 1), Number(value) / 2 ** 400, true);
  }
  return loaded;
}
