import { readOptionsSchema } from "@luckcheck/adapter-files";
import { InputError } from "@luckcheck/core";
import { z } from "zod";
import { gateSchema } from "../config/schema.ts";
import type { Data } from "./data.ts";
import { camelCase, snakeCase } from "./dialect.ts";

const data = z.custom<Data>((value) => Array.isArray((value as Data | undefined)?.items));
const rate = z.number().refine((value) => Math.abs(value) < 1, 'Expected a yearly rate like 0.04 or "4%"');
const gate = gateSchema.omit({ inputs: true, exchange: true, candles: true });

/** Where the command line takes a file of data, Python takes what it holds, and a rate as a number too. */
const widened = Object.entries(gate.shape).flatMap(([name, schema]) => {
  const { title = "", description } = schema.meta() ?? {};
  if (name === "rerun" || !["path", "file", "what"].includes(title)) return [];
  const kinds = [schema, data, ...(title === "what" ? [rate] : [])];
  return [[name, z.union(kinds, "Expected a table, a series or a path").optional().meta({ description })]];
});

const text = z.string().min(1);

const check = gate.extend({
  ...(Object.fromEntries(widened) as Record<never, never>),
  positions: data.optional().describe("in place of trials: a column of positions for each rule"),
  weights: data.optional().describe("in place of trials: a column of weights for each symbol"),
  ledger: z
    .union([text, z.literal(false)], "Expected a folder, such as .luckcheck/main")
    .optional()
    .describe("a folder that remembers every attempt, so that retrying cannot buy a pass"),
});

const maskOf = <Name extends string>(names: readonly Name[]): Record<Name, true> =>
  Object.fromEntries(names.map((name) => [name, true])) as Record<Name, true>;

/** The keyword arguments of each Python function. Its types are generated from these. */
export const OPTIONS = {
  check,
  settle: check.omit(maskOf(["prices", "rerun", "positions", "weights"])).extend({
    permutations: z.int().min(1).optional().describe("a fixed number of reruns (default: in stages)"),
    warmup: z
      .union([z.int().min(0), text])
      .optional()
      .describe("bars to leave as they are, or the date after them"),
    keepColumns: z
      .union([z.array(text), text])
      .optional()
      .describe("columns that were not computed from the prices"),
    checkpoint: text.optional().describe("a file that saves the reruns, and from which they resume"),
  }),
  save: check.pick(
    maskOf([
      ...(Object.keys(readOptionsSchema.shape) as (keyof typeof readOptionsSchema.shape)[]),
      ...(["positions", "weights", "search", "trials", "space"] as const),
    ]),
  ),
};

export type Options = z.input<typeof OPTIONS.check> & z.input<typeof OPTIONS.settle>;

/** Python raises a TypeError for it, as for any function. */
export class UnknownOption extends Error {
  override readonly name = "UnknownOption";
}

/** The keyword arguments, checked, under the engine's names. */
export async function readOptions(
  command: keyof typeof OPTIONS,
  given: Record<string, unknown>,
): Promise<Options> {
  const schema = OPTIONS[command];
  const known = Object.keys(schema.shape).map(snakeCase);
  const unknown = Object.keys(given).find((name) => name !== "from" && !known.includes(name));
  if (unknown !== undefined) {
    const { closest } = await import("fastest-levenshtein");
    throw new UnknownOption(
      `${command}() has no option "${unknown}". Did you mean "${closest(unknown, known)}"?`,
    );
  }
  const options = renamed(given);
  if (options.columns?.constructor === Object) options.columns = renamed(options.columns);
  const [issue] = schema.safeParse(options).error?.issues ?? [];
  if (issue) throw new InputError(`${issue.message}.`, { place: snakeCase(String(issue.path[0])) });
  return options;
}

function renamed(given: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(given).map(([name, value]) => [camelCase(name), value]));
}
