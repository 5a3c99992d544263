import {
  type Adjustment,
  adjustPValues,
  moments,
  normalCdf,
  normalQuantile,
  studentCdf,
} from "../statistics/index.ts";
import type { ReturnStream } from "../universe/universe.ts";
import { longRunVariance } from "./block-length.ts";
import { byScore, type Entrant, type Field } from "./field.ts";
import type { Outcome, Scale, Standing } from "./outcome.ts";

/**
 * One rule's p-value by formula, for tails too thin to resample. It allows for autocorrelation, with one degree
 * of freedom a block, and for negative skew (Hall 1992), which flatters a plain t statistic.
 */
export function tailPValue(field: Field, rule: ReturnStream): number {
  const { periods, block } = field.draws;
  const { mean, variance, deviations } = field.scores(rule);
  if (variance === 0) return 1;
  const t = mean / Math.sqrt(Math.max(variance, longRunVariance(deviations, block)) / (periods - 1));
  const skew = Math.min(0, moments(deviations).skewness) / Math.sqrt(periods);
  const corrected = t + (skew * t ** 2) / 3 + (skew ** 2 * t ** 3) / 27 + skew / 6;
  return studentCdf(-Math.min(t, corrected), Math.max(1, periods / block - 1));
}

/** Corrects each rule's own p-value for the number of trials, without regard to how alike the rules are. */
export function runAdjustment(field: Field, method: Adjustment, trials: number): Outcome {
  const alone = Array.from(field.universe.rules, (rule) => tailPValue(field, rule));
  const adjusted = adjustPValues(alone, method, trials);
  const scale = independentScale(field, trials);
  return {
    field,
    isExact: true,
    standings: field.entrants
      .toSorted(byScore(({ index }) => -alone[index]))
      .reverse()
      .map((entrant) =>
        formulaStanding(field, entrant, scale, alone[entrant.index], adjusted[entrant.index]),
      ),
    effectiveRules: () => field.entrants.length,
  };
}

/** The best of that many unrelated rules, in standard errors. */
export function independentScale({ settings: { resamples, alpha } }: Field, trials: number): Scale {
  return {
    unit: "return-at-own-risk",
    maxima: Float64Array.from({ length: resamples }, (_, index) =>
      toScore(-Math.expm1(Math.log((index + 0.5) / resamples) / trials)),
    ),
    hurdle: toScore(alpha / trials),
    pValueOf: (score) => Math.min(1, trials * normalCdf(-score)),
  };
}

export function formulaStanding(
  { draws }: Field,
  entrant: Entrant,
  scale: Scale,
  pValueAlone: number,
  pValue: number,
): Standing {
  const score = toScore(pValueAlone);
  // Only a clear gain is worth lowering for its skew and short history. Anything less is shown as it is.
  const error = Math.sqrt(entrant.variance / draws.periods);
  const [observed, size] =
    score > 1 ? [score, entrant.mean / score] : [error > 0 ? Math.min(1, entrant.mean / error) : 0, error];
  return { entrant, observed, size, scale, pValueAlone, pValue };
}

function toScore(pValue: number): number {
  return -normalQuantile(Math.min(Math.max(pValue, 1e-300), 1 - 1e-9));
}
