import type { Prices } from "@luckcheck/core";

export interface Run {
  /** 0 for the real prices. */
  readonly number: number;
  readonly seed: number;
  /** Makes the prices anew for each try, since a search may write to them. */
  readonly prices: () => Prices;
}

/** One way to run a search. */
export interface Runner {
  readonly fingerprint: string;
  /** How many runs may go at once. */
  readonly width: number;
  start(run: Run, signal: AbortSignal): Promise<unknown>;
  startWithoutPrices?(seed: number, signal: AbortSignal): Promise<number>;
  close?(): Promise<void>;
}
