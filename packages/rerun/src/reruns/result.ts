import { advise, InputError, option } from "@luckcheck/core";
import { lowestTie } from "../scores.ts";
import { conflictBetween, type RerunRecord, readRecord } from "./record.ts";
import { nextChance, pValueOf, stoppingCount } from "./stopping.ts";

export interface RerunResult extends RerunRecord {
  readonly verdict: "pass" | "fail";
  readonly pValue: number;
  /** Fewer than `permutations` when the test stopped early. */
  readonly reruns: number;
  /** How many reruns scored at least as well as the real run. */
  readonly asGood: number;
  /** The median best score on permuted prices. */
  readonly medianScore: number;
}

/** Reads the scores in order of number, so the way the work was split cannot matter. */
export function conclude(record: RerunRecord): RerunResult {
  const used: number[] = [];
  let asGood = 0;
  for (let end = nextChance(record, 0); used.length < end && asGood < stoppingCount(record); ) {
    const score = record.scores[used.length + 1];
    if (score === undefined) {
      throw new InputError(`Rerun ${used.length + 1} of ${end} is missing.`, {
        fix: advise`Merge all the shards of the test. If these are all, they stopped too soon: run each again, with its result as ${option("checkpoint")}.`,
      });
    }
    used.push(score);
    if (score >= lowestTie(record.score)) end = nextChance(record, ++asGood);
  }
  const pValue = pValueOf(record, used.length, asGood);
  const sorted = used.toSorted((a, b) => a - b);
  return {
    verdict: pValue <= record.alpha ? "pass" : "fail",
    pValue,
    reruns: used.length,
    asGood,
    medianScore: (sorted[(used.length - 1) >> 1] + sorted[used.length >> 1]) / 2,
    ...record,
    scores: Object.fromEntries(used.map((score, index) => [index + 1, score])),
  };
}

/** The result of a test that ran in shards, from their records or files. */
export function mergeShards(shards: readonly (string | RerunRecord)[]): RerunResult {
  if (shards.length === 0) throw new InputError("There are no shards to merge.");
  const places = shards.map((shard, index) => (typeof shard === "string" ? shard : `shard ${index + 1}`));
  const records = shards.map((shard, index) => readRecord(shard, places[index]));
  const scores: RerunRecord["scores"] = {};
  for (const [index, record] of records.entries()) {
    if (!record.finished) {
      throw new InputError("These reruns did not finish.", {
        place: places[index],
        fix: "Resume them first.",
      });
    }
    const conflict = conflictBetween(records[0], record, [
      "days",
      "measure",
      "alpha",
      "permutations",
      "staged",
      "stopEarly",
    ]);
    if (conflict) {
      throw new InputError(`${conflict} It cannot be merged with ${places[0]}.`, { place: places[index] });
    }
    // Where shards overlap, the higher score counts, so that running one again cannot buy a pass.
    for (const [run, score] of Object.entries(record.scores))
      scores[run] = Math.max(score, scores[run] ?? score);
  }
  return conclude({ ...records[0], score: Math.min(...records.map(({ score }) => score)), scores });
}
