import { formatOffset, zoneNamed } from "@luckcheck/core";
import { z } from "zod";
import { checkShape } from "../limits.ts";
import { memo } from "../memo.ts";
import { CodedColumn } from "./coded.ts";
import { TALL_ROWS } from "./floats.ts";
import { periodClock } from "./periods.ts";
import { type Cell, type Column, cellAt, type Packed, type Sheet, toCell } from "./sheet.ts";

/** A table that is stored by column. */
export interface Frame {
  /** Where a file has several. */
  readonly name?: string;
  readonly header: readonly string[];
  readonly columns: readonly (Column | Packed)[];
  /** The names of the levels of pandas columns, such as `fast` and `slow`. */
  readonly levels?: readonly string[];
  /** Each column's labels on those levels, where they need not be read from its heading. */
  readonly labels?: readonly (readonly string[])[];
}

export interface Timing {
  /** Of timestamps that are instants, rather than wall-clock readings. */
  readonly zone?: string;
  /** Of durations and times of day, which are stored as whole numbers. */
  readonly ticksPerSecond?: number;
}

export interface StoredColumn extends Timing {
  readonly name: string;
  /** Floats come as one array. Other values come one by one, since a Date takes a hundred bytes. */
  readonly values: Float64Array | Packed | Iterable<unknown>;
}

const UNNAMED_INDEX = /^__index_level_\d+__$/;

const pandasSchema = z.object({
  index_columns: z.array(z.unknown()),
  column_indexes: z.array(z.object({ name: z.unknown() })),
  columns: z.array(
    z.object({
      field_name: z.unknown(),
      numpy_type: z.string().nullish(),
      metadata: z.object({ timezone: z.string().nullish() }).nullish(),
    }),
  ),
});

/** Lays stored columns out as pandas would in a CSV file: the index first, with times in their own zone. */
export function toFrame(
  stored: readonly StoredColumn[],
  rows: number,
  pandasJson: string | undefined,
): Frame {
  checkShape(rows, stored.length, stored.filter(({ values }) => !isFloats(values)).length);
  const pandas = pandasSchema.safeParse(JSON.parse(pandasJson ?? "null")).data;
  const described = new Map(pandas?.columns.map((column) => [column.field_name, column]));
  const isIndex = ({ name }: StoredColumn): boolean => pandas?.index_columns.includes(name) ?? false;
  const typeOf = ({ name }: StoredColumn): string => described.get(name)?.numpy_type ?? "";
  const hasTimes = stored.some((column) => /^(datetime|period)/.test(typeOf(column)));
  // Beside real times, these are only what filtering or sorting left of the row numbers.
  const kept = stored.filter(
    (column) => !(hasTimes && UNNAMED_INDEX.test(column.name) && typeOf(column) === "int64"),
  );
  const ordered = [...kept.filter(isIndex), ...kept.filter((column) => !isIndex(column))];
  return {
    header: ordered.map(({ name }) => name.replace(UNNAMED_INDEX, "")),
    columns: ordered.map((column) => {
      if (isFloats(column.values)) return column.values;
      const zone = described.get(column.name)?.metadata?.timezone ?? column.zone;
      return toColumn(column.values, { ...column, zone }, typeOf(column), rows);
    }),
    levels: pandas?.column_indexes.map(({ name }) => String(name ?? "")),
  };
}

function isFloats(values: StoredColumn["values"]): values is Float64Array | Packed {
  return values instanceof Float64Array || "unpack" in values;
}

function toColumn(
  values: Iterable<unknown>,
  { zone, ticksPerSecond }: Timing,
  pandasType: string,
  rows: number,
): Column | Packed {
  const clock = periodClock(pandasType);
  let areDates = false;
  const plainOf = (value: unknown): Cell => {
    if (!(value instanceof Date)) return toCell(value);
    areDates = true;
    if (Number.isNaN(value.getTime())) throw new Error("one of its dates is out of range");
    return value.getTime();
  };
  const cellOf = (plain: Cell): Cell => {
    if (typeof plain !== "number") return plain;
    if (areDates || clock) return formatStamp(new Date(clock && !areDates ? clock(plain) : plain), zone);
    return ticksPerSecond ? formatSpan(plain / ticksPerSecond) : plain;
  };
  const plains = function* (): Generator<Cell> {
    for (const value of values) yield plainOf(value);
  };
  if (rows > TALL_ROWS) return CodedColumn.of(plains(), rows, cellOf);
  const cells = Array.from(values, plainOf);
  return areDates || clock || ticksPerSecond ? cells.map(memo(cellOf)) : cells;
}

/** Like `16:00:00` or `2 days 03:00:00`. As a number, it would be taken for a series. */
function formatSpan(seconds: number): string {
  const days = Math.floor(seconds / 86_400);
  const clock = new Date(1000 * (seconds - 86_400 * days)).toISOString().slice(11, 19);
  return days === 0 ? clock : `${days} days ${clock}`;
}

/** With NaN for null. */
export function toFloats(source: ArrayLike<number | null>): Float64Array {
  if (source instanceof Float64Array) return source;
  const floats = new Float64Array(source.length);
  for (let index = 0; index < source.length; index++) floats[index] = source[index] ?? Number.NaN;
  return floats;
}

export function frameToSheet({ header, columns }: Frame, mostRows = Infinity): Sheet {
  const length = Math.min(columns[0]?.length ?? 0, mostRows);
  const rows = Array.from({ length }, (_, row) => columns.map((column) => cellAt(column, row)));
  return { rows: [header.map(toCell), ...rows] };
}

function formatStamp(date: Date, zone: string | undefined): Cell {
  if (!zone) return date.toISOString().slice(0, -1);
  if (zone === "UTC") return date.toISOString();
  const offset = zoneNamed(zone)(date.getTime());
  return new Date(date.getTime() + offset * 60_000).toISOString().replace("Z", formatOffset(offset));
}
