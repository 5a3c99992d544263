/** What a rule held, going by its returns and its market's. */
export interface Implied {
  /** The rule's return over the market's; NaN where the market barely moved. */
  readonly held: Float64Array;
  /** The usual size of a position, and of the market's move. */
  readonly size: number;
  readonly typical: number;
}

export function impliedPositions(returns: Float64Array, market: Float64Array): Implied {
  const typical = medianSize(market.filter(Boolean));
  // Costs and rounding swamp a small move.
  const held = returns.map((value, at) =>
    Math.abs(market[at]) > typical / 5 ? value / market[at] : Number.NaN,
  );
  return { held, size: medianSize(held.filter((position) => Math.abs(position) > 0.02)), typical };
}

function medianSize(values: Float64Array): number {
  return values.map(Math.abs).sort()[values.length >> 1];
}
