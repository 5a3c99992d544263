import { followedMarket } from "../gate/doubts/market.ts";
import { impliedPositions } from "../gate/implied.ts";
import type { AnyUniverse, ReturnStream } from "../universe/universe.ts";

/** A rule's position in each period, and the market that it is in, if that is known. */
export interface Held {
  readonly positions: Float64Array;
  readonly market?: Float64Array;
  readonly isImplied: boolean;
}

/** In shares of the usual size: how far costs throw a position off, and how far like and equal ones may differ. */
const [FLAT, ALIKE, EXACT] = [0.3, 0.2, 0.005];
/** A rule that only moves with a market, as a portfolio does, keeps its size less often than this. */
const LEAST_STEADY = 0.7;
/** The share of implied positions at either end that costs and fills inside the bar have thrown off. */
const WILD = 0.1;

export function heldBy(universe: AnyUniverse, rule: ReturnStream): Held | undefined {
  const { markets = [] } = universe;
  if (rule.positions && markets.length <= 1)
    return { positions: rule.positions, market: markets[0]?.returns, isImplied: false };
  const market = markets.length > 0 && rule.basis === "marked" ? followedMarket(universe, rule) : undefined;
  if (rule.positions) return { positions: rule.positions, market, isImplied: false };
  const positions = market && steadied(rule.returns, market);
  return positions && { positions, market, isImplied: true };
}

/** The implied positions without their noise, which would count as trading. */
function steadied(returns: Float64Array, market: Float64Array): Float64Array | undefined {
  const { held, size } = impliedPositions(returns, market);
  const isActive = (position: number): boolean => Math.abs(position) > FLAT * size;
  const drifts = held
    .map((position, at) =>
      isActive(position) && isActive(held[at - 1])
        ? Math.abs(Math.abs(position) - Math.abs(held[at - 1]))
        : -1,
    )
    .filter((drift) => drift >= 0)
    .sort();
  if (!(drifts[Math.floor(LEAST_STEADY * drifts.length)] < ALIKE * size)) return undefined;

  const active = held.filter(isActive).sort();
  const skipped = Math.floor(WILD * active.length);
  const [least, most] = [Math.min(0, active[skipped]), Math.max(0, active[active.length - 1 - skipped])];
  const noise = Math.min(size / 2, 6 * drifts[drifts.length >> 1]);
  const levelNear = (ratio: number, reach: number): number | undefined =>
    [least, 0, most].find((level) => Math.abs(ratio - level) < reach * size);
  const isAllOrNothing = drifts[drifts.length >> 2] < EXACT * size;
  let last = 0;
  return held.map((position, at) => {
    // A small move tells the position only if the figure is a round one.
    const next = Number.isNaN(position)
      ? (levelNear(returns[at] / market[at], EXACT) ?? last)
      : (levelNear(position, isAllOrNothing ? FLAT : 0) ?? Math.max(least, Math.min(most, position)));
    if (Math.abs(next - last) > noise) last = next;
    return last;
  });
}
