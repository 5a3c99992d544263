import { spawn, spawnSync } from "node:child_process";
import type { Socket } from "node:net";
import { join } from "node:path";
import { mend } from "./guard.ts";
import { remove, type State, saveState } from "./state.ts";

/** Waits for its input to close, which also happens when we are killed. Only then does it load anything. */
const SCRIPT = `let heard = "";
process.stdin.on("data", (text) => { heard = (heard + text).slice(-10000); });
process.stdin.on("end", async () => (await import(process.argv[1])).recover(process.argv[2], heard));`;

export interface Watchdog {
  readonly pid: number | undefined;
  /** Names the processes to end. */
  tell(pids: Iterable<number>): void;
  dismiss(): void;
}

export function startWatchdog(folder: string): Watchdog {
  const entry = import.meta.url.endsWith(".ts") ? "./rerun-recovery-source.mjs" : "./rerun-recovery.js";
  const child = spawn(process.execPath, ["-e", SCRIPT, new URL(entry, import.meta.url).href, folder], {
    detached: true,
    windowsHide: true,
    stdio: ["pipe", "ignore", "inherit"],
  });
  // Without a watchdog, the next test in this project still finds what was saved.
  for (const source of [child, child.stdin]) source.on("error", () => {});
  child.unref();
  (child.stdin as Socket).unref();
  return {
    pid: child.pid,
    tell: (pids) => void child.stdin.write(`\n${[...pids].join(" ")}`),
    dismiss: () => void child.kill("SIGKILL"),
  };
}

/** Ends a command with all that it started. */
export function killTree(pid: number): void {
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** A killed process may still finish the write that it was in. */
const DYING_MS = 100;

/** Ends the runs under way, mends the project, and leaves only what a resume needs. Returns what to tell the user. */
export function abandon(state: State, pids: readonly number[]): string | undefined {
  for (const pid of pids) killTree(pid);
  if (pids.length > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, DYING_MS);
  const trespass = state.isArmed ? mend(state) : undefined;
  release(state);
  return trespass?.message;
}

export function release(state: State): void {
  if (state.realRun) {
    remove(join(state.folder, "copies"));
    saveState({ ...state, isArmed: false, owner: undefined });
  } else remove(state.folder);
}
