import { platform } from "#platform";
import { advise, option } from "../advice.ts";
import { InputError } from "../errors.ts";
import type { Pool } from "../platform/platform.ts";
import { type KernelFunctions, loadKernel } from "./kernel.ts";

/** Calls a kernel function, here or on a worker thread. All threads share the kernel's memory. */
export type Call = <Name extends keyof KernelFunctions>(
  name: Name,
  ...args: Parameters<KernelFunctions[Name]>
) => Promise<ReturnType<KernelFunctions[Name]>>;

export function threadCount(asked: number | undefined): number {
  return platform.threads ? (asked ?? Math.min(platform.threads.cores(), 16)) : 1;
}

/** Each thread has a tile at work and, if they are small, one waiting, while the main thread fills another. */
export function slotsFor(threads: number, slotBytes: number): number {
  return threads === 1 ? 1 : (slotBytes < 2 ** 24 ? 2 : 1) * threads + 1;
}

/** Idle threads are kept for the next job, and do not keep the process alive. */
let pool: Pool | undefined;

/** Lets the threads of a large test start while its input is still being read. */
export async function startThreads(asked?: number): Promise<void> {
  await callOn(threadCount(asked));
}

/** Starts that many threads, unless they are running. One thread means this one. */
export async function callOn(threads: number): Promise<Call> {
  // No thread of a failed job may still be writing when this one takes the memory.
  if (pool && (!pool.isAlive || (threads > 1 && pool.size !== threads))) {
    await pool.stop();
    pool = undefined;
  }
  if (threads === 1 || !platform.threads)
    return async (name, ...args) => Reflect.apply(loadKernel()[name], undefined, args);

  const { module, memory } = loadKernel();
  pool ??= await platform.threads.start(threads, { module, memory });
  const { run } = pool;
  return (name, ...args) =>
    run(name, args).catch((error: Error) => {
      // A trap is a fault in the kernel.
      if (error.name === "RuntimeError") throw error;
      throw new InputError(`A worker thread stopped (${error.message}).`, {
        fix: advise`If memory or threads are short here, use ${option("threads", 1)}.`,
      });
    }) as never;
}
