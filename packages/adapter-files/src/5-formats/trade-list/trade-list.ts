import { advise, InputError, option, type Trade, type Trial, toInstant } from "@luckcheck/core";
import { groupItems } from "../../3-tables/groups.ts";
import type { Finding } from "../../4-trials/finding.ts";
import { isRunningTotal } from "../../4-trials/series/values.ts";
import type { TradeColumns } from "../../4-trials/trades/columns.ts";
import { withPointValues } from "../../4-trials/trades/point-value.ts";
import { refuseRepeatedRows } from "../../4-trials/trades/repeats.ts";
import { known, withOpenTrades } from "../../4-trials/trades/trade-report.ts";
import { sum } from "../../lists.ts";
import { capitalOf, type ReadOptions } from "../../options.ts";
import type { Format } from "../format.ts";
import { holds, readRecords } from "../records.ts";
import { type Account, accountOf, isOneAccount } from "./account.ts";
import { readRows, type TradeRow } from "./rows.ts";
import { whichColumns } from "./unclear.ts";

/** A row for each round trip, or for each day's profit. */
export const tradeList: Format = {
  id: "trade-list",
  recognises: (file, options) => holds(file, options, "trades", "unclear"),
  read: (file, options) =>
    readRecords(file, options, ({ columns, layout }) => {
      if (layout === "unclear") throw whichColumns(columns(), options);
      return readList(columns(), file.name, options);
    }),
};

function* readList(columns: TradeColumns, fileName: string, options: ReadOptions): Generator<Finding> {
  const { table, at } = columns;
  const all = readRows(columns, options);
  if (all.length < table.length)
    yield { note: "Rows without a profit of their own were taken for orders that open a position." };
  const rule =
    options.columns?.rule || (at.rule !== undefined && !isOneAccount(columns, all) && !namesSymbols(columns))
      ? at.rule
      : undefined;
  for (const [name, rows] of groupItems(
    all.length < table.length ? table.pick(all.map(({ row }) => row)) : table,
    rule,
    fileName,
    all,
  )) {
    const account: Account = rows.length > 0 ? accountOf(columns, rows, options) : { amounts: [] };
    const trades = rows.map((row, index) => toTrade(columns, row, index, account));
    refuseRepeatedRows(
      table,
      rows.map(({ row }) => row),
      trades,
    );
    if (!options.columns?.profit && !account.isFromBalance) refuseRunningTotal(trades, columns);
    if (account.note) yield { note: account.note };
    if (account.lessCosts)
      yield {
        note: 'Fees were subtracted from the profits. If those are net already, head their column "net profit".',
      };
    if (!options.capital && isByDay(columns, rows) && account.amounts.every((amount) => Math.abs(amount) < 1))
      throw new InputError("It gives profits, but not the starting capital.", {
        fix: advise`Give it with ${option("capital")} or, if the profits are fractions of the account, add ${option("values", "returns")}.`,
      });
    const facts = {
      name,
      // A balance that starts from nothing is a running total.
      capital: capitalOf(
        options,
        (account.capital ?? 0) > 0.02 ? Number(account.capital?.toPrecision(12)) : undefined,
      ),
      transfers: account.transfers,
      stated: rule === undefined ? statedTotal(columns, rows, account) : undefined,
      suspicions: account.isFromBalance ? [{ code: "deposits" } as const] : undefined,
    };
    if (isByDay(columns, rows)) yield { trial: { ...facts, ...dailyProfits(trades) } };
    else
      yield {
        trial: {
          ...facts,
          trades: yield* withOpenTrades(options.prices ? withPointValues(trades) : trades, options),
        },
      };
  }
  yield { columns: columns.roles.uses() };
}

