import { type FileUniverse, readUniverse } from "@luckcheck/adapter-files";
import { advise, InputError, option } from "@luckcheck/core";
import type { GateSettings } from "../config/schema.ts";
import { readOptionsOf } from "../gate/read.ts";
import { type Data, inputsOf, isData, marketsIn, notesOn } from "./data.ts";
import type { Options } from "./options.ts";

/** The command line's settings, with data in memory where those have paths. The readers take either. */
export async function settingsOf({ positions, weights, prices, ...options }: Options): Promise<GateSettings> {
  const entries = Object.entries(options).map(([name, value]) => {
    if (!isData(value)) return [name, value];
    const inputs = inputsOf(value);
    return [name, inputs.length === 1 ? inputs[0] : inputs];
  });
  const settings = { ...((positions || weights) && { values: "positions" }), ...Object.fromEntries(entries) };
  return {
    ...settings,
    prices: isData(prices) ? (await marketsIn(prices, readOptionsOf(settings))).flat() : prices,
  };
}

/** The trials in the first argument, or else in `positions` or `weights`. */
export async function readTrials(
  trials: Data | undefined,
  { positions, weights }: Options,
  settings: GateSettings,
): Promise<FileUniverse> {
  const [data, ...others] = [trials, positions, weights].filter(isData);
  if (!data || others.length > 0)
    throw new InputError(data ? "The trials were given twice." : "No trials were given.", {
      fix: advise`Give one of these: their results as the first argument, ${option("positions")} or ${option("weights")}.`,
    });
  const universe = await readUniverse(inputsOf(data), readOptionsOf(settings));
  const isRules = universe.tables.some(
    ({ columns }) => columns.filter(({ role }) => role === "position").length > 1,
  );
  if (weights && isRules)
    throw new InputError("Its columns are not the symbols of the prices.", {
      place: "weights",
      fix: advise`Name each column like its market in ${option("prices")}. If each is a rule, use ${option("positions")}.`,
    });
  const held = new Set(data.items.flatMap((item) => (typeof item === "string" ? [] : item.name)));
  return {
    ...universe,
    notes: [...universe.notes, ...notesOn(data)],
    // Only a file has a hash to show.
    sources: universe.sources.filter(({ path }) => !held.has(path)),
  };
}
