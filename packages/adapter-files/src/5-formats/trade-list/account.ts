import { advise, InputError, option, type Transfer, toInstant } from "@luckcheck/core";
import { nameFor } from "../../3-tables/headings.ts";
import {
  agreement,
  agrees,
  fromBalance,
  openingOf,
  type Settled,
  settle,
} from "../../4-trials/trades/balance.ts";
import type { TradeColumns } from "../../4-trials/trades/columns.ts";
import type { ReadOptions } from "../../options.ts";
import { listedProfits, workedProfits } from "./profits.ts";
import { returnsOf } from "./returns.ts";
import type { Profits, TradeRow } from "./rows.ts";

export interface Account extends Profits {
  /** Where the balance shows it. */
  readonly capital?: number;
  readonly transfers?: readonly Transfer[];
  readonly isFromBalance?: boolean;
}

/** What one rule's trades made, by the soundest evidence: its balance, its profits, then its sizes and prices. */
export function accountOf(columns: TradeColumns, rows: readonly TradeRow[], options: ReadOptions): Account {
  const { table } = columns;
  const listed = options.columns?.value ? undefined : listedProfits(columns, rows, options);
  const closed = [...rows.keys()].filter((index) => rows[index].exitTime);
  const byExit =
    columns.balances.length > 0 || columns.has("runningTotal") ? inExitOrder(rows, closed) : closed;
  const valuesOf = (column: number, order: readonly number[]): number[] =>
    order.map((index) => table.numbersOrBlanks(column)[rows[index].row]);
  const balances = (options.columns?.profit ? [] : columns.balances).filter((column) => {
    const values = valuesOf(column, closed);
    return (
      closed.length > 0 &&
      values.every(Number.isFinite) &&
      (closed.length < 2 || values.some((value) => value !== values[0]))
    );
  });
  const place = (settled: Settled, order: readonly number[]): Account => {
    const amounts = [...(listed?.amounts ?? rows.map(() => Number.NaN))];
    for (const [position, index] of order.entries()) amounts[index] = settled.profits[position];
    const isInTime = order.every(
      (index, position) => rows[index].exitTime === rows[byExit[position]].exitTime,
    );
    const transfers = settled.transfers?.flatMap((amount, position) =>
      amount && isInTime ? { time: rows[order[position]].exitTime as string, amount } : [],
    );
    return { amounts, transfers, capital: settled.capital, isFromBalance: settled.isFromBalance };
  };

  if (listed && balances.length > 0 && closed.every((index) => !Number.isNaN(listed.amounts[index]))) {
    const pairings = balances.flatMap((column) =>
      [byExit, closed, closed.toReversed()].flatMap((order) =>
        [listed.amounts, listed.lessCosts ?? listed.amounts].map((amounts) => {
          const [profits, values] = [order.map((index) => amounts[index]), valuesOf(column, order)];
          return { column, order, profits, values, score: agreement(profits, values) };
        }),
      ),
    );
    const best = pairings.reduce((a, b) => (b.score > a.score && agrees(b.profits, b.values) ? b : a));
    const settled = settle(best.profits, best.values, options.capital);
    columns.roles.set(best.column, "balance");
    if (!settled) throw disagreement(columns, best.column);
    const note = settled.isFromBalance
      ? `The profits do not add up to "${table.header[best.column]}", so its steps were read in their place.`
      : undefined;
    return { ...place(settled, best.order), note };
  }
  if (listed) return listed;

  const [level = columns.at.runningTotal] = balances;
  if (level === undefined) {
    const worked = workedProfits(columns, rows, options);
    if (worked) return worked;
    throw new InputError("It has no profit, balance, return or pair of prices for its trades.", {
      fix: advise`Add one, or name it with ${option("columns")}.`,
    });
  }
  columns.roles.set(level, "balance");
  const values = valuesOf(level, byExit);
  if (balances.length === 0)
    return { ...place(fromBalance(values, 0), byExit), capital: undefined, isFromBalance: false };
  const stated = openingShown(
    columns,
    byExit.map((index) => rows[index]),
    values,
    options,
  );
  const capital = stated ?? openingOf(values[0], options.capital);
  const note =
    stated || capital === options.capital
      ? undefined
      : `The account is taken to have started at ${capital}, before its first trade.`;
  return { ...place(fromBalance(values, capital), byExit), note };
}

/** Whether one balance runs through all the rows, so that a column of strategies names parts of one account. */
export function isOneAccount({ table, profits, balances }: TradeColumns, rows: readonly TradeRow[]): boolean {
  const valuesOf = (column: number): number[] => rows.map(({ row }) => table.numbersOrBlanks(column)[row]);
  const isMixed = (amounts: number[], values: number[]): boolean =>
    agreement(amounts, values) === 1 || agreement(amounts.toReversed(), values.toReversed()) === 1;
  return profits.some((profit) => balances.some((balance) => isMixed(valuesOf(profit), valuesOf(balance))));
}

/** Trades that close together keep the order of the file, whichever way it runs. */
function inExitOrder(rows: readonly TradeRow[], closed: readonly number[]): number[] {
  const instants = rows.map(({ exitTime }) => (exitTime ? toInstant(exitTime) : Number.NaN));
  const isNewestFirst = instants[closed[0]] > instants[closed[closed.length - 1]];
  return (isNewestFirst ? closed.toReversed() : [...closed]).sort((a, b) => instants[a] - instants[b]);
}

/** The first balance, less what the first trade made by a column that explains the later steps. */
function openingShown(
  columns: TradeColumns,
  rows: readonly TradeRow[],
  balances: readonly number[],
  options: ReadOptions,
): number | undefined {
  const before = columns.numbers("balanceBefore")[rows[0].row];
  if (before > 0) return before;
  const gross = rows.map(({ move, quantity = Number.NaN, cost }) => move * quantity - cost);
  if (rows.length > 1 && agrees(gross, balances)) return balances[0] - gross[0];
  const returns =
    columns.has("return") && rows.length > 1
      ? returnsOf(columns, rows, { ...options, values: "returns" })
      : undefined;
  const steps = returns?.map((change, index) => balances[index] - balances[index] / (1 + change));
  return steps && agrees(steps, balances) ? balances[0] - steps[0] : undefined;
}

function disagreement({ table, profits }: TradeColumns, balance: number): InputError {
  const [value, profit] = [balance, profits[0]].map((column) => nameFor(table.header, column));
  return new InputError(`The profits in "${profit}" do not add up to "${value}".`, {
    fix: advise`If that is the account's value, read it with ${option("columns", { value })}. If it is only its cash, read the profits with ${option("columns", { profit })}.`,
  });
}
