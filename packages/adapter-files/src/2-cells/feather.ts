import {
  type Column,
  CompressionType,
  setCompressionCodec,
  type Table,
  Type,
  tableFromIPC,
  tableToIPC,
} from "@uwdata/flechette";
import { decompressZstd } from "hyparquet-compressors";
import lz4 from "lz4js";
import { platform } from "#platform";
import { checkSize } from "../limits.ts";
import { type Frame, putFloats, toFrame } from "./frame.ts";

const DECODERS = [
  [CompressionType.LZ4_FRAME, lz4.decompress],
  [CompressionType.ZSTD, (packed: Uint8Array, size: number) => decompressZstd(packed, new Uint8Array(size))],
] as const;

export async function readFrame(bytes: Uint8Array): Promise<Frame> {
  // The library trusts the counts in a file, and one damaged byte can keep it busy for minutes.
  const timeout = 3000 + Math.ceil(bytes.length / 100);
  return platform.withinTime(timeout, () => decode(bytes));
}

export function unpack(bytes: Uint8Array): Uint8Array {
  return tableToIPC(tableOf(bytes), { format: "file" }) as Uint8Array;
}

function tableOf(bytes: Uint8Array): Table {
  let unpacked = 0;
  for (const [type, decompress] of DECODERS) {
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
  return tableFromIPC(aligned, { useDate: true, useBigInt: true });
}

function decode(bytes: Uint8Array): Frame {
  const table = tableOf(bytes);
  checkSize("Its unpacked size", table.numRows * table.numCols * Float64Array.BYTES_PER_ELEMENT);
  const columns = table.schema.fields.map(({ name, type }, index) => ({
    name,
    isZoned: "timezone" in type && Boolean(type.timezone),
    values: type.typeId === Type.Float ? floatsOf(table.getChildAt(index)) : table.getChildAt(index),
  }));
  return toFrame(columns, table.numRows, table.schema.metadata?.get("pandas"));
}

function floatsOf(column: Column<number | null>): Float64Array {
  const values = column.toArray();
  return values instanceof Float64Array ? values : putFloats(values, new Float64Array(values.length), 0);
}
