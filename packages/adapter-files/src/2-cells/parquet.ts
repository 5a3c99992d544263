import { fromBase64 } from "@exodus/bytes/base64.js";
import {
  type ColumnChunk,
  type Compressors,
  type DecodedArray,
  type FileMetaData,
  parquetMetadata,
  parquetSchema,
  type SchemaTree,
} from "hyparquet";
import { readColumn } from "hyparquet/src/column.js";
import { DEFAULT_PARSERS } from "hyparquet/src/convert.js";
import { isFlatColumn } from "hyparquet/src/schema.js";
import { compressors, decompressLz4 } from "hyparquet-compressors";
import { uint32At } from "../1-bytes/raw-file.ts";
import { checkSize } from "../limits.ts";
import { loadCodec } from "./codecs.ts";
import { type Frame, putFloats, type StoredColumn, type Timing, toFrame } from "./frame.ts";

interface RowGroup {
  readonly rows: number;
  readonly chunks: ReadonlyMap<string | undefined, ColumnChunk>;
}

const TICKS_PER_SECOND = { MILLIS: 1e3, MICROS: 1e6, NANOS: 1e9 };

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
  const noteOn = (name: string): string | undefined =>
    metadata.key_value_metadata?.find(({ key }) => key === name)?.value;
  const timings = await timingsOf(root, noteOn("ARROW:schema"));
  const codecs = await codecsFor(metadata);

  const columns = root.children.map((field): StoredColumn => {
    const { name, type } = field.element;
    const pages = pagesOf(bytes, groups, [root, field], codecs);
    const isFloat = (type === "DOUBLE" || type === "FLOAT") && isFlatColumn([root, field]);
    return {
      name,
      values: isFloat ? floatsOf(pages, rows) : valuesOf(pages),
      ...timings.get(name),
    };
  });
  return toFrame(columns, rows, noteOn("pandas"));
}

/** Parquet has no durations, and no zones: without its zone, midnight in Tokyo would fall on the day before. */
async function timingsOf(
  { children }: SchemaTree,
  arrowSchema: string | undefined,
): Promise<Map<string, Timing>> {
  const own = children.flatMap(({ element: { name, type, logical_type: meaning } }): [string, Timing][] => {
    if (meaning?.type === "TIMESTAMP") return meaning.isAdjustedToUTC ? [[name, { zone: "UTC" }]] : [];
    if (meaning?.type === "TIME") return [[name, { ticksPerSecond: TICKS_PER_SECOND[meaning.unit] }]];
    return type === "INT64" || type === "INT96" ? [[name, {}]] : [];
  });
  if (own.length === 0 || !arrowSchema) return new Map(own);
  const arrow = (await import("./feather.ts")).timingsIn(fromBase64(arrowSchema));
  return new Map(
    own.map(([name, timing]) => [name, timing.ticksPerSecond ? timing : (arrow.get(name) ?? timing)]),
  );
}

export async function codecsFor({ row_groups: groups }: FileMetaData): Promise<Compressors> {
  const used = new Set(groups.flatMap(({ columns }) => columns.map((chunk) => chunk.meta_data?.codec)));
  const codecs = { ...compressors };
  if (used.has("ZSTD")) codecs.ZSTD = await loadCodec("zstd");
  if (used.has("LZ4") || used.has("LZ4_RAW")) {
    const block = await loadCodec("lz4Block");
    codecs.LZ4_RAW = block;
    // The older codec is a bare block from fastparquet, and Hadoop's frames, which start with a zero, from the rest.
    codecs.LZ4 = (packed, size) => (packed[0] === 0 ? decompressLz4 : block)(packed, size);
  }
  return codecs;
}

function* pagesOf(
  bytes: Uint8Array,
  groups: readonly RowGroup[],
  schemaPath: SchemaTree[],
  codecs: Compressors,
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
      { type, codec, pathInSchema, schemaPath, element, parsers: DEFAULT_PARSERS, compressors: codecs },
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
