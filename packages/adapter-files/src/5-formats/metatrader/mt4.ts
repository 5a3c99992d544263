import { InputError, type Trade, toInstant } from "@luckcheck/core";
import { filled } from "../../3-tables/sections.ts";
import { type Table, tableAt } from "../../3-tables/table.ts";
import { parseTimes } from "../../3-tables/times.ts";
import { known, reportFindings } from "../../4-trials/trades/trade-report.ts";
import type { Format } from "../format.ts";
import { drawdownRow, headingOf, inputsOf, matchPeriod, totalAbove } from "./heading.ts";
import { passesIn } from "./optimization.ts";

/** The first and last bar that were tested. */
const PERIOD = /(?:^|\) )(\d{4}\.\d\d\.\d\d \d\d:\d\d) - (\d{4}\.\d\d\.\d\d \d\d:\d\d)/;
const COLUMNS = { time: 1, type: 2, order: 3, size: 4, price: 5, profit: 8, balance: 9 };
const EVENT_WIDTH = 10;

/** The Strategy Tester's report, with a row for each event, and its optimization report. */
export const metaTrader4: Format = {
  id: "metatrader-4",

  recognises: async (file) => matchPeriod((await file.preview())[0], PERIOD) !== undefined,

  isSideFile: ({ path, kind }) => kind === "binary" && /\.gif$/i.test(path),

  async *read(file, context) {
    const [sheet] = await file.sheets();
    const found = sheet.rows.findIndex((row) => filled(row).length === EVENT_WIDTH);
    const hasTotals = drawdownRow(headingOf(sheet, found < 0 ? undefined : found)) >= 0;
    if (!hasTotals && found < 0) return yield { totalsOnly: passesIn(sheet, file.text()) };
    const header = found < 0 ? sheet.rows.length : found;
    const heading = headingOf(sheet, header);
    const table = tableAt({ sheet, header, isRagged: true }, { ...context, decimal: "point" });
    const { trades, open } = readEvents(table, heading[0][1]?.toString().split(" ")[0]);
    const facts = { name: file.name, params: inputsOf(heading) };
    // A test that was stopped, or saved while it ran, has a blank summary and has not closed its positions.
    if (!hasTotals)
      return yield* reportFindings({ ...facts, trades: [...trades, ...open], ...totalsOf(table) }, context);
    const [from, lastBar] = parseTimes(
      (matchPeriod(sheet, PERIOD) as RegExpExecArray).slice(1),
      context,
    ) as string[];
    const lastExit = trades.at(-1)?.exitTime ?? lastBar;
    yield* reportFindings(
      {
        ...facts,
        trades,
        capital: totalAbove(heading, 3),
        total: totalAbove(heading, 2),
        range: { from, to: toInstant(lastExit) > toInstant(lastBar) ? lastExit : lastBar },
      },
      context,
    );
  },
};

/** Only rows that close something have a profit. Pending orders, `modify` and `delete` are not trades. */
function readEvents(table: Table, symbol: string | undefined): Record<"trades" | "open", Trade[]> {
  const times = table.requiredTimes(COLUMNS.time);
  const [types, orders] = [table.texts(COLUMNS.type), table.texts(COLUMNS.order)];
  const [sizes, prices] = [table.requiredNumbers(COLUMNS.size), table.requiredNumbers(COLUMNS.price)];
  const profits = table.numbers(COLUMNS.profit);
  const open = new Map<string, Trade>();
  const trades: Trade[] = [];
  /** The positions closed at this moment, the latest first. What is left of one comes back as a new order. */
  let justClosed: Trade[] = [];
  for (const [row, time] of times.entries()) {
    if (time !== times[row - 1]) justClosed = [];
    const [type, quantity, price] = [types[row], sizes[row], prices[row]];
    if (!Number.isNaN(profits[row])) {
      const position = open.get(orders[row]);
      if (!position)
        throw new InputError(`Order ${orders[row]} is closed but never opened.`, {
          place: table.place(row),
          fix: "Save the whole report again, unedited.",
        });
      trades.push({ ...position, quantity, exitTime: time, exitPrice: price, profit: profits[row] });
      open.delete(orders[row]);
      justClosed.unshift({ ...position, quantity: (position.quantity as number) - quantity });
    } else if (type === "swap open") {
      open.set(orders[row], { ...justClosed[0], quantity, entryTime: time, entryPrice: price });
    } else if (type === "buy" || type === "sell") {
      const whole = justClosed.find((rest) => rest.entryPrice === price && (rest.quantity as number) > 0);
      const side = type === "buy" ? "long" : "short";
      open.set(orders[row], {
        symbol,
        side,
        quantity,
        entryTime: whole?.entryTime ?? time,
        entryPrice: price,
      });
    }
  }
  return { trades, open: [...open.values()] };
}

/** From the balance, which each row with a profit has beside it. */
function totalsOf(table: Table): { capital?: number; total?: number } {
  const [profits, balances] = [COLUMNS.profit, COLUMNS.balance].map((column) =>
    table.numbers(column).filter(Number.isFinite),
  );
  const capital = known(balances[0] - profits[0]);
  return capital === undefined ? {} : { capital, total: balances[balances.length - 1] - capital };
}
