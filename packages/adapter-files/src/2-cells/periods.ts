import { MS_PER_DAY } from "@luckcheck/core";

const MONTHS = "JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC".split(" ");
const WEEKDAYS = "SUN MON TUE WED THU FRI SAT".split(" ");
/** Older releases of pandas spell some in capitals. */
const MS_PER_UNIT: Readonly<Record<string, number>> = {
  D: MS_PER_DAY,
  h: 3_600_000,
  H: 3_600_000,
  min: 60_000,
  T: 60_000,
  s: 1000,
  S: 1000,
  ms: 1,
  L: 1,
};

/**
 * pandas stores a period of a type like `period[Q-DEC]` as its number since 1970. This gives its time: the
 * last day of a week or longer, since that is when its return is known, and else its start.
 */
export function periodClock(type: string): ((ordinal: number) => number) | undefined {
  const [, unit, anchor] = /^period\[\d*([A-Za-z]+)(?:-(\w+))?\]$/.exec(type) ?? [];
  if (unit === undefined) return undefined;
  const endOf = (month: number): number => Date.UTC(1970, month + 1, 0);
  const lastMonth = MONTHS.indexOf(anchor ?? "DEC");
  if (unit === "Y" || unit === "A") return (year) => endOf(12 * year + lastMonth);
  if (unit === "Q") return (quarter) => endOf(3 * quarter + lastMonth - 9);
  if (unit === "M") return endOf;
  // 1970 began on a Thursday.
  if (unit === "W") return (week) => MS_PER_DAY * (7 * week + WEEKDAYS.indexOf(anchor ?? "SUN") - 4);
  if (unit === "B") return (day) => MS_PER_DAY * (day + 2 * Math.floor((day + 3) / 5));
  if (unit in MS_PER_UNIT) return (count) => count * MS_PER_UNIT[unit];
  throw new Error(`its dates are of the type ${type}`);
}
