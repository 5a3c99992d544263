import { InputError, type Trade } from "@luckcheck/core";
import { findHeader } from "../../2-cells/sheet.ts";
import { type Table, tableWith } from "../../3-tables/table.ts";
import { known, reportFindings, sideOf } from "../../4-trials/trades/trade-report.ts";
import type { Format } from "../format.ts";

const POSITIONS = [
  "instrument_id",
  "entry",
  "peak_qty",
  "avg_px_open",
  "realized_pnl",
  "ts_opened",
  "ts_closed",
];
const ACCOUNT = ["total", "locked", "free", "currency", "account_id"];
const DAILY_VALUE_FIX = "Save the account's daily value in one currency as a plain table.";

/** `generate_positions_report()`, saved by pandas. Snapshot rows are the earlier round trips of a position. */
export const nautilus: Format = {
  id: "nautilus",

  async recognises(file) {
    const sheets = await file.preview();
    return [POSITIONS, ACCOUNT].some((headings) => findHeader(sheets, headings));
  },

  async *read(file, context) {
    const sheets = await file.sheets();
    if (!findHeader(sheets, POSITIONS)) {
      throw new InputError("An account report lists balances, which leave out what is held or still open.", {
        fix: "Save generate_positions_report() instead.",
      });
    }
    const table = tableWith(sheets, POSITIONS, context);
    const currencies = new Set(
      table.texts("realized_pnl").flatMap((money) => /(?<![A-Z])[A-Z]{2,}$/.exec(money) ?? []),
    );
    if (currencies.size > 1) {
      throw new InputError(`Its profits are in ${[...currencies].join(" and ")}, which cannot be added up.`, {
        fix: DAILY_VALUE_FIX,
      });
    }
    const [instruments, entries] = [table.texts("instrument_id"), table.texts("entry")];
    const [entryTimes, exitTimes] = [table.requiredTimes("ts_opened"), table.times("ts_closed")];
    const [quantities, entryPrices, shown] = ["peak_qty", "avg_px_open", "realized_pnl"].map((column) =>
      table.requiredNumbers(column),
    );
    const profits = shown.map((profit, row) => profit - unbookedFees(table, row, entryPrices[row]));
    const [left, exitPrices] = [table.numbers("quantity"), table.numbers("avg_px_close")];
    const trades = entryTimes.map(
      (entryTime, row): Trade => ({
        // "ETHUSDT-PERP.BINANCE" ends with its venue.
        symbol: instruments[row].replace(/(-PERP)?\.[^.]*$/, ""),
        side: sideOf(entries[row]),
        entryTime,
        entryPrice: entryPrices[row],
        ...(exitTimes[row] === undefined
          ? { quantity: left[row] || quantities[row], entryFee: -profits[row] }
          : {
              quantity: quantities[row],
              exitTime: exitTimes[row],
              exitPrice: known(exitPrices[row]),
              profit: profits[row],
            }),
      }),
    );
    yield* reportFindings({ name: file.name, trades }, context);
  },
};

/** `realized_pnl` leaves out commissions in another currency, such as the coin that a spot order buys. */
function unbookedFees(table: Table, row: number, price: number): number {
  const [instrument, profit, commissions] = ["instrument_id", "realized_pnl", "commissions"].map((column) =>
    String(table.cells(column)[row]),
  );
  let fees = 0;
  for (const [, amount, currency] of commissions.matchAll(/(-?(?<![\d._])[\d._]+) (\w+)/g)) {
    const fee = Number(amount.replaceAll("_", ""));
    if (fee === 0 || profit.endsWith(` ${currency}`)) continue;
    if (!instrument.startsWith(currency)) {
      throw new InputError(`The commission in ${currency} is not part of the profit of ${profit}.`, {
        place: table.place(row, "commissions"),
        fix: DAILY_VALUE_FIX,
      });
    }
    fees += fee * price;
  }
  return fees;
}
