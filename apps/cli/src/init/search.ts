import { existsSync, readdirSync, readFileSync } from "node:fs";
import { readUniverse } from "@luckcheck/adapter-files";
import { InputError } from "@luckcheck/core";
import type { GateSettings } from "../config/schema.ts";
import { readOptionsOf } from "../gate/read.ts";
import type { NodeProject } from "./node-project.ts";
import { portable } from "./places.ts";

/** In order of preference. */
const OPTIMIZER_NAMES = [/^optimi[sz]/i, /^(sweep|hyperopt|grid|search)/i, /^backtest/i];
const RESULT_NAME = /^(results?|returns|equity|trials|trades|output|out)\b/i;
const PLATFORM_FOLDERS = ["user_data/hyperopt_results", "user_data/backtest_results"];
const RUNNERS: Readonly<Record<string, string[]>> = {
  py: ["python"],
  js: ["node"],
  mjs: ["node"],
  cjs: ["node"],
  ts: ["npx", "tsx"],
  sh: ["bash"],
};

/** The optimizer's command, without what exists only on this machine. */
export function forRunner([program, ...args]: readonly string[]): string[] {
  const isLocalPython = /[\\/]python[\d.]*(\.exe)?$|^(py|python3\.\d+)$/.test(program);
  return [isLocalPython ? "python" : program, ...args].map((word) =>
    existsSync(word) ? portable(word) : word,
  );
}

/** The command of the first package script or program that is named like an optimizer. */
export function findOptimizer(project?: NodeProject): string[] {
  const programs = readdirSync(".").flatMap((file) => {
    const runner = RUNNERS[/\.(\w+)$/.exec(file)?.[1] ?? ""];
    return runner ? [[...runner, file]] : [];
  });
  const scripts =
    project?.folder === "." ? project.scripts.map((name) => [project.manager.name, "run", name]) : [];
  const commands = [...scripts, ...programs];
  return (
    OPTIMIZER_NAMES.flatMap((name) => commands.filter((words) => name.test(words[words.length - 1])))[0] ?? []
  );
}

/** The first file or folder that is named like results and reads as trials. */
export async function findResults(settings: GateSettings): Promise<string | undefined> {
  for (const path of [...readdirSync(".").filter((name) => RESULT_NAME.test(name)), ...PLATFORM_FOLDERS]) {
    try {
      await readUniverse(path, readOptionsOf(settings));
      return path;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}

const ADAPTIVE_TOOLS = /\b(hyperopt|optuna|skopt|deap|nevergrad|pygad|bayes_opt|differential_evolution)\b/i;

/** Whether the command, or a script in it, names a tool that steers. */
export function usesAdaptiveTool(optimizer: readonly string[]): boolean {
  const scripts = optimizer.filter((word) => /\.(py|[cm]?js|ts|sh)$/.test(word) && existsSync(word));
  const texts = [...optimizer, ...scripts.map((script) => readFileSync(script, "utf8"))];
  return texts.some((text) => ADAPTIVE_TOOLS.test(text));
}

/** Whether the search is adaptive, by the config, its command or script, or its last results, and has prices to permute. */
export async function needsSettling(
  optimizer: readonly string[],
  gates: readonly GateSettings[],
): Promise<boolean> {
  if (optimizer.length === 0 || !gates.some(({ prices }) => prices)) return false;
  if (gates.some(({ search }) => search === "adaptive") || usesAdaptiveTool(optimizer)) return true;
  const inputs = gates[0].inputs ?? (await findResults(gates[0]));
  const last = inputs && (await readUniverse(inputs, readOptionsOf(gates[0])).catch(() => undefined));
  return last ? last.search.kind === "adaptive" : false;
}
