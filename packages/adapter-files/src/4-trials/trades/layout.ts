import type { InputFile } from "../../2-cells/input-file.ts";
import { findColumn } from "../../2-cells/sheet.ts";
import { plainTables } from "../../3-tables/load.ts";
import { meaningOf } from "../../3-tables/meaning.ts";
import type { Table } from "../../3-tables/table.ts";
import type { ReadOptions } from "../../options.ts";
import { profile } from "../series/values.ts";
import { TradeColumns } from "./columns.ts";

/** `unclear`: the rows are trades of some kind, but their headings do not say which column is which. */
type Layout = "trades" | "fills" | "unclear";

/** No list of trades is wider. */
const MOST_COLUMNS = 300;

export interface TradeTable {
  readonly columns: TradeColumns;
  readonly layout: Layout | undefined;
}

const found = new WeakMap<InputFile, TradeTable[]>();

/** The file's tables, each with what its rows are. A fault in loading them is left for the last format to report. */
export async function tradeTables(file: InputFile, options: ReadOptions): Promise<TradeTable[]> {
  const tables = found.has(file) ? [] : await plainTables(file, options).catch(() => []);
  const own =
    found.get(file) ??
    tables.flatMap(({ table }) => {
      if (table.header.length > MOST_COLUMNS) return [];
      const columns = new TradeColumns(table, options);
      return { columns, layout: layoutOf(columns, options) };
    });
  found.set(file, own);
  return own;
}

function layoutOf(columns: TradeColumns, options: ReadOptions): Layout | undefined {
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
  if (dates.length === 0 && !options.columns?.date) return undefined;
  if (options.values || (options.columns?.value && !has("side"))) return undefined;

  // A table with a row for each day may list the day's trade beside its equity.
  const hasCurve =
    balances.some((column) => !meaningOf(table.header[column]).has("balance")) && !repeatsDates(columns);
  if (hasCurve) return undefined;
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
  if (has("date", "price", "quantity") && (has("side") || has("phase") || isSigned)) return "fills";
  if (has("side") && balances.length > 0) return repeatsDates(columns) ? "trades" : undefined;
  const saysResult = table.header.some((heading) =>
    meaningOf(heading).has("equity", "balance", "return", "own"),
  );
  const hasTwoDates = dates.length > 1 && !/start|period/i.test(table.header[dates[0]]);
  return !saysResult && !isBars && (hasTwoDates || has("side") || has("entryPrice")) ? "unclear" : undefined;
}

/** Whether the profits are one account's, with nothing beside them that could be another series. */
function standsAlone(columns: TradeColumns, { capital }: ReadOptions): boolean {
  const { table, profits } = columns;
  const meaning = (column: number): ReturnType<typeof meaningOf> => meaningOf(table.header[column]);
  const couldBeSeries = (column: number): boolean => {
    const { hasBothSigns, isDrifting, large, moves } = profile(
      table.numbersOrBlanks(column).filter(Number.isFinite),
    );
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
  return (isOneAccount && !isSeries) || (repeatsDates(columns) && (columns.has("symbol") || !isSeries));
}

function repeatsDates({ table, at }: TradeColumns): boolean {
  const dates = table.texts(at.date ?? at.entryTime).slice(0, 300);
  const clock = at.date === undefined ? [] : table.sample(at.date + 1);
  const rules = table.texts(at.rule);
  return (
    !/^\d\d?:\d\d/.test(String(clock[0])) &&
    new Set(dates.map((date, row) => date + rules[row])).size < dates.length
  );
}

function isMostlyFilled(table: Table, column: number | undefined): boolean {
  return table.numbers(column).filter(Boolean).length > table.length / 2;
}
