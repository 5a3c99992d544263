import type { WalkForward } from "@luckcheck/core";
import * as Plot from "@observablehq/plot";
import { percent, signedPercent } from "../../numbers.ts";
import { html, type Markup } from "../markup.ts";
import { bottomAxis, COLORS, figure, leftAxis } from "./figure.ts";

const BARS = [
  ["inSample", COLORS.luck],
  ["outOfSample", COLORS.rule],
  ["allRules", COLORS.ink],
] as const;
/** Of the space that a window has. */
const BAR_WIDTH = 0.24;

export function walkForwardChart({ windows, inSample, outOfSample, allRules }: WalkForward): Markup {
  const ahead = windows.filter((one) => one.outOfSample > one.allRules).length;
  const gap = percent(Math.abs(outOfSample - allRules));
  return figure({
    description:
      "The yearly return of each window's winner, in sample and out of it, and that of all the rules",
    legend: [
      ["area", "The winner, in sample"],
      ["area rule", "The winner, out of sample"],
      ["area tail", "All the rules"],
    ],
    caption: html`<b>Optimizing did ${gap} a year ${outOfSample > allRules ? "better" : "worse"} than holding all the
rules equally.</b> It was ahead in ${String(ahead)} of ${String(windows.length)} windows. The winners made
${signedPercent(inSample)} a year on the days that chose them, and ${signedPercent(outOfSample)} on the days after. So few
windows leave much to chance.`,
    plot: (width) => ({
      height: 250,
      x: {
        ...bottomAxis("Traded from", width),
        domain: [-0.5, windows.length - 0.5],
        ticks: [...windows.keys()].filter((at) => width > 500 || at % 2 === 0),
        tickFormat: (at: number) => windows[at].from?.slice(0, 7) ?? String(windows[at].start + 1),
        tickSize: 0,
      },
      y: { ...leftAxis("Yearly return over cash"), tickFormat: ",~%" },
      marks: [
        BARS.map(([figure, fill], bar) =>
          Plot.rectY(windows, {
            x1: (_, at) => at + (bar - 1.5) * BAR_WIDTH,
            x2: (_, at) => at + (bar - 0.5) * BAR_WIDTH,
            y1: 0,
            y2: figure,
            fill,
            insetRight: 1,
          }),
        ),
        Plot.ruleY([0], { stroke: COLORS.muted }),
      ],
    }),
  });
}
