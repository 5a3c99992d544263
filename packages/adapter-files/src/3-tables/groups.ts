import { InputError } from "@luckcheck/core";
import { type Column, cellAt, type Packed } from "../2-cells/sheet.ts";
import type { RowList } from "../lists.ts";
import type { Table } from "./table.ts";

/** The rows of each name in the `keys` columns, in order of appearance. Several keys make a name like `(5, 50)`. */
export function groupRows(table: Table, keys: readonly number[]): Map<string, RowList> {
  const columns = keys.map((key) => table.stored(key));
  const labelOf = (column: Column | Packed, row: number): string => String(cellAt(column, row) ?? "");
  const groups = new Map<string, { readonly index: number; count: number }>();
  const groupOfRow = new Uint32Array(table.length);
  for (let row = 0; row < table.length; row++) {
    const name =
      keys.length === 1
        ? labelOf(columns[0], row)
        : `(${columns.map((column) => labelOf(column, row)).join(", ")})`;
    if (!name)
      throw new InputError("The name is missing.", {
        place: table.place(row, keys[0]),
        fix: "Name the rule in every row.",
      });
    const group = groups.get(name) ?? { index: groups.size, count: 0 };
    if (group.count++ === 0) groups.set(name, group);
    groupOfRow[row] = group.index;
  }
  const lists = Array.from(groups.values(), ({ count }) => new Uint32Array(count));
  const filled = new Uint32Array(lists.length);
  for (let row = 0; row < table.length; row++) lists[groupOfRow[row]][filled[groupOfRow[row]]++] = row;
  return new Map(Array.from(groups, ([name, { index }]) => [name, lists[index]]));
}

/** `items`, one for each row, by the name in `key`. Without that column, they all go under `name`. */
export function groupItems<Item>(
  table: Table,
  key: number | undefined,
  name: string,
  items: readonly Item[],
): [name: string, items: Item[]][] {
  if (key === undefined) return [[name, [...items]]];
  return [...groupRows(table, [key])].map(([name, rows]) => [name, Array.from(rows, (row) => items[row])]);
}
