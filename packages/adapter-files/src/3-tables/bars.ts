import { type Bar, InputError } from "@luckcheck/core";
import { findColumn } from "../2-cells/sheet.ts";
import { allRows } from "../lists.ts";
import type { ReadOptions } from "../options.ts";
import { findIndex, inOrder } from "./dates.ts";
import { groupItems } from "./groups.ts";
import { CLOSE_HEADINGS, findRole, listNames } from "./headings.ts";
import type { PlainTable } from "./load.ts";

const FIELDS = ["open", "high", "low", "close", "volume"] as const;
type Columns = Partial<Record<(typeof FIELDS)[number], number>>;

/** Whether the table is laid out like prices. */
export function holdsPrices(plain: PlainTable): boolean {
  const [market] = findMarkets(plain, CLOSE_HEADINGS).values();
  const hasLoss = market && plain.table.texts(market.close).some((close) => /^-\d/.test(close));
  return market !== undefined && !hasLoss && !plain.table.holdsText(market.close as number);
}

/** The bars of each market in a table, oldest first. A market that the table does not name is `symbol`. */
export function readBars(
  plain: PlainTable,
  symbol: string,
  options: ReadOptions,
  closeHeadings = CLOSE_HEADINGS,
): [symbol: string, bars: Bar[]][] {
  const { table } = plain;
  if (table.length === 0) return [];
  const index = findIndex(table, options);
  if (index.date === undefined)
    throw new InputError("It has no column of dates.", {
      fix: `Its columns are ${listNames(table.header)}.`,
    });
  const times = table.timeline(index.date, index.clock);
  const markets = findMarkets(plain, closeHeadings);
  if (markets.size === 0) {
    // A column of closes for each market.
    const free = [...table.header.keys()].filter((column) => !index.columns.has(column));
    if (free.length === 0 || findColumn(table.header, /\b(open|high|volume)\b/i) !== undefined)
      throw new InputError("It has no column of closes.", {
        fix: `Head it "close". Its columns are ${listNames(table.header)}.`,
      });
    for (const close of free)
      markets.set(free.length > 1 ? table.header[close] || `column ${close + 1}` : "", { close });
  }
  return [...markets].flatMap(([name, columns]) => {
    const [open, high, low, close, volume] = FIELDS.map((field) => table.numbers(columns[field]));
    return groupItems(table, findRole(table.header, "symbol", {}), name || symbol, [
      ...allRows(times.length),
    ]).map(([symbol, rows]): [string, Bar[]] => [
      symbol,
      // Sources leave the close blank on days when a market was shut. Core refuses longer holes.
      [...inOrder(table, times, new Uint32Array(rows))]
        .filter((row) => !Number.isNaN(close[row]))
        .map((row) => ({
          time: times.at(row),
          open: open[row],
          high: high[row],
          low: low[row],
          close: close[row],
          volume: volume[row],
        })),
    ]);
  });
}

/** The columns of each market that has a close, by its symbol or by "". */
function findMarkets({ table, params }: PlainTable, closeHeadings: readonly string[]): Map<string, Columns> {
  const columnsIn = (header: readonly string[]): Columns =>
    Object.fromEntries(
      FIELDS.map((field) => [
        field,
        findColumn(header, ...(field === "close" ? closeHeadings : [field, `${field}price`])),
      ]),
    );
  if (!table.header.some(Boolean)) {
    // MetaTrader 4 gives the time of day a column of its own.
    const first = /^\d\d?:\d\d/.test(String(table.cells(1)[0])) ? 2 : 1;
    const columns = Object.fromEntries(FIELDS.map((field, index) => [field, first + index]));
    return new Map(isBareOhlc(table, first) ? [["", columns]] : []);
  }

  // yfinance puts fields and tickers on two levels, in either order.
  const labels = params.map((levels, column) => (column > 0 ? Object.values(levels).map(String) : []));
  const level = labels
    .map((pair) => (pair.length > 0 ? findColumn(pair, ...closeHeadings) : undefined))
    .find((found) => found !== undefined);
  const symbols =
    level === undefined
      ? [""]
      : new Set(labels.flatMap((pair) => (pair.length === 2 ? [pair[1 - level]] : [])));
  const markets = [...symbols].map(
    (symbol) =>
      [
        symbol,
        columnsIn(
          level === undefined
            ? table.header
            : labels.map((pair) => (pair[1 - level] === symbol ? pair[level] : "")),
        ),
      ] as const,
  );
  return new Map(markets.filter(([, { close }]) => close !== undefined));
}

/** Time, open, high, low and close with no header, as Binance and ccxt give them. */
function isBareOhlc(table: PlainTable["table"], first: number): boolean {
  if (table.header.length < first + 4) return false;
  const [open, high, low, close] = [0, 1, 2, 3].map((column) => table.numbers(first + column));
  const fits = open.filter(
    (_, row) =>
      low[row] > 0 &&
      low[row] <= Math.min(open[row], close[row]) &&
      high[row] >= Math.max(open[row], close[row]),
  );
  return fits.length >= 0.8 * open.length && fits.length > 0;
}
