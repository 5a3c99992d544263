import { existsSync, statSync } from "node:fs";
import { startThreads } from "@luckcheck/core";
import type { Command } from "commander";
import type { Action } from "../exit.ts";
import { addGateFlags } from "../gate/flags.ts";
import { runGates, type Supplier } from "../gate/gates.ts";
import { readInputs } from "../gate/read.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function define(command: Command, terminal: Terminal): Action {
  addGateFlags(command.argument("[inputs...]", "default: those of the config"));
  return () => {
    const supplier: Supplier = {
      inputs: command.args,
      alwaysRecords: false,
      prepare:
        async () =>
        async ({ settings }) => {
          if ([settings.inputs ?? []].flat().some(isLarge)) await startThreads(settings.threads);
          return readInputs(settings, terminal);
        },
    };
    return runGates(command.opts(), supplier, terminal);
  };
}

/** Large enough that its test is likely to run on threads. */
function isLarge(path: string): boolean {
  return existsSync(path) && statSync(path).size > 2 ** 24;
}
