import { findFiles, readOptionsSchema, readPrices } from "@luckcheck/adapter-files";
import { InputError, type Prices } from "@luckcheck/core";
import type { WorkerOptions } from "@luckcheck/rerun";
import { type Command, Option } from "commander";
import { addFlags, collect, toNumber } from "../terminal/flags.ts";

/** Declares what `permute` and `worker` share: the prices, and how to run the search on them. */
export function defineSearch(command: Command): Command {
  command
    .usage("--prices <file> [options] -- <command...>")
    .argument("[command...]", "the optimizer: it reads $LUCKCHECK_PRICES and prints its best score last")
    .passThroughOptions()
    .requiredOption("--prices <path>", "a price file, folder or glob; repeat it for more markets", collect)
    .option("--module <file>", "instead of a command, a module whose default export is the search")
    .option(
      "--keep-column <name>",
      "a column of the price file that was not computed from the prices",
      collect,
    )
    .option("--threads <n>", "runs at a time (default: the machine's cores)", toNumber)
    .option("--timeout <seconds>", "the time allowed for one run", toNumber)
    .option("--retries <n>", "further tries of a run that crashes or times out (default: 1)", toNumber)
    .addOption(new Option("--queue <url>", "the redis:// address that workers share").env("LUCKCHECK_QUEUE"));
  return addFlags(command, readOptionsSchema);
}

export async function readSearch(command: Command): Promise<Omit<WorkerOptions, "queue">> {
  const {
    prices: inputs,
    module,
    keepColumn,
    timezone,
    dateOrder,
    decimal,
    threads,
    timeout,
    retries,
  } = command.opts();
  if (Boolean(module) === command.args.length > 0) {
    throw new InputError("Name one search.", { fix: "Put its command after --, or give --module FILE." });
  }
  const markets = await readPrices(inputs, { timezone, dateOrder, decimal });
  const prices: Prices = markets.length === 1 ? markets[0] : markets;
  const search = module
    ? { module }
    : { command: command.args, files: await findFiles(inputs), keepColumns: keepColumn };
  return { prices, search, threads, timeout, retries };
}
