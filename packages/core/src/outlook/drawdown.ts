import type { Random } from "../random.ts";
import { average, centred, dot, moments, quantile } from "../statistics/moments.ts";
import type { Band, Drawdown } from "./result.ts";

/** This places a band's ends to about one year in a hundred. */
const YEARS = 500;
const MOST_POINTS = 12;
/** To measure a volatility by. */
const FEWEST_PERIODS = 24;

export interface YearPlan {
  /** In a year. */
  readonly periods: number;
  readonly block: number;
  /** Taken off each period's log return, give or take a standard `error` that lasts the year. */
  readonly luck: number;
  readonly error: number;
}

/**
 * Resamples next year from the rule's log returns, in circular blocks (Politis and Romano 1992). Calm and stormy
 * spells outlast a block, so each year's swings are also scaled, by as much as they varied between half years.
 */
export function drawdownOf(logs: Float64Array, plan: YearPlan, random: Random): Drawdown {
  const { periods, block, luck, error } = plan;
  const points = Math.min(MOST_POINTS, periods);
  const ends = Int32Array.from({ length: points }, (_, at) => Math.round(((at + 1) * periods) / points));
  const [falls, losses, ...levels] = Array.from({ length: 2 + points }, () => new Float64Array(YEARS));
  const [mean, swings] = [average(logs), centred(logs)];
  const weather = spreadOfRisk(swings, Math.max(FEWEST_PERIODS, periods >> 1));

  const path = new Float64Array(periods);
  for (let year = 0; year < YEARS; year++) {
    const drift = mean - luck + error * random.normal();
    const scale = Math.exp(weather * (random.normal() - weather / 2));
    for (let start = 0; start < periods; start += block)
      extend(path, start, Math.min(periods, start + block), swings, random.below(logs.length), scale, drift);
    falls[year] = worstFall(path);
    losses[year] = longestLoss(path);
    for (let point = 0; point < points; point++) levels[point][year] = path[ends[point] - 1];
  }
  return {
    periods,
    worstFall: bandOf(falls.sort()),
    longestLoss: bandOf(losses.sort()),
    fan: levels.map((level, point) => {
      const gainAt = (share: number): number => Math.expm1(Math.min(700, quantile(level, share)));
      level.sort();
      const [low, median, high] = [0.05, 0.5, 0.95].map(gainAt);
      return { period: ends[point], low, median, high, likely: [gainAt(0.25), gainAt(0.75)] };
    }),
  };
}

/** The standard deviation of the logarithm of the volatility, from one window to another. */
function spreadOfRisk(swings: Float64Array, window: number): number {
  const risks = Array.from({ length: Math.floor(swings.length / window) }, (_, at) => {
    const part = swings.subarray(at * window, (at + 1) * window);
    return Math.sqrt(dot(part, part));
  });
  const { mean, sd } = moments(risks);
  return sd > 0 ? Math.sqrt(Math.log1p((sd / mean) ** 2)) : 0;
}

function extend(
  path: Float64Array,
  start: number,
  end: number,
  swings: Float64Array,
  from: number,
  scale: number,
  drift: number,
): void {
  let level = start > 0 ? path[start - 1] : 0;
  for (let at = start, drawn = from; at < end; at++, drawn++) {
    if (drawn === swings.length) drawn = 0;
    level += swings[drawn] * scale + drift;
    path[at] = level;
  }
}

/** `path` is the logarithm of an account that starts at 1. */
export function worstFall(path: Float64Array): number {
  let peak = 0;
  let fall = 0;
  for (let at = 0; at < path.length; at++) {
    if (path[at] > peak) peak = path[at];
    if (peak - path[at] > fall) fall = peak - path[at];
  }
  return 1 - Math.exp(-fall);
}

function longestLoss(path: Float64Array): number {
  let peak = 0;
  let peakAt = -1;
  let longest = 0;
  for (let at = 0; at < path.length; at++) {
    if (path[at] >= peak) {
      peak = path[at];
      peakAt = at;
    } else if (at - peakAt > longest) longest = at - peakAt;
  }
  return longest;
}

function bandOf(sorted: Float64Array): Band {
  return { low: quantile(sorted, 0.05), median: quantile(sorted, 0.5), high: quantile(sorted, 0.95) };
}
