import {
  createRandom,
  InputError,
  listMarkets,
  MS_PER_DAY,
  type PriceSeries,
  type Prices,
  toInstant,
  validate,
} from "@luckcheck/core";
import { z } from "zod";
import { createTimeline, NULL_NAMES, swapGroups } from "./groups.ts";
import { findFollowers, type Moved } from "./timeframes.ts";

/** With the prices, these decide every permutation. */
export const permutationSchema = z.strictObject({
  seed: z.int().default(1),
  null: z.enum(NULL_NAMES).default("volatility"),
  /** The bars to leave as they are: how many, or the first date after them. */
  warmup: z.union([z.int().min(0), z.string()], "Expected a count of bars or an ISO date").default(0),
  /** The first and the last day to permute. A test takes them from its trials. */
  days: z.tuple([z.iso.date(), z.iso.date()]).optional(),
});

export type Permutation = z.output<typeof permutationSchema>;

/** The prices of one run. */
export interface RunPrices<Input extends Prices = Prices> {
  readonly prices: Input;
  /** What became of any market or related series. */
  of(real: PriceSeries): PriceSeries;
}

const FEWEST_BARS = 10;

/** The prices that rerun number `run` of a permutation test gets. */
export function permutePrices<Input extends Prices>(
  prices: Input,
  run: number,
  options: z.input<typeof permutationSchema> = {},
): Input {
  return createPermuter(
    prices,
    validate(permutationSchema, options, "permutePrices"),
  )(validate(z.int().min(0), run, "run")).prices;
}

/** Returns the prices of any run: the real ones for 0, and a permutation for each later number. */
export function createPermuter<Input extends Prices>(
  prices: Input,
  settings: Permutation,
  related: readonly PriceSeries[] = [],
): (run: number) => RunPrices<Input> {
  const followers = findFollowers(listMarkets(prices), related);
  const markets = listMarkets(prices).filter((market) => !followers.some(({ series }) => series === market));
  const timeline = createTimeline(markets);
  const slotsBefore = (end: number): number => timeline.times.filter((time) => time < end).length;
  const { warmup, days } = settings;
  const kept = typeof warmup === "string" ? slotsBefore(toInstant(warmup)) : warmup;
  const [from, to] = days?.map(toInstant) ?? [-Infinity, Infinity];
  const counts = markets.map((market) =>
    followers.flatMap(({ leader, counts }) => (leader === market && counts ? [counts] : [])),
  );
  const groups = swapGroups(
    markets,
    timeline,
    [Math.max(kept, slotsBefore(from), 1), slotsBefore(to + MS_PER_DAY)],
    settings.null,
    (market, bar) => counts[market].reduce((kind, count) => `${kind}(${count[bar]})`, ""),
  ).filter((slots) => slots.length > 1);
  const movable = groups.reduce((sum, slots) => sum + slots.length, 0);
  if (movable < FEWEST_BARS) {
    throw new InputError(`Only ${movable} of the ${timeline.times.length} bars can be permuted.`, {
      fix: "Give a longer history or a shorter warm-up.",
    });
  }

  const inPlace = Int32Array.from(timeline.times, (_, slot) => slot);
  return (run) => {
    const sources = inPlace.slice();
    const random = createRandom(settings.seed, run);
    for (const slots of run === 0 ? [] : groups) {
      const shuffled = random.shuffle(slots.slice());
      for (let place = 0; place < slots.length; place++) sources[slots[place]] = shuffled[place];
    }
    const moved = new Map(
      markets.map((market, index) => [market, rebuild(market, timeline.bars[index], sources)]),
    );
    const all = new Map([...moved].map(([market, { series }]) => [market, series]));
    for (const { series, leader, follow } of followers)
      all.set(series, run === 0 ? structuredClone(series) : follow(moved.get(leader) as Moved));
    const of = (real: PriceSeries): PriceSeries => all.get(real) as PriceSeries;
    return { prices: (Array.isArray(prices) ? prices.map(of) : of(prices as PriceSeries)) as Input, of };
  };
}

/**
 * Chains the bars in their new order. Each keeps its shape relative to the close before it (Masters 2020), so it
 * stays a valid bar, and the last close is unchanged. Volume stays in its place, with its trend and clusters.
 */
function rebuild(market: PriceSeries, bars: Int32Array, sources: Int32Array): Moved {
  const realClose = market.close;
  const origins = new Int32Array(realClose.length);
  for (let slot = 0; slot < bars.length; slot++)
    if (bars[slot] > 0) origins[bars[slot]] = bars[sources[slot]];
  // Until the first swap, the real prices stay to the last digit.
  const firstMoved = origins.findIndex((origin, bar) => origin !== bar);

  const close = realClose.slice();
  const chain = (real: Float64Array, moved = real.slice()): Float64Array => {
    for (let bar = firstMoved; bar > 0 && bar < moved.length; bar++) {
      moved[bar] = close[bar - 1] * (real[origins[bar]] / realClose[origins[bar] - 1]);
    }
    return moved;
  };
  chain(realClose, close);
  const [open, high, low] = [market.open, market.high, market.low].map((column) => column && chain(column));
  return { series: { ...market, open, high, low, close, volume: market.volume?.slice() }, origins };
}
