// An optimizer's table, with a row of totals for each trial.
import type { TotalsTable } from "@luckcheck/core";
import type { Heading } from "../2-cells/sheet.ts";
import type { Table } from "../3-tables/table.ts";

/** Each input's name, with its value in each row. */
export type InputColumns = readonly (readonly [name: string, values: readonly string[]])[];

type Figure = "profit" | "trades" | "profitFactor";

export function inputsIn(table: Table, columns: readonly number[]): InputColumns {
  return columns.map((column) => [table.header[column], table.texts(column)]);
}

/** A figure that cannot be read is unknown, and its trial then counts in full. */
export function figuresIn(table: Table, ref: Heading | number | undefined): Float64Array {
  const column = typeof ref === "number" || ref === undefined ? ref : table.find(ref);
  return column === undefined
    ? new Float64Array(table.length).fill(Number.NaN)
    : table.numbersOrBlanks(column);
}

export function totalsIn(
  table: Table,
  inputs: InputColumns,
  columns: Record<Figure, Heading | number | undefined>,
): TotalsTable {
  const [profits, trades, factors] = [columns.profit, columns.trades, columns.profitFactor].map((column) =>
    figuresIn(table, column),
  );
  const hasFactors = factors.some((factor) => factor > 0);
  const varied = inputs.filter(([, values]) => values.some((value) => value !== values[0]));
  return {
    inputs: varied.map(([name]) => name),
    rows: Array.from(profits, (profit, row) => ({
      values: varied.map(([, values]) => values[row] ?? ""),
      profit,
      trades: trades[row],
      // Platforms write a blank, a dash or a 0 for a trial that never lost.
      profitFactor: hasFactors && profit > 0 && !(factors[row] > 0) ? Infinity : factors[row],
    })),
  };
}

/** The row of the highest figure. */
export function highest(figures: ArrayLike<number>): number {
  let best = 0;
  for (let row = 1; row < figures.length; row++)
    if (figures[row] > figures[best] || Number.isNaN(figures[best])) best = row;
  return best;
}

export function mostProfitable({ rows }: TotalsTable): number {
  return highest(rows.map(({ profit }) => profit));
}

/** Like ` (Fast=5, Slow=50)`, or nothing where the inputs are unknown. */
export function describeRow({ inputs, rows }: TotalsTable, row: number): string {
  const settings = rows[row]?.values.map((value, input) => `${inputs[input]}=${value}`) ?? [];
  return settings.length > 0 ? ` (${settings.join(", ")})` : "";
}

/** Why `trials` trials cannot have been a plain grid, if they cannot. */
export function gapsIn({ inputs, rows }: TotalsTable, trials: number): string | undefined {
  const grid = inputs.reduce(
    (size, _, input) => size * new Set(rows.map((row) => row.values[input])).size,
    1,
  );
  if (trials >= grid) return undefined;
  return `The ${trials} trials do not fill their grid of inputs, so the search is taken to be adaptive.`;
}
