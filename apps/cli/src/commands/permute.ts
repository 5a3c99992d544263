import { readUniverse } from "@luckcheck/adapter-files";
import { InputError } from "@luckcheck/core";
import { type Progress, permutationTest, runShard } from "@luckcheck/rerun";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Action } from "../exit.ts";
import { readOptionsOf } from "../gate/read.ts";
import { keeping } from "../reruns/keep.ts";
import { checkOut, defineOutput, deliver } from "../reruns/output.ts";
import { defineSearch, readSearch } from "../reruns/search.ts";
import { collect, toNumber } from "../terminal/flags.ts";
import type { Terminal } from "../terminal/terminal.ts";

/** Logs have no bar, and CI services end a job that stays silent. */
const LOG_EVERY_MS = 300_000;

export function define(command: Command, terminal: Terminal): Action {
  defineOutput(defineSearch(command))
    .option("--permutations <n>", "the most reruns to make (default: 199 at 5%)", toNumber)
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
    .option(
      "--judges <input>",
      "the search's trials, so that `check --rerun` takes the result for them",
      collect,
    );

  return async () => {
    const { permutations, alpha, seed, warmup, stopEarly, checkpoint, queue, shard, ...flags } =
      command.opts();
    if (shard && !flags.out && !flags.json)
      throw new InputError("A shard must be saved.", { fix: "Add --out FILE." });
    checkOut(command);
    const search = await readSearch(command);
    const universe = flags.judges
      ? await readUniverse(flags.judges, { ...readOptionsOf(flags), prices: search.prices })
      : undefined;
    const settings = { permutations, alpha, seed, null: flags.null, warmup, stopEarly, checkpoint, queue };
    const options = { ...search, ...settings, universe, onProgress: showProgress(terminal) };
    if (queue) terminal.warn("The reruns go to `luckcheck worker`s that have the same prices and search.");
    // A search that saves its trials would leave those of shuffled prices in place of the real ones.
    const trials = universe?.sources.map(({ path }) => path) ?? [];
    const result = await keeping(trials, terminal, async () =>
      shard ? runShard(options, shard) : permutationTest(options),
    );
    return deliver(result, command, terminal);
  };
}

function toShard(text: string): { index: number; count: number } {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(text) ?? [];
  if (!index) throw new InvalidArgumentError("Expected a share like 2/8, counting from 1.");
  return { index: Number(index), count: Number(count) };
}

function showProgress(terminal: Terminal): (progress: Progress) => void {
  const draw = terminal.progress("reruns");
  let loggedAt = performance.now();
  return ({ done, total, secondsLeft }) => {
    const left = secondsLeft < 120 ? `${Math.ceil(secondsLeft)} s` : `${Math.ceil(secondsLeft / 60)} min`;
    const detail = `${done} of ${total}, up to ${left} left`;
    if (performance.now() - loggedAt > LOG_EVERY_MS) {
      terminal.warn(`Reruns: ${detail}.`);
      loggedAt = performance.now();
    }
    draw(done / total, detail);
  };
}
