import { advise, InputError, option } from "@luckcheck/core";
import { cellAt, findColumn, isHeading } from "../../2-cells/sheet.ts";
import type { Index } from "../../3-tables/dates.ts";
import { groupRows } from "../../3-tables/groups.ts";
import {
  COMPANION_HEADINGS,
  findRole,
  isMarket,
  listNames,
  OWN_HEADINGS,
  wordsOf,
} from "../../3-tables/headings.ts";
import { type PlainTable, toParam } from "../../3-tables/load.ts";
import { isMissing, isNumeric } from "../../3-tables/numbers.ts";
import type { Table } from "../../3-tables/table.ts";
import type { Selection } from "../../4-trials/series/series.ts";
import type { ReadOptions } from "../../options.ts";
import type { ReadContext } from "../format.ts";
import { withoutLookalikes } from "./lookalikes.ts";
import { holdsCosts, refuseMarketReturn } from "./relations.ts";

/** A return that does not say whose it is. */
const BARE_RETURN = /^((daily|log|c|cum|cumulative)?ret(urns?)?|pctchange)$/;

interface Choice {
  readonly selections: Selection[];
  readonly notes: string[];
}

/** Finds each rule's cells, in a wide table or a long one. What is left out gets a note. */
export function selectRules(
  plain: PlainTable,
  index: Index,
  flow: number | undefined,
  fileName: string,
  options: ReadContext,
): Choice {
  const { selections, notes } = selectSeries(plain, index, flow, fileName, options);
  const rules = withoutLookalikes(plain.table, selections, options);
  return { selections: rules.selections, notes: [...notes, ...rules.notes] };
}

function selectSeries(
  { table, params }: PlainTable,
  index: Index,
  flow: number | undefined,
  fileName: string,
  options: ReadContext,
): Choice {
  const { header } = table;
  const free = [...header.keys()].filter(
    (column) =>
      !index.columns.has(column) &&
      column !== flow &&
      !isRemark(table, column) &&
      (header[column] === options.columns?.value || !holdsCosts(table, column)),
  );
  const value = free.includes(findRole(header, "value", options) ?? -1)
    ? findRole(header, "value", options)
    : undefined;
  const isCompanion = (column: number): boolean =>
    isHeading(header[column], COMPANION_HEADINGS) ||
    isMarket(header[column]) ||
    findRole([header[column]], "value", {}) !== undefined;
  const leftOut = (columns: readonly number[]): string[] =>
    columns.length > 0
      ? [`These columns were not read as rules: ${listNames(columns.map((column) => header[column]))}.`]
      : [];
  if (free.length === 0)
    throw new InputError("It has dates, but no column of values.", {
      fix: "Add a column of returns or equity for each rule.",
    });

  const keys = findKeys(
    table,
    index,
    free.filter((column) => column !== value),
    value,
    isCompanion,
    options,
  );
  if (keys.length > 0) {
    const rest = free.filter((column) => !keys.includes(column));
    const column = value ?? (rest.length === 1 ? rest[0] : undefined);
    if (column === undefined) {
      throw new InputError(
        `The column "${header[keys[0]]}" names rules, but it is unclear which holds their values.`,
        {
          fix: advise`Name it with ${option("columns", { value: "NAME" })}. The columns are ${listNames(header)}.`,
        },
      );
    }
    const groups = [...groupRows(table, keys)];
    const others = rest.filter((other) => other !== column);
    const fixed = others.filter(
      (other) => !isCompanion(other) && groups.every(([, rows]) => isConstant(table, other, rows)),
    );
    const unknown = others.find((other) => !fixed.includes(other) && !isCompanion(other));
    if (unknown !== undefined && !options.columns?.value) {
      throw new InputError(`The column "${header[unknown]}" could hold more results.`, {
        fix: advise`Confirm which column to read with ${option("columns", { value: header[column] })}.`,
      });
    }
    const described = keys.length > 1 ? [...keys, ...fixed] : fixed;
    const selections = groups.map(([name, rows]) => ({
      name,
      column,
      rows,
      params: Object.fromEntries(
        described.flatMap((key) => {
          const cell = cellAt(table.cells(key), rows[0]);
          return cell === null ? [] : [[header[key], toParam(cell)]];
        }),
      ),
    }));
    return { selections, notes: leftOut(others.filter((other) => !fixed.includes(other))) };
  }

  const rows = [...table.data.rowNumbers.keys()];
  const own = options.columns?.value ? value : (findColumn(header, ...OWN_HEADINGS) ?? value);
  const beside = free.filter((column) => column !== own);
  if (
    own !== undefined &&
    free.includes(own) &&
    (own === value || beside.length > 0) &&
    (options.columns?.value || beside.every(isCompanion))
  ) {
    if (!options.columns?.value) refuseMarketReturn(table, own);
    return { selections: [{ name: fileName, column: own, rows }], notes: leftOut(beside) };
  }
  const bare = free.find((column) => BARE_RETURN.test(wordsOf(header[column]).join("")));
  if (bare !== undefined && free.length > 1) {
    throw new InputError(
      `Beside the other columns, "${header[bare]}" could be a rule's return or the market's.`,
      {
        fix: advise`Name the rule's own column with ${option("columns", { value: "NAME" })}. If the others are rules, remove this one or rename it. The columns are ${listNames(header)}.`,
      },
    );
  }
  if (
    header.length === 2 &&
    !header.some(Boolean) &&
    table.data.sheet?.delimiter === "," &&
    index.date === undefined &&
    !options.decimal &&
    rows.every((row) => /^-?\d+,\d*(e-?\d+)?%?$/i.test(`${table.cells(0)[row]},${table.cells(1)[row] ?? ""}`))
  ) {
    throw new InputError("Its commas could separate two columns, or be decimal marks.", {
      fix: advise`Say which with ${option("decimal", "point")} or ${option("decimal", "comma")}.`,
    });
  }
  const nameOf = (column: number, position: number): string =>
    free.length === 1 && (options.paths.length > 1 || /^0?$/.test(header[column]))
      ? fileName
      : header[column] || `rule ${position + 1}`;
  return {
    selections: free.map((column, position) => ({
      name: nameOf(column, position),
      params: params[column],
      column,
      rows,
    })),
    notes: [],
  };
}

