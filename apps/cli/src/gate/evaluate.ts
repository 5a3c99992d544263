import { type FileUniverse, readPrices, type Source } from "@luckcheck/adapter-files";
import {
  type CheckOptions,
  type CheckResult,
  check,
  checkOptionsSchema,
  type Diagnostics,
  diagnose,
  reword,
} from "@luckcheck/core";
import type { GateSettings } from "../config/schema.ts";
import { asFlag } from "../terminal/dialect.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { resolveBenchmark } from "./benchmark.ts";
import type { Plan } from "./plan.ts";
import { readOptionsOf } from "./read.ts";

export interface Evaluation {
  readonly name: string;
  readonly result: CheckResult;
  readonly universe: FileUniverse;
  readonly options: CheckOptions;
  readonly sources: readonly Source[];
  readonly diagnostics?: Diagnostics;
}

export async function evaluate(
  { name, settings, ledger }: Plan,
  universe: FileUniverse,
  withDiagnostics: boolean,
  terminal: Terminal,
): Promise<Evaluation> {
  const options = { ...(await optionsFor(settings, universe)), onProgress: terminal.progress("Resampling") };
  const draft =
    ledger && (await (await import("@luckcheck/ledger")).openLedger(ledger).judge(universe, options));
  const result = await (draft ? draft.record() : check(universe, options));
  const diagnostics = withDiagnostics
    ? await diagnose(universe, result, draft ? draft.options : options)
    : undefined;
  return { name, result: reword(result, asFlag), universe, options, sources: universe.sources, diagnostics };
}

async function optionsFor(settings: GateSettings, universe: FileUniverse): Promise<CheckOptions> {
  const { benchmark, rerun, prices, timezone, dateOrder, decimal } = settings;
  const options: CheckOptions = Object.fromEntries(
    Object.entries(settings).filter(([key]) => key in checkOptionsSchema.shape),
  );
  if (benchmark)
    options.benchmark = await resolveBenchmark(benchmark, universe.calendar, readOptionsOf(settings));
  if (rerun) {
    const { readRerun } = await import("@luckcheck/rerun");
    const markets = prices ? await readPrices(prices, { timezone, dateOrder, decimal }) : undefined;
    options.rerun = readRerun(rerun, universe, markets);
  }
  return options;
}
