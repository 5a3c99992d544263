import type { CheckResult, Diagnostics } from "@luckcheck/core";
import { printable } from "./escape.ts";
import { luckHistogram } from "./histogram.ts";
import { prospects, type Rows, spellRows, windowRows } from "./outlook.ts";
import { ruleTitle, shorten } from "./rule.ts";
import * as say from "./wording.ts";

export interface TextOptions {
  /** Adds ANSI colours. Default: false. */
  readonly color?: boolean;
  /** With these, nothing is left out to fit the screen. */
  readonly diagnostics?: Diagnostics;
}

/** 80 columns, less the rail. */
const WIDTH = 78;
/** In lines. */
const SCREEN = 35;
/** What gives way, in this order, until the rest fits the screen. The reasons and what the verdict rests on never do. */
const SPARE = [
  "Luck alone",
  "histogram",
  "Method",
  "fold rows",
  "blank lines",
  "Walk-forward",
  "Next year",
  "Against",
];
const LONGEST_TITLE = 120;
const BINS = 56;
const ROWS = 3;
const BARS = " ▁▂▃▄▅▆▇█";
const STYLES = { pass: "1;32", fail: "1;31", inconclusive: "1;33", dim: "2" };

type Paint = (style: keyof typeof STYLES, text: string) => string;

/** The result for a terminal or a CI log, without a final line break. */
export function renderText(result: CheckResult, { color = false, diagnostics }: TextOptions = {}): string {
  const paint: Paint = (style, text) => (color ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text);
  const { verdict } = result;
  let body = bodyOf(result, diagnostics, [], paint);
  for (let count = 1; !diagnostics && body.length >= SCREEN && count <= SPARE.length; count++)
    body = bodyOf(result, diagnostics, SPARE.slice(0, count), paint);
  // A CI runner obeys `::error::` at the start of a line, even an indented one. The rail keeps names from there.
  return [
    `${paint("dim", "┌")} ${paint(verdict, `${verdict.toUpperCase()}: ${say.headline(result)}`)}`,
    ...body.map((line, index) => `${paint("dim", index < body.length - 1 ? "│" : "└")} ${line}`.trimEnd()),
  ].join("\n");
}

function bodyOf(
  result: CheckResult,
  diagnostics: Diagnostics | undefined,
  omitted: readonly string[],
  paint: Paint,
): string[] {
  const { notes, folds, years, walkForward } = result;
  const title = ruleTitle(result.rule);
  const rule = { label: say.ruleLabel(result), value: diagnostics ? title : shorten(title, LONGEST_TITLE) };
  const [outlook, findings] = [[rule, ...prospects(result)], say.findings(result)];
  const opinions = diagnostics
    ? [
        ...say.facts({
          Overfitting: diagnostics.overfitting && say.overfittingVerdict(diagnostics.overfitting),
        }),
        ...say.opinions(result, diagnostics),
      ]
    : [];
  const assumed = notes.length > 0 ? [{ label: "Assumed", value: notes.join(" ") }] : [];
  const indent = 2 + Math.max(...[...outlook, ...findings, ...opinions].map(({ label }) => label.length));
  const list = (facts: say.Fact[]): string[] =>
    facts
      .filter(({ label }) => !omitted.includes(label))
      .flatMap(({ label, value }) =>
        wrap(value, WIDTH - indent).map(
          (line, index) => (index === 0 ? paint("dim", label.padEnd(indent)) : " ".repeat(indent)) + line,
        ),
      );

  const sections = [
    ...say
      .explanations(result)
      .map(({ message, fix }) => [...wrap(message, WIDTH), ...(fix ? wrap(`Next: ${fix}`, WIDTH) : [])]),
    list(outlook),
    folds && !omitted.includes("fold rows") ? table(spellRows("Fold", folds), 2, paint) : [],
    list(findings),
    omitted.includes("histogram") ? [] : histogram(result, paint),
    diagnostics && years ? table(spellRows("Year", years), 1, paint) : [],
    diagnostics && walkForward ? table(windowRows(result, walkForward), 2, paint) : [],
    list(opinions),
    list([...assumed, { label: "Method", value: say.method(result) }]),
  ].filter((lines) => lines.length > 0);
  const gap = omitted.includes("blank lines") ? [] : [""];
  return sections.flatMap((lines, index) => (index === 0 ? lines : [...gap, ...lines]));
}

/** The first `labels` columns are words, and the longest of them is cut to fit. */
function table(rows: Rows, labels: number, paint: Paint): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const excess = widths.reduce((sum, width) => sum + width + 2, -2) - WIDTH;
  if (excess > 0) widths[widths.indexOf(Math.max(...widths))] -= excess;
  const [head, ...lines] = cells.map((row) =>
    row
      .map((cell, column) =>
        column < labels
          ? shorten(cell, widths[column]).padEnd(widths[column])
          : cell.padStart(widths[column]),
      )
      .join("  "),
  );
  return [paint("dim", head), ...lines];
}

function histogram(result: CheckResult, paint: Paint): string[] {
  const bins = luckHistogram(result, BINS);
  if (!bins) return [];
  const { counts, low, high, isLogarithmic, binOf } = bins;
  const [from, to] = [low, high].map((score) => say.luckScore(result, score));
  const margin = " ".repeat(from.length + 1);
  const tallest = Math.max(...counts);
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const eighths = counts.map((count) => Math.ceil((8 * ROWS * count) / tallest) - 8 * (ROWS - 1 - row));
    return margin + eighths.map((height) => BARS[Math.max(0, Math.min(8, height))]).join("");
  });
  const bar = binOf(result.luck.hurdle);
  const winner = binOf(result.luck.observed);
  const label = `this rule ${say.luckScore(result, result.luck.observed)}`;
  const marker =
    winner > label.length ? `${label} ▲`.padStart(winner + 1) : `${" ".repeat(winner)}▲ ${label}`;
  return [
    ...wrap(
      `Luck's ${say.luckMeasure(result)}${isLogarithmic ? ", log scale" : ""} (═ is ${say.luckyTail(result)})`,
      WIDTH,
    ).map((line) => paint("dim", line)),
    ...rows,
    paint("dim", `${from} ${"─".repeat(bar)}${"═".repeat(BINS - bar)} ${to}`),
    margin + paint(result.verdict, marker),
  ];
}

/** Breaks at spaces, and inside a word only when it is longer than a line. */
function wrap(text: string, width: number): string[] {
  return printable(text).match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{${width}}`, "gu")) ?? [""];
}
