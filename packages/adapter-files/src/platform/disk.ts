import { createHash } from "node:crypto";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { InputError } from "@luckcheck/core";
import { unreadable } from "../errors.ts";
import type { StoredFile } from "./platform.ts";

/** A smaller file is hashed in the time that a thread takes to start. */
const THREAD_BYTES = 2 ** 25;

export function fullPath(path: string): string {
  return resolve(path).replaceAll(sep, "/");
}

export function open(path: string): StoredFile {
  const size = sizeOf(path);
  const stream = (length: number): Iterable<Uint8Array> => piecesOf(path, Math.min(length, size));
  return {
    path,
    size,
    read: () => readFileSync(path),
    stream,
    readAt(buffer, start) {
      const descriptor = openSync(path, "r");
      try {
        return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, start));
      } finally {
        closeSync(descriptor);
      }
    },
    startHash: () => (size >= THREAD_BYTES ? hashOnThread(path) : async () => hashOf(stream(2 ** 20))),
    folder: {
      names: () => readdirSync(dirname(path)),
      file(relative) {
        const other = join(dirname(path), relative);
        return existsSync(other) ? open(other) : undefined;
      },
    },
  };
}

function sizeOf(path: string): number {
  try {
    return statSync(path).size;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") throw new InputError("There is no such file.");
    throw unreadable("a file", error);
  }
}

/** These are Buffers, whose `indexOf` is many times quicker than that of a plain Uint8Array. */
function* piecesOf(path: string, length: number): Generator<Uint8Array> {
  const buffer = Buffer.allocUnsafe(length);
  const descriptor = openSync(path, "r");
  try {
    for (let read = readSync(descriptor, buffer); read > 0; read = readSync(descriptor, buffer))
      yield buffer.subarray(0, read);
  } finally {
    closeSync(descriptor);
  }
}

function hashOf(pieces: Iterable<Uint8Array>): string {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece);
  return hash.digest("hex");
}

/** The thread keeps the process alive only once its result is wanted, since reading may fail first. */
function hashOnThread(path: string): () => Promise<string> {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const worker = new Worker(new URL("./luckcheck-hash-worker.mjs", import.meta.url), {
    workerData: path,
    execArgv: [],
    resourceLimits: { codeRangeSizeMb: 16 },
  });
  const message = once(worker, "message");
  message.catch(() => {});
  worker.unref();
  return async () => {
    worker.ref();
    return (await message)[0];
  };
}
