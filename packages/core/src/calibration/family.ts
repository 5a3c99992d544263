import type { Random } from "../random.ts";
import type { RuleUniverse } from "../universe/universe.ts";

/** A kind of universe. Unless it has an edge, every pass is false. */
export interface Family {
  readonly name: string;
  readonly description: string;
  readonly hasEdge?: boolean;
  simulate(random: Random): RuleUniverse;
}

export function many(count: number, make: (rule: number) => Float64Array): Float64Array[] {
  return Array.from({ length: count }, (_, rule) => make(rule));
}

export function named<T>(rules: readonly T[]): Record<string, T> {
  return Object.fromEntries(rules.map((rule, index) => [`rule ${index}`, rule]));
}
