import { InputError } from "@luckcheck/core";
import { Parser } from "htmlparser2";
import { checkCount } from "../limits.ts";
import { type Cell, type Sheet, toCell } from "./sheet.ts";

const WIDEST_SPAN = 100;

/** The rows of all tables of an HTML page or an XML spreadsheet. A spanning cell is followed by blanks. */
export function parseMarkup(markup: string): Sheet {
  const rows: Cell[][] = [];
  let cell: { text: string; span: number } | undefined;
  let cells = 0;
  let openTables = 0;
  const endCell = (): void => {
    if (cell) rows.at(-1)?.push(toCell(cell.text.replace(/\s+/g, " ")), ...Array(cell.span - 1).fill(null));
    cells += cell?.span ?? 0;
    checkCount("cells of text", cells);
    checkCount("rows of text or trades", rows.length);
    cell = undefined;
  };
  const parser = new Parser({
    onopentag(tag, { colspan, class: style }) {
      if (tag === "table") openTables++;
      if (tag === "br" && cell) cell.text += " ";
      if (!/^(tr|row|td|th|cell)$/.test(tag)) return;
      endCell();
      if (tag === "tr" || tag === "row") rows.push([]);
      // MetaTrader's pages hold cells that are never shown, and that its workbooks lack.
      else if (style !== "hidden")
        cell = { text: "", span: Math.min(Math.max(Number.parseInt(colspan, 10) || 1, 1), WIDEST_SPAN) };
    },
    ontext(text) {
      if (cell) cell.text += text;
    },
    onclosetag(tag) {
      if (tag === "table") openTables--;
      if (/^(td|th|cell)$/.test(tag)) endCell();
    },
  });
  parser.write(markup);
  if (openTables > 0)
    throw new InputError("It ends inside a table, so it was cut short.", {
      fix: "Save or download it again.",
    });
  parser.end();
  return { rows };
}
