import { InputError } from "@luckcheck/core";
import { type Column, cellAt, holdsFloats, type Packed } from "../2-cells/sheet.ts";
import { allRows, type RowList } from "../lists.ts";
import type { ReadOptions } from "../options.ts";
import { findRole } from "./headings.ts";
import { isNumeric } from "./numbers.ts";
import type { Table } from "./table.ts";
import type { Timeline } from "./timeline.ts";
import { isTime } from "./times.ts";

/** The columns that say when, and so hold no series. */
export interface Index {
  readonly date?: number;
  readonly clock?: number;
  /** Whether a row counter counts down. */
  readonly countsDown: boolean;
  /** Those two, row counters, and columns with neither heading nor values. */
  readonly columns: ReadonlySet<number>;
}

const SAMPLE_ROWS = 50;

export function findIndex(table: Table, options: ReadOptions): Index {
  const { header, columns } = table.data;
  const named = findRole(header, "date", options);
  const counters = [...new Set([0, 1, named ?? 0])].filter(
    (column) => column < columns.length && columns.length > 1 && isCounter(table, column, column === named),
  );
  const candidates = columns.map((_, column) => column).filter((column) => !counters.includes(column));
  const date =
    named !== undefined && !counters.includes(named)
      ? named
      : (candidates.find((column) => hasWrittenDates(columns[column])) ??
        candidates
          .slice(0, candidates.length > 1 ? 1 : 0)
          .find((column) => hasNumericDates(columns[column])));
  const clock = date !== undefined && holdsClock(table, date + 1) ? date + 1 : undefined;
  const empty = candidates.filter(
    (column) =>
      !header[column] &&
      cellAt(columns[column], 0) === null &&
      [...table.cells(column)].every((cell) => cell === null || Number.isNaN(cell)),
  );
  return {
    date,
    clock,
    countsDown: counters.some(
      (column) => Number(cellAt(columns[column], 1)) < Number(cellAt(columns[column], 0)),
    ),
    columns: new Set([date, clock, ...counters, ...empty].filter((column) => column !== undefined)),
  };
}

/** Times of day. A column of durations may start like one. */
export function holdsClock(table: Table, column: number): boolean {
  const sample = column < table.header.length ? table.sample(column) : [];
  return sample.length > 0 && sample.every((cell) => /^\d\d?:\d\d/.test(String(cell)));
}

/** `rows` from oldest to newest. They must already run one way, with each time once. */
export function inOrder(table: Table, times: Timeline, rows: RowList): RowList {
  const stepTo = (index: number): number => times.instantAt(rows[index]) - times.instantAt(rows[index - 1]);
  let [falls, rises] = [0, 0];
  for (let index = 1; index < rows.length; index++) {
    const step = stepTo(index);
    if (step < 0) falls++;
    if (step > 0) rises++;
  }
  if (rises >= rows.length - 1) return rows;
  if (falls === rows.length - 1) return rows.toReversed();
  const direction = falls > (rows.length - 1) / 2 ? -1 : 1;
  const index = rows.findIndex((_, at) => at > 0 && direction * stepTo(at) <= 0);
  const [now, before] = [rows[index], rows[index - 1]];
  throw new InputError(
    stepTo(index) === 0
      ? `The date ${times.at(now)} appears twice: it is also in row ${table.data.rowNumbers.at(before)}.`
      : `The dates are out of order: ${times.at(now)} comes after ${times.at(before)}.`,
    { place: table.place(now), fix: "Give each rule each date once, oldest first or newest first." },
  );
}

/** An account's rows, less those that a later row of the same day overtakes. Nothing if there are none. */
export function latestRows(times: Timeline): RowList | undefined {
  const step = times.instantAt(0) > times.instantAt(times.length - 1) ? -1 : 1;
  const isOvertaken = (row: number, later = -1): boolean =>
    later >= 0 &&
    later < times.length &&
    times.instantAt(row) >= times.instantAt(later) &&
    times.at(row).slice(0, 10) === times.at(later).slice(0, 10);
  if (times.findRow((_, row) => isOvertaken(row, row + step)) < 0) return undefined;
  const kept: number[] = [];
  for (let row = step > 0 ? times.length - 1 : 0; row >= 0 && row < times.length; row -= step)
    if (!isOvertaken(row, kept.at(-1))) kept.push(row);
  return new Uint32Array(kept).sort();
}

/** The table from oldest to newest, with its times. */
export function byDate(
  table: Table,
  date: number | string | undefined,
  clock?: number,
): { table: Table; times: string[] } {
  const times = table.timeline(date, clock);
  const rows = inOrder(table, times, allRows(times.length));
  return { table: rows[0] ? table.pick(rows) : table, times: [...times.pick(rows)] };
}

function sampleOf(column: Column | Packed): (string | number)[] {
  return Array.from({ length: Math.min(column.length, SAMPLE_ROWS) }, (_, row) => cellAt(column, row)).filter(
    (cell) => cell !== null,
  );
}

function hasWrittenDates(column: Column | Packed): boolean {
  if (holdsFloats(column)) return false;
  const sample = sampleOf(column);
  return sample.filter((cell) => !isNumeric(cell) && isTime(cell)).length > sample.length / 2;
}

/** Epochs, 20240131 or Excel serials. Unlike equity, they are whole numbers that run one way. */
function hasNumericDates(column: Column | Packed): boolean {
  const sample = sampleOf(column).map(Number);
  const steps = sample.slice(1).map((value, row) => value - sample[row]);
  return (
    sample.length > 0 &&
    sample.every((value) => Number.isInteger(value) && isTime(value)) &&
    (steps.some(Boolean) || (sample.length === 1 && sample[0] > 1e9)) &&
    (steps.every((step) => step >= 0) || steps.every((step) => step <= 0)) &&
    (sample[0] > 180_000 || (sample[0] > 25_000 && steps.every((step) => Math.abs(step) <= 31)))
  );
}

/** Row numbers, such as a pandas index that holds no dates. */
function isCounter(table: Table, index: number, isNamedAsDate: boolean): boolean {
  const [heading, stored] = [table.header[index], table.data.columns[index]];
  const isIndex =
    isNamedAsDate || /^(|unnamed: ?\d+|index|level_0|#|no\.?|n|t|i|id|row|bar|step)$/i.test(heading);
  const first = Number(cellAt(stored, 0) ?? Number.NaN);
  const step = Number(cellAt(stored, 1) ?? Number.NaN) - first;
  if (!Number.isInteger(first) || Math.abs(step) !== 1 || first >= 10_000) return false;
  const column = table.cells(index);
  if (!isIndex && Math.min(first, Number(column[column.length - 1])) > 1) return false;
  for (let row = 1; row < column.length; row++) if (Number(column[row]) !== first + row * step) return false;
  return true;
}
