// Weighs what a reader could not rule out about the judged rule's series.
import { advise, option } from "../../advice.ts";
import type { Suspicion } from "../../universe/suspicion.ts";
import type { Doubt, Evidence, Objection } from "../evidence.ts";

function suspected<Code extends Suspicion["code"]>(
  code: Code,
  weigh: (evidence: Evidence, suspicion: Extract<Suspicion, { code: Code }>) => Objection | false,
): Doubt {
  return {
    settledBy: [],
    find(evidence) {
      const suspicion = evidence.rule.suspicions?.find((one) => one.code === code);
      return suspicion !== undefined && weigh(evidence, suspicion as Extract<Suspicion, { code: Code }>);
    },
  };
}

export const deposits = suspected("deposits", () => ({
  message: "Some of its gains look like money paid in.",
  step: advise`List the money paid in, in a column "deposit" beside the equity.`,
}));

export const notARule = suspected("not-a-rule", ({ rule }) => ({
  message: `"${rule.name}" may be a market that stands beside the rules for comparison.`,
  step: advise`If it is, leave it out with ${option("ignore", rule.name)}.`,
}));

export const beforeCosts = suspected("before-costs", (_, { costs }) => ({
  message: `Nothing shows that the costs in "${costs}" were taken off its returns.`,
  step: advise`Give the returns after costs.`,
}));

export const units = suspected("units", () => ({
  message: "Its values were read as fractions, and may be percent.",
  step: advise`If 1 means 1%, say so with ${option("values", "percent")}.`,
}));
