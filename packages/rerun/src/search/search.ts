import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { readOptionsSchema } from "@luckcheck/adapter-files";
import {
  type AnyUniverse,
  createRandom,
  fingerprint,
  fingerprintPrices,
  InputError,
  listMarkets,
  type PriceSeries,
  type Prices,
  type Random,
} from "@luckcheck/core";
import { z } from "zod";
import { createPermuter, type Permutation, type RunPrices } from "../permute/permuter.ts";
import { functionSchema } from "../progress.ts";
import { Trespass } from "../project/guard.ts";
import { Project } from "../project/project.ts";
import { messageOf } from "../scores.ts";
import { type Module, modulePath, moduleSchema, openPool } from "../threads/pool.ts";
import type { Command } from "./command.ts";
import { NoTrials, type Output, outputOf, type Runner } from "./runner.ts";
import { type Measure, scoreTrials } from "./trial-score.ts";

/** Runs the whole optimization, and returns its trials or its best score. Every run gets the same `random` stream. */
export type SearchFunction<Input extends Prices = PriceSeries> = (
  prices: Input,
  random: Random,
) => number | AnyUniverse | Promise<number | AnyUniverse>;

/** A function runs on this thread, a module on several, and a command in processes of its own. */
export type Search<Input extends Prices = PriceSeries> = SearchFunction<Input> | Module | Command;

const words = z.array(z.string());
const commandSchema = z.strictObject({
  command: words.min(1),
  files: words.optional(),
  withheld: words.optional(),
  keepColumns: words.optional(),
  trials: words.optional(),
  reading: readOptionsSchema.omit({ prices: true }).optional(),
  project: z.custom<Project>((value) => value instanceof Project).optional(),
  onNote: functionSchema<NonNullable<Command["onNote"]>>().optional(),
});

const isPrices = (value: unknown): boolean => {
  const markets = typeof value === "object" && value !== null ? listMarkets(value as Prices) : [];
  return (
    markets.length > 0 && markets.every((market) => market?.close instanceof Float64Array && market.times)
  );
};

/** What the test and a queue worker both need. */
export const searchSchema = z.strictObject({
  prices: z.custom<Prices>(isPrices, "Expected prices from fromBars or readPrices"),
  search: z.union(
    [functionSchema<SearchFunction<Prices>>(), moduleSchema, commandSchema],
    "Expected a function, { module } or { command }",
  ),
  /** Runs at a time, for a module or a command. */
  threads: z.int().min(1).max(256).default(availableParallelism),
  /** Seconds allowed for one run. */
  timeout: z.number().positive().max(2_000_000).optional(),
  /** Further tries of a run that crashes or times out, on the same prices. */
  retries: z.int().min(0).max(100).default(1),
});

/** What a run gave, of which at least one part is usable. */
export interface Result extends Output {
  /** Throws if the run did not give what that measure needs. */
  score(measure: Measure): number;
}

export interface OpenSearch {
  readonly fingerprints: { readonly search: string; readonly prices: string };
  readonly width: number;
  /** Whether the run on the real prices has been made already. */
  readonly hasRun: boolean;
  /** Throws if these settings leave nothing to permute. */
  prepare(permutation: Permutation): void;
  /** A run that broke, or that lacks the `measure`, is an error and never a low score. */
  run(number: number, permutation: Permutation, measure?: Measure): Promise<Result>;
  /** Throws if the search does not use the prices that it is given. */
  verify(permutation: Permutation): Promise<void>;
  /** Also ends the runs under way. */
  close(): Promise<void>;
}

