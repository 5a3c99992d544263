import { AUTHORED, accept, changesIn, mend, suspectsIn, type Trespass } from "./guard.ts";
import type { Project } from "./project.ts";

/** A worker may wait for hours between tests, and what changes then is not the command's doing. */
const IDLE_MS = 1000;

/** Guards a project for as long as runs are under way. */
export class Watch {
  readonly #project: Project;
  readonly #underWay = new Set<Promise<unknown>>();
  readonly #halt = new AbortController();
  #mending: Promise<Trespass | undefined> | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(project: Project) {
    this.#project = project;
  }

  /** Makes one run, which `signal` ends. `outputs` gives the paths of what it wrote in its copy. */
  async over<Result>(
    run: (signal: AbortSignal) => Promise<Result>,
    outputs: () => readonly string[],
  ): Promise<Result> {
    const project = this.#project;
    const { state } = project;
    this.#halt.signal.throwIfAborted();
    clearTimeout(this.#idle);
    if (!state.isArmed) {
      for (const path of changesIn(state)) if (!AUTHORED.test(path)) accept(state, path);
      project.update({ isArmed: true });
    }
    const running = run(this.#halt.signal);
    this.#underWay.add(running);
    await running.catch(() => {}).finally(() => this.#underWay.delete(running));
    project.protect(outputs());
    const trespass = (this.#mending || suspectsIn(state).length > 0) && (await this.#stop());
    if (trespass) throw trespass;
    if (this.#underWay.size === 0 && !this.#mending)
      this.#idle = setTimeout(() => project.update({ isArmed: false }), IDLE_MS).unref();
    return running;
  }

  /** Ends the runs under way. Throws if any has reached the project. */
  async close(): Promise<void> {
    clearTimeout(this.#idle);
    this.#halt.abort(new Error("It was stopped."));
    const trespass = (this.#mending || this.#underWay.size > 0) && (await this.#stop());
    this.#project.update({ isArmed: false });
    if (trespass) throw trespass;
  }

  /** Mends the project once every run has ended. */
  #stop(): Promise<Trespass | undefined> {
    this.#halt.abort(new Error("It was stopped."));
    this.#mending ??= Promise.allSettled(this.#underWay).then(() => mend(this.#project.state));
    return this.#mending;
  }
}
