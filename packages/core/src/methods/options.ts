import { z } from "zod";

export const BENCHMARK_NAMES = ["cash", "exposure", "buy-and-hold", "detrended"] as const;

/** Simple returns, one for each period of the universe. */
const returns = z.union([z.instanceof(Float64Array), z.array(z.number())]);
/** A yearly one, as a fraction. */
const rate = z.number().gt(-1).lt(1);

const benchmark = z.union(
  [
    z.enum(BENCHMARK_NAMES),
    z.strictObject({ rate }),
    z.strictObject({ name: z.string().default("the benchmark"), returns }),
    /** Each rule is measured against the mix of these that fits it best. */
    z.strictObject({ name: z.string().default("the factors"), factors: z.record(z.string(), returns) }),
  ],
  `Expected ${BENCHMARK_NAMES.join(", ")}, { rate } (a fraction), { returns } or { factors }`,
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
  /** What idle cash earns. */
  cashRate: z
    .union(
      [rate, z.strictObject({ returns })],
      "Expected a yearly rate as a fraction, such as 0.04, or { returns }",
    )
    .optional(),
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
  const { benchmark, cashRate, block } = settings;
  const slice = <Value>(value: Value): Value => {
    if (Array.isArray(value) || value instanceof Float64Array) return value.slice(start, end) as Value;
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, slice(part)])) as Value;
  };
  return {
    ...settings,
    block: block && Math.min(block, Math.floor((end - start) / 2)),
    benchmark: slice(benchmark),
    cashRate: slice(cashRate),
  };
}
