// The earlier trials that today's rule is tested against.
import { moments } from "../../statistics/index.ts";
import type { ReturnStream } from "../../universe/universe.ts";
import type { EarlierAttempt, EarlierTrial, History } from "./history.ts";
import { isSameRule } from "./likeness.ts";
import { StandIns } from "./stand-in.ts";

export interface Rivals {
  /** Those that join the test by their returns. */
  readonly rules: readonly ReturnStream[];
  /** Those that can only be counted. */
  readonly unusable: ReadonlySet<EarlierTrial>;
}

/** `standing` is the pass that today's rule rests on, if any. */
export function rivalsOf(
  history: History,
  standing: EarlierAttempt | undefined,
  { market, needsPositions }: { market?: Float64Array; needsPositions: boolean },
): Rivals {
  const today = [...history.today.trials];
  const trialsOf = (keep: (attempt: EarlierAttempt) => boolean): Set<EarlierTrial> =>
    new Set(
      history.attempts.filter(keep).flatMap(({ trials }) => [...trials].filter(({ isToday }) => !isToday)),
    );
  const meant = trialsOf(({ voided, number }) => !voided && number <= (standing?.number ?? Infinity));
  const sound = trialsOf(({ voided, verdict }) => !voided && verdict !== "fail");
  const namesakes = new Map(today.map((trial) => [trial.name, trial]));
  // With a mistyped fee or size, it is today's rule all the same.
  const isMistyped = (trial: EarlierTrial, namesake = namesakes.get(trial.name)): boolean =>
    !meant.has(trial) && namesake !== undefined && isSameRule(namesake, trial);
  const all = [...trialsOf(() => true)].filter((trial) => !isMistyped(trial));
  const unusable = new Set(all.filter(({ positions }) => needsPositions && !positions));
  const standIns = new StandIns(today, market);
  const wildest = all.length > meant.size ? Math.max(...today.map(({ returns }) => moments(returns).sd)) : 0;

  const rules = all
    .filter((trial) => !unusable.has(trial))
    .map((trial, index): ReturnStream => {
      const { returns: filled, positions } = standIns.fill(trial);
      const tamed = meant.has(trial) ? filled : tame(filled, wildest);
      const returns = sound.has(trial) || namesakes.has(trial.name) ? tamed : breakEven(tamed);
      // No file can give a rule this name.
      return { name: `\0${index}`, params: {}, returns, positions, basis: "marked" };
    });
  return { rules, unusable };
}

/** A trial that was set aside, or came after the pass, still counts. A mistake in its units must not swamp the test. */
function tame(returns: Float64Array, sd: number): Float64Array {
  const scale = sd / moments(returns).sd;
  return scale < 1 ? returns.map((value) => value * scale) : returns;
}

/**
 * Some tests leave clear losers out of luck's reach. Then a grid could fail under heavy costs, and its winner come
 * back under light ones as if it had had no rivals.
 */
function breakEven(returns: Float64Array): Float64Array {
  let logSum = 0;
  // Logarithms are slow, and a product of this many cannot overflow.
  for (let start = 0; start < returns.length; start += 32) {
    let growth = 1;
    for (let period = start; period < Math.min(start + 32, returns.length); period++)
      growth *= 1 + returns[period];
    logSum += Math.log(growth);
  }
  if (logSum >= 0 || logSum === -Infinity) return returns;
  const lift = Math.exp(-logSum / returns.length);
  const lifted = new Float64Array(returns.length);
  for (let period = 0; period < returns.length; period++) lifted[period] = (1 + returns[period]) * lift - 1;
  return lifted;
}
