import { at, InputError } from "@luckcheck/core";
import type { Frame } from "../2-cells/frame.ts";
import type { InputFile } from "../2-cells/input-file.ts";
import { parseJson } from "../2-cells/json.ts";
import { type Cell, toCell } from "../2-cells/sheet.ts";
import { checkMarks, checkShape } from "../limits.ts";
import { isTime } from "./times.ts";

type Fields = Record<string, unknown>;

/** The table in a JSON or JSON-lines file: records, rows, named arrays, or any of pandas' orientations. */
export function jsonFrame(file: InputFile): Frame | undefined {
  if (!/^\s*\{.*\}\s*\n\s*\{/.test(file.headText)) return toFrame(file.json());
  const whole = file.text();
  checkMarks("JSON values", whole, [",", "\n"]);
  const lines = whole.split("\n");
  return toFrame(
    lines.flatMap((text, index) => (text.trim() ? [at(`line ${index + 1}`, () => parseJson(text))] : [])),
  );
}

function toFrame(json: unknown): Frame | undefined {
  if (Array.isArray(json)) return fromList(json);
  if (!isRecord(json)) return undefined;
  const { columns, index, data, rules, dates } = json;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray)) {
    const frame = fromRows(columns.map(toName), data);
    return Array.isArray(index) ? withIndex(index, frame) : frame;
  }
  if (Array.isArray(index) && Array.isArray(data))
    return fromArrays([
      ["", index],
      [toName(json.name), data],
    ]);
  if (isRecord(rules))
    return fromArrays([...(dates ? [["date", dates] as const] : []), ...Object.entries(rules)]);

  const [keys, values] = [Object.keys(json), Object.values(json)];
  const lists = values.filter(Array.isArray);
  if (lists.length === 1 && lists[0].every(isRecord)) return fromList(lists[0]);
  if (lists.length > 0) return fromArrays(Object.entries(json));
  if (values.length === 0) return undefined;
  if (keys.every(isTime)) return withIndex(keys, fromList(values));
  if (!values.every(isRecord))
    return keys.every((key, row) => key === String(row)) ? fromList(values) : undefined;
  const rows = keysOf(values);
  if (!rows.every((key) => isTime(key) || /^\d+$/.test(key))) return undefined;
  checkShape(rows.length, keys.length, keys.length);
  return withIndex(rows, {
    header: keys,
    columns: values.map((column) => rows.map((row) => toCell(column[row]))),
  });
}

function fromList(items: readonly unknown[]): Frame {
  if (items.length > 0 && items.every(Array.isArray)) {
    const hasHeader = items[0].every((cell) => typeof cell === "string" && !/^[-\d]/.test(cell));
    return hasHeader
      ? fromRows(items[0], items.slice(1))
      : fromRows(
          items[0].map(() => ""),
          items,
        );
  }
  if (!items.every(isRecord)) return { header: [""], columns: [items.map(toCell)] };
  return fromRecords(items);
}

/** A record is a row, but one such as `{ name, returns: [...], params }` is a row for each of its values. */
function fromRecords(items: readonly Fields[]): Frame {
  const records = items.map((item) => (hasSeries(item) ? liftParams(item) : item));
  const lengths = records.map((record) =>
    hasSeries(record)
      ? Math.max(
          ...Object.values(record)
            .filter(Array.isArray)
            .map(({ length }) => length),
        )
      : 0,
  );
  const header = keysOf(records);
  checkShape(
    lengths.reduce((sum, length) => sum + (length || 1), 0),
    header.length,
    header.length,
  );
  const columns = header.map((key) => {
    const cells: Cell[] = [];
    records.forEach(({ [key]: value }, index) => {
      if (lengths[index] === 0) cells.push(toCell(value));
      for (let row = 0; row < lengths[index]; row++)
        cells.push(toCell(Array.isArray(value) ? value[row] : value));
    });
    return cells;
  });
  return { header, columns };
}

function keysOf(records: readonly Fields[]): string[] {
  const keys = new Set<string>();
  for (const record of records) for (const key in record) keys.add(key);
  return [...keys];
}

function hasSeries({ returns, equity }: Fields): boolean {
  const series = returns ?? equity;
  return Array.isArray(series) && series.length > 0;
}

function liftParams({ params, ...fields }: Fields): Fields {
  return { ...(isRecord(params) ? params : {}), ...fields };
}

function fromRows(header: readonly string[], rows: readonly unknown[][]): Frame {
  const odd = rows.findIndex((row) => row.length !== header.length);
  if (odd >= 0)
    throw new InputError(`It has ${rows[odd].length} values for ${header.length} columns.`, {
      place: `row ${odd + 1}`,
      fix: "Give every row one value for each column.",
    });
  return { header, columns: header.map((_, column) => rows.map((row) => toCell(row[column]))) };
}

function fromArrays(entries: readonly (readonly [string, unknown])[]): Frame {
  const columns = entries.map(([name, values]): Cell[] => {
    if (Array.isArray(values)) return values.map(toCell);
    throw new InputError(`"${name}" is not a list of values.`, {
      fix: "Give one list for the dates and one for each rule.",
    });
  });
  const odd = columns.findIndex(({ length }) => length !== columns[0].length);
  if (odd >= 0)
    throw new InputError(
      `"${entries[odd][0]}" has ${columns[odd].length} values, but "${entries[0][0]}" has ${columns[0].length}.`,
      { fix: "Give every list one value for each period, with 0 for a flat one." },
    );
  return { header: entries.map(([name]) => name), columns };
}

function withIndex(index: readonly unknown[], { header, columns }: Frame): Frame {
  return fromArrays([["", index], ...header.map((name, column) => [name, columns[column]] as const)]);
}

function toName(label: unknown): string {
  return Array.isArray(label) ? `(${label.join(", ")})` : String(label ?? "");
}

function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
