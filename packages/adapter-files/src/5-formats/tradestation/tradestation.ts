import { InputError, toDay } from "@luckcheck/core";
import { findColumn, type Row, type Sheet } from "../../2-cells/sheet.ts";
import { findRow, sectionAt } from "../../3-tables/sections.ts";
import type { CellOptions } from "../../3-tables/table.ts";
import { amountAt, settingsOf, styleOf } from "../../4-trials/trades/settings.ts";
import { known, reportFindings, roundingOf } from "../../4-trials/trades/trade-report.ts";
import { pairRows, type RowPair } from "../../4-trials/trades/two-rows.ts";
import { capitalOf } from "../../options.ts";
import type { Format } from "../format.ts";

/** Each of these two columns means one thing on the entry's row and another on the exit's. */
const SIZE_THEN_GROSS = /^shares.ctrts/i;
const NET_THEN_TOTAL = /^net.profit.*cum/i;
const TITLE = /^"?TradeStation (Performance Summary|Trades List|Trade Analysis|Periodical Returns)/m;

/** The Strategy Performance Report, as a workbook or as one CSV file of sections. */
export const tradeStation: Format = {
  id: "tradestation",

  recognises: async (file) =>
    TITLE.test(file.headText) || findRow(await file.preview(), isHeader) !== undefined,

  async *read(file, context) {
    const sheets = await file.sheets();
    const found = findRow(sheets, isHeader);
    if (!found)
      throw new InputError("The report has no Trades List.", {
        fix: "Save it again with that section ticked.",
      });
    const style = styleOf(sheets, context);
    const { symbol, ...settings } = settingsOf(sheets, style);
    const table = sectionAt(found, style);
    const pairs = pairRows(table, {
      number: "#",
      date: "Date/Time",
      quantity: SIZE_THEN_GROSS,
      profit: NET_THEN_TOTAL,
    });
    const isOpen = ({ trade }: RowPair): boolean => trade.exitTime === undefined;
    // The list gives open trades no profit, but the summary has their sum.
    const openProfit = pairs.some(isOpen) ? amountAt(sheets, "Open Position P/L", style) : 0;
    const share = openProfit === undefined ? undefined : openProfit / pairs.filter(isOpen).length;
    const trades = pairs.map((pair) => ({ ...pair.trade, symbol, ...(isOpen(pair) && { profit: share }) }));
    const lastExit = pairs.findLast(({ trade }) => trade.exitTime !== undefined)?.exit;
    const total =
      amountAt(sheets, "Total Net Profit", style) ?? known(table.numbers(NET_THEN_TOTAL)[lastExit ?? -1]);

    const daily = dailyProfits(sheets, style);
    const firstEntry = trades[0]?.entryTime;
    // The report shows only as many days as its Display Periods setting allows.
    if (daily && firstEntry && daily.first <= toDay(firstEntry)) {
      const { times, profits } = daily;
      // The total of the trades leaves out one that is still open.
      const netProfit = trades.every(({ exitTime }) => exitTime !== undefined) ? total : daily.total;
      const stated = netProfit === undefined ? undefined : { netProfit, tolerance: roundingOf(profits) };
      const capital = capitalOf(context, settings.capital);
      return yield {
        trial: { name: file.name, ...settings, capital, basis: "marked", times, profits, trades, stated },
      };
    }
    if (daily && firstEntry)
      yield {
        note: "TradeStation's daily table starts after the first trade, so the trades were used: raise Display Periods in the report's settings.",
      };
    const whole = total === undefined ? undefined : total + (openProfit ?? 0);
    yield* reportFindings({ name: file.name, ...settings, trades, total: whole }, context);
  },
};

function isHeader(row: Row): boolean {
  return [SIZE_THEN_GROSS, NET_THEN_TOTAL].every((heading) => findColumn(row, heading) !== undefined);
}

interface Daily {
  readonly first: number;
  readonly times: string[];
  readonly profits: number[];
  readonly total?: number;
}

/** Two tables with the same headings: each day's profit, then the profit since each day, oldest last. */
function dailyProfits(sheets: readonly Sheet[], style: CellOptions): Daily | undefined {
  const title = findRow(sheets, ([cell]) => /Periodical Returns: ?Daily/i.test(String(cell)));
  if (!title) return undefined;
  const { sheet } = title;
  const [days, rolling] = sheet.rows
    .flatMap(([cell], row) => (row > title.header && cell === "Period" ? [row] : []))
    .slice(0, 2)
    .map((header) => sectionAt({ sheet, header }, style));
  if (!days) return undefined;
  const [times, profits] = [days.requiredTimes("Period"), days.requiredNumbers("Net Profit")];
  // A position held over a weekend has rows of zero there, which are not trading days.
  return {
    first: times.reduce((first, time) => Math.min(first, toDay(time)), Infinity),
    times: times.filter((_, row) => profits[row] !== 0),
    profits: [...profits.filter((profit) => profit !== 0)],
    total: known(rolling?.numbers("Net Profit").at(-1)),
  };
}
