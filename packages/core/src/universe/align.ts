import { advise, option } from "../advice.ts";
import { at, InputError } from "../errors.ts";
import { type Account, activeDays, seriesOn } from "./account.ts";
import { daysBetween, lastAtOrBefore } from "./calendar.ts";
import type { PriceSeries } from "./prices.ts";
import type { Series } from "./series.ts";
import { type Day, formatDay, isWeekend } from "./time.ts";

/** First and last day, both included. An open end is infinite. */
export type Span = readonly [first: Day, last: Day];

export interface Unaligned {
  /** Names the trial in messages. */
  readonly place: string;
  readonly range: Span | undefined;
  readonly record: Series | Account;
  /** The day of its first row. That of an equity curve has no return. */
  readonly opening?: Day;
}

export interface Aligned {
  readonly days: readonly Day[] | undefined;
  readonly series: Series[];
  /** True when nothing declared the test's range, so that it had to be taken from the trades. */
  readonly isRangeGuessed: boolean;
}

/** Puts every record on one calendar, inside `window`. Nothing is cut unless the window asks for it. */
export function align(trials: readonly Unaligned[], window: Span, markets: readonly PriceSeries[]): Aligned {
  const starts = new Set(trials.map(({ record }) => ("returns" in record ? record.days?.[0] : undefined)));
  const dense = trials.flatMap(({ place, record, opening }) =>
    "returns" in record
      ? [{ place, ...cut(starts.has(opening) ? flatOn(opening, record) : record, window) }]
      : [],
  );
  const accounts = trials.filter(({ record }) => !("returns" in record));
  const ranges = [
    ...dense.flatMap(({ place, days }) => (days?.length ? [{ place, span: spanOf(days) }] : [])),
    ...accounts.flatMap(({ place, range }) => (range ? [{ place, span: overlap(range, window) }] : [])),
  ];
  checkOneRange(ranges);
  for (const other of dense) checkSameDays(dense[0], other);

  const days = dense.length > 0 ? dense[0].days : calendarFor(accounts, ranges[0]?.span, window, markets);
  const periods = days?.length ?? dense[0].returns.length;
  if (periods < 2) {
    throw new InputError(`The test has ${periods === 1 ? "only one period" : "no periods"}.`, {
      place: trials[0].place,
      fix: "Returns are tested day by day: give a longer history.",
    });
  }
  let next = 0;
  const series = trials.map(({ place, record }) =>
    "returns" in record ? dense[next++] : at(place, () => placeAccount(record, days, window)),
  );
  return {
    days,
    series,
    isRangeGuessed: dense.length + ranges.length === 0 && !window.every(Number.isFinite),
  };
}

/** Before any window is applied. */
export function lastDayOf(trials: readonly Unaligned[]): Day {
  let last = -Infinity;
  for (const { record, range } of trials) {
    const days = "returns" in record ? (record.days?.slice(-1) ?? []) : activeDays(record);
    for (const day of [...days, ...(range ?? [])]) last = Math.max(last, day);
  }
  return last as Day;
}

function spanOf(days: readonly Day[]): Span {
  return [days[0], days[days.length - 1]];
}

function overlap(a: Span, b: Span): Span {
  return [Math.max(a[0], b[0]) as Day, Math.min(a[1], b[1]) as Day];
}

function describe([first, last]: Span): string {
  return `${formatDay(first)} to ${formatDay(last)}`;
}

/** Equity that still stood at its base on a day when another rule had moved was flat that day. */
function flatOn(day: Day | undefined, series: Series): Series {
  const { days, returns, positions } = series;
  if (day === undefined || !days || days[0] === day) return series;
  const padded = (values: Float64Array): Float64Array => Float64Array.from([0, ...values]);
  return {
    ...series,
    days: [day, ...days],
    returns: padded(returns),
    positions: positions && padded(positions),
  };
}

function cut(series: Series, window: Span): Series {
  if (!window.some(Number.isFinite)) return series;
  const { days, returns, positions } = series;
  if (!days)
    throw new InputError("A window needs dates, and these returns have none.", {
      fix: advise`Add the dates, or leave out ${option("from")} and ${option("to")}.`,
    });
  const start = lastAtOrBefore(days, window[0] - 1) + 1;
  const end = lastAtOrBefore(days, window[1]) + 1;
  if (end - start === days.length) return series;
  return {
    days: days.slice(start, end),
    returns: returns.subarray(start, end),
    positions: positions?.subarray(start, end),
  };
}

