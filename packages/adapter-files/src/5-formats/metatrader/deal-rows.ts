import { InputError, type Transfer, toInstant } from "@luckcheck/core";
import { isBlank, type Row, type Sheet } from "../../2-cells/sheet.ts";
import { parseNumbers } from "../../3-tables/numbers.ts";
import { type CellOptions, type Table, tableAt } from "../../3-tables/table.ts";
import { isTime } from "../../3-tables/times.ts";
import type { Deal } from "./deals.ts";

/** Commission, swap and, in an account's report, a fee lie between the order and the profit. */
const COLUMNS = { time: 0, number: 1, symbol: 2, type: 3, direction: 4, volume: 5, price: 6, costs: 8 };
const NARROWEST = 13;

/** A row of the deals table that is no buy or sell, such as a deposit or a dividend. */
export interface Booking extends Transfer {
  readonly row: number;
  readonly type: string;
  readonly comment: string;
}

export interface DealRows {
  /** The index in the sheet of the first row after the table. */
  readonly end: number;
  /** Oldest first. */
  readonly entries: readonly (Deal | Booking)[];
  /** What each row adds to the balance, and the balance beside it, in the file's order. */
  readonly changes: Float64Array;
  readonly balances: Float64Array;
}

/** Headings are translated, and types and directions are not. */
export function isDealRow(row: Row): boolean {
  const [time, , symbol, type, direction] = row;
  const isBooking = symbol === null && direction === null && /^[a-z ]+$/.test(String(type ?? ""));
  return (isBooking || /^(in|out|in.?out|out by)$/.test(String(direction))) && isTime(time);
}

export function readDealRows(sheet: Sheet, options: CellOptions): DealRows | undefined {
  const { rows } = sheet;
  const start = rows.findIndex(isDealRow);
  const header = rows.findLastIndex((row, index) => index < start && !isBlank(row));
  if (header < 0) return undefined;
  const after = rows.findIndex((row, index) => index > start && !isBlank(row) && (!row[1] || !row[3]));
  const end = after < 0 ? rows.length : after;
  const table = tableAt({ sheet, header, end, isRagged: true }, { ...options, decimal: "point" });
  const profit = Math.max(table.header.findLastIndex(Boolean) + 1, NARROWEST) - 3;
  const profits = table.requiredNumbers(profit);
  const changes = profits.slice();
  for (let column = COLUMNS.costs; column < profit; column++)
    for (const [row, cost] of table.requiredNumbers(column).entries()) changes[row] += cost;
  const entries = toEntries(table, profits, changes, table.texts(profit + 2));
  return { end, entries: inOrder(entries, table), changes, balances: table.numbers(profit + 1) };
}

function toEntries(
  table: Table,
  profits: Float64Array,
  changes: Float64Array,
  comments: string[],
): (Deal | Booking)[] {
  const [symbols, types, directions] = [COLUMNS.symbol, COLUMNS.type, COLUMNS.direction].map((column) =>
    table.texts(column),
  );
  const [volumes, prices] = [volumesIn(table, COLUMNS.volume), table.numbers(COLUMNS.price)];
  return table.requiredTimes(COLUMNS.time).map((time, row) => {
    const [type, symbol, direction, price, profit] = [
      types[row],
      symbols[row],
      directions[row],
      prices[row],
      profits[row],
    ];
    if (type !== "buy" && type !== "sell")
      return { row, time, type, comment: comments[row], amount: changes[row] };
    const place = table.place(row);
    if (!(volumes[row] > 0 && price > 0))
      throw new InputError("The deal lacks its volume or price.", {
        place,
        fix: "Save the whole report again, unedited.",
      });
    const quantity = type === "buy" ? volumes[row] : -volumes[row];
    return { place, time, symbol, direction, quantity, price, profit, fee: profit - changes[row] };
  });
}

/** Some builds list deals by their order, and a pending order fills long after it was placed. */
function inOrder<Entry extends Pick<Transfer, "time">>(entries: readonly Entry[], table: Table): Entry[] {
  const instants = entries.map(({ time }) => toInstant(time));
  const numbers = table.numbers(COLUMNS.number);
  return [...entries.keys()]
    .sort((a, b) => instants[a] - instants[b] || numbers[a] - numbers[b] || 0)
    .map((row) => entries[row]);
}

/** A thousand lots are written `1K`. */
export function volumesIn(table: Table, column: number): Float64Array {
  const cells = table.texts(column).map((text) => text.replace(/K$/, "e3").replace(/M$/, "e6") || null);
  return parseNumbers(cells, { decimal: "point", place: (row) => table.place(row, column) });
}

/** Parts deals from transfers. A charge, such as a daily commission, goes to the deal before it. */
export function partEntries(
  entries: DealRows["entries"],
  isCharge: (booking: Booking) => boolean,
): { deals: Deal[]; transfers: Transfer[] } {
  const deals: Deal[] = [];
  const transfers: Transfer[] = [];
  for (const entry of entries) {
    const last = deals.at(-1);
    if ("quantity" in entry) deals.push(entry);
    else if (last && isCharge(entry)) deals[deals.length - 1] = { ...last, fee: last.fee - entry.amount };
    else transfers.push({ time: entry.time, amount: entry.amount });
  }
  return { deals, transfers };
}
