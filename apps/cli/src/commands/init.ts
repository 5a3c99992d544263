import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { checkOptionsSchema } from "@luckcheck/core";
import type { Command } from "commander";
import spawn from "cross-spawn";
import { DEFAULT_GATE, DEFAULT_LEDGER, findConfig, loadConfig } from "../config/load.ts";
import { type GateSettings, gateSchema } from "../config/schema.ts";
import { type Action, EXIT } from "../exit.ts";
import { addReadFlags } from "../gate/flags.ts";
import { settingsOf } from "../gate/plan.ts";
import { chooseEngine, findSchema, packSelf } from "../init/engine.ts";
import { findNodeProject } from "../init/node-project.ts";
import { fromRoot, isInRepository, portable, repositoryRoot } from "../init/places.ts";
import { chooseMarket, findPrices } from "../init/prices.ts";
import { findManifests, isPython } from "../init/python.ts";
import { findOptimizer, findResults, forRunner, needsSettling, usesAdaptiveTool } from "../init/search.ts";
import { gateLine, workflowFor } from "../init/workflow.ts";
import { shellLine } from "../terminal/dialect.ts";
import { saveFile } from "../terminal/files.ts";
import { addFlags, splitOperands } from "../terminal/flags.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function define(command: Command, terminal: Terminal): Action {
  addFlags(addReadFlags(command).optionsGroup("Judging:"), gateSchema, Object.keys(checkOptionsSchema.shape))
    .usage("[options] [inputs...] [-- COMMAND]")
    .argument("[inputs...]", "where the optimizer saves its trials (default: looked for, as COMMAND is)");
  return async () => {
    const given = splitOperands(command.args, terminal.args);
    const project = findNodeProject();
    const optimizer = given.optimizer.length > 0 ? forRunner(given.optimizer) : findOptimizer(project);
    const engine = chooseEngine(project, optimizer);
    const write = async (path: string, make: () => unknown): Promise<void> => {
      const exists = existsSync(path);
      if (!exists) await make();
      terminal.print(exists ? `Kept ${relative("", path)} as it is.` : `Wrote ${relative("", path)}.`);
    };

    const stated = settingsOf(command.opts(), given.inputs.map(portable));
    const configFile = findConfig() ?? "luckcheck.config.json";
    await write(configFile, async () => {
      const gate = await completeGate(stated, optimizer, terminal);
      const config = { $schema: findSchema(), gates: { [DEFAULT_GATE]: gate } };
      saveFile(configFile, `${JSON.stringify(config, undefined, 2)}\n`);
    });
    const { ledger = DEFAULT_LEDGER, gates } = await loadConfig(configFile);
    const name = ["luckcheck", ...(fromRoot(".").match(/[\p{L}\p{N}]+/gu) ?? [])].join("-");
    // GitHub reads workflows only at the top of the repository.
    const workflow = join(repositoryRoot(), `.github/workflows/${name}.yml`);
    const flags = (await needsSettling(optimizer, Object.values(gates))) ? ["--settle"] : [];
    const setup = { name, optimizer, flags, engine, ledger: ledger ? portable(ledger) : undefined };
    await write(workflow, () => saveFile(workflow, workflowFor(setup)));
    const { copy } = engine;
    if (copy && !existsSync(copy)) await write(copy, () => packSelf(copy));

    const steps = [
      engine.todo,
      isPython(optimizer) &&
        findManifests().length === 0 &&
        `The workflow installs no Python packages. If the optimizer needs any, list them in requirements.txt, delete ${relative("", workflow)} and run this again.`,
      ...(await Promise.all(Object.values(gates).map((gate) => todoFor(gate, configFile, optimizer)))),
      copy && todoToCommit(relative("", copy)),
      `Run: ${engine.localCommand} ${gateLine(optimizer, flags)}`,
      `Commit these files${ledger ? ` and ${ledger}, the ledger that remembers every trial` : ""}.`,
    ];
    const list = [...new Set(steps.flat())].filter(Boolean).map((step, index) => `  ${index + 1}. ${step}`);
    terminal.print(`\nNext:\n${list.join("\n")}`);
    return EXIT.pass;
  };
}

async function completeGate(
  stated: GateSettings,
  optimizer: readonly string[],
  terminal: Terminal,
): Promise<GateSettings> {
  // `run` finds what an optimizer writes, where a guess could miss some of its trials.
  const inputs =
    stated.inputs ?? (optimizer.length > 0 ? undefined : [(await findResults(stated)) ?? "results"]);
  const market = knowsMarket(stated) ? {} : await chooseMarket(await findPrices(), terminal);
  if (market.prices) terminal.print(`The rules will be measured against the prices in ${market.prices}.`);
  const prices = stated.prices && portable(relative("", stated.prices));
  // A plain table of trials does not show that they were steered, and would pass without reruns.
  const search = stated.search ?? (usesAdaptiveTool(optimizer) ? "adaptive" : undefined);
  if (search !== stated.search)
    terminal.print('The optimizer seems to steer toward its best results, so "search" is set to "adaptive".');
  return { inputs, alpha: 0.05, ...stated, prices, ...market, search };
}

function knowsMarket({ prices, exchange, benchmark }: GateSettings): boolean {
  return Boolean(prices ?? exchange ?? benchmark);
}

/** What stands between this gate and a first run that works. */
async function todoFor(gate: GateSettings, config: string, optimizer: readonly string[]): Promise<string[]> {
  const { prices, exchange, inputs = [] } = gate;
  const committed = optimizer.length > 0 ? [] : [inputs].flat();
  const found = knowsMarket(gate) ? [] : await findPrices();
  return [
    committed.some(isMissing) &&
      `Save every trial in ${committed.join(" and ")}, or change "inputs" in ${config}.`,
    !knowsMarket(gate) &&
      `Name the market that the rules trade, or no result can pass: add "prices": "${found[0] ?? "prices.csv"}" to the gate in ${config}${found.length > 1 ? ` (or ${found.slice(1).join(", ")})` : ""}.`,
    prices && isMissing(prices) && `Save the prices in ${prices}, unless the optimizer does.`,
    exchange && "Commit the candles that the first run saves. The workflow may not reach the exchange.",
    ...[...committed, ...(prices ? [prices] : [])].map(todoToCommit),
  ].filter((step) => typeof step === "string");
}

function isMissing(path: string): boolean {
  return !existsSync(path) && !/[*?{]/.test(path);
}

function todoToCommit(path: string): string | undefined {
  if (!isInRepository(path)) return `Move ${path} into this repository, where the workflow can read it.`;
  const isIgnored = spawn.sync("git", ["check-ignore", "--quiet", "--", path]).status === 0;
  return isIgnored
    ? `Git ignores ${path}, which the workflow needs. Run: ${shellLine(["git", "add", "--force", path])}`
    : undefined;
}
