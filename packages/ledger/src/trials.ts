// The files that hold one attempt's trials: an index, and the values that the ledger did not have yet.
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzipSync, gzip } from "node:zlib";
import { hidesLosses, type RuleUniverse } from "@luckcheck/core";
import { z } from "zod";
import type { Span } from "./overlap.ts";
import { LEDGER_VERSION, open, parseVersioned, type Store, versionSchema } from "./store.ts";

/** 16 MB, far below what a Git host refuses. */
const VALUES_A_FILE = 2 ** 22;
/** Each file of version 1 holds this many periods of every column. */
const VERSION_1_SLICE = 256;

export const indexName = z.string().regex(/^\w+\.trials\.gz$/);

const indexSchema = z.object({
  version: versionSchema,
  periods: z.int().min(1),
  /** Since 1970-01-01. */
  days: z.array(z.int()).optional(),
  rules: z.array(
    z.object({
      name: z.string(),
      hidesLosses: z.boolean(),
      hasPositions: z.boolean(),
      /** The index and place of an earlier run of this trial. Only the periods after that run are stored. */
      continues: z.tuple([indexName, z.int().min(0)]).optional(),
    }),
  ),
  /** Gzipped 32-bit floats, which joined give each rule's returns, then its positions if it has them. */
  slices: z.array(z.string().regex(/^\w+\.returns\.gz$/)),
});

export type TrialIndex = z.output<typeof indexSchema>;

/** An earlier run that today's rule can continue. */
export interface Base {
  readonly file: string;
  readonly place: number;
  readonly span: Span;
}

/** How many of `span`'s periods come after `base`. */
export function periodsAfter(base: Span | undefined, { periods, days }: Span): number {
  if (!base?.days || !days) return Math.max(0, periods - (base?.periods ?? 0));
  const last = base.days[base.periods - 1];
  return periods - 1 - days.findLastIndex((day) => day <= last);
}

/** Returns the name of their index. */
export async function saveTrials(
  store: Store,
  { calendar, rules }: RuleUniverse,
  bases: ReadonlyMap<string, Base> = new Map(),
): Promise<string> {
  const compress = promisify(gzip);
  const sorted = rules.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const values = concatenate(
    sorted.flatMap(({ name, returns, positions }) => {
      const start = calendar.periods - periodsAfter(bases.get(name)?.span, calendar);
      return (positions ? [returns, positions] : [returns]).map((column) => column.subarray(start));
    }),
  );
  const slices = Array.from({ length: Math.ceil(values.length / VALUES_A_FILE) }, async (_, slice) =>
    store.add(
      await compress(values.subarray(slice * VALUES_A_FILE, (slice + 1) * VALUES_A_FILE)),
      "returns.gz",
    ),
  );
  const index: TrialIndex = {
    version: LEDGER_VERSION,
    periods: calendar.periods,
    days: calendar.days && [...calendar.days],
    rules: sorted.map((rule) => {
      const base = bases.get(rule.name);
      return {
        name: rule.name,
        hidesLosses: hidesLosses(rule),
        hasPositions: rule.positions !== undefined,
        continues: base && [base.file, base.place],
      };
    }),
    slices: await Promise.all(slices),
  };
  return store.add(await compress(JSON.stringify(index)), "trials.gz");
}

export function readIndex(store: Store, name: string): TrialIndex {
  return open(store, name, (content) =>
    parseVersioned(indexSchema, gunzipSync(content), join(store.path, name)),
  );
}

/** Column after column. */
export function readValues(store: Store, { version, periods, slices }: TrialIndex): Float32Array {
  const parts = slices.map((name) =>
    open(store, name, (content) => new Float32Array(new Uint8Array(gunzipSync(content)).buffer)),
  );
  if (version > 1) return parts.length === 1 ? parts[0] : concatenate(parts);
  const columns = parts[0].length / Math.min(VERSION_1_SLICE, periods);
  const pieces = Array.from({ length: columns }, (_, column) =>
    parts.map((part) =>
      part.subarray((column * part.length) / columns, ((column + 1) * part.length) / columns),
    ),
  );
  return concatenate(pieces.flat());
}

export function concatenate(parts: readonly ArrayLike<number>[]): Float32Array {
  const whole = new Float32Array(parts.reduce((length, part) => length + part.length, 0));
  let start = 0;
  for (const part of parts) {
    whole.set(part, start);
    start += part.length;
  }
  return whole;
}
