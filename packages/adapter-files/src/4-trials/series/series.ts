import {
  advise,
  InputError,
  MS_PER_DAY,
  option,
  type Params,
  type Suspicion,
  suspectDeposits,
  type Trial,
} from "@luckcheck/core";
import { cellAt, holdsFloats, toCells } from "../../2-cells/sheet.ts";
import { inOrder } from "../../3-tables/dates.ts";
import { meaningOf } from "../../3-tables/meaning.ts";
import { isMissing, isNumeric } from "../../3-tables/numbers.ts";
import { pickRows, type Table } from "../../3-tables/table.ts";
import type { Timeline } from "../../3-tables/timeline.ts";
import type { RowList } from "../../lists.ts";
import { memo } from "../../memo.ts";
import { capitalOf, type ReadOptions } from "../../options.ts";
import { LEVELS_BEFORE, type Unit } from "./column.ts";
import { checkSpacing } from "./spacing.ts";
import { type Candidate, inferKind, isRound, profile, sayWhich } from "./values.ts";

export type Kind = Unit | "equity" | "growth";

/** How to read one column. */
export interface Reading {
  readonly column: number;
  /** Where the table itself shows it. */
  readonly kind?: Kind;
  /** The column of its changes, whose first row tells where the account stood before. No `unit`: they disagree. */
  readonly change?: { readonly column: number; readonly unit?: Unit };
  readonly positions?: number;
  readonly suspicions?: readonly Suspicion[];
}

/** Where one rule's series stands in a table. */
export interface Selection extends Reading {
  readonly name: string;
  readonly params?: Params;
  /** Rules that have the same rows share this array. */
  readonly rows: RowList;
}

/** What all the rules of a table share, by row. */
export interface Rows {
  readonly times?: Timeline;
  readonly flows?: Float64Array;
  readonly countsDown?: boolean;
}

interface Series extends Candidate, Omit<Selection, "rows"> {
  readonly times?: Timeline;
  readonly startsBlank: boolean;
  /** The rule's rows of another column. */
  take(values: Float64Array): Float64Array;
}

/** A curve that starts further than this from its base has lost more than one row. */
const MOST_FIRST_STEP = 0.2;
/** In a shorter table, a first blank may be any missing value. */
const FEWEST_ROWS = 20;

/** Turns the selected cells into trials, oldest first. `notes` are what was assumed. */
export function readSeries(
  table: Table,
  selections: readonly Selection[],
  shared: Rows,
  options: ReadOptions,
): { trials: Iterable<Trial>; kind: Kind; notes: string[] } {
  const { all, skipped } = cutOut(table, selections, shared.times);
  const [first] = all;
  const stated = options.values as Kind | undefined;
  const shown = all.every(({ kind }) => kind) ? first.kind : undefined;
  const kind = stated ?? shown ?? inferKind(all, options);
  // Read the wrong way round, a loss becomes a profit.
  if (kind === "equity" && !shared.times && shared.countsDown) {
    throw new InputError(
      "Its row numbers count down, so it is unclear which end of the equity is the start.",
      {
        fix: "Add dates, or put the oldest row first and remove the row numbers.",
      },
    );
  }
  const { isRealised, notes } = checkSpacing(first, kind, options);
  if (skipped > 1)
    notes.push(`The first ${skipped} rows are blank for every rule, so the test starts after them.`);
  if (all.some(({ startsBlank }) => startsBlank))
    notes.push("A return that is blank in the first row counts as flat.");

  const sums = [options.capital, all.map((series) => series.first).find(isRound), 1];
  const start = kind === "equity" ? sums.find((sum) => startsAfter(all, sum)) : undefined;
  const bases = kind === "equity" ? all.map((series) => baseOf(table, series, skipped, start)) : [];
  // The first row is a period for all rules or for none.
  const hasBases = bases.some(Boolean);
  if (start && bases.includes(start))
    notes.push(`The equity is taken to have started at ${start}, before its first row.`);
  else if (kind === "equity" && !stated && !shown)
    notes.push("The values were read as equity, with the first as the base.");

  const trialOf = (series: Series, index: number): Trial => {
    const { name, params, times, hasSigns, heading, positions, place } = series;
    if (hasSigns && (kind === "equity" || kind === "profit"))
      throw new InputError(`It has percent signs, so it cannot be ${kind}.`, {
        place: place(0),
        fix: advise`Leave ${option("values")} out, or remove the signs.`,
      });
    const suspicions = [...(series.suspicions ?? [])];
    const flows = shared.flows && series.take(shared.flows);
    // Listed deposits settle it, unless they have the sign of withdrawals.
    if (kind === "equity" && !(flows && flows.reduce((a, b) => a + b) >= 0))
      suspicions.push(suspectDeposits(bases[index] ?? series.first));
    if (kind === "returns" && !stated && !shown && !hasSigns) suspicions.push({ code: "units" });
    const meaning = meaningOf(heading);
    // A balance leaves out open positions.
    const basis = isRealised || (meaning.has("balance") && !meaning.has("equity")) ? "realised" : "marked";
    const listedPositions =
      positions === undefined ? undefined : series.take(table.numbers(positions)).map((held) => held || 0);
    const facts = {
      name,
      params,
      times,
      basis,
      listedPositions,
      suspicions: suspicions.length > 0 ? suspicions : undefined,
    } as const;
    if (kind === "equity")
      return {
        ...facts,
        equity: series.load(),
        flows,
        capital: bases[index] ?? (hasBases ? series.first : undefined),
      };
    if (kind === "growth") return { ...facts, equity: grown(series), capital: 1 };
    if (kind !== "profit")
      return { ...facts, returns: returnsOf(series, series.kind ?? kind, kind, options) };
    if (!times)
      throw new InputError("Profits need dates.", {
        fix: advise`Add a date column, or name it with ${option("columns")}.`,
      });
    const transfers = flows && Array.from(times, (time, row) => ({ time, amount: flows[row] }));
    return { ...facts, times, profits: series.load(), transfers, capital: capitalOf(options) };
  };
  const trials = function* (): Generator<Trial> {
    for (const [index, series] of all.entries()) yield trialOf(series, index);
  };
  return { trials: trials(), kind, notes };
}

