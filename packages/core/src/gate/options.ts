import { z } from "zod";
import { testOptionsSchema } from "../methods/options.ts";
import { TEST_NAMES } from "../methods/tests.ts";
import type { History } from "./history/history.ts";
import { laterSchema } from "./later.ts";
import { rerunSchema } from "./rerun.ts";
import { SUSPICIONS } from "./result.ts";

const suspicion = z.enum(SUSPICIONS);

/** The options of `check`. */
export const checkOptionsSchema = testOptionsSchema.extend({
  test: z.enum(TEST_NAMES).default("combined").meta({ title: "name", description: "the statistic" }),
  rule: z
    .string()
    .optional()
    .meta({ title: "name", description: "the rule to judge (default: the optimizer's pick, else the best)" }),
  search: z
    .enum(["fixed", "adaptive"])
    .optional()
    .meta({ title: "kind", description: "whether results steered the search" }),
  trials: z.int().min(1).optional().meta({ title: "n", description: "how many trials were run in all" }),
  space: z
    .number()
    .min(1)
    .optional()
    .meta({ title: "n", description: "how many rules an adaptive search could reach" }),
  holdout: z.iso
    .date()
    .optional()
    .meta({ title: "date", description: "the first day that the search never saw" }),
  /** The chosen rule's backtest on days after the search. */
  later: laterSchema.optional(),
  accept: z
    .union(
      [z.array(suspicion), suspicion],
      `Only a suspicion can be accepted: ${SUSPICIONS.join(", ")}. Any other reason needs the step that it names`,
    )
    .optional()
    .meta({ title: "reason", description: "vouch against a suspicion that a verdict named; repeatable" }),
  /** The result of running the whole search again on permuted prices. */
  rerun: rerunSchema.optional(),
  /** What was tried before, from a ledger. */
  history: z.custom<History>((value) => Array.isArray((value as History)?.attempts)).optional(),
});

export type CheckOptions = z.input<typeof checkOptionsSchema>;
export type CheckSettings = z.output<typeof checkOptionsSchema>;
