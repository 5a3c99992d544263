import { InputError, type Trade, type Trial } from "@luckcheck/core";
import { findHeader } from "../../2-cells/sheet.ts";
import { byDate, findIndex } from "../../3-tables/dates.ts";
import { type Table, tableWith } from "../../3-tables/table.ts";
import type { Finding } from "../../4-trials/finding.ts";
import { groupTrades } from "../../4-trials/trades/repeats.ts";
import { capitalOf, type ReadOptions } from "../../options.ts";
import type { Format } from "../format.ts";

const CURVE = ["Equity", "DrawdownPct", "DrawdownDuration"];
const TRADES = ["Size", "EntryBar", "ExitBar", "EntryPrice", "ExitPrice", "PnL", "EntryTime", "ExitTime"];

/** `stats._equity_curve` and `stats._trades`. */
export const backtestingPy: Format = {
  id: "backtesting.py",
  async recognises(file) {
    const sheets = await file.preview();
    return [CURVE, TRADES].some((headings) => findHeader(sheets, headings));
  },
  async *read(file, options): AsyncGenerator<Finding> {
    const sheets = await file.sheets();
    if (findHeader(sheets, CURVE)) {
      yield { trial: readCurve(tableWith(sheets, CURVE, options), file.name, options) };
      return;
    }
    const table = tableWith(sheets, TRADES, options);
    // Release 0.6.0 added SL, and began to charge commissions apart from prices. They joined PnL in 0.6.5.
    if (table.find("SL") !== undefined && table.find("Commission", "Commissions") === undefined) {
      throw new InputError("It comes from backtesting.py 0.6.0 to 0.6.4, whose PnL leaves commissions out.", {
        place: 'column "PnL"',
        fix: "Save stats._equity_curve instead, or upgrade backtesting.py.",
      });
    }
    if (options.prices)
      yield {
        note: "backtesting.py's _trades may lack a losing trade that was still open, so prices cannot settle it: save _equity_curve.",
      };
    const [[name, trades]] = groupTrades(table, undefined, file.name, readTrades(table));
    yield { trial: { name, trades, basis: "realised", capital: capitalOf(options) } };
  },
};

function readCurve(whole: Table, name: string, options: ReadOptions): Trial {
  const { date } = findIndex(whole, options);
  const { table, times } = date === undefined ? { table: whole, times: undefined } : byDate(whole, date);
  return { name, times, equity: table.requiredNumbers("Equity") };
}

function readTrades(table: Table): Trade[] {
  const [entryTimes, exitTimes] = ["EntryTime", "ExitTime"].map((heading) => table.requiredTimes(heading));
  const [sizes, entryPrices, exitPrices, profits] = ["Size", "EntryPrice", "ExitPrice", "PnL"].map(
    (heading) => table.requiredNumbers(heading),
  );
  return entryTimes.map((entryTime, row) => ({
    side: sizes[row] < 0 ? "short" : "long",
    quantity: Math.abs(sizes[row]),
    pointValue: 1,
    entryTime,
    entryPrice: entryPrices[row],
    exitTime: exitTimes[row],
    exitPrice: exitPrices[row],
    profit: profits[row],
  }));
}
