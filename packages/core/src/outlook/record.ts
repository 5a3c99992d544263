// The rule's own record, part by part.
import { scoresOf } from "../engine/scores.ts";
import type { Leg } from "../gate/judge.ts";
import { average, centred } from "../statistics/moments.ts";
import { lastAtOrBefore } from "../universe/calendar.ts";
import { type Day, formatDay, toDay } from "../universe/time.ts";
import { type AnyUniverse, type ReturnStream, totalReturn } from "../universe/universe.ts";
import { worstFall } from "./drawdown.ts";
import { errorOf } from "./estimates.ts";
import type { Fade, Spell } from "./result.ts";

/** In standard errors. A steady edge drops this far one time in twenty. */
const CLEAR_DROP = 1.645;
const FEWEST_PERIODS = 12;

/** Log returns, with a ruin counted as the tests count it. */
export function logsOf(returns: Float64Array): Float64Array {
  const { mean, deviations } = scoresOf({ write: (out) => out.set(returns) }, returns.length, true);
  const logs = deviations.slice();
  for (let at = 0; at < logs.length; at++) logs[at] += mean;
  return logs;
}

export function yearsOf(universe: AnyUniverse, rule: ReturnStream): Spell[] | undefined {
  const { days } = universe.calendar;
  if (!days) return undefined;
  const [first, last] = [days[0], days[days.length - 1]].map((day) => Number(formatDay(day).slice(0, 4)));
  const names = Array.from({ length: last - first + 1 }, (_, year) => String(first + year));
  return spellsOf(
    universe,
    rule,
    names.map((name) => ({ name, until: toDay(`${name}-12-31`) })),
  );
}

/** Each part runs from the end of the one before. Those without a period are left out. */
export function spellsOf(
  { calendar: { days = [] }, market }: AnyUniverse,
  { returns }: ReturnStream,
  parts: readonly { readonly name: string; readonly until: Day }[],
): Spell[] {
  const logs = logsOf(returns);
  const ends = parts.map(({ until }) => lastAtOrBefore(days, until) + 1);
  return parts.flatMap(({ name }, at) => {
    const [start, end] = [ends[at - 1] ?? 0, ends[at]];
    if (start === end) return [];
    const path = logs.subarray(start, end);
    for (let period = 1; period < path.length; period++) path[period] += path[period - 1];
    return {
      name,
      from: formatDay(days[start]),
      to: formatDay(days[end - 1]),
      totalReturn: totalReturn(returns.subarray(start, end)),
      worstFall: worstFall(path),
      market: market && totalReturn(market.subarray(start, end)),
    };
  });
}

/** The search chose by the whole history, which leaves the gap between its parts to chance. */
export function fadeOf({ name, outcome: { field } }: Leg, rule: ReturnStream): Fade | undefined {
  const { mean, deviations } = field.scores(rule);
  const periods = Math.floor(deviations.length / 3);
  if (periods < FEWEST_PERIODS) return undefined;
  const parts = [deviations.subarray(0, -periods), deviations.subarray(-periods)];
  const [before, since] = parts.map((part) => mean + average(part));
  if (!(before > 0 && since < before / 2)) return undefined;
  const error = Math.hypot(...parts.map((part) => errorOf(centred(part), field.draws.block)));
  if (before - since <= CLEAR_DROP * error) return undefined;
  const start = field.universe.calendar.days?.at(-periods);
  return {
    benchmark: name,
    periods,
    from: start === undefined ? undefined : formatDay(start),
    before: field.annualise(before),
    since: field.annualise(since),
  };
}
