import { CALIBRATION_FAMILIES, type Calibration, calibrate, calibrationOptionsSchema } from "@luckcheck/core";
import { Argument, type Command } from "commander";
import { type Action, EXIT } from "../exit.ts";
import { addFlags } from "../terminal/flags.ts";
import { formatTable, percent } from "../terminal/table.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function define(command: Command, terminal: Terminal): Action {
  command
    .addArgument(new Argument("[families...]", "default: all").choices(CALIBRATION_FAMILIES))
    .option("--json", "print JSON");
  addFlags(command, calibrationOptionsSchema);
  return async () => {
    const { json, ...options } = command.opts();
    const families = command.args.length > 0 ? command.args : CALIBRATION_FAMILIES;
    const progress = terminal.progress("Simulating");
    const results: Calibration[] = [];
    for (const [index, family] of families.entries()) {
      const onProgress = (done: number): void => progress((index + done) / families.length, family);
      results.push(await calibrate(family, { ...options, onProgress }));
    }
    if (json) terminal.printJson(results);
    else terminal.print(describe(results));
    return EXIT.pass;
  };
}

function describe(results: readonly Calibration[]): string {
  const rows = results.map(({ family, hasEdge, pass, inconclusive, simulations }) => [
    family,
    hasEdge ? "power" : "false passes",
    percent(pass),
    percent(Math.sqrt((pass * (1 - pass)) / simulations)),
    percent(inconclusive),
    String(simulations),
  ]);
  return formatTable(
    [["Family", "Measures", "Pass", "Std. error", "Inconclusive", "Simulations"], ...rows],
    2,
  );
}
