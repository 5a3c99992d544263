import { normalCdf } from "../statistics/index.ts";
import { quantile } from "../statistics/moments.ts";
import type { Params } from "../universe/universe.ts";
import type { Entrant, Field } from "./field.ts";
import type { Mean } from "./options.ts";
import { countAtLeast, pValueOf, type Tally } from "./tally.ts";

/** What the best of these rules would have scored if all were worthless. */
export interface Luck {
  /** What is measured: a yearly return over the benchmark (a fraction), or a yearly Sharpe ratio. */
  readonly unit: "annual-return" | "sharpe";
  /** True when each rule's luck was scaled to the volatility of the judged one. */
  readonly isAtOwnRisk?: boolean;
  /** The judged rule's own score. */
  readonly observed: number;
  readonly median: number;
  /** The score that a pass needs. */
  readonly hurdle: number;
}

/** What one resampling test says of the best rule. */
export interface TestResult {
  readonly pValue: number;
  /** Where the p-value would lie with unlimited resamples, at 99% confidence. */
  readonly pValueInterval: readonly [low: number, high: number];
  readonly alpha: number;
  readonly rule: {
    readonly name: string;
    readonly params: Params;
    /** Over the benchmark. */
    readonly annualReturn: number;
    /** As if it were the only rule tried. */
    readonly pValueAlone: number;
  };
  readonly luck: Luck;
  readonly ruleCount: number;
  readonly periods: number;
  readonly mean: Mean;
  readonly resampling: "stationary" | "circular";
  readonly block: number;
  readonly resamples: number;
  readonly seed: number;
  /** Each resample's best score by luck, ascending, in `luck.unit`. Not enumerable, so JSON and spreads omit it. */
  readonly nullDistribution: Float64Array;
}

/** A way to score rules, and what luck reaches on it. */
export interface Scale {
  /** `return-at-own-risk` is a ratio that is shown as a return, at the judged rule's volatility. */
  readonly unit: "return" | "return-at-own-risk" | "sharpe";
  /** The best null value of each resample, in ascending order. */
  readonly maxima: Float64Array;
  /** The score that a pass needs. */
  readonly hurdle: number;
  pValueOf(score: number): number;
}

/** One rule's outcome. */
export interface Standing {
  readonly entrant: Entrant;
  readonly scale: Scale;
  readonly observed: number;
  /** What one unit of the scale is worth as a mean return of this rule. */
  readonly size: number;
  readonly pValueAlone: number;
  readonly pValue: number;
}

/** A finished test. */
export interface Outcome {
  readonly field: Field;
  /** Best first. */
  readonly standings: readonly Standing[];
  effectiveRules(): number;
  /** White's own, where the test gave it along the way. */
  readonly realityCheckPValue?: number;
  /** True when the p-values come from a formula, and so have no Monte Carlo error. */
  readonly isExact?: boolean;
}

export function outcomeOf(field: Field, unit: "return" | "sharpe", tally: Tally): Outcome {
  const maxima = tally.maxima.toSorted();
  const scale: Scale = {
    unit,
    maxima,
    hurdle: quantile(maxima, 1 - field.settings.alpha),
    pValueOf: (score) => pValueOf(countAtLeast(maxima, score), maxima.length),
  };
  const counts = tally.counts();
  return {
    field,
    standings: counts.map(({ entrant, observed, pValueAlone, pValue }) => {
      const size = unit === "sharpe" ? Math.sqrt(entrant.variance) : 1;
      return { entrant, scale, observed, size, pValueAlone, pValue };
    }),
    effectiveRules: () =>
      effectiveRules(
        Float64Array.from(counts, ({ standardError }) => standardError),
        maxima,
      ),
  };
}

/**
 * Were the rules independent, their own chances of staying under a score would multiply. How far the real
 * chance falls short of that, at the median of luck, gives the share of them that count (Šidák 1967).
 */
export function effectiveRules(standardErrors: Float64Array, maxima: Float64Array): number {
  const median = quantile(maxima, 0.5);
  const varying = standardErrors.filter((error) => error > 0);
  let logChance = 0;
  for (const error of varying) logChance += Math.log1p(-normalCdf(-median / error));
  const count = varying.length * Math.abs(Math.log(0.5) / logChance);
  return count > 1 ? Math.min(varying.length, Math.round(Number(count.toPrecision(2)))) : 1;
}

export function resultOf({ field, standings, isExact }: Outcome, standing = standings[0]): TestResult {
  const { alpha, mean, resamples } = field.settings;
  const { periods, resampling, block, seed } = field.draws;
  const { entrant, observed, size, pValue, pValueAlone } = standing;
  const { unit, maxima, hurdle } = standing.scale;
  const perYear = Math.sqrt(field.universe.calendar.periodsPerYear);
  const inUnit = (value: number): number =>
    unit === "sharpe" ? value * perYear : field.annualise(value * size);

  const result = {
    pValue,
    pValueInterval: isExact ? ([pValue, pValue] as const) : monteCarloInterval(pValue, resamples),
    alpha,
    rule: {
      name: entrant.name,
      params: entrant.params,
      annualReturn: field.annualise(entrant.mean),
      pValueAlone,
    },
    luck: {
      unit: unit === "sharpe" ? unit : ("annual-return" as const),
      ...(unit === "return-at-own-risk" && { isAtOwnRisk: true }),
      observed: inUnit(observed),
      median: inUnit(quantile(maxima, 0.5)),
      hurdle: inUnit(hurdle),
    },
    ruleCount: field.entrants.length,
    ...{ periods, mean, resampling, block, resamples, seed },
  };
  return withNullDistribution(result, maxima.map(inUnit));
}

/** Hidden from JSON, where it would bury the verdict under thousands of numbers. */
export function withNullDistribution<T>(
  result: T,
  value: Float64Array,
): T & { nullDistribution: Float64Array } {
  return Object.defineProperty(result, "nullDistribution", { value }) as T & {
    nullDistribution: Float64Array;
  };
}

/** Wilson's (1927) score interval at 99%. */
export function monteCarloInterval(share: number, draws: number): [low: number, high: number] {
  const z = 2.5758293035489;
  const weight = (z * z) / draws;
  const centre = (share + weight / 2) / (1 + weight);
  const half = (z * Math.sqrt((share * (1 - share) + weight / 4) / draws)) / (1 + weight);
  return [Math.max(0, centre - half), share === 1 ? 1 : Math.min(1, centre + half)];
}