/** The columns that tell a long table's rules apart; none in a wide table. */
function findKeys(
  table: Table,
  { date, clock }: Index,
  columns: readonly number[],
  value: number | undefined,
  isCompanion: (column: number) => boolean,
  options: ReadOptions,
): number[] {
  const dates = date === undefined || clock !== undefined ? [] : table.cells(date);
  const datesRepeat = new Set<unknown>(dates).size <= dates.length / 2 && dates.length > 0;
  const named = findRole(table.header, "rule", options);
  if (
    named !== undefined &&
    columns.includes(named) &&
    (options.columns?.rule ||
      datesRepeat ||
      isText(table, named) ||
      (isConstant(table, named, [...dates.keys()]) && value !== undefined))
  )
    return [named];
  const texts = columns.filter((column) => isText(table, column));
  if (value === undefined) return datesRepeat && texts.length === 1 ? texts : [];
  const keys = datesRepeat ? columns.filter((column) => !isCompanion(column)) : texts;
  return keys.length > 0 && groupRows(table, keys).size <= table.length / 2 ? keys : [];
}

function isRemark(table: Table, column: number): boolean {
  const isHeaded = isHeading(table.header[column], [
    "note",
    "notes",
    "comment",
    "comments",
    "remark",
    "remarks",
  ]);
  return isHeaded && !table.texts(column).every(isNumeric);
}

function isText(table: Table, column: number): boolean {
  const cells = table.cells(column);
  if (cells instanceof Float64Array) return false;
  const sample = cells.slice(0, 20);
  return sample.filter((cell) => !isMissing(cell) && !isNumeric(cell)).length > sample.length / 2;
}

function isConstant(table: Table, column: number, rows: readonly number[]): boolean {
  const cells = table.cells(column);
  return rows.every((row) => cellAt(cells, row) === cellAt(cells, rows[0]));
}
