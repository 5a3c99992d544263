import { sharpeRatio } from "../../statistics/index.ts";

/** The mean in standard errors. */
export function strengthOf(gains: ArrayLike<number>): number {
  return sharpeRatio(gains) * Math.sqrt(gains.length);
}

/** A strength that needs no help to pass, even as the best of this many trials. */
export function ampleStrength(trials: number): number {
  return Math.max(3.5, 1 + Math.sqrt(2 * Math.log(trials)));
}
