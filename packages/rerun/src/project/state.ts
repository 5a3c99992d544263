import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { mirrored, unlessDenied } from "./scan.ts";

/** All that is known of a project. It is on disk, so that another process can finish what a killed one left. */
export interface State {
  readonly layout: typeof LAYOUT;
  /** Holds this state, the saved files and the private copies. */
  readonly folder: string;
  /** The command and the paths that it was opened for. */
  readonly request: readonly (readonly string[])[];
  readonly roots: readonly string[];
  /** Price files outside the roots. */
  extra: string[];
  /** What the project held before the real run. Every rerun starts from that. */
  readonly start: {
    readonly folders: readonly string[];
    readonly shared: readonly string[];
    /** The size of each file. */
    readonly files: Readonly<Record<string, number>>;
  };
  /** Each of the user's files, as it must stay. */
  stamps: Record<string, string>;
  /** The prices, and the files that the command is known to write. */
  precious: string[];
  /** Whether a rerun has ended and left the project alone. */
  isTrusted: boolean;
  /** Whether the command may be running on permuted prices. */
  isArmed: boolean;
  /** Absent once nobody uses the folder. */
  owner?: { readonly pid: number; readonly watchdog?: number };
  /** Kept after a stop, so that the same command can resume. */
  realRun?: RealRun & { readonly written: readonly string[] };
}

export interface RealRun {
  readonly seconds: number;
  /** How many of the machine's cores were at work meanwhile. */
  readonly cores: number;
}

/** A temporary folder of another layout is simply not resumed. */
export const LAYOUT = 2;

export function saveState(state: State): void {
  const file = join(state.folder, "state.json");
  writeFileSync(`${file}.new`, JSON.stringify(state));
  renameSync(`${file}.new`, file);
}

export function loadState(folder: string): State | undefined {
  const state = JSON.parse(unlessDenied(() => readFileSync(join(folder, "state.json"), "utf8")) || "{}");
  return state.layout === LAYOUT ? state : undefined;
}

/** Where a file is saved: as it was before the real run, or as it became later. */
export function savedPath({ folder }: Pick<State, "folder">, when: "start" | "latest", path: string): string {
  return mirrored(join(folder, when), path);
}

/** The copy that a file can be put back from, unless it was too large to save. */
export function backupOf(state: State, path: string): string | undefined {
  return (["latest", "start"] as const)
    .map((when) => savedPath(state, when, path))
    .find((copy) => existsSync(copy));
}

/** With its time, which tells a program whether what it computed from the file is out of date. */
export function copyFile(from: string, to: string): void {
  const { atime, mtime } = statSync(from);
  mkdirSync(dirname(to), { recursive: true });
  copyFileSync(from, to, constants.COPYFILE_FICLONE);
  utimesSync(to, atime, mtime);
}

export function remove(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // Windows keeps a file that a virus scanner or a dying process has open. That must not cost a result.
  }
}
