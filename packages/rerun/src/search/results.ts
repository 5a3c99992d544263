// The trials that a command left in its private copy.
import { existsSync, readFileSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import {
  findFiles,
  type ReadOptions,
  readUniverse,
  trialFilesAmong,
  withoutByproducts,
} from "@luckcheck/adapter-files";
import { type Advice, type AnyUniverse, advise, InputError, option } from "@luckcheck/core";
import type { Copy } from "../project/copy.ts";
import type { Project } from "../project/project.ts";
import { commonFolder, listPaths } from "../project/scan.ts";
import { copyFile } from "../project/state.ts";
import { NoTrials } from "./runner.ts";

export interface Results {
  /** Of every file among them. */
  readonly places: readonly string[];
  read(options: ReadOptions): Promise<AnyUniverse | Error>;
}

/** The files that `inputs` stand for, of which some may not be there. */
export async function filesOf(inputs: readonly string[]): Promise<string[]> {
  const find = (input: string): Promise<string[]> =>
    findFiles(input).catch((error) => (error instanceof InputError ? [] : Promise.reject(error)));
  return (await Promise.all(inputs.map(find))).flat().map((path) => resolve(path));
}

/** Of the files `written`, those that `inputs` match. If none does, as when a name holds the time, all that look like results. */
export async function resultsIn(
  copy: Copy,
  written: readonly string[],
  inputs: readonly string[],
): Promise<Results> {
  const cwd = copy.placeOf(".");
  const here = inputs.map((input) => (isAbsolute(input) ? copy.placeOf(input) : join(cwd, input)));
  const matching = new Set(await filesOf(here));
  const matched = withoutByproducts(written.filter((place) => matching.has(place)));
  const places =
    matched.length > 0
      ? matched
      : trialFilesAmong(written.map((place) => relative(cwd, place))).map((path) => join(cwd, path));
  // What was found through a folder is read as a folder, in which a platform's side files are passed over.
  const inFolders = matched.filter((place) => !here.includes(place));
  const folder = inFolders.length > 0 ? copy.gather(inFolders) : undefined;
  const sources = folder ? [folder, ...matched.filter((place) => here.includes(place))] : places;
  const asNamed = (text = ""): string =>
    (folder ? text.replaceAll(folder, commonFolder(inFolders)) : text).replaceAll(cwd + sep, "");
  return {
    places,
    async read(options) {
      if (places.length === 0)
        return new NoTrials("It saved no trials. It must save them in every run, under its working folder.");
      return readUniverse(sources, options).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        return new InputError(error.problem, { place: asNamed(error.place), fix: error.step });
      });
    },
  };
}

/** Adds them to the project, so that a check can follow. A file that is there already is the user's. Returns what to tell. */
export function deliver({ places }: Results, copy: Copy, project: Project): Advice | undefined {
  const absent = places.filter((place) => !existsSync(copy.originOf(place)));
  const others = places.filter(
    (place) => !absent.includes(place) && !readFileSync(place).equals(readFileSync(copy.originOf(place))),
  );
  if (others.length > 0) {
    const paths = listPaths(others.map((place) => copy.originOf(place)));
    return advise`On the real prices the command wrote other results than ${paths} holds, which stays as it is. To judge those that you have, name them with ${option("universe")}.`;
  }
  for (const place of absent) copyFile(place, copy.originOf(place));
  project.include(absent.map((place) => copy.originOf(place)));
  return undefined;
}
