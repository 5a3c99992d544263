import { existsSync, readdirSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { findFiles } from "@luckcheck/adapter-files";
import { InputError } from "@luckcheck/core";
import type { GateSettings } from "../config/schema.ts";

const DATA_FILE = /\.(csv|tsv|json|jsonl|ndjson|fthypt|xlsx|parquet|feather|arrow|zip|xml|html?)(\.gz)?$/i;
const NOT_RESULTS = /^(\.|node_modules$|__pycache__$|package(-lock)?\.json$|luckcheck\.config\.)/;

/** The state of the inputs before the optimizer runs. */
export class Snapshot {
  readonly #stamps: ReadonlyMap<string, string>;

  private constructor(paths: readonly string[]) {
    this.#stamps = new Map(paths.map((path) => [resolve(path), stampOf(path)]));
  }

  /** Of each gate's inputs. A gate without any watches the whole project. */
  static async take(inputs: readonly GateSettings["inputs"][]): Promise<Snapshot> {
    const find = (input: string): Promise<string[]> =>
      findFiles(input).catch((error) => (error instanceof InputError ? [] : Promise.reject(error)));
    const found = await Promise.all(
      inputs.flat().map((input) => (input ? find(input) : dataFilesUnder("."))),
    );
    return new Snapshot(found.flat());
  }

  /** The project's data files that are new or changed, other than the market's. */
  written({ prices, benchmark, rerun, candles = "candles" }: GateSettings): string[] {
    const others = [prices, benchmark, rerun, candles].filter((path) => path !== undefined);
    // `relative` knows where letter case does not count.
    const isUnder = (path: string, other: string): boolean => /^(\.\.[\\/]?)*$/.test(relative(path, other));
    const paths = dataFilesUnder(".").filter(
      (path) => !this.#isStale(path) && !others.some((other) => isUnder(path, other)),
    );
    if (paths.length > 0) return paths;
    throw new InputError("The optimizer wrote no data file under this folder.", {
      fix: "Have it save every trial, and name the place before --, like `luckcheck run ../results -- COMMAND`.",
    });
  }

  refuseStale(paths: readonly string[]): void {
    const stale = paths.filter((path) => this.#isStale(path));
    if (stale.length === 0) return;
    throw new InputError("It is left from an earlier run: the optimizer did not write it.", {
      place: stale.length > 1 ? `${stale[0]} (and ${stale.length - 1} more)` : stale[0],
      fix: "Clear old results before the run, or judge them all with `luckcheck check`.",
    });
  }

  #isStale(path: string): boolean {
    return this.#stamps.get(resolve(path)) === stampOf(path);
  }
}

function stampOf(path: string): string {
  const { ino, size, mtimeNs } = statSync(path, { bigint: true });
  return `${ino} ${size} ${mtimeNs}`;
}

export function dataFilesUnder(folder: string): string[] {
  if (existsSync(join(folder, "pyvenv.cfg"))) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_RESULTS.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return dataFilesUnder(path);
      return entry.isFile() && DATA_FILE.test(path) ? path : [];
    });
}
