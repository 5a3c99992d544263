import { type Trade, toInstant } from "@luckcheck/core";
import { findHeader } from "../../2-cells/sheet.ts";
import { tableWith } from "../../3-tables/table.ts";
import type { Finding } from "../../4-trials/finding.ts";
import { groupTrades } from "../../4-trials/trades/repeats.ts";
import { readSides } from "../../4-trials/trades/sides.ts";
import { capitalOf } from "../../options.ts";
import type { Format } from "../format.ts";

const HEADINGS = ["Column", "Size", "Avg Entry Price", "Avg Exit Price", "PnL", "Direction", "Status"];

/** `trades.records_readable`. The returns and values of vectorbt are plain tables. */
export const vectorbt: Format = {
  id: "vectorbt",
  recognises: async (file) => findHeader(await file.preview(), HEADINGS) !== undefined,
  async *read(file, options): AsyncGenerator<Finding> {
    const table = tableWith(await file.sheets(), HEADINGS, options);
    const [entryTimes, exitTimes] = [/^Entry (Timestamp|Index)$/i, /^Exit (Timestamp|Index)$/i].map(
      (heading) => table.requiredTimes(heading),
    );
    const [sizes, entryPrices, exitPrices, entryFees, profits] = [
      "Size",
      "Avg Entry Price",
      "Avg Exit Price",
      "Entry Fees",
      "PnL",
    ].map((heading) => table.requiredNumbers(heading));
    const sides = readSides(table, table.find("Direction") as number);
    const isOpen = table.texts("Status").map((status) => /^open$/i.test(status));
    const trades = entryTimes.map(
      (entryTime, row): Trade => ({
        side: sides[row] > 0 ? "long" : "short",
        quantity: sizes[row],
        pointValue: 1,
        entryTime,
        entryPrice: entryPrices[row],
        entryFee: entryFees[row],
        profit: profits[row],
        ...(isOpen[row] ? {} : { exitTime: exitTimes[row], exitPrice: exitPrices[row] }),
      }),
    );

    // An open trade's exit is the test's last bar.
    const to = exitTimes[isOpen.indexOf(true)];
    const range = to
      ? { from: options.from ?? entryTimes.reduce((a, b) => (toInstant(b) < toInstant(a) ? b : a)), to }
      : undefined;
    if (range && !options.from)
      yield { note: "The test is taken to start with its first trade, since no first day was given." };
    for (const [label, own] of groupTrades(table, table.find("Column"), file.name, trades)) {
      const name = label.replace(/np\.\w+\(([^()]*)\)/g, "$1");
      yield { trial: { name, trades: own, range, capital: capitalOf(options) } };
    }
  },
};
