import { existsSync } from "node:fs";
import { isAbsolute, join, relative } from "node:path";
import type { Command } from "commander";
import { DEFAULT_GATE, DEFAULT_LEDGER, findConfig } from "../config/load.ts";
import { type Action, EXIT } from "../exit.ts";
import {
  findDependency,
  findOptimizer,
  findResults,
  findSchema,
  findUp,
  portable,
  readManifest,
} from "../init/project.ts";
import { workflowFor } from "../init/workflow.ts";
import { shellLine } from "../terminal/dialect.ts";
import { saveFile } from "../terminal/files.ts";
import { splitOperands } from "../terminal/flags.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function define(command: Command, terminal: Terminal): Action {
  command
    .usage("[inputs...] [-- COMMAND]")
    .argument("[inputs...]", "where the optimizer saves its trials (default: looked for, as COMMAND is)");
  return async () => {
    const given = splitOperands(command.args, terminal.args);
    const manifest = readManifest();
    const optimizer =
      given.optimizer.length > 0
        ? given.optimizer.map((word) => (existsSync(word) ? portable(word) : word))
        : findOptimizer(manifest);
    // `run` finds what an optimizer writes, where a guess could miss some of its trials.
    const found =
      given.inputs.length > 0 || optimizer.length > 0 ? given.inputs.map(portable) : await findResults();
    const inputs = found.length > 0 ? found : optimizer.length > 0 ? undefined : ["results"];
    const config = { $schema: findSchema(), gates: { [DEFAULT_GATE]: { inputs, alpha: 0.05 } } };
    // GitHub reads workflows only at the top of the repository.
    const root = findUp([".git"]) ?? ".";
    const folder = portable(relative(root, ""));
    const name = ["luckcheck", ...(folder.match(/[\p{L}\p{N}]+/gu) ?? [])].join("-");
    const files = {
      [findConfig() ?? "luckcheck.config.json"]: `${JSON.stringify(config, undefined, 2)}\n`,
      [join(root, `.github/workflows/${name}.yml`)]: workflowFor(optimizer, name, folder),
    };
    for (const [path, text] of Object.entries(files)) {
      const exists = existsSync(path);
      if (!exists) saveFile(path, text);
      terminal.print(exists ? `Kept ${path} as it is.` : `Wrote ${path}.`);
    }
    const dependency = findDependency(manifest);
    const tarball = dependency?.startsWith("file:") ? relative(root, dependency.slice("file:".length)) : "";
    const steps = [
      !dependency && "Add luckcheck to the devDependencies of package.json, where the workflow looks for it.",
      (tarball.startsWith("..") || isAbsolute(tarball)) &&
        "Move luckcheck's tarball into this repository and install it from there, so that the workflow can.",
      found.length + optimizer.length === 0 &&
        "Save every trial in results/, or change `inputs` in the config.",
      `Run: npx luckcheck ${optimizer.length > 0 ? `run -- ${shellLine(optimizer)}` : "check"}`,
      `Commit these files and ${DEFAULT_LEDGER}, the ledger that remembers every trial.`,
    ].filter((step) => step !== false);
    terminal.print(`\nNext:\n${steps.map((step, index) => `  ${index + 1}. ${step}`).join("\n")}`);
    return EXIT.pass;
  };
}
