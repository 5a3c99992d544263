import { readOptionsSchema } from "@luckcheck/adapter-files";
import { checkOptionsSchema } from "@luckcheck/core";
import type { Command } from "commander";
import { gateSchema } from "../config/schema.ts";
import { addFlags } from "../terminal/flags.ts";
import { addOutputFlags } from "./output.ts";

const READING = ["prices", "exchange", "candles", ...Object.keys(readOptionsSchema.shape)];

export function addReadFlags(command: Command): Command {
  return addFlags(command.optionsGroup("Reading:"), gateSchema, READING);
}

/** The flags of `check` and `run`. */
export function addGateFlags(command: Command): Command {
  addFlags(addReadFlags(command).optionsGroup("Judging:"), gateSchema, Object.keys(checkOptionsSchema.shape));
  addConfigFlags(command)
    .option("--no-config", "ignore the config")
    .option("--no-ledger", "neither record these trials nor count earlier ones");
  return addOutputFlags(command);
}

export function addConfigFlags(command: Command): Command {
  return command
    .optionsGroup("Config:")
    .option("--config <file>", "default: luckcheck.config.ts or .json, if there is one")
    .option("--gate <name>", "only this gate of the config");
}
