import { InputError } from "@luckcheck/core";
import type { Command } from "commander";
import type { Action } from "../exit.ts";
import { addGateFlags } from "../gate/flags.ts";
import { type GateFlags, runGates, type Supplier } from "../gate/gates.ts";
import { readInputs } from "../gate/read.ts";
import { execute } from "../run/execute.ts";
import { Snapshot } from "../run/snapshot.ts";
import { splitOperands } from "../terminal/flags.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function define(command: Command, terminal: Terminal): Action {
  addGateFlags(command)
    .usage("[options] [inputs...] -- COMMAND")
    .argument("[inputs...]", "default: those of the config, else every data file that COMMAND writes here");
  return () => {
    const flags = command.opts<GateFlags>();
    const { inputs, optimizer } = splitOperands(command.args, terminal.args);
    const prepare: Supplier["prepare"] = async (plans) => {
      if (optimizer.length === 0) {
        throw new InputError("No optimizer was given.", {
          fix: "Put it after --, like `luckcheck run -- python sweep.py`. In PowerShell, write '--' in quotes.",
        });
      }
      if (plans.length > 1 && plans.some(({ settings }) => !settings.inputs))
        throw new InputError("With several gates, each needs its own inputs in the config.");
      const before = await Snapshot.take(plans.map(({ settings }) => settings.inputs));
      await execute(optimizer, { keepsStdout: !flags.json });
      return async ({ settings }) => {
        const universe = await readInputs(
          { ...settings, inputs: settings.inputs ?? before.written(settings) },
          terminal,
        );
        before.refuseStale(universe.sources.map(({ path }) => path));
        return universe;
      };
    };
    return runGates(flags, { inputs, alwaysRecords: true, prepare }, terminal);
  };
}
