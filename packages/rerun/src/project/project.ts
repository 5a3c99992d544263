import { mkdtempSync, readdirSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fingerprint } from "@luckcheck/core";
import { onExit } from "signal-exit";
import { freeze } from "./freeze.ts";
import { AUTHORED, accept, changesIn, LOG_LIKE } from "./guard.ts";
import { leftIn } from "./leftovers.ts";
import { scan, stampOf, TEMPORARY, unlessDenied } from "./scan.ts";
import { backupOf, type RealRun, remove, type State, saveState } from "./state.ts";
import { abandon, release, startWatchdog, type Watchdog } from "./watchdog.ts";

/** The user's files: saved as they were before the real run, for reruns to start from and to put back from. */
export class Project {
  readonly state: State;
  readonly #running = new Set<number>();
  readonly #watchdog: Watchdog;
  readonly #unwatch: () => void;

  private constructor(folder: string, load: () => State) {
    this.#watchdog = startWatchdog(folder);
    try {
      this.state = load();
    } catch (error) {
      this.#watchdog.dismiss();
      remove(folder);
      throw error;
    }
    this.state.owner = { pid: process.pid, watchdog: this.#watchdog.pid };
    saveState(this.state);
    this.#unwatch = onExit(() => {
      const message = abandon(this.state, [...this.#running]);
      this.#watchdog.dismiss();
      if (message) console.error(`luckcheck: ${message}`);
    });
  }

  /** If it `resumes`, and the same command was stopped here with nothing changed since, its `realRun` is made. */
  static async open(
    command: readonly string[],
    paths: readonly string[],
    { resumes = false } = {},
  ): Promise<Project> {
    const prefix = `${TEMPORARY}${fingerprint(resolve())}-`;
    for (const name of readdirSync(tmpdir()).filter((name) => name.startsWith(prefix))) {
      const state = await leftIn(join(tmpdir(), name));
      if (!state?.realRun || !resumes) continue;
      const isSame = JSON.stringify(state.request) === JSON.stringify([command, paths]);
      // A report of the stop, or a log of our output, changes no search.
      const matters = (path: string): boolean =>
        AUTHORED.test(path) ||
        (path in state.stamps && !(LOG_LIKE.test(path) && state.realRun?.written.includes(path)));
      const changes = changesIn(state);
      if (isSame && !changes.some(matters)) {
        for (const path of changes) accept(state, path);
        return new Project(state.folder, () => state);
      }
      remove(state.folder);
    }
    const folder = mkdtempSync(join(tmpdir(), prefix));
    return new Project(folder, () => freeze(folder, command, paths));
  }

  get realRun(): State["realRun"] {
    return this.state.realRun;
  }

  /** Call it once the command has run in the project itself. */
  noteRealRun(facts: RealRun): void {
    const { state } = this;
    const { files } = scan(state.roots, true);
    const stampNow = (path: string): string | undefined => {
      const stats = files.get(path);
      return stats && stampOf(stats);
    };
    const all = new Set([...files.keys(), ...Object.keys(state.stamps)]);
    const written = [...all].filter((path) => stampNow(path) !== state.stamps[path]);
    for (const path of written) accept(state, path);
    state.realRun = { ...facts, written };
    this.protect(written);
    saveState(state);
  }

  /** From now on these are put back if they change, however large they are. */
  protect(paths: readonly string[]): void {
    const { state } = this;
    const known = new Set(state.precious);
    const added = paths.filter((path) => !known.has(path));
    if (added.length === 0) return;
    for (const path of added) {
      const isIntact = unlessDenied(() => stampOf(statSync(path))) === state.stamps[path];
      if (isIntact && path in state.stamps && !backupOf(state, path)) accept(state, path);
    }
    this.update({ precious: [...known, ...added] });
  }

  /** Takes in files that came to be known only after the real run. */
  include(paths: readonly string[]): void {
    const outside = paths.filter((path) => !(path in this.state.stamps));
    this.state.extra = [...new Set([...this.state.extra, ...outside])];
    for (const path of outside) accept(this.state, path);
    this.protect(paths);
  }

  update(changes: Partial<Pick<State, "precious" | "isArmed" | "isTrusted">>): void {
    saveState(Object.assign(this.state, changes));
  }

  /** The process is ended with us, however we end, until the returned function is called. */
  adopt(pid: number): () => void {
    this.#watchdog.tell(this.#running.add(pid));
    return () => {
      this.#running.delete(pid);
      this.#watchdog.tell(this.#running);
    };
  }

  /** What a resume needs stays, unless the work `isDone`. */
  close({ isDone = true } = {}): void {
    this.#unwatch();
    release(isDone ? { ...this.state, realRun: undefined } : this.state);
    this.#watchdog.dismiss();
  }
}
