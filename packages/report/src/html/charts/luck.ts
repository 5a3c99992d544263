import type { CheckResult } from "@luckcheck/core";
import * as Plot from "@observablehq/plot";
import { type Histogram, luckHistogram } from "../../histogram.ts";
import { count, decimal, share } from "../../numbers.ts";
import * as say from "../../wording.ts";
import { type Content, capitalise, html, type Markup } from "../markup.ts";
import { bottomAxis, COLORS, figure, HALO, leftAxis, spread } from "./figure.ts";

const BINS = 70;

/** The distribution of the best score by luck. */
export function luckChart(result: CheckResult): Markup {
  const bins = luckHistogram(result, BINS);
  return bins ? histogram(result, bins) : html`<p>There is no spread of luck to draw.</p>`;
}

/** The same in cumulative form. */
export function oddsChart(result: CheckResult): Content {
  const bins = luckHistogram(result, BINS);
  return bins && cumulative(result, bins);
}

function histogram(result: CheckResult, bins: Histogram): Markup {
  const { luck, resamples } = result;
  const ruleCount = result.search.trials;
  const score = (value: number): string => say.luckScore(result, value);
  const tallest = Math.max(...bins.counts);
  const kept = ruleCount > 1 ? `the best of the ${decimal(ruleCount, 0)} rules` : "the rule";
  const origin =
    say.isResampled(result) && ruleCount === result.ruleCount
      ? `The history was redrawn ${count(resamples, "time")} with any edge taken out, and the bars show how well ${kept} did each time.`
      : `The bars show how well ${kept} would do with no edge, by formula.`;
  return figure({
    description: "Histogram of the best score by luck, with this rule marked",
    legend: [
      ["area", ruleCount > 1 ? "The best by luck alone" : "By luck alone"],
      ["area tail", capitalise(say.luckyTail(result))],
    ],
    caption: html`<b>Luck typically reaches ${score(luck.median)}, and this rule reached ${score(luck.observed)}.</b>
${origin} A convincing rule stands at ${score(luck.hurdle)} or beyond.`,
    plot: (width) => ({
      height: 230,
      marginTop: 12,
      x: scoreAxis(result, bins, width),
      y: { axis: null, domain: [0, 1.16 * tallest] },
      marks: [
        Plot.rectY(bins.counts, {
          x1: (_, bin) => bins.edge(bin),
          x2: (_, bin) => bins.edge(bin + 1),
          y: Plot.identity,
          fill: (_, bin) => (bins.edge(bin + 0.5) >= luck.hurdle ? COLORS.ink : COLORS.luck),
          insetRight: width > 500 ? 1 : 0.5,
        }),
        Plot.ruleY([0], { stroke: COLORS.muted }),
        Plot.ruleX([luck.observed], { stroke: COLORS.rule, strokeWidth: 2.5 }),
        label(result, bins, `This rule ${score(luck.observed)}`, 1.11 * tallest),
      ],
    }),
  });
}

function cumulative(result: CheckResult, bins: Histogram): Markup {
  const { luck, alpha, nullDistribution } = result;
  const reaching = (score: number): number =>
    nullDistribution.reduce((sum, value) => sum + Number(value >= score), 0) / nullDistribution.length;
  const scores = [...Array.from({ length: BINS + 1 }, (_, bin) => bins.edge(bin)), luck.observed];
  const curve = scores.sort((a, b) => a - b).map((score) => [score, reaching(score)]);
  const chance = reaching(luck.observed);
  return figure({
    description: "The chance that luck reaches each score",
    caption: html`<b>The histogram as odds.</b> Pick a score, and the curve tells how often luck does at least
that well. A score at or below the dashed line, at ${share(alpha)}, is hard to put down to luck.
${Math.abs(result.pValue - chance) > 0.005 && "This rule's p-value is not read straight off the curve, so the two differ."}`,
    plot: (width) => ({
      height: 220,
      x: scoreAxis(result, bins, width),
      y: { ...leftAxis("How often luck gets this far"), domain: [0, 1], ticks: 2, tickFormat: "%" },
      marks: [
        Plot.areaY(curve, { x: "0", y1: 0, y2: "1", fill: COLORS.luck, fillOpacity: 0.25 }),
        Plot.line(curve, { stroke: COLORS.muted }),
        Plot.ruleY([alpha], { stroke: COLORS.ink, strokeDasharray: "4 4" }),
        Plot.dot([[luck.observed, chance]], { r: 5, fill: COLORS.rule, stroke: COLORS.paper }),
        label(
          result,
          bins,
          `This rule: ${chance > 0 ? share(chance) : `under ${share(1 / result.resamples)}`}`,
          Math.min(0.92, chance + 0.14),
        ),
      ],
    }),
  });
}

function scoreAxis(
  result: CheckResult,
  { low, high, isLogarithmic }: Histogram,
  width: number,
): Plot.ScaleOptions {
  const axis = {
    ...bottomAxis(capitalise(say.luckMeasure(result)), width),
    domain: [low, high],
    insetRight: 8,
  };
  if (result.luck.unit === "sharpe") return axis;
  if (!isLogarithmic) return { ...axis, tickFormat: ",~%" };
  const powers = Math.floor(Math.log10(high)) + 1;
  const ticks = spread(powers, width / 110).map((power) => 10 ** power);
  return { ...axis, type: "symlog", ticks: ticks.filter((tick) => tick >= low), tickFormat: percentTick };
}

function percentTick(fraction: number): string {
  return `${decimal(100 * fraction, 0)}%`;
}

/** Beside the rule's score, on the side with more room. */
function label({ luck }: CheckResult, { binOf }: Histogram, text: string, y: number): Plot.Text {
  const isLeft = binOf(luck.observed) < 0.58 * BINS;
  return Plot.text([[luck.observed, y]], {
    ...HALO,
    text: [text],
    fill: COLORS.rule,
    fontWeight: 600,
    textAnchor: isLeft ? "start" : "end",
    dx: isLeft ? 8 : -8,
  });
}
