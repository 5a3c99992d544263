import { z } from "zod";

export interface Progress {
  readonly done: number;
  /** What is needed if all goes well from here. */
  readonly total: number;
  /** To reach `total`, at the pace so far. */
  readonly secondsLeft: number;
}

export type ProgressListener = (progress: Progress) => void;

export function functionSchema<Signature>(): z.ZodCustom<Signature, Signature> {
  return z.custom<Signature>((value) => typeof value === "function", "Expected a function");
}

/** Returns a function to call with each amount of work finished. */
export function trackProgress(total: number, listener?: ProgressListener): (step: number) => void {
  const start = performance.now();
  let done = 0;
  return (step) => {
    done += step;
    listener?.({ done, total, secondsLeft: (((performance.now() - start) / 1000) * (total - done)) / done });
  };
}
