import { InputError } from "../errors.ts";
import type { Calendar } from "./calendar.ts";
import { type Market, sliceMarket } from "./markets.ts";
import type { PriceSeries } from "./prices.ts";
import type { Suspicion } from "./suspicion.ts";
import type { Day } from "./time.ts";
import type { TotalsTable } from "./totals.ts";

export type Params = Readonly<Record<string, string | number | boolean>>;

/** `marked`: open positions are valued every period. `realised`: profit shows only when a trade closes. */
export type Basis = "marked" | "realised";

export interface TradeSummary {
  /** The net profit of each closed trade, in money. */
  readonly profits: Float64Array;
  /** How many of them closed inside the window that is tested. Default: all. */
  readonly tested?: number;
  /** Whether any trade was, or may have been, held past the end of a day. */
  readonly overnight: boolean;
}

/** One rule's record, on the calendar of its universe. */
export interface ReturnStream {
  readonly name: string;
  readonly params: Params;
  /** Simple returns: 0 on a flat day, -1 on the day of ruin. */
  readonly returns: Float64Array;
  readonly basis: Basis;
  /** Exposure to the market during each period, as a signed fraction of equity. */
  readonly positions?: Float64Array;
  readonly trades?: TradeSummary;
  /** The markets that it trades, where it names them. */
  readonly symbols?: readonly string[];
  readonly suspicions?: readonly Suspicion[];
  /** In money, open trades included. */
  readonly netProfit?: number;
  /** The folds of a walk-forward test that it was joined from, each with its last day. */
  readonly folds?: readonly { readonly name: string; readonly until: Day }[];
}

/** What is known of the search that produced the rules. */
export interface Search {
  /** `adaptive`: later trials were chosen by the results of earlier ones (genetic, Bayesian, hill-climb). */
  readonly kind: "fixed" | "adaptive";
  /** Trials run, including those that failed or whose series were not kept. */
  readonly trials: number;
  /** Nothing was said of the search, so a lone series may be the best of many. */
  readonly isUncounted?: boolean;
  /** Trials that crashed, and so have no series. */
  readonly failed: number;
  /** The name of the rule that the optimizer chose. */
  readonly pick?: string;
  /** How many rules the search could have reached. */
  readonly space?: number;
}

/** Every rule that was tried, on one calendar. */
export interface RuleUniverse<Rules extends Iterable<ReturnStream> = readonly ReturnStream[]> {
  readonly calendar: Calendar;
  readonly rules: Rules;
  readonly search: Search;
  /** The optimizer's tables, whose trials `search` counts. */
  readonly totals?: readonly TotalsTable[];
  /** The bars that it was built with. */
  readonly prices?: readonly PriceSeries[];
  readonly markets?: readonly Market[];
  /** The simple return in each period of the markets that are listed, weighted equally. */
  readonly market?: Float64Array;
  /** The input's last day, if the window was given an end. The search may have seen all days up to it. */
  readonly inputUntil?: Day;
  /** What was assumed in reading the input, as sentences for the user. */
  readonly notes: readonly string[];
}

/** A universe that may make its rules anew on each pass, to save memory. */
export type AnyUniverse = RuleUniverse<Iterable<ReturnStream>>;

export function totalReturn(returns: Float64Array): number {
  let growth = 1;
  for (let period = 0; period < returns.length; period++) growth *= 1 + returns[period];
  return growth - 1;
}

/** Whether the rule was booked on exit days only, and may have been held overnight. */
export function hidesLosses({ basis, trades }: ReturnStream): boolean {
  return basis === "realised" && trades?.overnight !== false;
}

/** For callers without types. */
export function checkUniverse(universe: AnyUniverse): void {
  if (universe?.calendar) return;
  throw new InputError("This is not a universe.", {
    fix: "Build one with fromReturns, and await any promise of one.",
  });
}

/** The universe over periods `start` up to `end`. It shares the returns, and drops the totals in money. */
export function slicePeriods(universe: AnyUniverse, start: number, end: number): AnyUniverse {
  const { calendar, rules, market, markets } = universe;
  const slice = (rule: ReturnStream): ReturnStream => ({
    ...rule,
    returns: rule.returns.subarray(start, end),
    positions: rule.positions?.subarray(start, end),
    netProfit: undefined,
  });
  return {
    ...universe,
    calendar: { ...calendar, days: calendar.days?.slice(start, end), periods: end - start },
    market: market?.subarray(start, end),
    markets: markets?.map((one) => sliceMarket(one, start, end)),
    rules: Array.isArray(rules)
      ? rules.map(slice)
      : {
          *[Symbol.iterator](): Iterator<ReturnStream> {
            for (const rule of rules) yield slice(rule);
          },
        },
  };
}
