import { formatOffset, zoneNamed } from "@luckcheck/core";
import { z } from "zod";
import { checkShape } from "../limits.ts";
import { memo } from "../memo.ts";
import { type Cell, type Column, cellAt, type Sheet, toCell } from "./sheet.ts";

/** A table that is stored by column. */
export interface Frame {
  readonly header: readonly string[];
  readonly columns: readonly Column[];
  /** The names of the levels of pandas columns, such as `fast` and `slow`. */
  readonly levels?: readonly string[];
}

export interface StoredColumn {
  readonly name: string;
  /** Floats come as one array. Other values come one by one, since a Date takes a hundred bytes. */
  readonly values: Float64Array | Iterable<unknown>;
  /** For timestamps: whether they are instants rather than wall-clock readings. */
  readonly isZoned: boolean;
}

const pandasSchema = z.object({
  index_columns: z.array(z.unknown()),
  column_indexes: z.array(z.object({ name: z.unknown() })),
  columns: z.array(
    z.object({ field_name: z.unknown(), metadata: z.object({ timezone: z.string().nullish() }).nullish() }),
  ),
});

/** Lays stored columns out as pandas would in a CSV file: the index first, with times in their own zone. */
export function toFrame(
  stored: readonly StoredColumn[],
  rows: number,
  pandasJson: string | undefined,
): Frame {
  checkShape(rows, stored.length, stored.filter(({ values }) => !(values instanceof Float64Array)).length);
  const pandas = pandasSchema.safeParse(JSON.parse(pandasJson ?? "null")).data;
  const zones = new Map(pandas?.columns.map((column) => [column.field_name, column.metadata?.timezone]));
  const isIndex = ({ name }: StoredColumn): boolean => pandas?.index_columns.includes(name) ?? false;
  const ordered = [...stored.filter(isIndex), ...stored.filter((column) => !isIndex(column))];
  return {
    header: ordered.map(({ name }) => name.replace(/^__index_level_\d+__$/, "")),
    columns: ordered.map(({ name, values, isZoned }) => {
      if (values instanceof Float64Array) return values;
      const stampOf = memo((ms: number) => formatStamp(new Date(ms), isZoned, zones.get(name)));
      return Array.from(values, (value) =>
        value instanceof Date ? stampOf(value.getTime()) : toCell(value),
      );
    }),
    levels: pandas?.column_indexes.map(({ name }) => String(name ?? "")),
  };
}

/** Copies `source` into `floats` from `start` on, with NaN for null. */
export function putFloats(
  source: ArrayLike<number | null>,
  floats: Float64Array,
  start: number,
): Float64Array {
  for (let index = 0; index < source.length; index++) floats[start + index] = source[index] ?? Number.NaN;
  return floats;
}

export function frameToSheet({ header, columns }: Frame, mostRows = Infinity): Sheet {
  const length = Math.min(columns[0]?.length ?? 0, mostRows);
  const rows = Array.from({ length }, (_, row) => columns.map((column) => cellAt(column, row)));
  return { rows: [header.map(toCell), ...rows] };
}

function formatStamp(date: Date, isZoned: boolean, zone: string | null | undefined): Cell {
  if (!isZoned) return date.toISOString().slice(0, -1);
  if (!zone || zone === "UTC") return date.toISOString();
  const offset = zoneNamed(zone)(date.getTime());
  return new Date(date.getTime() + offset * 60_000).toISOString().replace("Z", formatOffset(offset));
}
