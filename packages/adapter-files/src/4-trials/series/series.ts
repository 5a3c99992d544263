import { advise, InputError, MS_PER_DAY, option, type Params, type Trial, toInstant } from "@luckcheck/core";
import { cellAt, isHeading } from "../../2-cells/sheet.ts";
import { inOrder } from "../../3-tables/dates.ts";
import { EQUITY_HEADINGS, LOG_HEADINGS } from "../../3-tables/headings.ts";
import { isMissing, isNumeric } from "../../3-tables/numbers.ts";
import { pickRows, type Table } from "../../3-tables/table.ts";
import { memo } from "../../memo.ts";
import { capitalOf, type ReadOptions } from "../../options.ts";
import { refuseDeposits } from "./deposits.ts";
import { spacingOf } from "./spacing.ts";
import { type Candidate, inferKind, type ValueKind } from "./values.ts";

/** Where one rule's series stands in a table. */
export interface Selection {
  readonly name: string;
  readonly params?: Params;
  readonly column: number;
  /** Rules that have the same rows share this array. */
  readonly rows: readonly number[];
}

export interface SeriesColumns {
  readonly date?: number;
  readonly clock?: number;
  readonly flow?: number;
  readonly countsDown?: boolean;
}

interface Series extends Candidate, Pick<Selection, "name" | "params"> {
  readonly times?: readonly string[];
  readonly flows?: Float64Array;
}

/** Turns the selected cells into trials, oldest first. `notes` are what was assumed. */
export function readSeries(
  table: Table,
  selections: readonly Selection[],
  columns: SeriesColumns,
  options: ReadOptions,
): { trials: Trial[]; notes: string[] } {
  const times = columns.date === undefined ? undefined : table.requiredTimes(columns.date, columns.clock);
  const flows = columns.flow === undefined ? undefined : table.numbers(columns.flow).map((flow) => flow || 0);
  const numbersOf = memo((column: number) => table.numbers(column));
  const signsOf = memo((column: number) => hasPercentSigns(table, column));
  const orderOf = memo((rows: readonly number[]) => (times ? inOrder(table, times, rows) : rows));
  // A return needs an earlier value, so pandas and bt leave the first row blank.
  const skip = selections.every(({ column, rows }) => Number.isNaN(numbersOf(column)[orderOf(rows)[0]]))
    ? 1
    : 0;
  const sharedTimes = new Map<string, readonly string[]>();
  const spanOf = memo((all: readonly number[]) => {
    // A rule's only row is kept, to be refused as a blank.
    const rows = orderOf(all).slice(all.length > 1 ? skip : 0);
    const own = times && rows.map((row) => times[row]);
    // Core aligns rules that share one array of times without comparing them.
    const key = own?.join() ?? "";
    if (own && !sharedTimes.has(key)) sharedTimes.set(key, own);
    return { rows, times: sharedTimes.get(key), isRun: rows.every((row, index) => row === rows[0] + index) };
  });

  const all = selections.map(({ name, params, column, rows: unordered }): Series => {
    const { rows, times, isRun } = spanOf(unordered);
    const values = isRun
      ? numbersOf(column).subarray(rows[0], rows[0] + rows.length)
      : pickRows(numbersOf(column), rows);
    const place = (index: number): string => table.place(rows[index], column);
    if (values.includes(Number.NaN)) {
      throw new InputError("The number is missing.", {
        place: place(values.findIndex(Number.isNaN)),
        fix: "An unknown value cannot be tested: fill it in (a flat day's return is 0), or remove the date for all rules.",
      });
    }
    return {
      name,
      params,
      times,
      values,
      place,
      heading: table.header[column],
      hasSigns: signsOf(column),
      flows: flows && pickRows(flows, rows),
    };
  });
  const kind = options.values ?? inferKind(all, isDaily(all[0].times));
  if (skip && kind === "equity") {
    const [{ column, rows }] = selections;
    throw new InputError("The starting equity is missing.", {
      place: table.place(orderOf(rows)[0], column),
      fix: "Fill it in, or remove the row.",
    });
  }
  // Read the wrong way round, a loss becomes a profit.
  if (kind === "equity" && !times && columns.countsDown) {
    throw new InputError(
      "Its row numbers count down, so it is unclear which end of the equity is the start.",
      {
        fix: "Add dates, or put the oldest row first and remove the row numbers.",
      },
    );
  }
  if (kind === "equity" && !options.values) refuseDeposits(all);
  const [first] = all;
  const { isRealised, notes } = checkSpacing(first, kind, options);
  if (kind === "equity" && !options.values && !isHeading(first.heading, EQUITY_HEADINGS))
    notes.push("The values were read as equity, with the first as the base.");
  return { trials: all.map((series) => toTrial(series, kind, isRealised, options)), notes };
}

