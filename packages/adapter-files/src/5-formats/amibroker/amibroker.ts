import { type Trade, toInstant } from "@luckcheck/core";
import { findHeader } from "../../2-cells/sheet.ts";
import { tableAt, tableWith } from "../../3-tables/table.ts";
import { describeRow, gapsIn, inputsIn, mostProfitable, totalsIn } from "../../4-trials/optimizer.ts";
import { finalTotal } from "../../4-trials/trades/running-total.ts";
import { known, reportFindings, sideOf } from "../../4-trials/trades/trade-report.ts";
import type { Format } from "../format.ts";

const TRADES = ["Trade", "Date", "Price", "Ex. date", "Profit"];
const OPTIMIZATION = ["No.", "Net Profit", "Net % Profit", "Exposure %"];
/** The inputs follow it. */
const LAST_TOTAL = "L. Avg. Bars Held";

/** The Analysis window's trade list, and its table of optimization results. */
export const amiBroker: Format = {
  id: "amibroker",

  async recognises(file) {
    const sheets = await file.preview();
    return [TRADES, OPTIMIZATION].some((headings) => findHeader(sheets, headings));
  },

  async *read(file, context) {
    const sheets = await file.sheets();
    const optimization = findHeader(sheets, OPTIMIZATION);
    if (optimization) {
      const results = tableAt(optimization, context);
      const inputs = [...results.header.keys()].slice((results.find(LAST_TOTAL) ?? Infinity) + 1);
      const table = totalsIn(results, inputsIn(results, inputs), {
        profit: "Net Profit",
        trades: results.find("# Trades", "# of Trades", "All trades"),
        profitFactor: "Profit Factor",
      });
      const best = describeRow(table, mostProfitable(table));
      const fix = `Export the trade list of the most profitable${best}, and add that file.`;
      const trials = results.length;
      return yield { totalsOnly: { trials, table, fix, steering: gapsIn(table, trials) } };
    }
    const table = tableWith(sheets, TRADES, context);
    const [symbols, types] = [table.texts(table.find("Symbol", "Ticker")), table.texts("Trade")];
    const [entryTimes, exitTimes] = [table.requiredTimes("Date"), table.requiredTimes("Ex. date")];
    const [quantities, entryPrices, exitPrices] = [
      table.find("Shares", "Contracts"),
      "Price",
      "Ex. Price",
    ].map((column) => table.numbers(column));
    const profits = [...table.requiredNumbers("Profit")];
    // Types read like "Long (max loss)", or "Open Short" for a trade that is valued on the last bar.
    const trades = profits.map(
      (profit, row): Trade => ({
        symbol: symbols[row],
        side: sideOf(types[row]),
        quantity: known(quantities[row]),
        entryTime: entryTimes[row],
        entryPrice: known(entryPrices[row]),
        exitPrice: known(exitPrices[row]),
        profit,
        ...(/^open/i.test(types[row]) ? { valuedAt: exitTimes[row] } : { exitTime: exitTimes[row] }),
      }),
    );
    const total = finalTotal(table.numbers("Cum. Profit"), exitTimes.map(toInstant), profits);
    yield* reportFindings({ name: file.name, trades, total }, context);
  },
};
