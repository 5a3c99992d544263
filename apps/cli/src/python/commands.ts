import { extname } from "node:path";
import { deserialize, serialize } from "node:v8";
import { type Source, toCsv } from "@luckcheck/adapter-files";
import { type CheckOptions, type CheckResult, InputError, reword } from "@luckcheck/core";
import { renderHtml, renderJUnit, renderMarkdown, renderText } from "@luckcheck/report";
import { type Evaluation, evaluate, type Rerunner } from "../gate/evaluate.ts";
import type { Plan } from "../gate/plan.ts";
import { refuseOverwrite, saveFile, saveTable } from "../terminal/files.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { Data } from "./data.ts";
import { asKeyword, forPython } from "./dialect.ts";
import { type Options, readOptions } from "./options.ts";
import { readTrials, settingsOf } from "./read.ts";

/** One call of `check`, `settle` or `save`. */
interface Call {
  readonly trials?: Data;
  readonly options: Record<string, unknown>;
  /** Those of `settle`. */
  readonly prices?: Data;
}

/** Python keeps this, sealed, with the call. So a result outlives this process, and costs it no memory. */
interface Verdict {
  readonly result: CheckResult;
  readonly sources: readonly Source[];
  readonly rerun?: CheckOptions["rerun"];
}

const NAME = "luckcheck";

async function optionsOf({ options, prices }: Call): Promise<Options> {
  if (!prices) return readOptions("check", options);
  // A table does not say that its trials were steered, and whoever asks for reruns has such a search.
  return { search: "adaptive", ...(await readOptions("settle", options)), prices: prices as never };
}

function planOf(settings: Plan["settings"], { ledger }: Options): Plan {
  return { name: NAME, settings, ledger: ledger || undefined };
}

async function check(call: Call, terminal: Terminal): Promise<object> {
  const options = await optionsOf(call);
  const settings = await settingsOf(options);
  const universe = await readTrials(call.trials, options, settings);
  const rerunner =
    call.prices && (await import("./settle.ts")).rerunInPython(call.prices, call.trials, options, terminal);
  let made: CheckOptions["rerun"];
  const rerun: Rerunner | undefined = rerunner && (async (...args) => (made = await rerunner(...args)));
  const evaluation = await evaluate(
    planOf(settings, options),
    universe,
    { withDiagnostics: false, rerun },
    terminal,
  );

  const result = reword(evaluation.result, asKeyword);
  const { sources } = evaluation;
  const { nullDistribution } = result;
  const verdict: Verdict = { result: { ...result, nullDistribution }, sources, rerun: made };
  return {
    fields: forPython({ ...result, sources, nullDistribution }),
    text: renderText(result),
    sealed: serialize(verdict).toString("base64"),
  };
}

function unseal(sealed: string): Verdict {
  return deserialize(Buffer.from(sealed, "base64"));
}

/** Reads the trials again, for the second opinions and the charts. */
async function recall(
  call: Call,
  { result, sources, rerun }: Verdict,
  terminal: Terminal,
): Promise<Evaluation> {
  const options = await optionsOf(call);
  const settings = await settingsOf(options);
  const universe = await readTrials(call.trials, options, settings);
  if (JSON.stringify(universe.sources) !== JSON.stringify(sources))
    throw new InputError("The files have changed since they were checked.", { fix: "Check them again." });
  const extras = { withDiagnostics: true, recorded: result, rerun: rerun && (async () => rerun) };
  return {
    ...(await evaluate(planOf(settings, options), universe, extras, terminal)),
    result,
  };
}

type Renderer = (verdict: Verdict, evaluation: () => Promise<Evaluation>) => string | Promise<string>;

/** By the extension of their files. */
const RENDERERS: Readonly<Record<string, Renderer>> = {
  async ".html"(_, recalled) {
    const evaluation = await recalled();
    return renderHtml({ ...evaluation, benchmark: evaluation.options.benchmark });
  },
  ".md": ({ result }) => renderMarkdown([{ name: NAME, result }]),
  ".xml": ({ result }) => renderJUnit([{ name: NAME, result }]),
  ".txt": ({ result }) => `${renderText(result)}\n`,
  ".json": ({ result, sources }) =>
    `${JSON.stringify({ ...result, nullDistribution: undefined, sources }, undefined, 2)}\n`,
};

type Recall = Call & { readonly sealed: string };

async function render(call: Recall & { readonly extension: string }, terminal: Terminal): Promise<string> {
  const verdict = unseal(call.sealed);
  return RENDERERS[call.extension](verdict, () => recall(call, verdict, terminal));
}

/** The paths that a call reads. */
function pathsIn({ options }: Call, sources: readonly Source[]): string[] {
  return [
    ...sources.map(({ path }) => path),
    ...Object.values(options).filter((value) => typeof value === "string"),
  ];
}

async function saveReport(call: Recall & { readonly path: string }, terminal: Terminal): Promise<void> {
  const extension = extname(call.path).toLowerCase();
  if (!(extension in RENDERERS))
    throw new InputError("Its name does not say which report to write.", {
      place: call.path,
      fix: `End it with one of ${Object.keys(RENDERERS).join(", ")}.`,
    });
  refuseOverwrite([call.path], pathsIn(call, unseal(call.sealed).sources));
  saveFile(call.path, await render({ ...call, extension }, terminal));
}

async function diagnose(call: Recall, terminal: Terminal): Promise<unknown> {
  return forPython((await recall(call, unseal(call.sealed), terminal)).diagnostics);
}

async function saveTrials(call: Call & { readonly path: string }): Promise<void> {
  const options = await readOptions("save", call.options);
  const universe = await readTrials(call.trials, options, await settingsOf(options));
  const { search: kind = universe.search.kind, trials = 0, space = universe.search.space } = options;
  const search = { ...universe.search, kind, space, trials: Math.max(trials, universe.search.trials) };
  refuseOverwrite([call.path], pathsIn(call, universe.sources));
  await saveTable(call.path, toCsv({ ...universe, search }));
}

async function review({ folder }: { readonly folder: string }): Promise<unknown> {
  return forPython((await import("@luckcheck/ledger")).openLedger(folder).review());
}

async function setAside(call: {
  readonly folder: string;
  readonly attempt: number;
  readonly why: string;
}): Promise<void> {
  await (await import("@luckcheck/ledger")).openLedger(call.folder).void(call.attempt, call.why);
}

/** All that Python can ask for. */
export const COMMANDS = { check, render, saveReport, diagnose, saveTrials, review, setAside };
