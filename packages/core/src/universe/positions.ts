import { at, InputError } from "../errors.ts";
import { marketFor, type PriceSeries } from "./prices.ts";
import { type Bars, LONGEST_WAIT_DAYS, scheduleOf, unpriced } from "./schedule.ts";
import { byDay, endAtRuin, readValues, type Series, withoutFirst } from "./series.ts";
import type { Day, Time } from "./time.ts";
import { type PositionsTrial, symbolsOf } from "./trial.ts";

/** Listed positions must explain this share of the variance of the returns. */
const LEAST_FIT = 0.9;

export function seriesFromPositions(trial: PositionsTrial, markets: readonly PriceSeries[]): Series {
  const { times, cost = 0, lag = 1 } = trial;
  if (!(cost >= 0 && cost < 1)) throw new InputError(`The cost must be a fraction from 0 to 1, not ${cost}.`);
  if (!Number.isInteger(lag) || lag < 0)
    throw new InputError(`The lag must be a whole number of rows, not ${lag}.`);
  const legs = legsOf(trial, markets);
  if (!times && markets.length === 1) {
    const [{ days, close }] = markets;
    const positions = lagged(readValues(legs[0].positions, days, "position"), lag).subarray(0, -1);
    const returns = gainsOf(positions, close, cost);
    for (let bar = 0; bar < returns.length; bar++) if (returns[bar] < -1) returns[bar] = -1;
    return byDay({ days: withoutFirst(days), returns: endAtRuin(returns), positions });
  }

  const { rowDays, bars, days } = scheduleOf(times ?? sharedBars(markets), markets, lag > 0);
  const [returns, exposure] = [0, 1].map(() => new Float64Array(days.length));
  for (const { market, positions } of legs) {
    const { ofRow, periods } = bars.get(market) as Bars;
    const held = at(legs.length > 1 ? `${market.symbol}` : "positions", () =>
      heldFrom(lagged(readValues(positions, rowDays, "position"), lag), rowDays, ofRow, market),
    );
    for (const [bar, gain] of gainsOf(held, market.close, cost).entries()) {
      if (periods[bar + 1] < 0) continue;
      returns[periods[bar + 1]] += gain;
      exposure[periods[bar + 1]] += held[bar];
    }
  }
  // One figure for several markets would not say what was held.
  const positions = markets.length === 1 ? exposure : undefined;
  return byDay({ days, returns: endAtRuin(returns.map((gain) => Math.max(-1, gain))), positions });
}

/** The positions as they were held, if some timing and scale of them explains the returns. */
export function borneOut({ positions, returns }: Series, market: Float64Array): Float64Array | undefined {
  if (!positions) return undefined;
  const fits = [1, 2].map((lag) => {
    const held = lagged(positions, lag);
    let [xx, xy, yy] = [0, 0, 0];
    for (const [period, actual] of returns.entries()) {
      const implied = held[period] * market[period];
      [xx, xy, yy] = [xx + implied * implied, xy + implied * actual, yy + actual * actual];
    }
    return { held, scale: xy / xx, fit: xy > 0 ? (xy * xy) / (xx * yy) : 0 };
  });
  const { held, scale, fit } = fits[fits[1].fit > fits[0].fit ? 1 : 0];
  if (fit < LEAST_FIT) return undefined;
  return Math.abs(scale - 1) < 0.05 ? held : held.map((position) => position * scale);
}

function legsOf(
  { positions, params }: PositionsTrial,
  markets: readonly PriceSeries[],
): { market: PriceSeries; positions: ArrayLike<number> }[] {
  if (markets.length === 0) throw new InputError("Positions need the prices of their market.");
  if (typeof positions.length === "number") {
    const symbol = symbolsOf({ params })?.[0];
    if (symbol !== undefined || markets.length === 1)
      return [{ market: marketFor(markets, symbol), positions: positions as ArrayLike<number> }];
    throw new InputError("Positions need the prices of exactly one market.", {
      fix: "With several markets, give the positions by symbol.",
    });
  }
  const legs = Object.entries(positions as Record<string, ArrayLike<number>>);
  if (legs.length > 1 && markets.length === 1)
    throw new InputError(`It holds ${legs.length} markets, and there are prices for only one.`, {
      fix: "Give the prices of each.",
    });
  return legs.map(([symbol, own]) => ({ market: marketFor(markets, symbol), positions: own }));
}

/** What is held from each row's close, when a row first earns the return of the row `lag` after it. */
function lagged(positions: Float64Array, lag: number): Float64Array {
  return lag === 1 ? positions : positions.map((_, row) => positions[row + 1 - lag] ?? 0);
}

/** What each bar's position makes until the next bar, less the cost of changing to it. */
function gainsOf(held: Float64Array, close: Float64Array, cost: number): Float64Array {
  const gains = new Float64Array(close.length - 1);
  for (let bar = 0; bar < gains.length; bar++) {
    const traded = Math.abs(held[bar] - (bar > 0 ? held[bar - 1] : 0));
    gains[bar] = held[bar] * (close[bar + 1] / close[bar] - 1) - cost * traded;
  }
  return gains;
}

/** The position from each bar's close. A row stands until the next. */
function heldFrom(
  positions: Float64Array,
  rowDays: readonly Day[],
  ofRow: Int32Array,
  { days }: PriceSeries,
): Float64Array {
  const held = new Float64Array(days.length);
  for (const [row, position] of positions.entries()) {
    const nearest = days[Math.min(ofRow[row], days.length - 1)];
    if (position !== 0 && Math.abs(nearest - rowDays[row]) > LONGEST_WAIT_DAYS) throw unpriced(rowDays[row]);
    held.fill(position, ofRow[row], ofRow[row + 1]);
  }
  return held;
}

function sharedBars([{ times, symbol }, ...others]: readonly PriceSeries[]): readonly Time[] {
  const odd = others.find(
    (other) => other.times.length !== times.length || other.times.some((time, bar) => time !== times[bar]),
  );
  if (!odd) return times;
  throw new InputError(`${odd.symbol} and ${symbol} have different bars.`, {
    fix: "Give the date of each position.",
  });
}
