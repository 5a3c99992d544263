import type { Adjustment } from "../statistics/index.ts";
import { runCombined } from "./combined.ts";
import type { Field } from "./field.ts";
import type { Outcome } from "./outcome.ts";
import { runRealityCheck, runSharpeCheck } from "./reality-check.ts";
import { runSpa } from "./spa.ts";
import { runAdjustment } from "./t-test.ts";

/** Gives every rule its p-values. `trials` counts those without returns too. */
type Test = (field: Field, trials: number) => Outcome | Promise<Outcome>;

const adjusted =
  (method: Adjustment): Test =>
  (field, trials) =>
    runAdjustment(field, method, trials);

/** The tests that the gate can run, by name. */
export const TESTS = {
  combined: runCombined,
  "reality-check": (field) => runRealityCheck(field, "every"),
  spa: (field) => runSpa(field, "every"),
  sharpe: (field) => runSharpeCheck(field, "every"),
  // Shuffling sees no costs, so the returns themselves are tested, and the shuffles are a second hurdle.
  permutation: (field) => runRealityCheck(field, "every"),
  bonferroni: adjusted("bonferroni"),
  sidak: adjusted("sidak"),
  holm: adjusted("holm"),
  bh: adjusted("bh"),
  bhy: adjusted("bhy"),
} satisfies Record<string, Test>;

export type TestName = keyof typeof TESTS;
export const TEST_NAMES = Object.keys(TESTS) as [TestName, ...TestName[]];
