// Series that rules are measured against, other than one benchmark: factors, and the interest on cash.
import { type Calendar, type Day, formatDay, InputError, toDay } from "@luckcheck/core";
import { findInputs, nameInputs } from "../1-bytes/inputs.ts";
import { InputFile } from "../2-cells/input-file.ts";
import { findColumn } from "../2-cells/sheet.ts";
import { holdsPrices } from "../3-tables/bars.ts";
import { byDate, findIndex } from "../3-tables/dates.ts";
import { findRole } from "../3-tables/headings.ts";
import { loadTables } from "../3-tables/load.ts";
import { within } from "../errors.ts";
import type { FileBytes, ReadOptions } from "../options.ts";
import { compound, readBenchmark } from "./benchmark.ts";

interface Columns {
  readonly days: Day[];
  readonly columns: readonly { heading: string; values: Float64Array; hasSigns: boolean }[];
}

/** No interest rate or typical return is this large as a fraction. */
const LARGEST_FRACTION = 0.25;
/** Rates are published at least monthly. */
const OLDEST_RATE_DAYS = 45;

/**
 * A table of several factors' returns or prices, on `calendar`. A column headed `RF`, as in Fama and French's, is
 * the interest on cash. Absent when the file holds one series.
 */
export async function readFactors(
  input: string | FileBytes,
  calendar: Calendar,
  options: ReadOptions = {},
): Promise<{ factors: Record<string, Float64Array>; cash?: Float64Array } | undefined> {
  const table = await columnsOf(input, options);
  if (!table || table.columns.length < 2) return undefined;
  return within(nameInputs(input), async () => {
    const isLevel = (values: Float64Array): boolean => values.every((value) => !(value < 0.5));
    const isPercent = table.columns.some(
      ({ values, hasSigns }) =>
        !hasSigns &&
        !isLevel(values) &&
        values.filter((value) => Math.abs(value) > LARGEST_FRACTION).length > values.length / 10,
    );
    const series = table.columns.map(({ heading, values, hasSigns }, place) => {
      const rows = [...values.keys()].filter((row) => !Number.isNaN(values[row]));
      const isCash = findColumn([heading], "rf", "risk free") !== undefined;
      const ofLevels = isLevel(values) && !isCash;
      const returns = Float64Array.from(rows, (row, at) =>
        ofLevels
          ? values[row] / values[rows[Math.max(0, at - 1)]] - 1
          : values[row] / (isPercent && !hasSigns ? 100 : 1),
      );
      const days = rows.map((row) => table.days[row]);
      return {
        name: heading || `factor ${place + 1}`,
        isCash,
        returns: compound(returns, days, daysOf(calendar)),
      };
    });
    const factors = series.filter(({ isCash }) => !isCash).map(({ name, returns }) => [name, returns]);
    return { factors: Object.fromEntries(factors), cash: series.find(({ isCash }) => isCash)?.returns };
  });
}

/** What cash earned in each period: from yearly rates by date, or from a bill fund's prices or returns. */
export async function readCashRate(
  input: string | FileBytes,
  calendar: Calendar,
  options: ReadOptions = {},
): Promise<Float64Array> {
  const table = await columnsOf(input, options);
  const [{ heading, values, hasSigns } = { heading: "", values: new Float64Array(), hasSigns: false }] =
    table?.columns ?? [];
  const largest = values.reduce((most, value) => Math.max(most, value || 0), 0);
  // Too small for a yearly rate, they are each period's own; too large, they are prices.
  const isYearly =
    hasSigns || /rate|yield/i.test(heading) || (largest > 0.002 && largest < 50 && !/ret/i.test(heading));
  if (table?.columns.length !== 1 || !isYearly) return readBenchmark(input, calendar, options);

  const rows = [...values.keys()].filter((row) => !Number.isNaN(values[row]));
  const unit = hasSigns || largest <= LARGEST_FRACTION ? 1 : 100;
  let at = 0;
  return within(nameInputs(input), async () =>
    Float64Array.from(daysOf(calendar), (day) => {
      while (table.days[rows[at + 1]] <= day) at++;
      if (Math.abs(day - table.days[rows[at]]) <= OLDEST_RATE_DAYS)
        return (1 + values[rows[at]] / unit) ** (1 / calendar.periodsPerYear) - 1;
      throw new InputError(`It has no rate for ${formatDay(day)}.`, {
        fix: "Give rates that cover the whole test.",
      });
    }),
  );
}

/** The columns of a plain dated table. Absent for any other file, such as one market's bars or a backtest. */
async function columnsOf(
  input: string | FileBytes,
  { timezone, dateOrder, decimal }: ReadOptions,
): Promise<Columns | undefined> {
  const style = { timezone, dateOrder, decimal };
  const files = await findInputs(input);
  if (files.length !== 1) return undefined;
  const [plain] = await within(nameInputs(input), () =>
    loadTables(new InputFile(files[0].open()), style).catch(() => []),
  );
  const index = plain && findIndex(plain.table, style);
  if (index?.date === undefined || holdsPrices(plain)) return undefined;
  const free = [...plain.table.header.keys()].filter((column) => !index.columns.has(column));
  const roles = ["value", "profit", "rule", "symbol"] as const;
  if (
    free.length > 1 &&
    roles.some(
      (role) =>
        findRole(plain.table.header, role, {}) !== undefined &&
        findColumn(plain.table.header, "market", "value") === undefined,
    )
  )
    return undefined;
  return within(nameInputs(input), async () => {
    // The Federal Reserve marks a holiday with a full stop.
    const { table, times } = byDate(
      plain.table.filter((row) => plain.table.cells(free[0])[row] !== "."),
      index.date,
      index.clock,
    );
    return {
      days: times.map((time) => toDay(time)),
      columns: free.map((column) => ({
        heading: table.header[column],
        values: table.numbers(column),
        hasSigns: table.texts(column).some((text) => text.includes("%")),
      })),
    };
  });
}

function daysOf({ days }: Calendar): readonly Day[] {
  if (days) return days;
  throw new InputError("It has dates, and the rules have none.", { fix: "Give the rules dates too." });
}
