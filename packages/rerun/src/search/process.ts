import type { ChildProcess } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import spawn from "cross-spawn";
import type { Project } from "../project/project.ts";
import { killTree } from "../project/watchdog.ts";

const KEPT_OUTPUT = 4000;
/** How long a program's output may stay open once it has ended. */
const LINGER_MS = 5000;

interface Launch {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly signal: AbortSignal;
  readonly project: Project;
}

/** Runs a program to its end, and gives the last line that it printed. Nothing that it started outlives it. */
export async function execute(
  [program, ...args]: readonly string[],
  { cwd, env, signal, project }: Launch,
): Promise<string> {
  signal.throwIfAborted();
  // A process group of its own, so that stopping it also stops what it started.
  const detached = process.platform !== "win32";
  const child = spawn(program, args, { cwd, env, detached, stdio: ["ignore", "pipe", "pipe"] });
  const kill = (): void => {
    // Windows has no group that outlives its leader, and soon gives the number to another process.
    if (child.pid !== undefined && (detached || child.exitCode === null)) killTree(child.pid);
  };
  const disown = child.pid === undefined ? undefined : project.adopt(child.pid);
  signal.addEventListener("abort", kill);
  const tails = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name]?.setEncoding("utf8").on("data", (text: string) => {
      tails[name] = (tails[name] + text).slice(-KEPT_OUTPUT);
    });
  }
  const ending = await endingOf(child, kill).finally(() => {
    kill();
    signal.removeEventListener("abort", kill);
    disown?.();
  });
  if (ending === 0) return lastLines(tails.stdout, 1);
  const how = typeof ending === "number" ? `exited with code ${ending}` : `was ended by ${ending}`;
  throw new Error(`It ${how}.\n${lastLines(tails.stderr || tails.stdout, 15)}`.trim());
}

function endingOf(child: ChildProcess, kill: () => void): Promise<number | string | null> {
  let lingering: NodeJS.Timeout | undefined;
  return new Promise<number | string | null>((resolve, reject) => {
    child.on("error", (error) => reject(new Error(`It could not be started (${error.message}).`)));
    child.on("close", (code, signal) => resolve(code ?? signal));
    // "close" also waits for every process that inherited the output, such as a crashed program's workers.
    child.on("exit", (code, signal) => {
      if (code !== 0) kill();
      lingering = setTimeout(() => {
        if (code !== 0) resolve(code ?? signal);
        else
          reject(
            new Error(
              "It left a process running that holds its output. Wait for that process, or redirect its output.",
            ),
          );
        for (const stream of child.stdio) stream?.destroy();
      }, LINGER_MS);
    });
  }).finally(() => clearTimeout(lingering));
}

function lastLines(text: string, count: number): string {
  return stripVTControlCharacters(text)
    .trim()
    .split(/[\r\n]+/)
    .slice(-count)
    .join("\n");
}

/** Any other line that ends in a number may be a run time or a count. */
export function printedScore(line: string): number | Error {
  const [, score] = /^\s*(?:best:\s*)?([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)$/i.exec(line) ?? [];
  if (Number.isFinite(Number(score))) return Number(score);
  const found = line ? `Its last line is "${line.slice(-200)}".` : "It printed nothing.";
  return new Error(
    `${found} Have it save every trial, or print its best score last, as "1.25" or "best: 1.25".`,
  );
}
