import type { CheckResult, Drawdown } from "@luckcheck/core";
import * as Plot from "@observablehq/plot";
import { signedPercent } from "../../numbers.ts";
import { periodName } from "../../wording.ts";
import { capitalise, html, type Markup } from "../markup.ts";
import { bottomAxis, COLORS, figure, leftAxis } from "./figure.ts";

const START = { period: 0, low: 0, median: 0, high: 0, likely: [0, 0] } as const;

/** Where the account may stand through the next year. */
export function fanChart(result: CheckResult, { fan }: Drawdown): Markup {
  const points = [START, ...fan];
  const { low, high } = fan[fan.length - 1];
  const band = { x: "period", curve: "monotone-x", fill: COLORS.rule } as const;
  return figure({
    description: "The range of the account's return through the next year",
    legend: [
      ["line rule", "A typical year"],
      ["area rule half", "Half of all years"],
      ["area rule most", "Nine years in ten"],
    ],
    caption: html`<b>Nine years in ten should end between ${signedPercent(low)} and ${signedPercent(high)}.</b>
The years are drawn from the rule's own history, moved to the return to expect. They cannot hold a kind of crash that
it never met, or an edge that wears out.`,
    plot: (width) => ({
      height: 250,
      x: bottomAxis(`${capitalise(periodName(result))}s of trading from now`, width),
      y: { ...leftAxis("The account's return so far"), tickFormat: ",~%" },
      marks: [
        Plot.areaY(points, { ...band, y1: "low", y2: "high", fillOpacity: 0.14 }),
        Plot.areaY(points, {
          ...band,
          y1: ({ likely }) => likely[0],
          y2: ({ likely }) => likely[1],
          fillOpacity: 0.24,
        }),
        Plot.ruleY([0], { stroke: COLORS.muted }),
        Plot.line(points, {
          x: "period",
          y: "median",
          curve: "basis",
          stroke: COLORS.rule,
          strokeWidth: 2.2,
        }),
      ],
    }),
  });
}
