import { InputError } from "@luckcheck/core";
import { startWorker } from "@luckcheck/rerun";
import type { Command } from "commander";
import { type Action, EXIT } from "../exit.ts";
import { defineSearch, readSearch } from "../reruns/search.ts";
import type { Terminal } from "../terminal/terminal.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

export function define(command: Command, terminal: Terminal): Action {
  defineSearch(command);
  return async () => {
    const { queue } = command.opts();
    if (!queue)
      throw new InputError("A worker needs a queue.", {
        fix: "Give --queue redis://host:6379, or set LUCKCHECK_QUEUE.",
      });
    const worker = await startWorker({
      ...(await readSearch(command, terminal)),
      queue,
      onRerun: (run, outcome) =>
        terminal.warn(outcome instanceof Error ? outcome.message : `rerun ${run}: ${outcome}`),
    });

    let stop = (): void => {};
    const stopped = new Promise<void>((resolve) => {
      stop = resolve;
    });
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
    terminal.warn(`Serving ${worker.name}. Stop with Ctrl+C.`);
    await stopped;
    await worker.stop();
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    return EXIT.pass;
  };
}
