import { findRole, isCost } from "../../3-tables/headings.ts";
import { Roles } from "../../3-tables/roles.ts";
import type { Table } from "../../3-tables/table.ts";
import { sum } from "../../lists.ts";
import type { ReadOptions } from "../../options.ts";

/** The columns of costs: all of them, unless the user names one. */
export function costColumns(table: Table, options: Pick<ReadOptions, "columns" | "ignore">): number[] {
  const named = options.columns?.fee ? findRole(table.header, "fee", options) : undefined;
  return named === undefined
    ? new Roles(table, options).free().filter((column) => isCost(table.header[column]))
    : [named];
}

/** Each row's costs, or only those under `headings`. */
export function costsOf(
  table: Table,
  options: Pick<ReadOptions, "columns" | "ignore">,
  headings = /./,
): number[] {
  const parts = costColumns(table, options)
    .filter((column) => headings.test(table.header[column] || "?"))
    .map((column) => ({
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

/**
 * Each row's costs beyond its prices. Those hold the slippage if they say that they are the fills', or if it is a
 * fixed share of what the orders would have cost without it, and not of what they did cost.
 */
export function costsBeyondPrices(
  table: Table,
  options: Pick<ReadOptions, "columns" | "ignore">,
  price: number | undefined,
  paid: ArrayLike<number>,
): { cost: number; slippage: number }[] {
  const [costs, slips] = [costsOf(table, options), costsOf(table, options, /slip/i)];
  const scatter = (share: number): number => {
    const rates = slips.map((slip, row) => slip / Math.abs(paid[row] - share * slip)).filter(Boolean);
    return sum(rates.map((rate, row) => Math.abs(rate - (rates[row - 1] ?? rate))));
  };
  const isHeld =
    slips.some(Boolean) &&
    (scatter(1) < scatter(0) / 2 || /fill|exec/i.test(table.header[price ?? -1] ?? ""));
  return costs.map((cost, row) =>
    isHeld ? { cost: cost - slips[row], slippage: 0 } : { cost, slippage: slips[row] },
  );
}

/** Fees are written with either sign, and the rarer one is a rebate. Of funding, either could be what was paid. */
function chargesIn(amounts: Float64Array, heading: string): Float64Array {
  if (/swap|rollover/i.test(heading)) return amounts.map((amount) => Math.max(0, -amount));
  if (!/fee|comm/i.test(heading) || /fund/i.test(heading)) return amounts.map(Math.abs);
  const sign = amounts.reduce((sum, amount) => sum + amount, 0) < 0 ? -1 : 1;
  return amounts.map((amount) => sign * amount);
}
