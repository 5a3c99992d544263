// Joins the out-of-sample folds of a walk-forward test into one record.
import { InputError } from "../errors.ts";
import { type Account, activeDays, joinAccounts } from "./account.ts";
import type { Span, Unaligned } from "./align.ts";
import { lastAtOrBefore } from "./calendar.ts";
import { endAtRuin, type Series } from "./series.ts";
import { type Day, formatDay } from "./time.ts";
import type { ReturnStream } from "./universe.ts";

export type Facts = Omit<ReturnStream, "returns" | "positions" | "netProfit">;

export type Fold = Unaligned;

/** The days that a trial covers. Unless they are `isDeclared`, they are only those of its first and last trade. */
export interface Cover {
  readonly span: Span;
  readonly isDeclared: boolean;
  readonly isSeries: boolean;
}

/** The days from one session to the next, over a long weekend and over the longest holidays. */
const GAP = { weekend: 4, holidays: 10 };

export function coverOf({ record, range, opening }: Fold): Cover | undefined {
  const isSeries = "returns" in record;
  if (!isSeries && range) return { span: range, isDeclared: true, isSeries };
  const days = isSeries ? record.days : [...activeDays(record)];
  return days?.length
    ? { span: [opening ?? days[0], days[days.length - 1]], isDeclared: isSeries, isSeries }
    : undefined;
}

/** Every day that any of the series has a row for, in order. */
export function sessionsOf(folds: readonly Fold[]): Day[] {
  const calendars = new Set(folds.map(({ record }) => ("returns" in record && record.days) || []));
  const openings = folds.flatMap(({ opening }) => opening ?? []);
  return [...new Set([...openings, ...[...calendars].flat()])].sort((a, b) => a - b);
}

/** The folds are in order and of one kind, and neighbours share at most a day. */
export function joinFolds(
  folds: readonly Fold[],
  sessions: readonly Day[],
): Pick<Unaligned, "record" | "range"> {
  const covers = folds.map(coverOf) as Cover[];
  const isDeclared = covers.every((cover) => cover.isDeclared);
  if (isDeclared) refuseGaps(folds, covers);
  if (covers[0].isSeries) return { record: joinSeries(folds, sessions), range: undefined };
  const range = isDeclared ? ([covers[0].span[0], covers[covers.length - 1].span[1]] as const) : undefined;
  return { record: joinAccounts(folds.map(({ record }) => record as Account)), range };
}

/** It keeps the parameters that never changed, and every fold's doubts. */
export function joinFacts(folds: readonly Facts[]): Omit<Facts, "name"> {
  const trades = folds.flatMap((fold) => fold.trades ?? []);
  const symbols = [...new Set(folds.flatMap((fold) => fold.symbols ?? []))];
  const steady = Object.entries(folds[0].params).filter(([key, value]) =>
    folds.every(({ params }) => params[key] === value),
  );
  return {
    params: Object.fromEntries(steady),
    basis: folds.some(({ basis }) => basis === "realised") ? "realised" : "marked",
    trades:
      trades.length === folds.length
        ? {
            profits: Float64Array.from(trades.flatMap(({ profits }) => [...profits])),
            tested: trades.reduce((sum, { profits, tested = profits.length }) => sum + tested, 0),
            overnight: trades.some(({ overnight }) => overnight),
          }
        : undefined,
    suspicions: folds.flatMap(({ suspicions }) => suspicions ?? []),
    symbols: symbols.length > 0 ? symbols : undefined,
  };
}

/** The fold that is left out may be the one that lost. */
function refuseGaps(folds: readonly Fold[], covers: readonly Cover[]): void {
  const lengths = covers.map(({ span: [first, last] }) => last - first);
  const periods = folds.map(({ record }, at) =>
    "returns" in record ? lengths[at] / Math.max(1, record.returns.length - 1) : 1,
  );
  const longest = Math.max(
    GAP.weekend,
    1.5 * Math.max(...periods),
    Math.min(GAP.holidays, Math.max(...lengths)),
  );
  for (let at = 1; at < folds.length; at++) {
    const [end, start] = [covers[at - 1].span[1], covers[at].span[0]];
    if (start - end <= longest) continue;
    throw new InputError(
      `It starts on ${formatDay(start)}, but ${folds[at - 1].place} ends on ${formatDay(end)}.`,
      {
        place: folds[at].place,
        fix: "If these are the folds of a walk-forward test, give every one. If they are rival rules, run them all over one range.",
      },
    );
  }
}

function joinSeries(folds: readonly Fold[], sessions: readonly Day[]): Series {
  const [days, returns, positions]: [Day[], number[], number[]] = [[], [], []];
  const add = (place: string, day: Day, value: number, position: number): void => {
    const last = days.length - 1;
    if (day !== days[last]) {
      days.push(day);
      returns.push(value);
      positions.push(position);
    } else if (returns[last] === 0) returns[last] = value;
    else if (value !== 0)
      throw new InputError(`It has a return on ${formatDay(day)}, and so has the fold before it.`, {
        place,
        fix: "Give each day to one fold.",
      });
  };
  const records = folds.map(({ record }) => record as Series & { days: readonly Day[] });
  for (const [at, record] of records.entries()) {
    const { place } = folds[at];
    // Nothing is held between one fold's last return and the next one's first.
    const [after, before] = [days.at(-1) ?? Infinity, record.days[0] - 1].map(
      (day) => lastAtOrBefore(sessions, day) + 1,
    );
    for (const day of sessions.slice(after, before)) add(place, day, 0, 0);
    for (const [period, day] of record.days.entries())
      add(place, day, record.returns[period], record.positions?.[period] ?? 0);
  }
  return {
    days,
    returns: endAtRuin(Float64Array.from(returns)),
    positions: records.every((record) => record.positions) ? Float64Array.from(positions) : undefined,
  };
}
