import type { Calendar, CheckOptions } from "@luckcheck/core";
import { baseName } from "../names.ts";
import type { FileBytes, ReadOptions } from "../options.ts";
import { readBenchmark } from "./benchmark.ts";
import { readFactors } from "./references.ts";

/** The options of `check` that measure against a file: one series, or factors with their own cash rate. */
export async function readComparison(
  file: string | FileBytes,
  calendar: Calendar,
  options: ReadOptions = {},
): Promise<Pick<CheckOptions, "benchmark" | "cashRate">> {
  const name = typeof file === "string" ? baseName(file) : file.name;
  const { factors, cash } = (await readFactors(file, calendar, options)) ?? {};
  if (!factors) return { benchmark: { name, returns: [...(await readBenchmark(file, calendar, options))] } };
  const lists = Object.entries(factors).map(([name, returns]) => [name, [...returns]]);
  return {
    benchmark: { name: `the factors of ${name}`, factors: Object.fromEntries(lists) },
    cashRate: cash && { returns: [...cash] },
  };
}
