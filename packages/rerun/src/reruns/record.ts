import { readFileSync } from "node:fs";
import { InputError, validate } from "@luckcheck/core";
import { z } from "zod";
import { permutationSchema } from "../permute/permuter.ts";
import { isTie, messageOf } from "../scores.ts";
import { MEASURES } from "../search/trial-score.ts";

export const FORMAT = "luckcheck-reruns";
export const VERSION = 2;

/** What was run and what it scored. Checkpoints and shards are records, and a result is one with a verdict. */
const recordSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  ...permutationSchema.shape,
  alpha: z.number().gt(0).max(0.5),
  permutations: z.int().min(1),
  staged: z.boolean(),
  stopEarly: z.boolean(),
  fingerprints: z.object({
    /** Absent from version 1, which worked it out in another way. The real score then stands for the search. */
    search: z.string().optional(),
    prices: z.string(),
    /** Of the trials that the test judges. */
    universe: z.string().optional(),
    /** The SHA-256 of each data file that the run on the real prices wrote. */
    files: z.array(z.string()).optional(),
  }),
  /** The first and last dates of the prices. */
  from: z.iso.date(),
  to: z.iso.date(),
  measure: z.enum(MEASURES),
  /** The score on the real prices, and the rule that earned it, if it comes from trials. */
  score: z.number(),
  rule: z.string().optional(),
  /** False in the checkpoint of a test or shard that has not ended well. */
  finished: z.boolean(),
  /** The score of each finished rerun, by its number from 1. */
  scores: z.record(z.string().regex(/^[1-9]\d*$/), z.number()),
});

export type RerunRecord = z.output<typeof recordSchema>;

export function readRecord(source: string | RerunRecord, place: string): RerunRecord {
  const value = typeof source === "string" ? readJson(source) : source;
  const { format, version } = (value ?? {}) as { format?: string; version?: number };
  if (format !== FORMAT) {
    throw new InputError("This is not a record of reruns.", {
      place,
      fix: "Give the saved result of a rerun test.",
    });
  }
  if (Number(version) > VERSION) {
    throw new InputError(`It has format version ${version}, and this release reads up to ${VERSION}.`, {
      place,
      fix: "Upgrade luckcheck.",
    });
  }
  return validate(recordSchema, version === 1 ? fromVersion1(value as RerunRecord) : value, place);
}

/** Version 1 made a fixed number of reruns, and took the score that the search stated. */
function fromVersion1(old: RerunRecord): RerunRecord {
  const { search, ...fingerprints } = old.fingerprints ?? {};
  return { ...old, version: VERSION, staged: false, measure: "stated", fingerprints };
}

function readJson(file: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw new InputError(`It cannot be read as JSON (${messageOf(error)}).`, { place: file });
  }
}

/** Why two records' scores must not be mixed, as a sentence, if they must not. Both must have the same `settings` too. */
export function conflictBetween(
  own: Pick<RerunRecord, "fingerprints" | "seed" | "null" | "warmup"> & Partial<RerunRecord>,
  other: RerunRecord,
  settings: readonly (keyof RerunRecord)[] = [],
): string | undefined {
  if (own.fingerprints.prices !== other.fingerprints.prices) return "It was made on other prices.";
  const searches = [own, other].flatMap(({ fingerprints }) => fingerprints.search ?? []);
  if (new Set(searches).size > 1) return "It was made with another search.";
  for (const key of ["seed", "null", "warmup", ...settings] as const) {
    if (String(own[key]) !== String(other[key]))
      return `It was made with ${key} ${other[key]}, not ${own[key]}.`;
  }
  return own.score === undefined ? undefined : scoreConflict(own.score, other.score);
}

/** A fingerprint misses what a search imports or reads, but its score on the real prices does not. */
export function scoreConflict(own: number, other: number): string | undefined {
  if (isTie(own, other)) return undefined;
  return `Its score on the real prices is ${other}, not ${own}, so the search has changed or is not seeded.`;
}
