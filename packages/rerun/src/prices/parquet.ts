import { parquetCodecs } from "@luckcheck/adapter-files";
import {
  type FileMetaData,
  parquetMetadata,
  parquetRead,
  parquetSchema,
  type SchemaElement,
} from "hyparquet";
import { DEFAULT_PARSERS } from "hyparquet/src/convert.js";
import { type ParquetWriteOptions, parquetWriteBuffer } from "hyparquet-writer";
import { type Layout, store, toNumbers, type Write } from "./layout.ts";

const ARRAYS = { DOUBLE: Float64Array, FLOAT: Float32Array, INT32: Int32Array, INT64: BigInt64Array };

/** Times stay the whole numbers that they are stored as. */
const asStored = <Value>(value: Value): Value => value;
const PARSERS = {
  ...DEFAULT_PARSERS,
  timestampFromMilliseconds: asStored,
  timestampFromMicroseconds: asStored,
  timestampFromNanoseconds: asStored,
  dateFromDays: asStored,
};

export async function parquetLayout(bytes: Uint8Array): Promise<Layout> {
  const file = new Uint8Array(bytes).buffer;
  const metadata = parquetMetadata(file);
  const fields = parquetSchema(metadata).children.map(({ element }) => element);
  const names = fields.map(({ name }) => name);
  const cells = names.map((): unknown[] => Array(Number(metadata.num_rows)).fill(null));
  await parquetRead({
    ...{ file, metadata, compressors: await parquetCodecs(metadata), parsers: PARSERS },
    onChunk({ columnName, columnData, rowStart }) {
      const column = cells[names.indexOf(columnName)];
      for (let row = 0; row < columnData.length; row++) column[rowStart + row] = columnData[row] ?? null;
    },
  });
  return {
    columns: cells.map(toNumbers),
    names,
    textAt: (column, row) => String(cells[column][row]),
    writer: (chosen) =>
      chosen.every((column) => isPlainNumber(fields[column])) && fields.every(({ type }) => type !== "INT96")
        ? patcher(metadata, fields, cells, chosen)
        : undefined,
  };
}

function isPlainNumber({ type = "BOOLEAN", converted_type, logical_type }: SchemaElement): boolean {
  return type in ARRAYS && converted_type !== "DECIMAL" && logical_type?.type !== "DECIMAL";
}

/**
 * Writes the file once with each chosen column as one plain page. That page ends with the values that are not
 * null, so new prices can be copied over them.
 */
function patcher(
  { schema, key_value_metadata: kvMetadata }: FileMetaData,
  fields: readonly SchemaElement[],
  cells: readonly unknown[][],
  chosen: readonly number[],
): Write {
  const file = parquetWriteBuffer({
    columnData: cells.map((data, column) => ({
      name: fields[column].name,
      data,
      encoding: chosen.includes(column) ? "PLAIN" : undefined,
    })),
    // The writer has its own, older copy of these types.
    schema: schema as ParquetWriteOptions["schema"],
    ...{
      kvMetadata,
      codec: "UNCOMPRESSED",
      statistics: false,
      rowGroupSize: 2 ** 30,
      pageSize: 2 ** 31,
    },
  });
  const bytes = new Uint8Array(file);
  const [{ columns: chunks }] = parquetMetadata(file).row_groups;
  const pages = chosen.map((column) => {
    const { name, type } = fields[column];
    const chunk = chunks.find(({ meta_data }) => meta_data?.path_in_schema[0] === name)?.meta_data;
    const rows = Int32Array.from(cells[column].keys()).filter((row) => cells[column][row] !== null);
    const kind = ARRAYS[type as keyof typeof ARRAYS];
    const end = Number(chunk?.data_page_offset) + Number(chunk?.total_compressed_size);
    const start = end - rows.length * kind.BYTES_PER_ELEMENT;
    return { rows, start, numbers: new kind(file.slice(start, end)) };
  });
  return (values) => {
    pages.forEach(({ rows, start, numbers }, index) => {
      const all = values[index];
      store(all.length === rows.length ? all : Float64Array.from(rows, (row) => all[row]), numbers);
      bytes.set(new Uint8Array(numbers.buffer), start);
    });
    return bytes;
  };
}
