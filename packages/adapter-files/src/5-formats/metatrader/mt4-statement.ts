import { InputError, type Trade, type Transfer, toInstant } from "@luckcheck/core";
import { isBlank, type Row, type Sheet } from "../../2-cells/sheet.ts";
import { isNumeric, parseNumber } from "../../3-tables/numbers.ts";
import { filled } from "../../3-tables/sections.ts";
import { type CellOptions, type Table, tableAt } from "../../3-tables/table.ts";
import { isTime, parseTimes } from "../../3-tables/times.ts";
import { sum } from "../../lists.ts";
import type { Format } from "../format.ts";
import { accountFindings, isAlike, isResultOfTrading } from "./account.ts";

const COLUMNS = {
  entryTime: 1,
  type: 2,
  size: 3,
  symbol: 4,
  entryPrice: 5,
  exitTime: 8,
  exitPrice: 9,
  commission: 10,
  taxes: 11,
  swap: 12,
  profit: 13,
};
/** On a `balance` row. */
const COMMENT = COLUMNS.size;
const WIDTH = 14;
const HEADING_ROWS = 10;
const TYPES = /^((buy|sell)( limit| stop)?|balance|credit)$/;
const SAVE_AGAIN = "In the Account History tab, choose All History, then Save as Report.";

/** A live account's statement, plain or detailed. Headings may be translated, and types are not. */
export const metaTrader4Statement: Format = {
  id: "metatrader-4-statement",

  async recognises(file) {
    const [sheet] = await file.preview();
    const header = headerOf(sheet);
    // Without its heading or a deposit, it is a plain list of trades.
    return header > 0 || (header === 0 && sheet.rows.some((row) => row[COLUMNS.type] === "balance"));
  },

  async *read(file, context) {
    const [sheet] = await file.sheets();
    const style = { ...context, decimal: "point" } as const;
    const rowsOf = (types: RegExp): Table => {
      const rows = sheet.rows.map((row) => (types.test(String(row[COLUMNS.type])) ? row : []));
      const header = headerOf(sheet);
      return tableAt(
        { sheet: { name: sheet.name, rows: rows.with(header, sheet.rows[header]) }, header },
        style,
      );
    };
    const listed = readTrades(rowsOf(/^(buy|sell)$/), savedAt(sheet, context));
    const { transfers, charges } = readBookings(rowsOf(/^balance$/), listed.length > 0);
    const [moved, charged] = [transfers, charges].map((list) => sum(list.map(({ amount }) => amount)));
    const stated = summaryOf(sheet);
    if (stated && !isAlike(stated.moved, moved + charged))
      throw new InputError(
        `Its deposits and withdrawals add up to ${(moved + charged).toFixed(2)}, but its summary states ${stated.moved}.`,
        { fix: SAVE_AGAIN },
      );
    if (charges.length > 0)
      yield {
        note: `${file.name} books ${charged.toFixed(2)} of funding and fees like deposits. They count as part of its trades.`,
      };
    yield* accountFindings(
      {
        name: file.name,
        trades: withCharges(listed, charges),
        transfers,
        opening: stated ? stated.balance - stated.moved - stated.closed : 0,
        total: stated && stated.closed + stated.floating + charged,
      },
      context,
    );
  },
};

/** The header's index, or -1. The first transaction follows it. */
function headerOf(sheet: Sheet | undefined): number {
  const top = sheet?.rows.slice(0, HEADING_ROWS) ?? [];
  const header = top.findIndex((row) => filled(row).length === WIDTH && isBlank(row.slice(WIDTH)));
  const [ticket, time, type] = top.slice(header + 1).find((row) => !isBlank(row)) ?? [];
  return header >= 0 && isNumeric(ticket) && isTime(time) && TYPES.test(String(type)) ? header : -1;
}

/** An open trade has no closing time, and the market's price in place of its closing price. */
function readTrades(table: Table, saved: string | undefined): Trade[] {
  const [entryTimes, exitTimes] = [table.requiredTimes(COLUMNS.entryTime), table.times(COLUMNS.exitTime)];
  const [types, symbols] = [table.texts(COLUMNS.type), table.texts(COLUMNS.symbol)];
  const [sizes, entryPrices, exitPrices, commissions, taxes, swaps, profits] = (
    ["size", "entryPrice", "exitPrice", "commission", "taxes", "swap", "profit"] as const
  ).map((role) => table.requiredNumbers(COLUMNS[role]));
  return entryTimes.map((entryTime, row) => ({
    symbol: symbols[row],
    side: types[row] === "buy" ? "long" : "short",
    quantity: sizes[row],
    entryTime,
    entryPrice: entryPrices[row],
    entryFee: -commissions[row],
    exitFee: -taxes[row] - swaps[row],
    profit: profits[row] + commissions[row] + taxes[row] + swaps[row],
    ...(exitTimes[row]
      ? { exitTime: exitTimes[row], exitPrice: exitPrices[row] }
      : { valuedAt: saved && toInstant(saved) > toInstant(entryTime) ? saved : undefined }),
  }));
}

function readBookings(table: Table, hasTrades: boolean): Record<"transfers" | "charges", Transfer[]> {
  const [amounts, comments] = [table.requiredNumbers(COLUMNS.profit), table.texts(COMMENT)];
  const bookings = table
    .requiredTimes(COLUMNS.entryTime)
    .map((time, row) => ({ time, amount: amounts[row] }));
  const isCharge = bookings.map(({ amount }, row) => hasTrades && isResultOfTrading(comments[row], amount));
  return {
    transfers: bookings.filter((_, row) => !isCharge[row]),
    charges: bookings.filter((_, row) => isCharge[row]),
  };
}

/** Each charge goes to the next trade that ends, or else to the last. */
function withCharges(trades: readonly Trade[], charges: readonly Transfer[]): Trade[] {
  const endOf = ({ exitTime }: Trade): number => (exitTime ? toInstant(exitTime) : Number.MAX_VALUE);
  const sorted = charges.length > 0 ? trades.toSorted((a, b) => endOf(a) - endOf(b)) : [...trades];
  let next = 0;
  for (const { time, amount } of charges.toSorted((a, b) => toInstant(a.time) - toInstant(b.time))) {
    while (next < sorted.length - 1 && endOf(sorted[next]) < toInstant(time)) next++;
    const { profit = 0, exitFee = 0 } = sorted[next];
    sorted[next] = { ...sorted[next], profit: profit + amount, exitFee: exitFee - amount };
  }
  return sorted;
}

/** The heading ends with a date like `2024 March 8, 12:00`. */
function savedAt({ rows }: Sheet, options: CellOptions): string | undefined {
  const stamp = filled(rows.find((row) => !isBlank(row)) ?? []).at(-1);
  const text = String(stamp).replace(/^(\d{4}) (\p{L}+) (\d+),/u, "$3 $2 $1");
  return isTime(text) ? parseTimes([text], options)[0] : undefined;
}

/** The first three rows that hold two labels and two amounts. A copy of the table alone has none. */
function summaryOf({ rows }: Sheet): Record<"moved" | "closed" | "floating" | "balance", number> | undefined {
  const isSummary = ([label, first, , second]: Row): boolean =>
    /[:：]$/.test(String(label)) && isNumeric(first) && isNumeric(second);
  const [moves, results, balances] = rows.map(filled).filter(isSummary);
  if (!balances) return undefined;
  const [moved, closed, floating, balance] = [moves[1], results[1], results[3], balances[1]].map((cell) =>
    parseNumber(cell, { decimal: "point" }),
  );
  return { moved, closed, floating, balance };
}
