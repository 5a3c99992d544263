import { findFiles, readOptionsSchema, readUniverse } from "@luckcheck/adapter-files";
import { mergeShards, readRerun } from "@luckcheck/rerun";
import type { Command } from "commander";
import type { Action } from "../exit.ts";
import { readOptionsOf } from "../gate/read.ts";
import { checkOut, defineOutput, deliver } from "../reruns/output.ts";
import { addFlags, collect } from "../terminal/flags.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function define(command: Command, terminal: Terminal): Action {
  defineOutput(command)
    .argument("<shards...>", "files, folders or globs from `permute`")
    .option("--judges <input>", "the search's trials, for a result that names none; repeatable", collect)
    .option("--prices <path>", "the prices to read those trials with");
  addFlags(command, readOptionsSchema);
  return async () => {
    checkOut(command);
    const flags = command.opts();
    const result = mergeShards(await findFiles(command.args));
    const universe = flags.judges && (await readUniverse(flags.judges, readOptionsOf(flags)));
    return deliver(
      universe ? readRerun(result, universe, flags.prices && universe.prices, { tie: true }) : result,
      command,
      terminal,
    );
  };
}
