import { existsSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type ReadOptions, withoutByproducts } from "@luckcheck/adapter-files";
import { type Advice, fingerprint, listMarkets, type Prices, sha256, toHex } from "@luckcheck/core";
import { openPriceFiles } from "../prices/files.ts";
import { Copy } from "../project/copy.ts";
import { noteEdits, Trespass } from "../project/guard.ts";
import { Project } from "../project/project.ts";
import { listPaths } from "../project/scan.ts";
import { Watch } from "../project/watch.ts";
import { execute, printedScore } from "./process.ts";
import { deliver, filesOf, type Results, resultsIn } from "./results.ts";
import type { Output, Run, Runner } from "./runner.ts";
import { createSupply } from "./supply.ts";

/** A program that reads prices, and saves its trials or prints its best score. It runs in a private copy of the project. */
export interface Command {
  /** The program and its arguments. No shell reads them. */
  readonly command: string[];
  /** The files that the prices came from, and those of the same markets' other timeframes and mark prices. */
  readonly files?: string[];
  /** Price files that are not permuted, and that the program must therefore not use. */
  readonly withheld?: string[];
  /** Columns of those files that were not computed from the prices, and so may stay in place. */
  readonly keepColumns?: string[];
  /** The files, folders or globs where it saves its trials. Default: every data file that it writes. */
  readonly trials?: string[];
  /** How to read the trials and the price files. */
  readonly reading?: Omit<ReadOptions, "prices">;
  /** The project in which the run on the real prices has been made already. */
  readonly project?: Project;
  /** Told of what the user should know, and what does not stop the test. */
  readonly onNote?: (note: Advice) => void;
}

interface Ending {
  readonly output: Output;
  readonly results: Results;
  /** The price files that it wrote. */
  readonly overwritten: readonly string[];
}

/** Arguments that are part of the search. Other files may be its output, which changes with every run. */
const SOURCE_FILE = /\.([cm]?[jt]s|py|r|jl|m|rb|pl|lua|go|jar|sh|ps1|bat|cmd|pine|ya?ml|toml|ini)$/i;

/** If it `delivers`, the trials of the run on the real prices are added to a project that lacks them. */
export async function openCommand(
  spec: Command,
  prices: Prices,
  width: number,
  delivers: boolean,
): Promise<Runner> {
  const { command, files = [], withheld = [], trials = [] } = spec;
  const priceFiles = await openPriceFiles(listMarkets(prices), files, spec);
  const unwritten = files.filter((file) => !priceFiles.own.some(({ path }) => path === file));
  if (unwritten.length > 0)
    spec.onNote?.([
      `The prices cannot be permuted in the format of ${listPaths(unwritten)}. The command finds them only as CSV, at LUCKCHECK_PRICES.`,
    ]);
  const project = spec.project ?? (await Project.open(command, [...trials, ...files]));
  const { state } = project;
  project.include([...files.map((path) => resolve(path)), ...withoutByproducts(await filesOf(trials))]);
  const supply = createSupply(priceFiles, [...files, ...withheld], state);
  const watch = new Watch(project);
  const idle: Copy[] = [];
  let knowsOutputs = project.realRun !== undefined;

  async function launch(copy: Copy, run: Run, pricesAt: string, signal: AbortSignal): Promise<Ending> {
    const words = command.map((word, index) =>
      copy.redirect(index === 0 && word.startsWith("..") ? resolve(word) : word),
    );
    const setting = { cwd: copy.placeOf("."), env: environmentIn(copy, run, pricesAt), project };
    let [written, origins]: string[][] = [[], []];
    const line = await watch.over(
      (halt) => execute(words, { ...setting, signal: AbortSignal.any([signal, halt]) }),
      () => {
        written = copy.written();
        origins = written.map((place) => copy.originOf(place));
        return origins;
      },
    );
    const results = await resultsIn(copy, written, trials);
    const output = {
      stated: printedScore(line),
      trials: await results.read({ ...spec.reading, prices: run.market.prices }),
    };
    return { output, results, overwritten: origins.filter((path) => supply.paths.has(path)) };
  }

  async function inCopy<Result>(work: (copy: Copy) => Promise<Result>): Promise<Result> {
    const copy = idle.pop() ?? new Copy(state);
    copy.reset(supply.paths, { knowsOutputs });
    return work(copy).finally(() => idle.push(copy));
  }

  const parts = command.map((part) =>
    SOURCE_FILE.test(part) && existsSync(part) ? readFileSync(part) : part,
  );
  if (parts[0] === command[0]) parts[0] = basename(command[0]);
  return {
    fingerprint: fingerprint(...parts, ...priceFiles.own.map(({ path }) => sha256(readFileSync(path)))),
    width,
    related: priceFiles.related,
    hasRun: knowsOutputs,
    start: (run, signal) =>
      inCopy(async (copy) => {
        const { output, results, overwritten } = await launch(copy, run, supply.deliver(copy, run), signal);
        refuseOverwritten(overwritten);
        knowsOutputs = true;
        if (run.number > 0 && !state.isTrusted) project.update({ isTrusted: true });
        if (run.number > 0) return output;
        const note = delivers && deliver(results, copy, project);
        if (note) spec.onNote?.(note);
        return { ...output, files: results.places.map((place) => toHex(sha256(readFileSync(place)))) };
      }),
    startWithoutPrices: (run, signal) =>
      inCopy(async (copy) => {
        const { output, overwritten } = await launch(copy, run, join(copy.scratch, "absent"), signal);
        return overwritten.length > 0 ? undefined : output;
      }),
    async close() {
      try {
        await watch.close();
        const note = noteEdits(state);
        if (note) spec.onNote?.([note]);
      } finally {
        if (!spec.project) project.close();
      }
    },
  };
}

function environmentIn(copy: Copy, { number, seed }: Run, pricesAt: string): NodeJS.ProcessEnv {
  // The queue's address holds its password. uv and git would adapt what is shared to this copy.
  const { LUCKCHECK_QUEUE, ...inherited } = process.env;
  const entries = Object.entries(inherited).map(([name, value = ""]) => [name, copy.redirect(value)]);
  return {
    ...Object.fromEntries(entries),
    UV_NO_SYNC: "1",
    GIT_OPTIONAL_LOCKS: "0",
    PWD: copy.placeOf("."),
    LUCKCHECK_PRICES: pricesAt,
    LUCKCHECK_RUN: String(number),
    LUCKCHECK_SEED: String(seed),
  };
}

function refuseOverwritten(prices: readonly string[]): void {
  if (prices.length === 0) return;
  throw new Trespass(
    `The command writes over its prices (${listPaths(prices)}), so it would not use the permuted ones.`,
    {
      fix: "Fetch or prepare the prices before the command, not in it.",
    },
  );
}
