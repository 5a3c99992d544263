import { findRole, isCost } from "../../3-tables/headings.ts";
import type { Table } from "../../3-tables/table.ts";
import type { ReadOptions } from "../../options.ts";

/** Each row's costs. All their columns count, unless the user names one. */
export function costsOf(table: Table, options: Pick<ReadOptions, "columns">): number[] {
  const { header } = table;
  const named = options.columns?.fee ? findRole(header, "fee", options) : undefined;
  const parts = [...header.keys()]
    .filter((column) => (named === undefined ? isCost(header[column]) : column === named))
    .map((column) => {
      // Fees are written with either sign, but these are charged only when negative.
      const isSigned = /swap|rollover/i.test(header[column]);
      const amounts = table
        .numbers(column)
        .map((amount) => (isSigned ? Math.max(0, -amount) : Math.abs(amount)) || 0);
      return { amounts, isTotal: /total/i.test(header[column]) };
    });
  const costs = Array.from({ length: table.length }, (_, row) =>
    parts.reduce((sum, { amounts }) => sum + amounts[row], 0),
  );
  const total = parts.find(
    ({ amounts, isTotal }) => isTotal && costs.every((cost, row) => Math.abs(cost - 2 * amounts[row]) < 0.02),
  );
  return total ? [...total.amounts] : costs;
}
