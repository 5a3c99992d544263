import { existsSync } from "node:fs";
import { type FileBytes, type ReadOptions, readCashRate, readComparison } from "@luckcheck/adapter-files";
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

/** A name, a yearly rate such as `4%` or a path. From Python, it can also be a fraction or a table. */
type Given = string | number | FileBytes;

function isRate(given: Given): boolean {
  return typeof given === "number" || (typeof given === "string" && RATE.test(given));
}

function rateOf(given: Given): number {
  return typeof given === "number" ? given : Number.parseFloat(String(given)) / 100;
}

export async function resolveBenchmarks(
  given: { readonly benchmark?: Given; readonly cashRate?: Given },
  calendar: Calendar,
  options: ReadOptions,
): Promise<Pick<CheckOptions, "benchmark" | "cashRate">> {
  const { benchmark, cashRate } =
    given.benchmark === undefined ? {} : await resolveBenchmark(given.benchmark, calendar, options);
  return {
    benchmark,
    cashRate:
      given.cashRate === undefined ? cashRate : await resolveCashRate(given.cashRate, calendar, options),
  };
}

async function resolveBenchmark(
  given: Given,
  calendar: Calendar,
  options: ReadOptions,
): Promise<Pick<CheckOptions, "benchmark" | "cashRate">> {
  if (isRate(given)) return { benchmark: { rate: rateOf(given) } };
  const file = given as string | FileBytes;
  if (typeof file === "string" && !isBenchmarkFile(file)) return { benchmark: file as Benchmark };
  if (typeof file === "string" && !existsSync(file))
    throw new InputError(`The benchmark "${file}" is not a name, a rate or a file.`, {
      fix: `Give ${BENCHMARK_NAMES.join(", ")}, a yearly rate with a percent sign like 4%, or a path.`,
    });
  return readComparison(file, calendar, options);
}

async function resolveCashRate(
  given: Given,
  calendar: Calendar,
  options: ReadOptions,
): Promise<CheckOptions["cashRate"]> {
  if (isRate(given)) return rateOf(given);
  const file = given as string | FileBytes;
  if (typeof file !== "string" || existsSync(file))
    return { returns: [...(await readCashRate(file, calendar, options))] };
  throw new InputError(`The cash rate "${file}" is not a rate or a file.`, {
    fix: "Give a yearly rate with a percent sign, like 4%, or the path of a table of rates by date.",
  });
}
