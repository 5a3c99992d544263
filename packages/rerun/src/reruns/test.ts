import {
  type AnyUniverse,
  type Day,
  formatDay,
  InputError,
  listMarkets,
  type PriceSeries,
  type Prices,
  validate,
} from "@luckcheck/core";
import { z } from "zod";
import { type Permutation, permutationSchema } from "../permute/permuter.ts";
import { functionSchema, type ProgressListener } from "../progress.ts";
import { mostAllowed } from "../scores.ts";
import { type OpenSearch, openSearch, type Search, searchSchema } from "../search/search.ts";
import { ForeignCheckpoint, load, save } from "./checkpoint.ts";
import { fill, type Shard, shardSchema, type Workforce } from "./fill.ts";
import { RealSearch } from "./real.ts";
import { conflictBetween, FORMAT, type RerunRecord, VERSION } from "./record.ts";
import { conclude, type RerunResult } from "./result.ts";
import { nextChance, type Plan, stagesAt } from "./stopping.ts";

const optionsSchema = z.strictObject({
  ...searchSchema.shape,
  ...permutationSchema.shape,
  alpha: z.number().min(1e-6).max(0.5, "Expected a fraction of at most 0.5, such as 0.05").default(0.05),
  /** A fixed number of reruns. By default they come in stages: 29, 59 or 99 at 5%. */
  permutations: z.int().min(1).max(1_000_000).optional(),
  /** Whether to stop as soon as a pass is out of reach. */
  stopEarly: z.boolean().default(true),
  /** A file that saves the scores as they come, and from which the same test resumes. */
  checkpoint: z.string().optional(),
  /** A redis:// address. The reruns then go to the workers that `startWorker` started there. */
  queue: z.string().optional(),
  /** The trials to judge, if they are not those that the search gives on the real prices. */
  universe: z
    .custom<AnyUniverse>((value) => Boolean((value as AnyUniverse)?.calendar), "Expected a universe")
    .optional(),
  /** The rule to judge, if it is not the optimizer's pick or else the best. */
  rule: z.string().optional(),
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
  const { checkpoint, queue, universe, onProgress } = settings;
  const plan = planOf(settings);
  const saved = load(checkpoint);
  const search = await openSearch(settings, { delivers: !universe && shard.count === 1 });
  let workforce: Workforce | undefined;
  let record: RerunRecord;
  try {
    const begun = await begin(search, settings, plan, shard, saved);
    record = begun.record;
    await save(checkpoint, record);
    const { seed, warmup, days, measure } = record;
    const permutation = { seed, null: record.null, warmup, days };
    workforce = queue
      ? await (await import("../queue/client.ts")).openQueue(
          queue,
          search.fingerprints,
          { permutation, measure },
          begun.ownScore,
        )
      : {
          width: search.width,
          score: async (run) => (await search.run(run, permutation, measure)).score(measure),
        };
    await fill(record, workforce, shard, {
      checkpoint,
      onProgress,
      mayGuess: record.staged && !saved?.finished,
    });
  } finally {
    await Promise.all([workforce?.close?.(), search.close()]);
  }
  record.finished = true;
  await save(checkpoint, record);
  return record;
}

function planOf({
  alpha,
  permutations: asked,
  stopEarly,
}: Pick<Settings, "alpha" | "permutations" | "stopEarly">): Plan {
  const staged = asked === undefined && stopEarly;
  const permutations = asked ?? (staged ? stagesAt(alpha)[2].reruns : Math.ceil(10 / alpha) - 1);
  if (mostAllowed(alpha, permutations) >= 1) return { alpha, permutations, staged, stopEarly };
  throw new InputError(`${permutations} permutations can never reach a p-value of ${alpha}.`, {
    fix: `Run at least ${Math.ceil(1 / alpha) - 1}.`,
  });
}

/** The fewest and the most reruns of a test that passes. */
export function rerunsToPass(alpha: number, permutations?: number): [fewest: number, most: number] {
  const plan = planOf({ alpha, permutations, stopEarly: true });
  return [nextChance(plan, 0), plan.permutations];
}

/** Scores the real prices, and settles how the reruns are to be made and scored. `ownScore` is that of our own run. */
async function begin(
  search: OpenSearch,
  settings: Settings,
  plan: Plan,
  shard: Shard,
  saved: RerunRecord | undefined,
): Promise<{ record: RerunRecord; ownScore: number }> {
  const { prices, seed, warmup, checkpoint } = settings;
  const asked: Permutation = { seed, null: settings.null, warmup, days: settings.days };
  const refuse = (conflict: string | undefined): void => {
    if (conflict) throw new ForeignCheckpoint(checkpoint, conflict);
  };
  // Before the real run, which may take long. The scores hold whatever the level and the number of reruns.
  refuse(saved && conflictBetween({ ...asked, fingerprints: search.fingerprints }, saved));
  const run = search.hasRun ? undefined : await search.run(0, asked);
  const real = new RealSearch(run, settings.universe, settings.rule);
  const { measures } = real;
  refuse(saved && !measures.includes(saved.measure) ? "It scored the search in another way." : undefined);

  const days = saved ? saved.days : common(asked.days, real.days);
  const permutation = { ...asked, days };
  search.prepare(permutation);
  await search.verify(permutation);
  let measure = saved?.measure ?? measures[0];
  const scores = { ...saved?.scores };
  if (!saved && measures.length > 1) {
    // A command may save its trials on the real prices alone.
    const first = await search.run(shard.index, permutation);
    if (first.trials instanceof Error) measure = "stated";
    scores[shard.index] = first.score(measure);
  }

  const markets = listMarkets(prices);
  const record: RerunRecord = {
    format: FORMAT,
    version: VERSION,
    ...{ seed, null: settings.null, warmup, ...(days && { days }) },
    ...plan,
    fingerprints: { ...search.fingerprints, ...real.fingerprints },
    from: formatDay(Math.min(...markets.map(({ days }) => days[0])) as Day),
    to: formatDay(Math.max(...markets.map(({ days }) => days[days.length - 1])) as Day),
    measure,
    ...real.score(measure, prices),
    finished: false,
    scores,
  };
  refuse(saved && conflictBetween(record, saved));
  return { record, ownScore: run?.score(measure) ?? record.score };
}

function common(one: Permutation["days"], other: Permutation["days"]): Permutation["days"] {
  return one && other ? [[one[0], other[0]].sort()[1], [one[1], other[1]].sort()[0]] : (one ?? other);
}
