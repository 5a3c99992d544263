import { type CheckResult, type Diagnostics, sha256 } from "@luckcheck/core";
import { count, pValue, share } from "../numbers.ts";
import { shorten } from "../rule.ts";
import * as say from "../wording.ts";
import { toBase64 } from "./base64.ts";
import { equityChart } from "./charts/equity.ts";
import { luckChart, oddsChart } from "./charts/luck.ts";
import { parameterChart } from "./charts/parameters.ts";
import { overfittingChart, rollingChart } from "./charts/stability.ts";
import type { HtmlInput, Source } from "./input.ts";
import { bullets, type Content, factList, folded, html, Markup, section } from "./markup.ts";
import { opening, titleOf } from "./opening.ts";
import { didOptimizingHelp, spellTables, whatToExpect } from "./outlook.ts";
import { STYLE } from "./style.ts";
import { ruleTable, TABLE_SCRIPT } from "./table.ts";

/** A sweep may keep each trial in a file of its own. */
const MOST_SOURCES = 20;

/** The browser may fetch nothing, and run only our script. */
const POLICY = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${toBase64(sha256(TABLE_SCRIPT))}'`;

export function renderPage(input: HtmlInput): string {
  const { result, diagnostics = {}, command, sources = [] } = input;
  const hasRivals = result.ruleCount > 1;
  const parameters = parameterChart(result);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${say.VERDICT_WORDS[result.verdict]}: ${shorten(titleOf(input), 100)} · luckcheck</title>
<style>${new Markup(STYLE)}</style>
</head>
<body class="${result.verdict}"><main>
${opening(input)}
${whatToExpect(result)}
${section("next", "What to do next", nextSteps(result))}
${section("luck", "What luck alone would give", evidence(result))}
${section("equity", "The rule's record", equityChart(input), spellTables(result))}
${didOptimizingHelp(result)}
${parameters && section("parameters", "How much the settings matter", parameters)}
${hasRivals && section("rules", "Every rule tried", ruleTable(result))}
${secondOpinions(result, diagnostics)}
${section("assumed", "What was read and assumed", assumptions(result), sourceList(sources), command && html`<h3>To reproduce this report</h3><pre><code>${command}</code></pre>`)}
<footer>Made with luckcheck.</footer>
</main>
${hasRivals && html`<script type="module">${new Markup(TABLE_SCRIPT)}</script>`}
</body>
</html>
`.html;
}

/** Without it, the return in the chart would seem to contradict the one above. */
function benchmarksNote(result: CheckResult): Content {
  const names = result.benchmarks.map(({ name }) => name);
  if (names.length < 2) return undefined;
  return html`<p>Being invested in a rising market takes no skill, so the rule has to beat both ${names.join(" and ")}.
The chart shows the harder of the two tests: ${say.decidingBenchmark(result)}.</p>`;
}

function secondOpinions(result: CheckResult, diagnostics: Diagnostics): Content {
  if (Object.values(diagnostics).every((opinion) => opinion === undefined)) return undefined;
  const { rolling, overfitting } = diagnostics;
  const opinions = factList(say.opinions(result, diagnostics));
  return section(
    "stability",
    "Second opinions",
    html`<p>None of them changes the verdict.</p>`,
    rolling && folded("Through time", rollingChart(result, rolling)),
    overfitting && folded("On data that did not choose it", overfittingChart(overfitting)),
    opinions && folded("By other measures", opinions),
  );
}

function evidence(result: CheckResult): Content {
  const odds = oddsChart(result);
  return [
    benchmarksNote(result),
    luckChart(result),
    factList(say.findings(result)),
    odds && folded("Luck as odds", odds),
  ];
}

function assumptions(result: CheckResult): Content {
  const { alpha, notes, pValueInterval } = result;
  const details = say.facts({
    Method: say.method(result),
    Precision:
      say.isResampled(result) &&
      `with unlimited resamples the p-value would lie between ${pValueInterval.map((end) => pValue(end, alpha)).join(" and ")}`,
  });
  return [bullets(notes), factList(details)];
}

function sourceList(sources: readonly Source[]): Content {
  if (sources.length === 0) return undefined;
  const items = sources
    .slice(0, MOST_SOURCES)
    .map(
      ({ path, format, sha256 }) =>
        html`<li>${path} <span>${format}</span><code>SHA-256 ${sha256}</code></li>`,
    );
  const rest = sources.length - items.length;
  return html`<h3>Files</h3><ul class="sources">${items}${rest > 0 && html`<li>and ${count(rest, "more file")}</li>`}</ul>`;
}

function nextSteps({ verdict, reasons, alpha }: CheckResult): Content {
  const general = {
    pass: [
      `Trade it small, or on paper, first. Up to ${share(alpha)} of worthless searches pass too, and markets change.`,
      "Make sure that the backtest paid real costs and never looked ahead. The gate catches only the commonest such faults.",
    ],
    fail: [
      "Do not trade it on this evidence. A fail does not prove the rule worthless, only that this history cannot show an edge.",
    ],
    inconclusive: ["Treat the rule as unproven until that is done."],
  }[verdict];
  return bullets([...new Set(reasons.map(({ fix }) => fix)), ...general]);
}
