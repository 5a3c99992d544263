import { readOptionsSchema } from "@luckcheck/adapter-files";
import { BENCHMARK_NAMES, checkOptionsSchema } from "@luckcheck/core";
import { z } from "zod";

const path = z.string().min(1);

/** What a gate in the config can say. Each key is also a flag. */
export const gateSchema = z.strictObject({
  inputs: z
    .union([path, z.array(path).min(1)], "Expected a path or a list of paths")
    .optional()
    .describe("Files, folders or globs. Without them, `run` gates the files that the optimizer wrote."),
  ...readOptionsSchema.shape,
  prices: path
    .optional()
    .meta({ title: "path", description: "market prices, to mark trades and to benchmark" }),
  exchange: path.optional().meta({ title: "id", description: "take the prices from this ccxt exchange" }),
  candles: path
    .optional()
    .meta({ title: "folder", description: "where to save the exchange's prices (default: candles)" }),
  ...checkOptionsSchema.omit({ onProgress: true, history: true }).shape,
  benchmark: path.optional().meta({
    title: "what",
    description: `${BENCHMARK_NAMES.join(", ")}, a yearly rate like 4%, or a file of one series or several factors`,
  }),
  cashRate: path
    .optional()
    .meta({ title: "what", description: "what idle cash earns: a yearly rate like 4%, or a file" }),
  later: path
    .optional()
    .meta({ title: "file", description: "the chosen rule's backtest on days after the search" }),
  rerun: path.optional().meta({ title: "file", description: "the result of `luckcheck permute --out`" }),
});

export const configSchema = z.strictObject({
  $schema: z.string().optional(),
  ledger: z
    .union([path, z.literal(false)], "Expected a folder or false")
    .optional()
    .describe("The folder that remembers every trial. Default: .luckcheck"),
  gates: z
    .record(z.string().regex(/^[a-z0-9][a-z0-9_-]*$/), gateSchema, {
      error: ({ code }) => (code === "invalid_key" ? "Name a gate with a-z, 0-9, - and _" : undefined),
    })
    .refine((gates) => Object.keys(gates).length > 0, "Expected at least one gate"),
});

export type Config = z.input<typeof configSchema>;
export type GateSettings = z.input<typeof gateSchema>;
