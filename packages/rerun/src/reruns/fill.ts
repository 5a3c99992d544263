import { z } from "zod";
import type { ProgressListener } from "../progress.ts";
import { lowestTie } from "../scores.ts";
import { save } from "./checkpoint.ts";
import type { RerunRecord } from "./record.ts";
import { nextChance, stoppingCount } from "./stopping.ts";

export const shardSchema = z
  .strictObject({ index: z.int().min(1), count: z.int().min(1) })
  .refine(({ index, count }) => index <= count, "Expected an index from 1 to the count");

export type Shard = z.infer<typeof shardSchema>;

/** Where reruns go: this machine, or a queue. */
export interface Workforce {
  /** How many reruns to have under way. */
  readonly width: number;
  score(run: number): Promise<number>;
  close?(): Promise<void>;
}

interface FillOptions {
  readonly checkpoint?: string;
  readonly onProgress?: ProgressListener;
  /** Whether a shard may stop where the other shards will very likely let the test pass. */
  readonly mayGuess: boolean;
}

type Outcome = { run: number; startedAt: number } & ({ score: number } | { error: unknown });

/** Quick reruns are saved in batches, and slower ones one by one. */
const SAVE_EVERY_MS = 1000;

/** Adds a shard's scores to `record` until no more are needed. */
export async function fill(
  record: RerunRecord,
  workforce: Workforce,
  { index, count }: Shard,
  { checkpoint, onProgress, mayGuess }: FillOptions,
): Promise<void> {
  const underWay = new Map<number, Promise<Outcome>>();
  const failures = new Map<number, unknown>();
  // Shards interleave, so each holds its share of the first reruns, which decide an early stop.
  const share = (last: number): number => Math.floor((last - index) / count) + 1;
  const resumed = Object.keys(record.scores).filter((run) => (Number(run) - index) % count === 0).length;
  const start = performance.now();
  let [next, done, savedAt] = [index, resumed, start];

  /** Starts no rerun past `last`, which may never be needed. */
  async function awaitAnother(last: number): Promise<void> {
    for (; next <= last && underWay.size < workforce.width && failures.size === 0; next += count) {
      if (next in record.scores) continue;
      const started = { run: next, startedAt: performance.now() };
      const outcome = workforce.score(next).then(
        (score) => ({ ...started, score }),
        (error) => ({ ...started, error }),
      );
      underWay.set(next, outcome);
    }
    const outcome = await Promise.race(underWay.values());
    underWay.delete(outcome.run);
    if ("error" in outcome) return void failures.set(outcome.run, outcome.error);
    record.scores[outcome.run] = outcome.score;
    if (performance.now() - Math.min(savedAt, outcome.startedAt) > SAVE_EVERY_MS) {
      await save(checkpoint, record);
      savedAt = performance.now();
    }
    const total = Math.max(++done, share(last));
    onProgress?.({
      done,
      total,
      secondsLeft: (((performance.now() - start) / 1000) * (total - done)) / (done - resumed),
    });
  }

  const seen: number[] = [];
  let [asGood, end] = [0, nextChance(record, 0)];
  try {
    for (let run = index; run <= record.permutations && asGood < stoppingCount(record); run += count) {
      if (run > end && (count === 1 || (mayGuess && isFarAhead(record, seen)))) break;
      while (!(run in record.scores)) {
        // A failure counts only when its turn comes: on one thread, the test might have stopped before it.
        if (failures.has(run)) throw failures.get(run);
        await awaitAnother(run > end ? record.permutations : end);
      }
      seen.push(record.scores[run]);
      if (record.scores[run] >= lowestTie(record.score)) end = nextChance(record, ++asGood);
    }
  } finally {
    await save(checkpoint, record);
  }
}

/**
 * A shard cannot see the others. It stops after the first stage only if the real score is so far above its own that
 * theirs will hardly reach it. A wrong guess changes no result: the merge asks for the reruns that it lacks.
 */
function isFarAhead({ score, measure }: RerunRecord, scores: readonly number[]): boolean {
  const { length } = scores;
  const highest = Math.max(...scores);
  const range = highest - Math.min(...scores);
  // A t-statistic varies by about 1. The scale of a stated score shows only in these few.
  const margin = measure === "stated" ? range * Math.max(2, 300 / length ** 2) : 3 + (4 * range) / length;
  return length >= 3 && lowestTie(score) - highest > margin;
}
