// Of the series of one market, only one is permuted. The others are worked out from it, and so agree with it.
import { InputError, type PriceSeries } from "@luckcheck/core";

/** A permuted series, with the real bar whose move each of its bars took. */
export interface Moved {
  readonly series: PriceSeries;
  readonly origins: Int32Array;
}

export interface Follower {
  readonly series: PriceSeries;
  readonly leader: PriceSeries;
  /** For a finer series: how many of its bars lie in each of the leader's. Only bars with as many may swap. */
  readonly counts?: Int32Array;
  follow(moved: Moved): PriceSeries;
}

/** For each coarse bar, the fine bars from `first` up to `end` lie in it. */
interface Nesting {
  readonly first: Int32Array;
  readonly end: Int32Array;
  /** How far the two differ in their moves, as a share of a usual move. */
  readonly misfit: number;
}

/** Two markets, however alike, differ by more than the first. Mark prices differ by less than the second. */
const MOST_MISFIT = { guessed: 0.1, stated: 0.6 };

/** The `markets` that are other timeframes of one among them, and all of the `related` series. */
export function findFollowers(markets: readonly PriceSeries[], related: readonly PriceSeries[]): Follower[] {
  const steps = new Map([...markets, ...related].map((series) => [series, stepOf(series)]));
  const step = (series: PriceSeries): number => steps.get(series) as number;
  const nest = (a: PriceSeries, b: PriceSeries): Nesting =>
    step(a) <= step(b) ? nestingOf(a, b, step(b)) : nestingOf(b, a, step(a));

  const families: PriceSeries[][] = [];
  for (const market of markets) {
    const family = families.find(
      ([other]) =>
        Math.abs(Math.log(step(other) / step(market))) > 0.3 &&
        nest(other, market).misfit < MOST_MISFIT.guessed,
    );
    if (!family?.push(market)) families.push([market]);
  }
  // The finest leads, unless it covers only a part of the history.
  const length = (series: PriceSeries): number => series.times[series.times.length - 1] - series.times[0];
  for (const family of families) {
    const longest = Math.max(...family.map((series) => length(series) - step(series)));
    const rank = (series: PriceSeries): number =>
      length(series) >= 0.98 * longest ? step(series) : Number.MAX_VALUE;
    family.sort((a, b) => rank(a) - rank(b));
  }
  for (const series of related) {
    const named = families.filter((family) => family.some(({ symbol }) => symbol === series.symbol));
    const family = (named.length > 0 ? named : families).find(
      ([leader]) => nest(leader, series).misfit < MOST_MISFIT.stated,
    );
    if (family?.push(series)) continue;
    throw new InputError(`One file's prices of ${series.symbol} do not agree with any market's.`, {
      fix: "Give every timeframe of a market from one source and in one time zone, or leave that file out.",
    });
  }
  return families.flatMap(([leader, ...others]) =>
    others.map((series) =>
      (step(series) >= step(leader) ? coarser : finer)(series, leader, nest(leader, series)),
    ),
  );
}

export function stepOf({ times }: Pick<PriceSeries, "times">): number {
  const waits = new Float64Array(Math.max(0, times.length - 1)).map((_, bar) => times[bar + 1] - times[bar]);
  return waits.sort()[waits.length >> 1];
}

