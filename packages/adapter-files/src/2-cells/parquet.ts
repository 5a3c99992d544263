import {
  type ColumnChunk,
  type DecodedArray,
  parquetMetadata,
  parquetSchema,
  type SchemaTree,
} from "hyparquet";
import { readColumn } from "hyparquet/src/column.js";
import { DEFAULT_PARSERS } from "hyparquet/src/convert.js";
import { isFlatColumn } from "hyparquet/src/schema.js";
import { compressors } from "hyparquet-compressors";
import { uint32At } from "../1-bytes/raw-file.ts";
import { checkSize } from "../limits.ts";
import { type Frame, putFloats, type StoredColumn, toFrame } from "./frame.ts";

interface RowGroup {
  readonly rows: number;
  readonly chunks: ReadonlyMap<string | undefined, ColumnChunk>;
}

/** Decodes column by column, since the library's `parquetRead` takes time with the square of their number. */
export async function readFrame(bytes: Uint8Array): Promise<Frame> {
  const footer = bytes.subarray(Math.max(0, bytes.length - 8 - uint32At(bytes, bytes.length - 8)));
  const metadata = parquetMetadata(new Uint8Array(footer).buffer);
  const root = parquetSchema(metadata);
  const groups = metadata.row_groups.map(({ num_rows, columns }) => ({
    rows: Number(num_rows),
    chunks: new Map(columns.map((chunk) => [chunk.meta_data?.path_in_schema[0], chunk])),
  }));
  const rows = groups.reduce((sum, group) => sum + group.rows, 0);
  checkSize("Its unpacked size", rows * root.children.length * Float64Array.BYTES_PER_ELEMENT);

  const columns = root.children.map((field): StoredColumn => {
    const { name, type, logical_type: meaning } = field.element;
    const pages = pagesOf(bytes, groups, [root, field]);
    const isFloat = (type === "DOUBLE" || type === "FLOAT") && isFlatColumn([root, field]);
    return {
      name,
      values: isFloat ? floatsOf(pages, rows) : valuesOf(pages),
      isZoned: meaning?.type === "TIMESTAMP" && meaning.isAdjustedToUTC,
    };
  });
  return toFrame(columns, rows, metadata.key_value_metadata?.find(({ key }) => key === "pandas")?.value);
}

function* pagesOf(
  bytes: Uint8Array,
  groups: readonly RowGroup[],
  schemaPath: SchemaTree[],
): Generator<DecodedArray> {
  const { element } = schemaPath[1];
  for (const { rows, chunks } of groups) {
    if (rows === 0 || !isFlatColumn(schemaPath)) {
      // No reader looks into a list or a struct.
      yield Array(rows).fill([]);
      continue;
    }
    const { meta_data: chunk, file_path: elsewhere } = chunks.get(element.name) ?? {};
    if (!chunk || elsewhere) throw new Error(`it lacks the column "${element.name}"`);
    const { type, codec, path_in_schema: pathInSchema } = chunk;
    const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
    const { buffer, byteOffset, length } = bytes.subarray(start, start + Number(chunk.total_compressed_size));
    const { data } = readColumn(
      { view: new DataView(buffer, byteOffset, length), offset: 0 },
      { groupStart: 0, selectStart: 0, selectEnd: rows, groupRows: rows },
      { type, codec, pathInSchema, schemaPath, element, parsers: DEFAULT_PARSERS, compressors },
    );
    if (data.reduce((sum, page) => sum + page.length, 0) !== rows)
      throw new Error(`the column "${element.name}" has the wrong length`);
    yield* data;
  }
}

function floatsOf(pages: Iterable<DecodedArray>, rows: number): Float64Array {
  const floats = new Float64Array(rows);
  let row = 0;
  for (const page of pages) {
    putFloats(page as ArrayLike<number | null>, floats, row);
    row += page.length;
  }
  return floats;
}

function* valuesOf(pages: Iterable<DecodedArray>): Generator<unknown> {
  for (const page of pages) yield* page;
}
