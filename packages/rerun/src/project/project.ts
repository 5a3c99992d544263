import { existsSync, lstatSync, mkdtempSync, readdirSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fingerprint } from "@luckcheck/core";
import { onExit } from "signal-exit";
import { AUTHORED, accept, changesIn, LOG_LIKE, mend } from "./guard.ts";
import { isWithin, scan, stampOf, TEMPORARY, unlessDenied, upFrom } from "./scan.ts";
import {
  backupOf,
  copyFile,
  LAYOUT,
  loadState,
  type RealRun,
  remove,
  type State,
  savedPath,
  saveState,
} from "./state.ts";
import { abandon, release, startWatchdog, type Watchdog } from "./watchdog.ts";

/** Past this, files are only linked. Code is saved first, and then the newest files, as outputs are. */
const MOST_SAVED_BYTES = 500 * 2 ** 20;
const TINY_BYTES = 2 ** 16;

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

  /**
   * The working folder's repository, or else that folder, with any `paths` outside it. If it `resumes`, and the same
   * command was stopped here with nothing changed since, the project comes with its `realRun` made.
   */
  static async open(
    command: readonly string[],
    paths: readonly string[],
    { resumes = false } = {},
  ): Promise<Project> {
    const prefix = `${TEMPORARY}${fingerprint(resolve())}-`;
    const roots = rootsOf([...paths, ...pathsIn(command)]);
    for (const name of readdirSync(tmpdir()).filter((name) => name.startsWith(prefix))) {
      const state = await leftIn(join(tmpdir(), name));
      if (!state?.realRun || !resumes) continue;
      const isSame =
        JSON.stringify([state.realRun.command, state.roots]) === JSON.stringify([command, roots]);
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
    return new Project(folder, () => freeze(folder, roots));
  }

  get realRun(): State["realRun"] {
    return this.state.realRun;
  }

  /** Call it once the command has run in the project itself. */
  noteRealRun(command: readonly string[], facts: RealRun): void {
    const { state } = this;
    const { files } = scan(state.roots, true);
    const stampNow = (path: string): string | undefined => {
      const stats = files.get(path);
      return stats && stampOf(stats);
    };
    const all = new Set([...files.keys(), ...Object.keys(state.stamps)]);
    const written = [...all].filter((path) => stampNow(path) !== state.stamps[path]);
    for (const path of written) accept(state, path);
    state.realRun = { ...facts, command, written };
    this.protect(written);
  }

  /** From now on these are put back if they change, however large they are. */
  protect(paths: readonly string[]): void {
    const { state } = this;
    const known = new Set(state.precious);
    const added = paths.filter((path) => !known.has(path));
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

/** What a command names outside its working folder: any path that leads up, and any folder. */
function pathsIn([, ...args]: readonly string[]): string[] {
  const isOwnFolder = (path: string): boolean =>
    isAbsolute(path) &&
    statSync(path).isDirectory() &&
    ![homedir(), tmpdir()].some((other) => isWithin(path, other));
  return args
    .map((word) => word.replace(/^--?[\w-]+=/, ""))
    .filter((path) => existsSync(path) && (path.startsWith("..") || isOwnFolder(path)));
}

function rootsOf(paths: readonly string[]): string[] {
  const repository = upFrom(resolve()).find((folder) => existsSync(join(folder, ".git")));
  const home = repository && !isWithin(repository, homedir()) ? repository : resolve();
  // A glob stands for the folder that it starts in.
  const others = paths.map((path) => resolve(existsSync(path) ? path : path.replace(/[^/\\]*[*?{[].*/, "")));
  const all = [...new Set([home, ...others])];
  return all.filter((path) => !all.some((other) => other !== path && isWithin(other, path)));
}

function freeze(folder: string, roots: readonly string[]): State {
  const { files, folders, shared } = scan(roots, true);
  const isFirst = (path: string, size: number): number => Number(size <= TINY_BYTES || AUTHORED.test(path));
  const ranked = [...files].sort(
    ([a, one], [b, other]) => isFirst(b, other.size) - isFirst(a, one.size) || other.mtimeMs - one.mtimeMs,
  );
  let room = MOST_SAVED_BYTES;
  for (const [path, { size }] of ranked) {
    if (size > room) continue;
    room -= size;
    unlessDenied(() => copyFile(path, savedPath({ folder }, "start", path)));
  }
  // Node looks for packages in every folder above.
  const packages = upFrom(roots[0])
    .slice(1)
    .map((above) => join(above, "node_modules"))
    .filter((path) => existsSync(path));
  return {
    layout: LAYOUT,
    folder,
    roots,
    extra: [],
    start: {
      folders,
      shared: [...new Set([...shared, ...packages])],
      files: Object.fromEntries(ranked.map(([path, { size }]) => [path, size])),
    },
    stamps: Object.fromEntries(ranked.map(([path, stats]) => [path, stampOf(stats)])),
    precious: [],
    isTrusted: false,
    isArmed: false,
  };
}

const WATCHDOG_SECONDS = 10;

/** What an earlier test of ours left in `folder`, unless it still runs. */
async function leftIn(folder: string): Promise<State | undefined> {
  if (unlessDenied(() => lstatSync(folder).uid) !== (process.getuid?.() ?? 0)) return undefined;
  for (let tenths = 0; ; tenths++) {
    const state = loadState(folder);
    if (!state?.owner) return state;
    if (isAlive(state.owner.pid)) return undefined;
    if (isAlive(state.owner.watchdog) && tenths < 10 * WATCHDOG_SECONDS) {
      await sleep(100);
      continue;
    }
    // Its watchdog died with it. Any change may have been made since, by the user, and so none is undone.
    const trespass = state.isArmed ? mend(state, { mayPutBack: false }) : undefined;
    release(state);
    if (trespass) throw trespass;
  }
}

function isAlive(pid: number | undefined): boolean {
  try {
    return pid !== undefined && process.kill(pid, 0);
  } catch {
    return false;
  }
}
