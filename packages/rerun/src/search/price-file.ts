import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { advise, at, formatInstant, InputError, option, type PriceSeries } from "@luckcheck/core";
import { type DecimalMark, type Grid, gridsOf, numberIn, respell } from "./grid.ts";

export interface PriceWriter {
  readonly name: string;
  write(market: PriceSeries): Buffer;
}

const PRICES = ["open", "high", "low", "close"] as const;
type Price = (typeof PRICES)[number];

/** Other quotes of the same market, such as `Adj Close`. They keep their ratio to its price. */
const QUOTE =
  /^(?:adj|adjusted|bid|ask|mid)?(open|high|low|close|last|price|vwap|bid|ask|mid)(?:last|price|adj)?$/;
const NOT_FROM_PRICES =
  /vol(?!at)|trades|count|time|date|interest|dividend|split|gains|spread|turnover|taker/;

/** One writer for each market: in the layout of its file where that is text, and otherwise as plain CSV. */
export function priceWriters(
  markets: readonly PriceSeries[],
  files: readonly string[] = [],
  keepColumns: readonly string[],
): PriceWriter[] {
  const writers = markets.map((market, index): PriceWriter => {
    const file = files.length === markets.length ? files[index] : undefined;
    const write = file && at(file, () => inLayoutOf(readFileSync(file), market, keepColumns));
    if (write) return { name: basename(file), write };
    return {
      name: `${market.symbol?.replace(/[^\w.-]/g, "_") ?? `market-${index + 1}`}.csv`,
      write: writePlain,
    };
  });
  // Windows and macOS ignore letter case.
  const names = writers.map(({ name }) => name.toLowerCase());
  const twice = writers.find((_, index) => names.indexOf(names[index]) < index);
  if (twice)
    throw new InputError(`Two markets would both be written to ${twice.name}.`, { fix: "Rename one." });
  return writers;
}

/** Twelve digits hide the rounding of the chain, so that the last close is spelt as the real one. */
function spell(price: number): string {
  return String(Number(price.toPrecision(12)));
}

function writePlain(market: PriceSeries): Buffer {
  const keys = ([...PRICES, "volume"] as const).filter((key) => market[key]);
  const lines = market.times.map((time, bar) => [
    formatInstant(time),
    ...keys.map((key) => spell(Number(market[key]?.[bar]))),
  ]);
  return Buffer.from(`${[["date", ...keys], ...lines].join("\n")}\n`);
}

/** Finds the prices in the file by their values, so that all else in it can stay exactly as it is. */
function inLayoutOf(
  bytes: Buffer,
  real: PriceSeries,
  keepColumns: readonly string[],
): PriceWriter["write"] | undefined {
  for (const grid of gridsOf(bytes)) {
    for (const mark of [".", ","] as const) {
      const lines = findBars(grid, mark, real.close);
      if (!lines) continue;
      const columns = priceColumns(grid, mark, lines, real, keepColumns);
      return (market) => {
        const rows = grid.rows.map((row) => row.slice());
        for (const { column, values, follows } of columns) {
          const [before, after] = [real[follows] ?? real.close, market[follows] ?? market.close];
          lines.forEach((line, bar) => {
            if (!(values[bar] > 0)) return;
            const price = values[bar] === before[bar] ? after[bar] : after[bar] * (values[bar] / before[bar]);
            rows[line][column] = respell(rows[line][column], spell(price), mark);
          });
        }
        return grid.join(rows);
      };
    }
  }
  return undefined;
}

/** The row of each bar, if some column holds the closes, oldest or newest first. */
function findBars({ rows }: Grid, mark: DecimalMark, close: Float64Array): number[] | undefined {
  for (const column of rows[rows.length >> 1].keys()) {
    const values = rows.map((row) => numberIn(row[column], mark));
    const filled = [...values.keys()].filter((line) => values[line] > 0).slice(-close.length);
    const found = [filled, filled.toReversed()].find((lines) =>
      close.every((price, bar) => values[lines[bar]] === price),
    );
    if (found) return found;
  }
  return undefined;
}

function priceColumns(
  { rows, names }: Grid,
  mark: DecimalMark,
  lines: readonly number[],
  real: PriceSeries,
  keepColumns: readonly string[],
): { column: number; values: number[]; follows: Price }[] {
  const top = Math.min(lines[0], lines[lines.length - 1]);
  const isHeader = (row: string[]): boolean =>
    row.filter((cell) => /[a-z]/i.test(cell)).length >= Math.max(2, rows[top].length - 1);
  const header = names ?? rows.slice(0, top).find(isHeader) ?? [];
  const plain = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, "");

  return rows[top].flatMap((_, column) => {
    const title = header[column]?.replace(/[^ -~]|"/g, "").trim() || String(column + 1);
    const values = lines.map((line) => numberIn(rows[line][column], mark));
    const holds = (series?: Float64Array): boolean =>
      series?.every((value, bar) => value === values[bar]) ?? false;
    const quoted = QUOTE.exec(plain(title))?.[1];
    const follows =
      PRICES.find((key) => holds(real[key])) ?? (quoted && (PRICES.find((key) => key === quoted) ?? "close"));
    if (follows) return [{ column, values, follows }];

    // Text, constants, counters and timestamps say nothing of prices.
    const numbers = values.filter((value) => !Number.isNaN(value));
    const isSorted = [1, -1].some((sign) =>
      numbers.every((value, bar) => bar === 0 || sign * (value - numbers[bar - 1]) >= 0),
    );
    if (isSorted || holds(real.volume) || NOT_FROM_PRICES.test(plain(title))) return [];
    if (keepColumns.some((name) => plain(name) === plain(title))) return [];
    throw new InputError(
      "It may have been computed from the prices, and would then not match the permuted ones.",
      {
        place: `column "${title}"`,
        fix: advise`Remove it and compute it in the optimizer. If it is other data, or unused, keep it with ${option("keepColumns", title)}.`,
      },
    );
  });
}
