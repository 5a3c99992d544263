import { advise, InputError, option, type Trade, toInstant } from "@luckcheck/core";
import { findColumn, type Row } from "../../2-cells/sheet.ts";
import { checkMapping, findRole, isCost } from "../../3-tables/headings.ts";
import { hasHeader, loadTables } from "../../3-tables/load.ts";
import type { Table } from "../../3-tables/table.ts";
import type { Finding } from "../../4-trials/finding.ts";
import { hasPercentSigns } from "../../4-trials/series/series.ts";
import { isRunningTotal } from "../../4-trials/series/values.ts";
import { costsOf } from "../../4-trials/trades/costs.ts";
import { withPointValues } from "../../4-trials/trades/point-value.ts";
import { groupTrades } from "../../4-trials/trades/repeats.ts";
import { readSides } from "../../4-trials/trades/sides.ts";
import { sum } from "../../lists.ts";
import { type ColumnRole, capitalOf, type ReadOptions } from "../../options.ts";
import type { Format } from "../format.ts";

const RUNNING_TOTALS = ["cum profit", "cum pnl", "cum net profit", "cumulative profit", "cumulative pnl"];

/** A row for each round trip: its exit and profit, or its side, size and prices. */
export const tradeList: Format = {
  id: "trade-list",
  recognises: (file, options) => hasHeader(file, (row) => isHeader(row, options)),
  async *read(file, options): AsyncGenerator<Finding> {
    const tables = await loadTables(file, options, (row) => isHeader(row, options));
    for (const { table } of tables) {
      const { header } = table;
      if (!isHeader(header, options))
        throw new InputError(`The sheet "${table.data.sheet?.name}" has numbers, but no trades.`, {
          fix: "Save the trades alone.",
        });
      checkMapping(header, options);
      if (!options.capital && findRole(header, "exitTime", options) === undefined) {
        throw new InputError("It gives profits, but not the starting capital.", {
          fix: advise`Give it with ${option("capital")} or, if the profits are fractions of the account, add ${option("values", "returns")}.`,
        });
      }
      const { trades, subtracted } = readTrades(table, options);
      const rule = findRole(header, "rule", options);
      if (subtracted > 0)
        yield {
          note: 'Fees were subtracted from the profits. If those are net already, head their column "net profit".',
        };
      const stated = rule === undefined ? statedTotal(table, trades, subtracted, options) : undefined;
      const prefix = tables.length > 1 ? `${table.data.sheet?.name}: ` : "";
      for (const [name, own] of groupTrades(table, rule, file.name, trades)) {
        if (!options.columns?.profit) refuseRunningTotal(own);
        const sized = options.prices ? withPointValues(own) : own;
        yield { trial: { name: prefix + name, trades: sized, capital: capitalOf(options), stated } };
      }
    }
  },
};

function isHeader(row: Row, options: ReadOptions): boolean {
  const has = (role: ColumnRole): boolean => findRole(row, role, options) !== undefined;
  // Exchanges give each candle an open time and a close time too.
  if (has("exitTime"))
    return has("profit") || ((has("entryTime") || has("exitPrice")) && findColumn(row, "high") === undefined);
  if (!has("date") || !has("profit") || has("value") || options.values) return false;
  // Dated profits are trades, unless what stands beside them could be another rule's series.
  const others = row.filter((cell) => cell && !isCost(cell)).length - (has("rule") ? 3 : 2);
  return (
    others <= 0 ||
    has("symbol") ||
    has("side") ||
    has("entryPrice") ||
    findColumn(row, ...RUNNING_TOTALS) !== undefined
  );
}

