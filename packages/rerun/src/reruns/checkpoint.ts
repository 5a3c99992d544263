import { existsSync } from "node:fs";
import { Readable } from "node:stream";
import { InputError } from "@luckcheck/core";
import { messageOf } from "../scores.ts";
import { type RerunRecord, readRecord } from "./record.ts";

/** The checkpoint belongs to another test, which never overwrites it. */
export class ForeignCheckpoint extends InputError {
  constructor(file: string | undefined, conflict: string) {
    super(conflict, { place: file, fix: "Delete this checkpoint, or name another." });
  }
}

export function load(file: string | undefined): RerunRecord | undefined {
  return file !== undefined && existsSync(file) ? readRecord(file, file) : undefined;
}

export async function save(file: string | undefined, record: RerunRecord): Promise<void> {
  if (file === undefined) return;
  // Loading it hooks the process's signals. Unless it is given a stream, it misses a write that a full disk cut short.
  const { writeFile } = await import("atomically");
  try {
    await writeFile(file, Readable.from(`${JSON.stringify(record)}\n`));
  } catch (error) {
    throw new InputError(`The checkpoint cannot be written (${messageOf(error)}).`, { place: file });
  }
}
