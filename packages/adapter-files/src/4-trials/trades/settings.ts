import { at, type TradesTrial } from "@luckcheck/core";
import type { Sheet } from "../../2-cells/sheet.ts";
import { parseNumber } from "../../3-tables/numbers.ts";
import { labelled } from "../../3-tables/sections.ts";
import type { CellOptions } from "../../3-tables/table.ts";
import { parseTimes, provenOrder } from "../../3-tables/times.ts";
import { known } from "./trade-report.ts";

/** `options`, with the order of day and month that any date in the report proves. */
export function styleOf(sheets: readonly Sheet[], options: CellOptions): CellOptions {
  return {
    ...options,
    dateOrder: options.dateOrder ?? provenOrder(sheets.flatMap(({ rows }) => rows.flat())),
  };
}

export function amountAt(sheets: readonly Sheet[], label: string, style: CellOptions): number | undefined {
  return at(`"${label}"`, () => known(parseNumber(labelled(sheets, label), style)));
}

/** The Settings page that TradeStation and MultiCharts both end their reports with. */
export function settingsOf(
  sheets: readonly Sheet[],
  style: CellOptions,
): { capital?: number; symbol?: string; range: TradesTrial["range"] } {
  const ends = [/^start date/i, /^end date/i].map((label) => labelled(sheets, label) ?? null);
  const [from, to] = at("settings", () => parseTimes(ends, style));
  return {
    capital: amountAt(sheets, "Initial Capital", style),
    symbol: labelled(sheets, /^symbol( name)?$/i)?.toString(),
    range: from && to ? { from, to } : undefined,
  };
}
