import type { Progress, Reply, Tasks } from "../job.ts";

type Listener = (progress: Progress) => void;

/** Runs tasks in a worker, one at a time. A new task replaces one that is under way. */
export class Engine {
  readonly #script: Promise<string>;
  #worker: Promise<Worker>;
  /** Ends the task that is under way. */
  #abandon: (() => void) | undefined;

  /** `packed` is the worker's script, gzipped and in base64. */
  constructor(packed: string) {
    this.#script = unpack(packed);
    this.#worker = this.#start();
  }

  /** Gives nothing if the task was cancelled. */
  run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    onProgress?: Listener,
  ): Promise<Awaited<ReturnType<Tasks[Name]>> | undefined> {
    this.cancel();
    return new Promise((resolve, reject) => {
      const abandon = (): void => resolve(undefined);
      this.#abandon = abandon;
      this.#worker
        .then((worker) => (this.#abandon === abandon ? ask(worker, [name, input], onProgress) : undefined))
        .finally(() => {
          if (this.#abandon === abandon) this.#abandon = undefined;
        })
        .then((value) => resolve(value as never), reject);
    });
  }

  cancel(): void {
    if (!this.#abandon) return;
    this.#abandon();
    this.#abandon = undefined;
    this.#worker.then((worker) => worker.terminate());
    this.#worker = this.#start();
  }

  async #start(): Promise<Worker> {
    const worker = new Worker(await this.#script);
    await ask(worker);
    return worker;
  }
}

/** Without a request, it waits for the worker to say that it is ready. */
function ask(worker: Worker, request?: unknown, onProgress?: Listener): Promise<unknown> {
  return new Promise((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? "The engine could not start."));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) onProgress?.(data.progress);
      else if ("fault" in data) reject(data.fault);
      else resolve(data.value);
    };
    if (request) worker.postMessage(request);
  });
}

async function unpack(packed: string): Promise<string> {
  const { body } = await fetch(`data:application/gzip;base64,${packed}`);
  const script = new Response(body?.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "content-type": "text/javascript" },
  });
  return URL.createObjectURL(await script.blob());
}
