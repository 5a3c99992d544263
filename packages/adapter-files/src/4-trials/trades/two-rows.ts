import { InputError, type Trade } from "@luckcheck/core";
import type { ColumnRef, Table } from "../../3-tables/table.ts";
import { known, sideOf } from "./trade-report.ts";

/** The mark of an open trade. TradingView's translations use the word for a bar's opening price. */
export const OPEN =
  /^(open|цена откр\.?|открыт[ао]?|offen|eröffnung|ouvert(ure)?|abiert[ao]|apertura|abert(o|a|ura)|açık|açılış|开盘价?|開盤價?|未平[仓倉]|始値|未決済|시가|오픈)$/i;

export interface TwoRowLayout {
  readonly number: ColumnRef;
  readonly date: ColumnRef;
  readonly clock?: ColumnRef;
  readonly quantity: ColumnRef;
  readonly profit: ColumnRef;
}

export interface RowPair {
  readonly entry: number;
  /** Absent when the trade is open and has no second row. */
  readonly exit?: number;
  readonly trade: Trade;
}

/** TradeStation and MultiCharts: a numbered row with the entry, size and net profit, then the exit's row. */
export function pairRows(table: Table, layout: TwoRowLayout): RowPair[] {
  const numbers = table.numbers(layout.number);
  const [types, signals] = [table.texts("Type"), table.texts("Signal")];
  const times = timesUnlessOpen(table, layout.date, layout.clock);
  const [prices, quantities, profits] = ["Price", layout.quantity, layout.profit].map((column) =>
    table.numbers(column),
  );
  const pairs: RowPair[] = [];
  for (let entry = 0; entry < table.length; entry += pairs.at(-1)?.exit === undefined ? 1 : 2) {
    checkNumber(table, entry, numbers[entry], pairs.length + 1);
    const exit = entry + 1 < table.length && Number.isNaN(numbers[entry + 1]) ? entry + 1 : undefined;
    const endTime = exit === undefined ? undefined : times[exit];
    const isOpen = exit === undefined || endTime === undefined || OPEN.test(signals[exit]);
    if (times[entry] === undefined || (!isOpen && Number.isNaN(profits[entry] + prices[exit])))
      throw incomplete(table, entry);
    const trade: Trade = {
      side: sideOf(types[entry]),
      quantity: known(quantities[entry]),
      entryTime: times[entry],
      entryPrice: known(prices[entry]),
      profit: known(profits[entry]),
      ...(isOpen ? { valuedAt: endTime } : { exitTime: endTime, exitPrice: known(prices[exit]) }),
    };
    pairs.push({ entry, exit, trade });
  }
  return pairs;
}

/** A column of times in which an open trade's exit may be a word. */
export function timesUnlessOpen(table: Table, date: ColumnRef, clock?: ColumnRef): (string | undefined)[] {
  const isDated = table.texts(date).map((text) => !OPEN.test(text));
  const times = table.filter((row) => isDated[row]).times(date, clock);
  let next = 0;
  return isDated.map((hasDate) => (hasDate ? times[next++] : undefined));
}

/** Trades count from 1 without gaps, so any other number means that some are missing. */
export function checkNumber(table: Table, row: number, number: number, expected: number, fix?: string): void {
  if (number === expected) return;
  throw new InputError(
    `Trade ${expected} is missing${Number.isNaN(number) ? "" : `: this is trade ${number}`}.`,
    {
      place: table.place(row),
      fix: fix ?? "Export the whole list again, without filtering or sorting it.",
    },
  );
}

export function incomplete(table: Table, row: number): InputError {
  return new InputError("The trade lacks its entry, its exit or its profit.", {
    place: table.place(row),
    fix: "Export the list again.",
  });
}
