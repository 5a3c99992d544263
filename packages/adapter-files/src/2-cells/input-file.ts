import { type FileKind, RawFile } from "../1-bytes/raw-file.ts";
import type { Decoded } from "../decoded.ts";
import { unreadable } from "../errors.ts";
import { stem } from "../names.ts";
import type { StoredFile } from "../platform/platform.ts";
import { parseDelimited } from "./delimited.ts";
import { type Frame, frameToSheet } from "./frame.ts";
import { parseJson } from "./json.ts";
import type { Sheet } from "./sheet.ts";

/** A file as formats see it: its bytes, and the cells that they decode to. */
export class InputFile extends RawFile {
  /** A name for its rule: the file name without extension, with its folders where inputs need them. */
  readonly name: string;
  readonly decoded: Decoded | undefined;

  constructor(stored: StoredFile, name = stem(stored.path)) {
    super(stored);
    this.decoded = stored.decoded;
    this.name = this.decoded ? this.path : name;
  }

  override get kind(): FileKind {
    return this.decoded?.frame ? "feather" : super.kind;
  }

  json(): unknown {
    return this.view("json", () => parseJson(this.text()));
  }

  /** A file near this one, such as `../log.txt`, whether or not it is among the inputs. */
  beside(relative: string): InputFile | undefined {
    const stored = this.folder?.file(relative);
    return stored && new InputFile(stored);
  }

  /** The files of a zip archive, each unpacked only when read. Their `path` is the one inside it. */
  members(): Promise<InputFile[]> {
    return this.view("members", async () => {
      if (this.kind !== "zip" && this.kind !== "xlsx") return [];
      const { listZip } = await import("../1-bytes/zip.ts");
      return listZip(this.bytes()).map((member) => new InputFile(member));
    });
  }

  /** The columns of a Parquet or Feather file. */
  frame(): Promise<Frame> {
    return this.view("frame", async () => {
      if (this.decoded?.frame) return this.decoded.frame;
      const { readFrame } = await (this.kind === "parquet" ? import("./parquet.ts") : import("./feather.ts"));
      return readFrame(this).catch((error) => {
        throw unreadable(this.kind === "parquet" ? "Parquet" : "Feather", error);
      });
    });
  }

  /** All rows: a sheet for each of a workbook's, one for text, markup, Parquet or Feather, else none. */
  sheets(): Promise<Sheet[]> {
    return this.view("sheets", async () => {
      const { kind } = this;
      if (kind === "text") return [parseDelimited(this.text())];
      if (kind === "markup") return [(await import("./markup.ts")).parseMarkup(this.text())];
      if (kind === "xlsx") return (await import("./xlsx.ts")).readWorkbook(await this.members());
      return kind === "parquet" || kind === "feather" ? [frameToSheet(await this.frame())] : [];
    });
  }

  /** `sheets()`, cheaply: the first 64 KB of text, and the header and first rows of Parquet or Feather. */
  preview(): Promise<Sheet[]> {
    return this.view("preview", async () => {
      const { kind } = this;
      if (kind === "text" && this.size > this.head.length)
        return [parseDelimited(this.headText, { isCut: true })];
      return kind === "parquet" || kind === "feather" ? [frameToSheet(await this.frame(), 3)] : this.sheets();
    });
  }
}
