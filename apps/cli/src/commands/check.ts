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
      prepare: async () => (plan) => readInputs(plan.settings, terminal),
    };
    return runGates(command.opts(), supplier, terminal);
  };
}
