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
import { type RawFile, uint32At } from "../1-bytes/raw-file.ts";
import { checkShape, checkSize } from "../limits.ts";
import { loadCodec } from "./codecs.ts";
import { FloatStore } from "./floats.ts";
import { type Frame, type StoredColumn, type Timing, toFloats, toFrame } from "./frame.ts";
import { DoublesReader } from "./parquet-doubles.ts";
import type { Packed } from "./sheet.ts";

interface RowGroup {
  readonly rows: number;
  readonly chunks: ReadonlyMap<string | undefined, ColumnChunk>;
}

type ReadChunk = (group: RowGroup, field: SchemaTree, parsers?: typeof DEFAULT_PARSERS) => DecodedArray[];

const DATE_PARSERS = [
  "timestampFromMilliseconds",
  "timestampFromMicroseconds",
  "timestampFromNanoseconds",
  "dateFromDays",
] as const;
const TICKS_PER_SECOND = { MILLIS: 1e3, MICROS: 1e6, NANOS: 1e9 };

/** Decodes chunk by chunk, since the library's `parquetRead` takes time with the square of the columns. */
export async function readFrame(file: RawFile): Promise<Frame> {
  const footerBytes = 8 + uint32At(file.range(file.size - 8, file.size), 0);
  const footer = file.range(Math.max(0, file.size - footerBytes), file.size);
  const metadata = parquetMetadata(new Uint8Array(footer).buffer);
  const root = parquetSchema(metadata);
  const groups = metadata.row_groups.map(({ num_rows, columns }) => ({
    rows: Number(num_rows),
    chunks: new Map(columns.map((chunk) => [chunk.meta_data?.path_in_schema[0], chunk])),
  }));
  const rows = groups.reduce((sum, group) => sum + group.rows, 0);
  const floats = root.children.filter(
    (field) =>
      (field.element.type === "DOUBLE" || field.element.type === "FLOAT") && isFlatColumn([root, field]),
  );
  checkShape(rows, root.children.length, root.children.length - floats.length);
  const noteOn = (name: string): string | undefined =>
    metadata.key_value_metadata?.find(({ key }) => key === name)?.value;
  const timings = await timingsOf(root, noteOn("ARROW:schema"));
  const codecs = await codecsFor(metadata);

  const doubles = new DoublesReader(codecs);
  const read: ReadChunk = (group, field, parsers) =>
    pagesOf(file, group, [root, field], codecs, doubles, parsers);
  const stored = floatsOf(floats, groups, rows, read);
  const columns = root.children.map((field): StoredColumn => {
    const { name } = field.element;
    return { name, values: stored.get(field) ?? valuesOf(field, groups, read), ...timings.get(name) };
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
  const codecs: Compressors = {};
  if (used.has("GZIP") || used.has("BROTLI") || used.has("LZ4"))
    Object.assign(codecs, (await import("hyparquet-compressors")).compressors);
  if (used.has("SNAPPY")) codecs.SNAPPY = await loadCodec("snappy");
  if (used.has("ZSTD")) codecs.ZSTD = await loadCodec("zstd");
  if (used.has("LZ4") || used.has("LZ4_RAW")) {
    const { LZ4: hadoop } = codecs;
    const block = await loadCodec("lz4Block");
    codecs.LZ4_RAW = block;
    // The older codec is a bare block from fastparquet, and Hadoop's frames, which start with a zero, from the rest.
    if (hadoop) codecs.LZ4 = (packed, size) => (packed[0] === 0 ? hadoop : block)(packed, size);
  }
  return codecs;
}

/** They last only until the next are read. */
function pagesOf(
  file: RawFile,
  { rows, chunks }: RowGroup,
  schemaPath: SchemaTree[],
  codecs: Compressors,
  doubles: DoublesReader,
  parsers = DEFAULT_PARSERS,
): DecodedArray[] {
  const { element } = schemaPath[1];
  // No reader looks into a list or a struct.
  if (rows === 0 || !isFlatColumn(schemaPath)) return [Array(rows).fill([])];
  const { meta_data: chunk, file_path: elsewhere } = chunks.get(element.name) ?? {};
  if (!chunk || elsewhere) throw new Error(`it lacks the column "${element.name}"`);
  checkSize("The unpacked size of a column", Number(chunk.total_uncompressed_size));
  const { type, codec, path_in_schema: pathInSchema } = chunk;
  const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  const bytes = file.range(start, start + Number(chunk.total_compressed_size));
  const quick =
    element.type === "DOUBLE" && doubles.read(bytes, rows, codec, element.repetition_type !== "REQUIRED");
  if (quick) return [quick];
  const { buffer, byteOffset, length } = bytes;
  const { data } = readColumn(
    { view: new DataView(buffer, byteOffset, length), offset: 0 },
    { groupStart: 0, selectStart: 0, selectEnd: rows, groupRows: rows },
    { type, codec, pathInSchema, schemaPath, element, parsers, compressors: codecs },
  );
  if (data.reduce((sum, page) => sum + page.length, 0) !== rows)
    throw new Error(`the column "${element.name}" has the wrong length`);
  return data;
}

/** In the order of the file. */
function floatsOf(
  fields: readonly SchemaTree[],
  groups: readonly RowGroup[],
  rows: number,
  read: ReadChunk,
): Map<SchemaTree, Float64Array | Packed> {
  const store = new FloatStore(rows, fields.length);
  let first = 0;
  for (const group of groups) {
    for (const [column, field] of fields.entries()) {
      let row = first;
      for (const page of read(group, field)) {
        store.put(column, row, toFloats(page as ArrayLike<number | null>));
        row += page.length;
      }
    }
    first += group.rows;
  }
  return new Map(fields.map((field, column) => [field, store.column(column)]));
}

function* valuesOf(field: SchemaTree, groups: readonly RowGroup[], read: ReadChunk): Generator<unknown> {
  // The library converts a whole chunk at once, and a million Dates take 100 MB.
  let areDates = false;
  const parsers = { ...DEFAULT_PARSERS };
  for (const name of DATE_PARSERS)
    parsers[name] = (stored: bigint | number): number => {
      areDates = true;
      return DEFAULT_PARSERS[name](stored as never).getTime();
    };
  for (const group of groups)
    for (const page of read(group, field, parsers))
      for (const value of page) yield areDates && typeof value === "number" ? new Date(value) : value;
}