function toTrial(
  { name, params, times, values, flows, heading, hasSigns, place }: Series,
  kind: ValueKind,
  isRealised: boolean,
  options: ReadOptions,
): Trial {
  if (hasSigns && (kind === "equity" || kind === "profit"))
    throw new InputError(`It has percent signs, so it cannot be ${kind}.`, {
      place: place(0),
      fix: advise`Leave ${option("values")} out, or remove the signs.`,
    });
  // A balance leaves out open positions.
  if (kind === "equity")
    return {
      name,
      params,
      times,
      equity: values,
      flows,
      basis: isRealised || /^\W*balance\W*$/i.test(heading) ? "realised" : "marked",
    };
  if (kind === "profit") {
    if (!times)
      throw new InputError("Profits need dates.", {
        fix: advise`Add a date column, or name it with ${option("columns", { date: "NAME" })}.`,
      });
    const transfers = flows && times.map((time, index) => ({ time, amount: flows[index] }));
    return {
      name,
      params,
      times,
      profits: values,
      transfers,
      capital: capitalOf(options),
      basis: "realised",
    };
  }
  const fractions = kind === "percent" && !hasSigns ? values.map((value) => value / 100) : values;
  const returns = isHeading(heading, LOG_HEADINGS) ? fractions.map(Math.expm1) : fractions;
  for (let index = 0; index < returns.length; index++) {
    if (returns[index] >= -1) continue;
    throw new InputError(`The return ${values[index]} is a loss of more than 100%.`, {
      place: place(index),
      fix: advise`For percent use ${option("values", "percent")}, and for money ${option("values", "profit")}.`,
    });
  }
  return { name, params, times, returns, basis: isRealised ? "realised" : "marked" };
}

/** A column must have percent signs on all of its values or on none; zero may go without. */
export function hasPercentSigns(table: Table, column: number): boolean {
  const cells = table.cells(column);
  const isSigned = (cell: unknown): boolean => typeof cell === "string" && cell.includes("%");
  if (cells instanceof Float64Array || !cells.some(isSigned)) return false;
  const bare = cells.findIndex(
    (cell) => !isSigned(cell) && !isMissing(cell) && isNumeric(cell) && /[1-9]/.test(String(cell)),
  );
  if (bare < 0) return true;
  throw new InputError(`${cellAt(cells, bare)} has no percent sign, but others in its column have one.`, {
    place: table.place(bare, column),
    fix: "Write the whole column one way.",
  });
}

/** Rows that were cut out leave a hole far longer than any holiday, and a row for each trade leaves many. */
function checkSpacing(
  { times = [], place }: Series,
  kind: ValueKind,
  { values, from = "0", to = "9" }: ReadOptions,
): { isRealised: boolean; notes: string[] } {
  if (kind === "profit") return { isRealised: true, notes: [] };
  const { isSparse, hole } = spacingOf(times.filter((time) => time >= from && time.slice(0, 10) <= to));
  // Equity takes in what happened during a hole, but returns leave it out.
  if (!hole || kind === "equity") {
    const note =
      "The rows are irregular, like one for each closed trade, so they may hide losses: give one for every day.";
    return { isRealised: isSparse, notes: isSparse ? [note] : [] };
  }
  const gap = `There are no rows between ${hole[0]} and ${hole[1]}`;
  if (values) return { isRealised: false, notes: [`${gap}, so that time is not tested.`] };
  throw new InputError(`${gap}, so the returns there are unknown.`, {
    place: place(times.indexOf(hole[1])),
    fix: advise`Add them (a flat day is 0). If nothing was held or the market was shut, confirm with ${option("values", "returns")} or ${option("values", "percent")}.`,
  });
}

function isDaily(times: readonly string[] | undefined): boolean {
  return (
    times !== undefined &&
    toInstant(times[times.length - 1]) - toInstant(times[0]) < 4 * MS_PER_DAY * times.length
  );
}
