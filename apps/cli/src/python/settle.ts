import { isDeepStrictEqual } from "node:util";
import { advise, at, InputError, listMarkets, option, type PriceSeries } from "@luckcheck/core";
import { findPriceCells, permutationTest } from "@luckcheck/rerun";
import type { Rerunner } from "../gate/evaluate.ts";
import { showProgress } from "../reruns/progress.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { Data, Table } from "./data.ts";
import { isEcho } from "./echo.ts";
import type { Options } from "./options.ts";
import { readTrials } from "./read.ts";
import { receive, send } from "./wire.ts";

type PriceCells = NonNullable<ReturnType<typeof findPriceCells>>;

/** For each rerun, asks Python to run its search on the user's own tables with other prices in them. */
export function rerunInPython(
  prices: Data,
  real: Data | undefined,
  options: Options,
  terminal: Terminal,
): Rerunner {
  const { permutations, warmup, checkpoint, keepColumns = [] } = options;
  return async ({ settings }, universe, alpha) => {
    const markets = listMarkets(universe.prices);
    const tables = cellsIn(prices.items as Table[], markets, [keepColumns].flat());
    let isFirst = true;
    return permutationTest({
      ...{ universe, alpha, permutations, warmup, checkpoint, rule: settings.rule, seed: settings.seed },
      prices: markets,
      retries: 0,
      onProgress: showProgress(terminal),
      async search(permuted) {
        if (permuted.every(({ close }, index) => isDeepStrictEqual(close, markets[index].close)))
          return universe;
        const of = (market: PriceSeries): PriceSeries => permuted[markets.indexOf(market)];
        send({ rerun: tables.map(({ columns, move }) => ({ columns, values: move(of) })) });
        const data = receive<Data>();
        const trials = await readTrials(data, {}, { ...settings, prices: permuted as never });
        const isSameData = (): boolean => typeof data.items[0] !== "string" && isDeepStrictEqual(data, real);
        if (isFirst && (isEcho(trials, universe) || isSameData()))
          throw new InputError(
            "Its rules trade just as they do on the real prices, so they do not use the permuted ones.",
            {
              fix: advise`Compute every signal from the search's argument, and not from a variable outside it, a cache or a stored study. If the rules go by the calendar alone, say how many there could be with ${option("space")}.`,
            },
          );
        isFirst = false;
        return trials;
      },
    });
  };
}

/** Every bar must be found. One that stayed real would not match the market that a rerun is scored against. */
function cellsIn(
  tables: readonly Table[],
  markets: readonly PriceSeries[],
  keepColumns: readonly string[],
): PriceCells[] {
  const found = tables.map((table, index) => {
    const own = tables.length === markets.length ? [markets[index]] : markets;
    return at(table.name, () => findPriceCells(cellsOf(table), own, keepColumns));
  });
  const isWhole = (market: PriceSeries): boolean =>
    found.some((cells) => cells?.bars.get(market) === market.close.length);
  if (found.every((cells) => cells !== undefined) && markets.every(isWhole)) return found;
  throw new InputError("They cannot be permuted where they stand.", {
    place: "prices",
    fix: "Give them as numbers, in order of time, with each market in one table.",
  });
}

function cellsOf({ header, labels, columns }: Table): Parameters<typeof findPriceCells>[0] {
  const rows = "times" in columns[0] ? columns[0].times.length : columns[0].length;
  const blanks = new Float64Array(rows).fill(Number.NaN);
  return {
    columns: columns.map((column) => (column instanceof Float64Array ? column : blanks)),
    // As pandas names a column on several levels in a file.
    names: header.map((heading, column) =>
      labels?.[column][1] ? `('${labels[column].join("', '")}')` : heading,
    ),
    textAt: (column, row) => String((columns[column] as unknown[])[row] ?? ""),
  };
}
