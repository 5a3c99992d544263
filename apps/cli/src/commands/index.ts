import type { Command } from "commander";
import type { Action } from "../exit.ts";
import type { Terminal } from "../terminal/terminal.ts";

export interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  /** Called only for the command that was asked for. `define` declares its arguments and flags. */
  load(): Promise<{ define(command: Command, terminal: Terminal): Action }>;
}

export const COMMANDS: readonly CommandEntry[] = [
  {
    name: "check",
    summary: "judge the best of the trials in files, folders or globs",
    load: () => import("./check.ts"),
  },
  {
    name: "run",
    summary: "run an optimizer, then judge what it wrote",
    load: () => import("./run.ts"),
  },
  {
    name: "convert",
    summary: "show what was read, and save it as aligned returns",
    load: () => import("./convert.ts"),
  },
  {
    name: "init",
    summary: "write a config and a GitHub workflow",
    load: () => import("./init.ts"),
  },
  {
    name: "ledger",
    summary: "list the attempts that each gate remembers, or set one aside",
    load: () => import("./ledger.ts"),
  },
  {
    name: "fetch",
    summary: "save an exchange's candles",
    load: () => import("./fetch.ts"),
  },
  {
    name: "account",
    summary: "save a live exchange account's daily returns",
    load: () => import("./account.ts"),
  },
  {
    name: "comment",
    summary: "keep one pull-request comment up to date, in GitHub Actions",
    load: () => import("./comment.ts"),
  },
  {
    name: "calibrate",
    summary: "measure how often the gate passes worthless rules, and real ones",
    load: () => import("./calibrate.ts"),
  },
  {
    name: "permute",
    summary: "run an optimizer again on permuted prices, to judge the search itself",
    load: () => import("./permute.ts"),
  },
  {
    name: "merge",
    summary: "give the verdict of a permute test that ran in shards",
    load: () => import("./merge.ts"),
  },
  {
    name: "worker",
    summary: "run reruns for permute tests from a Redis or Valkey queue",
    load: () => import("./worker.ts"),
  },
];
