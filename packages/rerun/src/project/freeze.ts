import { existsSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { InputError } from "@luckcheck/core";
import { AUTHORED } from "./guard.ts";
import { isWithin, scan, stampOf, type Tree, unlessDenied, upFrom } from "./scan.ts";
import { copyFile, LAYOUT, type State, savedPath } from "./state.ts";

/** Past this, files are only linked. Code is saved first, and then the newest files, as outputs are. */
const MOST_SAVED_BYTES = 500 * 2 ** 20;
const TINY_BYTES = 2 ** 16;

/** Saves the project in `folder`: the working folder's repository, or else that folder, with any `paths` outside it. */
export function freeze(folder: string, command: readonly string[], paths: readonly string[]): State {
  const { roots, files, folders, shared } = survey([...paths, ...pathsIn(command)]);
  const isFirst = (path: string, size: number): number => Number(size <= TINY_BYTES || AUTHORED.test(path));
  const ranked = [...files].sort(
    ([a, one], [b, other]) => isFirst(b, other.size) - isFirst(a, one.size) || other.mtimeMs - one.mtimeMs,
  );
  let room = MOST_SAVED_BYTES;
  for (const [path, { size }] of ranked) {
    if (size > room) continue;
    room -= size;
    unlessDenied(() => copyFile(path, savedPath({ folder }, "start", path)));
  }
  // Node looks for packages in every folder above.
  const packages = upFrom(roots[0])
    .slice(1)
    .map((above) => join(above, "node_modules"))
    .filter((path) => existsSync(path));
  return {
    layout: LAYOUT,
    folder,
    request: [command, paths],
    roots,
    extra: [],
    start: {
      folders,
      shared: [...new Set([...shared, ...packages])],
      files: Object.fromEntries(ranked.map(([path, { size }]) => [path, size])),
    },
    stamps: Object.fromEntries(ranked.map(([path, stats]) => [path, stampOf(stats)])),
    precious: [],
    isTrusted: false,
    isArmed: false,
  };
}

/** What a command names outside its working folder: any path that leads up, and any folder. */
function pathsIn([, ...args]: readonly string[]): string[] {
  const isOwnFolder = (path: string): boolean =>
    isAbsolute(path) &&
    statSync(path).isDirectory() &&
    ![homedir(), tmpdir()].some((other) => isWithin(path, other));
  return args
    .map((word) => word.replace(/^--?[\w-]+=/, ""))
    .filter((path) => existsSync(path) && (path.startsWith("..") || isOwnFolder(path)));
}

function survey(paths: readonly string[]): Tree & { roots: string[] } {
  const cwd = resolve();
  // Other programs' files would be watched there, and put back.
  if (cwd === resolve(tmpdir()) || (cwd !== homedir() && isWithin(cwd, homedir())))
    throw new InputError("This folder is no project's own.", {
      place: cwd,
      fix: "Give the search a folder of its own.",
    });
  // A glob stands for the folder that it starts in.
  const others = paths.map((path) => resolve(existsSync(path) ? path : path.replace(/[^/\\]*[*?{[].*/, "")));
  const around = (top: string): Tree & { roots: string[] } => {
    const all = [...new Set([top, ...others])];
    const roots = all.filter((path) => !all.some((other) => other !== path && isWithin(other, path)));
    return { roots, ...scan(roots, true) };
  };
  const repository = upFrom(cwd).find((folder) => existsSync(join(folder, ".git")));
  if (!repository || repository === cwd || isWithin(repository, homedir())) return around(cwd);
  try {
    return around(repository);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The repository is too large.
    return around(cwd);
  }
}
