import { join } from "node:path";
import { InputError } from "@luckcheck/core";
import { z } from "zod";
import { damaged, LEDGER_VERSION, open, parseVersioned, type Store, versionSchema } from "./store.ts";
import { indexName, readIndex } from "./trials.ts";

const recordSchema = z.object({
  version: versionSchema,
  /** Of the trials and the settings. A repeat that ends otherwise, as after a merge, adds a record with the same id. */
  id: z.string(),
  time: z.iso.datetime(),
  verdict: z.enum(["pass", "fail", "inconclusive"]),
  /** Their codes. Version 1 did not keep these, nor the settings. */
  reasons: z.array(z.string()).default([]),
  settings: z.record(z.string(), z.string()).optional(),
  rule: z.string(),
  pValue: z.number(),
  /** The gate's own. */
  alpha: z.number(),
  /** What this attempt had to reach. */
  level: z.number(),
  search: z.object({ kind: z.enum(["fixed", "adaptive"]), trials: z.int(), space: z.number().optional() }),
  holdout: z.iso.date().optional(),
  inputUntil: z.iso.date().optional(),
  trials: indexName,
  /** The attempts that it was judged with. */
  after: z.array(z.string()),
});

const voidSchema = z.object({
  version: versionSchema,
  id: z.string(),
  time: z.iso.datetime(),
  why: z.string(),
});

type AttemptRecord = z.output<typeof recordSchema>;

/** Its last record, with the time of its first, and only the attempts that every record came after. */
export interface Attempt extends AttemptRecord {
  /** From 1, in order of time. */
  readonly number: number;
  /** Why it was set aside. */
  readonly voided?: string;
  /** The earlier attempts that it never saw, since they were made on another branch. */
  readonly unaware: readonly number[];
}

export function readAttempts(store: Store): Attempt[] {
  const names = store.list().sort();
  const read = <Schema extends z.ZodType<{ time: string }>>(
    schema: Schema,
    extension: string,
  ): z.output<Schema>[] =>
    names
      .filter((name) => name.endsWith(extension))
      .map((name) => open(store, name, (json) => parseVersioned(schema, json, join(store.path, name))))
      .sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
  const [records, voids] = [read(recordSchema, ".attempt.json"), read(voidSchema, ".void.json")];
  refuseLosses(store, names, records);

  const ids = [...new Set(records.map(({ id }) => id))];
  return ids.map((id, index) => {
    const own = records.filter((record) => record.id === id);
    const after = own[0].after.filter((earlier) =>
      own.every((one) => one === own[0] || one.after.includes(earlier)),
    );
    const seen = new Set(own[own.length - 1].after);
    return {
      ...own[own.length - 1],
      time: own[0].time,
      after,
      number: index + 1,
      voided: voids.flatMap((one) => (one.id === id ? [one.why] : [])).join("; ") || undefined,
      unaware: ids.slice(0, index).flatMap((other, place) => (seen.has(other) ? [] : [place + 1])),
    };
  });
}

/** A ledger that started afresh would pass what it should remember. */
function refuseLosses(store: Store, names: readonly string[], records: readonly AttemptRecord[]): void {
  const [files, ids] = [new Set(names), new Set(records.map(({ id }) => id))];
  const sealed = names
    .filter((name) => name.endsWith(".seal"))
    .map((name) => open(store, name, String).trim());
  const file = [...sealed, ...records.map(({ trials }) => trials)].find((name) => !files.has(name));
  if (file) throw damaged(store.path, `The file ${file} is missing.`);
  const id = records.flatMap(({ after }) => after).find((one) => !ids.has(one));
  if (id) throw damaged(store.path, `The attempt with id ${id} is missing.`);

  // Version 1 has no seals. Later, trials without a record are what a job leaves that is still writing, or was killed.
  const used = new Set(records.map(({ trials }) => trials));
  const orphan = names.find(
    (name) => name.endsWith(".trials.gz") && !used.has(name) && readIndex(store, name).version === 1,
  );
  if (orphan === undefined) return;
  throw new InputError("The attempt that ran these trials is missing.", {
    place: join(store.path, orphan),
    fix: "Restore the ledger from version control or the cache. Only if a killed job left this file, delete it.",
  });
}

/** `known` are the attempts so far, which it must follow even on a machine whose clock is behind. */
export async function addAttempt(
  store: Store,
  record: Omit<AttemptRecord, "version" | "time">,
  known: readonly Attempt[] = [],
): Promise<void> {
  const time = known.reduce((least, { time }) => Math.max(least, Date.parse(time) + 1), Date.now());
  const name = await addJson(store, record, time, "attempt.json");
  // Nothing else would show that the newest record was lost.
  await store.add(Buffer.from(name), "seal");
}

export async function addVoid(store: Store, number: number, why: string): Promise<void> {
  const attempts = readAttempts(store);
  const attempt = attempts.find((one) => one.number === number);
  if (!attempt) {
    const fix = attempts.length > 0 ? `Give a number from 1 to ${attempts.length}.` : "This ledger is empty.";
    throw new InputError(`There is no attempt ${number}.`, { place: store.path, fix });
  }
  if (attempt.voided)
    throw new InputError(`Attempt ${number} was set aside already: ${attempt.voided}`, { place: store.path });
  if (!why?.trim())
    throw new InputError("The reason is empty.", {
      fix: "Say what the mistake was. Every later report shows it.",
    });
  await addJson(store, { id: attempt.id, why: why.trim() }, Date.now(), "void.json");
}

function addJson(store: Store, fields: object, time: number, extension: string): Promise<string> {
  const whole = { version: LEDGER_VERSION, time: new Date(time).toISOString(), ...fields };
  return store.add(Buffer.from(`${JSON.stringify(whole, undefined, 2)}\n`), extension);
}

/**
 * The attempts that count against `id`: all but those made knowing it. So a repeat keeps its verdict whatever
 * came later, and attempts from parallel jobs or merged branches count against each other.
 */
export function attemptsBefore(id: string, attempts: readonly Attempt[]): Attempt[] {
  return attempts.filter((attempt) => attempt.id !== id && !attempt.after.includes(id));
}
