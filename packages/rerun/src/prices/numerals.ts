export type DecimalMark = "." | ",";

/** The bytes of the unbreakable spaces and the apostrophe that group digits. */
const SEPARATOR = /\xc2?\xa0|\xe2\x80[\xaf\x99]/g;
export const NUMERAL = /\d(?:[\d.,' \xc2\xa0\xe2\x80\xaf\x99]*\d)?(?:e[+-]?\d+)?/i;
const SPELLINGS = {
  ".": /^(?:\d+|\d{1,3}(?:[,' ]\d{3})+)(?:\.\d+)?(?:e[+-]?\d+)?$/i,
  ",": /^(?:\d+|\d{1,3}(?:[.' ]\d{3})+)(?:,\d+)?(?:e[+-]?\d+)?$/i,
};

/** The size of the one number in a cell, whatever quotes or units surround it. Otherwise NaN. */
export function numberIn(cell: string, mark: DecimalMark): number {
  const plain = mark === "." ? Number.parseFloat(cell) : Number.NaN;
  if (plain === Number(cell)) return Math.abs(plain);
  const [written = ""] = NUMERAL.exec(cell) ?? [];
  const numeral = written.replace(SEPARATOR, " ");
  if (!SPELLINGS[mark].test(numeral) || /\d/.test(cell.replace(written, ""))) return Number.NaN;
  return Number(numeral.replace(mark === "." ? /[,' ]/g : /[.' ]/g, "").replace(",", "."));
}

/** Twelve digits hide the rounding of the chain, so that the last close is spelt as the real one. */
const DIGITS = 12;
export const LONGEST_NUMERAL = 24;

export function spell(price: number): string {
  return String(Number(price.toPrecision(DIGITS)));
}

const POWERS = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const ZERO = 48;

/** Writes `spell(price)` at `start`, many times as fast, and returns its end. */
export function putPrice(price: number, mark: DecimalMark, out: Buffer, start: number): number {
  const whole = Math.floor(Math.log10(price)) + 1;
  const scaled = Math.round(price * POWERS[DIGITS - whole]);
  if (!(whole > -5 && scaled >= 1e11 && scaled < 1e12))
    return start + out.write(spell(price).replace(".", mark), start, "latin1");

  // Below 1, zeros come first. The digits go one place to the right, and those before the mark then move back.
  const zeros = whole > 0 ? 0 : 1 - whole;
  let end = start + 1 + zeros + DIGITS;
  const high = Math.floor(scaled / 1e8);
  const low = (scaled - high * 1e8) | 0;
  const middle = (low / 1e4) | 0;
  putFour(high, out, end - 12);
  putFour(middle, out, end - 8);
  putFour(low - middle * 1e4, out, end - 4);
  for (let place = start + zeros; place > start; place--) out[place] = ZERO;
  const point = start + whole + zeros;
  for (let place = start; place < point; place++) out[place] = out[place + 1];
  out[point] = mark.charCodeAt(0);
  while (out[end - 1] === ZERO) end--;
  return end - 1 === point ? point : end;
}

const FOUR_DIGITS = Buffer.from(
  Array.from({ length: 1e4 }, (_, value) => String(value).padStart(4, "0")).join(""),
);

function putFour(value: number, out: Buffer, start: number): void {
  const from = value << 2;
  out[start] = FOUR_DIGITS[from];
  out[start + 1] = FOUR_DIGITS[from + 1];
  out[start + 2] = FOUR_DIGITS[from + 2];
  out[start + 3] = FOUR_DIGITS[from + 3];
}
