import { findColumn } from "../../2-cells/sheet.ts";
import { holdsClock } from "../../3-tables/dates.ts";
import { meaningOf } from "../../3-tables/meaning.ts";
import type { Table } from "../../3-tables/table.ts";
import type { ReadOptions } from "../../options.ts";
import { profile } from "../series/values.ts";
import { agrees } from "./balance.ts";
import type { TradeColumns } from "./columns.ts";

/** `unclear`: the rows are trades of some kind, but their headings do not say which column is which. */
export type Layout = "trades" | "fills" | "unclear";

export function layoutOf(columns: TradeColumns, options: ReadOptions): Layout | undefined {
  const { table, profits, balances, dates } = columns;
  const has = columns.has.bind(columns);
  const hasProfit = profits.length > 0 || has("runningTotal");
  const hasPrices = has("entryPrice", "exitPrice") || has("buyPrice", "sellPrice");
  // Exchanges give each candle an open time and a close time too.
  const isBars = findColumn(table.header, "high") !== undefined;
  const hasEnd = has("exitTime") || has("buyTime", "sellTime") || (has("sellTime") && !has("date"));
  if (table.length === 0)
    return hasEnd || /exit.?(time|date)|close.?time/i.test(table.header.join()) ? "trades" : undefined;
  if (hasEnd && (hasProfit || (!isBars && (hasPrices || has("return") || balances.length > 0))))
    return "trades";
  if (options.values || (options.columns?.value && balances.length > 0 && !has("side"))) return undefined;
  const isCash = (column: number): boolean => meaningOf(table.header[column]).has("balance");
  if (dates.length === 0 && !options.columns?.date)
    return has("side", "price", "quantity") && !options.columns?.value && balances.every(isCash)
      ? "unclear"
      : undefined;

  // A table with a row for each day may list the day's trade beside its equity.
  if (!balances.every(isCash) && !repeatsDates(columns)) return undefined;
  if (hasPrices && isMostlyFilled(table, columns.at.exitPrice ?? columns.at.sellPrice)) return "trades";
  if (
    hasProfit &&
    (has("side") ||
      has("entryTime") ||
      has("buyTime") ||
      options.columns?.profit ||
      standsAlone(columns, options))
  )
    return "trades";
  const isSigned = has("quantity") && columns.numbers("quantity").some((size) => size < 0);
  const results = columns.numeric.filter(
    (column) =>
      meaningOf(table.header[column]).has("equity", "balance", "return", "own") &&
      !columns.followsOrders(column),
  );
  // Beside a rule's own series, each day's quantity is what it held.
  const isOwn = (column: number): boolean =>
    meaningOf(table.header[column]).isOnly("own", "return", "net", "value") &&
    meaningOf(table.header[column]).has("own");
  if (has("date", "price", "quantity") && (has("side") || has("phase") || isSigned))
    return results.some(isOwn) && !repeatsDates(columns) ? undefined : "fills";
  if (has("side") && balances.length > 0) return repeatsDates(columns) ? "trades" : undefined;
  const hasTwoDates = dates.length > 1 && !/start|period/i.test(table.header[dates[0]]);
  return results.length === 0 && !isBars && (hasTwoDates || has("side") || has("entryPrice"))
    ? "unclear"
    : undefined;
}

/** Whether the profits are one account's, with nothing beside them that could be another series. */
function standsAlone(columns: TradeColumns, { capital }: ReadOptions): boolean {
  const { table, profits } = columns;
  const meaning = (column: number): ReturnType<typeof meaningOf> => meaningOf(table.header[column]);
  const couldBeSeries = (column: number): boolean => {
    const values = table.numbersOrBlanks(column).filter(Number.isFinite);
    const { hasBothSigns, isDrifting, large, moves } = profile(values);
    // A signal, such as -1, 0 or 1.
    if (values.every((value) => Number.isInteger(value) && Math.abs(value) <= 2)) return false;
    if (meaning(column).has("return")) return large <= moves / 2 || meaning(column).has("percent");
    return meaning(column).isPlain ? meaning(column).has("own", "equity") : hasBothSigns && !isDrifting;
  };
  const others = [...columns.spare(), columns.at.return ?? []]
    .flat()
    .filter((column) => !profits.includes(column));
  // An account of some size that never makes half a unit of money is listing its returns.
  const areFractions =
    capital !== undefined &&
    capital >= 100 &&
    !repeatsDates(columns) &&
    profits.length > 0 &&
    table.numbersOrBlanks(profits[0]).every((amount) => !(Math.abs(amount) >= 0.5));
  const isSeries = areFractions || columns.balances.length > 0 || others.some(couldBeSeries);
  const isOneAccount = profits.every((column) => meaning(column).isPlain);
  // A running total of money vouches for its profit, whatever else the table holds.
  const addsUp =
    columns.has("runningTotal") &&
    columns.balances.length === 0 &&
    !areFractions &&
    !others.some((column) => meaning(column).has("return", "own") && !meaning(column).has("profit")) &&
    profits.some(
      (column) =>
        meaning(column).isPlain &&
        agrees([...table.numbersOrBlanks(column)], [...columns.numbers("runningTotal")]),
    );
  return (
    addsUp || (isOneAccount && !isSeries) || (repeatsDates(columns) && (columns.has("symbol") || !isSeries))
  );
}

function repeatsDates({ table, at }: TradeColumns): boolean {
  const dates = table.texts(at.date ?? at.entryTime).slice(0, 300);
  const rules = table.texts(at.rule);
  return (
    !(at.date !== undefined && holdsClock(table, at.date + 1)) &&
    new Set(dates.map((date, row) => date + rules[row])).size < dates.length
  );
}

function isMostlyFilled(table: Table, column: number | undefined): boolean {
  return table.numbers(column).filter(Boolean).length > table.length / 2;
}
