import Papa from "papaparse";
import type { Layout, Write } from "./layout.ts";
import { type DecimalMark, LONGEST_NUMERAL, NUMERAL, numberIn, putPrice } from "./numerals.ts";

/** Where the cells of a table lie in its text. */
interface Cells {
  /** For each column, the start and the end of each row's cell in turn. */
  readonly spans: readonly Int32Array[];
  readonly names?: readonly string[];
}

/** Each way in which the bytes might be a table. The caller knows the values, and so can tell which is right. */
export function* textLayouts(bytes: Buffer): Generator<Layout> {
  // Latin-1 carries the bytes of any ASCII-based encoding through unchanged.
  const text = bytes.toString("latin1");
  const json = jsonCells(text);
  if (json) return yield layoutOf(bytes, text, json, ".");
  for (const delimiter of ["\t", ";", "|", ","]) {
    if (!text.slice(text.length >> 1, (text.length >> 1) + 10_000).includes(delimiter)) continue;
    const cells = delimitedCells(text, delimiter);
    for (const mark of [".", ","] as const) yield layoutOf(bytes, text, cells, mark);
  }
}

function delimitedCells(text: string, delimiter: string): Cells {
  const newline = text.includes("\n") ? "\n" : "\r";
  let rows = 1;
  for (let at = text.indexOf(newline); at >= 0; at = text.indexOf(newline, at + 1)) rows++;
  const spans: Int32Array[] = [];
  let [row, rowStart] = [0, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline,
    step({ data, meta }) {
      let end = rowStart;
      data.forEach((cell, column) => {
        const spelt = cell.includes('"') && text[end] === '"' ? cell.replaceAll('"', '""') : cell;
        const start = Math.max(end, text.indexOf(spelt, end));
        spans[column] ??= new Int32Array(2 * rows);
        spans[column][2 * row] = start;
        spans[column][2 * row + 1] = start + spelt.length;
        end = text.indexOf(delimiter, start + spelt.length) + 1;
      });
      [row, rowStart] = [row + 1, meta.cursor];
    },
  });
  return { spans };
}

const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?|[\w.+-]+/g;

/** A list of rows or an object of columns, alone or as a property. */
function jsonCells(text: string): Cells | undefined {
  if (!/^(\xef\xbb\xbf)?\s*[[{]/.test(text)) return undefined;
  // Each value gives way to its number, so that the parser tells where it was.
  const places: number[] = [];
  const numbered = text.replace(JSON_TOKEN, (token, isKey, start) =>
    isKey ? token : String(places.push(start, start + token.length) - 2),
  );
  let root: object;
  try {
    root = JSON.parse(numbered.replace(/^[^[{]+/, ""));
  } catch {
    // One value a line.
    try {
      root = JSON.parse(`[${numbered.trim().replaceAll("\n", ",")}]`);
    } catch {
      return undefined;
    }
  }
  const isTable = (value: unknown): value is object => {
    const members = value instanceof Object ? Object.values(value) : [];
    return members.length > 1 && members.every((member) => member instanceof Object);
  };
  const table = [...Object.values(root).slice(0, 20), root].find(isTable);
  if (!table) return undefined;
  const members: Record<string, unknown>[] = Object.values(table);
  const keys = Object.keys(members[0]);
  const isByRow = members.length >= keys.length;
  const columns = isByRow
    ? keys.map((key) => members.map((row) => row[key]))
    : members.map((one) => keys.map((key) => one[key]));
  const spans = columns.map((cells) => {
    const span = new Int32Array(2 * cells.length);
    cells.forEach((cell, row) => {
      if (typeof cell === "number") [span[2 * row], span[2 * row + 1]] = [places[cell], places[cell + 1]];
    });
    return span;
  });
  const isNameless = Array.isArray(isByRow ? members[0] : table);
  // pandas may list the names apart from the rows.
  const { columns: listed } = root as { columns?: number[] };
  const apart = Array.isArray(listed) ? listed.map((name) => text.slice(places[name], places[name + 1])) : [];
  return { spans, names: isNameless ? apart : isByRow ? keys : Object.keys(table) };
}

function layoutOf(bytes: Buffer, text: string, { spans, names }: Cells, mark: DecimalMark): Layout {
  const cellAt = (column: number, row: number): string =>
    text.slice(spans[column][2 * row], spans[column][2 * row + 1]);
  const columns = spans.map((span, column) =>
    new Float64Array(span.length / 2).map((_, row) => numberIn(cellAt(column, row), mark)),
  );
  return {
    columns,
    names,
    textAt: (column, row) =>
      Buffer.from(cellAt(column, row), "latin1")
        .toString()
        .replace(/^\s*"?|"?\s*$/g, ""),
    writer(chosen) {
      const slots: number[] = [];
      for (let row = 0; row < columns[0].length; row++) {
        chosen.forEach((column, index) => {
          const found = columns[column][row] > 0 && NUMERAL.exec(cellAt(column, row));
          if (!found) return;
          const start = spans[column][2 * row] + found.index;
          slots.push(start, start + found[0].length, index, row);
        });
      }
      return splicer(bytes, inOrder(Int32Array.from(slots)), mark);
    },
  };
}

/** A slot is a numeral's start and end, and then the column and row of its new value. */
const SLOT = 4;

function inOrder(slots: Int32Array): Int32Array {
  let sorted = SLOT;
  while (slots[sorted] > slots[sorted - SLOT]) sorted += SLOT;
  if (sorted >= slots.length) return slots;
  const order = Array.from({ length: slots.length / SLOT }, (_, slot) => slot * SLOT).sort(
    (a, b) => slots[a] - slots[b],
  );
  return slots.map((_, at) => slots[order[Math.floor(at / SLOT)] + (at % SLOT)]);
}

let shared: WeakRef<Buffer> | undefined;

/** One serves every file in turn, since fresh memory costs as much as the digits do. */
function bufferOf(length: number): Buffer {
  const last = shared?.deref();
  const buffer = last && last.length >= length ? last : Buffer.allocUnsafe(length);
  shared = new WeakRef(buffer);
  return buffer;
}

function splicer(bytes: Buffer, slots: Int32Array, mark: DecimalMark): Write {
  return (values) => {
    const out = bufferOf(bytes.length + (LONGEST_NUMERAL * slots.length) / SLOT);
    let from = 0;
    let end = 0;
    for (let at = 0; at < slots.length; at += SLOT) {
      const value = values[slots[at + 2]][slots[at + 3]];
      if (Number.isNaN(value)) continue;
      for (const start = slots[at]; from < start; ) out[end++] = bytes[from++];
      end = putPrice(value, mark, out, end);
      from = slots[at + 1];
    }
    return out.subarray(0, end + bytes.copy(out, end, from));
  };
}
