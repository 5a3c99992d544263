import type { CheckResult } from "@luckcheck/core";
import * as Plot from "@observablehq/plot";
import { printable } from "../../escape.ts";
import { count, signedPercent } from "../../numbers.ts";
import { shorten } from "../../rule.ts";
import { html, type Markup } from "../markup.ts";
import { bottomAxis, COLORS, figure, leftAxis } from "./figure.ts";
import { type Axis, type Cell, type ParameterGrid, parameterGrid } from "./parameter-grid.ts";

/** Of a tick label, in pixels. */
const CHARACTER_WIDTH = 7;
const OUTLINE = { fill: "none", stroke: COLORS.ink, strokeWidth: 2.5 };

/** A heat map of the returns by parameter; bars where only one parameter varies. */
export function parameterChart(result: CheckResult): Markup | undefined {
  const grid = parameterGrid(result);
  if (!grid) return undefined;
  const { axes, cells, varied, ruleCount } = grid;
  const returns = cells.map(({ annualReturn }) => annualReturn);
  const [worst, best] = [Math.min(...returns), Math.max(...returns)];
  const isMap = axes.length > 1;
  const shape = isMap ? "cell" : "bar";
  const notes = [
    varied > 2 && `Of ${varied} parameters, these two move the return most.`,
    cells.length < ruleCount && `Each ${shape} is the median of its rules.`,
    axes.some(({ isGrouped }) => isGrouped) && "Close values are grouped under the lowest.",
    ruleCount < result.ruleCount && `Shown are the ${count(ruleCount, "rule")} with these parameters.`,
  ];
  return figure({
    description: "Yearly return by parameter",
    legend: [
      ...(best >= 0
        ? [
            [
              `area gain${isMap ? " ramp" : ""}`,
              range(
                "Gains",
                returns.filter((value) => value >= 0),
              ),
            ] as const,
          ]
        : []),
      ...(worst < 0
        ? [
            [
              `area loss${isMap ? " ramp" : ""}`,
              range(
                "Losses",
                returns.filter((value) => value < 0),
              ),
            ] as const,
          ]
        : []),
      ...(cells.some(({ holdsJudged }) => holdsJudged) ? [["area outline", "This rule"] as const] : []),
    ],
    caption: html`<b>Yearly return over ${result.benchmarks[0].name}, by setting.</b> A lone peak among poor neighbours
is a mark of overfitting. A broad plateau is better, but no proof: neighbours make much the same trades, and share
their luck. ${notes.filter(Boolean).join(" ")}`,
    plot: (width) => (isMap ? heatMap(grid, width) : bars(grid, width)),
  });
}

function range(name: string, returns: readonly number[]): string {
  const bySize = returns.toSorted((a, b) => Math.abs(a) - Math.abs(b));
  return `${name}, ${[...new Set([bySize[0], bySize[bySize.length - 1]].map(signedPercent))].join(" to ")}`;
}

function heatMap({ axes: [across, up], cells }: ParameterGrid, width: number): Plot.PlotOptions {
  const marginLeft = Math.max(48, 12 + CHARACTER_WIDTH * longestLabel(up));
  const height = Math.min(420, Math.max(120, up.labels.length * (width > 500 ? 22 : 16)));
  const sizes = cells.map(({ annualReturn }) => Math.abs(annualReturn)).sort((a, b) => a - b);
  // The scale ends short of a few wild losses, which would wash out the rest.
  const strongest = Math.max(
    sizes[Math.floor(0.9 * (sizes.length - 1))],
    ...cells.map((cell) => cell.annualReturn),
  );
  const strength = ({ annualReturn }: Cell): number =>
    0.1 + 0.85 * Math.min(1, (Math.abs(annualReturn) - sizes[0]) / (strongest - sizes[0]) || 0);
  return {
    height: height + 74,
    marginLeft,
    padding: 0,
    x: { ...bottomAxis(null, width), ...bands(across, (width - marginLeft) / labelWidth(across)) },
    y: { ...leftAxis(""), ...bands(up, height / 15), grid: false, reverse: true },
    opacity: { type: "identity" },
    marks: [
      Plot.cell(cells, { x: "x", y: "y", fill: colorOf, fillOpacity: strength, inset: 0.5 }),
      Plot.cell(cells, { x: "x", y: "y", filter: "holdsJudged", ...OUTLINE }),
    ],
  };
}

function bars({ axes: [across], cells }: ParameterGrid, width: number): Plot.PlotOptions {
  const position = { x: "x", y: "annualReturn" };
  return {
    x: { ...bottomAxis(null, width), ...bands(across, (width - 48) / labelWidth(across)) },
    y: { ...leftAxis("Yearly return"), tickFormat: ",~%" },
    marks: [
      Plot.barY(cells, { ...position, fill: colorOf, fillOpacity: 0.8 }),
      Plot.barY(cells, { ...position, filter: "holdsJudged", ...OUTLINE }),
      Plot.ruleY([0], { stroke: COLORS.muted }),
    ],
  };
}

/** A band for each group, with as many labels as there is room for. */
function bands({ key, labels }: Axis, room: number): Plot.ScaleOptions {
  const domain = labels.map((_, index) => index);
  return {
    type: "band",
    label: shorten(printable(key), 40),
    domain,
    ticks: domain.filter((index) => index % Math.ceil(labels.length / room) === 0),
    tickFormat: (index) => tickLabel(labels[index]),
    tickSize: 0,
    tickPadding: 7,
  };
}

function tickLabel(label: string): string {
  return shorten(printable(label), 12);
}

function longestLabel({ labels }: Axis): number {
  return Math.max(...labels.map((label) => tickLabel(label).length));
}

function labelWidth(axis: Axis): number {
  return CHARACTER_WIDTH * (longestLabel(axis) + 2);
}

function colorOf({ annualReturn }: Cell): string {
  return annualReturn < 0 ? COLORS.loss : COLORS.rule;
}
