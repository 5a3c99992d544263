import { latin1toString } from "@exodus/bytes/single-byte.js";
import { InputError } from "@luckcheck/core";
import type { DataType, Table } from "@uwdata/flechette";
import { setCompressionCodec } from "@uwdata/flechette/src/compression.js";
import { CompressionType, Type } from "@uwdata/flechette/src/constants.js";
import { decodeIPC } from "@uwdata/flechette/src/decode/decode-ipc.js";
import { createTable } from "@uwdata/flechette/src/decode/table-from-ipc.js";
import { platform } from "#platform";
import type { RawFile } from "../1-bytes/raw-file.ts";
import { checkSize } from "../limits.ts";
import { type Decompress, loadCodec } from "./codecs.ts";
import { type Frame, type Timing, toFloats, toFrame } from "./frame.ts";

export async function readFrame(file: RawFile): Promise<Frame> {
  const bytes = file.bytes();
  if (magicOf(bytes) === "FEA1")
    throw new InputError("It is in version 1 of Feather, which is not read.", {
      fix: "Write it without `version=1`, or as Parquet.",
    });
  return withTable(bytes, frameOf);
}

export async function unpack(bytes: Uint8Array): Promise<Uint8Array> {
  const { tableToIPC } = await import("@uwdata/flechette/src/index.js");
  return withTable(bytes, (table) => tableToIPC(table, { format: "file" }) as Uint8Array);
}

async function withTable<Result>(bytes: Uint8Array, use: (table: Table) => Result): Promise<Result> {
  const [lz4, zstd] = await Promise.all([loadCodec("lz4Frame"), loadCodec("zstd")]);
  // The library trusts the counts in a file, and one damaged byte can keep it busy for minutes.
  const timeout = 3000 + Math.ceil(bytes.length / 100);
  return platform.withinTime(timeout, () => use(tableOf(bytes, lz4, zstd)));
}

/** From the Arrow schema that Parquet files carry along. */
export function timingsIn(schema: Uint8Array): Map<string, Timing> {
  const { fields = [] } = platform.withinTime(3000 + schema.length, () => decodeIPC(schema).schema) ?? {};
  return new Map(fields.map(({ name, type }) => [name, timingOf(type)]));
}

function timingOf(type: DataType): Timing {
  if (type.typeId === Type.Timestamp) return { zone: type.timezone || undefined };
  return type.typeId === Type.Time || type.typeId === Type.Duration
    ? { ticksPerSecond: 1000 ** type.unit }
    : {};
}

function magicOf(bytes: Uint8Array): string {
  return latin1toString(bytes.subarray(0, 4));
}

function tableOf(bytes: Uint8Array, lz4: Decompress, zstd: Decompress): Table {
  let unpacked = 0;
  for (const [type, decompress] of [
    [CompressionType.LZ4_FRAME, lz4],
    [CompressionType.ZSTD, zstd],
  ] as const) {
    setCompressionCodec(type, {
      encode: (plain) => plain,
      decode(packed, size = 0) {
        unpacked += size;
        checkSize("Its unpacked size", unpacked);
        return decompress(packed, size);
      },
    });
  }
  // Typed arrays over the file must be aligned, and small bytes may lie anywhere in a pool.
  const aligned = bytes.byteOffset === 0 ? bytes : new Uint8Array(bytes);
  const batches = decodeIPC(aligned);
  // polars ends a file with its dictionaries. The format allows that, but the library would not yet have read them.
  if (magicOf(bytes) === "ARRO") batches.dictsBeforeRecord = undefined;
  return createTable(batches, { useDate: true, useBigInt: true });
}

function frameOf(table: Table): Frame {
  checkSize("Its unpacked size", table.numRows * table.numCols * Float64Array.BYTES_PER_ELEMENT);
  const columns = table.schema.fields.map(({ name, type }, index) => ({
    name,
    ...timingOf(type),
    values:
      type.typeId === Type.Float ? toFloats(table.getChildAt(index).toArray()) : table.getChildAt(index),
  }));
  return toFrame(columns, table.numRows, table.schema.metadata?.get("pandas"));
}
