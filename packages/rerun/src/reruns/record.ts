import { readFileSync } from "node:fs";
import { InputError, validate } from "@luckcheck/core";
import { z } from "zod";
import { permutationSchema } from "../permute/permuter.ts";
import { isTie, messageOf } from "../scores.ts";

export const FORMAT = "luckcheck-reruns";
export const VERSION = 1;

/** What was run and what it scored. Checkpoints and shards are records, and a result is one with a verdict. */
const recordSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  ...permutationSchema.shape,
  alpha: z.number().gt(0).max(0.5),
  permutations: z.int().min(1),
  stopEarly: z.boolean(),
  /** `universe` is that of the trials that the test was declared to judge. */
  fingerprints: z.object({ search: z.string(), prices: z.string(), universe: z.string().optional() }),
  /** The first and last dates of the prices. */
  from: z.iso.date(),
  to: z.iso.date(),
  /** The best score on the real prices. */
  score: z.number(),
  /** False in the checkpoint of a test or shard that has not ended well. */
  finished: z.boolean(),
  /** The best score of each finished rerun, by its number from 1. */
  scores: z.record(z.string().regex(/^[1-9]\d*$/), z.number()),
});

export type RerunRecord = z.output<typeof recordSchema>;

export function readRecord(source: string | RerunRecord, place: string): RerunRecord {
  const value = typeof source === "string" ? readJson(source) : source;
  const { format, version } = (value ?? {}) as Partial<RerunRecord>;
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
  return validate(recordSchema, value, place);
}

function readJson(file: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw new InputError(`It cannot be read as JSON (${messageOf(error)}).`, { place: file });
  }
}

/** Why two records' scores must not be mixed, as a sentence, if they must not. */
export function conflictBetween(
  own: Omit<RerunRecord, "score"> & { score?: number },
  other: RerunRecord,
): string | undefined {
  if (own.fingerprints.prices !== other.fingerprints.prices) return "It was made on other prices.";
  if (own.fingerprints.search !== other.fingerprints.search) return "It was made with another search.";
  for (const key of ["seed", "null", "warmup", "alpha", "permutations", "stopEarly"] as const) {
    if (own[key] !== other[key]) return `It was made with ${key} ${other[key]}, not ${own[key]}.`;
  }
  return own.score === undefined ? undefined : scoreConflict(own.score, other.score);
}

/** A fingerprint misses what a search imports or reads, but its score on the real prices does not. */
export function scoreConflict(own: number, other: number): string | undefined {
  if (isTie(own, other)) return undefined;
  return `Its score on the real prices is ${other}, not ${own}, so the search has changed or is not seeded.`;
}
