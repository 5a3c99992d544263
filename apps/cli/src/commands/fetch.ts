import { relative } from "node:path";
import { saveCandles } from "@luckcheck/adapter-ccxt";
import { formatInstant, toInstant } from "@luckcheck/core";
import { count } from "@luckcheck/report";
import type { Command } from "commander";
import { type Action, EXIT } from "../exit.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function define(command: Command, terminal: Terminal): Action {
  command
    .argument("<exchange>", "a ccxt id, like binance")
    .argument("<symbols...>", "like BTC/USDT")
    .requiredOption("--since <date>", "the first candle")
    .option("--until <date>", "exclusive (default: now)")
    .option("--timeframe <length>", "like 5m, 4h or 1d (default: 1d)")
    .option("--candles <folder>", "where to save them (default: candles)")
    .option("--allow-short-history", "accept a history that starts late or ends early");
  return async () => {
    const [exchange, ...symbols] = command.args;
    const { since, candles: folder, ...options } = command.opts();
    const when = (time: number): string => formatInstant(toInstant(time));
    for (const symbol of symbols) {
      const { file, candles, fetched } = await saveCandles(exchange, symbol, {
        ...options,
        since,
        folder,
        env: terminal.env,
        onProgress: terminal.waiting("Fetching"),
      });
      const range = `${when(candles[0].time)} to ${when(candles[candles.length - 1].time)}`;
      terminal.print(`${relative("", file)}: ${count(candles.length, "candle")}, ${range}, ${fetched} new.`);
      for (const gap of candles.gaps)
        terminal.print(`  No candles from ${when(gap.since)} until ${when(gap.until)}.`);
    }
    return EXIT.pass;
  };
}
