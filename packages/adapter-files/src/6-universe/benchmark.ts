import {
  at,
  type Calendar,
  type Day,
  formatDay,
  fromEquity,
  InputError,
  type RuleUniverse,
} from "@luckcheck/core";
import { findInputs, nameInputs } from "../1-bytes/inputs.ts";
import { InputFile } from "../2-cells/input-file.ts";
import { holdsPrices } from "../3-tables/bars.ts";
import { findIndex } from "../3-tables/dates.ts";
import { CLOSE_HEADINGS, findRole } from "../3-tables/headings.ts";
import { loadTables, type PlainTable } from "../3-tables/load.ts";
import { within } from "../errors.ts";
import type { FileBytes, ReadOptions } from "../options.ts";
import { type PriceOptions, readPieces } from "./prices.ts";
import { readUniverse } from "./read.ts";

/** Markets close for long weekends, and rarely for a week. */
const SLACK_DAYS = { ends: 4, inside: 10 };

/** One simple return for each period of `calendar`, from a file of prices, equity or returns. */
export async function readBenchmark(
  input: string | FileBytes,
  calendar: Calendar,
  options: ReadOptions = {},
): Promise<Float64Array> {
  const { timezone, dateOrder, decimal, capital, values } = options;
  const path = nameInputs(input);
  const files = await findInputs(input);
  if (files.length !== 1)
    throw new InputError(`It has ${files.length} files, and a benchmark is one.`, {
      place: path,
      fix: "Name that one.",
    });
  const style = { timezone, dateOrder, decimal };
  const { rules, calendar: own } =
    (await within(path, () => holdingOf(new InputFile(files[0].open()), style))) ??
    // `values` is about the rules' files, so it counts only where this file does not speak for itself.
    (await readUniverse(input, { ...style, capital }).catch((error) => {
      if (values && values !== "positions" && error instanceof InputError)
        return readUniverse(input, { ...style, capital, values });
      throw error;
    }));
  return at(path, () => {
    if (rules.length > 1)
      throw new InputError(`It has ${rules.length} series, and a benchmark is one.`, {
        fix: "Save that one alone.",
      });
    const [{ returns }] = rules;
    if (calendar.days && own.days) return compound(returns, own.days, calendar.days);
    if (own.days)
      throw new InputError("It has dates, and the rules have none.", { fix: "Give the rules dates too." });
    if (returns.length === calendar.periods) return returns;
    throw new InputError(
      `It has ${returns.length} returns and no dates, but the rules have ${calendar.periods}.`,
      { fix: "Add a column of dates, or give one return for each period." },
    );
  });
}

/** What holding each market of a price file returned, with dividends where it has adjusted closes. */
async function holdingOf(file: InputFile, options: PriceOptions): Promise<RuleUniverse | undefined> {
  if (
    file.kind !== "zip" &&
    !(await loadTables(file, options).catch(() => [])).some(
      (plain) =>
        (holdsPrices(plain) && findRole(plain.table.header, "value", {}) === undefined) ||
        holdsLevels(plain, options),
    )
  )
    return undefined;
  const pieces = await readPieces(file, options, ["adj close", "adjusted close", ...CLOSE_HEADINGS]);
  if (pieces.length > 1)
    throw new InputError(`It has ${pieces.length} markets, and a benchmark is one.`, {
      fix: "Save that one alone.",
    });
  const [{ symbol, bars }] = pieces;
  return fromEquity({
    dates: bars.map(({ time }) => time),
    rules: { [symbol]: bars.map(({ close }) => close) },
  });
}

/** One dated column that is too large for returns. As a rule's it might be doubted, but a benchmark is a market. */
function holdsLevels({ table }: PlainTable, options: PriceOptions): boolean {
  const { date, columns } = findIndex(table, options);
  const free = [...table.header.keys()].filter((column) => !columns.has(column));
  return date !== undefined && free.length === 1 && table.numbers(free[0]).every((level) => !(level < 2));
}

/** Compounds `returns` into the periods that end on `days`. */
export function compound(returns: Float64Array, own: readonly Day[], days: readonly Day[]): Float64Array {
  const [ownStep, step] = [own, days].map((list) => (list[list.length - 1] - list[0]) / (list.length - 1));
  const fail = (problem: string): never => {
    throw new InputError(problem, {
      fix: `Give a benchmark that covers ${formatDay(days[0])} to ${formatDay(days[days.length - 1])}, as often as the rules.`,
    });
  };
  if (ownStep > 2 * step) fail("Its periods are longer than those of the rules.");
  // A record of prices that starts with the test has no return for the first period.
  if (own[0] > days[0] + ownStep + SLACK_DAYS.ends) fail(`It starts on ${formatDay(own[0])}.`);
  if (own[own.length - 1] < days[days.length - 1] - SLACK_DAYS.ends)
    fail(`It ends on ${formatDay(own[own.length - 1])}.`);

  const start = days[0] - (step < 4 ? 1 : step - ownStep / 2);
  let next = own.findIndex((day) => day > start);
  return Float64Array.from(days, (day) => {
    let total = 0;
    for (; own[next] <= day; next++) total += returns[next] * (1 + total);
    if (day - own[next - 1] > SLACK_DAYS.inside) fail(`It has no value for ${formatDay(day)}.`);
    return total;
  });
}
