export type Decompress = (packed: Uint8Array, size: number) => Uint8Array;

/** The reference decoders, in WebAssembly. */
const CODECS = {
  lz4Frame: () => import("compress-utils/lz4/decompress"),
  lz4Block: () => import("compress-utils/lz4_raw/decompress"),
  snappy: () => import("compress-utils/snappy/decompress"),
  zstd: () => import("compress-utils/zstd/decompress"),
};

export async function loadCodec(name: keyof typeof CODECS): Promise<Decompress> {
  const { preload, decompressSync } = await CODECS[name]();
  await preload();
  return (packed, expectedSize) => decompressSync(packed, { expectedSize });
}
