import { InputError, type Trade, toInstant } from "@luckcheck/core";
import { meaningOf } from "../../3-tables/meaning.ts";
import type { TradeColumns } from "../../4-trials/trades/columns.ts";
import { costsBeyondPrices } from "../../4-trials/trades/costs.ts";
import { readSides, sideIn } from "../../4-trials/trades/sides.ts";
import { known } from "../../4-trials/trades/trade-report.ts";
import { sum } from "../../lists.ts";
import { memo } from "../../memo.ts";
import type { ReadOptions } from "../../options.ts";

/** A trade as its row gives it, before its profit is settled. */
export interface TradeRow extends Pick<Trade, "symbol" | "quantity" | "entryPrice" | "exitPrice"> {
  readonly row: number;
  readonly entryTime?: string;
  readonly exitTime?: string;
  /** 1 for long, -1 for short. */
  readonly side: number;
  readonly cost: number;
  /** The part of `cost` that its prices may hold already. */
  readonly slippage: number;
  /** How far the price went its way, or NaN. */
  readonly move: number;
}

export interface Profits {
  /** For each row; NaN where it has none. */
  readonly amounts: readonly number[];
  /** The same with the listed costs taken off, where nothing shows that they already are. */
  readonly lessCosts?: readonly number[];
  readonly pointValues?: readonly number[];
  /** Where the list has no sizes, those that were assumed. */
  readonly quantities?: readonly number[];
  readonly note?: string;
}

/** No log has more trades open at once. */
const MOST_OPEN = 500;

export function readRows(columns: TradeColumns, options: ReadOptions): TradeRow[] {
  const { table, at } = columns;
  const has = columns.has.bind(columns);
  const isLog = !has("exitTime") && !has("sellTime");
  const [buyTimes, sellTimes] = [columns.times("buyTime"), columns.times("sellTime")];
  const bookings = isLog
    ? columns.requiredTimes(has("date") ? "date" : has("entryTime") ? "entryTime" : "buyTime")
    : columns.times("exitTime");
  const entryTimes = columns.times(isLog || has("entryTime") || has("buyTime") ? "entryTime" : "date");
  const [buyPrices, sellPrices] = [columns.numbers("buyPrice"), columns.numbers("sellPrice")];
  const quantities = columns.quantities();
  const entryPrices = columns.numbers(has("entryPrice") || !has("exitPrice") ? "entryPrice" : "price");
  const exitPrices = columns.numbers("exitPrice");
  // Where a column has the profit, an odd word among the sides costs nothing.
  const hasProfit = columns.profits.length > 0;
  const sides =
    at.side === undefined
      ? undefined
      : hasProfit
        ? table.texts(at.side).map(memo((word) => sideIn(word)))
        : readSides(table, at.side);
  const [symbols, prices] = [columns.symbols(), columns.numbers("price")];
  const paid = prices.map((price, row) => price * quantities[row] * (sides?.[row] ?? 1));
  const costs = costsBeyondPrices(table, options, at.exitPrice ?? at.price, paid);

  const hasBothOrders = has("buyTime", "sellTime");
  // A list that dates only its entries does not say how long a trade was held.
  const hasEntries = !isLog || has("date");

  const rows = costs.map(({ cost, slippage }, row): TradeRow => {
    const bought = buyTimes[row];
    const sold = sellTimes[row];
    const sellsFirst = hasBothOrders
      ? !bought || (sold !== undefined && toInstant(sold) < toInstant(bought))
      : sides?.[row] === -1;
    const entryPrice = known(entryPrices[row]) ?? known((sellsFirst ? sellPrices : buyPrices)[row]);
    const exitPrice = known(exitPrices[row]) ?? known((sellsFirst ? buyPrices : sellPrices)[row]);
    const side = sides?.[row] || (sellsFirst || quantities[row] < 0 ? -1 : 1);
    const exitTime = bookings[row] ?? (hasBothOrders && sellsFirst ? bought : sold);
    const entryTime = hasEntries
      ? (entryTimes[row] ?? (hasBothOrders && sellsFirst ? sold : bought))
      : undefined;
    if (!exitTime && !entryTime)
      throw new InputError("The trade has no dates.", {
        place: table.place(row),
        fix: "Give its exit time or, if it is open, its entry time.",
      });
    const quantity = known(Math.abs(quantities[row]));
    const move = side * ((exitPrice ?? Number.NaN) - (entryPrice ?? Number.NaN));
    return {
      row,
      symbol: symbols[row],
      side,
      quantity,
      entryTime,
      entryPrice,
      exitTime,
      exitPrice,
      cost,
      slippage,
      move,
    };
  });
  if (!sides && !has("buyTime", "sellTime")) turnShorts(columns, rows);
  return isLog && hasProfit && (has("side") || has("quantity") || has("phase"))
    ? closingRows(
        withoutEchoes(rows, table.numbers(columns.profits[0])),
        table.numbers(columns.profits[0]),
        prices,
        has("side"),
      )
    : rows;
}

