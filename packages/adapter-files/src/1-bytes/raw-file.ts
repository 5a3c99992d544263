import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { latin1toString } from "@exodus/bytes/single-byte.js";
import { utf8toStringLoose } from "@exodus/bytes/utf8.js";
import { sha256, toHex } from "@luckcheck/core";
import { platform } from "#platform";
import { unreadable } from "../errors.ts";
import { checkSize, LIMITS } from "../limits.ts";
import { concat } from "../lists.ts";
import type { Folder, StoredFile } from "../platform/platform.ts";

/** `markup` is HTML or XML; `json` includes JSON lines; `text` is any other text, such as CSV. */
export type FileKind = "text" | "json" | "markup" | "xlsx" | "zip" | "parquet" | "feather" | "binary";

const HEAD_BYTES = 2 ** 16;
const CHUNK_BYTES = 2 ** 20;
const DIRECTORY_BYTES = 2 ** 20;
const NAME_IN_ENTRY = 42;
const NEWLINE = 10;
const CODE_PAGES = /^(windows-|GB18030|Shift_JIS|EUC-KR|Big5)/;

/** A file's bytes and text. A gzipped file stands for its content. Each view is worked out when first asked for. */
export class RawFile {
  readonly path: string;
  /** Absent inside an archive. */
  readonly folder: Folder | undefined;
  #stored: StoredFile;
  #encoding = "utf-8";
  #window: { start: number; bytes: Uint8Array } = { start: 0, bytes: new Uint8Array() };
  readonly #views = new Map<string, unknown>();

  constructor(stored: StoredFile) {
    this.path = stored.path;
    this.folder = stored.folder;
    this.#stored = stored;
    checkSize("Its size", stored.size, LIMITS.streamedBytes);
    // Looking at the start of an archive's member would unpack it.
    if (stored.folder) this.#gunzip();
  }

  get size(): number {
    return this.#stored.size;
  }

  /** The first 64 KB. */
  get head(): Uint8Array {
    return this.view("head", () => {
      const [first = new Uint8Array()] = this.chunks(HEAD_BYTES);
      return first;
    });
  }

