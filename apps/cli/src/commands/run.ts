import { InputError } from "@luckcheck/core";
import type { Command } from "commander";
import { type Action, EXIT, type ExitCode } from "../exit.ts";
import { addGateFlags } from "../gate/flags.ts";
import { type GateFlags, runGates, type Supplier } from "../gate/gates.ts";
import { readInputs } from "../gate/read.ts";
import { defineReruns } from "../reruns/search.ts";
import { execute } from "../run/execute.ts";
import type { SettleFlags, Settlement } from "../run/settle.ts";
import { refuseStale, resultsOf, takeSnapshot } from "../run/snapshot.ts";
import { splitOperands, toNumber } from "../terminal/flags.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function define(command: Command, terminal: Terminal): Action {
  addGateFlags(command)
    .usage("[options] [inputs...] -- COMMAND")
    .argument("[inputs...]", "default: those of the config, else every data file that COMMAND writes here")
    .optionsGroup("Reruns:")
    .option("--settle", "if the verdict needs it, run COMMAND again on permuted prices")
    .option("--permutations <n>", "a fixed number of reruns (default: in stages, 29 to 99 at 5%)", toNumber);
  defineReruns(command);
  return async () => {
    const flags = command.opts<GateFlags & SettleFlags & { settle?: boolean }>();
    const { inputs, optimizer } = splitOperands(command.args, terminal.args);
    let settlement: Settlement | undefined;
    const prepare: Supplier["prepare"] = async (plans) => {
      if (optimizer.length === 0) {
        throw new InputError("No optimizer was given.", {
          fix: "Put it after --, like `luckcheck run -- python sweep.py`. In PowerShell, write '--' in quotes.",
        });
      }
      if (plans.length > 1 && plans.some(({ settings }) => !settings.inputs))
        throw new InputError("With several gates, each needs its own inputs in the config.");
      if (!flags.settle && (flags.permutations ?? flags.keepColumn ?? flags.timeout) !== undefined)
        throw new InputError("--permutations, --keep-column and --timeout are for reruns.", {
          fix: "Add --settle.",
        });
      const optimize = (env?: NodeJS.ProcessEnv): Promise<void> =>
        execute(optimizer, { keepsStdout: !flags.json, env });
      if (flags.settle)
        settlement = await (await import("../run/settle.ts")).Settlement.open(
          optimizer,
          plans,
          flags,
          terminal,
        );
      const wrote = await (settlement
        ? settlement.runOnce(plans[0], optimize)
        : takeSnapshot(plans.map(({ settings }) => settings.inputs)));
      if (!settlement) await optimize();
      return async ({ settings }) => {
        const universe = await readInputs(
          { ...settings, inputs: await resultsOf(settings, wrote) },
          terminal,
        );
        refuseStale(
          universe.sources.map(({ path }) => path),
          wrote,
        );
        return universe;
      };
    };
    const rerun: Supplier["rerun"] = flags.settle
      ? (...need) => (settlement as Settlement).rerun(...need)
      : undefined;
    let code: ExitCode = EXIT.error;
    try {
      code = await runGates(flags, { inputs, alwaysRecords: true, prepare, rerun }, terminal);
      return code;
    } finally {
      settlement?.close(code !== EXIT.error);
    }
  };
}
