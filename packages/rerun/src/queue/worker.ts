import { InputError, validate } from "@luckcheck/core";
import type { Job } from "bullmq";
import { z } from "zod";
import { functionSchema } from "../progress.ts";
import type { Command } from "../search/command.ts";
import { openSearch, searchSchema } from "../search/search.ts";
import type { Module } from "../threads/pool.ts";
import { connect, jobSchema, queueName, type replySchema } from "./connection.ts";

const optionsSchema = searchSchema.extend({
  /** A redis:// address. */
  queue: z.string(),
  /** Told of each rerun that ends here, with its score or why it has none. */
  onRerun: functionSchema<(run: number, outcome: number | Error) => void>().optional(),
});

export interface WorkerOptions extends Omit<z.input<typeof optionsSchema>, "search"> {
  /** Not a function, which would block the thread that tells the queue that this worker lives. */
  readonly search: Module | Command;
}

export interface RerunWorker {
  /** Of its queue. The same prices and search give the same name on every machine. */
  readonly name: string;
  /** Hands the reruns under way back to the queue. */
  stop(): Promise<void>;
}

/** Serves the permutation tests of one search on one set of prices, until stopped. */
export async function startWorker(options: WorkerOptions): Promise<RerunWorker> {
  const settings = validate(optionsSchema, options, "startWorker");
  if (typeof settings.search === "function")
    throw new InputError("A worker's search must be a module or a command.");
  const { bullmq, connection, refuse } = await connect(settings.queue);
  const search = await openSearch(settings).catch((error) => {
    connection.disconnect();
    throw error;
  });
  let stopping = false;

  // Each test checks the worker's score on the real prices against its own.
  let current: { test: string; real: Promise<number> } | undefined;
  async function rerun({
    test,
    run,
    permutation,
    measure,
  }: z.output<typeof jobSchema>): Promise<z.output<typeof replySchema>> {
    if (!(await connection.exists(test))) return null;
    const score = async (number: number): Promise<number> =>
      (await search.run(number, permutation, measure)).score(measure);
    if (current?.test !== test) {
      const real = score(0).then((score) => search.verify(permutation).then(() => score));
      current = { test, real };
    }
    return { real: await current.real, score: await score(run) };
  }

  async function handle(job: Job, token?: string): Promise<z.output<typeof replySchema>> {
    const data = validate(jobSchema, job.data, "the job");
    try {
      const reply = await rerun(data);
      if (reply) settings.onRerun?.(data.run, reply.score);
      return reply;
    } catch (error) {
      if (stopping) {
        await job.moveToWait(token);
        throw new bullmq.WaitingError();
      }
      settings.onRerun?.(data.run, error as Error);
      throw error;
    }
  }

  const name = queueName(search.fingerprints);
  // The job of a worker that dies goes to another once its lock runs out.
  const recovery = { lockDuration: 10_000, stalledInterval: 2000, maxStalledCount: 5 };
  const worker = new bullmq.Worker(name, handle, { connection, concurrency: search.width, ...recovery });
  // Lost connections mend themselves.
  worker.on("error", () => {});
  async function stop(): Promise<void> {
    stopping = true;
    await Promise.all([worker.close(connection.status !== "ready"), search.close()]).finally(() =>
      connection.disconnect(),
    );
  }
  await worker.waitUntilReady().catch((error) => stop().finally(() => refuse(error)));
  return { name, stop };
}