/** Some logs write each trade's profit and costs on its entry and again on its exit. Only the exits count. */
function withoutEchoes(rows: readonly TradeRow[], profits: Float64Array): readonly TradeRow[] {
  const [entries, exits] = [new Map<number, TradeRow>(), [] as TradeRow[]];
  for (const one of rows) {
    const entry = entries.get(profits[one.row]);
    if (entries.size > MOST_OPEN) return rows;
    if (!entry || entry.exitTime === one.exitTime) entries.set(profits[one.row], one);
    else {
      entries.delete(profits[one.row]);
      exits.push({
        ...one,
        side: entry.side,
        cost: entry.cost === one.cost ? one.cost : entry.cost + one.cost,
      });
    }
  }
  // Fixed stops and targets repeat a few amounts too.
  const amounts = new Set(exits.map(({ row }) => profits[row]));
  const areEchoes =
    amounts.size > Math.max(2, 0.8 * exits.length) &&
    [...entries.values()].every(({ row }) => row >= rows.length - 1 || !profits[row]);
  return areEchoes ? exits : rows;
}

/** A log has a row for each order, and a profit only on those that close a position. They take on the others' costs. */
function closingRows(
  rows: readonly TradeRow[],
  profits: Float64Array,
  prices: Float64Array,
  hasSides: boolean,
): TradeRow[] {
  const closingSides = new Set(rows.filter(({ row }) => profits[row]).map(({ side }) => side));
  const opens = ({ row, side, quantity }: TradeRow): boolean =>
    Number.isNaN(profits[row]) ||
    !closingSides.has(side) ||
    (!profits[row] && prices[row] * (quantity ?? 0) > 0);
  const opening = rows.filter(opens).length;
  if (opening < rows.length / 4 || opening === rows.length) return [...rows];
  const closing: TradeRow[] = [];
  const flat = { side: 0, size: 0, price: Number.NaN, cost: 0, slippage: 0 };
  const held = new Map<string | undefined, typeof flat>();
  for (const one of rows) {
    const { row, symbol, quantity = 1 } = one;
    const { side: opened, size, price, cost: owed, slippage: slipped } = held.get(symbol) ?? flat;
    const [cost, slippage] = [owed + one.cost, slipped + one.slippage];
    if (opens(one)) {
      const average = ((size && size * price) + quantity * prices[row]) / (size + quantity);
      held.set(symbol, { side: one.side, size: size + quantity, price: average, cost, slippage });
      continue;
    }
    held.set(symbol, { side: opened, size: Math.max(0, size - quantity), price, cost: 0, slippage: 0 });
    // The order that closes a long is a sale.
    const side = opened || (hasSides ? -one.side : one.side);
    closing.push({
      ...one,
      cost,
      slippage,
      side,
      move: side * one.side * one.move || side * (prices[row] - price),
    });
  }
  const last = closing[closing.length - 1];
  return closing.with(-1, {
    ...last,
    cost: last.cost + sum([...held.values()].map(({ cost, slippage }) => cost - slippage)),
  });
}

/** With no column of sides, a result in percent or points that often opposes the price's move shows the shorts. */
function turnShorts(columns: TradeColumns, rows: TradeRow[]): void {
  const { table } = columns;
  const hint =
    columns.at.return ??
    columns
      .spare()
      .find(
        (column) =>
          meaningOf(table.header[column]).isOnly("points", "profit") &&
          meaningOf(table.header[column]).has("points"),
      );
  const results = hint === undefined ? undefined : table.numbersOrBlanks(hint);
  if (!results?.some((result) => result < 0)) return;
  const opposed = rows.filter(({ row, move }) => results[row] > 0 && move < 0);
  // Costs turn a small win into a loss, but never the reverse.
  if (opposed.length < rows.length / 20) return;
  for (const [index, one] of rows.entries())
    if (results[one.row] * one.move < 0) rows[index] = { ...one, side: -one.side, move: -one.move };
}
