/** A table of prices, as columns. */
export interface Cells {
  /** NaN where a cell holds no number. */
  readonly columns: readonly Float64Array[];
  /** The columns' names, where the rows do not begin with them. */
  readonly names?: readonly string[];
  textAt(column: number, row: number): string;
}

/** A price file, which can be written again with other numbers and nothing else changed. */
export interface Layout extends Cells {
  /** Undefined if one of these columns cannot be written. */
  writer(columns: readonly number[]): Write | undefined;
}

/** Takes new values for each column, with NaN for the cells to leave. The next write of any file may overwrite its result. */
export type Write = (values: readonly Float64Array[]) => Uint8Array;

export type NumberArray = Float64Array | Float32Array | Int32Array | BigInt64Array;

export function isNumberArray(values: unknown): values is NumberArray {
  return [Float64Array, Float32Array, Int32Array, BigInt64Array].some((kind) => values instanceof kind);
}

/** Copies all of `values` but NaN. Whole numbers are rounded, and stay above zero. */
export function store(values: Float64Array, into: NumberArray): void {
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) continue;
    if (into instanceof Float64Array || into instanceof Float32Array) into[row] = value;
    else if (into instanceof Int32Array) into[row] = Math.max(1, Math.round(value));
    else into[row] = BigInt(Math.max(1, Math.round(value)));
  }
}

export function toNumbers(values: ArrayLike<unknown>): Float64Array {
  if (values instanceof Float64Array) return values.slice();
  const numbers = new Float64Array(values.length);
  for (let row = 0; row < values.length; row++) numbers[row] = Number(values[row] ?? Number.NaN);
  return numbers;
}
