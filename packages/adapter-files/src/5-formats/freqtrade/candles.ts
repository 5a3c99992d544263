import { advise, InputError, option } from "@luckcheck/core";
import type { FoundFile } from "../../1-bytes/inputs.ts";
import { InputFile } from "../../2-cells/input-file.ts";
import { type CandleName, candleNameOf, holdsRates, minutesOf, pairInFileNames } from "./layout.ts";
import type { Run } from "./run.ts";

/** Price files by their part in a search. */
export interface PriceFiles<File = string> {
  /** The bars of each market. */
  readonly markets: readonly File[];
  /** The same markets in other timeframes, and their mark prices. */
  readonly related: readonly File[];
  /** Prices beside them that the search had no use for. */
  readonly unused: readonly File[];
}

type Candles = CandleName & { readonly file: FoundFile; readonly exchange: string };

/** In order of preference, where the config names none. */
const FORMATS = ["feather", "parquet", "jsongz", "json"];

/** The candles of the runs' exchange, pairs and timeframe, if `files` hold them all. */
export function selectCandles(
  files: readonly FoundFile[],
  runs: readonly Run[],
  strategies: readonly FoundFile[],
): PriceFiles<FoundFile> | undefined {
  const [run] = runs;
  const results = new InputFile(run.file.open());
  const all = files.flatMap((file): Candles[] => {
    const name = holdsRates(file.fullPath) ? undefined : candleNameOf(file.fullPath);
    return name ? [{ ...name, file, exchange: file.fullPath.replace(/(\/futures)?\/[^/]*$/, "") }] : [];
  });
  const traded = [...new Set(runs.flatMap(({ pairlist }) => pairlist.map(pairInFileNames)))];
  const [kind, minutes] = [run.trading_mode === "futures" ? "futures" : "spot", minutesOf(run.timeframe)];
  const exchanges = [...new Set(all.map(({ exchange }) => exchange))].filter((exchange) =>
    traded.every((pair) =>
      all.some(
        (one) =>
          one.exchange === exchange && one.pair === pair && one.kind === kind && one.minutes === minutes,
      ),
    ),
  );
  if (exchanges.length === 0) return undefined;

  const config = (results.beside("../config.json") ?? results.beside("../../config.json"))?.text() ?? "";
  const exchange = chooseExchange(exchanges, config);
  const format = /"dataformat_ohlcv"\s*:\s*"(\w+)"/.exec(config)?.[1];
  const rank = (one: Candles): number => (one.format === format ? -1 : FORMATS.indexOf(one.format));
  const here = all
    .filter((one) => one.exchange === exchange)
    .sort((a, b) => a.minutes - b.minutes || rank(a) - rank(b));
  const source = strategies
    .filter(({ path }) => path.endsWith(".py"))
    .map((file) => new InputFile(file.open()).text())
    .filter((text) => text.includes(`class ${run.strategy_name}(`))
    .join();
  // An informative pair is named only in the strategy, as "BTC/USDT" or "BTC/{stake}".
  const isNamed = (pair: string): boolean => {
    const [base, quote] = pair.split("_");
    return (
      source.includes(`${base}/${quote}`) ||
      (source.includes(`${base}/{`) && quote === traded[0].split("_")[1])
    );
  };
  const pairs = new Set([...traded, ...here.map(({ pair }) => pair).filter(isNamed)]);
  const markets = [...pairs].flatMap(
    (pair) => here.find((one) => one.pair === pair && one.kind === kind && one.minutes >= minutes) ?? [],
  );

  const detail = run.timeframe_detail ? minutesOf(run.timeframe_detail) : undefined;
  const isRelated = (one: Candles): boolean =>
    !markets.includes(one) &&
    markets.some(({ pair }) => pair === one.pair) &&
    // Mark prices have a timeframe of their own, whatever the strategy's.
    (one.minutes >= minutes || one.minutes === detail || one.kind !== kind);
  const related = here.filter(isRelated);
  const used = new Set([...markets, ...related].map(({ file }) => file));
  const isPrices = ({ fullPath }: FoundFile): boolean =>
    all.some(({ file }) => file.fullPath === fullPath) || /-trades\.[\w.]+$/.test(fullPath);
  return {
    markets: markets.map(({ file }) => file),
    related: related.map(({ file }) => file),
    unused: files.filter((file) => !used.has(file) && isPrices(file)),
  };
}

/** A result does not name its exchange. */
function chooseExchange(folders: readonly string[], config: string): string {
  const name = /"exchange"\s*:\s*\{[^{}]*?"name"\s*:\s*"(\w+)"/.exec(config)?.[1].toLowerCase();
  const chosen = folders.length === 1 ? folders[0] : folders.find((folder) => folder.endsWith(`/${name}`));
  if (chosen !== undefined) return chosen;
  const names = folders.map((folder) => folder.slice(folder.lastIndexOf("/") + 1));
  throw new InputError(`There are candles of these pairs from ${names.join(" and ")}.`, {
    fix: advise`Give the folder of the exchange that was used with ${option("prices")}.`,
  });
}