/** A bar may be stamped with its start or with its end. The prices tell which. */
function nestingOf(fine: PriceSeries, coarse: PriceSeries, step: number): Nesting {
  const { times } = coarse;
  const span = (bar: number): number =>
    times[bar + 1] - times[bar] <= 1.5 * step ? times[bar + 1] - times[bar] : step;
  const nestings = [false, true].map((isEnd): Nesting => {
    let next = 0;
    const firstFrom = (time: number): number => {
      while (next > 0 && fine.times[next - 1] >= time) next--;
      while (fine.times[next] < time) next++;
      return next;
    };
    const first = Int32Array.from(times, (time, bar) => firstFrom(isEnd ? time - span(bar - 1) + 1 : time));
    const end = Int32Array.from(times, (time, bar) => firstFrom(isEnd ? time + 1 : time + span(bar)));
    const [moves, misses]: number[][] = [[], []];
    for (let bar = 1; bar < times.length; bar++) {
      if (end[bar] === first[bar] || end[bar - 1] === first[bar - 1]) continue;
      const move = Math.log(coarse.close[bar] / coarse.close[bar - 1]);
      moves.push(Math.abs(move));
      misses.push(Math.abs(move - Math.log(fine.close[end[bar] - 1] / fine.close[end[bar - 1] - 1])));
    }
    // The upper quartile, since a quiet market does not move in most bars.
    const usual = (sizes: number[]): number =>
      Float64Array.from(sizes).sort()[Math.floor(0.75 * sizes.length)];
    return { first, end, misfit: usual(misses) && usual(misses) / usual(moves) };
  });
  return nestings[1].misfit < nestings[0].misfit ? nestings[1] : nestings[0];
}

/** Each price keeps its ratio to that of the leader's bars within it. For a plain timeframe, the ratio is 1. */
function coarser(series: PriceSeries, leader: PriceSeries, { first, end }: Nesting): Follower {
  const gather = ({ close, open, high = close, low = close }: PriceSeries): Float64Array[] => {
    const [opens, highs, lows, closes] = [0, 1, 2, 3].map(() => new Float64Array(first.length));
    for (let bar = 0; bar < first.length; bar++) {
      const last = close[Math.max(0, end[bar] - 1)];
      let [highest, lowest] = [last, last];
      for (let part = first[bar]; part < end[bar]; part++) {
        if (high[part] > highest) highest = high[part];
        if (low[part] < lowest) lowest = low[part];
      }
      opens[bar] = open && end[bar] > first[bar] ? open[first[bar]] : close[Math.max(0, first[bar] - 1)];
      highs[bar] = highest;
      lows[bar] = lowest;
      closes[bar] = last;
    }
    return [opens, highs, lows, closes];
  };
  const ratios = gather(leader).map((gathered, key) =>
    [series.open, series.high, series.low, series.close][key]?.map((price, bar) => price / gathered[bar]),
  );
  return {
    series,
    leader,
    follow(moved) {
      const prices = gather(moved.series);
      prices.forEach((gathered, key) => {
        const ratio = ratios[key];
        for (let bar = 0; ratio && bar < ratio.length; bar++) gathered[bar] *= ratio[bar];
      });
      const [open, high, low, close] = prices;
      for (let bar = 0; bar < close.length; bar++) {
        const start = series.open ? open[bar] : close[bar];
        high[bar] = Math.max(high[bar], start, close[bar]);
        low[bar] = Math.min(low[bar], start, close[bar]);
      }
      return {
        ...series,
        open: series.open && open,
        high: series.high && high,
        low: series.low && low,
        close,
        volume: series.volume?.slice(),
      };
    },
  };
}

/** The fine bars travel with the bar that they lie in. */
function finer(series: PriceSeries, leader: PriceSeries, { first, end }: Nesting): Follower {
  const counts = first.map((start, bar) => end[bar] - start);
  return {
    series,
    leader,
    counts,
    follow({ series: { close }, origins }) {
      const carry = (real: Float64Array): Float64Array => {
        const moved = real.slice();
        for (let bar = 1; bar < origins.length; bar++) {
          const origin = origins[bar];
          const scale = close[bar] / leader.close[origin];
          for (let part = 0; part < counts[bar]; part++)
            moved[first[bar] + part] = real[first[origin] + part] * scale;
        }
        return moved;
      };
      const [open, high, low] = [series.open, series.high, series.low].map(
        (column) => column && carry(column),
      );
      return { ...series, open, high, low, close: carry(series.close), volume: series.volume?.slice() };
    },
  };
}
