import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import type { Cephes, Platform, Pool } from "./platform.ts";

let cephes: Cephes | undefined;

export const platform: Platform = {
  kernelBytes: () => readFileSync(new URL("./luckcheck-kernel.wasm", import.meta.url)),
  sha256: (parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest(),
  // Loaded on first use, since it compiles WebAssembly.
  cephes: () => (cephes ??= createRequire(import.meta.url)("cephes") as Cephes),
  threads: { cores: availableParallelism, start },
};

async function start(size: number, workerData: object): Promise<Pool> {
  const { Piscina } = await import("piscina");
  const workers = new Piscina({
    filename: new URL("./luckcheck-kernel-worker.mjs", import.meta.url).href,
    workerData,
    minThreads: size,
    maxThreads: size,
    concurrentTasksPerWorker: 2,
    recordTiming: false,
    execArgv: [],
    // By default each thread reserves 512 MB of addresses, and under a cap on those Node aborts.
    resourceLimits: { codeRangeSizeMb: 16 },
  });
  let stopped: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopped ??= workers.destroy());
  // Calls would wait for ever on threads that die as they start. Stopping the pool fails them.
  for (const event of ["workerDestroy", "error"]) workers.on(event, () => queueMicrotask(stop));
  return {
    size,
    get isAlive(): boolean {
      return stopped === undefined;
    },
    run: (name, args) => workers.run({ name, args }),
    stop,
  };
}
