import { advise, InputError, option } from "@luckcheck/core";
import type { Finding } from "../../4-trials/finding.ts";
import type { ReadOptions } from "../../options.ts";

/** A closed trade's figures. The percentage is of the capital, and rounded to two places. */
export interface Progress {
  readonly profit: number;
  readonly cumulative: number;
  readonly percent: number;
}

/** Where the capital must lie. */
export type Bounds = readonly [least: number, most: number];

/** Half of the last place shown, and a little for the platform's own arithmetic. */
const ROUNDING = 0.0051;
/** Bounds this close give the capital. */
const NARROW = 1.1;
/** A capital this many times too small is a slip, and no choice of leverage. */
const FAR = 20;

/** Until 2025 the percentage was not cumulative, but each trade's profit over the equity before it. */
export function capitalBounds(rows: readonly Progress[]): Bounds | undefined {
  const cumulative = rows.map(({ cumulative, percent }) => baseOf(cumulative, percent, 0));
  const byTrade = rows.map(({ profit, cumulative, percent }) => baseOf(profit, percent, cumulative - profit));
  return [cumulative, byTrade]
    .map((all) => all.reduce((a, b) => [Math.max(a[0], b[0]), Math.min(a[1], b[1])], [0, Infinity]))
    .find(([least, most]) => least > 0 && least <= most && most < Infinity);
}

/** The capital on which, with `earlier` profits added, `amount` is `percent`. */
function baseOf(amount: number, percent: number, earlier: number): Bounds {
  const [money, share] = [Math.abs(amount), Math.abs(percent)];
  const most = share > ROUNDING ? (100 * (money + ROUNDING)) / (share - ROUNDING) : Infinity;
  return [(100 * (money - ROUNDING)) / (share + ROUNDING) - earlier, most - earlier];
}

export function isWithin(value: number, [least, most]: Bounds): boolean {
  return value >= least && value <= most;
}

/** For a list that states no capital: the one that its percentages imply, unless the user has a reason for another. */
export function* settleCapital(
  bounds: Bounds | undefined,
  rows: readonly Progress[],
  { capital: given }: ReadOptions,
): Generator<Finding, number | undefined> {
  if (!bounds || (given !== undefined && isWithin(given, bounds))) return given;
  const [least, most] = bounds;
  const implied = roundestIn(bounds);
  if (given === undefined) {
    if (most > NARROW * least) return undefined;
    yield { note: `A capital of ${implied} was worked out from TradingView's percentages.` };
    return implied;
  }
  const mismatch = `were made with a capital of about ${implied}, not ${given}`;
  const isRuin = given < least && rows.some(({ cumulative }) => cumulative <= -given);
  if (isRuin || given < least / FAR)
    throw new InputError(`Its percentages ${mismatch}.`, {
      fix: advise`Use ${option("capital", implied)}, or set the initial capital in TradingView and export again.`,
    });
  yield { note: `TradingView's percentages ${mismatch}, so its returns differ from these.` };
  return given;
}

/** People type a capital with few digits. */
function roundestIn([least, most]: Bounds): number {
  for (let unit = 10 ** Math.ceil(Math.log10(least)); ; unit /= 10) {
    const value = Number((Math.ceil(least / unit) * unit).toPrecision(12));
    if (value <= most || unit < 1e-9 * least) return value;
  }
}
