import { InputError } from "@luckcheck/core";
import type { Table } from "./table.ts";

/** The rows of each name in the `keys` columns, in order of appearance. Several keys make a name like `(5, 50)`. */
export function groupRows(table: Table, keys: readonly number[]): Map<string, number[]> {
  const labels = keys.map((key) => table.texts(key));
  const groups = new Map<string, number[]>();
  for (let row = 0; row < table.length; row++) {
    const name = keys.length === 1 ? labels[0][row] : `(${labels.map((label) => label[row]).join(", ")})`;
    if (!name)
      throw new InputError("The name is missing.", {
        place: table.place(row, keys[0]),
        fix: "Name the rule in every row.",
      });
    const rows = groups.get(name);
    if (rows) rows.push(row);
    else groups.set(name, [row]);
  }
  return groups;
}

/** `items`, one for each row, by the name in `key`. Without that column, they all go under `name`. */
export function groupItems<Item>(
  table: Table,
  key: number | undefined,
  name: string,
  items: readonly Item[],
): [name: string, items: Item[]][] {
  if (key === undefined) return [[name, [...items]]];
  return [...groupRows(table, [key])].map(([name, rows]) => [name, rows.map((row) => items[row])]);
}
