import type { Entrant, Field } from "../methods/field.ts";
import { STRETCHES, type Stretches } from "../methods/stretches.ts";
import { formatDay } from "../universe/time.ts";
import type { Replayed, WalkForward } from "./result.ts";

/** In stretches. Three to one is the usual ratio of choosing to trading. */
const TRAINING = 3;
const ROUNDING = 1e-11;

/** A walk-forward test from the returns alone: choose the best return on each window, and trade the next. */
export function replay(field: Field, stretches: Stretches): WalkForward {
  const { days } = field.universe.calendar;
  const steps = Array.from({ length: STRETCHES - TRAINING }, (_, first) => {
    const traded = first + TRAINING;
    const { name, index } = bestIn(field.entrants, ({ index }) => stretches.total(index, first, traded));
    const totals = {
      inSample: stretches.total(index, first, traded),
      outOfSample: stretches.total(index, traded),
      allRules: heldEqually(field, stretches, traded),
    };
    return {
      name,
      traded,
      totals,
      seen: stretches.periods(first, traded),
      unseen: stretches.periods(traded),
    };
  });

  const yearly = (some: typeof steps): Replayed => {
    const over = (figure: keyof Replayed, periods: "seen" | "unseen"): number =>
      field.annualise(
        some.reduce((sum, { totals }) => sum + totals[figure], 0) /
          some.reduce((sum, step) => sum + step[periods], 0),
      );
    return {
      inSample: over("inSample", "seen"),
      outOfSample: over("outOfSample", "unseen"),
      allRules: over("allRules", "unseen"),
    };
  };
  return {
    ...yearly(steps),
    windows: steps.map((step) => {
      const [start, end] = stretches.edges.slice(step.traded);
      const [from, to] = days ? [days[start], days[end - 1]].map(formatDay) : [];
      return { start, end, from, to, rule: step.name, ...yearly([step]) };
    }),
  };
}

/** Names break ties. The totals carry rounding from the rule's other periods, which must not. */
function bestIn(entrants: readonly Entrant[], totalOf: (entrant: Entrant) => number): Entrant {
  let best = entrants[0];
  let most = -Infinity;
  for (const entrant of entrants) {
    const total = totalOf(entrant);
    if (total < most - ROUNDING || (total < most + ROUNDING && entrant.name > best.name)) continue;
    best = entrant;
    most = total;
  }
  return best;
}

/** The total score of equal stakes in every rule, left alone for one stretch. */
function heldEqually({ entrants, settings }: Field, stretches: Stretches, stretch: number): number {
  const isLog = settings.mean === "geometric";
  let sum = 0;
  for (const { index } of entrants) {
    const total = stretches.total(index, stretch);
    sum += isLog ? Math.exp(Math.max(-700, Math.min(690, total))) : total;
  }
  return isLog ? Math.log(sum / entrants.length) : sum / entrants.length;
}
