import type { CompressionCodec, Compressors } from "hyparquet";
import { parquetHeader } from "hyparquet/src/column.js";
import { decompressPage } from "hyparquet/src/datapage.js";
import { readVarInt } from "hyparquet/src/thrift.js";

type Reader = { readonly view: DataView; offset: number };

/**
 * Reads a chunk of doubles that has no nulls, in the pages and encodings that pandas and polars write. The library
 * reads any chunk, but makes four arrays for each page, which takes longer than decoding it.
 */
export class DoublesReader {
  readonly #codecs: Compressors;
  #values = new Float64Array();

  constructor(codecs: Compressors) {
    this.#codecs = codecs;
  }

  /** The next call overwrites the result. Undefined for any other chunk. */
  read(
    chunk: Uint8Array,
    rows: number,
    codec: CompressionCodec,
    isOptional: boolean,
  ): Float64Array | undefined {
    if (this.#values.length < rows) this.#values = new Float64Array(rows);
    const pages = readerOf(chunk);
    let dictionary: DataView | undefined;
    for (let row = 0; row < rows; ) {
      const header = parquetHeader(pages);
      const { encoding = "", num_values: count = 0 } = header.data_page_header ?? {};
      const isKnown = encoding === "PLAIN" || encoding.endsWith("_DICTIONARY");
      if (header.type !== "DICTIONARY_PAGE" && !(isKnown && count > 0 && row + count <= rows))
        return undefined;
      if (!(header.compressed_page_size > 0)) return undefined;
      const packed = chunk.subarray(pages.offset, pages.offset + header.compressed_page_size);
      pages.offset += packed.length;
      const bytes = decompressPage(packed, header.uncompressed_page_size, codec, this.#codecs);
      const page = readerOf(bytes);
      if (header.type === "DICTIONARY_PAGE") {
        dictionary = page.view;
        continue;
      }
      if (isOptional && !passLevels(page, count)) return undefined;
      if (encoding === "PLAIN") {
        if (bytes.length < page.offset + 8 * count) return undefined;
        new Uint8Array(this.#values.buffer, 8 * row).set(
          bytes.subarray(page.offset, page.offset + 8 * count),
        );
      } else if (!dictionary || !lookUp(page, dictionary, this.#values.subarray(row, row + count)))
        return undefined;
      row += count;
    }
    return this.#values.subarray(0, rows);
  }
}

function readerOf({ buffer, byteOffset, length }: Uint8Array): Reader {
  return { view: new DataView(buffer, byteOffset, length), offset: 0 };
}

/** Moves past the page's definition levels. True if they are one run that says every value is there. */
function passLevels(page: Reader, count: number): boolean {
  const end = 4 + page.view.getUint32(0, true);
  page.offset = 4;
  const isFull = readVarInt(page) === 2 * count && page.view.getUint8(page.offset) === 1;
  page.offset = end;
  return isFull;
}

/** Indexes come in runs of one repeated, or of several packed into bits. False if they are too wide for this. */
function lookUp(page: Reader, dictionary: DataView, values: Float64Array): boolean {
  const { view } = page;
  const bits = view.getUint8(page.offset++);
  if (bits === 0 || bits > 24 || view.byteLength < 4) return false;
  const mask = (1 << bits) - 1;
  for (let row = 0; row < values.length; ) {
    const run = readVarInt(page);
    const [length, step] = run & 1 ? [8 * (run >>> 1), bits] : [run >>> 1, 0];
    const end = Math.min(row + length, values.length);
    for (let bit = 8 * page.offset; row < end; row++, bit += step) {
      // The last indexes are read with the bytes before them.
      const at = Math.min(bit >>> 3, view.byteLength - 4);
      values[row] = dictionary.getFloat64(8 * ((view.getInt32(at, true) >>> (bit - 8 * at)) & mask), true);
    }
    page.offset += Math.ceil((step ? length * bits : bits) / 8);
  }
  return page.offset <= view.byteLength;
}
