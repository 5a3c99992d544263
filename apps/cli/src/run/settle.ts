import { existsSync, rmSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { dirname, join, resolve } from "node:path";
import { type FileUniverse, findFiles } from "@luckcheck/adapter-files";
import { InputError } from "@luckcheck/core";
import {
  ForeignCheckpoint,
  Project,
  permutationTest,
  type RerunResult,
  rerunsToPass,
} from "@luckcheck/rerun";
import type { Plan } from "../gate/plan.ts";
import { readOptionsOf } from "../gate/read.ts";
import { duration, showProgress } from "../reruns/progress.ts";
import { asPrices, commandSearch } from "../reruns/search.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { fittedBefore } from "./head-start.ts";

export interface SettleFlags {
  readonly permutations?: number;
  readonly keepColumn?: string[];
  readonly timeout?: number;
}

const NO_PRICES = new InputError("--settle needs the price files that the optimizer reads.", {
  fix: "Give them with --prices.",
});

/** One `run --settle`: the real run, with the project saved before it, and then the reruns that its gates need. */
export class Settlement {
  readonly #project: Project;
  readonly #optimizer: readonly string[];
  readonly #flags: SettleFlags;
  readonly #terminal: Terminal;
  readonly #checkpoints: string[] = [];

  private constructor(
    project: Project,
    optimizer: readonly string[],
    flags: SettleFlags,
    terminal: Terminal,
  ) {
    this.#project = project;
    this.#optimizer = optimizer;
    this.#flags = flags;
    this.#terminal = terminal;
  }

  static async open(
    optimizer: readonly string[],
    plans: readonly Plan[],
    flags: SettleFlags,
    terminal: Terminal,
  ): Promise<Settlement> {
    // freqtrade's candles are found from its results.
    const findsCandles = existsSync("user_data") || optimizer.some((word) => word.includes("freqtrade"));
    if (!findsCandles && !plans.some(({ settings }) => settings.prices)) throw NO_PRICES;
    const paths = plans.flatMap(({ settings }) => [settings.inputs ?? [], settings.prices ?? []].flat());
    return new Settlement(
      await Project.open(optimizer, paths, { resumes: true }),
      optimizer,
      flags,
      terminal,
    );
  }

  /** Calls `execute`, unless that was done before a stop. Returns whether the real run wrote a file. */
  async runOnce(
    { settings }: Plan,
    execute: (env: NodeJS.ProcessEnv) => Promise<void>,
  ): Promise<(path: string) => boolean> {
    const project = this.#project;
    if (project.realRun)
      this.#terminal.warn("Resuming: the optimizer has run, and nothing has changed since.");
    else {
      const files = settings.prices ? await findFiles(settings.prices) : [];
      const [start, busy] = [performance.now(), busyMs()];
      await execute({
        ...(settings.prices && {
          LUCKCHECK_PRICES: resolve(files.length === 1 ? files[0] : settings.prices),
        }),
        LUCKCHECK_RUN: "0",
        LUCKCHECK_SEED: String(settings.seed ?? 1),
      });
      const elapsed = performance.now() - start;
      project.noteRealRun({ seconds: elapsed / 1000, cores: (busyMs() - busy) / elapsed });
    }
    const written = new Set(project.realRun?.written);
    return (path) => written.has(resolve(path));
  }

  /** `level` is the p-value that the gate needs. There is no result where reruns would flatter the search. */
  async rerun(
    { name, settings, ledger }: Plan,
    universe: FileUniverse,
    level: number,
  ): Promise<RerunResult | undefined> {
    const [project, terminal] = [this.#project, this.#terminal];
    const { permutations, keepColumn, timeout } = this.#flags;
    if (!universe.priceFiles || !universe.prices) throw NO_PRICES;
    const fitted = await fittedBefore(universe.sources.map(({ path }) => path));
    if (fitted.length > 0) {
      terminal.warn(
        `No reruns were made. This hyperopt kept the ${fitted.join(" and ")} parameters that an earlier one fitted to the same days, and reruns cannot see their luck. Add ${fitted.join(" ")} to --spaces, or backtest on later days and give that to --later.`,
      );
      return undefined;
    }
    const { seconds = 0, cores = 1 } = project.realRun ?? {};
    // An optimizer that uses every core gains nothing from company, and may run out of memory.
    const threads =
      settings.threads ?? Math.max(1, Math.floor(availableParallelism() / Math.max(1, cores) + 0.25));
    const [fewest, most] = rerunsToPass(level, permutations);
    const cost = (reruns: number): string =>
      `${reruns} reruns, about ${duration(Math.ceil(reruns / threads) * seconds)}`;
    terminal.warn(
      `The verdict needs the search run again on permuted prices, in a private copy of the project. A clear pass takes ${cost(fewest)}${most > fewest ? `; a close call up to ${cost(most)}` : ""}. A fail is mostly quicker. If you stop, the same command resumes.`,
    );

    // Beside the ledger, which CI keeps from one job to the next.
    const checkpoint = join(ledger ? dirname(ledger) : project.state.folder, `reruns-${name}.json`);
    this.#checkpoints.push(checkpoint);
    const trials = settings.inputs === undefined ? undefined : [settings.inputs].flat();
    const search = commandSearch(
      this.#optimizer,
      universe.priceFiles,
      { trials, reading: readOptionsOf(settings), keepColumn },
      terminal,
    );
    const options = {
      ...{
        universe,
        rule: settings.rule,
        seed: settings.seed,
        alpha: level,
        permutations,
        threads,
        timeout,
        checkpoint,
      },
      prices: asPrices(universe.prices),
      search: { ...search, project },
      onProgress: showProgress(terminal),
    };
    const result = await permutationTest(options).catch((error) => {
      if (!(error instanceof ForeignCheckpoint)) throw error;
      rmSync(checkpoint);
      return permutationTest(options);
    });
    if (Object.values(result.scores).some((score) => score !== result.score)) return result;
    rmSync(checkpoint);
    throw new InputError(
      "Every rerun gave the very result of the real run, so the optimizer does not use the permuted prices.",
      {
        fix: "Give --prices the files that it reads, and delete any cache of them or of its results.",
      },
    );
  }

  /** Unless every gate has its verdict, what a resume needs is kept. */
  close(isDone: boolean): void {
    if (isDone) for (const checkpoint of this.#checkpoints) rmSync(checkpoint, { force: true });
    this.#project.close({ isDone: isDone || this.#checkpoints.length === 0 });
  }
}

/** The time that all cores have worked since the machine started. */
function busyMs(): number {
  return cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0);
}
