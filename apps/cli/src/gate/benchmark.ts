import { existsSync } from "node:fs";
import { basename } from "node:path";
import { type ReadOptions, readBenchmark, readCashRate, readFactors } from "@luckcheck/adapter-files";
import {
  BENCHMARK_NAMES,
  type Benchmark,
  type Calendar,
  type CheckOptions,
  InputError,
} from "@luckcheck/core";

const RATE = /^[+-]?\d*\.?\d+ ?%$|^0$/;

export function isBenchmarkFile(text: string): boolean {
  return !RATE.test(text) && !BENCHMARK_NAMES.some((name) => name === text);
}

/** From names, yearly rates such as `4%`, or files. */
export async function resolveBenchmarks(
  texts: { readonly benchmark?: string; readonly cashRate?: string },
  calendar: Calendar,
  options: ReadOptions,
): Promise<Pick<CheckOptions, "benchmark" | "cashRate">> {
  const { benchmark, cashRate } = texts.benchmark
    ? await resolveBenchmark(texts.benchmark, calendar, options)
    : {};
  return {
    benchmark,
    cashRate: texts.cashRate ? await resolveCashRate(texts.cashRate, calendar, options) : cashRate,
  };
}

async function resolveBenchmark(
  text: string,
  calendar: Calendar,
  options: ReadOptions,
): Promise<Pick<CheckOptions, "benchmark" | "cashRate">> {
  if (RATE.test(text)) return { benchmark: { rate: Number.parseFloat(text) / 100 } };
  if (!isBenchmarkFile(text)) return { benchmark: text as Benchmark };
  if (!existsSync(text))
    throw new InputError(`The benchmark "${text}" is not a name, a rate or a file.`, {
      fix: `Give ${BENCHMARK_NAMES.join(", ")}, a yearly rate with a percent sign like 4%, or a path.`,
    });
  const { factors, cash } = (await readFactors(text, calendar, options)) ?? {};
  if (!factors)
    return {
      benchmark: { name: basename(text), returns: [...(await readBenchmark(text, calendar, options))] },
    };
  const lists = Object.entries(factors).map(([name, returns]) => [name, [...returns]]);
  return {
    benchmark: { name: `the factors of ${basename(text)}`, factors: Object.fromEntries(lists) },
    cashRate: cash && { returns: [...cash] },
  };
}

async function resolveCashRate(
  text: string,
  calendar: Calendar,
  options: ReadOptions,
): Promise<CheckOptions["cashRate"]> {
  if (RATE.test(text)) return Number.parseFloat(text) / 100;
  if (existsSync(text)) return { returns: [...(await readCashRate(text, calendar, options))] };
  throw new InputError(`The cash rate "${text}" is not a rate or a file.`, {
    fix: "Give a yearly rate with a percent sign, like 4%, or the path of a table of rates by date.",
  });
}
