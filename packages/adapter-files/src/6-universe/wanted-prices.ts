import { type Day, formatDay, InputError, type Prices, type Time, type Trial, toDay } from "@luckcheck/core";
import { isFileBytes } from "../1-bytes/inputs.ts";
import type { Inputs, ReadOptions } from "../options.ts";
import { readPrices } from "./prices.ts";

/** The prices that the options stand for. A loader is told what `trials` trade, which takes a pass over them. */
export async function resolvePrices(
  options: ReadOptions,
  trials: () => AsyncIterable<Trial>,
): Promise<Prices | undefined> {
  const { prices } = options;
  if (typeof prices === "string" || [prices].flat().some(isFileBytes))
    return readPrices(prices as Inputs, options);
  if (typeof prices !== "function") return prices as Prices | undefined;

  const symbols = new Set<string>();
  let [first, last] = [Infinity, -Infinity];
  const see = (time: Time | undefined): void => {
    if (time !== undefined)
      [first, last] = [Math.min(first, toDay(time, "UTC")), Math.max(last, toDay(time, "UTC"))];
  };
  for await (const trial of trials()) {
    for (const time of [trial.range?.from, trial.range?.to]) see(time);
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
  return prices({ symbols: [...symbols].sort(), from: formatDay(first as Day), to: formatDay(last as Day) });
}
