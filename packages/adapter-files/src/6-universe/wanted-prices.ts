import { type Day, formatDay, InputError, type Prices, type Time, type Trial, toDay } from "@luckcheck/core";
import { type FoundFile, isFileBytes, nameInputs } from "../1-bytes/inputs.ts";
import type { PriceFiles } from "../5-formats/freqtrade/candles.ts";
import type { Run } from "../5-formats/freqtrade/run.ts";
import type { Inputs, PriceLoader, ReadOptions } from "../options.ts";
import { candlesBeside, choosePriceFiles, pathsOf } from "./price-files.ts";
import { readMarkets } from "./prices.ts";

/** The prices that the options stand for, or else those that lie beside freqtrade's runs. */
export async function resolvePrices(
  options: ReadOptions,
  { found, runs }: { found: readonly FoundFile[]; runs: readonly Run[] },
  trials: () => AsyncIterable<Trial>,
): Promise<{ prices?: Prices; priceFiles?: PriceFiles }> {
  const prices = options.prices ?? found.find(({ decoded }) => decoded?.prices)?.decoded?.prices;
  if (typeof prices === "function") return { prices: await load(prices, options, trials) };
  if (prices && typeof prices !== "string" && ![prices].flat().some(isFileBytes))
    return { prices: prices as Prices };
  const input = prices as Inputs | undefined;
  const files = input ? await choosePriceFiles(input, runs) : await candlesBeside(runs, found);
  if (!files) return {};
  return {
    prices: await readMarkets(files.markets, options, nameInputs(input ?? [])),
    priceFiles: pathsOf(files),
  };
}

/** A loader is told what `trials` trade, which takes a pass over them. */
async function load(
  loader: PriceLoader,
  options: ReadOptions,
  trials: () => AsyncIterable<Trial>,
): Promise<Prices> {
  const symbols = new Set<string>();
  let [first, last] = [Infinity, -Infinity];
  const see = (time: Time | undefined): void => {
    if (time !== undefined)
      [first, last] = [Math.min(first, toDay(time, "UTC")), Math.max(last, toDay(time, "UTC"))];
  };
  for await (const trial of trials()) {
    for (const time of [trial.range?.from, trial.range?.to]) see(time);
    if ("positions" in trial && !("length" in trial.positions))
      for (const symbol in trial.positions) symbols.add(symbol);
    if ("times" in trial) Array.from(trial.times ?? [], see);
    for (const { symbol, entryTime, exitTime } of ("trades" in trial && trial.trades) || []) {
      if (symbol) symbols.add(symbol);
      see(entryTime);
      see(exitTime);
    }
  }
  see(options.from);
  see(options.to);
  if (first > last)
    throw new InputError("Prices need dates, and the input has none.", {
      fix: "Add a column of dates, or leave the prices out.",
    });
  return loader({ symbols: [...symbols].sort(), from: formatDay(first as Day), to: formatDay(last as Day) });
}
