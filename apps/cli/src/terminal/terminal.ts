import type { Readable, Writable } from "node:stream";

type Output = Writable & { readonly isTTY?: boolean; readonly columns?: number };

/** The parts of `process` that commands use. */
export interface Host {
  readonly argv: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly stdin?: Readable & { readonly isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
}

const BAR_WIDTH = 24;
/** Quick work shows no bar at all. */
const FIRST_DRAW_MS = 300;
const REDRAW_MS = 100;
const LOG_MS = 5000;

/** Results go to stdout; all else goes to stderr, so that `--json` can be piped. */
export class Terminal {
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly #host: Host;
  readonly #writes: Promise<NodeJS.ErrnoException | null | undefined>[] = [];
  #hasBar = false;

  constructor(host: Host, args: readonly string[] = []) {
    this.#host = host;
    this.args = args;
    this.env = host.env;
    // `close` reports a failed write; unheard, it would crash the process.
    for (const stream of [host.stdout, host.stderr]) stream.on("error", () => {});
  }

  get color(): boolean {
    const { FORCE_COLOR, NO_COLOR, TERM } = this.env;
    if (FORCE_COLOR) return FORCE_COLOR !== "0";
    return this.#host.stdout.isTTY === true && !NO_COLOR && TERM !== "dumb";
  }

  /** Writes whole lines to stdout. */
  print(text: string): void {
    this.#clearBar();
    this.#writes.push(new Promise((resolve) => this.#host.stdout.write(asLines(text), resolve)));
  }

  printJson(value: unknown): void {
    this.print(JSON.stringify(value, undefined, 2));
  }

  /** Writes whole lines to stderr. */
  warn(text: string): void {
    this.#clearBar();
    this.#host.stderr.write(asLines(text));
  }

  /** The user's answer, or nothing where nobody is at the keyboard. */
  async ask(question: string): Promise<string | undefined> {
    const { stdin: input, stderr: output } = this.#host;
    if (!input?.isTTY || !output.isTTY || this.env.CI) return undefined;
    const lines = (await import("node:readline")).createInterface({ input, terminal: false });
    const answer = lines[Symbol.asyncIterator]().next();
    output.write(question);
    const { value } = await answer;
    lines.close();
    return value;
  }

  /** A function to call with the fraction done. It draws a bar on terminals, until the next output. */
  progress(label: string): (done: number, detail?: string) => void {
    const { stderr } = this.#host;
    if (!this.#canDraw) return () => {};
    let nextDraw = performance.now() + FIRST_DRAW_MS;
    return (done, detail = "") => {
      if (performance.now() < nextDraw) return;
      nextDraw = performance.now() + REDRAW_MS;
      const bar = "█".repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
      const line = `${label} ${bar} ${Math.floor(100 * done)}% ${detail}`;
      stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
      this.#hasBar = true;
    };
  }

  /** As `progress`, for waits on a server: where there is no terminal, it logs a line every few seconds. */
  waiting(label: string): (done: number, detail: string) => void {
    if (this.#canDraw) return this.progress(label);
    let nextLine = performance.now() + LOG_MS;
    return (done, detail) => {
      if (performance.now() < nextLine) return;
      nextLine = performance.now() + LOG_MS;
      this.warn(`${label} ${detail}: ${Math.floor(100 * done)}%`);
    };
  }

  /** Waits for stdout, and throws if it was lost. A reader that stops early, like `head`, loses nothing. */
  async close(): Promise<void> {
    this.#clearBar();
    const failure = (await Promise.all(this.#writes)).find(Boolean);
    if (failure && failure.code !== "EPIPE") throw failure;
  }

  get #canDraw(): boolean {
    return this.#host.stderr.isTTY === true && this.env.TERM !== "dumb";
  }

  #clearBar(): void {
    if (this.#hasBar) this.#host.stderr.write("\r\x1b[K");
    this.#hasBar = false;
  }
}

function asLines(text: string): string {
  return text.endsWith("\n") ? text : `${text}\n`;
}