/** Each rule's values, without the first rows that are blank for all, as `pct_change()` and moving averages leave them. */
function cutOut(
  table: Table,
  selections: readonly Selection[],
  times: Rows["times"],
): { all: Series[]; skipped: number } {
  const signsOf = memo((column: number) => hasPercentSigns(table, column));
  const orderOf = memo((rows: RowList) => (times ? inOrder(table, times, rows) : rows));
  const skipped = selections.reduce((least, { column, rows }) => {
    if (least === 0 && table.isOnDisk) return least;
    const numbers = table.numbers(column);
    const start = orderOf(rows).findIndex((row) => !Number.isNaN(numbers[row]));
    return Math.min(least, start < 0 ? least : start);
  }, Infinity);
  let latest: Timeline | undefined;
  const spanOf = memo((all: RowList) => {
    // A rule with no value keeps its rows, to be refused as a blank.
    const rows = orderOf(all).subarray(all.length > skipped ? skipped : 0);
    const own = times?.pick(rows);
    // Core aligns rules that share one list of times without comparing them.
    if (own && !latest?.equals(own)) latest = own;
    // A small part of a column on disk would keep the whole of it in memory.
    const isView = isRun(rows) && (!table.isOnDisk || 2 * rows.length > table.length);
    const take = (values: Float64Array): Float64Array =>
      isView ? values.subarray(rows[0], rows[0] + rows.length) : pickRows(values, rows);
    return { rows, times: latest, take };
  });

  const all = selections.map((selection): Series => {
    const { column } = selection;
    const { rows, times, take } = spanOf(selection.rows);
    const numbers = table.numbers(column);
    // A rule that trades on the row before has no position in the first, where one that holds has a return.
    const startsBlank =
      rows.length > FEWEST_ROWS &&
      Number.isNaN(numbers[rows[0]]) &&
      Math.abs(numbers[rows[1]]) < MOST_FIRST_STEP;
    const load = table.keep(rows.length, () => {
      const cells = take(table.numbers(column));
      return startsBlank ? cells.with(0, 0) : cells;
    });
    const place = (index: number): string => table.place(rows[index], column);
    const measures = profile(load(), isDaily(times));
    if (Number.isNaN(measures.typicalStep) && load().includes(Number.NaN)) {
      throw new InputError("The number is missing.", {
        place: place(load().findIndex(Number.isNaN)),
        fix: "An unknown value cannot be tested: fill it in (a flat day's return is 0), or remove the date for all rules.",
      });
    }
    const [heading, hasSigns] = [table.header[column], signsOf(column)];
    return { times, heading, hasSigns, load, startsBlank, take, place, ...measures, ...selection };
  });
  return { all, skipped };
}

