import { type CheckResult, type Diagnostics, sha256 } from "@luckcheck/core";
import { count, decimal, pValue, share, signedPercent } from "../numbers.ts";
import * as say from "../wording.ts";
import { toBase64 } from "./base64.ts";
import { equityChart } from "./charts/equity.ts";
import { luckCharts } from "./charts/luck.ts";
import { parameterChart } from "./charts/parameters.ts";
import { overfittingChart, rollingChart } from "./charts/stability.ts";
import type { HtmlInput, Source } from "./input.ts";
import { bullets, type Content, factList, html, Markup, section, shorten } from "./markup.ts";
import { STYLE } from "./style.ts";
import { ruleTable, TABLE_SCRIPT, unnamedParams } from "./table.ts";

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
<title>${say.VERDICT_WORDS[result.verdict]}: ${shorten(result.rule.name, 60)} · luckcheck</title>
<style>${new Markup(STYLE)}</style>
</head>
<body class="${result.verdict}"><main>
${opening(result)}
${section("luck", "What luck alone would give", benchmarksNote(result), luckCharts(result))}
${section("equity", hasRivals ? "The rule among the others" : "The rule's record", equityChart(input))}
${parameters && section("parameters", "How much the settings matter", parameters)}
${hasRivals && section("rules", "Every rule tried", ruleTable(result))}
${secondOpinions(result, diagnostics)}
${section("assumed", "What was read and assumed", assumptions(result), sourceList(sources))}
${section("next", "What to do next", nextSteps(result), command && html`<h3>To reproduce this report</h3><pre><code>${command}</code></pre>`)}
</main>
${hasRivals && html`<script type="module">${new Markup(TABLE_SCRIPT)}</script>`}
</body>
</html>
`.html;
}

function opening(result: CheckResult): Markup {
  const { rule, alpha, verdict, search, benchmarks } = result;
  const isAlone = search.trials === 1;
  const sharpe = result.luck.unit === "sharpe" ? result.luck.observed : rule.sharpe;
  const figures = [
    [signedPercent(rule.annualReturn), "Yearly return", `over ${benchmarks[0].name}`],
    [decimal(search.trials, 0), "Rules tried", `${search.kind} search`],
    isAlone
      ? [decimal(sharpe), "Sharpe ratio", "yearly"]
      : [pValue(rule.pValueAlone, alpha), "p-value alone", "ignoring the search"],
    [pValue(result.pValue, alpha), isAlone ? "p-value" : "p-value corrected", `must be ${alpha} or less`],
  ];
  return html`<header>
<p class="masthead"><b>luckcheck</b><span>${say.history(result)}</span></p>
<p class="verdict">${say.VERDICT_WORDS[verdict]}</p>
<h1>${say.headline(result)}</h1>
${say.explanations(result).map(({ message }) => html`<p class="reason">${message}</p>`)}
<div class="card ${verdict !== "inconclusive" && "decided"}">
<p><span>${say.ruleLabel(result)}</span> <b>${rule.name}</b> <span>${unnamedParams(rule)}</span></p>
<dl>${figures.map(([value, label, note]) => html`<div><dt>${label}</dt><dd><b>${value}</b>${note}</dd></div>`)}</dl>
</div>
</header>`;
}

/** Without it, the return in the chart would seem to contradict the one above. */
function benchmarksNote(result: CheckResult): Content {
  const names = result.benchmarks.map(({ name }) => name);
  if (names.length < 2) return undefined;
  return html`<p>Being invested in a rising market takes no skill, so the rule has to beat both ${names.join(" and ")}.
The charts show the harder of the two tests: ${say.decidingBenchmark(result)}.</p>`;
}

function secondOpinions(result: CheckResult, diagnostics: Diagnostics): Content {
  if (Object.values(diagnostics).every((opinion) => opinion === undefined)) return undefined;
  const { rolling, overfitting, cost, delay } = diagnostics;
  const opinions = factList(say.opinions(result, diagnostics));
  return section(
    "stability",
    "Would it hold up?",
    html`<p>These are second opinions. None of them changes the verdict.</p>`,
    rolling && [html`<h3>Through time</h3>`, rollingChart(result, rolling)],
    overfitting && [html`<h3>On data that did not choose it</h3>`, overfittingChart(overfitting)],
    html`<h3>With higher costs or late orders</h3>`,
    factList(say.frictions(result, diagnostics)),
    !cost &&
      html`<p class="aside">Extra cost is measured for a profitable rule whose positions or trades are known.</p>`,
    !delay && html`<p class="aside">Delay is measured where prices and overnight positions are known.</p>`,
    opinions && [html`<h3>By other measures</h3>`, opinions],
  );
}

function assumptions(result: CheckResult): Content {
  const { rule, alpha, notes, pValueInterval } = result;
  const [low, high] = rule.annualReturnInterval.map(signedPercent);
  const [, ...findings] = say.findings(result);
  const details = say.facts({
    "Likely range": `${low} to ${high} a year, at ${Number((100 - 200 * alpha).toPrecision(8))}% confidence, allowing for the search`,
    Method: say.method(result),
    Precision:
      say.isResampled(result) &&
      `with unlimited resamples the p-value would lie between ${pValueInterval.map((end) => pValue(end, alpha)).join(" and ")}`,
  });
  return [factList([...findings, ...details]), bullets(notes)];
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
      "Expect less than the backtest shows: a winner's return includes its good luck.",
      "Make sure that the backtest paid real costs and never looked ahead. The gate catches only the commonest such faults.",
    ],
    fail: [
      "Do not trade it on this evidence. A fail does not prove the rule worthless, only that this history cannot show an edge.",
    ],
    inconclusive: ["Treat the rule as unproven until that is done."],
  }[verdict];
  return bullets([...new Set(reasons.map(({ fix }) => fix)), ...general]);
}
