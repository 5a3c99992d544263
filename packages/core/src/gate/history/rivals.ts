import type { ReturnStream } from "../../universe/universe.ts";
import type { EarlierTrial, History } from "./history.ts";

/** The earlier trials that are not among today's. */
export interface Rivals {
  /** Those that join the test by their returns. */
  readonly rules: readonly ReturnStream[];
  /** Those that can only be counted. */
  readonly unusable: ReadonlySet<EarlierTrial>;
}

export function rivalsOf({ attempts }: History, needsPositions: boolean): Rivals {
  const trials = [...new Set(attempts.flatMap(({ trials }) => [...trials]))].filter(
    ({ isToday }) => !isToday,
  );
  const unusable = new Set(
    trials.filter(({ returns, positions }) => returns.includes(Number.NaN) || (needsPositions && !positions)),
  );
  const rules = trials
    .filter((trial) => !unusable.has(trial))
    .map(({ returns, positions }, index): ReturnStream => {
      // No file can give a rule this name.
      return { name: `\0${index}`, params: {}, returns, positions, basis: "marked" };
    });
  return { rules, unusable };
}
