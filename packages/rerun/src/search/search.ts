import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import {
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
import { functionSchema } from "../progress.ts";
import { messageOf } from "../scores.ts";
import { type Module, modulePath, moduleSchema, openPool } from "../threads/pool.ts";
import type { Command } from "./command.ts";
import type { Run, Runner } from "./runner.ts";

/** Runs the whole optimization and returns its best score. Every run gets the same `random` stream. */
export type SearchFunction<Input extends Prices = PriceSeries> = (
  prices: Input,
  random: Random,
) => number | Promise<number>;

/** A function runs on this thread, a module on several, and a command in processes of its own. */
export type Search<Input extends Prices = PriceSeries> = SearchFunction<Input> | Module | Command;

const commandSchema = z.strictObject({
  command: z.array(z.string()).min(1),
  files: z.array(z.string()).optional(),
  keepColumns: z.array(z.string()).optional(),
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

export interface OpenSearch {
  readonly fingerprints: { readonly search: string; readonly prices: string };
  readonly width: number;
  /** A finite score, or an error: a run that broke is never a low score. */
  score(run: Run): Promise<number>;
  /** Throws if the search does not use the prices that it is given. */
  verify(seed: number): Promise<void>;
  /** Also ends the runs under way. */
  close(): Promise<void>;
}

export async function openSearch(settings: z.output<typeof searchSchema>): Promise<OpenSearch> {
  const { prices, search, threads, timeout, retries } = settings;
  const runner = await openRunner(search, prices, threads);
  const underWay = new Set<AbortController>();
  let closed = false;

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
    async score(run) {
      for (let tries = 1; ; tries++) {
        try {
          const score = await limited((signal) => runner.start(run, signal));
          if (typeof score === "number" && Number.isFinite(score)) return score;
          throw new Error(`Its score is ${String(score)}, not a finite number.`);
        } catch (cause) {
          if (tries <= retries && !closed) continue;
          const place = run.number === 0 ? "the run on the real prices" : `rerun ${run.number}`;
          const problem = `The search failed${tries > 1 ? ` ${tries} times` : ""}. ${messageOf(cause)}`;
          throw Object.assign(new InputError(problem, { place }), { cause });
        }
      }
    },
    async verify(seed) {
      // An unseeded program that reads other prices would win one time in twenty.
      const score = await limited(async (signal) => runner.startWithoutPrices?.(seed, signal)).catch(
        () => undefined,
      );
      if (score === undefined) return;
      throw new InputError(
        `The command printed the score ${score} even when LUCKCHECK_PRICES named a missing file.`,
        {
          fix: "Make it read its prices from there, and fail if it cannot.",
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

async function openRunner(search: Search<Prices>, prices: Prices, threads: number): Promise<Runner> {
  if (typeof search === "function") {
    return {
      fingerprint: fingerprint(String(search)),
      width: 1,
      start: async (run) => search(run.prices(), createRandom(run.seed)),
    };
  }
  if ("command" in search) return (await import("./command.ts")).openCommand(search, prices, threads);
  const pool = await openPool(search, threads);
  return {
    fingerprint: fingerprint(readFileSync(modulePath(search)), JSON.stringify(search.data ?? null)),
    width: threads,
    start: (run, signal) => pool.run("search", { prices: run.prices(), seed: run.seed }, signal),
    close: pool.close,
  };
}
