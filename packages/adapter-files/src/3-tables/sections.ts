import { findColumn, type HeaderAt, type Heading, isBlank, type Row, type Sheet } from "../2-cells/sheet.ts";
import { type CellOptions, type Table, tableAt } from "./table.ts";

/** The first row, at any depth, that `matches`. A report stacks its tables, so a header can be anywhere. */
export function findRow(sheets: readonly Sheet[], matches: (row: Row) => boolean): HeaderAt | undefined {
  for (const sheet of sheets) {
    const header = sheet.rows.findIndex(matches);
    if (header >= 0) return { sheet, header };
  }
  return undefined;
}

/** The table under a header, down to the next title: a row with one cell at most. */
export function sectionAt({ sheet, header }: HeaderAt, options: CellOptions): Table {
  const end = sheet.rows.findIndex((row, index) => index > header && !isBlank(row) && filled(row).length < 2);
  return tableAt({ sheet, header, end: end < 0 ? undefined : end, isRagged: true }, options);
}

/** The cell after the first `label` that starts a row, as in `Initial Capital | 25000`. */
export function labelled(sheets: readonly Sheet[], label: Heading): string | number | undefined {
  const found = findRow(sheets, (row) => findColumn(row.slice(0, 1), label) === 0 && filled(row).length > 1);
  return found && filled(found.sheet.rows[found.header])[1];
}

export function filled(row: Row): (string | number)[] {
  return row.filter((cell) => cell !== null);
}