function toTrade({ table, at }: TradeColumns, own: TradeRow, index: number, account: Account): Trade {
  const { row, symbol, entryTime, entryPrice, exitTime, exitPrice, cost, move } = own;
  const profit = known((account.lessCosts ?? account.amounts)[index]);
  if (exitTime && profit === undefined)
    throw new InputError("The trade's profit is missing.", {
      place: table.place(row),
      fix: "Give its profit, or its side, quantity and both prices.",
    });
  const quantity = own.quantity ?? known(account.quantities?.[index]);
  // Without a column of sides, a profit that is the opposite of the price's move shows a short.
  const gross = move * (quantity ?? Number.NaN);
  const isOpposite =
    at.side === undefined && Math.abs((profit ?? Number.NaN) + cost + gross) < Math.abs(gross) / 5;
  return {
    symbol,
    side: own.side > 0 !== isOpposite ? "long" : "short",
    quantity,
    pointValue:
      account.pointValues?.[index] ??
      known(at.pointValue === undefined ? undefined : table.numbers(at.pointValue)[row]),
    entryTime,
    entryPrice,
    exitTime,
    exitPrice,
    entryFee: exitTime ? undefined : cost,
    exitFee: exitTime ? cost : undefined,
    profit,
  };
}

/** A column "name" that goes with the symbol is the company's. */
function namesSymbols({ table, at }: TradeColumns): boolean {
  const [names, symbols] = [table.texts(at.rule), table.texts(at.symbol)];
  const counts = [names, symbols, names.map((name, row) => name + symbols[row])].map(
    (list) => new Set(list).size,
  );
  return (
    /^name$/i.test(table.header[at.rule ?? -1] ?? "") &&
    counts[0] > 1 &&
    counts.every((count) => count === counts[0])
  );
}

/** One row a day, with nothing that describes a trade, is that day's profit. */
function isByDay(columns: TradeColumns, rows: readonly TradeRow[]): boolean {
  const describesTrades = (
    ["exitTime", "sellTime", "entryTime", "side", "entryPrice", "buyPrice"] as const
  ).some((role) => columns.has(role));
  return !describesTrades && new Set(rows.map(({ exitTime }) => exitTime?.slice(0, 10))).size === rows.length;
}

function dailyProfits(
  trades: readonly Trade[],
): Pick<Extract<Trial, { profits: unknown }>, "times" | "profits" | "basis"> {
  return {
    times: trades.map(({ exitTime }) => exitTime as string),
    profits: trades.map(({ profit }) => profit as number),
    basis: "realised",
  };
}

/** Summed a second time, a running total turns any early gain into a steady income. */
function refuseRunningTotal(trades: readonly Trade[], { table, profits: [column] }: TradeColumns): void {
  if (column === undefined) return;
  const profits = trades
    .flatMap(({ profit, exitTime }) =>
      profit === undefined || !exitTime ? [] : { profit, time: toInstant(exitTime) },
    )
    .sort((a, b) => a.time - b.time)
    .map(({ profit }) => profit);
  if (!isRunningTotal(Float64Array.from(profits))) return;
  throw new InputError("The profits drift like a running total, not like each trade's own.", {
    fix: advise`If they are one, say so with ${option("columns", { value: table.header[column] })}. If not, confirm with ${option("columns", { profit: table.header[column] })}.`,
  });
}

/** The end of a running total, whichever way the rows run, and whether it is before or after the fees. */
function statedTotal(
  columns: TradeColumns,
  rows: readonly TradeRow[],
  { amounts, lessCosts = amounts }: Account,
): Trial["stated"] {
  const running = columns.numbers("runningTotal");
  const totals = rows.map(({ row }) => running[row]);
  if (totals.length === 0 || totals.includes(Number.NaN) || columns.profits.length === 0) return undefined;
  const isOldestFirst = [amounts[0], lessCosts[0]].some((profit) => Math.abs(totals[0] - profit) < 0.011);
  const end = isOldestFirst ? totals[totals.length - 1] : totals[0];
  const subtracted = sum(amounts) - sum(lessCosts);
  const isNet = Math.abs(end - sum(lessCosts)) < subtracted / 2;
  return { netProfit: isNet ? end : end - subtracted, tolerance: 0.005 * (rows.length + 1) };
}
