import { existsSync, readFileSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { InputError, validate } from "@luckcheck/core";
import { isBenchmarkFile } from "../gate/benchmark.ts";
import { type Config, configSchema, type GateSettings, gateSchema } from "./schema.ts";

const CONFIG_FILES = ["ts", "mts", "js", "mjs", "json"].map((ending) => `luckcheck.config.${ending}`);
export const DEFAULT_LEDGER = ".luckcheck";
export const DEFAULT_GATE = "default";

export function findConfig(): string | undefined {
  const found = CONFIG_FILES.filter((file) => existsSync(file));
  if (found.length > 1) throw new InputError(`Both ${found.join(" and ")} exist.`, { fix: "Keep one." });
  return found[0];
}

/** The config, with its paths made relative to the working directory. */
export async function loadConfig(file: string): Promise<Config> {
  const value = await readConfig(file);
  const [issue] = configSchema.safeParse(value).error?.issues ?? [];
  if (issue?.code === "unrecognized_keys" && [0, 2].includes(issue.path.length)) {
    const { closest } = await import("fastest-levenshtein");
    const [key] = issue.keys;
    const isGate = issue.path.length > 0;
    throw new InputError(`"${key}" is not a setting here.`, {
      place: isGate ? `${file}, ${issue.path.join(".")}` : file,
      fix:
        !isGate && key in gateSchema.shape
          ? "Move it into a gate."
          : `Did you mean "${closest(key, Object.keys((isGate ? gateSchema : configSchema).shape))}"?`,
    });
  }
  const { ledger = DEFAULT_LEDGER, gates } = validate(configSchema, value, file);
  const locate = (path: string): string => (isAbsolute(path) ? path : join(dirname(file), path));
  const located = ({
    inputs,
    prices,
    candles,
    rerun,
    later,
    benchmark,
    cashRate,
    ...rest
  }: GateSettings): GateSettings => ({
    ...rest,
    inputs: inputs && [inputs].flat().map(locate),
    prices: prices && locate(prices),
    candles: locate(candles ?? "candles"),
    later: later && locate(later),
    rerun: rerun && locate(rerun),
    benchmark: benchmark && isBenchmarkFile(benchmark) ? locate(benchmark) : benchmark,
    cashRate: cashRate && isBenchmarkFile(cashRate) ? locate(cashRate) : cashRate,
  });
  return {
    ledger: ledger && locate(ledger),
    gates: Object.fromEntries(Object.entries(gates).map(([name, gate]) => [name, located(gate)])),
  };
}

async function readConfig(file: string): Promise<unknown> {
  try {
    if (file.endsWith(".json")) return JSON.parse(new TextDecoder().decode(readFileSync(file)));
    const { createJiti } = await import("jiti");
    // The project may not have the root package, as under the Action or with @luckcheck/cli alone.
    const virtualModules = { "luckcheck/config": await import("../index.ts") };
    const jiti = createJiti(import.meta.url, { moduleCache: false, virtualModules });
    return await jiti.import(resolve(file), { default: true });
  } catch (error) {
    throw new InputError(`It cannot be loaded (${(error as Error).message.trim()}).`, { place: file });
  }
}
