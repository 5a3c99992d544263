// For a program that writes these formats again. Each loads its library only when it is called.
import type { Compressors, FileMetaData } from "hyparquet";

/** The same Feather file without its compression. */
export async function unpackFeather(bytes: Uint8Array): Promise<Uint8Array> {
  return (await import("./feather.ts")).unpack(bytes);
}

export async function parquetCodecs(metadata: FileMetaData): Promise<Compressors> {
  return (await import("./parquet.ts")).codecsFor(metadata);
}
