import type { FileUniverse, Source } from "@luckcheck/adapter-files";
import {
  type CheckOptions,
  type CheckResult,
  check,
  checkOptionsSchema,
  type Diagnostics,
  diagnose,
  fingerprintUniverse,
  reword,
} from "@luckcheck/core";
import type { Draft } from "@luckcheck/ledger";
import type { GateSettings } from "../config/schema.ts";
import { asFlag } from "../terminal/dialect.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { resolveBenchmarks } from "./benchmark.ts";
import type { Plan } from "./plan.ts";
import { readInputs, readOptionsOf } from "./read.ts";

export interface Evaluation {
  readonly name: string;
  readonly result: CheckResult;
  readonly universe: FileUniverse;
  readonly options: CheckOptions;
  readonly sources: readonly Source[];
  readonly diagnostics?: Diagnostics;
}

/** Runs the search again on permuted prices, until it reaches or misses the p-value `level`. */
export type Rerunner = (plan: Plan, universe: FileUniverse, level: number) => Promise<CheckOptions["rerun"]>;

interface Extras {
  readonly withDiagnostics: boolean;
  readonly rerun?: Rerunner;
  /** The verdict that these trials got before. It stands, and the ledger is left alone. */
  readonly recorded?: CheckResult;
}

export async function evaluate(
  plan: Plan,
  universe: FileUniverse,
  { withDiagnostics, rerun, recorded }: Extras,
  terminal: Terminal,
): Promise<Evaluation> {
  const { name, settings } = plan;
  const options = {
    ...(await optionsFor(settings, universe, terminal)),
    onProgress: terminal.progress("Resampling"),
  };
  const ledger = plan.ledger && (await import("@luckcheck/ledger")).openLedger(plan.ledger);
  const judge = async (asked: CheckOptions): Promise<Draft> => {
    if (ledger) return ledger.judge(universe, asked);
    const result = await check(universe, asked);
    return { result, options: asked, record: async () => result };
  };
  let draft = await judge(options);
  if (rerun && !options.rerun && draft.result.verdict === "inconclusive") {
    // Only the gate knows what a rerun would settle, and at what level.
    const { verdict, alpha, reasons } = (await judge({ ...options, rerun: flawlessRerun(universe) })).result;
    if (verdict === "pass") draft = await judge({ ...options, rerun: await rerun(plan, universe, alpha) });
    else
      terminal.warn(
        `No reruns were made, since they would not settle ${reasons.map(({ code }) => code).join(" or ")}.`,
      );
  }
  const { search, verdict } = draft.result;
  if (rerun && verdict === "pass" && search.kind === "fixed" && !settings.search && !draft.options.rerun)
    terminal.warn(
      "No reruns were made, since the trials were taken to be chosen in advance. If results steered them, add --search adaptive.",
    );
  const result = recorded ?? (await draft.record());
  const diagnostics = withDiagnostics ? await diagnose(universe, result, draft.options) : undefined;
  return { name, result: reword(result, asFlag), universe, options, sources: universe.sources, diagnostics };
}

function flawlessRerun(universe: FileUniverse): CheckOptions["rerun"] {
  const fingerprints = { prices: "", universe: fingerprintUniverse(universe) };
  return {
    format: "luckcheck-reruns",
    pValue: 1e-12,
    permutations: 1e12,
    fingerprints,
    from: "1700-01-01",
    to: "2199-12-31",
  };
}

async function optionsFor(
  settings: GateSettings,
  universe: FileUniverse,
  terminal: Terminal,
): Promise<CheckOptions> {
  const { rerun, later, prices } = settings;
  const options: CheckOptions = Object.fromEntries(
    Object.entries(settings).filter(([key]) => key in checkOptionsSchema.shape),
  );
  Object.assign(options, await resolveBenchmarks(settings, universe.calendar, readOptionsOf(settings)));
  if (later) {
    // The window is that of the search.
    const own = { ...settings, inputs: later, from: undefined, to: undefined };
    const { sources, priceFiles, ...record } = await readInputs(own, terminal);
    options.later = { ...record, ...(await resolveBenchmarks(own, record.calendar, readOptionsOf(own))) };
  }
  if (rerun) {
    const { readRerun } = await import("@luckcheck/rerun");
    options.rerun = readRerun(rerun, universe, prices ? universe.prices : undefined);
  }
  return options;
}
