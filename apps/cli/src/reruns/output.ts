import { existsSync, readFileSync } from "node:fs";
import { InputError, seesTheFuture } from "@luckcheck/core";
import { printable } from "@luckcheck/report";
import type { RerunRecord, RerunResult } from "@luckcheck/rerun";
import type { Command } from "commander";
import { EXIT, type ExitCode } from "../exit.ts";
import { replaceFile } from "../terminal/files.ts";
import type { Terminal } from "../terminal/terminal.ts";

export function defineOutput(command: Command): Command {
  return command
    .option("--out <file>", "save the result, for `check --rerun`")
    .option("--json", "print JSON");
}

/** Refuses, before any work, to write over prices, trials or anything else but an earlier result. */
export function checkOut(command: Command): void {
  const { out } = command.opts();
  if (!out || !existsSync(out) || /^\s*$|"format": ?"luckcheck-reruns"/.test(readFileSync(out, "utf8")))
    return;
  throw new InputError("It exists, and is not an earlier rerun result.", {
    place: out,
    fix: "Give --out another name.",
  });
}

/** Prints first, so that a file that cannot be written does not lose hours of work. */
export async function deliver(
  outcome: RerunResult | RerunRecord,
  command: Command,
  terminal: Terminal,
): Promise<ExitCode> {
  const { json, out } = command.opts();
  if (json) terminal.printJson(outcome);
  else if ("verdict" in outcome) terminal.print(describe(outcome));
  else terminal.print("The shard is done. `luckcheck merge` on all the shards gives the verdict.");
  if (out) await replaceFile(out, `${JSON.stringify(outcome, undefined, 2)}\n`);
  return EXIT["verdict" in outcome ? outcome.verdict : "pass"];
}

function describe({
  verdict,
  pValue,
  alpha,
  score,
  medianScore,
  asGood,
  reruns,
  permutations,
  scores,
  rule,
}: RerunResult): string {
  const short = (value: number): number => Number(value.toPrecision(4));
  return [
    verdict === "pass"
      ? `PASS: the search does better on the real prices than on permuted ones (p = ${short(pValue)}, at most ${alpha}).`
      : `FAIL: the search does not do clearly better on the real prices than on permuted ones (p = ${short(pValue)}, above ${alpha}).`,
    `${rule === undefined ? "Its best score is" : `The rule "${printable(rule)}" has a t-statistic of`} ${short(score)}. On permuted prices the median is ${short(medianScore)}, and ${asGood} of ${reruns} reruns did as well.`,
    verdict === "fail" &&
      reruns < permutations &&
      `It stopped before all ${permutations}, since a pass was out of reach.`,
    seesTheFuture({ rule, medianScore }) &&
      "That is far more than luck allows on permuted prices, so the search sees the future. Look for a signal that is traded on its own bar.",
    Object.values(scores).every((other) => other === score) &&
      "Every run gave the same score. Check that the search reads the prices that it is given.",
  ]
    .filter(Boolean)
    .join("\n");
}
