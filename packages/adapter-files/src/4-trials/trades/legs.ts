import { type Fill, type Trade, tradesFromFills } from "@luckcheck/core";
import { sum } from "../../lists.ts";

/** What the fills of a position took in, less what they paid, in points. */
export function pointsGained(fills: readonly Fill[]): number {
  return sum(fills.map(({ quantity, price }) => -quantity * price));
}

/**
 * Cuts a position, from flat to flat, into single entries and exits. How they are paired does not change the
 * open equity. What the fills leave of `netProfit` unexplained, such as funding, is booked at the last exit.
 */
export function legsOf(fills: readonly Fill[], netProfit: number, pointValue = 1): Trade[] {
  const legs = tradesFromFills(fills.map((fill) => ({ ...fill, pointValue })));
  const explained = pointsGained(fills) * pointValue - sum(fills.map(({ fee = 0 }) => fee));
  return legs.map((leg, index) =>
    index < legs.length - 1 ? leg : { ...leg, exitFee: (leg.exitFee ?? 0) + explained - netProfit },
  );
}
