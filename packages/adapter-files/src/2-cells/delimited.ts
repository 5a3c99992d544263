import { InputError } from "@luckcheck/core";
import Papa from "papaparse";
import { checkMarks } from "../limits.ts";
import { type Cell, type Sheet, toCell } from "./sheet.ts";

/** A comma comes last because it also sits inside numbers. */
const DELIMITERS = ["\t", ";", "|", ","];
const SAMPLE = { characters: 2 ** 19, rows: 50 };
/** What `numpy.savetxt` writes. */
const SPACED_NUMBERS = /^-?\d\.\d+(e[+-]\d+)?( -?\d\.\d+(e[+-]\d+)?)+$/;

/** `isCut` says that the text is only the start of a file, so that its last row may be incomplete. */
export function parseDelimited(text: string, { isCut = false } = {}): Sheet {
  for (const newline of "\r\n") checkMarks("rows of text or trades", text, [newline]);
  // Excel's `sep=;` line turns blank, so that rows keep their numbers. A lone "" is pandas' missing value.
  const body = text
    .replace(/\r\n?/g, "\n")
    .replace(/^sep=.\n/, "\n")
    .replace(/^""$/gm, "NaN");
  const delimiter = guessDelimiter(body.slice(0, SAMPLE.characters));
  checkMarks("cells of text", body, [delimiter, "\n"]);
  const { data, errors } = Papa.parse<Cell[]>(body, { delimiter, newline: "\n" });
  const unclosed = errors.find(({ code }) => code === "MissingQuotes");
  if (unclosed && !isCut) {
    throw new InputError("A quote is opened and never closed.", {
      place: `row ${(unclosed.row ?? 0) + 1}`,
      fix: "Close it, and double any quote inside a cell.",
    });
  }
  if (isCut && data.length > 1) data.pop();
  for (let row = 0; row < data.length; row++) data[row] = data[row].map(toCell);
  return { delimiter, rows: data };
}

export function isComment(first: Cell | undefined): boolean {
  return typeof first === "string" && /^#[ #]/.test(first);
}

/** The first delimiter that splits many lines. Papa's own guess is misled by titles and decimal commas. */
function guessDelimiter(sample: string): string {
  const lines = sample
    .replace(/"[^"]*"/g, "q")
    .split("\n", SAMPLE.rows)
    .map((line) => line.replace(/^ +|(?<! ) +$/g, ""))
    .filter((line) => line && !isComment(line));
  if (lines.filter((line) => SPACED_NUMBERS.test(line)).length > lines.length / 2) return " ";
  const counts = DELIMITERS.map((mark) => lines.filter((line) => line.includes(mark)).length);
  const enough = Math.max(...counts, Math.min(2, lines.length)) / 2;
  const first = DELIMITERS.find((_, index) => counts[index] > enough) ?? ",";
  if (first === ",") return first;
  // A cell of text may hold another mark, as in `ETH|BTC`, but its heading does not.
  const [own, commas] = [first, ","].map((mark) => usualWidth(lines, mark));
  return commas.lines > own.lines && commas.cells > own.cells + 1 ? "," : first;
}

/** The commonest number of cells, among the lines that `mark` splits, and how many have it. */
function usualWidth(lines: readonly string[], mark: string): { cells: number; lines: number } {
  const widths = lines.map((line) => line.split(mark, 1000).length).filter((cells) => cells > 1);
  const all = widths.map((cells) => ({ cells, lines: widths.filter((other) => other === cells).length }));
  return all.reduce((a, b) => (b.lines > a.lines ? b : a), { cells: 1, lines: 0 });
}
