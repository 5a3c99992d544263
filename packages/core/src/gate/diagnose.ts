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
import { average } from "../statistics/moments.ts";
import { formatDay } from "../universe/time.ts";
import { type ReturnStream, type RuleUniverse, slicePeriods } from "../universe/universe.ts";
import { check } from "./check.ts";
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
    cost: cost(rule, result),
    delay: await delay(universe, rule, options),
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

/** Costs lower a rule's mean and barely move the range of luck, so the margin over the hurdle pays for them. */
function cost(rule: ReturnStream, result: CheckResult): Diagnostics["cost"] {
  const { luck, mean, periodsPerYear, verdict } = result;
  const { returns, positions, trades, netProfit } = rule;
  const scores = mean === "geometric" ? returns.map(Math.log1p) : returns;
  const perPeriod = (yearly: number): number =>
    luck.unit === "sharpe"
      ? (yearly / Math.sqrt(periodsPerYear)) * moments(scores).sd
      : (mean === "geometric" ? Math.log1p(yearly) : yearly) / periodsPerYear;
  const earned = average(scores);
  if (!(earned > 0)) return undefined;
  const spareShare = Math.max(0, perPeriod(luck.observed) - perPeriod(luck.hurdle)) / earned;
  const inUnit = (unit: "money-per-trade" | "fraction-traded", losesProfit: number): Diagnostics["cost"] => ({
    unit,
    losesPass: verdict === "fail" ? undefined : spareShare * losesProfit,
    losesProfit,
  });

  if (trades?.profits.length && netProfit)
    return inUnit("money-per-trade", netProfit / trades.profits.length);
  const traded =
    positions && average(positions.map((held, period) => Math.abs(held - (positions[period - 1] ?? 0))));
  return traded ? inUnit("fraction-traded", earned / traded) : undefined;
}

/** Gates the rule again, with each period's market gain swapped for that of the position before. */
async function delay(
  universe: RuleUniverse,
  rule: ReturnStream,
  options: CheckOptions,
): Promise<Diagnostics["delay"]> {
  if (universe.markets?.length !== 1 || !rule.positions || rule.trades?.overnight === false) return undefined;
  const [{ returns: market }] = universe.markets;
  const held = rule.positions;
  const positions = held.map((_, period) => held[period - 1] ?? 0);
  const returns = rule.returns.map((value, period) =>
    Math.max(-1, value + (positions[period] - held[period]) * market[period]),
  );
  const rules = universe.rules.map((other) => (other === rule ? { ...rule, returns, positions } : other));
  const late = await check(
    { ...universe, rules },
    { ...options, rule: rule.name, holdout: undefined, rerun: undefined },
  );
  return { annualReturn: late.rule.annualReturn, pValue: late.pValue };
}