function checkOneRange(ranges: readonly { place: string; span: Span }[]): void {
  const differing = ranges.find(({ span }) => span.some((day, end) => day !== ranges[0].span[end]));
  if (!differing) return;
  const [first, last] = ranges.map(({ span }) => span).reduce(overlap);
  // Without a common window, the two that share the least are at fault.
  const odd = (first < last ? undefined : ranges.find(({ span }) => span[0] === first)) ?? differing;
  const model =
    (first < last ? undefined : ranges.find((one) => one !== odd && one.span[1] === last)) ?? ranges[0];
  throw new InputError(
    `It covers ${describe(odd.span)}, but ${model.place} covers ${describe(model.span)}.`,
    {
      place: odd.place,
      fix:
        first < last
          ? advise`Run all trials over one range, or test their common window with ${option("from", formatDay(first))} ${option("to", formatDay(last))}.`
          : 'The trials have no window in common: run them all over one range. If they are the folds of a walk-forward test, each must start where the one before it ends, and have "fold" in its name.',
    },
  );
}

function checkSameDays(model: Series & { place: string }, other: Series & { place: string }): void {
  const fail = (problem: string): never => {
    throw new InputError(problem, {
      place: other.place,
      fix: "Give every rule the same dates; a flat day is 0.",
    });
  };
  if (model.days && other.days && model.days !== other.days) {
    const { days } = other;
    const period = model.days.findIndex((day, index) => day !== days[index]);
    if (period >= 0 && days[period] < model.days[period])
      fail(`It has ${formatDay(days[period])}, which ${model.place} lacks.`);
    if (period >= 0) fail(`It lacks ${formatDay(model.days[period])}, which ${model.place} has.`);
  }
  if (!model.days !== !other.days) fail(`Only one of it and ${model.place} has dates.`);
  if (model.returns.length !== other.returns.length) {
    fail(`It has ${other.returns.length} periods, but ${model.place} has ${model.returns.length}.`);
  }
}

/** The market's days where there are prices; else weekdays, or all days if anything happened on a weekend. */
function calendarFor(
  accounts: readonly Unaligned[],
  range: Span | undefined,
  window: Span,
  markets: readonly PriceSeries[],
): Day[] {
  const active = new Set<Day>();
  for (const { record } of accounts) for (const day of activeDays(record as Account)) active.add(day);
  const sorted = (days: Iterable<Day>): Day[] => [...new Set(days)].sort((a, b) => a - b);
  const traded = spanOf(sorted(active));
  const [first, last] = range ?? window.map((day, end) => (Number.isFinite(day) ? day : traded[end]));
  if (first === undefined || last === undefined) {
    throw new InputError("There are no trades, and no test range.", {
      fix: advise`Give the range with ${option("from")} and ${option("to")}.`,
    });
  }
  const usual =
    markets.length > 0
      ? markets.flatMap(({ days }) => days)
      : daysBetween(first, last, [...active].some(isWeekend));
  // The ends stay in, so that prices which stop short of the range are noticed.
  const ends = [first, last].filter((day) =>
    markets.every(({ days }) => day < days[0] || day > spanOf(days)[1]),
  );
  return sorted([...usual, ...active, ...(markets.length > 0 ? ends : [])]).filter(
    (day) => day >= first && day <= last,
  );
}

function placeAccount(account: Account, days: readonly Day[] | undefined, window: Span): Series {
  if (!days)
    throw new InputError("It has dates, and the other rules have none.", {
      fix: "Give dates to all of them.",
    });
  const [first, last] = spanOf(days);
  for (const day of activeDays(account)) {
    if ((day >= first && day <= last) || day < window[0] || day > window[1]) continue;
    throw new InputError(
      `It trades on ${formatDay(day)}, outside the test range of ${describe([first, last])}.`,
      {
        fix: "Check the range and the time zone.",
      },
    );
  }
  return seriesOn(account, days);
}
