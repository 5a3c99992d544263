import { advise, option } from "../advice.ts";
import { at, InputError } from "../errors.ts";
import { average } from "../statistics/moments.ts";
import type { Calendar } from "../universe/calendar.ts";
import { readValues } from "../universe/series.ts";
import type { AnyUniverse, ReturnStream } from "../universe/universe.ts";
import { Exposure } from "./exposure.ts";
import type { Benchmark, TestSettings } from "./options.ts";
import { type Holding, Regression } from "./regression.ts";

/** What a rule has to beat. */
export interface Yardstick {
  readonly name: string;
  /** Writes the rule's returns in excess of it. */
  excess(rule: ReturnStream, out: Float64Array): void;
}

/** A benchmark's return in each period is the sum of its parts. */
type Part = readonly [returns: Float64Array, weight: number];

/** A rule that is its benchmark differs from it by rounding, which must not be tested for an edge. */
const ROUNDING = 1e-13;

export function yardstickFor(universe: AnyUniverse, benchmark: Benchmark, settings: TestSettings): Yardstick {
  if (benchmark === "cash" && !settings.cashRate)
    return { name: "cash", excess: (rule, out) => out.set(rule.returns) };
  const { name, partsOf } = describe(universe, benchmark, settings);
  return {
    name,
    excess: (rule, out) => subtract(rule.returns, partsOf(rule), settings.mean === "geometric", out),
  };
}

/** What idle cash earns in each period. Absent when that is nothing. */
export function cashReturns({ cashRate }: TestSettings, calendar: Calendar): Float64Array | undefined {
  if (!cashRate) return undefined;
  return typeof cashRate === "number"
    ? steady(cashRate, calendar)
    : readSeries(cashRate.returns, calendar, "cash rate");
}

function describe(
  universe: AnyUniverse,
  benchmark: Benchmark,
  settings: TestSettings,
): { name: string; partsOf(rule: ReturnStream): readonly Part[] } {
  const { calendar } = universe;
  const cash = cashReturns(settings, calendar);
  const inCash = (weight: number): Part[] => (cash ? [[cash, weight]] : []);
  const fixed = (name: string, parts: Part[]): ReturnType<typeof describe> => ({
    name,
    partsOf: () => parts,
  });
  if (benchmark === "cash") {
    const rate = cash && Math.expm1(average(cash.map(Math.log1p)) * calendar.periodsPerYear);
    return fixed(rate ? `cash at ${percent(rate, 3)}` : "cash", inCash(1));
  }
  if (typeof benchmark === "object") {
    if ("rate" in benchmark)
      return fixed(`a risk-free ${percent(benchmark.rate, 6)}`, [[steady(benchmark.rate, calendar), 1]]);
    if ("returns" in benchmark)
      return fixed(benchmark.name, [[readSeries(benchmark.returns, calendar, "benchmark"), 1]]);
    // Jensen's (1968) alpha. Factors are returns over cash, so the whole account earns the cash rate too.
    const factors = Object.entries(benchmark.factors).map(([name, values]) =>
      readSeries(values, calendar, `factor "${name}"`),
    );
    const regression = new Regression(factors);
    const loadings = (returns: Float64Array): Holding[] =>
      regression.fit(cash ? returns.map((value, period) => value - cash[period]) : returns, [
        ...factors.keys(),
      ]);
    return {
      name: benchmark.name,
      partsOf: ({ returns }) => [
        ...loadings(returns).map(([at, beta]): Part => [factors[at], beta]),
        ...inCash(1),
      ],
    };
  }

  marketOf(universe, `The benchmark "${benchmark}"`);
  const exposure = new Exposure(universe, cash);
  const { markets } = exposure;
  const portfolio = (parts: Part[]): Part[] => [
    ...parts,
    ...inCash(parts.reduce((rest, [, weight]) => rest - weight, 1)),
  ];
  if (benchmark === "buy-and-hold")
    return { name: benchmark, partsOf: (rule) => [[exposure.marketOf(rule).returns, 1]] };
  if (benchmark === "exposure")
    return {
      name: "the same average market exposure",
      partsOf: (rule) =>
        portfolio(exposure.holdingsOf(rule).map(([at, weight]) => [markets[at].returns, weight])),
    };
  // Aronson 2006, chapter 1: each position earns the market's return less the market's average.
  const drifts = markets.map(
    ({ returns }) =>
      (settings.mean === "geometric" ? Math.expm1(average(returns.map(Math.log1p))) : average(returns)) -
      (cash ? average(cash) : 0),
  );
  const ones = new Float64Array(calendar.periods).fill(1);
  return {
    name: "the market's trend",
    partsOf(rule) {
      const holdings = exposure.holdingsOf(rule);
      const trend: Part[] = rule.positions
        ? [[rule.positions, drifts[holdings[0][0]]]]
        : holdings.map(([at, weight]) => [ones, weight * drifts[at]]);
      return [...trend, ...inCash(1)];
    },
  };
}

export function marketOf({ market }: AnyUniverse, needer: string): Float64Array {
  if (market) return market;
  throw new InputError(`${needer} needs the market's prices.`, {
    fix: advise`Give them with ${option("prices")}.`,
  });
}

function steady(rate: number, { periods, periodsPerYear }: Calendar): Float64Array {
  return new Float64Array(periods).fill((1 + rate) ** (1 / periodsPerYear) - 1);
}

function percent(rate: number, digits: number): string {
  return `${Number((100 * rate).toPrecision(digits))}%`;
}

function readSeries(values: ArrayLike<number>, { days, periods }: Calendar, noun: string): Float64Array {
  const returns = at(noun, () => readValues(values, days, "return", -1));
  if (returns.length === periods) return returns;
  throw new InputError(`The ${noun} has ${returns.length} periods, and the rules have ${periods}.`, {
    fix: "Give it one return for each period.",
  });
}

function sumOf(parts: readonly Part[], out: Float64Array): Float64Array {
  out.fill(0);
  for (const [series, weight] of parts)
    for (let period = 0; period < out.length; period++) out[period] += series[period] * weight;
  return out;
}

function subtract(
  returns: Float64Array,
  parts: readonly Part[],
  geometric: boolean,
  out: Float64Array,
): void {
  // Most benchmarks have one part, which then needs no sum.
  const [series, weight] = parts.length === 1 ? parts[0] : [sumOf(parts, out), 1];
  for (let period = 0; period < out.length; period++) {
    const benchmark = series[period] * weight;
    const difference = returns[period] - benchmark;
    // The logarithm of 1 + this is the difference of the two log returns.
    const excess = geometric ? difference / (benchmark > -0.999 ? 1 + benchmark : 0.001) : difference;
    out[period] = Math.abs(difference) < ROUNDING ? 0 : excess;
  }
}
