/** An array, or a list whose items are made when asked for. */
export interface List<Item> {
  readonly length: number;
  at(index: number): Item | undefined;
}

/** Indexes of rows, in half the memory of an array. Lists are shared, so none may be changed. */
export type RowList = Uint32Array;

export function allRows(length: number): RowList {
  const indexes = new Uint32Array(length);
  for (let index = 0; index < length; index++) indexes[index] = index;
  return indexes;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function concat(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(sum(pieces.map(({ length }) => length)));
  let end = 0;
  for (const piece of pieces) {
    whole.set(piece, end);
    end += piece.length;
  }
  return whole;
}

export function median(values: readonly number[]): number | undefined {
  return Float64Array.from(values).sort()[values.length >> 1];
}
