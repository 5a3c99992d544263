import { findFiles } from "@luckcheck/adapter-files";
import { mergeShards } from "@luckcheck/rerun";
import type { Command } from "commander";
import type { Action } from "../exit.ts";
import { checkOut, defineOutput, deliver } from "../reruns/output.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function define(command: Command, terminal: Terminal): Action {
  defineOutput(command).argument("<shards...>", "files, folders or globs from `permute --shard`");
  return async () => {
    checkOut(command);
    return deliver(mergeShards(await findFiles(command.args)), command, terminal);
  };
}
