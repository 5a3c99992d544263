import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** The way up to the nearest folder of this repository that holds one of `paths`, like `.` or `../..`. */
export function findUp(paths: readonly string[], start = "."): string | undefined {
  const folder = resolve(start);
  if (paths.some((path) => existsSync(join(folder, path)))) return portable(relative("", folder)) || ".";
  const isTop = dirname(folder) === folder || existsSync(join(folder, ".git"));
  return isTop ? undefined : findUp(paths, dirname(folder));
}

export function repositoryRoot(): string {
  return findUp([".git"]) ?? ".";
}

/** A path as a workflow names it: from the top of the repository. */
export function fromRoot(path: string): string {
  return portable(relative(repositoryRoot(), path)) || ".";
}

export function isInRepository(path: string): boolean {
  const way = fromRoot(path);
  return !/^\.\.(\/|$)/.test(way) && !isAbsolute(way);
}

/** What `init` writes on Windows also runs on Linux. */
export function portable(path: string): string {
  return path.replaceAll(sep, "/");
}
