import type { Prices } from "@luckcheck/core";
import type { InputFile } from "../2-cells/input-file.ts";
import type { Finding } from "../4-trials/finding.ts";
import type { ReadOptions } from "../options.ts";

/** One kind of file. Its InputErrors name only the place inside the file: the reader adds the path. */
export interface Format {
  /** Shown to users as the source's `format`. */
  readonly id: string;
  /**
   * Decides by structure, never by extension. Every file is offered to every format, so look only at
   * `kind`, `headText`, `preview()` and the names of `members()`.
   */
  recognises(file: InputFile, options: ReadOptions): boolean | Promise<boolean>;
  /** Each trial is reduced as it is yielded, so a large file can stream. It may be called twice. */
  read(file: InputFile, context: ReadContext): AsyncIterable<Finding>;
  /**
   * Whether `file` is a log, config or the like that this platform writes beside its results. It is asked
   * before `recognises`, about files found through a folder or glob. Such a file is skipped, with a note,
   * if this format reads another of the inputs. Never claim a file that could be a trial of its own.
   */
  isSideFile?(file: InputFile, paths: readonly string[]): boolean | Promise<boolean>;
}

export interface ReadContext extends ReadOptions {
  /** Every input file, this one included. */
  readonly paths: readonly string[];
  /** The prices, once they have been read. */
  readonly markets?: Prices;
}
