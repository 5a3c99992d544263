import {
  findPriceFiles,
  type PriceFiles,
  type ReadOptions,
  readOptionsSchema,
  readPrices,
} from "@luckcheck/adapter-files";
import { InputError, type PriceSeries, type Prices, spell } from "@luckcheck/core";
import type { WorkerOptions } from "@luckcheck/rerun";
import { type Command, Option } from "commander";
import { readOptionsOf } from "../gate/read.ts";
import { asFlag } from "../terminal/dialect.ts";
import { addFlags, collect, toNumber } from "../terminal/flags.ts";
import type { Terminal } from "../terminal/terminal.ts";

/** The flags that `run --settle` shares with `permute` and `worker`. */
export function defineReruns(command: Command): Command {
  return command
    .option(
      "--keep-column <name>",
      "a column of the price file that was not computed from the prices",
      collect,
    )
    .option("--timeout <seconds>", "the time allowed for one rerun", toNumber);
}

/** Declares what `permute` and `worker` share: the prices, and how to run the search on them. */
export function defineSearch(command: Command): Command {
  command
    .usage("--prices <file> [options] -- <command...>")
    .argument("[command...]", "the optimizer: it saves its trials, or prints its best score last")
    .passThroughOptions()
    .requiredOption("--prices <path>", "a price file, folder or glob; repeat it for more markets", collect)
    .option("--module <file>", "instead of a command, a module whose default export is the search")
    .option(
      "--judges <input>",
      "the trials to judge, in the place where the search saves them; repeatable",
      collect,
    );
  defineReruns(command)
    .option("--threads <n>", "runs at a time (default: the machine's cores)", toNumber)
    .option("--retries <n>", "further tries of a run that crashes or times out (default: 1)", toNumber)
    .addOption(new Option("--queue <url>", "the redis:// address that workers share").env("LUCKCHECK_QUEUE"));
  return addFlags(command, readOptionsSchema);
}

export async function readSearch(
  command: Command,
  terminal: Terminal,
): Promise<Omit<WorkerOptions, "queue">> {
  const { prices: inputs, module, judges, keepColumn, threads, timeout, retries, ...flags } = command.opts();
  if (Boolean(module) === command.args.length > 0) {
    throw new InputError("Name one search.", { fix: "Put its command after --, or give --module FILE." });
  }
  const reading = readOptionsOf(flags);
  // A worker's machine need not hold the trials.
  const files = await findPriceFiles(inputs, command.name() === "worker" ? undefined : judges);
  const prices = asPrices(await readPrices(files.markets, reading));
  const search = module
    ? { module }
    : commandSearch(command.args, files, { trials: judges, reading, keepColumn }, terminal);
  return { prices, search, threads, timeout, retries };
}

export function asPrices(markets: readonly PriceSeries[]): Prices {
  return markets.length === 1 ? markets[0] : markets;
}

export function commandSearch(
  optimizer: readonly string[],
  { markets, related, unused }: PriceFiles,
  {
    trials,
    reading: { prices, ...reading },
    keepColumn,
  }: { trials?: string[]; reading: ReadOptions; keepColumn?: string[] },
  terminal: Terminal,
): Extract<WorkerOptions["search"], { command: unknown }> {
  return {
    command: [...optimizer],
    files: [...markets, ...related],
    withheld: [...unused],
    keepColumns: keepColumn,
    trials,
    reading,
    onNote: (note) => terminal.warn(spell(note, asFlag)),
  };
}
