import { z } from "zod";

export const BENCHMARK_NAMES = ["cash", "exposure", "buy-and-hold", "detrended"] as const;

const benchmark = z.union(
  [
    z.enum(BENCHMARK_NAMES),
    /** A yearly risk-free rate, as a fraction. */
    z.strictObject({ rate: z.number().gt(-1).lt(1) }),
    /** Simple returns, one for each period of the universe. */
    z.strictObject({
      name: z.string().default("the benchmark"),
      returns: z.union([z.instanceof(Float64Array), z.array(z.number())]),
    }),
  ],
  `Expected ${BENCHMARK_NAMES.join(", ")}, { rate } (a fraction) or { returns }`,
);

/** The options of `realityCheck` and the other resampling tests. A `title` names the value in help texts. */
export const testOptionsSchema = z.strictObject({
  alpha: z
    .number()
    .min(1e-6, "Expected at least 0.000001, the least that resampling can resolve")
    .max(0.5, "Expected a fraction of at most 0.5, such as 0.05")
    .default(0.05)
    .meta({ title: "fraction", description: "the false-pass rate to allow" }),
  mean: z
    .enum(["geometric", "arithmetic"])
    .default("geometric")
    .meta({ title: "kind", description: "how returns are averaged" }),
  resamples: z
    .int()
    .min(1)
    .max(10_000_000)
    .default(10_000)
    .meta({ title: "n", description: "how many to draw; a close call gets more" }),
  resampling: z
    .enum(["stationary", "circular"])
    .default("stationary")
    .meta({ title: "kind", description: "blocks of random length, or of one" }),
  block: z
    .number()
    .min(1)
    .optional()
    .meta({ title: "periods", description: "mean block length; 1 is iid (default: estimated)" }),
  seed: z.int().default(1).meta({ title: "n", description: "decides the resamples" }),
  threads: z
    .int()
    .min(1)
    .max(256)
    .optional()
    .meta({ title: "n", description: "default: all cores, for large jobs" }),
  /** Default: cash; `check` adds `exposure` when the universe has prices. */
  benchmark: benchmark.optional(),
  /** Called with the fraction of the current pass that is done. */
  onProgress: z.custom<(done: number) => void>((value) => typeof value === "function").optional(),
});

export type TestOptions = z.input<typeof testOptionsSchema>;
export type TestSettings = z.output<typeof testOptionsSchema>;
export type Benchmark = z.output<typeof benchmark>;
export type Mean = TestSettings["mean"];

/** The settings for periods `start` up to `end` of their universe. */
export function sliceSettings<Settings extends TestSettings>(
  settings: Settings,
  start: number,
  end: number,
): Settings {
  const { benchmark, block } = settings;
  return {
    ...settings,
    block: block && Math.min(block, Math.floor((end - start) / 2)),
    benchmark:
      typeof benchmark === "object" && "returns" in benchmark
        ? { ...benchmark, returns: benchmark.returns.slice(start, end) }
        : benchmark,
  };
}
