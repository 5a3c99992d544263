import type { CheckResult } from "@luckcheck/core";
import { count, decimal, percent, pValue, signedPercent } from "../numbers.ts";
import { expectedIn, proviso } from "../outlook.ts";
import { ruleTitle, shorten } from "../rule.ts";
import * as say from "../wording.ts";
import type { HtmlInput } from "./input.ts";
import { html, type Markup } from "./markup.ts";

export function titleOf({ title, sources = [], result }: HtmlInput): string {
  const subject = sources.length === 1 ? sources[0].path.replace(/^.*[/\\]/, "") : ruleTitle(result.rule);
  return title ?? `Backtest review: ${shorten(subject, 60)}`;
}

/** All that a reader in a hurry needs: the verdict, why, and four figures. */
export function opening(input: HtmlInput): Markup {
  const { result } = input;
  const { verdict, accepted } = result;
  return html`<header>
<p class="masthead"><b>${titleOf(input)}</b><span>${say.history(result)}</span></p>
<p class="verdict">${say.VERDICT_WORDS[verdict]}</p>
<h1>${say.headline(result)}</h1>
${say.explanations(result).map(({ message }) => html`<p class="reason">${message}</p>`)}
${accepted.length > 0 && html`<p class="reason">Whoever ran the test vouched against: ${accepted.join(", ")}.</p>`}
<div class="card ${verdict !== "inconclusive" && "decided"}">
<p><span>${say.ruleLabel(result)}</span> <b>${ruleTitle(result.rule)}</b></p>
<dl>${figuresOf(result).map(([label, value, note]) => html`<div><dt>${label}</dt><dd><b>${value}</b>${note}</dd></div>`)}</dl>
</div>
</header>`;
}

function figuresOf(result: CheckResult): [label: string, value: string, note: string][] {
  const { rule, alpha, search, benchmarks } = result;
  const expected = expectedIn(result);
  const fall = expected?.drawdown.worstFall;
  const tried = search.trials > 1 ? `after ${count(search.trials, "rule")}; ` : "";
  return [
    ["Backtest", signedPercent(rule.annualReturn), `a year over ${benchmarks[0].name}`],
    expected
      ? [
          "Expect",
          signedPercent(expected.annualReturn),
          `${expected.annualReturnInterval.map(signedPercent).join(" to ")}${proviso(result)}`,
        ]
      : ["Expect", "Unknown", "see below"],
    fall
      ? ["Worst fall next year", percent(fall.median), `${percent(fall.high)} one year in 20`]
      : ["Rules tried", decimal(search.trials, 0), `${search.kind} search`],
    ["p-value", pValue(result.pValue, alpha), `${tried}must be ${alpha} or less`],
  ];
}
