import { formatDay, type Params, type RuleUniverse, type Suspicion } from "@luckcheck/core";
import { toParam } from "../../3-tables/load.ts";
import { RETURNS_VERSION } from "./luckcheck.ts";

/** The aligned returns as CSV that reads back to the same numbers, bases, trades, suspicions, positions, parameters and search. */
export function toCsv({ calendar, rules, search, market }: RuleUniverse): string {
  const { kind, trials, failed, pick, space } = search;
  const facts = Object.entries({ search: kind, trials, failed, pick, space, prices: market && "used" })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${encodeURIComponent(String(value))}`);
  const paramNames = new Set(rules.flatMap(({ params }) => Object.keys(params)));
  const lines = [
    `# luckcheck returns ${RETURNS_VERSION} ${facts.join(" ")}`,
    ...factRow(
      "basis",
      rules.map(({ basis }) => (basis === "realised" ? basis : "")),
    ),
    ...factRow(
      "trades",
      rules.map(({ trades }) =>
        trades ? [trades.overnight ? "overnight" : "intraday", ...trades.profits].join(" ") : "",
      ),
    ),
    ...factRow(
      "suspicions",
      rules.map(({ suspicions = [] }) => suspicions.map(suspicionText).join(" ")),
    ),
    ...factRow(
      "positions",
      rules.map(({ positions }) => (positions ? runsOf(positions) : "")),
    ),
    ...factRow(
      "symbols",
      rules.map(({ symbols = [] }) => symbols.map(encodeURIComponent).join(" ")),
    ),
    ...[...paramNames].flatMap((name) =>
      factRow(
        `param ${name}`,
        rules.map(({ params }) => paramCell(params[name])),
      ),
    ),
    [calendar.days ? "date" : "period", ...rules.map(({ name }) => textCell(name))].join(),
  ];
  for (let period = 0; period < calendar.periods; period++)
    lines.push(
      `${calendar.days ? formatDay(calendar.days[period]) : period + 1},${rules.map(({ returns }) => returns[period]).join()}`,
    );
  return `${lines.join("\n")}\n`;
}

/** A comment with a cell for each rule, if any has something to say. */
function factRow(label: string, cells: readonly string[]): string[] {
  return cells.some(Boolean) ? [[`# ${escaped(label)}`, ...cells].join()] : [];
}

function paramCell(value: Params[string] | undefined): string {
  if (typeof value !== "string") return String(value ?? "");
  return toParam(value) === value && value ? textCell(escaped(value)) : `'${escaped(value)}`;
}

function suspicionText({ code, ...details }: Suspicion): string {
  const known = Object.entries(details).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, String(value)]],
  );
  return known.length > 0 ? `${code}?${new URLSearchParams(known)}` : code;
}

/** The first word keeps a spreadsheet from working the cell out as a formula. */
function runsOf(positions: Float64Array): string {
  const starts = [...positions.keys()].filter((period) => positions[period] !== positions[period - 1]);
  const runs = starts.map((start, run) => {
    const length = (starts[run + 1] ?? positions.length) - start;
    return length > 1 ? `${positions[start]}*${length}` : positions[start];
  });
  return `held ${runs.join(" ")}`;
}

/** pandas skips a comment only if it is one line that starts with its mark, so these rows are never quoted. */
function escaped(text: string): string {
  return text.replace(/[%",;|\t\r\n#]/g, encodeURIComponent);
}

/** An apostrophe keeps a spreadsheet from running text as a formula. */
function textCell(text: string): string {
  return quote(/^[=+\-@'\s]|^$/.test(text) ? `'${text}` : text);
}

function quote(text: string): string {
  return /[",;|\t\r\n#]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
