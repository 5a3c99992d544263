import { InputError, type Params } from "@luckcheck/core";
import type { Sheet } from "../../2-cells/sheet.ts";
import { parseNumber } from "../../3-tables/numbers.ts";
import { filled } from "../../3-tables/sections.ts";

/** A report's labels are translated, so its heading is read by the shape of its values. */
export type Heading = readonly (readonly (string | number)[])[];

const DRAWDOWN = /^[\d\s.]+\s\([\d.]+%\)$/;
const PERIOD_WITHIN_ROWS = 12;

/** The filled cells of each row above `end`. */
export function headingOf({ rows }: Sheet, end?: number): Heading {
  return rows
    .slice(0, end)
    .map(filled)
    .filter((row) => row.length > 0);
}

/** The match of `pattern` in the row that states the period of the test. */
export function matchPeriod(sheet: Sheet | undefined, pattern: RegExp): RegExpExecArray | undefined {
  for (const row of sheet?.rows.slice(0, PERIOD_WITHIN_ROWS) ?? []) {
    const match = pattern.exec(String(filled(row)[1]));
    if (match) return match;
  }
  return undefined;
}

/** The row with the largest drawdown, such as `152.73 (5.06%)`, or -1. The totals stand just above it. */
export function drawdownRow(heading: Heading): number {
  return heading.findIndex((row) => DRAWDOWN.test(String(row[3])));
}

export function totalAbove(heading: Heading, rows: number): number {
  const total = parseNumber(heading[drawdownRow(heading) - rows]?.[1], { decimal: "point" });
  if (!Number.isNaN(total)) return total;
  throw new InputError("The report's totals are missing.", {
    fix: "Save it again from the Strategy Tester.",
  });
}

/** The expert's inputs: one `name=value` a cell in MetaTrader 5, and all in one cell in MetaTrader 4. */
export function inputsOf(heading: Heading): Params {
  const pairs = heading.flat().flatMap((cell) => [...String(cell).matchAll(/(?:^|; )(\w+)=([^;]*)/g)]);
  return Object.fromEntries(pairs.map(([, name, value]) => [name, value]));
}
