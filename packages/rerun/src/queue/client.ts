import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, validate } from "@luckcheck/core";
import type { Job } from "bullmq";
import type { z } from "zod";
import type { Workforce } from "../reruns/fill.ts";
import { scoreConflict } from "../reruns/record.ts";
import { connect, expire, type jobSchema, queueName, replySchema } from "./connection.ts";

const HEARTBEAT_SECONDS = 10;
const PATIENCE_SECONDS = 300;

/** `ownScore` is ours on the real prices, which each worker's must match. */
export async function openQueue(
  address: string,
  fingerprints: { search: string; prices: string },
  task: Pick<z.output<typeof jobSchema>, "permutation" | "measure">,
  ownScore: number,
): Promise<Workforce> {
  const { bullmq, connection, refuse } = await connect(address);
  const name = queueName(fingerprints);
  const queue = new bullmq.Queue(name, { connection });
  // From the start of the stream: by default, a job that ends before the first read is never heard of.
  const events = new bullmq.QueueEvents(name, { connection, lastEventId: "0" });
  // Lost connections mend themselves, or else the wait for workers runs out.
  queue.on("error", () => {});
  events.on("error", () => {});

  // Once this key lapses, workers drop the test's jobs, even if this process was killed.
  const test = `${name}-${randomUUID()}`;
  const beat = (): Promise<unknown> => connection.set(test, "", "EX", 6 * HEARTBEAT_SECONDS);
  const add = (jobId: string, run: number): Promise<Job> =>
    queue.add("rerun", { test, run, ...task }, { jobId, removeOnComplete: true, removeOnFail: true });

  // A server that restarts may have lost the jobs. It ignores those that it still has.
  const awaited = new Map<string, number>();
  connection.on("ready", () => Promise.allSettled([beat(), ...Array.from(awaited, (job) => add(...job))]));

  /** A dead worker's job stays active until another worker takes it over, but its lock runs out. */
  async function isServed(): Promise<boolean> {
    const locks = (await queue.getRanges(["active"])).map((id) => `${queue.toKey(id)}:lock`);
    return locks.length > 0 && (await connection.exists(locks)) > 0;
  }

  let isClosed = false;
  let idleSeconds = 0;
  let heartbeat: NodeJS.Timeout;
  const deserted = new Promise<never>((_, reject) => {
    heartbeat = setInterval(async () => {
      idleSeconds += HEARTBEAT_SECONDS;
      if (idleSeconds >= PATIENCE_SECONDS) {
        const fix = "Start a worker with the same prices and search, and check that the server is up.";
        reject(new InputError(`No worker has run a job for ${PATIENCE_SECONDS} s.`, { place: name, fix }));
      }
      if (
        await beat()
          .then(() => expire(connection, name, awaited.keys()))
          .then(isServed)
          .catch(() => false)
      )
        idleSeconds = 0;
    }, HEARTBEAT_SECONDS * 1000);
  });

  async function score(run: number): Promise<number> {
    // Workers hand back the jobs of a test that has ended. Asking again would revive it.
    if (isClosed) return deserted;
    // The server's own ids count from 1 again after a restart, and could name another test's job.
    const id = randomUUID();
    awaited.set(id, run);
    const place = "a queue worker";
    // A job is deleted as it ends, so its outcome is known only from the event.
    const outcome = new Promise<unknown>((resolve, reject) => {
      events.once(`completed:${id}` as "completed", ({ returnvalue }) => resolve(returnvalue));
      events.once(`failed:${id}` as "failed", ({ failedReason }) =>
        reject(new InputError(failedReason, { place })),
      );
    });
    const [returned] = await Promise.all([
      outcome,
      beat()
        .then(() => add(id, run))
        .then(() => expire(connection, name, [id]))
        .catch(refuse),
    ]).finally(() => awaited.delete(id));
    idleSeconds = 0;
    const reply = validate(replySchema, returned, place);
    if (!reply) return score(run);
    const conflict = scoreConflict(ownScore, reply.real);
    if (conflict) throw new InputError(conflict, { place });
    return reply.score;
  }

  return {
    width: 500,
    score: (run) => Promise.race([score(run), deserted]),
    async close() {
      isClosed = true;
      clearInterval(heartbeat);
      const jobs = Promise.allSettled([
        connection.del(test),
        ...Array.from(awaited.keys(), (id) => queue.remove(id)),
      ]);
      const tidy = jobs.then(() =>
        Promise.allSettled([expire(connection, name, []), events.close(), queue.close()]),
      );
      // A server that is down must not keep us.
      await Promise.race([tidy, sleep(2000, undefined, { ref: false })]);
      connection.disconnect();
    },
  };
}
