import {
  type FileUniverse,
  type ReadOptions,
  readOptionsSchema,
  readUniverse,
} from "@luckcheck/adapter-files";
import { InputError } from "@luckcheck/core";
import type { GateSettings } from "../config/schema.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function readOptionsOf(settings: GateSettings): ReadOptions {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => key in readOptionsSchema.shape));
}

export async function readInputs(settings: GateSettings, terminal: Terminal): Promise<FileUniverse> {
  const { inputs, prices, exchange, candles } = settings;
  if (!inputs) {
    throw new InputError("No input was given.", {
      fix: "Name a file, a folder or a glob, here or in the config.",
    });
  }
  if (!exchange) return readUniverse(inputs, readOptionsOf(settings));
  if (prices) throw new InputError("--prices and --exchange both give prices.", { fix: "Use one." });
  const { exchangePrices } = await import("@luckcheck/adapter-ccxt");
  const load = exchangePrices(exchange, {
    env: terminal.env,
    folder: candles,
    onProgress: terminal.waiting("Fetching"),
  });
  return readUniverse(inputs, {
    ...readOptionsOf(settings),
    prices: (wanted) => {
      if (wanted.symbols.length > 0) return load(wanted);
      throw new InputError("--exchange needs trades that name their market, and the input has none.", {
        fix: "Save the market with `luckcheck fetch`, and give that file to --prices.",
      });
    },
  });
}
