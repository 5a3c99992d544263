// A column in the kernel's memory: a header, one float64 for each period, and room for SIMD loops to overrun.
import { loadKernel } from "./kernel.ts";

/** One rule's returns, with the mean and variance of its scores. */
export interface Column {
  readonly mean: number;
  readonly variance: number;
  write(out: Float64Array): void;
}

const SPARE_VALUES = 8;

export function columnBytesFor(periods: number): number {
  return loadKernel().HEADER_BYTES + (periods + (periods % 2) + SPARE_VALUES) * 8;
}

export function headerAt(column: number): Float64Array {
  const { memory, HEADER_BYTES } = loadKernel();
  return new Float64Array(memory.buffer, column, HEADER_BYTES / 8);
}

export function valuesAt(column: number, periods: number): Float64Array {
  const { memory, HEADER_BYTES } = loadKernel();
  return new Float64Array(memory.buffer, column + HEADER_BYTES, periods);
}
