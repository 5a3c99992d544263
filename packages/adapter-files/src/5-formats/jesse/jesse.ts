import { type Trade, toInstant, validate } from "@luckcheck/core";
import { z } from "zod";
import type { InputFile } from "../../2-cells/input-file.ts";
import { findHeader } from "../../2-cells/sheet.ts";
import { tableWith } from "../../3-tables/table.ts";
import { reportFindings } from "../../4-trials/trades/trade-report.ts";
import type { ReadOptions } from "../../options.ts";
import type { Format } from "../format.ts";

const tradeSchema = z.object({
  symbol: z.string(),
  type: z.enum(["long", "short"]),
  qty: z.number(),
  entry_price: z.number(),
  exit_price: z.number(),
  PNL: z.number(),
  opened_at: z.number(),
  closed_at: z.number(),
});
const exportSchema = z.object({ trades: z.array(tradeSchema) });
const FIELDS = Object.keys(tradeSchema.shape);

/** A backtest's trades, exported as JSON or CSV. Times are milliseconds, and `PNL` is net. */
export const jesse: Format = {
  id: "jesse",

  async recognises(file) {
    if (file.kind !== "json") return findHeader(await file.preview(), FIELDS) !== undefined;
    return /"(PNL_percentage|considering_timeframes)"\s*:/.test(file.headText);
  },

  async *read(file, context) {
    const data = file.kind === "json" ? file.json() : { trades: await rowsOf(file, context) };
    const trades = validate(exportSchema, data, "export").trades.map(
      (trade): Trade => ({
        symbol: trade.symbol,
        side: trade.type,
        quantity: trade.qty,
        pointValue: 1,
        entryTime: trade.opened_at,
        entryPrice: trade.entry_price,
        exitTime: trade.closed_at,
        exitPrice: trade.exit_price,
        profit: trade.PNL,
      }),
    );
    yield* reportFindings({ name: file.name, trades }, context);
  },
};

/** The CSV's rows, in the shape of the JSON's. */
async function rowsOf(file: InputFile, options: ReadOptions): Promise<object[]> {
  const table = tableWith(await file.sheets(), FIELDS, options);
  const columns = FIELDS.map((field) =>
    field === "symbol" || field === "type"
      ? table.texts(field)
      : field.endsWith("_at")
        ? table.requiredTimes(field).map(toInstant)
        : table.requiredNumbers(field),
  );
  return Array.from({ length: table.length }, (_, row) =>
    Object.fromEntries(FIELDS.map((field, index) => [field, columns[index][row]])),
  );
}
