import { at, InputError } from "@luckcheck/core";
import type { Frame } from "../2-cells/frame.ts";
import type { InputFile } from "../2-cells/input-file.ts";
import { parseJson } from "../2-cells/json.ts";
import { type Cell, toCell } from "../2-cells/sheet.ts";
import { checkMarks, checkShape } from "../limits.ts";
import { isTime } from "./times.ts";

type Fields = Record<string, unknown>;

const MOST_DEPTH = 3;

/** The tables in a JSON or JSON-lines file: records, rows, named arrays, or any of pandas' orientations. */
export function jsonFrames(file: InputFile): Frame[] {
  if (!/^\s*\{.*\}\s*\n\s*\{/.test(file.headText)) return framesIn(file.json(), []);
  const whole = file.text();
  checkMarks("JSON values", whole, [",", "\n"]);
  const lines = whole.split("\n");
  return [
    fromList(
      lines.flatMap((text, index) => (text.trim() ? [at(`line ${index + 1}`, () => parseJson(text))] : [])),
    ),
  ];
}

/** The tables inside a report, such as its trades and its equity, are like the sheets of a workbook. */
function framesIn(json: unknown, path: readonly string[]): Frame[] {
  if (typeof json !== "object" || json === null || path.length > MOST_DEPTH || path[0] === "schema")
    return [];
  const named = (frame: Frame): Frame => ({
    ...frame,
    name: path.join(" "),
    header: frame.header.map(
      (heading, column) => (column > 0 && !heading && frame.header.length === 2 && path.at(-1)) || heading,
    ),
  });
  if (Array.isArray(json)) {
    const isRun = (item: Fields): boolean => Array.isArray(item?.trades) && isRecord(item.trades[0]);
    if (json.some(isRun))
      return json.flatMap((run, index) =>
        framesIn(run, [...path, String(run?.name ?? run?.strategy ?? index + 1)]),
      );
    return path.length === 0 || isTable(json) ? [named(fromList(json))] : [];
  }
  const whole = toFrame(json as Fields);
  if (whole) return [named(whole)];
  const entries = Object.entries(json);
  const inner = entries.flatMap(([key, value]) => framesIn(value, [...path, key]));
  const lists = entries.filter(([, value]) => Array.isArray(value) && !isTable(value));
  const dates = lists.find(
    ([, values]) => values.length > 1 && typeof values[0] === "string" && isTime(values[0]),
  )?.[1];
  // Beside the dates, a far shorter list is a setting.
  if (dates)
    return [named(fromArrays(lists.filter(([, { length }]) => length > dates.length / 2))), ...inner];
  return path.length === 0 && lists.length > 0 && inner.length === 0 ? [fromArrays(entries)] : inner;
}

function isTable(items: readonly unknown[]): boolean {
  return (
    items.length > 0 &&
    (items.every(isRecord) ||
      items.every(
        (row) => Array.isArray(row) && isTime(row[0]) && row.length === (items[0] as unknown[]).length,
      ))
  );
}

function toFrame(json: Fields): Frame | undefined {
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
  if (isRecord(rules) && Object.values(rules).some(Array.isArray))
    return fromArrays([...(dates ? [["date", dates] as const] : []), ...Object.entries(rules)]);

  const [keys, values] = [Object.keys(json), Object.values(json)];
  if (values.length === 0 || values.some(Array.isArray)) return undefined;
  if (keys.every(isTime)) return withIndex(keys, fromList(values));
  if (!values.every(isRecord))
    return keys.every((key, row) => key === String(row)) ? fromList(values) : undefined;
  const rows = keysOf(values);
  if (rows.length === 0 || !rows.every((key) => isTime(key) || /^\d+$/.test(key))) return undefined;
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
