import { escapeMarkup as text } from "./escape.ts";
import type { Gate } from "./gate.ts";
import { renderText } from "./text.ts";
import { explanations, headline } from "./wording.ts";

/** One test case a gate. An inconclusive gate is a failure, since a skipped test would show as green. */
export function renderJUnit(gates: readonly Gate[]): string {
  const errors = gates.filter((gate) => "error" in gate).length;
  const failures = gates.filter((gate) => !("error" in gate) && gate.result.verdict !== "pass").length;
  const totals = `name="luckcheck" tests="${gates.length}" failures="${failures}" errors="${errors}"`;
  return [
    `<?xml version="1.0" encoding="UTF-8"?>`,
    `<testsuites ${totals}>`,
    `  <testsuite ${totals} skipped="0">`,
    ...gates.flatMap((gate) => [
      `    <testcase classname="luckcheck" name="${text(gate.name)}">`,
      `      ${outcome(gate)}`,
      "    </testcase>",
    ]),
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}

function outcome(gate: Gate): string {
  if ("error" in gate) return `<error type="error" message="${text(gate.error)}">${text(gate.error)}</error>`;
  const { result } = gate;
  const details = renderText(result, { diagnostics: {} }).split("\n").map(text).join("\n");
  if (result.verdict === "pass") return `<system-out>${details}</system-out>`;
  const summary = [headline(result), ...explanations(result).map(({ message }) => message)].join(" ");
  return `<failure type="${result.verdict}" message="${text(summary)}">${details}</failure>`;
}
