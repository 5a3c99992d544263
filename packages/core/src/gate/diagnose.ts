import { validate } from "../errors.ts";
import { longRunVariance } from "../methods/block-length.ts";
import { modelConfidenceSet } from "../methods/confidence-set.ts";
import { Field } from "../methods/field.ts";
import { realityCheck } from "../methods/reality-check.ts";
import {
  averageTradeTest,
  backtestOverfitting,
  deflatedSharpe,
  haircutSharpe,
  minimumTrackRecord,
  moments,
  probabilisticSharpe,
  profitHurdle,
  trackRecord,
} from "../statistics/index.ts";
import { formatDay } from "../universe/time.ts";
import { type ReturnStream, type RuleUniverse, slicePeriods } from "../universe/universe.ts";
import { type CheckOptions, checkOptionsSchema } from "./options.ts";
import type { CheckResult, Diagnostics } from "./result.ts";

/** Above these, the second opinion would take longer than the verdict. */
const MOST_CONFIDENCE_SET_RULES = 1000;
const MOST_SPLITS = 500;
const MOST_WINDOWS = 60;

/** Second opinions on `result`, which `check` gave for this universe and these options. */
export async function diagnose(
  universe: RuleUniverse,
  result: CheckResult,
  options: CheckOptions = {},
): Promise<Diagnostics> {
  const rule = universe.rules.find(({ name }) => name === result.rule.name) as ReturnStream;
  const { alpha, seed, block, mean, resampling, ruleCount } = result;
  const profits = rule.trades?.profits ?? [];
  const hasSet = ruleCount > 1 && ruleCount <= MOST_CONFIDENCE_SET_RULES;
  return {
    ...(await sharpeOpinions(universe, rule, result, options)),
    averageTrade: profits.length > 1 ? averageTradeTest(profits) : undefined,
    overfitting: overfitting(universe),
    confidenceSet: hasSet
      ? (await modelConfidenceSet(universe, { alpha, seed, block, mean, resampling })).included
      : undefined,
    rolling: await rolling({ ...universe, rules: [rule] }, result),
  };
}

/** An adaptive search of unknown reach has no count to deflate by. */
async function sharpeOpinions(
  universe: RuleUniverse,
  rule: ReturnStream,
  result: CheckResult,
  options: CheckOptions,
): Promise<Diagnostics> {
  const { periodsPerYear, alpha, search, block, ruleCount, effectiveRules } = result;
  const reach = search.kind === "adaptive" ? search.space : search.trials;
  // These are of the returns over the benchmark that decided, as the verdict is.
  const isOverMarket =
    result.benchmarks[1]?.pValue > result.benchmarks[0].pValue && result.test !== "permutation";
  const settings = validate(checkOptionsSchema, { ...options, block }, "options");
  const field = await Field.of(
    { ...universe, rules: [rule] },
    settings,
    isOverMarket ? "exposure" : undefined,
  );
  const { mean, variance, deviations } = field.scores(rule);
  if (variance === 0 || reach === undefined) return {};
  // Autocorrelated returns hold less than their number says.
  const periods = Math.max(2, result.periods / Math.max(1, longRunVariance(deviations, block) / variance));
  const record = { ...trackRecord(deviations.map((value) => value + mean)), periods };
  const minimumYears =
    (minimumTrackRecord(record, { confidence: 1 - alpha }) / periodsPerYear) * (result.periods / periods);
  const haircut = { periods: result.periods, periodsPerYear, trials: search.trials, alpha };
  return {
    sharpe: {
      probabilistic: probabilisticSharpe(record),
      // The spread is that of worthless rules. The trials' own is too narrow among the best, and too wide beside losers.
      deflated: deflatedSharpe(record, {
        trials: effectiveRules + Math.max(0, reach - ruleCount),
        variance: 1 / periods,
      }),
      minimumYears: Number.isFinite(minimumYears) ? minimumYears : undefined,
    },
    haircut: {
      sharpe: haircutSharpe(result.rule.sharpe, haircut).sharpe,
      annualHurdle: profitHurdle(moments(rule.returns).sd * Math.sqrt(periodsPerYear), haircut),
    },
  };
}

function overfitting({ rules, calendar }: RuleUniverse): Diagnostics["overfitting"] {
  if (rules.length < 2 || calendar.periods < 4) return undefined;
  const { probability, splits } = backtestOverfitting(rules.map(({ returns }) => returns));
  const perYear = Math.sqrt(calendar.periodsPerYear);
  const step = Math.ceil(splits.length / MOST_SPLITS);
  return {
    probability,
    splits: splits
      .filter((_, index) => index % step === 0)
      .map(({ inSample, outOfSample }) => ({
        inSample: inSample * perYear,
        outOfSample: outOfSample * perYear,
      })),
  };
}

/** Windows of a third of the history, against cash. */
async function rolling(alone: RuleUniverse, { mean, seed }: CheckResult): Promise<Diagnostics["rolling"]> {
  const { periods, days } = alone.calendar;
  const window = Math.floor(periods / 3);
  if (window < 12) return undefined;
  const points = [];
  for (let end = periods; end >= window; end -= Math.ceil((periods - window) / MOST_WINDOWS)) {
    const { pValue } = await realityCheck(slicePeriods(alone, end - window, end), {
      mean,
      seed,
      resamples: 2000,
    });
    points.unshift({ period: end - 1, date: days && formatDay(days[end - 1]), pValue });
  }
  return { window, points };
}
