import type { Trade } from "@luckcheck/core";
import { median } from "../../lists.ts";

/** A trade's price move in its favour, and its profit before known fees, both for one unit. */
type Point = readonly [move: number, profit: number];

/** Few reports state what a point is worth, but each symbol's profits show it. */
export function withPointValues(trades: readonly Trade[]): Trade[] {
  const points = new Map<string | undefined, Point[]>();
  for (const { symbol, side, quantity, entryPrice, exitPrice, profit, entryFee = 0, exitFee = 0 } of trades) {
    if (!quantity || entryPrice === undefined || exitPrice === undefined || profit === undefined) continue;
    if (!points.has(symbol)) points.set(symbol, []);
    points
      .get(symbol)
      ?.push([
        (exitPrice - entryPrice) * (side === "short" ? -1 : 1),
        (profit + entryFee + exitFee) / Math.abs(quantity),
      ]);
  }
  const slopes = new Map([...points].map(([symbol, list]) => [symbol, slopeOf(list)]));
  return trades.map((trade) => ({ ...trade, pointValue: trade.pointValue ?? slopes.get(trade.symbol) }));
}

/**
 * The median slope between the worst moves and the best, after Theil (1950). Costs per unit cancel out of each
 * slope, and the median ignores the odd trade with weeks of swap. Where all moves are alike, it is their ratio.
 */
function slopeOf(points: Point[]): number | undefined {
  points.sort(([a], [b]) => a - b);
  const slope = ([x0, y0]: Point, [x1, y1]: Point): number =>
    x1 - x0 > Math.abs(x1) / 10 ? (y1 - y0) / (x1 - x0) : Number.NaN;
  const worst = points.slice(0, Math.ceil(points.length / 4));
  return (
    credible(worst.map((point, index) => slope(point, points[points.length - 1 - index]))) ??
    credible(points.map(([move, profit]) => profit / move))
  );
}

function credible(slopes: readonly number[]): number | undefined {
  return median(slopes.filter((slope) => slope > 0 && slope < Infinity));
}
