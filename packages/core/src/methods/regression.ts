import { centred, dot } from "../statistics/moments.ts";

/** A series, by its place, and how much of it a portfolio holds. */
export type Holding = readonly [series: number, weight: number];

/** Least squares on a fixed set of series, for many rules. */
export class Regression {
  readonly #centred: readonly Float64Array[];
  readonly #variations: readonly number[];
  readonly #products = new Map<number, number[]>();

  constructor(series: readonly Float64Array[]) {
    this.#centred = series.map(centred);
    this.#variations = series.map(variationOf);
  }

  /**
   * Forward selection (Efroymson 1960): adds the series that explains most of what is left, while its t
   * statistic reaches `leastT`. The first is always taken, and comes first.
   */
  fit(values: Float64Array, among: readonly number[], { most = Infinity, leastT = 0 } = {}): Holding[] {
    const covariations = among.map((series) => dot(this.#centred[series], values));
    const variations = among.map((series) => this.#variations[series]);
    const gainOf = (at: number): number =>
      variations[at] > 1e-9 * this.#variations[among[at]] ? covariations[at] ** 2 / variations[at] : -1;
    // The rows of a Cholesky factor, with the target's coordinate on each.
    const steps: { at: number; row: number[]; coordinate: number }[] = [];

    // What is left to explain only matters from the second series on.
    for (
      let left = among.length > 1 ? variationOf(values) : 0;
      steps.length < Math.min(most, among.length);
    ) {
      const at = among.reduce((best, _, other) => (gainOf(other) > gainOf(best) ? other : best), 0);
      const gain = gainOf(at);
      if (gain < 0 || (steps.length > 0 && gain * values.length < leastT ** 2 * (left - gain))) break;
      const norm = Math.sqrt(variations[at]);
      const products = among.length > 1 ? this.#productsOf(among[at]) : this.#variations;
      const row = among.map(
        (series, other) =>
          steps.reduce((rest, { row }) => rest - row[at] * row[other], products[series]) / norm,
      );
      const coordinate = covariations[at] / norm;
      row.forEach((share, other) => {
        covariations[other] -= share * coordinate;
        variations[other] -= share * share;
      });
      steps.push({ at, row, coordinate });
      left -= gain;
    }

    const weights = new Map<number, number>();
    for (const { at, row, coordinate } of steps.toReversed())
      weights.set(
        at,
        [...weights].reduce((rest, [other, weight]) => rest - row[other] * weight, coordinate) / row[at],
      );
    return [...weights].reverse().map(([at, weight]) => [among[at], weight]);
  }

  #productsOf(series: number): number[] {
    const products =
      this.#products.get(series) ?? this.#centred.map((other) => dot(other, this.#centred[series]));
    this.#products.set(series, products);
    return products;
  }
}

function variationOf(values: Float64Array): number {
  const deviations = centred(values);
  return dot(deviations, deviations);
}
