// Finds a market's prices in a file by their values, so that all else in the file can stay exactly as it is.
import { advise, InputError, option, type PriceSeries } from "@luckcheck/core";
import type { Cells } from "./layout.ts";

const PRICES = ["open", "high", "low", "close"] as const;
export type Price = (typeof PRICES)[number];

/** The part of a market's history that a file holds. */
export interface Place {
  readonly market: PriceSeries;
  readonly firstBar: number;
  /** The row of each bar from there on. */
  readonly rows: Int32Array;
}

/** Cells that keep their ratio to one price of a market. */
export interface Quote extends Place {
  readonly column: number;
  readonly follows: Price;
}

/** Titles, headers and totals may hold numbers too. */
const MOST_STRAY_ROWS = 25;

/** Where each of the markets that the file holds lies in it: in columns of its own, or in rows that name it. */
export function locate(layout: Cells, markets: readonly PriceSeries[]): Place[] {
  const { columns } = layout;
  const all = new Int32Array(columns[0]?.length ?? 0).map((_, row) => row);
  const filledAmong = (rows: Int32Array): Int32Array[] =>
    columns.map((values) => {
      const filled = new Int32Array(rows.length);
      let count = 0;
      for (let index = 0; index < rows.length; index++)
        if (values[rows[index]] > 0) filled[count++] = rows[index];
      return filled.subarray(0, count);
    });
  const filled = filledAmong(all);
  const bySymbol = rowsBySymbol(layout, all, markets);
  return markets.flatMap((market) => {
    const own = bySymbol?.get(market.symbol);
    if (bySymbol && !own) return [];
    const found = (own ? filledAmong(Int32Array.from(own)) : filled).flatMap(
      (rows, column) => findCloses(columns[column], rows, market) ?? [],
    );
    // Where each bar opens at the last close, the opens match too, but one bar early.
    return found.sort((a, b) => b.rows.length - a.rows.length || b.firstBar - a.firstBar).slice(0, 1);
  });
}

function rowsBySymbol(
  layout: Cells,
  rows: Int32Array,
  markets: readonly PriceSeries[],
): Map<unknown, number[]> | undefined {
  const symbols = new Set(markets.map(({ symbol }) => symbol));
  const column = layout.columns.findIndex((_, column) =>
    symbols.has(layout.textAt(column, rows.length >> 1)),
  );
  if (column < 0) return undefined;
  const bySymbol = new Map<unknown, number[]>();
  for (const row of rows) {
    const symbol = layout.textAt(column, row);
    if (!bySymbol.get(symbol)?.push(row)) bySymbol.set(symbol, [row]);
  }
  return bySymbol;
}

/** Grows a match outward from the middle row, oldest first or newest first. */
function findCloses(values: Float64Array, rows: Int32Array, market: PriceSeries): Place | undefined {
  const { close } = market;
  const middle = rows.length >> 1;
  const least = Math.max(2, middle + 1, rows.length - MOST_STRAY_ROWS);
  const anchor = values[rows[middle]];
  for (let bar = close.indexOf(anchor); bar >= 0; bar = close.indexOf(anchor, bar + 1)) {
    for (const way of [1, -1]) {
      const matches = (step: number): boolean =>
        close[bar + step] > 0 && close[bar + step] === values[rows[middle + way * step]];
      let [first, last] = [0, 0];
      while (matches(first - 1)) first--;
      while (matches(last + 1)) last++;
      const length = last - first + 1;
      if (length < Math.min(least, close.length)) continue;
      const found = new Int32Array(length).map((_, step) => rows[middle + way * (first + step)]);
      return { market, firstBar: bar + first, rows: found };
    }
  }
  return undefined;
}

/** Other quotes of the same market, such as `Adj Close`. They keep their ratio to its price. */
const QUOTE =
  /^(?:adj|adjusted|bid|ask|mid)?(open|high|low|close|last|price|vwap|bid|ask|mid)(?:last|price|adj)?$/;
const NOT_FROM_PRICES =
  /vol(?!at)|trades|count|time|date|interest|dividend|split|gains|spread|turnover|taker|funding/;

