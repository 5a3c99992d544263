import { advise, InputError, option } from "@luckcheck/core";
import type { Cell, Column } from "../2-cells/sheet.ts";

type Decimal = "point" | "comma";

export interface NumberStyle {
  readonly decimal?: Decimal;
  /** Names a cell in messages. */
  readonly place?: (index: number) => string;
  /** Asked only when the cells themselves leave the decimal mark open. */
  readonly fallback?: () => Decimal | "unknown" | undefined;
}

const PLAIN = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
/** Words, ISO dates and times of day, which are far quicker to rule out than to try. */
const NEVER_NUMBER = /^[ -/:-~]*$|^\d{4}-\d\d-|\d:\d/;
const PERCENT = /^-?\d+(?:\.\d+)?%$/;
const MISSING = /^(?:nan|nat|null|none|<na>|#?n\/?a|[-–—]+)$/i;
// U+FFFD is what is left of a currency sign or a hard space in a Windows code page.
const CURRENCY =
  /^(?:[A-Z]{0,2}\p{Sc}|[A-Z]{3,5}(?= )|kr\.?|Fr\.?|\uFFFD) ?|(?: ?(?:\p{Sc}|kr\.?|zł|Kč|Ft|руб\.?|р\.|(?<!\uFFFD)\uFFFD+)| [A-Z]{3,5})$/u;
const GROUPING = /(?<=\d)[ '’\uFFFD](?=\d{3}(?!\d))/g;
const DIGITS = {
  point: /^(?:\d+|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})?(?:\.\d*)?(?:e[+-]?\d+)?$/i,
  comma: /^(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)?(?:,\d*)?(?:e[+-]?\d+)?$/i,
};

/**
 * Reads a column written in one style: `1,234.5`, `39,30 $`, `($305.00)`, `12.3 USDT`. A cell with a percent
 * sign becomes a fraction. Blanks, and words such as `NaN`, become NaN; other text is an error.
 */
export function parseNumbers(cells: Column, style: NumberStyle = {}): Float64Array {
  if (cells instanceof Float64Array) return cells;
  const decimal = style.decimal ?? provenDecimal(cells) ?? assumedDecimal(cells, style);
  const numbers = new Float64Array(cells.length);
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    numbers[index] = typeof cell === "string" ? toNumber(cell, decimal) : (cell ?? Number.NaN);
    if (Number.isFinite(numbers[index]) || isMissing(cell)) continue;
    const isOtherStyle = isNumeric(cell) && Number.isNaN(numbers[index]);
    throw new InputError(`"${cell}" is not a number${isOtherStyle ? ` with a decimal ${decimal}` : ""}.`, {
      place: style.place?.(index),
      fix: isOtherStyle
        ? advise`Write all numbers one way, and name it with ${option("decimal", "point")} or ${option("decimal", "comma")}.`
        : "Put the true value there, as a plain number.",
    });
  }
  return numbers;
}

/** NaN for all that is not a number. */
export function numbersIn(cells: readonly Cell[], decimal: Decimal): Float64Array {
  return Float64Array.from(cells, (cell) =>
    typeof cell === "string" ? toNumber(cell, decimal) : (cell ?? Number.NaN),
  );
}

/** One value, such as a total in a report's heading. */
export function parseNumber(cell: Cell | undefined, style?: NumberStyle): number {
  return parseNumbers([cell ?? null], style)[0];
}

export function isMissing(cell: Cell | undefined): boolean {
  return cell === null || cell === undefined || (typeof cell === "string" && MISSING.test(cell));
}

/** Whether the cell is a number in any style. */
export function isNumeric(cell: Cell | undefined): boolean {
  if (typeof cell !== "string") return typeof cell === "number";
  if (PLAIN.test(cell)) return true;
  if (NEVER_NUMBER.test(cell)) return false;
  return !Number.isNaN(toNumber(cell, "point")) || !Number.isNaN(toNumber(cell, "comma"));
}

/** The mark of the first cell that can be read only one way. */
export function provenDecimal(cells: Column): Decimal | undefined {
  for (const cell of cells) {
    if (typeof cell !== "string" || !/[.,]/.test(cell)) continue;
    if (/^-?\d+\.(\d\d?|\d{4,})$/.test(cell)) return "point";
    const isPoint = !Number.isNaN(toNumber(cell, "point"));
    if (isPoint === Number.isNaN(toNumber(cell, "comma"))) return isPoint ? "point" : "comma";
  }
  return undefined;
}

/** With no proof, `1.234` has a decimal point unless the fallback has doubts; `1,234` is always in doubt. */
function assumedDecimal(cells: readonly Cell[], { fallback, place }: NumberStyle): Decimal {
  const index = cells.findIndex(
    (cell) => typeof cell === "string" && /\d[.,]\d/.test(cell) && isNumeric(cell),
  );
  if (index < 0) return "point";
  const decimal = fallback?.() ?? (String(cells[index]).includes(",") ? "unknown" : "point");
  if (decimal !== "unknown") return decimal;
  const [point, comma] = (["point", "comma"] as const).map((mark) => toNumber(String(cells[index]), mark));
  throw new InputError(`"${cells[index]}" could be ${point} or ${comma}.`, {
    place: place?.(index),
    fix: advise`Name the decimal mark with ${option("decimal", "point")} or ${option("decimal", "comma")}.`,
  });
}

function toNumber(text: string, decimal: Decimal): number {
  if (decimal === "point" && PLAIN.test(text)) return Number(text);
  if (decimal === "point" && PERCENT.test(text)) return Number(`${text.slice(0, -1)}e-2`);
  let rest = text
    .replace(/[！-～]+/g, (wide) => wide.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .replace(/[−–]/g, "-")
    .replace(/^'/, "");
  const take = (pattern: RegExp): boolean => {
    const before = rest;
    rest = rest.replace(pattern, "$1").trim();
    return rest !== before;
  };
  const takeSign = (): boolean =>
    !take(/^\+(.*)/) && (take(/^\((.*)\)$/) || take(/^-(.*)/) || take(/^(.*)-$/));
  let isPercent = take(/^(.*)%$/);
  let isNegative = takeSign();
  isPercent ||= take(/^(.*)%$/);
  rest = rest.replace(CURRENCY, "");
  isNegative ||= takeSign();
  rest = rest.replace(GROUPING, "");
  if (!/^[.,]?\d/.test(rest) || !DIGITS[decimal].test(rest)) return Number.NaN;
  const [digits, exponent = 0] = (
    decimal === "point" ? rest.replaceAll(",", "") : rest.replaceAll(".", "").replace(",", ".")
  ).split(/e/i);
  // Moving the exponent keeps 1.1% exactly the number that 0.011 is.
  return Number(`${isNegative ? "-" : ""}${digits}e${Number(exponent) - (isPercent ? 2 : 0)}`);
}
