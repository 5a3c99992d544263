import { existsSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join, normalize, sep } from "node:path";
import { at, InputError } from "@luckcheck/core";
import { unreadable } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { isClutter } from "../names.ts";

export async function find(inputs: readonly string[]): Promise<string[]> {
  const found = new Map<string, string>();
  for (const input of inputs) {
    const matches = at(input, () => statOf(input)) ? [input] : await expand(input);
    const paths = matches.flatMap((match) => filesUnder(match, 0));
    if (paths.length === 0) {
      throw new InputError(
        matches.length > 0 ? "The folder has no files." : "There is no such file, and none matches it.",
        { place: input, fix: "Check the path, and that the files have been written." },
      );
    }
    for (const path of paths) {
      const real = realpathSync.native(path);
      if (!found.has(real)) found.set(real, path);
    }
  }
  return [...found.values()];
}

async function expand(pattern: string): Promise<string[]> {
  const { glob, escapePath, isDynamicPattern } = await import("tinyglobby");
  // Folders that exist are meant as they are written, and brackets such as "(x86)" are no pattern anywhere.
  const parts = pattern.replaceAll(sep, "/").split("/");
  const existing = parts.findLastIndex(
    (_, count) => count > 0 && existsSync(`${parts.slice(0, count).join("/")}/`),
  );
  const portable = parts
    .map((part, index) =>
      index < existing ? escapePath(part) : part.replace(/(?<![\\@+!?*])\(([^|()]*)\)/g, "\\($1\\)"),
    )
    .join("/");
  if (!isDynamicPattern(portable)) return [];
  const matches = await glob(portable, {
    onlyFiles: false,
    expandDirectories: false,
    absolute: /^(\/|\w:)/.test(portable),
  });
  return matches
    .map(normalize)
    .filter((path) => !isClutter(path.split(sep).findLast(Boolean) ?? ""))
    .sort();
}

function filesUnder(path: string, depth: number): string[] {
  const stats = at(path, () => statOf(path));
  if (stats?.isFile()) return [path];
  if (!stats?.isDirectory())
    throw new InputError("It is neither a file nor a folder.", {
      place: path,
      fix: "Save it as a file first.",
    });
  if (depth > LIMITS.nesting)
    throw new InputError(`Folders are nested more than ${LIMITS.nesting} deep.`, { place: path });
  return readdirSync(path)
    .filter((name) => !isClutter(name))
    .sort()
    .flatMap((name) => filesUnder(join(path, name), depth + 1));
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    throw unreadable("a file or folder", error);
  }
}
