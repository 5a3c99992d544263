import { type Advice, advise, InputError, option, type Params } from "@luckcheck/core";
import { cellAt } from "../../2-cells/sheet.ts";
import { holdsPrices } from "../../3-tables/bars.ts";
import { inOrder, latestRows } from "../../3-tables/dates.ts";
import { groupRows } from "../../3-tables/groups.ts";
import { findRole, nameFor } from "../../3-tables/headings.ts";
import { type PlainTable, toParam } from "../../3-tables/load.ts";
import { isBenchmark, meaningOf, namesMarket } from "../../3-tables/meaning.ts";
import type { Roles } from "../../3-tables/roles.ts";
import type { Table } from "../../3-tables/table.ts";
import { Column } from "../../4-trials/series/column.ts";
import { findKeys, isConstant } from "../../4-trials/series/keys.ts";
import { readingOf } from "../../4-trials/series/readings.ts";
import { findResults } from "../../4-trials/series/results.ts";
import type { Reading, Rows, Selection } from "../../4-trials/series/series.ts";
import type { ValueKind } from "../../4-trials/series/values.ts";
import { allRows, type RowList } from "../../lists.ts";
import type { ReadContext } from "../format.ts";

/** Some rows of a table, and the rule that they belong to. A wide table is one group, with no name. */
export interface Group {
  readonly name?: string;
  readonly params?: Params;
  readonly rows: RowList;
}

const MOST_CHOICES = 4;

/** Finds each rule's cells: first the rows of each name in a long table, then the columns that hold results. */
export function selectRules(
  plain: PlainTable,
  roles: Roles,
  shared: Rows,
  fileName: string,
  context: ReadContext,
): Selection[] {
  const { table, params } = plain;
  const whole = findGroups(table, roles, shared.times, context);
  const latest = whole.length === 1 && shared.times && !shared.flows ? latestRows(shared.times) : undefined;
  const longest = latest ?? whole.reduce((a, b) => (b.rows.length > a.rows.length ? b : a)).rows;
  const rows = shared.times ? inOrder(table, shared.times, longest) : longest;
  const readings = findReadings(plain, roles, rows, Boolean(shared.flows ?? latest), context);
  // An account's last value stands for its time, but a second return would be lost.
  const isAccount = ({ kind, column }: Reading): boolean =>
    kind === "equity" &&
    isOnePath(table.numbersOrBlanks(column), Math.floor(table.length / longest.length + 0.2));
  const groups = latest && readings.every(isAccount) ? [{ ...whole[0], rows: latest }] : whole;
  const isAlone = readings.length === 1;
  const nameOf = ({ column }: Reading, position: number): string => {
    const heading = table.header[column];
    const isNameless = /^0?$/.test(heading) || !meaningOf(heading).subject;
    return isAlone && (context.paths.length > 1 || isNameless) ? fileName : heading || `rule ${position + 1}`;
  };
  return groups.flatMap((group) =>
    readings.map((reading, position): Selection => {
      const own = nameOf(reading, position);
      const name = group.name === undefined ? own : isAlone ? group.name : `${group.name}: ${own}`;
      const isSuspect =
        name !== table.header[reading.column] &&
        !reading.suspicions?.some(({ code }) => code === "not-a-rule") &&
        (group.name !== undefined || context.paths.length > 1) &&
        namesMarket(name);
      const suspicions = isSuspect
        ? [...(reading.suspicions ?? []), { code: "not-a-rule" } as const]
        : reading.suspicions;
      return {
        ...reading,
        name,
        params: group.params ?? params[reading.column],
        rows: group.rows,
        suspicions,
      };
    }),
  );
}

/** With `count` rows to a time, one curve moves by small steps, where unnamed rules in turn jump to and fro. */
function isOnePath(values: Float64Array, count: number): boolean {
  const travel = (lag: number): number =>
    values.reduce((sum, value, row) => sum + ((value - values[row - lag]) ** 2 || 0), 0);
  return count * travel(1) <= 2 * travel(count);
}

