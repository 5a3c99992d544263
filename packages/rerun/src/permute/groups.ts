import { type Instant, MS_PER_DAY, type PriceSeries } from "@luckcheck/core";
import { stepOf } from "./timeframes.ts";

/** `volatility` swaps only bars of like size, so calm and wild spells stay in place. `shuffle` swaps any. */
export const NULL_NAMES = ["volatility", "shuffle"] as const;
export type NullName = (typeof NULL_NAMES)[number];

/** Every time at which some market has a bar, and each market's bar at that time, or -1. */
export interface Timeline {
  readonly times: Float64Array;
  readonly bars: readonly Int32Array[];
}

export function createTimeline(markets: readonly PriceSeries[]): Timeline {
  const times = Float64Array.from(new Set(markets.flatMap((market) => market.times))).sort();
  const bars = markets.map((market) => {
    let next = 0;
    return Int32Array.from(times, (time) => (market.times[next] === time ? next++ : -1));
  });
  return { times, bars };
}

/**
 * The slots of the timeline from `first` up to `end`, in groups whose bars may take each other's places. `kindOf`
 * tells apart bars of a market that must not.
 */
export function swapGroups(
  markets: readonly PriceSeries[],
  timeline: Timeline,
  [first, end]: readonly [number, number],
  name: NullName,
  kindOf: (market: number, bar: number) => string,
): number[][] {
  const pauses = markets.map(({ times }) => pausesBefore(times));
  const groups = new Map<string, number[]>();
  for (let slot = first; slot < end; slot++) {
    const key = timeline.bars
      .map((bars, market) => (bars[slot] < 0 ? "-" : pauses[market][bars[slot]] + kindOf(market, bars[slot])))
      .join("");
    const group = groups.get(key) ?? [];
    group.push(slot);
    groups.set(key, group);
  }
  return [...groups.values()].flatMap((slots) =>
    name === "shuffle" ? [slots] : splitBySize(slots, markets, timeline),
  );
}

/** What precedes each bar: 0 nothing unusual, 1 a break, 2 a night or weekend, 3 a hole, 4 no earlier bar. */
function pausesBefore(times: readonly Instant[]): Uint8Array {
  const usual = stepOf({ times });
  return Uint8Array.from(times, (_, bar) => {
    if (bar === 0) return 4;
    const wait = times[bar] - times[bar - 1];
    if (wait <= 1.5 * usual) return 0;
    if (wait > 5 * MS_PER_DAY) return 3;
    // Between daily bars, a weekend is one more night.
    if (usual >= MS_PER_DAY) return 0;
    return wait > MS_PER_DAY / 4 ? 2 : 1;
  });
}

/**
 * Cuts `slots` into about √n bands, by each move's distance from the mean move. A band depends on the moves and
 * not on their order, so the test stays exact for independent bars, however skewed.
 */
function splitBySize(
  slots: readonly number[],
  markets: readonly PriceSeries[],
  { bars }: Timeline,
): number[][] {
  const sizes = new Float64Array(slots.length);
  markets.forEach(({ close }, market) => {
    const moves = slots.map((slot) => {
      const bar = bars[market][slot];
      return bar > 0 ? Math.log(close[bar] / close[bar - 1]) : 0;
    });
    const mean = moves.reduce((sum, move) => sum + move, 0) / moves.length;
    const squares = moves.map((move) => (move - mean) ** 2);
    const total = squares.reduce((sum, square) => sum + square, 0) || 1;
    for (let place = 0; place < slots.length; place++) sizes[place] += squares[place] / total;
  });

  const width = Math.ceil(Math.sqrt(slots.length));
  const ranked = slots.map((_, place) => place).sort((a, b) => sizes[a] - sizes[b]);
  const bands: number[][] = [[]];
  ranked.forEach((place, rank) => {
    // Equal sizes share a band; parting them would sort them by time.
    if (bands[bands.length - 1].length >= width && sizes[place] > sizes[ranked[rank - 1]]) bands.push([]);
    bands[bands.length - 1].push(slots[place]);
  });
  return bands;
}
