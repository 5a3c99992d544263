import { InputError, type Trade, toInstant } from "@luckcheck/core";
import type { Table } from "../../3-tables/table.ts";
import { known, sideOf } from "../../4-trials/trades/trade-report.ts";
import { checkNumber, incomplete, OPEN, timesUnlessOpen } from "../../4-trials/trades/two-rows.ts";
import type { Progress } from "./capital.ts";
import type { Columns } from "./columns.ts";

const TRIMMED_FIX =
  "TradingView drops the oldest trades beyond 9,000: test a shorter range, or use Deep Backtesting.";

export interface TradeList {
  readonly trades: Trade[];
  /** The cumulative profit after the last trade that has one. */
  readonly total?: number;
  readonly progress: Progress[];
}

/** Each trade is two rows with one number, the exit first. */
export function readTrades(table: Table, columns: Columns): TradeList {
  const times = timesUnlessOpen(table, columns.time);
  const instants = times.map((time) => (time === undefined ? Infinity : toInstant(time)));
  const lastBar = instants.filter(Number.isFinite).reduce((a, b) => Math.max(a, b), -Infinity);
  const [types, signals, stamps] = [columns.type, columns.signal, columns.time].map((column) =>
    table.texts(column),
  );
  const [prices, quantities, values, profits, cumulative] = (
    ["price", "quantity", "value", "profit", "cumulative"] as const
  ).map((role) => table.numbers(columns[role]));

  const rank = (row: number): number => Number(/exit/i.test(types[row]));
  const pairs = rowsByTrade(table, columns).map((rows) =>
    rows.sort((a, b) => rank(a) - rank(b) || instants[a] - instants[b]),
  );
  const either = (column: Float64Array, [entry, exit]: number[]): number | undefined =>
    known(column[exit]) ?? known(column[entry]);
  const sides = sidesOf(
    pairs.map(([entry, exit]) => [types[entry], (prices[exit] - prices[entry]) * profits[exit]]),
  );
  // The position's value includes the point value, but is in the currency of the price.
  const isInAccountCurrency = currencyOf(table, columns.price) === currencyOf(table, columns.profit);

  const trades = pairs.map((pair): Trade => {
    const [entry, exit] = pair;
    const profit = either(profits, pair);
    // A script may name an order "Open" too, but only an open trade is valued on the last bar.
    const isOpen =
      exit === undefined
        ? profit === undefined && /entry/i.test(types[entry])
        : OPEN.test(stamps[exit]) ||
          (instants[exit] >= lastBar && OPEN.test(signals[exit])) ||
          (!stamps[exit] && profit === undefined);
    if (times[entry] === undefined || (!isOpen && (times[exit] === undefined || profit === undefined)))
      throw incomplete(table, entry);
    const units = values[entry] / prices[entry];
    return {
      side: sides.get(types[entry]),
      quantity: units > 0 ? units : either(quantities, pair),
      pointValue: units > 0 && isInAccountCurrency ? 1 : undefined,
      entryTime: times[entry],
      entryPrice: known(prices[entry]),
      profit,
      ...(isOpen ? { valuedAt: times[exit] } : { exitTime: times[exit], exitPrice: known(prices[exit]) }),
    };
  });
  const last = pairs.findLast((pair) => either(cumulative, pair) !== undefined);
  // A spreadsheet may have added percent signs, which make fractions of the numbers.
  const scale = table.texts(columns.cumulativePercent).some((text) => text.includes("%")) ? 100 : 1;
  const percents = table.numbers(columns.cumulativePercent);
  const progress = pairs
    .filter((_, index) => trades[index].exitTime !== undefined)
    .map((pair) => {
      const [profit, total, percent] = [profits, cumulative, percents].map(
        (column) => either(column, pair) ?? Number.NaN,
      );
      return { profit, cumulative: total, percent: scale * percent };
    });
  return { trades, total: last && either(cumulative, last), progress };
}

/** The rows of trade 1, 2, 3 and so on, each from the bottom up. */
function rowsByTrade(table: Table, columns: Columns): number[][] {
  const rowsOf = new Map<number, number[]>();
  for (const [row, number] of table.requiredNumbers(columns.number).entries()) {
    const rows = [row, ...(rowsOf.get(number) ?? [])];
    if (rows.length > 2)
      throw new InputError(`Trade ${number} has more than two rows.`, {
        place: table.place(row),
        fix: "Give each export as a file of its own.",
      });
    rowsOf.set(number, rows);
  }
  return [...rowsOf]
    .sort(([a], [b]) => a - b)
    .map(([number, rows], index) => {
      checkNumber(table, rows[0], number, index + 1, index === 0 ? TRIMMED_FIX : undefined);
      return rows;
    });
}

/** The side that each type of entry stands for. In any language, longs are what gains when prices rise. */
function sidesOf(entries: readonly [type: string, agreement: number][]): Map<string, Trade["side"]> {
  const totals = new Map<string, number>();
  for (const [type, agreement] of entries) totals.set(type, (totals.get(type) ?? 0) + (agreement || 0));
  totals.delete("");
  return new Map([...totals].map(([type, total]) => [type, sideOf(type) ?? (total < 0 ? "short" : "long")]));
}

/** Dollar stablecoins count as dollars. */
function currencyOf(table: Table, column: number | undefined): string | undefined {
  return /\b(?=[A-Z]+$)(USD|[A-Z]{3,})/.exec(table.header[column ?? -1] ?? "")?.[1];
}
