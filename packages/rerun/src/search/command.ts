import type { ChildProcess } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { fingerprint, listMarkets, type Prices } from "@luckcheck/core";
import spawn from "cross-spawn";
import { onExit } from "signal-exit";
import { priceWriters } from "./price-file.ts";
import type { Runner } from "./runner.ts";

/** A program that reads the prices at `LUCKCHECK_PRICES` and prints its best score last. */
export interface Command {
  /** The program and its arguments. No shell reads them. */
  readonly command: string[];
  /** The file that each market came from. The program gets its prices in the same layout. */
  readonly files?: string[];
  /** Columns of those files that were not computed from the prices, and so may stay in place. */
  readonly keepColumns?: string[];
}

/** Arguments that are part of the search. Other files may be its output, which changes with every run. */
const SOURCE_FILE = /\.([cm]?[jt]s|py|r|jl|m|rb|pl|lua|go|jar|sh|ps1|bat|cmd|pine|ya?ml|toml|ini)$/i;
const KEPT_OUTPUT = 4000;
/** How long a program's output may stay open once it has ended. */
const LINGER_MS = 5000;

export function openCommand(
  { command, files, keepColumns = [] }: Command,
  prices: Prices,
  width: number,
): Runner {
  const writers = priceWriters(listMarkets(prices), files, keepColumns);
  const root = mkdtempSync(join(tmpdir(), "luckcheck-"));
  const children = new Set<ChildProcess>();
  const cleanUp = (): void => {
    for (const child of children) kill(child);
    remove(root);
  };
  const unwatch = onExit(cleanUp);

  function execute(folder: string, run: number, seed: number, signal: AbortSignal): Promise<number> {
    signal.throwIfAborted();
    const env = {
      ...process.env,
      LUCKCHECK_PRICES: writers.length === 1 ? join(folder, writers[0].name) : folder,
      LUCKCHECK_RUN: String(run),
      LUCKCHECK_SEED: String(seed),
    };
    // A process group of its own, so that stopping it also stops what it started.
    const detached = process.platform !== "win32";
    const child = spawn(command[0], command.slice(1), { env, detached, stdio: ["ignore", "pipe", "pipe"] });
    children.add(child);
    signal.addEventListener("abort", () => kill(child));
    return readScore(child).finally(() => children.delete(child));
  }

  const parts = command.map((part) =>
    SOURCE_FILE.test(part) && existsSync(part) ? readFileSync(part) : part,
  );
  if (parts[0] === command[0]) parts[0] = basename(command[0]);
  return {
    fingerprint: fingerprint(
      ...parts,
      ...listMarkets(prices).map((market, index) => writers[index].write(market)),
    ),
    width,
    async start(run, signal) {
      const folder = await mkdtemp(join(root, "run-"));
      try {
        for (const [index, market] of listMarkets(run.prices()).entries()) {
          await writeFile(join(folder, writers[index].name), writers[index].write(market));
        }
        return await execute(folder, run.number, run.seed, signal);
      } finally {
        remove(folder);
      }
    },
    startWithoutPrices: (seed, signal) => execute(join(root, "absent"), 1, seed, signal),
    async close() {
      unwatch();
      cleanUp();
    },
  };
}

function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // Windows keeps a file that a virus scanner or a dying process has open. That must not cost a result.
  }
}

function kill({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (process.platform !== "win32") process.kill(-pid, "SIGKILL");
    // Windows has no group that outlives its leader, and soon gives the number to another process.
    else if (exitCode === null) spawn.sync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  } catch {
    // It has ended already.
  }
}

async function readScore(child: ChildProcess): Promise<number> {
  const tails = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name]?.setEncoding("utf8").on("data", (text: string) => {
      tails[name] = (tails[name] + text).slice(-KEPT_OUTPUT);
    });
  }
  let lingering: NodeJS.Timeout | undefined;
  const ending = await new Promise<number | string | null>((resolve, reject) => {
    child.on("error", (error) => reject(new Error(`It could not be started (${error.message}).`)));
    child.on("close", (code, signal) => resolve(code ?? signal));
    // "close" also waits for every process that inherited the output, such as a crashed program's workers.
    child.on("exit", (code, signal) => {
      if (code !== 0) kill(child);
      lingering = setTimeout(() => {
        if (code !== 0) resolve(code ?? signal);
        else
          reject(
            new Error(
              "It left a process running that holds its output. Wait for that process, or redirect its output.",
            ),
          );
        kill(child);
        for (const stream of child.stdio) stream?.destroy();
      }, LINGER_MS);
    });
  }).finally(() => clearTimeout(lingering));
  const lastLines = (text: string, count: number): string =>
    stripVTControlCharacters(text)
      .trim()
      .split(/[\r\n]+/)
      .slice(-count)
      .join("\n");
  if (ending !== 0) {
    const how = typeof ending === "number" ? `exited with code ${ending}` : `was ended by ${ending}`;
    throw new Error(`It ${how}.\n${lastLines(tails.stderr || tails.stdout, 15)}`.trim());
  }

  const line = lastLines(tails.stdout, 1);
  const [, score] = /(?:^|[\s:=])([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)%?$/i.exec(line) ?? [];
  // Of several bare numbers, or a spaced 1 234.5, the score is anyone's guess.
  if (score !== undefined && !/\d[,;]?\s+\S+$/.test(line.replace(/^\[\d+\]/, ""))) return Number(score);
  const found = line ? `Its last line is "${line.slice(-200)}".` : "It printed nothing.";
  throw new Error(`${found} Print the best score last, like "1.25" or "best: 1.25".`);
}
