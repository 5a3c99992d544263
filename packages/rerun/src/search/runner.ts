import type { AnyUniverse, PriceSeries } from "@luckcheck/core";
import type { RunPrices } from "../permute/permuter.ts";

export interface Run {
  /** 0 for the real prices. */
  readonly number: number;
  readonly seed: number;
  /** Made anew for each try, since a search may write to them. */
  readonly market: RunPrices;
}

/** What a run gave. For what it did not give, the error says why. */
export interface Output {
  readonly stated: number | Error;
  readonly trials: AnyUniverse | Error;
  /** The SHA-256 of each data file that the run on the real prices wrote. */
  readonly files?: readonly string[];
}

/** One way to run a search. */
export interface Runner {
  readonly fingerprint: string;
  /** How many runs may go at once. */
  readonly width: number;
  /** Other series that must be permuted in step with the prices. */
  readonly related?: readonly PriceSeries[];
  /** Whether the run on the real prices has been made already. */
  readonly hasRun?: boolean;
  start(run: Run, signal: AbortSignal): Promise<Output>;
  /** Undefined if the search fetched the prices that were missing. */
  startWithoutPrices?(run: Run, signal: AbortSignal): Promise<Output | undefined>;
  close?(): Promise<void>;
}

/** Of a function or a module. */
export function outputOf(value: unknown): Output {
  const isScore = typeof value === "number" && Number.isFinite(value);
  const isTrials = Boolean((value as AnyUniverse | undefined)?.calendar);
  return {
    stated: isScore
      ? value
      : new Error(`Its score is ${isTrials ? "a universe" : String(value)}, not a finite number.`),
    trials: isTrials
      ? (value as AnyUniverse)
      : new NoTrials("It did not return its trials, as it does on the real prices."),
  };
}

/** The search gave nothing that might be trials, as opposed to something that could not be read. */
export class NoTrials extends Error {}
