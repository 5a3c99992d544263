import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { readPrices } from "@luckcheck/adapter-files";
import { InputError, type PriceSeries } from "@luckcheck/core";
import { describeFault } from "../exit.ts";
import { dataFilesUnder } from "../run/snapshot.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { portable } from "./places.ts";

const PRICE_NAME = /price|candle|ohlc|kline|quotes/i;
const LIKELY_NAME = new RegExp(`${PRICE_NAME.source}|data|market`, "i");
/** A project may hold thousands of results, and `init` should still be quick. */
const MOST = { files: 50, bytes: 50e6, choices: 9 };

/** The files and folders here that read as prices. An equity curve would too, so they need highs or a telling name. */
export async function findPrices(): Promise<string[]> {
  // freqtrade's results choose among its candles.
  if (existsSync("user_data/data")) return ["user_data"];
  const paths = dataFilesUnder(".")
    .map(portable)
    .sort((a, b) => Number(LIKELY_NAME.test(b)) - Number(LIKELY_NAME.test(a)));
  const found: string[] = [];
  let bytes = 0;
  for (const path of paths.slice(0, MOST.files)) {
    const { size } = statSync(path);
    if (bytes + size > MOST.bytes) continue;
    bytes += size;
    const [market] = await tryPrices(path);
    if (market && (market.high || PRICE_NAME.test(path))) found.push(path);
  }
  const [folder, ...others] = new Set(found.map((path) => dirname(path)));
  const isBasket = found.length > 1 && others.length === 0 && folder !== ".";
  const isWhole = isBasket && paths.every((path) => !path.startsWith(`${folder}/`) || found.includes(path));
  return [...(isWhole ? [folder] : []), ...found].slice(0, MOST.choices);
}

/** The settings for the market that the rules trade. Where nobody can be asked, only a lone find is taken. */
export async function chooseMarket(
  found: readonly string[],
  terminal: Terminal,
): Promise<{ prices?: string; benchmark?: string }> {
  const lone = found.length === 1 ? found[0] : undefined;
  const question = [
    "A rule must beat the market that it trades. Where are that market's prices?",
    ...found.map((path, index) => `  ${index + 1}. ${path}`),
    `Give ${found.length > 0 ? "a number, " : ""}a path, or "cash" if the rules hold no market on average [${lone ?? "later"}]: `,
  ].join("\n");
  for (;;) {
    const answer = (await terminal.ask(question))?.trim();
    if (!answer) return { prices: lone };
    if (answer === "cash") return { benchmark: answer };
    const prices = found[Number(answer) - 1] ?? portable(answer);
    if ((await tryPrices(prices, terminal)).length > 0) return { prices };
  }
}

function tryPrices(path: string, terminal?: Terminal): Promise<PriceSeries[]> {
  return readPrices(path).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    terminal?.warn(describeFault(error));
    return [];
  });
}