export async function openSearch(
  settings: z.output<typeof searchSchema>,
  { delivers = false } = {},
): Promise<OpenSearch> {
  const { prices, search, threads, timeout, retries } = settings;
  const runner = await openRunner(search, prices, threads, delivers);
  const underWay = new Set<AbortController>();
  let closed = false;

  let latest: { key: string; permute: (run: number) => RunPrices } | undefined;
  function permuterFor(permutation: Permutation): (run: number) => RunPrices {
    const key = JSON.stringify([permutation.seed, permutation.null, permutation.warmup, permutation.days]);
    if (latest?.key !== key) latest = { key, permute: createPermuter(prices, permutation, runner.related) };
    return latest.permute;
  }

  async function limited<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    if (closed) throw new Error("It was stopped.");
    const stop = new AbortController();
    const timer =
      timeout && setTimeout(() => stop.abort(new Error(`It took more than ${timeout} s.`)), timeout * 1000);
    const stopped = new Promise<never>((_, reject) =>
      stop.signal.addEventListener("abort", () => reject(stop.signal.reason)),
    );
    underWay.add(stop);
    return Promise.race([stopped, work(stop.signal)]).finally(() => {
      clearTimeout(timer);
      underWay.delete(stop);
    });
  }

  return {
    fingerprints: { search: runner.fingerprint, prices: fingerprintPrices(prices) },
    width: runner.width,
    hasRun: runner.hasRun ?? false,
    prepare: (permutation) => void permuterFor(permutation),
    async run(number, permutation, measure) {
      const permute = permuterFor(permutation);
      for (let tries = 1; ; tries++) {
        try {
          const market = permute(number);
          const output = await limited((signal) =>
            runner.start({ number, seed: permutation.seed, market }, signal),
          );
          // A function may have written to its prices.
          const result = resultOf(
            output,
            () => (typeof search === "function" ? permute(number) : market).prices,
          );
          if (measure) result.score(measure);
          return result;
        } catch (cause) {
          if (cause instanceof Trespass) throw cause;
          if (tries > retries || closed) throw failure(number, tries, cause);
        }
      }
    },
    async verify(permutation) {
      // An unseeded program that reads other prices would win one time in twenty.
      const start = async (signal: AbortSignal): Promise<Output | undefined> =>
        runner.startWithoutPrices?.(
          { number: 1, seed: permutation.seed, market: permuterFor(permutation)(0) },
          signal,
        );
      const output = await limited(start).catch((error) =>
        error instanceof Trespass ? Promise.reject(error) : undefined,
      );
      if (!output || (output.stated instanceof Error && output.trials instanceof Error)) return;
      throw new InputError(
        "The command gave a result even without its price files, so it would not use the permuted ones.",
        {
          fix: "Have it read them by a path relative to its working folder, or from LUCKCHECK_PRICES, and not from a cache or by an absolute path.",
        },
      );
    },
    async close() {
      closed = true;
      for (const stop of underWay) stop.abort();
      await runner.close?.();
    },
  };
}

function resultOf(output: Output, prices: () => Prices): Result {
  const { stated, trials } = output;
  if (stated instanceof Error && trials instanceof Error) throw trials instanceof NoTrials ? stated : trials;
  const scores: Partial<Record<Measure, number>> = {};
  return {
    ...output,
    score(measure) {
      const given = measure === "stated" ? stated : trials;
      if (given instanceof Error) throw given;
      scores[measure] ??=
        typeof given === "number"
          ? given
          : scoreTrials(given, prices(), measure === "pick" ? given.search.pick : undefined).score;
      return scores[measure];
    },
  };
}

function failure(run: number, tries: number, cause: unknown): InputError {
  const known = cause instanceof InputError ? cause : undefined;
  const why = known ? [known.place, known.problem].filter(Boolean).join(": ") : messageOf(cause);
  const error = new InputError(`The search failed${tries > 1 ? ` ${tries} times` : ""}. ${why}`, {
    place: run === 0 ? "the run on the real prices" : `rerun ${run}`,
    fix: known?.step,
  });
  return Object.assign(error, { cause });
}

async function openRunner(
  search: Search<Prices>,
  prices: Prices,
  threads: number,
  delivers: boolean,
): Promise<Runner> {
  if (typeof search === "function") {
    return {
      fingerprint: fingerprint(String(search)),
      width: 1,
      start: async ({ market, seed }) => outputOf(await search(market.prices, createRandom(seed))),
    };
  }
  if ("command" in search)
    return (await import("./command.ts")).openCommand(search, prices, threads, delivers);
  const pool = await openPool(search, threads);
  return {
    fingerprint: fingerprint(readFileSync(modulePath(search)), JSON.stringify(search.data ?? null)),
    width: threads,
    start: async ({ market, seed }, signal) =>
      outputOf(await pool.run("search", { prices: market.prices, seed }, signal)),
    close: pool.close,
  };
}
