import { advise, InputError, option, type Trial, totalReturn } from "@luckcheck/core";
import { isHeading } from "../../2-cells/sheet.ts";
import { EQUITY_HEADINGS, isBenchmark, isMarket, subjectOf, wordsOf } from "../../3-tables/headings.ts";
import { isTicker } from "../../3-tables/markets.ts";
import { pickRows, type Table } from "../../3-tables/table.ts";
import type { Selection } from "../../4-trials/series/series.ts";
import { isNeverData, stem } from "../../names.ts";
import type { ReadContext } from "../format.ts";

const NET = /\b((?<!(neural|elastic) )net|(after|with|incl) (costs?|fees?|commissions?))\b/;
const GROSS = /\b(gross|(before|without|no|excl) (costs?|fees?|commissions?))\b/;
/** A market moves on nearly every day. A rule that is flat more often than this is no market. */
const FLAT_SHARE = 0.05;

/** Leaves out what stands among rules for comparison: benchmarks, markets, and results before costs. */
export function withoutLookalikes(
  table: Table,
  selections: readonly Selection[],
  { paths }: ReadContext,
): { selections: Selection[]; notes: string[] } {
  const names = selections.map(({ name }) => name);
  const isAlone = paths.length === 1 && names.every(isBenchmark);
  const hasMarket = names.some(isMarket) && !areAllMarkets(names, paths);
  if (hasMarket)
    for (const market of selections.filter(({ name }) => isMarket(name))) refuseTimed(table, market);
  const nets = new Set(names.filter(isNet).map(withoutCosts));
  const noteOn = (name: string): string | undefined => {
    if ((isBenchmark(name) && !isAlone) || (hasMarket && isMarket(name)))
      return `"${name}" is a benchmark, so it was not read as a rule. To test against it, save it alone and give that file as the benchmark.`;
    if (nets.size > 0 && !isNet(name) && nets.has(withoutCosts(name)))
      return "Where a result is given both before and after costs, only the latter was read.";
    return undefined;
  };
  const notes = names.map(noteOn);
  return {
    selections: selections.filter((_, index) => !notes[index]),
    notes: notes.filter((note) => note !== undefined),
  };
}

/** A trial may go by the name of the market that it traded, and leaving it out would lower the bar. */
function refuseTimed(table: Table, { name, column, rows }: Selection): void {
  const values = pickRows(table.numbers(column), rows);
  const flat = values.filter((value, row) => value === 0 || value === values[row - 1]).length;
  if (flat <= Math.max(1, FLAT_SHARE * values.length)) return;
  throw new InputError(`"${name}" is named like a market but is often flat, so it may be a rule.`, {
    place: table.place(rows[0], column),
    fix: renameFix(name),
  });
}

function renameFix(name: string): string {
  return `If it is the market, remove it or name it "benchmark". If it is a rule, name it "${name} rule".`;
}

export function isNet(name: string): boolean {
  return NET.test(wordsOf(name).join(" "));
}

export function isGross(name: string): boolean {
  return GROSS.test(wordsOf(name).join(" "));
}

function withoutCosts(name: string): string {
  return subjectOf(
    wordsOf(name)
      .join(" ")
      .replace(NET, "")
      .replace(GROSS, "")
      .replace(/\bstrat(egy)?\b/, ""),
  );
}

function isDoubtful(name: string): boolean {
  return isTicker(name) || /^(market|mkt|index|asset|stock)$/.test(subjectOf(name));
}

const marketFolders = new WeakMap<readonly string[], boolean>();

/** One rule that was run on several markets has their names, in its columns or its files. */
function areAllMarkets(names: readonly string[], paths: readonly string[]): boolean {
  const isNamedSo = (name: string): boolean =>
    isMarket(name) || isDoubtful(name) || /^[A-Z]$/.test(name) || isBenchmark(name);
  if (names.length > 1 || paths.length === 1) return names.every(isNamedSo);
  if (!marketFolders.has(paths))
    marketFolders.set(
      paths,
      paths.every((path) => isNeverData(path) || isNamedSo(stem(path))),
    );
  return marketFolders.get(paths) === true;
}

/** Refuses a series that could be a market's own, which wins whenever that market rose. */
export function refuseMarkets(
  trials: readonly Trial[],
  headings: readonly string[],
  place: (index: number) => string,
  options: ReadContext,
): void {
  if (options.values === "equity" || options.columns?.value) return;
  const starts = trials.map((trial) => ("equity" in trial ? trial.equity[0] : Number.NaN));
  const capital = starts[headings.findIndex((heading) => isHeading(heading, EQUITY_HEADINGS))];
  const prices = starts.findIndex(
    (start, index) =>
      start > 0 &&
      !isHeading(headings[index], EQUITY_HEADINGS) &&
      (Math.abs(start / capital - 1) > 0.01 ||
        (!isRoundSum(start) && (isTicker(headings[index]) || isMarket(headings[index])))),
  );
  if (prices >= 0) {
    throw new InputError(
      `It starts at ${starts[prices]}, like a market's price or a holding, and unlike the starting capital.`,
      {
        place: place(prices),
        fix: advise`Name the rule's own column with ${option("columns", { value: "NAME" })}, and pass prices with ${option("prices")}. If this one is a rule's equity, confirm with ${option("values", "equity")}.`,
      },
    );
  }

  const names = trials.map(({ name }) => name);
  if (!names.some(isDoubtful) || areAllMarkets(names, options.paths)) return;
  const records = trials.map(returnsOf);
  const totals = records.map(totalReturn);
  const best = totals.reduce((most, total, index) => (total > totals[most] ? index : most), 0);
  const flat = records[best].filter((value) => value === 0).length;
  if (!isDoubtful(names[best]) || !(totals[best] > 0) || flat > FLAT_SHARE * records[best].length) return;
  throw new InputError(
    `"${names[best]}" is named like a market and is hardly ever flat, so it may be no rule.`,
    {
      place: place(best),
      fix: renameFix(names[best]),
    },
  );
}

/** Such as 25,000, or 10,000 less a first fee. */
function isRoundSum(amount: number): boolean {
  return (
    Number(amount.toPrecision(2)) === amount || Math.abs(amount / Number(amount.toPrecision(1)) - 1) < 0.003
  );
}

function returnsOf(trial: Trial): Float64Array {
  if ("returns" in trial) return Float64Array.from(trial.returns);
  const equity = Float64Array.from("equity" in trial ? trial.equity : []);
  return equity.subarray(1).map((value, index) => value / equity[index] - 1);
}
