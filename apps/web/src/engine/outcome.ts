// Words a result, or a refusal, for the page.
import { InputError, spell } from "@luckcheck/core";
import { expectation, explanations, headline, printable, pValue, signedPercent } from "@luckcheck/report";
import type { Judged, Obstacle, Reading } from "../job.ts";
import { asControl } from "../topics.ts";
import type { Evaluation } from "./evaluate.ts";

/** About one for each pixel of the chart. */
const CURVE_POINTS = 720;

export function judgedIn(evaluation: Evaluation, command: string): Judged {
  const { result } = evaluation;
  const { verdict, search, alpha, rule } = result;
  const reading = readingOf(evaluation);
  return {
    verdict,
    headline: headline(result),
    reasons: explanations(result).map((reason) => ({ ...reason, message: printable(reason.message) })),
    pValue: result.pValue,
    figures: [
      ["Total return", signedPercent(rule.totalReturn), reading.profit ?? "over the whole test"],
      ["Yearly return", signedPercent(rule.annualReturn), `over ${result.benchmarks[0].name}`],
      ["Versions tried", search.isUncounted ? "?" : inFull(search.trials), triesNote(evaluation)],
      ["p-value", pValue(result.pValue, alpha), `must be ${alpha} or less`],
    ],
    isTakenAsFixed: search.kind === "fixed" && search.trials > 1 && !evaluation.options.later,
    outlook:
      verdict === "pass" && result.expected.annualReturn !== undefined
        ? printable(expectation(result))
        : undefined,
    reading,
    notes: result.notes.map(printable),
    command,
  };
}

function triesNote({ result: { verdict, search, ruleCount, trialsCovered }, options }: Evaluation): string {
  if (search.isUncounted) return "the file does not say";
  if (ruleCount > 1 && ruleCount >= search.trials) return "all in these files";
  if (verdict === "pass" && search.kind === "fixed" && !options.later)
    return trialsCovered > 1e6 ? "it would hold for a million" : `it would hold for ${inFull(trialsCovered)}`;
  return `${inFull(ruleCount)} with daily results`;
}

/** Throws again what is not the input's fault. */
export function refusalOf(error: unknown): Obstacle {
  if (!(error instanceof InputError)) throw error;
  const { step, table, place } = error;
  const message = new InputError(error.problem, { place }).message;
  return {
    message: printable(message),
    fix: step && printable(spell(step, asControl)).replaceAll("” “", "” and “"),
    step,
    table,
    place,
  };
}

function readingOf({ universe, result }: Evaluation): Reading {
  const { from, to, periods, rule } = result;
  const { returns, netProfit } = universe.rules.find(({ name }) => name === rule.name) ?? universe.rules[0];
  const money = netProfit?.toLocaleString("en", {
    maximumFractionDigits: 2,
    maximumSignificantDigits: 3,
    roundingPriority: "morePrecision",
  });
  return {
    formats: [...new Set(universe.sources.map(({ format }) => format))],
    span: from && to ? [from, to] : ["1", inFull(periods)],
    rule: printable(rule.name),
    role: universe.rules.length === 1 ? "Rule" : rule.chosenBy === "best" ? "Best rule" : "Chosen rule",
    profit: money && `a net profit of ${money}`,
    curves: [returns, universe.market].flatMap((series) => (series ? [curveOf(series)] : [])),
  };
}

/** Keeps each stretch's lowest and highest values, in their order, so that no crash is thinned away. */
function curveOf(returns: Float64Array): number[] {
  const growth = [1];
  for (const value of returns) growth.push(growth[growth.length - 1] * (1 + value));
  const width = Math.ceil((2 * growth.length) / CURVE_POINTS);
  if (width <= 2) return growth;
  const points = [1];
  for (let start = 0; start < growth.length; start += width) {
    const stretch = growth.slice(start, start + width);
    const ends = [Math.min(...stretch), Math.max(...stretch)];
    points.push(...ends.sort((a, b) => stretch.indexOf(a) - stretch.indexOf(b)));
  }
  return [...points, growth[growth.length - 1]];
}

function inFull(count: number): string {
  return count.toLocaleString("en");
}
