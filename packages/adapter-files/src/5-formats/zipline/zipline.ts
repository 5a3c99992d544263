import { InputError } from "@luckcheck/core";
import { findHeader } from "../../2-cells/sheet.ts";
import { byDate } from "../../3-tables/dates.ts";
import { tableWith } from "../../3-tables/table.ts";
import type { Finding } from "../../4-trials/finding.ts";
import type { Format } from "../format.ts";

const HEADINGS = ["period_close", "portfolio_value", "pnl", "algorithm_period_return"];

/** The performance frame. The returns that pyfolio takes are a plain table. */
export const zipline: Format = {
  id: "zipline",
  recognises: async (file) => findHeader(await file.preview(), HEADINGS) !== undefined,
  async *read(file, options): AsyncGenerator<Finding> {
    const { table, times } = byDate(tableWith(await file.sheets(), HEADINGS, options), "period_close");
    if (table.length === 0)
      throw new InputError("It has no days.", { fix: "Let the backtest finish, and save its result again." });
    const [equity, profits, totals] = HEADINGS.slice(1).map((heading) => table.requiredNumbers(heading));
    // What the day's profit does not explain is a capital change.
    const flows = equity.map((value, day) => (day > 0 ? value - equity[day - 1] - profits[day] : 0));
    const stated = { totalReturn: totals[totals.length - 1], tolerance: 1e-4 };
    yield { trial: { name: file.name, times, equity, flows, capital: equity[0] - profits[0], stated } };
  },
};
