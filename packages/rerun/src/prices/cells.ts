import type { PriceSeries } from "@luckcheck/core";
import type { Cells } from "./layout.ts";
import { locate, type Quote, quotesIn } from "./locate.ts";

/** Gives the permuted form of any real series. */
export type Permuted = (real: PriceSeries) => PriceSeries;

/** The cells of a table that move with its markets. */
export interface PriceCells {
  /** How many of each market's bars the table holds. */
  readonly bars: ReadonlyMap<PriceSeries, number>;
  readonly columns: readonly number[];
  /** New values for each of `columns`, with NaN for the cells to leave. */
  move(permuted: Permuted): Float64Array[];
}

/** Undefined if the table holds none of the markets. */
export function findPriceCells(
  table: Cells,
  markets: readonly PriceSeries[],
  keepColumns: readonly string[],
): PriceCells | undefined {
  const places = locate(table, markets);
  if (places.length === 0) return undefined;
  const quotes = quotesIn(table, places, keepColumns);
  const columns = [...new Set(quotes.map(({ column }) => column))];
  const owners = columns.map((column) => quotes.filter((quote) => quote.column === column));
  return {
    bars: new Map(places.map(({ market, rows }) => [market, rows.length])),
    columns,
    move: (permuted) => columns.map((column, index) => move(table.columns[column], owners[index], permuted)),
  };
}

function move(real: Float64Array, quotes: readonly Quote[], permuted: Permuted): Float64Array {
  const moved = new Float64Array(real.length).fill(Number.NaN);
  for (const { market, follows, rows, firstBar } of quotes) {
    const [before, after] = [market, permuted(market)].map((series) => series[follows] ?? series.close);
    for (let bar = 0; bar < rows.length; bar++) {
      const value = real[rows[bar]];
      if (value > 0) moved[rows[bar]] = after[firstBar + bar] * (value / before[firstBar + bar]);
    }
  }
  return moved;
}
