import type { Entrant, Field } from "../methods/field.ts";
import { STRETCHES, type Stretches } from "../methods/stretches.ts";

/**
 * Every way to hold back three of the twelve stretches. Holding back half would understate a real edge, which half
 * a history often misses, and holding back less would make the estimate noisier.
 */
const HELD_BACK = Int32Array.from(triplesBelow(STRETCHES).flat());
const SPLITS = HELD_BACK.length / 3;

/**
 * How much of a rule's mean score is owed to its having been chosen. The search is repeated on each split, and its
 * winners are scored on the stretches that were held back (cross-validation of the choice: Stone 1974).
 */
export function luckBySplits(field: Field, stretches: Stretches, judged: Entrant): number {
  const weightOf = criterionFor(field.entrants, judged);
  const weight = weightOf(judged);
  if (weight === 0) return 0;
  const scores = Float64Array.from(field.entrants, (entrant) => entrant.mean * weightOf(entrant)).sort();
  const [middle, best] = [scores[(scores.length - 1) >> 1], scores[scores.length - 1]];
  const luck = Math.max(0, best - heldBackMean(field.entrants, weightOf, stretches));
  // A rule that was picked from lower down had less luck, and one from the middle had none.
  const share = best > middle ? Math.max(0, (judged.mean * weight - middle) / (best - middle)) : 1;
  return (share * luck) / weight;
}

/** The Sharpe ratio, unless only its return makes the rule the winner. */
function criterionFor(entrants: readonly Entrant[], judged: Entrant): (entrant: Entrant) => number {
  const bySharpe = ({ variance }: Entrant): number => (variance > 0 ? 1 / Math.sqrt(variance) : 0);
  const byReturn = (): number => 1;
  const wins = (weightOf: (entrant: Entrant) => number): boolean =>
    entrants.every((other) => other.mean * weightOf(other) <= judged.mean * weightOf(judged));
  return !wins(bySharpe) && wins(byReturn) ? byReturn : bySharpe;
}

function heldBackMean(
  entrants: readonly Entrant[],
  weightOf: (entrant: Entrant) => number,
  stretches: Stretches,
): number {
  const chosen = new Float64Array(SPLITS).fill(-Infinity);
  const heldBack = new Float64Array(SPLITS);
  const own = new Float64Array(STRETCHES);
  for (const entrant of entrants) {
    const weight = weightOf(entrant);
    for (let at = 0; at < STRETCHES; at++) own[at] = weight * stretches.total(entrant.index, at);
    keepWinners(own, weight * stretches.total(entrant.index, 0, STRETCHES), chosen, heldBack);
  }
  // Each stretch is held back in a quarter of the splits.
  const periods = (SPLITS * stretches.periods(0, STRETCHES)) / 4;
  return heldBack.reduce((sum, total) => sum + total) / periods;
}

/** Of tied winners the worst is kept, so that the order of the rules does not matter. */
function keepWinners(own: Float64Array, total: number, chosen: Float64Array, heldBack: Float64Array): void {
  for (let split = 0, at = 0; split < SPLITS; split++, at += 3) {
    const held = own[HELD_BACK[at]] + own[HELD_BACK[at + 1]] + own[HELD_BACK[at + 2]];
    const seen = total - held;
    if (seen < chosen[split] || (seen === chosen[split] && held >= heldBack[split])) continue;
    chosen[split] = seen;
    heldBack[split] = held;
  }
}

function triplesBelow(count: number): number[][] {
  const below = (end: number): number[] => Array.from({ length: end }, (_, at) => at);
  return below(count).flatMap((a) => below(a).flatMap((b) => below(b).map((c) => [a, b, c])));
}
