// Money paid in looks like profit. It shows as jumps that no loss comes near, as gains on a schedule, or as one
// sum in every period.
import { moments } from "../../statistics/index.ts";
import { type Day, MS_PER_DAY } from "../../universe/time.ts";
import { strengthOf } from "./strength.ts";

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

/** The periods whose gains no loss comes near. */
export function jumpsIn(gains: Float64Array): number[] {
  const sizes = gains.filter(Boolean).map(Math.abs).sort();
  const typical = sizes[sizes.length >> 1];
  const worst = -gains.reduce((least, gain) => Math.min(least, gain), 0) / typical;
  const above = (limit: number): number[] =>
    [...gains.keys()].filter((period) => gains[period] > limit * typical);
  if (worst < JUMP.stopped) return above(JUMP.trend);
  const repeated = above(Math.max(JUMP.repeated, worst));
  return repeated.length >= JUMP.count ? repeated : above(Math.max(JUMP.lone, 2 * worst));
}

/** The periods of the steadiest gains on one schedule. */
export function scheduleIn(gains: Float64Array, days: readonly Day[] | undefined): number[] {
  const usual = Math.max(0, moments(gains).mean);
  let best = { errors: SCHEDULE.errors, periods: [] as number[] };
  for (const periods of schedulesOf(gains.length, days)) {
    if (periods.length < SCHEDULE.dates) continue;
    const strength = strengthOf(periods.map((period) => gains[period] - usual));
    // Few dates can agree by chance, so they must agree more closely.
    const errors = strength / (1 + 8 / periods.length);
    if (errors > best.errors && strength > SCHEDULE.sharpe * Math.sqrt(periods.length))
      best = { errors, periods };
  }
  return best.periods;
}

/**
 * The log odds that the returns come from one sum paid in every period, against an edge whose stakes are `growing`
 * with the account or `fixed`. The sum shrinks as a share of a growing account while the risk does not, whereas an
 * edge keeps step with its risk. Each model has one mean and a normal error, so their likelihoods compare evenly.
 */
export function steadyPayment(returns: Float64Array): Record<"growing" | "fixed", number> {
  let equity = 1;
  const shares = returns.map((change) => {
    const share = 1 / equity;
    equity *= 1 + change;
    return share;
  });
  const ones = shares.map(() => 1);
  const fit = (means: Float64Array, risks: Float64Array): number => {
    let [xx, xy, yy, logRisks] = [0, 0, 0, 0];
    for (const [period, risk] of risks.entries()) {
      const [x, y] = [means[period] / risk, returns[period] / risk];
      [xx, xy, yy, logRisks] = [xx + x * x, xy + x * y, yy + y * y, logRisks + Math.log(risk)];
    }
    return (-returns.length / 2) * Math.log(yy - Math.max(0, xy) ** 2 / xx) - logRisks;
  };
  const paid = fit(shares, ones);
  return { growing: paid - fit(ones, ones), fixed: paid - fit(shares, shares) };
}

/** The periods that reach one day of each month, quarter or year, or every so many days or rows. */
function* schedulesOf(length: number, days: readonly Day[] = []): Generator<number[]> {
  const monthDays = days.map((day) => {
    const date = new Date(day * MS_PER_DAY);
    return 31 * (12 * date.getUTCFullYear() + date.getUTCMonth()) + date.getUTCDate();
  });
  // The second clock runs a row ahead, to find the last row before a date, as at the end of a month.
  const clocks = [
    [monthDays, [31, 93, 372]],
    [monthDays.slice(1), [31, 93, 372]],
    [days, [7, 14, 28, 30]],
    [Array.from({ length }, (_, period) => period), [3, 4, 5, 10, 12, 20, 21, 22, 63]],
  ];
  for (const [ticks, cycles] of clocks) {
    for (const cycle of cycles) {
      const phases = Array.from({ length: cycle }, (): number[] => []);
      for (let period = 1; period < ticks.length; period++) {
        const last = Math.min(ticks[period], ticks[period - 1] + cycle);
        for (let tick = ticks[period - 1] + 1; tick <= last; tick++) phases.at(tick % cycle)?.push(period);
      }
      yield* phases;
    }
  }
}
