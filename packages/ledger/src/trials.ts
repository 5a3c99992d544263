import { join } from "node:path";
import { promisify } from "node:util";
import { gunzipSync, gzip } from "node:zlib";
import { hidesLosses, type RuleUniverse } from "@luckcheck/core";
import { z } from "zod";
import { digest, LEDGER_VERSION, open, parseVersioned, type Store } from "./store.ts";

/** Series are cut into slices of this many periods, so that a history that grew adds only its last ones. */
const SLICE = 256;

const indexSchema = z.object({
  version: z.literal(LEDGER_VERSION),
  periods: z.int().min(1),
  /** Since 1970-01-01. */
  days: z.array(z.int()).optional(),
  rules: z.array(z.object({ name: z.string(), hidesLosses: z.boolean(), hasPositions: z.boolean() })),
  /** Gzipped 32-bit floats: each rule's returns, then its positions if it has them. */
  slices: z.array(z.string().regex(/^\w+\.returns\.gz$/)),
});

export type TrialIndex = z.output<typeof indexSchema>;

export interface SavedTrial {
  readonly name: string;
  readonly hidesLosses: boolean;
  readonly returns: Float32Array;
  readonly positions?: Float32Array;
}

/** Of the values as stored, so that the last digits, which differ between machines, do not count. */
export function fingerprint(values: ArrayLike<number>): string {
  const stored = new Float32Array(values);
  // Turns -0 into 0.
  for (let index = 0; index < stored.length; index++) stored[index] += 0;
  return digest(new Uint8Array(stored.buffer));
}

/** Returns the name of their index. */
export async function saveTrials(store: Store, { calendar, rules }: RuleUniverse): Promise<string> {
  const compress = promisify(gzip);
  const { periods, days } = calendar;
  const sorted = rules.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const columns = sorted.flatMap(({ returns, positions }) => (positions ? [returns, positions] : [returns]));
  const slices = Array.from({ length: Math.ceil(periods / SLICE) }, async (_, slice) => {
    const start = slice * SLICE;
    const length = Math.min(SLICE, periods - start);
    const values = new Float32Array(length * columns.length);
    for (const [index, column] of columns.entries())
      values.set(column.subarray(start, start + length), index * length);
    return store.add(await compress(values), "returns.gz");
  });
  const index: TrialIndex = {
    version: LEDGER_VERSION,
    periods,
    days: days && [...days],
    rules: sorted.map((rule) => ({
      name: rule.name,
      hidesLosses: hidesLosses(rule),
      hasPositions: rule.positions !== undefined,
    })),
    slices: await Promise.all(slices),
  };
  return store.add(await compress(JSON.stringify(index)), "trials.gz");
}

export function readIndex(store: Store, name: string): TrialIndex {
  return open(store, name, (content) =>
    parseVersioned(indexSchema, gunzipSync(content), join(store.path, name)),
  );
}

export function readTrials(store: Store, { periods, rules, slices }: TrialIndex): SavedTrial[] {
  const trials = rules.map(({ name, hidesLosses, hasPositions }) => ({
    name,
    hidesLosses,
    returns: new Float32Array(periods),
    positions: hasPositions ? new Float32Array(periods) : undefined,
  }));
  const columns = trials.flatMap(({ returns, positions }) => (positions ? [returns, positions] : [returns]));
  for (let start = 0; start < periods; start += SLICE) {
    const length = Math.min(SLICE, periods - start);
    open(store, slices[start / SLICE], (content) => {
      const { buffer } = new Uint8Array(gunzipSync(content));
      for (const [index, column] of columns.entries())
        column.set(new Float32Array(buffer, 4 * index * length, length), start);
    });
  }
  return trials;
}
