import { MS_PER_DAY } from "@luckcheck/core";
import * as Plot from "@observablehq/plot";
import { count, decimal, percent } from "../../numbers.ts";
import { ruleTitle, shorten } from "../../rule.ts";
import type { HtmlInput } from "../input.ts";
import { html, type Markup } from "../markup.ts";
import { COLORS, figure, leftAxis, spread, timeAxis } from "./figure.ts";

/** More lines than this add bytes and nothing to see. */
const MOST_OTHERS = 80;
/** A logarithmic axis has no zero, so it ends at a loss of 99%. */
const FLOOR = 0.01;
/** Past this ratio of top to bottom, the axis is logarithmic. */
const WIDEST_LINEAR = 4;

/** The judged rule's equity among the other trials and the benchmark. */
export function equityChart(input: HtmlInput): Markup {
  const { result, universe } = input;
  const { days, periods } = universe.calendar;
  const ranked = result.rules.filter(({ name }) => name !== result.rule.name);
  const sampled = new Set(spread(ranked.length, MOST_OTHERS).map((rank) => ranked[rank].name));
  const others: Float64Array[] = [];
  let judged: Float64Array = new Float64Array();
  for (const { name, returns } of universe.rules) {
    if (name === result.rule.name) judged = growth(returns);
    else if (sampled.has(name)) others.push(growth(returns));
  }
  const benchmark = benchmarkOf(input);
  const reference = growth(benchmark.returns);
  // A ruined rival runs off the bottom, rather than squash the rest.
  const standing = others.filter((curve) => curve[periods] > FLOOR);
  const [lowest, high] = extent([judged, reference, ...standing]);
  const low = Math.max(FLOOR, lowest);

  // Equity starts at 1, one period before the first return.
  const time = (point: number): number =>
    days ? MS_PER_DAY * (days[point - 1] ?? 2 * days[0] - days[1]) : point;
  const line = (curve: Float64Array, points: number, style: Plot.LineOptions): Plot.Line =>
    Plot.line(
      spread(periods + 1, points).map((point) => [time(point), Math.min(high, Math.max(low, curve[point]))]),
      style,
    );
  const company =
    sampled.size < ranked.length
      ? `${sampled.size} of the other ${count(ranked.length, "rule")}, best to worst`
      : count(ranked.length, "other rule");

  return figure({
    description: "Equity curves of this rule, the other rules and the benchmark",
    legend: [
      ["line rule", shorten(ruleTitle(result.rule), 40)],
      ["line", shorten(benchmark.name, 40)],
      ...(ranked.length > 0 ? [["line luck", company] as const] : []),
    ],
    caption: html`<b>Each 1.00 became ${decimal(judged[periods])}, and the worst fall from a peak was ${percent(drawdown(judged))}.</b>
${benchmark.name} ended at ${decimal(reference[periods])}.
${ranked.length > 0 && "Some line always ends on top, so being there proves nothing by itself."}
${high / low >= WIDEST_LINEAR && "Equal heights are equal percentage moves."}
${(lowest < FLOOR || standing.length < others.length) && "A line that runs along the bottom lost all, or nearly."}`,
    plot: (width) => ({
      height: width > 500 ? 320 : 260,
      marginBottom: days ? 36 : 44,
      x: timeAxis(result, width),
      y: growthAxis(low, high),
      marks: [
        others.map((curve) =>
          line(curve, width / 5, {
            stroke: COLORS.luck,
            strokeWidth: 0.8,
            strokeOpacity: others.length > 30 ? 0.5 : 1,
          }),
        ),
        line(reference, width, { stroke: COLORS.ink, strokeWidth: 1.1 }),
        line(judged, width, { stroke: COLORS.rule, strokeWidth: 2.2 }),
      ],
    }),
  });
}

function benchmarkOf({ universe, result, benchmark }: HtmlInput): {
  name: string;
  returns: ArrayLike<number>;
} {
  const { periods, periodsPerYear } = universe.calendar;
  const steady = (rate: number): Float64Array =>
    new Float64Array(periods).fill((1 + rate) ** (1 / periodsPerYear) - 1);
  if (typeof benchmark === "object" && !("factors" in benchmark)) {
    const returns = "rate" in benchmark ? steady(benchmark.rate) : benchmark.returns;
    return { name: `Benchmark (${result.benchmarks[0].name})`, returns };
  }
  return universe.market
    ? { name: "Buy and hold", returns: universe.market }
    : { name: "Cash", returns: steady(0) };
}

function growthAxis(low: number, high: number): Plot.ScaleOptions {
  const axis = { ...leftAxis("Growth of 1.00"), domain: [low, high] };
  const decades = Math.log10(high / low);
  if (high / low < WIDEST_LINEAR) return axis;
  // Plot's own ticks crowd at the top of each power of ten.
  const leads = decades > 2.5 ? [1] : decades > 1.2 ? [1, 2, 5] : [1, 1.5, 2, 3, 5, 7];
  const ticks = Array.from(
    { length: Math.ceil(decades) + 1 },
    (_, index) => Math.floor(Math.log10(low)) + index,
  )
    .flatMap((power) => leads.map((lead) => Number(`${lead}e${power}`)))
    .filter((tick) => tick >= low && tick <= high);
  return {
    ...axis,
    type: "log",
    ticks: ticks.filter((_, index) => index % Math.ceil(ticks.length / 8) === 0),
    tickFormat: (tick) => (tick < 1e5 ? String(tick) : tick.toExponential(0)),
  };
}

function growth(returns: ArrayLike<number>): Float64Array {
  const curve = new Float64Array(returns.length + 1).fill(1);
  for (let period = 0; period < returns.length; period++) {
    curve[period + 1] = Math.min(1e300, curve[period] * (1 + returns[period]));
  }
  return curve;
}

function extent(curves: readonly Float64Array[]): [low: number, high: number] {
  let [low, high] = [0.99, 1.01];
  for (const curve of curves) {
    for (const value of curve) {
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
  }
  return [low, high];
}

function drawdown(curve: Float64Array): number {
  let [peak, worst] = [1, 0];
  for (const value of curve) {
    peak = Math.max(peak, value);
    worst = Math.max(worst, 1 - value / peak);
  }
  return worst;
}
