import { findHeader, type HeaderAt } from "../../2-cells/sheet.ts";
import { sectionAt } from "../../3-tables/sections.ts";
import { amountAt, settingsOf, styleOf } from "../../4-trials/trades/settings.ts";
import { known, reportFindings } from "../../4-trials/trades/trade-report.ts";
import { pairRows } from "../../4-trials/trades/two-rows.ts";
import type { Format } from "../format.ts";

const PROFIT = /^profit(?!.*%)/i;
const HEADINGS = ["Trade #", "Order #", "Type", "Date", "Time", PROFIT];

/** The Strategy Performance Report as a workbook, or its List of Trades alone. */
export const multiCharts: Format = {
  id: "multicharts",

  recognises: async (file) => findHeader(await file.preview(), HEADINGS) !== undefined,

  async *read(file, context) {
    const sheets = await file.sheets();
    const style = styleOf(sheets, context);
    const { symbol, ...settings } = settingsOf(sheets, style);
    const table = sectionAt(findHeader(sheets, HEADINGS) as HeaderAt, style);
    const pairs = pairRows(table, {
      number: "Trade #",
      date: "Date",
      clock: "Time",
      quantity: "Contracts",
      profit: PROFIT,
    });
    // A portfolio's report names each trade's symbol.
    const symbols = table.texts(/^symbol/i);
    const trades = pairs.map(({ entry, trade }) => ({ ...trade, symbol: symbols[entry] || symbol }));
    const last = pairs.findLast(({ trade }) => trade.profit !== undefined);
    const listed = known(table.numbers(/^cum(?!.*%)/i)[last?.entry ?? -1]);
    // Net Profit leaves an open trade out.
    const isFlat = trades.every(({ exitTime }) => exitTime !== undefined);
    const total = (isFlat ? amountAt(sheets, "Net Profit", style) : undefined) ?? listed;
    yield* reportFindings({ name: file.name, ...settings, trades, total }, context);
  },
};
