import type { Decoded } from "../decoded.ts";

/** A file on disk, in memory or in an archive. Nothing is read until it is asked for. */
export interface StoredFile {
  /** As the user gave it, or its path inside an archive. */
  readonly path: string;
  readonly size: number;
  read(): Uint8Array;
  /** Where it need not be held whole. Each piece is overwritten by the next. */
  stream?(length: number): Iterable<Uint8Array>;
  /** Fills `buffer` from `start` on, as far as the file goes. */
  readAt?(buffer: Uint8Array, start: number): Uint8Array;
  /** Gives a way to get the SHA-256 of the bytes, where that need not hold them whole. */
  startHash?(): () => Promise<string>;
  readonly folder?: Folder;
  readonly decoded?: Decoded;
}

/** What stands around a file, whether or not it is among the inputs. */
export interface Folder {
  names(): string[];
  /** By a path with forward slashes, such as `../log.txt`. */
  file(relative: string): StoredFile | undefined;
}

/** A temporary file, which lasts as long as this object. Positions are in bytes. */
export interface Scratch {
  read(into: Float64Array, position: number): void;
  write(values: Float64Array, position: number): void;
}

/** All that differs between Node and a browser. `#platform` in package.json picks one. */
export interface Platform {
  /** Absent where there are no paths. */
  readonly disk?: {
    /** The files that paths, folders and globs stand for, each once. One that matches none is an error. */
    find(inputs: readonly string[]): Promise<string[]>;
    open(path: string): StoredFile;
    /** From the root, with forward slashes. */
    fullPath(path: string): string;
    /** None where there is no room for one of this size, or no right to write it. */
    scratch(size: number): Scratch | undefined;
  };
  scannerBytes(): Uint8Array<ArrayBuffer>;
  gunzip(packed: Uint8Array): Uint8Array;
  /** Stops `work` that takes longer, where that can be done. */
  withinTime<Result>(milliseconds: number, work: () => Result): Result;
}
