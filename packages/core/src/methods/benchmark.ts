import { advise, option } from "../advice.ts";
import { at, InputError } from "../errors.ts";
import { readValues } from "../universe/series.ts";
import type { AnyUniverse, ReturnStream } from "../universe/universe.ts";
import type { Benchmark } from "./options.ts";

/** What a rule has to beat. */
export interface Yardstick {
  readonly name: string;
  /** Writes the rule's returns in excess of it. */
  excess(rule: ReturnStream, out: Float64Array): void;
}

/** A rule that is its benchmark differs from it by rounding, which must not be tested for an edge. */
const ROUNDING = 1e-13;

export function yardstickFor(universe: AnyUniverse, benchmark: Benchmark, geometric: boolean): Yardstick {
  if (benchmark === "cash") return { name: "cash", excess: (rule, out) => out.set(rule.returns) };

  const against = (
    name: string,
    series: (rule: ReturnStream) => [Float64Array, weight: number],
  ): Yardstick => ({
    name,
    excess: (rule, out) => subtract(rule.returns, ...series(rule), geometric, out),
  });
  const { days, periods, periodsPerYear } = universe.calendar;
  const ones = new Float64Array(periods).fill(1);

  if (typeof benchmark === "object" && "rate" in benchmark) {
    const perPeriod = (1 + benchmark.rate) ** (1 / periodsPerYear) - 1;
    return against(`a risk-free ${Number((100 * benchmark.rate).toPrecision(6))}%`, () => [ones, perPeriod]);
  }
  if (typeof benchmark === "object") {
    const returns = at("benchmark", () => readValues(benchmark.returns, days, "return", -1));
    if (returns.length !== periods) {
      throw new InputError(`The benchmark has ${returns.length} periods, and the rules have ${periods}.`, {
        fix: "Give it one return for each period.",
      });
    }
    return against(benchmark.name, () => [returns, 1]);
  }

  const market = marketOf(universe, `The benchmark "${benchmark}"`);
  if (benchmark === "buy-and-hold") return against("buy-and-hold", () => [market, 1]);
  const exposure = exposureTo(market);
  if (benchmark === "exposure")
    return against("the same average market exposure", (rule) => [market, exposure(rule)]);
  // Aronson 2006, chapter 1: each position earns the market's return less the market's average.
  const drift = geometric ? Math.expm1(average(market.map(Math.log1p))) : average(market);
  return against("the market's trend", (rule) =>
    rule.positions ? [rule.positions, drift] : [ones, drift * exposure(rule)],
  );
}

export function marketOf({ market }: AnyUniverse, needer: string): Float64Array {
  if (market) return market;
  throw new InputError(`${needer} needs the market's prices.`, {
    fix: advise`Give them with ${option("prices")}.`,
  });
}

export function average(values: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return sum / values.length;
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}

/** A rule's average position where that is known, else its beta. */
function exposureTo(market: Float64Array): (rule: ReturnStream) => number {
  const drift = average(market);
  const deviations = market.map((value) => value - drift);
  const spread = dot(deviations, deviations);
  return ({ returns, positions, trades }) => {
    if (positions && !trades) return average(positions);
    const beta = spread > 0 ? dot(returns, deviations) / spread : 0;
    // Positions taken from trades miss those opened and closed within a day, so the harsher figure counts.
    return positions && (average(positions) - beta) * drift > 0 ? average(positions) : beta;
  };
}

function subtract(
  returns: Float64Array,
  series: Float64Array,
  weight: number,
  geometric: boolean,
  out: Float64Array,
): void {
  for (let period = 0; period < returns.length; period++) {
    const benchmark = series[period] * weight;
    const difference = returns[period] - benchmark;
    // The logarithm of 1 + this is the difference of the two log returns.
    const excess = geometric ? difference / (benchmark > -0.999 ? 1 + benchmark : 0.001) : difference;
    out[period] = Math.abs(difference) < ROUNDING ? 0 : excess;
  }
}