/** Columns that each rule of a long table keeps fixed are its parameters. */
export function findGroups(table: Table, roles: Roles, times: Rows["times"], context: ReadContext): Group[] {
  const value = context.columns?.value && findRole(table.header, "value", context);
  const free = roles.free().filter((column) => column !== value);
  const keys = findKeys(table, free, times, context);
  if (keys.length === 0) return [{ rows: allRows(table.length) }];
  const groups = [...groupRows(table, keys)];
  const isMeasure = (column: number): boolean =>
    !table.holdsText(column) &&
    meaningOf(table.header[column]).isPlain &&
    !meaningOf(table.header[column]).isOnly("size", "quantity", "entry", "exit", "figure");
  const fixed = free.filter(
    (column) =>
      keys.includes(column) ||
      (!isMeasure(column) && groups.every(([, rows]) => isConstant(table, column, rows))),
  );
  const described = fixed.filter(
    (column) => keys.length > 1 || column !== findRole(table.header, "rule", context),
  );
  for (const column of fixed) roles.set(column, keys.includes(column) ? "names the rule" : "parameter");
  const paramsAt = (row: number): Params =>
    Object.fromEntries(
      described.flatMap((column) => {
        const cell = cellAt(table.stored(column), row);
        return cell === null ? [] : [[table.header[column], toParam(cell)]];
      }),
    );
  return groups.map(([name, rows]) => ({ name, rows, params: paramsAt(rows[0]) }));
}

function findReadings(
  plain: PlainTable,
  roles: Roles,
  rows: RowList,
  mayJump: boolean,
  context: ReadContext,
): Reading[] {
  const { table } = plain;
  const named = context.columns?.value === undefined ? undefined : findRole(table.header, "value", context);
  const numeric = roles.free().filter((column) => column === named || !table.holdsText(column));
  const all = (numeric.length > 0 ? numeric : roles.free()).map((column) => new Column(table, column, rows));
  if (all.length === 0)
    throw new InputError("It has dates, but no column of values.", {
      fix: "Add a column of returns or equity for each rule.",
    });

  const markets =
    all.length > 1 ? all.filter(({ heading, index }) => index !== named && isBenchmark(heading)) : [];
  const isOffered = (column: Column): boolean =>
    !markets.includes(column) &&
    (named === undefined || column.index === named || meaningOf(column.heading).isOnly("position", "cost"));
  const results = findResults(all.filter(isOffered), markets, context.values as ValueKind | undefined, named);
  const { kind, rules, others, stranger } = results;
  if (!kind && named === undefined && !context.values && holdsPrices(plain))
    throw new InputError("It holds prices, and no column is clearly the result of a rule.", {
      fix: advise`Pass it with ${option("prices")}. To test one of its columns as a rule, use ${choicesAmong(table, all)}.`,
    });
  if (rules.length === 0)
    throw new InputError("It holds only a market's results.", {
      fix: advise`To test one as a rule, use ${choicesAmong(table, all)}.`,
    });
  const isFigure = ({ meaning, profile }: Column): boolean =>
    meaning.isOnly("figure", "position", "cost") &&
    !profile.hasBothSigns &&
    !profile.isCurve &&
    profile.moves > 0;
  if (named === undefined && !context.values && rules.every(isFigure))
    throw new InputError(`"${rules[0].heading}" is no rule's result.`, {
      fix: advise`Give returns or equity or, if it holds positions, add ${option("values", "positions")} ${option("prices")}.`,
    });
  if (stranger)
    throw new InputError(
      `It is unclear whether "${stranger.heading}" is one more rule, since it is not of the same kind as "${results.anchors[0].heading}".`,
      {
        fix: advise`Give all rules as one kind. To read one column alone, use ${choicesAmong(table, rules)}.`,
      },
    );
  for (const { index } of markets) roles.set(index, "benchmark");
  for (const [{ index }, role] of others) roles.leaveOut(index, role);
  return rules.map((column) => readingOf(column, results, mayJump));
}

/** The settings that read each of the likeliest columns. */
function choicesAmong(table: Table, columns: readonly Column[]): Advice {
  const isLikely = ({ profile, hasGaps, meaning }: Column): boolean =>
    !hasGaps &&
    !meaning.has("bar", "open", "cost", "quantity") &&
    (profile.isCurve || (profile.hasBothSigns && profile.least > -1 && !profile.isDrifting));
  const choices = columns
    .filter(isLikely)
    .slice(0, MOST_CHOICES)
    .map(
      ({ index, profile }) =>
        advise`${option("columns", { value: nameFor(table.header, index) })} ${option("values", profile.isCurve ? "equity" : "returns")}`,
    );
  return choices.length > 0 ? choices.reduce((a, b) => advise`${a} or ${b}`) : advise`${option("columns")}`;
}