function isRun(rows: RowList): boolean {
  for (let index = 1; index < rows.length; index++) if (rows[index] !== rows[0] + index) return false;
  return true;
}

/** Whether the first rows come one ordinary step after `sum`, as those of `sum * (1 + returns).cumprod()` do. */
function startsAfter(all: readonly Series[], sum = Number.NaN): boolean {
  const moved = all.filter(({ first }) => first !== sum);
  const fits = moved.filter((series) => {
    const step = Math.abs(series.first / sum - 1);
    return (
      step < MOST_FIRST_STEP &&
      series.load().some((value, row, values) => Math.abs(value / values[row - 1] - 1) >= step)
    );
  });
  return fits.length > moved.length / 2;
}

/** Where the account stood before its first row, if the table tells. Otherwise that row is the base. */
function baseOf(
  table: Table,
  { first, change, take, place }: Series,
  skipped: number,
  start: number | undefined,
): number | undefined {
  const [opening] = change ? take(table.numbersOrBlanks(change.column)) : [];
  if (change?.unit && opening) return LEVELS_BEFORE[change.unit](first, opening);
  if (start && Math.abs(first / start - 1) < MOST_FIRST_STEP) return start;
  if (Number.isFinite(opening)) return first;
  if (skipped === 0 || isRound(first)) return undefined;
  // `(1 + returns).cumprod()` starts with a blank in place of 1.
  if (Math.abs(first - 1) < MOST_FIRST_STEP) return 1;
  throw new InputError("The starting equity is missing from the row before.", {
    place: place(0),
    fix: "Fill it in, or remove the blank row.",
  });
}

function grown({ load, heading, hasSigns }: Series): Float64Array {
  const meaning = meaningOf(heading);
  const scale = meaning.has("percent") && !hasSigns ? 100 : 1;
  return load().map((value) => (meaning.has("log") ? Math.exp(value / scale) : 1 + value / scale));
}

function returnsOf(series: Series, shown: Kind, stated: Kind, options: ReadOptions): Float64Array {
  const { heading, hasSigns, place } = series;
  const values = series.load();
  const isPercent = (options.values ? stated : shown) === "percent" && !hasSigns;
  const fractions = isPercent ? values.map((value) => value / 100) : values;
  const isLog =
    shown === "log" || (!series.kind && meaningOf(heading).has("log") && meaningOf(heading).has("return"));
  const returns = isLog ? fractions.map(Math.expm1) : fractions;
  // Inferring the kind has looked at every value already.
  if (returns === values && series.least >= -1) return returns;
  if (!options.values && !series.kind && stated === "returns") return returns;
  for (let index = 0; index < returns.length; index++) {
    if (returns[index] >= -1) continue;
    throw new InputError(`The return ${values[index]} is a loss of more than 100%.`, {
      place: place(index),
      fix: sayWhich([series], options),
    });
  }
  return returns;
}

/** A column must have percent signs on all of its values or on none; zero may go without. */
export function hasPercentSigns(table: Table, column: number): boolean {
  if (holdsFloats(table.data.columns[column])) return false;
  const cells = toCells(table.cells(column));
  const isSigned = (cell: unknown): boolean => typeof cell === "string" && cell.includes("%");
  if (!cells.some(isSigned)) return false;
  const bare = cells.findIndex(
    (cell) => !isSigned(cell) && !isMissing(cell) && isNumeric(cell) && /[1-9]/.test(String(cell)),
  );
  if (bare < 0) return true;
  throw new InputError(`${cellAt(cells, bare)} has no percent sign, but others in its column have one.`, {
    place: table.place(bare, column),
    fix: "Write the whole column one way.",
  });
}

function isDaily(times: Timeline | undefined): boolean {
  return (
    times !== undefined &&
    times.instantAt(times.length - 1) - times.instantAt(0) < 4 * MS_PER_DAY * times.length
  );
}
