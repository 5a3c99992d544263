import { existsSync, readdirSync } from "node:fs";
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
