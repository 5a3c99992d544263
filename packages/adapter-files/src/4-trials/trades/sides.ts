import { advise, InputError, option } from "@luckcheck/core";
import type { Table } from "../../3-tables/table.ts";

/** 1 for long or buy and -1 for short or sell, in each row. */
export function readSides(table: Table, column: number): number[] {
  return table.texts(column).map((word, row) => {
    if (/^(long|buy|bought|cover|l|b|\+?1(\.0)?)$|^buy\b/i.test(word)) return 1;
    if (/^(short|sell|sold|s|-1(\.0)?)$|^sell\b/i.test(word)) return -1;
    throw new InputError(`"${word}" is not a side.`, {
      place: table.place(row, column),
      fix: advise`Write long, short, buy or sell, or name another column with ${option("columns", { side: "NAME" })}.`,
    });
  });
}
