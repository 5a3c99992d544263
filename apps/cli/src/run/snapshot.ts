import { existsSync, readdirSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { findFiles, trialFilesAmong } from "@luckcheck/adapter-files";
import { InputError } from "@luckcheck/core";
import type { GateSettings } from "../config/schema.ts";

/** Whether the optimizer wrote this file. */
export type Wrote = (path: string) => boolean;

const NOT_RESULTS = /^(\.|node_modules$|__pycache__$)/;
/** Each run of freqtrade adds a file of its own beside those of earlier runs. */
const ONE_FOR_EACH_RUN = /\.fthypt$|backtest-result-[\d_-]+\.(json|zip)$/;

/** Notes the state of each gate's inputs before the optimizer runs. A gate without any watches the whole project. */
export async function takeSnapshot(inputs: readonly GateSettings["inputs"][]): Promise<Wrote> {
  const find = (input: string): Promise<string[]> =>
    findFiles(input).catch((error) => (error instanceof InputError ? [] : Promise.reject(error)));
  const found = await Promise.all(inputs.flat().map((input) => (input ? find(input) : dataFilesUnder("."))));
  const stamps = new Map(found.flat().map((path) => [resolve(path), stampOf(path)]));
  return (path) => stamps.get(resolve(path)) !== stampOf(path);
}

/** The gate's inputs, or else the project's data files that are new or changed, other than the market's. */
export async function resultsOf(settings: GateSettings, wrote: Wrote): Promise<string | string[]> {
  const { inputs, prices, benchmark, cashRate, rerun, later, candles = "candles" } = settings;
  if (inputs) {
    const fresh = trialFilesAmong((await findFiles(inputs)).filter(wrote));
    return fresh.length > 0 && fresh.every((path) => ONE_FOR_EACH_RUN.test(path)) ? fresh : inputs;
  }
  const others = [prices, benchmark, cashRate, rerun, later, candles].filter((path) => path !== undefined);
  // `relative` knows where letter case does not count.
  const isUnder = (path: string, other: string): boolean => /^(\.\.[\\/]?)*$/.test(relative(path, other));
  const paths = trialFilesAmong(dataFilesUnder(".").filter(wrote)).filter(
    (path) => ONE_FOR_EACH_RUN.test(path) || !others.some((other) => isUnder(path, other)),
  );
  if (paths.length > 0) return paths;
  throw new InputError("The optimizer wrote no data file under this folder.", {
    fix: "Have it save every trial, and name the place before --, like `luckcheck run ../results -- COMMAND`.",
  });
}

export function refuseStale(paths: readonly string[], wrote: Wrote): void {
  const stale = paths.filter((path) => !wrote(path));
  if (stale.length === 0) return;
  throw new InputError("It is left from an earlier run: the optimizer did not write it.", {
    place: stale.length > 1 ? `${stale[0]} (and ${stale.length - 1} more)` : stale[0],
    fix: "Clear old results before the run, or judge them all with `luckcheck check`.",
  });
}

function stampOf(path: string): string {
  const { ino, size, mtimeNs } = statSync(path, { bigint: true, throwIfNoEntry: false }) ?? {};
  return `${ino} ${size} ${mtimeNs}`;
}

export function dataFilesUnder(folder: string): string[] {
  if (existsSync(join(folder, "pyvenv.cfg"))) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_RESULTS.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return dataFilesUnder(path);
      return entry.isFile() && trialFilesAmong([path]).length > 0 ? path : [];
    });
}
