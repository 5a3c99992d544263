// Stricter p-values, for the cases in which the main one leans toward passing.
import type { Standing } from "../methods/outcome.ts";
import { formulaStanding, independentScale, tailPValue } from "../methods/t-test.ts";
import type { ReturnStream, Search } from "../universe/universe.ts";
import type { Judgement, Leg } from "./judge.ts";
import type { Confirmation } from "./result.ts";
import { trialsSaved } from "./totals.ts";

/** Beyond any search that could be run, and still a whole number. */
const MOST_TRIALS = 1e15;

export function formulaPValueOf({ legs }: Judgement, rule: ReturnStream): number {
  return Math.max(...legs.map(({ outcome }) => tailPValue(outcome.field, rule)));
}

/** Centring on the sample's own mean shrinks the resampled variance by 2 blocks' worth, as Bessel's n - 1 does. */
export function besselPValue({ outcome: { field, isExact }, standing }: Leg): number {
  const { block, periods } = field.draws;
  const shrunk = standing.observed * Math.sqrt(1 - (2 * block - 1) / periods);
  return isExact ? standing.pValue : standing.scale.pValueOf(shrunk);
}

/** Bounds the p-value as if every rule that we were not shown had its own chance to be this lucky. */
export function corrections({ deciding }: Judgement, alone: number, search: Search): Confirmation[] {
  const shown = deciding.outcome.field.entrants.length;
  const method = search.kind === "adaptive" && search.space !== undefined ? "space" : "trials";
  const count = countOf(search);
  if (method === "trials" && count <= shown) return [];
  const bounds = [
    chancesOf(deciding, alone, search) * alone,
    deciding.standing.pValue + (count - shown) * alone,
  ];
  return [{ method, pValue: Math.min(1, ...bounds) }];
}

/** How many unrelated trials would be as lucky as the search's, for all that its totals show. */
export function chancesOf({ outcome: { field }, standing }: Leg, alone: number, search: Search): number {
  const count = countOf(search);
  if (search.kind === "adaptive" || count <= field.entrants.length || !field.universe.totals) return count;
  return Math.max(1, count - trialsSaved(field, field.rule(standing.entrant), alone));
}

/** The largest count whose correction stays within alpha. */
export function trialsCovered({ deciding }: Judgement, alone: number, search: Search): number {
  const { outcome, standing } = deciding;
  const { entrants, settings } = outcome.field;
  const spare = settings.alpha - standing.pValue;
  // A test by formula has the count in its p-value already, and may pass with a smaller one.
  if (spare < 0 && !outcome.isExact) return 0;
  const besideShown = spare < 0 ? 0 : entrants.length + spare / alone;
  const chances = chancesOf(deciding, alone, search);
  const saved = chances * alone <= settings.alpha ? countOf(search) - chances : 0;
  return Math.floor(Math.min(MOST_TRIALS, Math.max(settings.alpha / alone + saved, besideShown)));
}

/** Where the rule stands among all the trials, when most of them are known only by their number. */
export function standingAmong(leg: Leg, rule: ReturnStream, search: Search): Standing {
  const { outcome, standing } = leg;
  const { field } = outcome;
  const [count, alone] = [countOf(search), tailPValue(field, rule)];
  const [shown, chances] = [field.entrants.length, chancesOf(leg, alone, search)];
  if (
    count < 2 * shown ||
    standing.pValue + (count - shown) * alone <= Math.min(chances * alone, field.settings.alpha)
  )
    return standing;
  return formulaStanding(field, standing.entrant, independentScale(field, chances), alone, standing.pValue);
}

function countOf({ kind, trials, space = 0 }: Search): number {
  return Math.max(trials, kind === "adaptive" ? space : 0);
}