function readTrades(table: Table, options: ReadOptions): { trades: Trade[]; subtracted: number } {
  const column = (role: ColumnRole): number | undefined => findRole(table.header, role, options);
  const numbers = (role: ColumnRole): (number | undefined)[] =>
    Array.from(table.numbers(column(role)), (value) => (Number.isNaN(value) ? undefined : value));
  const times = (role: ColumnRole): (string | undefined)[] => {
    const found = column(role);
    // "Exit date" may have the day, and "Exit time" the hour.
    const isClock = found !== undefined && /^\d\d?:\d\d/.test(String(table.cells(found)[0]));
    return isClock ? table.times(table.header[found].replace(/time/i, "date"), found) : table.times(found);
  };
  const [profitColumn, sideColumn] = [column("profit"), column("side")];
  if (profitColumn !== undefined && hasPercentSigns(table, profitColumn)) {
    throw new InputError("The profits are in percent, which does not say how much was at stake.", {
      place: table.place(0, profitColumn),
      fix: "Give them in money, or give each trade's side, quantity and prices.",
    });
  }
  const hasExits = column("exitTime") !== undefined;
  const exitTimes = hasExits ? times("exitTime") : table.requiredTimes(column("date"));
  const entryTimes = times(hasExits && column("entryTime") === undefined ? "date" : "entryTime");
  const [quantities, pointValues, entryPrices, exitPrices, profits] = (
    ["quantity", "pointValue", "entryPrice", "exitPrice", "profit"] as const
  ).map(numbers);
  const sides =
    sideColumn === undefined
      ? quantities.map((quantity) => Math.sign(quantity ?? 0))
      : readSides(table, sideColumn);
  const symbols = table.texts(column("symbol"));

  const gross = sides.map(
    (side, row) =>
      side *
      Math.abs(quantities[row] ?? Number.NaN) *
      (pointValues[row] ?? 1) *
      ((exitPrices[row] ?? Number.NaN) - (entryPrices[row] ?? Number.NaN)),
  );
  const costs = costsOf(table, options);
  const charged = [...costs.keys()].filter(
    (row) => costs[row] > 0 && profits[row] !== undefined && exitTimes[row],
  );
  const isNet =
    /net|after|^pnl.?comm/i.test(table.header[profitColumn ?? -1] ?? "") ||
    charged.every(
      (row) => Math.abs(gross[row] - costs[row] - (profits[row] as number)) < costs[row] / 2 + 0.005,
    );

  const trades = exitTimes.map((exitTime, row): Trade => {
    const profit = profits[row];
    if (exitTime ? profit === undefined && Number.isNaN(gross[row]) : !entryTimes[row]) {
      throw new InputError(exitTime ? "The trade's profit is missing." : "The trade has no dates.", {
        place: table.place(row),
        fix: "Give its exit time, and its profit or its side, quantity and both prices.",
      });
    }
    return {
      symbol: symbols[row] || undefined,
      side: sides[row] > 0 ? "long" : sides[row] < 0 ? "short" : undefined,
      quantity: quantities[row],
      pointValue: pointValues[row],
      entryTime: entryTimes[row],
      entryPrice: entryPrices[row],
      exitTime,
      exitPrice: exitPrices[row],
      [exitTime ? "exitFee" : "entryFee"]: costs[row],
      profit: profit === undefined || isNet ? profit : profit - costs[row],
    };
  });
  return { trades, subtracted: isNet ? 0 : sum(costs.filter((_, row) => profits[row] !== undefined)) };
}

/** Summed a second time, a running total turns any early gain into a steady income. */
function refuseRunningTotal(trades: readonly Trade[]): void {
  const profits = trades
    .flatMap(({ profit, exitTime }) =>
      profit === undefined || !exitTime ? [] : { profit, time: toInstant(exitTime) },
    )
    .sort((a, b) => a.time - b.time)
    .map(({ profit }) => profit);
  if (!isRunningTotal(Float64Array.from(profits))) return;
  throw new InputError("The profits drift like a running total, not like each trade's own.", {
    fix: advise`Give each row's own profit, or confirm the column with ${option("columns", { profit: "NAME" })}.`,
  });
}

/** The end of a running total, whichever way the rows run, and whether it is before or after the `subtracted` fees. */
function statedTotal(
  table: Table,
  trades: readonly Trade[],
  subtracted: number,
  options: ReadOptions,
): { netProfit: number; tolerance: number } | undefined {
  const totals = table.numbers(table.find(...RUNNING_TOTALS)).filter((total) => !Number.isNaN(total));
  if (totals.length < table.length || totals.length === 0) return undefined;
  const [first] = table.numbers(findRole(table.header, "profit", options));
  const isOldestFirst = [first, trades[0].profit].some(
    (profit) => Math.abs(totals[0] - Number(profit)) < 0.011,
  );
  const end = isOldestFirst ? totals[totals.length - 1] : totals[0];
  const isNet = Math.abs(end - sum(trades.map(({ profit = 0 }) => profit))) < subtracted / 2;
  return { netProfit: isNet ? end : end - subtracted, tolerance: 0.005 * (table.length + 1) };
}
