import {
  type AnyUniverse,
  type Day,
  fingerprintUniverse,
  formatDay,
  InputError,
  listMarkets,
  type PriceSeries,
  type Prices,
  validate,
} from "@luckcheck/core";
import { z } from "zod";
import { createPermuter, permutationSchema } from "../permute/permuter.ts";
import { functionSchema, type ProgressListener } from "../progress.ts";
import { mostAllowed } from "../scores.ts";
import { openSearch, type Search, searchSchema } from "../search/search.ts";
import { resume, save } from "./checkpoint.ts";
import { fill, type Shard, shardSchema, type Workforce } from "./fill.ts";
import { FORMAT, type RerunRecord, VERSION } from "./record.ts";
import { conclude, type RerunResult } from "./result.ts";

const optionsSchema = z.strictObject({
  ...searchSchema.shape,
  ...permutationSchema.shape,
  alpha: z.number().gt(0).max(0.5, "Expected a fraction of at most 0.5, such as 0.05").default(0.05),
  /** Default: 10 / alpha - 1, which is 199 at 5%. */
  permutations: z.int().min(1).max(1_000_000).optional(),
  /** Whether to stop as soon as a pass is out of reach. */
  stopEarly: z.boolean().default(true),
  /** A file that saves the scores as they come, and from which the same test resumes. */
  checkpoint: z.string().optional(),
  /** A redis:// address. The reruns then go to the workers that `startWorker` started there. */
  queue: z.string().optional(),
  /** The trials of this search on the real prices. `readRerun` then accepts the result for them alone. */
  universe: z
    .custom<AnyUniverse>((value) => Boolean((value as AnyUniverse)?.calendar), "Expected a universe")
    .optional(),
  onProgress: functionSchema<ProgressListener>().optional(),
});

type Settings = z.output<typeof optionsSchema>;

export interface RerunOptions<Input extends Prices = PriceSeries>
  extends Omit<z.input<typeof optionsSchema>, "prices" | "search"> {
  readonly prices: Input;
  readonly search: Search<Input>;
}

/** Does the search score better on the real prices than it does on permuted ones? (Masters 2020) */
export async function permutationTest<Input extends Prices>(
  options: RerunOptions<Input>,
): Promise<RerunResult> {
  return conclude(await collect(validate(optionsSchema, options, "permutationTest"), { index: 1, count: 1 }));
}

/** Runs one share of a permutation test, for `mergeShards`. `index` counts from 1. */
export async function runShard<Input extends Prices>(
  options: RerunOptions<Input>,
  shard: Shard,
): Promise<RerunRecord> {
  return collect(validate(optionsSchema, options, "runShard"), validate(shardSchema, shard, "shard"));
}

async function collect(settings: Settings, shard: Shard): Promise<RerunRecord> {
  const { prices, seed, alpha, checkpoint, queue, universe } = settings;
  const permutations = settings.permutations ?? Math.ceil(10 / alpha) - 1;
  if (mostAllowed(alpha, permutations) < 1) {
    throw new InputError(`${permutations} permutations can never reach a p-value of ${alpha}.`, {
      fix: `Run at least ${Math.ceil(1 / alpha) - 1}.`,
    });
  }
  const permutation = { seed, null: settings.null, warmup: settings.warmup };
  const permute = createPermuter(prices, permutation);
  const markets = listMarkets(prices);
  const search = await openSearch(settings);
  const scoreHere = (number: number): Promise<number> =>
    search.score({ number, seed, prices: () => permute(number) });
  let workforce: Workforce = { width: search.width, score: scoreHere };

  try {
    const plan: Omit<RerunRecord, "score"> = {
      format: FORMAT,
      version: VERSION,
      ...permutation,
      alpha,
      permutations,
      stopEarly: settings.stopEarly,
      fingerprints: { ...search.fingerprints, ...(universe && { universe: fingerprintUniverse(universe) }) },
      from: formatDay(Math.min(...markets.map(({ days }) => days[0])) as Day),
      to: formatDay(Math.max(...markets.map(({ days }) => days[days.length - 1])) as Day),
      finished: false,
      scores: {},
    };
    // Refuses a foreign checkpoint before the real run, which may take long.
    resume(checkpoint, plan);
    const score = await scoreHere(0);
    const record = { ...plan, score, scores: resume(checkpoint, { ...plan, score }) };
    await save(checkpoint, record);
    if (queue) workforce = await (await import("../queue/client.ts")).openQueue(queue, record);

    const asGood = await fill(record, workforce, shard, settings);
    if (asGood < mostAllowed(alpha, permutations)) await search.verify(seed);
    record.finished = true;
    await save(checkpoint, record);
    return record;
  } finally {
    await Promise.all([workforce.close?.(), search.close()]);
  }
}
