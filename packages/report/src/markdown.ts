import type { CheckResult } from "@luckcheck/core";
import { escapeMarkdown as text } from "./escape.ts";
import type { Gate } from "./gate.ts";
import { decimal, pValue, signedPercent } from "./numbers.ts";
import { expectedIn, prospects, type Rows, spellRows } from "./outlook.ts";
import { ruleTitle } from "./rule.ts";
import * as say from "./wording.ts";

const ICONS = { pass: "✅", fail: "❌", inconclusive: "⚠️" };

/** A job summary or a pull-request comment, in GitHub's and GitLab's Markdown. */
export function renderMarkdown(gates: readonly Gate[]): string {
  const blocks = ["## luckcheck", ...(gates.length > 1 ? [overview(gates)] : []), ...gates.flatMap(section)];
  return `${blocks.join("\n\n")}\n`;
}

function status(gate: Gate): string {
  if ("error" in gate) return "🛑 Could not run";
  return `${ICONS[gate.result.verdict]} ${say.VERDICT_WORDS[gate.result.verdict]}`;
}

function overview(gates: readonly Gate[]): string {
  const figures = (result: CheckResult): string[] => [
    ruleTitle(result.rule),
    decimal(result.search.trials, 0),
    pValue(result.pValue, result.alpha),
    ...[result.rule, expectedIn(result)].map((one) => (one ? signedPercent(one.annualReturn) : "not known")),
  ];
  return table([
    ["Gate", "Verdict", "Rule", "Rules tried", "p-value", "Backtest", "Expect"],
    ...gates.map((gate) => [
      gate.name,
      status(gate),
      ...("error" in gate ? ["", "", "", "", ""] : figures(gate.result)),
    ]),
  ]);
}

function section(gate: Gate): string[] {
  const title = `### ${status(gate)}: ${text(gate.name)}`;
  if ("error" in gate) return [title, `**Error:** ${text(gate.error)}`];
  const { result } = gate;
  const reasons = say
    .explanations(result)
    .map(({ message, fix }) => `- ${text(message)}${fix ? ` **Next:** ${text(fix)}` : ""}`);
  const assumed = [...result.notes.map((note) => `Assumed: ${note}`), `Method: ${say.method(result)}.`];
  return [
    title,
    `**${say.headline(result)}**`,
    reasons.join("\n"),
    table([
      [say.ruleLabel(result), ruleTitle(result.rule)],
      ...[...prospects(result), ...say.findings(result)].map(({ label, value }) => [label, value]),
    ]),
    ...(result.folds ? [table(spellRows("Fold", result.folds))] : []),
    assumed.map((line) => `- ${text(line)}`).join("\n"),
  ];
}

function table([head, ...rows]: Rows): string {
  const line = (cells: readonly string[]): string => `| ${cells.map(text).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}
