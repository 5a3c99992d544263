import { readUniverse } from "@luckcheck/adapter-files";
import { InputError } from "@luckcheck/core";
import { permutationTest, runShard } from "@luckcheck/rerun";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Action } from "../exit.ts";
import { readOptionsOf } from "../gate/read.ts";
import { checkOut, defineOutput, deliver } from "../reruns/output.ts";
import { showProgress } from "../reruns/progress.ts";
import { defineSearch, readSearch } from "../reruns/search.ts";
import { toNumber } from "../terminal/flags.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function define(command: Command, terminal: Terminal): Action {
  defineOutput(defineSearch(command))
    .option("--permutations <n>", "a fixed number of reruns (default: in stages, 29 to 99 at 5%)", toNumber)
    .option("--alpha <level>", "the significance level (default: 0.05)", toNumber)
    .option("--seed <n>", "decides the permutations (default: 1)", toNumber)
    .addOption(
      new Option("--null <name>", "whether volatility stays in place, as by default").choices([
        "volatility",
        "shuffle",
      ]),
    )
    .option(
      "--warmup <bars|date>",
      "the bars to leave as they are: a count, or the first date after them",
      (text) => (/^\d+$/.test(text) ? Number(text) : text),
    )
    .option("--no-stop-early", "make every rerun, even when a pass is out of reach")
    .option("--checkpoint <file>", "save the scores as they come, and resume from them")
    .option("--shard <i/n>", "run one share of the reruns, for `luckcheck merge`", toShard)
    .option("--rule <name>", "the rule to judge (default: the optimizer's pick, else the best)");

  return async () => {
    const { permutations, alpha, seed, warmup, stopEarly, checkpoint, queue, shard, ...flags } =
      command.opts();
    if (shard && !flags.out && !flags.json)
      throw new InputError("A shard must be saved.", { fix: "Add --out FILE." });
    checkOut(command);
    const search = await readSearch(command, terminal);
    const universe =
      flags.judges && (await readUniverse(flags.judges, { ...readOptionsOf(flags), prices: search.prices }));
    const { from = "1700-01-01", to = "2199-12-31" } = flags;
    const days: [string, string] | undefined = (flags.from || flags.to) && [from, to];
    const settings = {
      permutations,
      alpha,
      seed,
      null: flags.null,
      warmup,
      days,
      stopEarly,
      checkpoint,
      queue,
    };
    const options = {
      ...search,
      ...settings,
      universe,
      rule: flags.rule,
      onProgress: showProgress(terminal),
    };
    if (queue) terminal.warn("The reruns go to `luckcheck worker`s that have the same prices and search.");
    const result = await (shard ? runShard(options, shard) : permutationTest(options));
    return deliver(result, command, terminal);
  };
}

function toShard(text: string): { index: number; count: number } {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(text) ?? [];
  if (!index) throw new InvalidArgumentError("Expected a share like 2/8, counting from 1.");
  return { index: Number(index), count: Number(count) };
}
