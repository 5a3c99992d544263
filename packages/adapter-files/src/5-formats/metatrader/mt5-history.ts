import { InputError, type Time, toInstant } from "@luckcheck/core";
import type { Row, Sheet } from "../../2-cells/sheet.ts";
import { isNumeric, parseNumber } from "../../3-tables/numbers.ts";
import { filled } from "../../3-tables/sections.ts";
import { type CellOptions, tableAt } from "../../3-tables/table.ts";
import { isTime, parseTimes } from "../../3-tables/times.ts";
import { sum } from "../../lists.ts";
import type { Format } from "../format.ts";
import { accountFindings, isAlike, isResultOfTrading } from "./account.ts";
import { type Booking, type DealRows, isDealRow, partEntries, readDealRows, volumesIn } from "./deal-rows.ts";
import { type Deal, pairDeals } from "./deals.ts";

/** Like `1000001 (USD, Broker-Demo, demo, Hedge)`. */
const ACCOUNT = /^\S+ \(\w+, .+, \S+, \S+\)$/;
const HEADING_ROWS = 10;
const SAVE_AGAIN =
  "In the Toolbox's History tab, choose All History and all symbols, then save the report again.";

/** A live account's Trade History Report, as HTML or XLSX. */
export const metaTrader5History: Format = {
  id: "metatrader-5-history",

  recognises: async (file) => (await file.preview()).some(isHistory),

  async *read(file, context) {
    const sheet = (await file.sheets()).find(isHistory) as Sheet;
    const listed = readDealRows(sheet, context);
    if (!listed) throw new InputError("The report has no deals.", { fix: SAVE_AGAIN });
    const entries = listed.entries.filter((entry) => "quantity" in entry || movesBalance(entry, listed));
    const { deals, transfers } = partEntries(entries, isCharge);
    const rest = sheet.rows.slice(listed.end);
    const { opening, closing } = balancesOf(listed, rest);
    // Open positions are today's, also in a report on an earlier period.
    const [balance, credit = 0] = labelledIn(rest).filter(isNumeric).slice(0, 2).map(toAmount);
    const isCurrent =
      balance === undefined || isAlike(balance, closing) || isAlike(balance + credit, closing);
    const open = isCurrent ? openPositions(sheet, listed, context) : [];
    const floating = sum(open.map(({ profit, fee }) => profit - fee));
    const total = closing - opening - sum(transfers.map(({ amount }) => amount)) + floating;
    const { trades, legs } = pairDeals([...deals, ...open], { mayStartOpen: true, fix: SAVE_AGAIN });
    yield* accountFindings({ name: file.name, trades, legs, opening, transfers, total }, context);
  },
};

function isHistory({ rows }: Sheet): boolean {
  const heading = labelledIn(rows.slice(0, HEADING_ROWS));
  return (
    heading.some((value) => ACCOUNT.test(String(value))) || (heading.some(isTime) && rows.some(isDealRow))
  );
}

/** The value beside the first label of each row, as in `Balance: 5 133.00`. */
function labelledIn(rows: readonly Row[]): (string | number)[] {
  return rows.flatMap((row) => (/[:：]$/.test(String(row[0])) ? filled(row).slice(1, 2) : []));
}

function toAmount(cell: Row[number]): number {
  return parseNumber(cell, { decimal: "point" });
}

function isCharge({ type, comment, amount }: Booking): boolean {
  const isPayment = /^(balance|bonus|credit)$/.test(type);
  return isPayment ? isResultOfTrading(comment, amount) : amount < 0 || isResultOfTrading(type, amount);
}

/** A broker's credit is not the trader's money, and counts only where the balance column takes it in. */
function movesBalance({ type, row, amount }: Booking, { balances }: DealRows): boolean {
  return type !== "credit" || isAlike(balances[row] - (balances[row - 1] ?? 0), amount);
}

/** Before the first deal and after the last, which the row of totals repeats. The rows may be in any order. */
function balancesOf(
  { balances, changes }: DealRows,
  [next = []]: readonly Row[],
): Record<"opening" | "closing", number> {
  const last = balances.length - 1;
  const stepsDown = balances.filter((balance, row) =>
    isAlike(balance - balances[row - 1], changes[row]),
  ).length;
  const stepsUp = balances.filter((balance, row) =>
    isAlike(balance - balances[row + 1], changes[row]),
  ).length;
  const [first, final] = stepsUp > stepsDown ? [last, 0] : [0, last];
  const total = next[0] === null ? filled(next).at(-1) : undefined;
  const [opening, closing] = [
    balances[first] - changes[first],
    isNumeric(total) ? toAmount(total ?? null) : balances[final],
  ];
  if (Number.isFinite(opening + closing)) return { opening, closing };
  throw new InputError("The deals lack their balance.", { fix: SAVE_AGAIN });
}

/** Each as the deals that would close it now, and open it if that was before the report's first deal. */
function openPositions(sheet: Sheet, { end, entries }: DealRows, options: CellOptions): Deal[] {
  // The swap and the profit follow the market's price, with a blank between them in a workbook.
  const rows = sheet.rows.map((row, index) =>
    index >= end && /^(buy|sell)$/.test(String(row[3]))
      ? [...row.slice(0, 9), ...filled(row.slice(9)), null, null].slice(0, 11)
      : [],
  );
  const table = tableAt({ sheet: { name: sheet.name, rows }, header: -1 }, { ...options, decimal: "point" });
  const [symbols, types, volumes] = [table.texts(2), table.texts(3), volumesIn(table, 4)];
  const [entryPrices, prices, swaps, profits] = [5, 8, 9, 10].map((column) => table.requiredNumbers(column));
  const entryTimes = table.requiredTimes(0);
  // The report's date is by the computer's clock, which may be behind the broker's.
  const [saved] = parseTimes(labelledIn(sheet.rows.slice(0, HEADING_ROWS)).filter(isTime), options);
  const now = [saved ?? [], entryTimes, entries[entries.length - 1].time].flat().reduce(later);
  return entryTimes.flatMap((time, row) => {
    const quantity = types[row] === "buy" ? volumes[row] : -volumes[row];
    const position = { place: table.place(row), symbol: symbols[row], profit: 0, fee: 0 };
    const entry = { ...position, direction: "in", time, quantity, price: entryPrices[row] };
    const exit = { ...position, direction: "out", time: now, quantity: -quantity, price: prices[row] };
    const valued = { ...exit, profit: profits[row], fee: -swaps[row], isValuation: true };
    return toInstant(time) < toInstant(entries[0].time) ? [entry, valued] : [valued];
  });
}

function later(a: Time, b: Time): Time {
  return toInstant(b) > toInstant(a) ? b : a;
}
