import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@luckcheck/core";
import { DEFAULT_GATE, DEFAULT_LEDGER, findConfig, loadConfig } from "../config/load.ts";
import { type Config, type GateSettings, gateSchema } from "../config/schema.ts";
import { flagOf } from "../terminal/dialect.ts";

export interface PlanFlags extends GateSettings {
  readonly config?: string | false;
  readonly gate?: string;
  readonly ledger?: boolean;
}

export interface Plan {
  readonly name: string;
  readonly settings: GateSettings;
  /** The folder of this gate's ledger, if it keeps one. */
  readonly ledger?: string;
}

/** The settings among `flags`, checked. */
export function settingsOf(flags: GateSettings, inputs: readonly string[]): GateSettings {
  const given = Object.fromEntries(Object.entries(flags).filter(([key]) => key in gateSchema.shape));
  const [issue] = gateSchema.safeParse(given).error?.issues ?? [];
  if (issue) throw new InputError(`${issue.message}.`, { place: flagOf(String(issue.path[0])) });
  return inputs.length > 0 ? { ...given, inputs: [...inputs] } : given;
}

/** The gates to run: those of the config under the flags, or else one made of the flags alone. */
export async function planGates(
  flags: PlanFlags,
  inputs: readonly string[],
  alwaysRecords: boolean,
): Promise<Plan[]> {
  const given = settingsOf(flags, inputs);
  const file = flags.config ?? findConfig();
  const config: Config = file
    ? await loadConfig(file)
    : { ledger: alwaysRecords && DEFAULT_LEDGER, gates: { [DEFAULT_GATE]: {} } };
  const names = Object.keys(config.gates);
  if (flags.gate !== undefined && !names.includes(flags.gate)) {
    throw new InputError(`No gate is named "${flags.gate}".`, {
      fix: file
        ? `${file} has ${names.join(", ")}.`
        : "Gates are named in a config; write one with `luckcheck init`.",
    });
  }
  const chosen = flags.gate === undefined ? names : [flags.gate];
  if (chosen.length > 1 && inputs.length > 0) {
    throw new InputError(`${file} has several gates, and these inputs could be meant for any.`, {
      fix: "Add --gate NAME, or --no-config.",
    });
  }
  const root = flags.ledger === false ? false : config.ledger;
  if (root) refuseRenamed(root, names);
  // Either flag replaces the config's source of prices.
  const replaced = given.prices || given.exchange ? { prices: undefined, exchange: undefined } : {};
  return chosen.map((name) => ({
    name,
    settings: { ...config.gates[name], ...replaced, ...given },
    ledger: root ? join(root, name) : undefined,
  }));
}

/** Renaming a gate must not quietly give it a clean slate. */
function refuseRenamed(root: string, names: readonly string[]): void {
  const entries = existsSync(root) ? readdirSync(root, { withFileTypes: true }) : [];
  const kept = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  const orphan = kept.find((name) => !names.includes(name));
  const newcomer = names.find((name) => !kept.includes(name));
  if (orphan === undefined || newcomer === undefined) return;
  throw new InputError(`No gate is named "${orphan}" any more, and the gate "${newcomer}" has no history.`, {
    place: join(root, orphan),
    fix: `If it was renamed, rename this folder too. If not, create the folder ${join(root, newcomer)}.`,
  });
}
