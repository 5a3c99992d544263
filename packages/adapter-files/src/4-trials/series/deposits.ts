import {
  advise,
  type Day,
  formatDay,
  InputError,
  MS_PER_DAY,
  option,
  sharpeRatio,
  toDay,
} from "@luckcheck/core";
import { sum } from "../../lists.ts";

export interface Curve {
  readonly values: Float64Array;
  readonly times?: readonly string[];
  readonly flows?: Float64Array;
  place(index: number): string;
}

/**
 * In typical moves. One gain is suspect past `lone` and twice the worst loss; `count` of them past `repeated` and
 * the worst loss. Stops that keep every loss under `stopped` explain gains of up to `trend`.
 */
const JUMP = { lone: 10, repeated: 5, count: 8, stopped: 3, trend: 30 };
/**
 * A schedule has this many dates, whose gains stand this many standard errors above the usual one. Their mean is
 * also this share of their spread: an edge on one day of the week or month still loses on many of them.
 */
const SCHEDULE = { dates: 6, errors: 5, sharpe: 0.6 };
/** In standard errors of the mean: below the first no curve passes, and above the second it needs no help. */
const STRENGTH = { hopeless: 1.2, ample: 3.5 };

/**
 * Money paid in looks like profit. It shows as jumps that no loss comes near, or as gains on a schedule, and is
 * refused where the verdict could rest on it. Only the curve that grew most can win by it.
 */
export function refuseDeposits(curves: readonly Curve[]): void {
  const growth = ({ values }: Curve): number => values[values.length - 1] / values[0];
  const { values, times, flows, place } = curves.reduce((a, b) => (growth(b) > growth(a) ? b : a));
  const gains = Array.from(values.subarray(1), (value, index) =>
    Math.log((value - (flows?.[index + 1] ?? 0)) / values[index]),
  );
  if (!gains.every(Number.isFinite) || !(strengthOf(gains) > STRENGTH.hopeless)) return;
  const days = times?.map((time) => toDay(time));
  for (const [kind, suspects] of [
    ["larger than any of its losses", jumpsIn(gains)],
    ["on a regular schedule", days ? scheduleIn(gains, days) : []],
  ] as const) {
    const isSuspect = new Set(suspects);
    const rest = strengthOf(gains.filter((_, index) => !isSuspect.has(index)));
    if (suspects.length === 0 || !(rest < Math.min(STRENGTH.ample, strengthOf(gains)))) continue;
    const [row, count] = [suspects[0] + 1, suspects.length];
    throw new InputError(
      `The equity rises from ${values[row - 1]} to ${values[row]}${days ? ` on ${formatDay(days[row])}` : ""}. Its result rests on ${count > 1 ? `${count} such gains` : "this gain"}, ${kind}, like money paid in.`,
      {
        place: place(row),
        fix: advise`List the money paid in, as positive amounts, in a column "deposit" beside "equity". If it is all profit, confirm with ${option("values", "equity")}.`,
      },
    );
  }
}

/** The mean in standard errors. */
function strengthOf(gains: readonly number[]): number {
  return sharpeRatio(gains) * Math.sqrt(gains.length);
}

function jumpsIn(gains: readonly number[]): number[] {
  const sizes = Float64Array.from(gains.filter(Boolean), Math.abs).sort();
  const typical = sizes[sizes.length >> 1];
  const worst = -gains.reduce((least, gain) => Math.min(least, gain), 0) / typical;
  const above = (limit: number): number[] =>
    [...gains.keys()].filter((index) => gains[index] > limit * typical);
  if (worst < JUMP.stopped) return above(JUMP.trend);
  const repeated = above(Math.max(JUMP.repeated, worst));
  return repeated.length >= JUMP.count ? repeated : above(Math.max(JUMP.lone, 2 * worst));
}

/** The steadiest gains on one schedule. */
function scheduleIn(gains: readonly number[], days: readonly Day[]): number[] {
  const usual = Math.max(0, sum(gains) / gains.length);
  let best = { errors: SCHEDULE.errors, steps: [] as number[] };
  for (const steps of schedulesOf(days)) {
    if (steps.length < SCHEDULE.dates) continue;
    const strength = strengthOf(steps.map((step) => gains[step] - usual));
    // Few dates can agree by chance, so they must agree more closely.
    const errors = strength / (1 + 8 / steps.length);
    if (errors > best.errors && strength > SCHEDULE.sharpe * Math.sqrt(steps.length))
      best = { errors, steps };
  }
  return best.steps;
}

/** The steps between rows that reach one day of each month or quarter, or every so many days or rows. */
function* schedulesOf(days: readonly Day[]): Generator<number[]> {
  const monthDays = days.map((day) => {
    const date = new Date(day * MS_PER_DAY);
    return 31 * (12 * date.getUTCFullYear() + date.getUTCMonth()) + date.getUTCDate();
  });
  // The second clock runs a row ahead, to find the last row before a date, as at the end of a month.
  const clocks = [
    [monthDays, [31, 93]],
    [monthDays.slice(1), [31, 93]],
    [days, [7, 14, 28, 30]],
    [[...days.keys()], [5, 10, 20, 21, 22, 63]],
  ];
  for (const [ticks, cycles] of clocks) {
    for (const cycle of cycles) {
      const phases = Array.from({ length: cycle }, (): number[] => []);
      for (let step = 0; step < ticks.length - 1; step++) {
        const last = Math.min(ticks[step + 1], ticks[step] + cycle);
        for (let tick = ticks[step] + 1; tick <= last; tick++) phases.at(tick % cycle)?.push(step);
      }
      yield* phases;
    }
  }
}
