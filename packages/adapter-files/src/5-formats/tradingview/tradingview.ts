import type { TradesTrial } from "@luckcheck/core";
import type { HeaderAt, Sheet } from "../../2-cells/sheet.ts";
import { parseNumber } from "../../3-tables/numbers.ts";
import { filled, labelled } from "../../3-tables/sections.ts";
import { tableAt } from "../../3-tables/table.ts";
import { isTime, parseTimes } from "../../3-tables/times.ts";
import { reportFindings } from "../../4-trials/trades/trade-report.ts";
import type { ReadOptions } from "../../options.ts";
import type { Format } from "../format.ts";
import { capitalBounds, isWithin, settleCapital } from "./capital.ts";
import { columnsOf, findTradeList } from "./columns.ts";
import { readTrades } from "./trades.ts";

/** The Strategy Tester's list of trades as CSV, or its whole report as a workbook. */
export const tradingView: Format = {
  id: "tradingview",

  recognises: async (file) => findTradeList(await file.preview()) !== undefined,

  async *read(file, context) {
    const sheets = await file.sheets();
    const table = tableAt(findTradeList(sheets) as HeaderAt, context);
    const list = readTrades(table, columnsOf(table));
    const properties = propertiesOf(sheets);
    const values = properties.map(([, value]) => value);
    const bounds = capitalBounds(list.progress);
    const label = labelled(sheets, "Initial capital");
    // In a translated workbook it is the last number that fits. The script's own inputs come earlier.
    const stated =
      label === undefined
        ? values.map(Number).findLast((value) => bounds && isWithin(value, bounds))
        : parseNumber(label, context);
    const capital = stated ?? (yield* settleCapital(bounds, list.progress, context));
    const symbol = values.map((value) => /^\w+:(\S+?)(\.P)?$/.exec(String(value))?.[1]).find(Boolean);
    yield* reportFindings(
      {
        name: file.name,
        // The dates are no setting of the rule: its later backtest has others.
        params: Object.fromEntries(properties.filter(([, value], row) => row > 1 || !endsOf(value))),
        trades: list.trades.map((trade) => ({ ...trade, symbol })),
        total: list.total,
        capital,
        range: rangeAmong(values, context),
      },
      context,
    );
  },
};

/** The workbook's last sheet. Its labels are translated, all but its header. */
function propertiesOf(sheets: readonly Sheet[]): (string | number)[][] {
  const sheet = sheets.find(({ rows }) => rows[0]?.[0] === "name" && rows[0][1] === "value");
  return (sheet?.rows.slice(1) ?? []).map(filled).filter((row) => row.length === 2);
}

/** The first property is the span of the trades, and the second that of the test. */
function rangeAmong(values: readonly unknown[], options: ReadOptions): TradesTrial["range"] {
  const ends = values.slice(0, 2).map(endsOf).findLast(Boolean);
  const [from, to] = parseTimes(ends ?? [], options);
  return from && to ? { from, to } : undefined;
}

function endsOf(value: unknown): string[] | undefined {
  const parts = String(value).split(/(?<!\s)\s+[—–-]\s+/);
  return parts.length === 2 && parts.every(isTime) ? parts : undefined;
}
