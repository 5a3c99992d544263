import { advise, option } from "../advice.ts";
import { InputError } from "../errors.ts";
import { type Day, formatDay } from "./time.ts";
import type { EquityTrial, ReturnsTrial } from "./trial.ts";

/** A record with a return for every period that it covers. */
export interface Series {
  readonly days: readonly Day[] | undefined;
  readonly returns: Float64Array;
  readonly positions?: Float64Array;
  readonly netProfit?: number;
}

export type Days = readonly Day[] | undefined;

export function seriesFromReturns(trial: ReturnsTrial, days: Days): Series {
  const returns = readValues(trial.returns, days, "return", -1);
  const held = trial.exposure ?? trial.listedPositions;
  const positions = held && readValues(held, days, "exposure");
  return byDay({ days, returns, positions });
}

export function seriesFromEquity(trial: EquityTrial, days: Days): Series {
  const equity = readValues(trial.equity, days, "equity value");
  const flows = trial.flows && readValues(trial.flows, days, "deposit");
  const first = trial.capital === undefined ? 1 : 0;
  let before = readCapital(trial.capital ?? equity[0]);
  let netProfit = 0;
  const returns = new Float64Array(equity.length - first);
  for (let point = first; point < equity.length; point++) {
    const flow = flows?.[point] ?? 0;
    const profit = equity[point] - before - flow;
    netProfit += profit;
    returns[point - first] = returnOn(before, profit, flow);
    before = equity[point];
  }
  const positions =
    trial.listedPositions && readValues(trial.listedPositions, days, "position").subarray(first);
  return {
    ...byDay({ days: first ? withoutFirst(days) : days, returns: endAtRuin(returns), positions }),
    netProfit,
  };
}

export function readCapital(capital: number): number {
  if (Number.isFinite(capital) && capital > 0) return capital;
  throw new InputError(`The starting capital is ${capital}.`, {
    fix: advise`Returns need an account value above zero: give it with ${option("capital")}.`,
  });
}

/** A deposit counts from the start of its period and a withdrawal from the end: neither inflates a return. */
export function returnOn(equity: number, profit: number, flow: number): number {
  const base = equity + Math.max(0, flow);
  return base > 0 ? Math.max(-1, profit / base) : 0;
}

/** An account that has lost everything stays flat. */
export function endAtRuin(returns: Float64Array): Float64Array {
  const ruin = returns.indexOf(-1);
  return ruin < 0 ? returns : returns.fill(0, ruin + 1);
}

/** Checks every value. A Float64Array is used as it is, since a copy would double the memory. */
export function readValues(
  values: ArrayLike<number>,
  days: Days,
  noun: string,
  least = -Number.MAX_VALUE,
): Float64Array {
  if (days && values.length !== days.length) {
    throw new InputError(`There are ${values.length} ${noun}s for ${days.length} dates.`, {
      fix: "Give one for every date.",
    });
  }
  const numbers = values instanceof Float64Array ? values : new Float64Array(values.length);
  for (let index = 0; numbers !== values && index < numbers.length; index++)
    numbers[index] = typeof values[index] === "number" ? values[index] : Number.NaN;
  const index = firstOutside(numbers, least, Number.MAX_VALUE);
  if (index >= 0) {
    throw new InputError(`The ${noun} is ${values[index]}.`, {
      place: days ? formatDay(days[index]) : `period ${index + 1}`,
      fix: Number.isFinite(values[index])
        ? "No account loses more than 100%: give fractions (0.01 for 1%), not percent or money."
        : "An unknown value cannot be tested: give a number (a flat day's return is 0).",
    });
  }
  return numbers;
}

/** Apart, so that V8 compiles it for one kind of array. */
function firstOutside(numbers: Float64Array, least: number, most: number): number {
  for (let index = 0; index < numbers.length; index++)
    if (!(numbers[index] >= least && numbers[index] <= most)) return index;
  return -1;
}

// Rules that share their dates share these arrays too, which makes aligning them a comparison of identity.
const tails = new WeakMap<readonly Day[], readonly Day[]>();
const distinctDays = new WeakMap<readonly Day[], readonly Day[]>();

export function withoutFirst(days: Days): Days {
  if (days && !tails.has(days)) tails.set(days, days.slice(1));
  return days && tails.get(days);
}

/** Compounds the returns, and averages the positions, of points that share a day. */
export function byDay(points: Series): Series {
  if (!points.days) return points;
  const days = distinctDays.get(points.days) ?? [...new Set(points.days)];
  distinctDays.set(points.days, days);
  if (days.length === points.days.length) return points;

  const returns = new Float64Array(days.length);
  const positions = points.positions && new Float64Array(days.length);
  for (let period = 0, point = 0; period < days.length; period++) {
    for (let count = 1; points.days[point] === days[period]; point++, count++) {
      returns[period] += points.returns[point] * (1 + returns[period]);
      if (positions && points.positions)
        positions[period] += (points.positions[point] - positions[period]) / count;
    }
  }
  return { days, returns, positions };
}
