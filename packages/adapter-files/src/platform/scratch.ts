import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, statfsSync, unlinkSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@luckcheck/core";
import type { Scratch } from "./platform.ts";

const descriptors = new FinalizationRegistry(closeSync);

/** The file has no name from the start, so that nothing is left behind, however the process ends. */
export function scratch(size: number): Scratch | undefined {
  const path = join(tmpdir(), `luckcheck-${randomUUID()}`);
  let descriptor: number;
  try {
    const { bavail, bsize } = statfsSync(tmpdir());
    if (bavail * bsize < 2 * size) return undefined;
    descriptor = openSync(path, "wx+", 0o600);
    unlinkSync(path);
  } catch {
    return undefined;
  }
  const moving =
    (move: typeof readSync | typeof writeSync) =>
    (values: Float64Array, position: number): void => {
      try {
        for (let done = 0; done < values.byteLength; ) {
          const moved = (move as typeof readSync)(
            descriptor,
            values,
            done,
            values.byteLength - done,
            position + done,
          );
          if (moved === 0) throw new Error("it is cut short");
          done += moved;
        }
      } catch (error) {
        throw new InputError(`A temporary file in ${tmpdir()} failed (${(error as Error).message}).`, {
          fix: "Make room there, or name another folder in TMPDIR.",
        });
      }
    };
  const file = { read: moving(readSync), write: moving(writeSync) };
  descriptors.register(file, descriptor);
  return file;
}
