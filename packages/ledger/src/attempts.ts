import { join } from "node:path";
import { z } from "zod";
import { damaged, LEDGER_VERSION, open, parseVersioned, type Store } from "./store.ts";

const EXTENSION = "attempt.json";

const recordSchema = z.object({
  version: z.literal(LEDGER_VERSION),
  /** Of the trials and the settings. Judging the same again, as after a merge, adds a record with the same id. */
  id: z.string(),
  time: z.iso.datetime(),
  verdict: z.enum(["pass", "fail", "inconclusive"]),
  rule: z.string(),
  pValue: z.number(),
  /** The gate's own. */
  alpha: z.number(),
  /** What this attempt had to reach. */
  level: z.number(),
  search: z.object({ kind: z.enum(["fixed", "adaptive"]), trials: z.int(), space: z.number().optional() }),
  holdout: z.iso.date().optional(),
  /** The index of its trials. */
  trials: z.string().regex(/^\w+\.trials\.gz$/),
  /** The attempts that it was judged with. */
  after: z.array(z.string()),
});

type AttemptRecord = z.output<typeof recordSchema>;

/** Its first record, with the worst verdict of all and only the attempts that every record came after. */
export interface Attempt extends AttemptRecord {
  /** From 1, in order of time. */
  readonly number: number;
  readonly records: readonly AttemptRecord[];
}

export function readAttempts(store: Store): Attempt[] {
  const records = store
    .list()
    .filter((name) => name.endsWith(`.${EXTENSION}`))
    .sort()
    .map((name) => open(store, name, (json) => parseVersioned(recordSchema, json, join(store.path, name))))
    .sort((a, b) => Date.parse(a.time) - Date.parse(b.time) || a.after.length - b.after.length);
  const ids = new Set(records.map(({ id }) => id));
  const lost = records.flatMap(({ after }) => after).find((id) => !ids.has(id));
  if (lost) throw damaged(store.path, `The attempt with id ${lost} is missing.`);

  return [...ids].map((id, index) => {
    const own = records.filter((record) => record.id === id);
    const { verdict, pValue, level } = own.find((record) => record.verdict !== "pass") ?? own[0];
    const after = own[0].after.filter((earlier) => own.every((record) => record.after.includes(earlier)));
    return { ...own[0], verdict, pValue, level, after, number: index + 1, records: own };
  });
}

export async function addAttempt(
  store: Store,
  record: Omit<AttemptRecord, "version" | "time">,
): Promise<void> {
  const whole: AttemptRecord = { version: LEDGER_VERSION, time: new Date().toISOString(), ...record };
  await store.add(Buffer.from(`${JSON.stringify(whole, undefined, 2)}\n`), EXTENSION);
}

/**
 * The attempts that count against `id`: all but those made knowing it. So a rerun keeps its verdict whatever
 * came later, and attempts from parallel jobs or merged branches count against each other.
 */
export function attemptsBefore(id: string, attempts: readonly Attempt[]): Attempt[] {
  return attempts.filter((attempt) => attempt.id !== id && !attempt.after.includes(id));
}
