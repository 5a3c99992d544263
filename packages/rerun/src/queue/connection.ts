import { InputError } from "@luckcheck/core";
import type { Redis } from "ioredis";
import { z } from "zod";
import { permutationSchema } from "../permute/permuter.ts";
import { messageOf } from "../scores.ts";
import { MEASURES } from "../search/trial-score.ts";

/** All that a job carries. `test` is a key that exists for as long as the test waits for the score. */
export const jobSchema = z.strictObject({
  test: z.string(),
  run: z.int().min(1),
  permutation: permutationSchema,
  measure: z.enum(MEASURES),
});

/** With the worker's own score on the real prices. Null when the test seemed to have ended. */
export const replySchema = z.strictObject({ score: z.number(), real: z.number() }).nullable();

/** Each search on each set of prices has its own queue, so a worker never sees another's jobs. */
export function queueName({ search, prices }: { search: string; prices: string }): string {
  return `luckcheck-2-${search}-${prices}`;
}

const KEPT_SECONDS = 600;

/** Lets the server forget a queue that nobody uses. Every test renews this, and makes anew what has gone. */
export function expire(connection: Redis, name: string, jobs: Iterable<string>): Promise<unknown> {
  const keys = [...jobs, "meta", "id", "events", "marker", "wait", "active", "stalled"];
  return Promise.all(keys.map((key) => connection.expire(`bull:${name}:${key}`, KEPT_SECONDS)));
}

const CONNECT_SECONDS = 10;

interface Server {
  readonly bullmq: typeof import("bullmq");
  readonly connection: Redis;
  /** Throws the server's refusal as bad input. */
  refuse(error: unknown): never;
}

export async function connect(address: string): Promise<Server> {
  // The address may hold a password, so messages show only its host.
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url?.hostname || !["redis:", "rediss:"].includes(url.protocol)) {
    throw new InputError("The queue's address is not a Redis URL.", {
      fix: "Write it like redis://host:6379.",
    });
  }
  const [bullmq, { Redis }] = await Promise.all([import("bullmq"), import("ioredis")]).catch(() => {
    throw new InputError("A queue needs two more packages.", { fix: "Run `npm install bullmq ioredis`." });
  });

  const connection = new Redis(address, { lazyConnect: true, maxRetriesPerRequest: null });
  const refuse = (error: unknown): never => {
    throw new InputError(`The queue cannot be used (${messageOf(error)}).`, { place: url.host });
  };
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      // ioredis reports some faults, such as a wrong database, only as events, and waits for ever on a silent host.
      connection.on("error", reject).connect().then(resolve, reject);
      timer = setTimeout(reject, CONNECT_SECONDS * 1000, `no answer in ${CONNECT_SECONDS} s`);
    });
  } catch (error) {
    connection.disconnect();
    throw new InputError(`The queue cannot be reached (${messageOf(error)}).`, {
      place: url.host,
      fix: "Check its address, and that Redis is running there.",
    });
  } finally {
    clearTimeout(timer);
  }
  return { bullmq, connection, refuse };
}
