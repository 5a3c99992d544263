import { mostAllowed } from "../scores.ts";

export interface Plan {
  readonly alpha: number;
  /** The most reruns. */
  readonly permutations: number;
  /** Whether a pass may come before them all. */
  readonly staged: boolean;
  readonly stopEarly: boolean;
}

/** The test passes after `reruns` if no more than `asGood` of them scored as well as the real run. */
export interface Stage {
  readonly reruns: number;
  readonly asGood: number;
  readonly pValue: number;
}

/**
 * At 5%: none of 29, one of 59, or three of 99. Without an edge, the count of reruns that are as good is uniform,
 * and they are spread at random, which gives each stage's exact chance. A p-value adds up those so far.
 */
export function stagesAt(alpha: number): Stage[] {
  const [first, second, third] = [1.5, 3, 5].map((factor) => Math.ceil(factor / alpha - 1e-9) - 1);
  const ways = (count: number, chosen: number): number =>
    chosen === 0 ? 1 : (ways(count - 1, chosen - 1) * count) / chosen;
  // To get past two stages, two must lie within the second, and one of them within the first.
  const early = (chosen: number): number => ways(second, chosen) - ways(second - first, chosen);
  const chances = [
    1 / (first + 1),
    first / second / (second + 1),
    (early(2) / ways(third, 2) + (early(3) + early(2) * (third - second)) / ways(third, 3)) / (third + 1),
  ];
  return [
    { reruns: first, asGood: 0, pValue: chances[0] },
    { reruns: second, asGood: 1, pValue: chances[0] + chances[1] },
    { reruns: third, asGood: 3, pValue: chances[0] + chances[1] + chances[2] },
  ];
}

/** The number of reruns as good as the real run at which a pass is out of reach. */
export function stoppingCount({ stopEarly, staged, alpha, permutations }: Plan): number {
  return staged ? 4 : stopEarly ? mostAllowed(alpha, permutations) : Number.POSITIVE_INFINITY;
}

/** The first number of reruns after which a test with this many as good can pass. */
export function nextChance(plan: Plan, asGood: number): number {
  return (
    (plan.staged && stagesAt(plan.alpha).find((stage) => asGood <= stage.asGood)?.reruns) || plan.permutations
  );
}

/**
 * Stopping at a fixed count keeps the p-value valid at every level (Besag and Clifford 1991). A staged test that
 * fails adds the share of alpha that its early passes may use.
 */
export function pValueOf(plan: Plan, reruns: number, asGood: number): number {
  if (!plan.staged) return (asGood + 1) / (reruns + 1);
  const passed = stagesAt(plan.alpha).find((stage) => stage.reruns === reruns && asGood <= stage.asGood);
  return passed?.pValue ?? Math.min(1, asGood / reruns + plan.alpha - asGood / (plan.permutations + 1));
}
