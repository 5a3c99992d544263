import { InputError } from "@luckcheck/core";
import { platform } from "#platform";
import type { Decoded } from "../decoded.ts";
import { baseName, isClutter } from "../names.ts";
import type { FileBytes, Inputs } from "../options.ts";
import type { Folder, Platform, StoredFile } from "../platform/platform.ts";

export interface FoundFile {
  readonly path: string;
  readonly fullPath: string;
  /** Whether the user named this very file, rather than a folder or a glob. */
  readonly isNamed: boolean;
  readonly decoded?: Decoded;
  open(): StoredFile;
}

/** The paths that files, folders and globs stand for, each once. An input that matches none is an error. */
export async function findFiles(inputs: string | readonly string[]): Promise<string[]> {
  return (await findInputs(inputs)).map(({ path }) => path);
}

export async function findInputs(inputs: Inputs): Promise<FoundFile[]> {
  const all = [inputs].flat();
  if (all.length === 0)
    throw new InputError("No input was given.", { fix: "Name a file, a folder or a glob." });
  const paths = all.filter((input) => typeof input === "string");
  const held = all.filter((input) => typeof input !== "string");
  return [...(paths.length > 0 ? await onDisk(paths) : []), ...inMemory(held)];
}

/** The first few, for messages. */
export function nameInputs(inputs: Inputs): string {
  const names = [inputs].flat().map((input) => (typeof input === "string" ? input : input.name));
  return names.slice(0, 3).join(", ");
}

export function isFileBytes(input: unknown): input is FileBytes {
  const { name, bytes } = Object(input);
  return typeof name === "string" && ArrayBuffer.isView(bytes);
}

async function onDisk(inputs: readonly string[]): Promise<FoundFile[]> {
  const { disk }: Platform = platform;
  if (!disk)
    throw new InputError("Paths cannot be opened here.", { fix: "Give each file as { name, bytes }." });
  const named = new Set(inputs);
  return (await disk.find(inputs)).map((path) => ({
    path,
    fullPath: disk.fullPath(path),
    isNamed: named.has(path),
    open: () => disk.open(path),
  }));
}

/** Several files are read as a folder that held them would be. */
function inMemory(inputs: readonly FileBytes[]): FoundFile[] {
  const files = new Map<string, StoredFile>();
  const folderAt = (parent: string): Folder => ({
    names: () => [
      ...new Set(
        [...files.keys()].flatMap((path) =>
          path.startsWith(parent) ? path.slice(parent.length).split("/", 1) : [],
        ),
      ),
    ],
    file: (relative) => files.get(normalised(parent + relative)),
  });
  const found = inputs.map((input): FoundFile => {
    if (!isFileBytes(input))
      throw new InputError("An input is neither a path nor a file.", {
        fix: "Give a file in memory as { name, bytes }, with the bytes in a Uint8Array.",
      });
    const { name: path, bytes, decoded } = input;
    const fullPath = normalised(path);
    if (files.has(fullPath))
      throw new InputError("Two files have this name.", { place: path, fix: "Give each its own." });
    const folder = folderAt(fullPath.replace(/[^/]*$/, ""));
    const file = { path, size: bytes.length, read: () => bytes, folder, decoded };
    files.set(fullPath, file);
    return {
      path,
      fullPath,
      isNamed: inputs.length === 1 || decoded !== undefined,
      decoded,
      open: () => file,
    };
  });
  return found.filter(({ fullPath, isNamed }) => isNamed || !isClutter(baseName(fullPath)));
}

function normalised(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  return `/${parts.join("/")}`;
}
