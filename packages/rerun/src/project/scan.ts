import { type Dirent, lstatSync, readdirSync, type Stats, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { InputError } from "@luckcheck/core";

export interface Tree {
  readonly files: Map<string, Stats>;
  /** Parents come before their children. */
  readonly folders: string[];
  /** Installed packages and version control: large, and no part of a search's results. */
  readonly shared: string[];
}

export const MOST_FILES = 200_000;
export const TEMPORARY = "luckcheck-private-";

const SHARED = /^(node_modules|\.git|\.hg|\.svn|\.pixi|\.tox)$/;
const MARKS_OF_ENVIRONMENT = ["pyvenv.cfg", "conda-meta"];
/** What editors, tools and luckcheck itself keep for their own use. */
const CLUTTER =
  /^(\.(luckcheck|idea|vscode|ipynb_checkpoints|(mypy|pytest|ruff)_cache|turbo|DS_Store)|__pycache__|luckcheck-private-.*)$|\.sw[op]$|~$/;
const CLUTTER_AT_HOME = /^(\.|Library$|AppData$)/;

/** Everything under `roots`, which may be files or be missing. With `followsLinks`, a link counts as its target. */
export function scan(roots: readonly string[], followsLinks: boolean): Tree {
  const tree: Tree = { files: new Map(), folders: [], shared: [] };
  const home = homedir();
  function visit(path: string, above: readonly string[]): void {
    const stats = unlessDenied(() => (followsLinks ? statSync : lstatSync)(path));
    if (stats?.isFile() || stats?.isSymbolicLink()) tree.files.set(path, stats);
    if (tree.files.size > MOST_FILES) {
      throw new InputError(
        `It holds more than ${MOST_FILES.toLocaleString("en")} files, too many to copy for each rerun.`,
        {
          place: roots[0],
          fix: "Give the search a folder or a repository of its own.",
        },
      );
    }
    const identity = `${stats?.dev} ${stats?.ino}`;
    if (!stats?.isDirectory() || above.includes(identity)) return;
    const entries: Dirent[] = unlessDenied(() => readdirSync(path, { withFileTypes: true })) ?? [];
    if (followsLinks && above.length > 0 && entries.some(({ name }) => MARKS_OF_ENVIRONMENT.includes(name))) {
      tree.shared.push(path);
      return;
    }
    tree.folders.push(path);
    for (const { name } of entries.filter((entry) => !entry.isFIFO() && !entry.isSocket())) {
      if (CLUTTER.test(name) || (path === home && CLUTTER_AT_HOME.test(name))) continue;
      if (followsLinks && SHARED.test(name)) tree.shared.push(join(path, name));
      else visit(join(path, name), [...above, identity]);
    }
  }
  for (const root of roots) visit(root, []);
  return tree;
}

/** What we may not read, or what has just gone, the command cannot use either. */
export function unlessDenied<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (/^E(NOENT|ACCES|PERM|LOOP|NOTDIR|BUSY)$/.test(String((error as NodeJS.ErrnoException).code)))
      return undefined;
    throw error;
  }
}

/** Changes whenever the file is written or replaced. */
export function stampOf({ ino, size, mtimeMs }: Stats): string {
  return `${ino} ${size} ${mtimeMs}`;
}

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** The folder, and each one above it. */
export function upFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...upFrom(dirname(folder))];
}

export function commonFolder(files: readonly string[]): string {
  return (
    upFrom(dirname(files[0] ?? "")).find((folder) => files.every((file) => isWithin(folder, file))) ?? ""
  );
}

/** The place of an absolute path in a copy of the file system at `root`, so that `..` leads where it should. */
export function mirrored(root: string, path: string): string {
  return join(root, path.replace(/^(\w):/, "$1"));
}

/** The first few, for messages. */
export function listPaths(paths: readonly string[]): string {
  const shown = paths.slice(0, 3).map((path) => relative("", path));
  return `${shown.join(", ")}${paths.length > 3 ? ` and ${paths.length - 3} more` : ""}`;
}
