import { InputError } from "../errors.ts";
import { lastAtOrBefore } from "./calendar.ts";
import type { PriceSeries } from "./prices.ts";
import { type Day, formatDay, readTimes, type Time } from "./time.ts";

/** Rows of positions, laid over the bars of every market. */
export interface Schedule {
  readonly rowDays: readonly Day[];
  readonly bars: ReadonlyMap<PriceSeries, Bars>;
  /** Of each period. */
  readonly days: readonly Day[];
}

export interface Bars {
  /** The bar at whose close each row is traded. */
  readonly ofRow: Int32Array;
  /** Each bar's period, or -1. */
  readonly periods: Int32Array;
}

/** Markets close for long weekends, and rarely for a week. */
export const LONGEST_WAIT_DAYS = 7;

const schedules = new WeakMap<
  ArrayLike<Time>,
  Schedule & { markets: readonly PriceSeries[]; runsOn: boolean }
>();

/** With `runsOn`, the last row is held for one more of the usual steps between rows. */
export function scheduleOf(
  times: ArrayLike<Time>,
  markets: readonly PriceSeries[],
  runsOn: boolean,
): Schedule {
  const known = schedules.get(times);
  if (known?.markets === markets && known.runsOn === runsOn) return known;
  const { instants, days: rowDays } = readTimes(times, markets[0].timezone);
  const [hasDailyRows, hasDailyBars] = [[rowDays], markets.map(({ days }) => days)].map((lists) =>
    lists.every((days) => days.every((day, row) => day !== days[row - 1])),
  );
  if (hasDailyBars && !hasDailyRows)
    throw new InputError("The positions change within a day, and the prices are daily.", {
      fix: "Give prices that are as frequent as the positions.",
    });
  for (const day of [rowDays[0], rowDays[rowDays.length - 1]])
    if (
      markets.every(
        ({ days }) => day < days[0] - LONGEST_WAIT_DAYS || day > days[days.length - 1] + LONGEST_WAIT_DAYS,
      )
    )
      throw unpriced(day);

  // A row is traded at the first close that cannot have come before it: that of its bar, or of its day.
  const rows: readonly number[] = hasDailyRows ? rowDays : instants;
  const stampsOf = ({ times, days }: PriceSeries): readonly number[] => (hasDailyRows ? days : times);
  const barsOf = (market: PriceSeries): Int32Array => {
    const stamps = stampsOf(market);
    return Int32Array.from(rows, (row) => {
      const next = lastAtOrBefore(stamps, row - 1) + 1;
      return next < stamps.length ? lastAtOrBefore(stamps, stamps[next]) : next;
    });
  };
  const all = [...new Set(markets.flatMap(stampsOf))].sort((a, b) => a - b);
  const [start, last] = [rows[0], rows[rows.length - 1]].map((row) => lastAtOrBefore(all, row - 1) + 1);
  const step =
    Float64Array.from(rows.slice(1), (row, index) => row - rows[index]).sort()[(rows.length - 1) >> 1] ?? 0;
  const end =
    all[
      Math.min(
        all.length - 1,
        runsOn ? Math.max(last + 1, lastAtOrBefore(all, rows[rows.length - 1] + step)) : last,
      )
    ];

  // Daily bars of several markets fall in one period, whatever their time of day.
  const keysOf = ({ times, days }: PriceSeries): readonly number[] => (hasDailyBars ? days : times);
  const dayOfKey = new Map<number, Day>();
  for (const market of markets)
    for (const [bar, stamp] of stampsOf(market).entries())
      if (stamp > all[start] && stamp <= end) dayOfKey.set(keysOf(market)[bar], market.days[bar]);
  const keys = [...dayOfKey.keys()].sort((a, b) => a - b);
  const periodsOf = (market: PriceSeries): Int32Array =>
    Int32Array.from(keysOf(market), (key) => (dayOfKey.has(key) ? lastAtOrBefore(keys, key) : -1));
  const bars = new Map(
    markets.map((market) => [market, { ofRow: barsOf(market), periods: periodsOf(market) }]),
  );
  const schedule = { rowDays, bars, days: keys.map((key) => dayOfKey.get(key) as Day), markets, runsOn };
  schedules.set(times, schedule);
  return schedule;
}

export function unpriced(day: Day): InputError {
  return new InputError(`There is no price for the position of ${formatDay(day)}.`, {
    fix: "Give prices that cover every position.",
  });
}
