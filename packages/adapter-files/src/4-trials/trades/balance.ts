// An account's balance after each trade is the last word on what the trades made.
import { advise, InputError, option } from "@luckcheck/core";
import { sum } from "../../lists.ts";

export interface Settled {
  /** In the order of the balances. */
  readonly profits: readonly number[];
  readonly capital: number;
  /** Money paid in or out just before each trade. */
  readonly transfers?: readonly number[];
  /** Whether the profits are the balance's steps, which would take in a deposit. */
  readonly isFromBalance: boolean;
}

/** The share of rows on which two columns must agree to be one account's. */
const MOSTLY = 0.8;

/** The share of the trades whose profit is the step in the balance. */
export function agreement(profits: readonly number[], balances: readonly number[]): number {
  const slack = slackOf(profits);
  const gaps = gapsOf(profits, balances);
  return gaps.length > 0 ? gaps.filter((gap) => Math.abs(gap) <= slack).length / gaps.length : 1;
}

export function agrees(profits: readonly number[], balances: readonly number[]): boolean {
  return agreement(profits, balances) >= MOSTLY;
}

/** Undefined where the balance has nothing to do with the profits. */
export function settle(
  profits: readonly number[],
  balances: readonly number[],
  capital: number | undefined,
): Settled | undefined {
  const gaps = gapsOf(profits, balances);
  const size = sum(profits.map(Math.abs));
  const kept = { profits, capital: balances[0] - profits[0], isFromBalance: false };
  const isNil = (gap: number): boolean => Math.abs(gap) <= Math.max(0.011, 1e-4 * size);
  if (isNil(sum(gaps))) return kept;
  if (capital && isNil(balances[balances.length - 1] - capital - sum(profits))) return { ...kept, capital };
  if (agrees(profits, balances)) {
    // A small gap is a cost. One far larger than a trade is money paid in or out.
    const isLarge = (gap: number, row: number): boolean =>
      Math.abs(gap) > 3 * Math.max(size / profits.length, Math.abs(profits[row]));
    const start =
      gaps.length > 0 && Math.abs(gaps[0]) > 0.011
        ? roundedNear(kept.capital, Math.abs(profits[0]))
        : kept.capital;
    const all = [kept.capital - start, ...gaps];
    const transfers = all.map((gap, row) => (isLarge(gap, row) ? gap : 0));
    return {
      ...kept,
      capital: start,
      profits: profits.map((profit, row) => profit + all[row] - transfers[row]),
      transfers,
    };
  }
  // Some lists give the balance before each trade.
  if (agrees([0, ...profits.slice(0, -1)], balances)) return { ...kept, capital: balances[0] };

  const steps = stepsOf(balances);
  const { slope, intercept, correlation } = lineThrough(profits.slice(1), steps);
  if (steps.length > 2 && !(correlation > 0.8)) return Math.abs(sum(gaps)) < 0.02 * size ? kept : undefined;
  const first = Number.isFinite(slope) && slope > 0 ? intercept + slope * profits[0] : profits[0] + gaps[0];
  const isNear =
    capital !== undefined &&
    Math.abs(balances[0] - capital - first) <= sum(steps.map(Math.abs)) / steps.length;
  return fromBalance(balances, isNear ? capital : roundedNear(balances[0] - first, Math.abs(first) / 5));
}

export function fromBalance(balances: readonly number[], capital: number): Settled {
  return { profits: stepsOf([capital, ...balances]), capital, isFromBalance: true };
}

/** Where an account stood before the first trade of a list that has only its balance after each. */
export function openingOf(first: number, capital: number | undefined): number {
  const near = [capital, 10 ** Math.round(Math.log10(first))].find(
    (start) => start && Math.abs(first / start - 1) <= 0.25,
  );
  if (near) return near;
  if (capital && Math.abs(Math.log(first / capital)) < Math.log(5)) return capital;
  throw new InputError(
    `Its first balance, ${first}, comes after a trade, so it is unknown where the account started.`,
    {
      fix: advise`Give that with ${option("capital")}.`,
    },
  );
}

/** An estimate of where an account started is likely the round sum beside it. */
function roundedNear(estimate: number, slack: number): number {
  const round = Number(estimate.toPrecision(2));
  return Math.abs(round - estimate) <= slack ? round : estimate;
}

function stepsOf(balances: readonly number[]): number[] {
  return balances.slice(1).map((balance, row) => balance - balances[row]);
}

function gapsOf(profits: readonly number[], balances: readonly number[]): number[] {
  return stepsOf(balances).map((step, row) => step - profits[row + 1]);
}

/** What rounding leaves between two columns that agree. */
function slackOf(profits: readonly number[]): number {
  const typical = sum(profits.map(Math.abs)) / profits.length;
  return Math.max(Math.min(0.016, typical / 20), typical / 500);
}

/** By least squares. */
export function lineThrough(
  xs: readonly number[],
  ys: readonly number[],
): Record<"slope" | "intercept" | "correlation", number> {
  const [meanX, meanY] = [xs, ys].map((values) => sum(values) / values.length);
  const [xx, xy, yy] = [
    [xs, xs, meanX, meanX] as const,
    [xs, ys, meanX, meanY] as const,
    [ys, ys, meanY, meanY] as const,
  ].map(([a, b, meanA, meanB]) => sum(a.map((value, row) => (value - meanA) * (b[row] - meanB))));
  return { slope: xy / xx, intercept: meanY - (xy / xx) * meanX, correlation: xy / Math.sqrt(xx * yy) };
}
