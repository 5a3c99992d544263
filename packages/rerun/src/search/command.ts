import { existsSync, readFileSync } from "node:fs";
import { basename, isAbsolute, join, relative, resolve, sep } from "node:path";
import { findFiles, type ReadOptions, readUniverse, trialFilesAmong } from "@luckcheck/adapter-files";
import {
  type Advice,
  type AnyUniverse,
  advise,
  fingerprint,
  InputError,
  listMarkets,
  option,
  type Prices,
  sha256,
  toHex,
} from "@luckcheck/core";
import { openPriceFiles } from "../prices/files.ts";
import { Copy } from "../project/copy.ts";
import { mend, noteEdits, suspectsIn, Trespass } from "../project/guard.ts";
import { Project } from "../project/project.ts";
import { listPaths } from "../project/scan.ts";
import { copyFile } from "../project/state.ts";
import { execute, printedScore } from "./process.ts";
import { NoTrials, type Output, type Run, type Runner } from "./runner.ts";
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
  const project = spec.project ?? (await Project.open(command, [...trials, ...files]));
  const { state } = project;
  project.include([...files, ...(await found(trials))].map((path) => resolve(path)));
  const supply = createSupply(priceFiles, [...files, ...withheld], state);
  project.update({ isArmed: true });

  const idle: Copy[] = [];
  const underWay = new Set<Promise<unknown>>();
  const halt = new AbortController();
  let knowsOutputs = project.realRun !== undefined;
  let mending: Promise<Trespass | undefined> | undefined;

  /** Ends every run, and then mends the project. */
  function stop(): Promise<Trespass | undefined> {
    halt.abort(new Error("It was stopped."));
    mending ??= Promise.allSettled(underWay).then(() => mend(state));
    return mending;
  }

  /** Runs the command in `copy`, and gives its last line and the places of the files that it wrote. */
  async function launch(
    copy: Copy,
    run: Run,
    pricesAt: string,
    signal: AbortSignal,
  ): Promise<[string, string[]]> {
    const words = command.map((word, index) =>
      copy.redirect(index === 0 && word.startsWith("..") ? resolve(word) : word),
    );
    const cwd = copy.placeOf(".");
    const running = execute(words, {
      ...{ cwd, project, signal: AbortSignal.any([signal, halt.signal]) },
      env: {
        ...environmentIn(copy),
        PWD: cwd,
        LUCKCHECK_PRICES: pricesAt,
        LUCKCHECK_RUN: String(run.number),
        LUCKCHECK_SEED: String(run.seed),
      },
    });
    underWay.add(running);
    await running.catch(() => {}).finally(() => underWay.delete(running));
    const written = copy.written();
    const outputs = written
      .map((place) => copy.originOf(place))
      .filter((path) => !state.precious.includes(path));
    if (outputs.length > 0) project.protect(outputs);
    const trespass = (mending || suspectsIn(state).length > 0) && (await stop());
    if (trespass) throw trespass;
    return [await running, written];
  }

  async function inCopy<Result>(work: (copy: Copy) => Promise<Result>): Promise<Result> {
    halt.signal.throwIfAborted();
    const copy = idle.pop() ?? new Copy(state);
    copy.reset(supply.paths, { knowsOutputs });
    return work(copy).finally(() => idle.push(copy));
  }

  const pricesAmong = (copy: Copy, written: readonly string[]): string[] =>
    written.map((place) => copy.originOf(place)).filter((path) => supply.paths.has(path));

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
        const [line, written] = await launch(copy, run, supply.deliver(copy, run), signal);
        refuseOverwritten(pricesAmong(copy, written));
        const places = await trialsAmong(written, copy, trials);
        const output = { stated: printedScore(line), trials: await readTrials(places, copy, run, spec) };
        knowsOutputs = true;
        if (run.number > 0 && !state.isTrusted) project.update({ isTrusted: true });
        if (run.number > 0) return output;
        if (delivers) deliver(places, copy, project, spec.onNote);
        return { ...output, files: places.map((place) => toHex(sha256(readFileSync(place)))) };
      }),
    startWithoutPrices: (run, signal) =>
      inCopy(async (copy): Promise<Output | undefined> => {
        const [line, written] = await launch(copy, run, join(copy.scratch, "absent"), signal);
        if (pricesAmong(copy, written).length > 0) return undefined;
        return {
          stated: printedScore(line),
          trials: await readTrials(await trialsAmong(written, copy, trials), copy, run, spec),
        };
      }),
    async close() {
      try {
        const trespass = await stop();
        if (trespass) throw trespass;
        const note = noteEdits(state);
        if (note) spec.onNote?.([note]);
      } finally {
        project.update({ isArmed: false });
        if (!spec.project) project.close();
      }
    },
  };
}

function environmentIn(copy: Copy): NodeJS.ProcessEnv {
  // The queue's address holds its password. uv would point the shared environment at this copy.
  const { LUCKCHECK_QUEUE, ...inherited } = process.env;
  const entries = Object.entries(inherited).map(([name, value = ""]) => [name, copy.redirect(value)]);
  return { ...Object.fromEntries(entries), UV_NO_SYNC: "1" };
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

async function found(inputs: readonly string[]): Promise<string[]> {
  const find = (input: string): Promise<string[]> =>
    findFiles(input).catch((error) => (error instanceof InputError ? [] : Promise.reject(error)));
  return (await Promise.all(inputs.map(find))).flat();
}

/** Those that `inputs` name. If there are none, as when a name holds the time, all that look like results. */
async function trialsAmong(
  written: readonly string[],
  copy: Copy,
  inputs: readonly string[],
): Promise<string[]> {
  const cwd = copy.placeOf(".");
  const named = new Set(
    (await found(inputs.map((input) => (isAbsolute(input) ? copy.placeOf(input) : join(cwd, input))))).map(
      (path) => resolve(path),
    ),
  );
  const results = new Set(
    trialFilesAmong(written.map((place) => relative(cwd, place))).map((path) => join(cwd, path)),
  );
  const isExact = (place: string): boolean => inputs.some((input) => copy.placeOf(input) === place);
  const chosen = written.filter((place) => named.has(place) && (results.has(place) || isExact(place)));
  return chosen.length > 0 ? chosen : [...results];
}

async function readTrials(
  places: readonly string[],
  copy: Copy,
  run: Run,
  { reading }: Command,
): Promise<AnyUniverse | Error> {
  if (places.length === 0)
    return new NoTrials("It saved no trials. It must save them in every run, under its working folder.");
  return readUniverse(places, { ...reading, prices: run.market.prices }).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    return new InputError(error.problem, {
      place: error.place?.replaceAll(copy.placeOf(".") + sep, ""),
      fix: error.step,
    });
  });
}

/** So that a check of those files can follow. A file that is there already is the user's. */
function deliver(places: readonly string[], copy: Copy, project: Project, onNote: Command["onNote"]): void {
  const absent = places.filter((place) => !existsSync(copy.originOf(place)));
  const others = places.filter(
    (place) => !absent.includes(place) && !readFileSync(place).equals(readFileSync(copy.originOf(place))),
  );
  if (others.length > 0) {
    const paths = listPaths(others.map((place) => copy.originOf(place)));
    onNote?.(
      advise`On the real prices the command wrote other results than ${paths} holds, which stays as it is. To judge those that you have, name them with ${option("universe")}.`,
    );
    return;
  }
  for (const place of absent) copyFile(place, copy.originOf(place));
  project.include(absent.map((place) => copy.originOf(place)));
}
