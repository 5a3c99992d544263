import { TEST_NAMES } from "@luckcheck/core";
import { z } from "zod";
import { configSchema } from "../src/config/schema.ts";

const chance = z.number().min(0).max(1);
const figure = z.number().nullable().describe("Null when it is not finite.");
const rule = z.strictObject({
  name: z.string(),
  params: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  annualReturn: figure,
  pValueAlone: chance,
  pValue: chance,
});

const step = z
  .array(z.union([z.string(), z.strictObject({ option: z.string(), value: z.unknown().optional() })]))
  .describe("The fix as data: sentences, and the options to set.");

const range = z.tuple([figure, figure]);
const band = z.strictObject({ low: figure, median: figure, high: figure });
const replayed = z.strictObject({ inSample: figure, outOfSample: figure, allRules: figure });
const spells = z.array(
  z.strictObject({
    name: z.string(),
    from: z.iso.date(),
    to: z.iso.date(),
    totalReturn: figure,
    worstFall: figure,
    market: figure.optional(),
  }),
);

const outlook = z.strictObject({
  expected: z
    .strictObject({
      annualReturn: figure.describe("The rule's yearly return, with the search's luck taken out."),
      annualReturnInterval: range,
      confidence: chance,
      overMarket: figure,
      sources: z.array(z.string()),
      drawdown: z.strictObject({
        periods: z.int(),
        worstFall: band,
        longestLoss: band,
        fan: z.array(band.extend({ period: z.int(), likely: range })),
      }),
      reason: z
        .strictObject({ code: z.string(), message: z.string() })
        .describe("Stands alone, where there is no honest figure."),
    })
    .partial(),
  walkForward: replayed.extend({
    windows: z.array(
      replayed.extend({
        start: z.int(),
        end: z.int(),
        from: z.iso.date().optional(),
        to: z.iso.date().optional(),
        rule: z.string(),
      }),
    ),
  }),
  cost: z.strictObject({
    unit: z.enum(["fraction-traded", "account-per-trade"]),
    turnover: figure,
    isImplied: z.boolean(),
    losesPass: figure.optional(),
    losesProfit: figure,
  }),
  delay: z.strictObject({ annualReturn: figure, keepsPass: z.boolean().optional() }),
  fade: z.strictObject({
    benchmark: z.string(),
    periods: z.int(),
    from: z.iso.date().optional(),
    before: figure,
    since: figure,
  }),
  years: spells,
  folds: spells,
});

/** What `check --json` and `run --json` print for one gate. Strict, so that a test notices a new field. */
export const resultSchema = z.strictObject({
  version: z.literal(1),
  verdict: z.enum(["pass", "fail", "inconclusive"]),
  pValue: chance,
  realityCheckPValue: chance.optional(),
  pValueInterval: z.tuple([chance, chance]),
  alpha: chance.describe("What the p-value had to reach. The ledger lowers it after a miss."),
  reasons: z.array(
    z.strictObject({ code: z.string(), message: z.string(), fix: z.string(), step: step.optional() }),
  ),
  accepted: z.array(z.string()).optional(),
  rule: rule.extend({
    chosenBy: z.enum(["best", "optimizer", "user"]),
    basis: z.enum(["marked", "realised"]),
    totalReturn: figure,
    sharpe: figure,
    annualReturnInterval: range,
    trades: z.int().optional(),
  }),
  benchmarks: z.array(z.strictObject({ name: z.string(), pValue: chance })),
  confirmations: z.array(z.strictObject({ method: z.string(), pValue: chance })),
  luck: z.strictObject({
    unit: z.enum(["annual-return", "sharpe"]),
    isAtOwnRisk: z.boolean().optional(),
    observed: figure,
    median: figure,
    hurdle: figure,
  }),
  effectiveRules: z.number(),
  trialsCovered: z.number().optional(),
  ruleCount: z.int(),
  search: z.strictObject({
    kind: z.enum(["fixed", "adaptive"]),
    trials: z.int(),
    failed: z.int(),
    isUncounted: z.boolean().optional(),
    pick: z.string().optional(),
    space: z.number().optional(),
  }),
  periods: z.int(),
  periodsPerYear: z.number(),
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
  test: z.enum(TEST_NAMES),
  mean: z.enum(["geometric", "arithmetic"]),
  resampling: z.enum(["stationary", "circular"]),
  block: z.number(),
  resamples: z.int(),
  seed: z.int(),
  notes: z.array(z.string()),
  ...outlook.partial().shape,
  rules: z.array(rule),
  sources: z.array(z.strictObject({ path: z.string(), format: z.string(), sha256: z.string() })),
  ledger: z
    .strictObject({
      path: z.string(),
      attempt: z.int(),
      repeated: z.boolean(),
      misses: z.int(),
      alpha: chance,
      earlierTrials: z.int(),
      notes: z.array(z.string()),
      countedByNumber: z.int(),
      alone: z.strictObject({ verdict: z.string(), pValue: chance }).optional(),
      keptFrom: z.int().optional(),
      unseen: z
        .strictObject({
          from: z.iso.date(),
          periods: z.int(),
          totalReturn: figure,
          pValue: chance,
          level: chance,
        })
        .optional(),
      voided: z.array(z.strictObject({ attempt: z.int(), why: z.string() })).optional(),
    })
    .optional(),
  diagnostics: z.looseObject({}).optional().describe("With --details: the library's Diagnostics."),
});

export const SCHEMAS = {
  config: z.toJSONSchema(configSchema, { io: "input", target: "draft-7" }),
  result: z.toJSONSchema(resultSchema, {
    target: "draft-7",
    // Version 1 may gain fields.
    override: ({ jsonSchema }) => {
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  }),
};
