import { findRole, isCost } from "../../3-tables/headings.ts";
import { meaningOf } from "../../3-tables/meaning.ts";
import { Roles } from "../../3-tables/roles.ts";
import type { Table } from "../../3-tables/table.ts";
import { median, sum } from "../../lists.ts";
import type { ReadOptions } from "../../options.ts";

/** The columns of costs: all of them, unless the user names one. */
export function costColumns(table: Table, options: Pick<ReadOptions, "columns" | "ignore">): number[] {
  const named = options.columns?.fee ? findRole(table.header, "fee", options) : undefined;
  return named === undefined
    ? new Roles(table, options)
        .free()
        .filter((column) =>
          /^costs?$/i.test(table.header[column]) ? isSmall(table, column) : isCost(table.header[column]),
        )
    : [named];
}

/** A bare "cost" may be what a position cost to buy. A fee is far less than that, and less than a usual profit. */
function isSmall(table: Table, column: number): boolean {
  const typical = (index: number): number =>
    index < 0
      ? Number.NaN
      : (median([...table.numbersOrBlanks(index).filter(Boolean).map(Math.abs)]) ?? Number.NaN);
  const [price, size, profit] = ([["price", "entry"], ["quantity", "size"], ["profit"]] as const).map(
    (tags) =>
      typical(
        table.header.findIndex(
          (heading, index) => !table.holdsText(index) && meaningOf(heading).has(...tags),
        ),
      ),
  );
  const cost = typical(column);
  if (price * size > 0) return cost < 0.02 * price * size && !(Math.abs(cost / price - 1) < 0.3);
  return /s$/i.test(table.header[column]) || cost < 0.8 * profit;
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
