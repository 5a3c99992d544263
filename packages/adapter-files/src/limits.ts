import { InputError } from "@luckcheck/core";

const MB = 2 ** 20;

/** Stated in docs/files.md. A file just under any of them is read within a heap of 4 GB. */
export const LIMITS = {
  /** Files that are read piece by piece: JSON lines and tables of plain numbers. */
  streamedBytes: 16_384 * MB,
  /** Any other file, one line of a streamed file, and all that an archive unpacks to. */
  wholeBytes: 500 * MB,
  /** Levels of folders or of JSON. */
  nesting: 64,
} as const;

const COUNTS = {
  rows: 15e6,
  columns: 500e3,
  cells: 1e9,
  // These are objects on the heap, while a column of plain numbers lies outside it.
  "cells of text": 40e6,
  "JSON values": 40e6,
  "rows of text or trades": 5e6,
} as const;

const SPLIT = { fix: "Split it into several files, and pass them all." };

export function checkSize(subject: string, bytes: number, limit: number = LIMITS.wholeBytes): void {
  if (bytes > limit) throw new InputError(`${subject} is over the limit of ${limit / MB} MB.`, SPLIT);
}

export function checkCount(noun: keyof typeof COUNTS, count: number): void {
  if (count > COUNTS[noun])
    throw new InputError(`It is over the limit of ${COUNTS[noun].toLocaleString("en")} ${noun}.`, SPLIT);
}

/** Counts by the `marks` that end each item, before any is parsed. */
export function checkMarks(noun: keyof typeof COUNTS, text: string, marks: readonly string[]): void {
  if (text.length <= COUNTS[noun]) return;
  let count = 0;
  for (const mark of marks)
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) checkCount(noun, ++count);
}

export function checkShape(rows: number, columns: number, textColumns: number): void {
  checkCount("rows", rows);
  checkCount("columns", columns);
  checkCount("cells", rows * columns);
  checkCount("cells of text", rows * textColumns);
}
