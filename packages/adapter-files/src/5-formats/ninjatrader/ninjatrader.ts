import { InputError, type ProfitsTrial, type Trade, toDay, toInstant } from "@luckcheck/core";
import { findHeader } from "../../2-cells/sheet.ts";
import { type Table, tableAt } from "../../3-tables/table.ts";
import type { Finding } from "../../4-trials/finding.ts";
import { costsOf } from "../../4-trials/trades/costs.ts";
import { finalTotal } from "../../4-trials/trades/running-total.ts";
import { known, reportFindings, roundingOf, sideOf } from "../../4-trials/trades/trade-report.ts";
import { sum } from "../../lists.ts";
import { capitalOf } from "../../options.ts";
import type { Format } from "../format.ts";

/** Every grid exports under the same file name. */
const GRIDS = {
  trades: ["Market pos.", "Entry time", "Exit time", "Profit"],
  analysis: ["Period", "#", "Cum. net profit", "Net profit"],
  optimizer: ["Performance", "Parameters", "Total net profit"],
  executions: ["Instrument", "Action", "Price", "Time", "E/X"],
};
const CUMULATIVE = /^cum\.?[ _]?(net[ _]?)?profit$/i;
const USE_TRADES = "Choose Trades in the Display list, with the unit set to Currency, and export that grid.";

export const ninjaTrader: Format = {
  id: "ninjatrader",

  async recognises(file) {
    const sheets = await file.preview();
    return Object.values(GRIDS).some((headings) => findHeader(sheets, headings));
  },

  async *read(file, context): AsyncGenerator<Finding> {
    const { name } = file;
    const sheets = await file.sheets();
    const [trades, analysis, optimizer] = Object.values(GRIDS).map((headings) => {
      const found = findHeader(sheets, headings);
      return found && tableAt(found, context);
    });
    if (trades) return yield* reportFindings({ name, ...readTrades(trades) }, context);
    if (analysis) return yield { trial: { name, ...readAnalysis(analysis), capital: capitalOf(context) } };
    if (!optimizer)
      throw new InputError("An Executions grid has neither profits nor point values.", { fix: USE_TRADES });
    // The best of an unknown number are as flattering as the end of a steered search.
    yield { search: { kind: "adaptive" } };
    yield {
      note: "NinjaTrader's optimizer lists only its best results, so the search is taken to be adaptive. If it was a full grid, state that the search is fixed, and the number of its trials.",
    };
    const fix = "Export the Trades grid of each result, and give those files beside this one.";
    yield { totalsOnly: { trials: optimizer.length, fix } };
  },
};

function readTrades(table: Table): { trades: Trade[]; total?: number } {
  const [symbols, sides] = [table.texts("Instrument"), table.texts("Market pos.")];
  const [entryTimes, exitTimes] = [table.requiredTimes("Entry time"), table.requiredTimes("Exit time")];
  const [entryPrices, exitPrices] = [table.numbers("Entry price"), table.numbers("Exit price")];
  const quantities = table.numbers(/^(qty|quantity)$/i);

  const shown = moneyIn(table, "Profit");
  const number = table.find(/^trade.?(number|#)$/i);
  const order = number === undefined ? exitTimes.map(toInstant) : table.requiredNumbers(number);
  const total = finalTotal(table.numbers(CUMULATIVE), order, shown);
  // The running total is after costs, so it tells whether the profits are. Without it, they are taken not to be.
  const costs = costsOf(table, {});
  const commissions = table.numbers("Commission").map((amount) => amount || 0);
  const miss = (profits: number[]): number => Math.abs(sum(profits) - (total ?? Number.NaN));
  const net = [costs, commissions, []]
    .map((charges) => shown.map((profit, row) => profit - (charges[row] ?? 0)))
    .reduce((best, profits) => (miss(profits) < miss(best) ? profits : best));
  const trades = net.map(
    (profit, row): Trade => ({
      // "ES 06-25" and "ES JUN25" are contracts of one market.
      symbol: symbols[row].split(" ")[0],
      side: sideOf(sides[row]),
      quantity: known(quantities[row]),
      entryTime: entryTimes[row],
      entryPrice: known(entryPrices[row]),
      exitTime: exitTimes[row],
      exitPrice: known(exitPrices[row]),
      exitFee: costs[row],
      profit,
    }),
  );
  return { trades, total };
}

/** Closed profit, by trade where the periods have a time of day, or else by day. It has no entries to mark. */
function readAnalysis(table: Table): Omit<ProfitsTrial, "name" | "capital"> {
  const times = table.requiredTimes("Period");
  const isByTrade = times.some((time) => time.includes("T"));
  const days = times.map((time) => toDay(time)).sort((a, b) => a - b);
  if (!isByTrade && days.slice(1).every((day, index) => day - days[index] >= 6))
    throw new InputError("Its periods are longer than a day.", { fix: USE_TRADES });
  const profits = moneyIn(table, "Net profit");
  const netProfit = finalTotal(table.numbers(CUMULATIVE), times.map(toInstant), profits);
  return {
    basis: "realised",
    times,
    profits,
    trades: isByTrade ? times.map((exitTime, row) => ({ exitTime, profit: profits[row] })) : undefined,
    stated: netProfit === undefined ? undefined : { netProfit, tolerance: roundingOf(profits) },
  };
}

function moneyIn(table: Table, column: string): number[] {
  const cells = table.texts(column);
  const hasUnit = (text: string): boolean => /[^\d\s.,()+−-]/.test(text);
  const isPoints = cells.length > 0 && !cells.some(hasUnit) && table.texts("Commission").some(hasUnit);
  if (isPoints || cells.some((text) => text.includes("%")))
    throw new InputError("Its profits are in percent, points or ticks, not in money.", { fix: USE_TRADES });
  return [...table.requiredNumbers(column)];
}
