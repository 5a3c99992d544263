import { findRole, isCost } from "../../3-tables/headings.ts";
import { Roles } from "../../3-tables/roles.ts";
import type { Table } from "../../3-tables/table.ts";
import type { ReadOptions } from "../../options.ts";

/** The columns of costs: all of them, unless the user names one. */
export function costColumns(table: Table, options: Pick<ReadOptions, "columns" | "ignore">): number[] {
  const named = options.columns?.fee ? findRole(table.header, "fee", options) : undefined;
  return named === undefined
    ? new Roles(table, options).free().filter((column) => isCost(table.header[column]))
    : [named];
}

/** Each row's costs. */
export function costsOf(table: Table, options: Pick<ReadOptions, "columns" | "ignore">): number[] {
  const parts = costColumns(table, options).map((column) => ({
    amounts: chargesIn(
      table.numbers(column).map((amount) => amount || 0),
      table.header[column],
    ),
    isTotal: /total/i.test(table.header[column]),
  }));
  const costs = Array.from({ length: table.length }, (_, row) =>
    parts.reduce((sum, { amounts }) => sum + amounts[row], 0),
  );
  const total = parts.find(
    ({ amounts, isTotal }) => isTotal && costs.every((cost, row) => Math.abs(cost - 2 * amounts[row]) < 0.02),
  );
  return total ? [...total.amounts] : costs;
}

/** Fees are written with either sign, and the rarer one is a rebate. Of funding, either could be what was paid. */
function chargesIn(amounts: Float64Array, heading: string): Float64Array {
  if (/swap|rollover/i.test(heading)) return amounts.map((amount) => Math.max(0, -amount));
  if (!/fee|comm/i.test(heading) || /fund/i.test(heading)) return amounts.map(Math.abs);
  const sign = amounts.reduce((sum, amount) => sum + amount, 0) < 0 ? -1 : 1;
  return amounts.map((amount) => sign * amount);
}
