import { cellAt } from "../../2-cells/sheet.ts";
import { findRole } from "../../3-tables/headings.ts";
import { meaningOf } from "../../3-tables/meaning.ts";
import type { Table } from "../../3-tables/table.ts";
import type { Timeline } from "../../3-tables/timeline.ts";
import { allRows, type RowList } from "../../lists.ts";
import type { ReadOptions } from "../../options.ts";

/**
 * The columns that tell a long table's rules apart; none in a wide table. Each rule has every date, so a name
 * repeats the dates, where a state such as a regime changes along one run of them.
 */
export function findKeys(
  table: Table,
  columns: readonly number[],
  times: Timeline | undefined,
  options: ReadOptions,
): number[] {
  const role = findRole(table.header, "rule", options);
  const named = columns.find((column) => column === role);
  if (named !== undefined && options.columns?.rule) return [named];
  const isNamed = named !== undefined && table.holdsText(named);
  const texts = columns.filter((column) => table.holdsText(column));
  if (!times) return isNamed ? [named] : texts.filter((column) => isEven(table, column)).slice(0, 1);

  const repeats = [1, 2, 3]
    .map((quarter) => (quarter * times.length) >> 2)
    .filter((own) => times.findRow((instant, row) => row !== own && instant === times.instantAt(own)) >= 0);
  if (
    isNamed &&
    !isState(table, named, times) &&
    (repeats.length < 2 || hasEachDateOnce(table, named, times))
  )
    return [named];
  if (repeats.length < 2) return [];

  const instants = new Set<number>();
  for (let row = 0; row < times.length; row++) instants.add(times.instantAt(row));
  const dates = instants.size;
  const counted = columns
    .filter(
      (column) =>
        table.holdsText(column) || !meaningOf(table.header[column]).has("return", "equity", "profit"),
    )
    .map((column) => ({ column, counts: countsOf(table, column, Math.ceil((2 * times.length) / dates)) }))
    .filter(({ counts }) => counts.length > 0);
  const even = counted.filter(({ counts }) => counts.every((count) => count % dates === 0));
  const keys = (even.length > 0 ? even : counted).map(({ column }) => column);
  const alone = [named, ...texts].find(
    (column) => column !== undefined && keys.includes(column) && hasEachDateOnce(table, column, times),
  );
  if (alone !== undefined) return [alone];
  // Columns that merely have few values do not tell the rows of a date apart.
  const cells = keys.map((column) => table.stored(column));
  const labels = Array.from({ length: Math.min(times.length, 5000) }, (_, row) =>
    [times.at(row), ...cells.map((column) => cellAt(column, row))].join(),
  );
  return even.length > 0 || new Set(labels).size === labels.length ? keys : [];
}

export function isConstant(table: Table, column: number, rows: RowList): boolean {
  const cells = table.stored(column);
  return rows.every((row) => cellAt(cells, row) === cellAt(cells, rows[0]));
}

/** It changes, though no day has two rows. */
function isState(table: Table, column: number, times: Timeline): boolean {
  const days = new Set<string>();
  const isDaily = times.findRow((_, row) => days.size === days.add(times.at(row).slice(0, 10)).size) < 0;
  return isDaily && !isConstant(table, column, allRows(times.length));
}

/** Whether the rows that share the first one's name have no date twice. */
function hasEachDateOnce(table: Table, column: number, times: Timeline): boolean {
  const cells = table.stored(column);
  const [name, seen] = [cellAt(cells, 0), new Set<number>()];
  return (
    times.findRow((instant, row) => cellAt(cells, row) === name && seen.size === seen.add(instant).size) < 0
  );
}

function isEven(table: Table, column: number): boolean {
  const counts = countsOf(table, column, table.length / 2);
  return counts.length > 0 && counts.every((count) => count === counts[0]);
}

/** How often each value occurs; nothing if there are more than `most` values. */
function countsOf(table: Table, column: number, most: number): number[] {
  const counts = new Map<unknown, number>();
  const cells = table.stored(column);
  for (let row = 0; row < cells.length; row++) {
    const cell = cellAt(cells, row);
    if (counts.set(cell, (counts.get(cell) ?? 0) + 1).size > most) return [];
  }
  return [...counts.values()];
}
