import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { InputError, validate } from "@luckcheck/core";
import { z } from "zod";

export const LEDGER_VERSION = 2;

export const versionSchema = z.int().min(1).max(LEDGER_VERSION);

/** Files that are named after their content and never change, so jobs and branches can add to them freely. */
export interface Store {
  readonly path: string;
  list(): string[];
  read(name: string): Buffer;
  /** Returns the file's name. */
  add(content: Buffer, extension: string): Promise<string>;
}

export function digest(...parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 20);
}

/** Of the values as stored, so that the last digits, which differ between machines, do not count. */
export function fingerprint(values: ArrayLike<number>): string {
  const stored = new Float32Array(values);
  // Turns -0 into 0.
  for (let index = 0; index < stored.length; index++) stored[index] += 0;
  return digest(new Uint8Array(stored.buffer));
}

/** What a job leaves when it is killed in the middle of a write. */
const UNFINISHED = /\.tmp-\w{16}$/;

export function folderStore(path: string): Store {
  const list = (): string[] => (existsSync(path) ? readdirSync(path) : []);
  let isSwept = false;
  return {
    path,
    list,
    read: (name) => readFileSync(join(path, name)),
    async add(content, extension) {
      for (const name of isSwept ? [] : list())
        if (UNFINISHED.test(name)) rmSync(join(path, name), { force: true });
      isSwept = true;
      const name = `${digest(content)}.${extension}`;
      // Loading it hooks the process's signals. Unless it is given a stream, it misses a write that a full disk cut short.
      const { writeFile } = await import("atomically");
      while (!existsSync(join(path, name))) {
        await writeFile(join(path, name), Readable.from(content)).catch((error) => {
          // A parallel job's sweep may take this write for a killed one.
          if (error.code !== "ENOENT" || error.syscall !== "rename") throw error;
        });
      }
      return name;
    },
  };
}

/** For tests and simulations. */
export function memoryStore(): Store {
  const files = new Map<string, Buffer>();
  return {
    path: "memory",
    list: () => [...files.keys()],
    read: (name) => files.get(name) as Buffer,
    async add(content, extension) {
      const name = `${digest(content)}.${extension}`;
      files.set(name, content);
      return name;
    },
  };
}

/** Decodes one file. A ledger that cannot be read whole would forget trials, so that is an error. */
export function open<T>(store: Store, name: string, decode: (content: Buffer) => T): T {
  try {
    return decode(store.read(name));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw damaged(join(store.path, name), `It cannot be read (${(error as Error).message}).`);
  }
}

export function damaged(place: string, problem: string): InputError {
  return new InputError(problem, {
    place,
    fix: "The ledger is incomplete: restore it from version control or the cache.",
  });
}

export function parseVersioned<Schema extends z.ZodType>(
  schema: Schema,
  json: Buffer,
  place: string,
): z.output<Schema> {
  const value = JSON.parse(json.toString());
  if (value.version > LEDGER_VERSION) {
    throw new InputError(`It has version ${value.version}, and this release reads up to ${LEDGER_VERSION}.`, {
      place,
      fix: "Upgrade luckcheck.",
    });
  }
  return validate(schema, value, place);
}
