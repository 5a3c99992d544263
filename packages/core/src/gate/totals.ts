// What an optimizer's table of totals says about the count: trials that did alike are fewer chances to be lucky.
import type { Field } from "../methods/field.ts";
import { moments, normalCdf, normalQuantile } from "../statistics/index.ts";
import type { TotalsTable, TrialTotals } from "../universe/totals.ts";
import type { AnyUniverse, ReturnStream } from "../universe/universe.ts";
import { strengthOf } from "./doubts/strength.ts";

/** The mean size of a normal value, over its root mean square. It turns a score into standard errors. */
const NORMAL_SHAPE = Math.sqrt(2 / Math.PI);

interface Neighbours {
  /** For each input, the root mean square of the change in score from one of its values to the next. */
  readonly steps: readonly number[];
  /** For each distinct trial that traded, the inputs along which another trial comes just before it. */
  readonly followed: readonly (readonly number[])[];
}

const neighboursByTable = new WeakMap<TotalsTable, Neighbours>();

/** By how many trials the count overstates the rule's rivals. `alone` is the rule's own p-value. */
export function trialsSaved(field: Field, rule: ReturnStream, alone: number): number {
  const { table, row } = placeOf(rule, field.universe) ?? {};
  if (!table || !row || !(scoreOf(row) > 0) || !(alone < 0.5)) return 0;
  // Legs that hedge each other make a score too small, and so does a benchmark that takes out common noise.
  const scale =
    Math.max(NORMAL_SHAPE, strengthOf(rule.returns) / scoreOf(row)) *
    Math.max(1, moments(rule.returns).sd / Math.sqrt(field.scores(rule).variance));
  if (!neighboursByTable.has(table)) neighboursByTable.set(table, neighboursIn(table));
  const { steps, followed } = neighboursByTable.get(table) as Neighbours;
  const fresh = steps.map((step) => freshChance(scale * step, alone));
  // Along one input this is the bound of Hunter (1976) and Worsley (1982). Across inputs the chances multiply,
  // as in the leading term of the Euler characteristic (Adler 1981). bench/totals.ts measures the whole.
  let chances = 0;
  for (const inputs of followed) chances += inputs.reduce((product, input) => product * fresh[input], 1);
  return table.rows.length - Math.ceil(chances);
}

/** The rule's own row, known by its profit or its inputs. A table without it may be of another search. */
export function placeOf(
  rule: ReturnStream,
  { totals = [] }: AnyUniverse,
): { table: TotalsTable; row: TrialTotals } | undefined {
  for (const table of totals) {
    const row = table.rows.find(matcherOf(rule, table));
    if (row) return { table, row };
  }
  return undefined;
}

/** How many trials were run on the days of a later backtest, with the chance to be chosen for how they did there. */
export function laterTrials(rule: ReturnStream, later: AnyUniverse): number {
  const first = later.calendar.days?.[0] ?? -Infinity;
  let trials = 0;
  for (const table of later.totals ?? []) {
    const { rows, forward } = table;
    if (forward && first <= (forward.until ?? Infinity))
      trials += matcherOf(rule, table)(rows[forward.pick]) ? 1 : rows.length;
  }
  return Math.max(1, trials);
}

function matcherOf(rule: ReturnStream, { inputs }: TotalsTable): (row: TrialTotals) => boolean {
  const params = new Map(Object.entries(rule.params).map(([name, value]) => [name.toLowerCase(), value]));
  const own = inputs.map((name) => params.get(name.toLowerCase()));
  const closed = rule.trades?.profits.reduce((sum, profit) => sum + profit, 0);
  const hasValues = (values: readonly string[]): boolean =>
    own.length > 0 && own.every((value, input) => isSameValue(String(value), values[input]));
  // Each trade's profit may have been rounded to a cent.
  const hasProfit = ({ profit, trades }: TrialTotals): boolean =>
    [rule.netProfit, closed].some((total) => Math.abs(Number(total) - profit) <= 0.01 * Math.sqrt(trades));
  return (row) => hasProfit(row) || hasValues(row.values);
}

function isSameValue(a: string, b: string): boolean {
  return a === b || Number.parseFloat(a) === Number(b);
}

/** The trades' sum over their mean size, by the root of their number: a t statistic that every table can give. */
function scoreOf({ trades, profitFactor }: TrialTotals): number {
  return Math.sqrt(trades) * (1 - 2 / (profitFactor + 1));
}

/** The chance that a trial which clears the bar has a neighbour, `step` standard errors away, that does not. */
function freshChance(step: number, alone: number): number {
  if (!(step < 2)) return 1;
  const bar = -normalQuantile(Math.max(alone, 1e-300));
  const meanAboveBar = Math.exp((-bar * bar) / 2) / Math.sqrt(2 * Math.PI) / Math.max(alone, 1e-300);
  return 1 - 2 * normalCdf((-meanAboveBar * step) / Math.sqrt(4 - step * step));
}

function neighboursIn({ inputs, rows }: TotalsTable): Neighbours {
  const distinct = new Map(rows.map((row) => [JSON.stringify([row.values, row.profit]), row]));
  const traded = [...distinct.values()].filter(({ trades }) => trades !== 0);
  const followed = new Map(traded.map((row): [TrialTotals, number[]] => [row, []]));
  const scored = traded.filter((row) => Number.isFinite(scoreOf(row)));
  const steps = inputs.map((_, input) => {
    const last = new Map<string, TrialTotals>();
    let [squares, pairs] = [0, 0];
    for (const row of scored.toSorted((a, b) => byValue(a.values[input], b.values[input]))) {
      const line = JSON.stringify(row.values.toSpliced(input, 1));
      const before = last.get(line);
      last.set(line, row);
      if (!before || before.values[input] === row.values[input]) continue;
      followed.get(row)?.push(input);
      squares += (scoreOf(row) - scoreOf(before)) ** 2;
      pairs++;
    }
    return Math.sqrt(squares / pairs);
  });
  return { steps, followed: [...followed.values()] };
}

/** The order must owe nothing to the results, by which most tables are sorted. */
function byValue(a: string, b: string): number {
  return Number(a) - Number(b) || Number(a > b) - Number(a < b);
}