  get headText(): string {
    return this.view("headText", () => legacyHookDecode(this.head, this.#encoding));
  }

  get kind(): FileKind {
    return this.view("kind", () => {
      const magic = latin1toString(this.head.subarray(0, 6));
      if (magic.startsWith("PK\x03\x04")) return isWorkbook(this.bytes()) ? "xlsx" : "zip";
      if (magic.startsWith("PAR1")) return "parquet";
      if (/^(ARROW1|FEA1|\xff{4})/.test(magic)) return "feather";
      if (this.headText.includes("\0")) return "binary";
      if (/^\s*(\{\s*["}]|\[\s*([[{"\]\d-]|null|NaN))/.test(this.headText)) return "json";
      return /^\s*<(!|\?xml|html|head|body|meta|table|div)/i.test(this.headText) ? "markup" : "text";
    });
  }

  /** Of text that has no byte-order mark. */
  get encoding(): string {
    return this.#encoding;
  }

  /** Excel saves CSV in the computer's code page, and does not say which. */
  async detectEncoding(): Promise<void> {
    // The head may end in the middle of a letter.
    if (this.kind !== "text" || !this.headText.slice(0, -1).includes("\uFFFD")) return;
    const [{ analyse }] = await Promise.all([import("chardet"), import("@exodus/bytes/encoding.js")]);
    const likeliest = analyse(this.head).find(
      ({ name, confidence }) => CODE_PAGES.test(name) && confidence > 10,
    );
    this.#encoding = likeliest?.name ?? "windows-1252";
    this.#views.delete("headText");
  }

  bytes(): Uint8Array {
    checkSize("Its size", this.size);
    return this.#whole();
  }

  /** A byte-order mark overrides `encoding`. */
  text(encoding = this.#encoding): string {
    return legacyHookDecode(this.bytes(), encoding);
  }

  /** The file piece by piece. Each piece is overwritten by the next. */
  *chunks(length = CHUNK_BYTES): Generator<Uint8Array> {
    if (this.#stored.stream && !this.#views.has("bytes")) return yield* this.#stored.stream(length);
    const whole = this.#whole();
    for (let start = 0; start < this.size; start += length) yield whole.subarray(start, start + length);
  }

  /** The bytes from `start` up to `end`, which the next call overwrites. */
  range(start: number, end: number): Uint8Array {
    if (!this.#stored.readAt || this.size <= HEAD_BYTES) return this.#whole().subarray(start, end);
    const window = this.#window;
    const offset = start - window.start;
    if (offset >= 0 && end - window.start <= window.bytes.length)
      return window.bytes.subarray(offset, end - window.start);
    checkSize("One of its parts", end - start);
    // One part after another is worth reading ahead.
    const isNext = offset >= 0 && offset <= window.bytes.length + 2 ** 12;
    const length = Math.max(end - start, isNext ? CHUNK_BYTES : 0);
    const { buffer } = length > window.bytes.buffer.byteLength ? new Uint8Array(length) : window.bytes;
    this.#window = { start, bytes: this.#stored.readAt(new Uint8Array(buffer, 0, length), start) };
    return this.#window.bytes.subarray(0, end - start);
  }

  /** Each line without its newline, blank ones included. Each is overwritten by the next. */
  *lineBytes(): Generator<Uint8Array> {
    let pieces: Uint8Array[] = [];
    for (const chunk of this.chunks()) {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        const last = chunk.subarray(start, end);
        yield pieces.length > 0 ? concat([...pieces, last]) : last;
        pieces = [];
        start = end + 1;
      }
      if (start < chunk.length) pieces.push(new Uint8Array(chunk.subarray(start)));
      checkSize("One of its lines", pieces.length * CHUNK_BYTES);
    }
    if (pieces.length > 0) yield concat(pieces);
  }

  /** Streams the lines of a UTF-8 file of any size, leaving out blank ones. Lines count from 1. */
  *lines(): Generator<{ line: number; text: string }> {
    let line = 0;
    for (const bytes of this.lineBytes()) {
      const text = utf8toStringLoose(bytes).trim();
      line++;
      if (text) yield { line, text };
    }
  }

  /** Gives a way to get the content's SHA-256. Until then, a large file on disk is hashed on another thread. */
  startHash(): () => Promise<string> {
    if (this.#stored.startHash && this.size > HEAD_BYTES) return this.#stored.startHash();
    return async () => toHex(sha256(this.#whole()));
  }

  /** Lets go of all that was read. */
  release(): void {
    this.#views.clear();
  }

  protected view<View>(key: string, make: () => View): View {
    if (!this.#views.has(key)) this.#views.set(key, make());
    return this.#views.get(key) as View;
  }

  #whole(): Uint8Array {
    return this.view("bytes", () =>
      this.#stored.stream && this.size <= HEAD_BYTES ? this.head : this.#stored.read(),
    );
  }

  #gunzip(): void {
    try {
      if (this.head[0] !== 0x1f || this.head[1] !== 0x8b) return;
      const packed = this.bytes();
      checkSize("Its unpacked size", uint32At(packed, packed.length - 4));
      const bytes = platform.gunzip(packed);
      this.#stored = { path: this.path, size: bytes.length, read: () => bytes };
      this.#views.clear();
    } catch (error) {
      throw unreadable("a file", error);
    }
  }
}

/** By the zip's directory, which is at its end: the parts themselves come in any order. */
function isWorkbook(zip: Uint8Array): boolean {
  const entries = latin1toString(zip.subarray(-DIRECTORY_BYTES)).split("PK\x01\x02").slice(1);
  return entries.some((entry) => entry.startsWith("xl/work", NAME_IN_ENTRY));
}

/** Little-endian. */
export function uint32At({ buffer, byteOffset, length }: Uint8Array, index: number): number {
  return new DataView(buffer, byteOffset, length).getUint32(index, true);
}
