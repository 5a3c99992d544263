import type { Params } from "../universe/universe.ts";
import type { Field } from "./field.ts";
import type { Mean } from "./options.ts";
import type { Standing, Tally } from "./tally.ts";

/** What the best of these rules would have scored if all were worthless. */
export interface Luck {
  /** What is measured: a yearly return over the benchmark (a fraction), or a yearly Sharpe ratio. */
  readonly unit: "annual-return" | "sharpe";
  /** The judged rule's own score. */
  readonly observed: number;
  readonly median: number;
  /** The score that luck beats only alpha of the time. */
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

/** A finished test. */
export interface Outcome {
  readonly field: Field;
  readonly unit: Luck["unit"];
  /** Best first. */
  readonly standings: readonly Standing[];
  /** The best null value of each resample, in ascending order. */
  readonly maxima: Float64Array;
  /** True when the p-values come from a formula, and so have no Monte Carlo error. */
  readonly isExact?: boolean;
}

export function outcomeOf(field: Field, unit: Luck["unit"], tally: Tally): Outcome {
  return { field, unit, standings: tally.standings(), maxima: tally.maxima.toSorted() };
}

export function resultOf(
  { field, unit, standings, maxima, isExact }: Outcome,
  standing = standings[0],
): TestResult {
  const { alpha, mean, resamples } = field.settings;
  const { periods, resampling, block, seed } = field.draws;
  const { entrant, observed, pValue, pValueAlone } = standing;
  const perYear = Math.sqrt(field.universe.calendar.periodsPerYear);
  const inUnit = (value: number): number => (unit === "sharpe" ? value * perYear : field.annualise(value));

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
      unit,
      observed: inUnit(observed),
      median: inUnit(quantile(maxima, 0.5)),
      hurdle: inUnit(quantile(maxima, 1 - alpha)),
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

export function quantile(sorted: Float64Array, share: number): number {
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

/** Wilson's (1927) score interval at 99%. */
export function monteCarloInterval(share: number, draws: number): [low: number, high: number] {
  const z = 2.5758293035489;
  const weight = (z * z) / draws;
  const centre = (share + weight / 2) / (1 + weight);
  const half = (z * Math.sqrt((share * (1 - share) + weight / 4) / draws)) / (1 + weight);
  return [Math.max(0, centre - half), share === 1 ? 1 : Math.min(1, centre + half)];
}