/** The cells that must move with the markets. Any other that may have been computed from them is an error. */
export function quotesIn(layout: Cells, places: readonly Place[], keepColumns: readonly string[]): Quote[] {
  const plain = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, "");
  const headings = headingsOf(layout, places);
  return layout.columns.flatMap((values, column): Quote[] => {
    const holds = ({ rows, firstBar }: Place, series?: Float64Array): boolean =>
      series !== undefined && rows.every((row, bar) => values[row] === series[firstBar + bar]);
    const exact = places.flatMap((place) => {
      const follows = PRICES.find((key) => holds(place, place.market[key]));
      return follows ? { ...place, column, follows } : [];
    });
    const titles = headings[column].map(plain);
    const quoted = titles.map((title) => QUOTE.exec(title)?.[1]).find(Boolean);
    if (quoted) {
      const follows = PRICES.find((key) => key === quoted) ?? "close";
      return owners(values, places, exact).map((place) => ({ column, follows, ...place }));
    }
    if (exact.length > 0) return owners(values, exact, exact) as Quote[];

    const isHarmless =
      titles.some(
        (title) => NOT_FROM_PRICES.test(title) || keepColumns.some((name) => plain(name) === title),
      ) ||
      places.some((place) => holds(place, place.market.volume)) ||
      places.every(({ rows }) => isSorted(values, rows));
    if (isHarmless) return [];
    const [title] = headings[column];
    throw new InputError(
      "It may have been computed from the prices, and would then not match the permuted ones.",
      {
        place: `column "${title}"`,
        fix: advise`Remove it and compute it in the optimizer. If it is other data, or unused, keep it with ${option("keepColumns", title)}.`,
      },
    );
  });
}

/** Markets that share rows have a column each, and this one is of the market whose moves it matches best. */
function owners(values: Float64Array, places: readonly Place[], exact: readonly Place[]): Place[] {
  const misfit = ({ rows, market: { close }, firstBar }: Place): number => {
    const ratios = Array.from(rows.subarray(-200), (row, bar) =>
      Math.log(values[row] / close[firstBar + Math.max(0, rows.length - 200) + bar]),
    ).filter(Number.isFinite);
    return (
      ratios.reduce((sum, ratio, bar) => sum + Math.abs(ratio - (ratios[bar - 1] ?? ratio)), 1e-9) /
      (ratios.length - 1 || 0)
    );
  };
  const others = places.filter(({ market }) => !exact.some((place) => place.market === market));
  const scored = others.map((place) => ({ place, misfit: misfit(place) })).filter(({ misfit }) => misfit > 0);
  const isTaken = new Uint8Array(values.length);
  return [...exact, ...scored.sort((a, b) => a.misfit - b.misfit).map(({ place }) => place)].filter(
    ({ rows }) => {
      if (rows.some((row) => isTaken[row])) return false;
      for (const row of rows) isTaken[row] = 1;
      return true;
    },
  );
}

/** Text, constants, counters and timestamps say nothing of prices. */
function isSorted(values: Float64Array, rows: Int32Array): boolean {
  let [last, rises, falls] = [Number.NaN, false, false];
  for (let index = 0; index < rows.length; index++) {
    const value = values[rows[index]];
    rises ||= value > last;
    falls ||= value < last;
    if (!Number.isNaN(value)) last = value;
  }
  return !(rises && falls);
}

/** Each column's names, on one or several levels, or else its number. */
function headingsOf({ columns, names, textAt }: Cells, places: readonly Place[]): string[][] {
  const top = Math.min(MOST_STRAY_ROWS, ...places.flatMap(({ rows }) => [rows[0], rows[rows.length - 1]]));
  const rowAt = (row: number): string[] => columns.map((_, column) => textAt(column, row));
  const width = rowAt(places[0].rows[0]).filter(Boolean).length;
  const isHeader = (cells: string[]): boolean =>
    cells.filter((cell) => /[a-z]/i.test(cell)).length >= Math.max(2, width - 1);
  const levels = names ? [names] : Array.from({ length: top }, (_, row) => rowAt(row)).filter(isHeader);
  return columns.map((_, column) => {
    // pandas stores a column under several levels by the text of a Python tuple.
    const titles = levels
      .flatMap((level) => level[column]?.replace(/^\('|'\)$/g, "").split("', '") ?? [])
      .filter(Boolean);
    return titles.length > 0 ? titles : [String(column + 1)];
  });
}
