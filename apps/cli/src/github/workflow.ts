import { appendFileSync } from "node:fs";
import { expectation, printable, renderMarkdown } from "@luckcheck/report";
import { type Outcome, statusOf, worstOf } from "../gate/outcome.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { shorten } from "./markdown.ts";

/** A step's summary holds 1 MiB, and a character takes up to three bytes. */
const LONGEST_SUMMARY = 300_000;

/** Annotations, step outputs and the job summary of GitHub Actions. */
export function reportToWorkflow(outcomes: readonly Outcome[], terminal: Terminal): void {
  for (const outcome of outcomes) {
    const status = statusOf(outcome);
    const message = printable(describe(outcome)).replaceAll("%", "%25");
    terminal.print(
      `::${status === "pass" ? "notice" : "error"} title=Gate ${outcome.name} (${status})::${message}`,
    );
  }
  const { GITHUB_OUTPUT, GITHUB_STEP_SUMMARY } = terminal.env;
  const verdict = worstOf(outcomes);
  const pValues = outcomes.flatMap((gate) =>
    "result" in gate && statusOf(gate) === verdict ? gate.result.pValue : [],
  );
  const pValue = pValues.length > 0 ? Math.max(...pValues) : "";
  if (GITHUB_OUTPUT) appendFileSync(GITHUB_OUTPUT, `verdict=${verdict}\np-value=${pValue}\n`);
  if (GITHUB_STEP_SUMMARY)
    appendFileSync(GITHUB_STEP_SUMMARY, shorten(renderMarkdown(outcomes), LONGEST_SUMMARY));
}

function describe(outcome: Outcome): string {
  if ("error" in outcome) return outcome.error;
  const { rule, pValue, alpha, reasons } = outcome.result;
  const figure = `${rule.name} has p = ${pValue.toPrecision(2)}, and needs at most ${alpha}.`;
  return [figure, ...reasons.flatMap(({ message, fix }) => [message, fix]), expectation(outcome.result)].join(
    " ",
  );
}
