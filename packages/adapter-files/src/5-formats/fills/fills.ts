import { type Fill, tradesFromFills } from "@luckcheck/core";
import { findColumn, type Row } from "../../2-cells/sheet.ts";
import { checkMapping, findRole } from "../../3-tables/headings.ts";
import { hasHeader, loadTables } from "../../3-tables/load.ts";
import type { Finding } from "../../4-trials/finding.ts";
import { costsOf } from "../../4-trials/trades/costs.ts";
import { groupTrades } from "../../4-trials/trades/repeats.ts";
import { readSides } from "../../4-trials/trades/sides.ts";
import { type ColumnRole, capitalOf, type ReadOptions } from "../../options.ts";
import type { Format } from "../format.ts";

const PRICE = ["price", "fill price"];
/** bt rebalances by rounding errors every day. */
const DUST = 1e-9;

/** A row for each execution, as in bt's `get_transactions()`. */
export const fills: Format = {
  id: "fills",
  recognises: (file, options) => hasHeader(file, (row) => isHeader(row, options)),
  async *read(file, options): AsyncGenerator<Finding> {
    for (const { table } of await loadTables(file, options, (row) => isHeader(row, options))) {
      checkMapping(table.header, options);
      const column = (role: ColumnRole): number | undefined => findRole(table.header, role, options);
      const side = column("side");
      const [prices, sizes] = [table.find(...PRICE), column("quantity")].map((ref) =>
        table.requiredNumbers(ref),
      );
      const [fees, pointValues] = [costsOf(table, options), table.numbers(column("pointValue"))];
      const sides = side === undefined ? undefined : readSides(table, side);
      const symbols = table.texts(column("symbol"));
      const times = table.requiredTimes(column("date"));
      const all = times.map(
        (time, row): Fill => ({
          time,
          symbol: symbols[row] || undefined,
          quantity: sides ? sides[row] * Math.abs(sizes[row]) : sizes[row],
          price: prices[row],
          fee: fees[row],
          pointValue: pointValues[row] || undefined,
        }),
      );
      const largest = all.reduce(
        (most, { quantity, price }) => Math.max(most, Math.abs(quantity * price)),
        0,
      );
      if (!fees.some(Boolean))
        yield { note: "The list of fills has no fees, so its profits are before costs." };
      const timed = all.map((fill) => ({ ...fill, exitTime: fill.time }));
      for (const [name, own] of groupTrades(table, column("rule"), file.name, timed)) {
        const trades = tradesFromFills(
          own.filter(({ quantity, price }) => Math.abs(quantity * price) > DUST * largest),
        );
        yield { trial: { name, trades, capital: capitalOf(options) } };
      }
    }
  },
};

function isHeader(row: Row, options: ReadOptions): boolean {
  const has = (role: ColumnRole): boolean => findRole(row, role, options) !== undefined;
  const isVolume = /^volume$/i.test(String(row[findRole(row, "quantity", options) ?? -1]));
  return (
    has("date") &&
    has("quantity") &&
    findColumn(row, ...PRICE) !== undefined &&
    !isVolume &&
    findColumn(row, "equity", "return", "returns") === undefined
  );
}
