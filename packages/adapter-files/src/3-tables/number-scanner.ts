import { latin1toString } from "@exodus/bytes/single-byte.js";

const PLUS = 0x2b;
const MINUS = 0x2d;
const ZERO = 0x30;
const ZEROS = 0x30303030;
const LOWER_E = 0x65;
/** The powers of ten that a double holds exactly. */
const POWERS = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const INVERSES = Float64Array.from({ length: 2 * POWERS.length }, (_, power) => Number(`1e-${power}`));
const SPLITTER = 2 ** 27 + 1;
/** Each exact power's inverse as the sum of two doubles, of which the first has 26 bits. */
const INVERSE_HEADS = POWERS.map((power) => headOf(1 / power));
const INVERSE_TAILS = POWERS.map((power, index) => {
  const inverse = INVERSE_HEADS[index];
  return (1 - headOf(power) * inverse - (power - headOf(power)) * inverse) / power;
});

/** How many bytes must follow a number, the first of them not a part of it. */
export const SCAN_PADDING = 4;

/**
 * Reads the decimal number at `start` into `out[slot]`, as the same double that `Number` gives for its text.
 * Gives the index after it, or -1 if there is none. Signs and lengths vary at random, so neither is branched on.
 */
export function scanNumber(
  bytes: DataView,
  start: number,
  mark: number,
  out: Float64Array,
  slot: number,
): number {
  const negative = ((bytes.getUint8(start) ^ MINUS) - 1) >>> 31;
  const first = start + negative;
  let at = first;
  // The digits as one integer: `high` takes as many as stay exact, and `low` the rest.
  let high = 0;
  let low = 0;
  let lowDigits = 0;
  let places = 0;
  for (let digit = bytes.getUint8(at) - ZERO; digit >>> 0 <= 9; digit = bytes.getUint8(++at) - ZERO)
    high = high * 10 + digit;
  const wholeDigits = at - first;
  if (bytes.getUint8(at) === mark) {
    // Four digits at a time (Lemire 2021, "Number parsing at a gigabyte per second").
    let four = (bytes.getInt32(at + 1, true) - ZEROS) | 0;
    for (; nonDigits(four) === 0; four = (bytes.getInt32(at + 1 + places, true) - ZEROS) | 0) {
      places += 4;
      if (wholeDigits + places < 16) high = high * 10_000 + valueOfFour(four);
      else {
        low = low * 10_000 + valueOfFour(four);
        lowDigits += 4;
      }
    }
    const count = (31 - Math.clz32(nonDigits(four) & ((~nonDigits(four) + 1) | 0))) >>> 3;
    low = low * POWERS[count] + valueOfFour((four << (24 - 8 * count)) << 8);
    lowDigits += count;
    places += count;
    at += 1 + places;
  }
  const digits = wholeDigits + places;
  if (digits === 0) return -1;

  if ((bytes.getUint8(at) | 32) === LOWER_E) {
    const sign = bytes.getUint8(++at);
    if (sign === MINUS || sign === PLUS) at++;
    const digitsStart = at;
    let exponent = 0;
    for (let digit = bytes.getUint8(at) - ZERO; digit >>> 0 <= 9; digit = bytes.getUint8(++at) - ZERO)
      exponent = exponent * 10 + digit;
    if (at === digitsStart || exponent > 999) return -1;
    places += sign === MINUS ? exponent : -exponent;
  }

  const highPlaces = places - lowDigits;
  if (highPlaces >= 0 && highPlaces < POWERS.length && wholeDigits < 16 && lowDigits < 16) {
    // Up to 15 digits, one division of two exact numbers rounds correctly (Clinger 1990).
    if (digits < 16 && places < POWERS.length) {
      out[slot] = ((1 - 2 * negative) * (high * POWERS[lowDigits] + low)) / POWERS[places];
      return at;
    }
    // `head` is exact and `tail` is off by less than `margin`, so the sum is right if both ends round alike.
    const inverse = INVERSE_HEADS[highPlaces];
    const head = headOf(high) * inverse;
    const last = low * INVERSES[places];
    const tail = (high - headOf(high)) * inverse + high * INVERSE_TAILS[highPlaces] + last;
    const margin = head * 2 ** -75 + last * 2 ** -50;
    const rounded = head + (tail + margin);
    out[slot] = (1 - 2 * negative) * rounded;
    if (rounded === head + (tail - margin)) return at;
  }
  out[slot] = parseSlowly(bytes, start, at);
  return Number.isFinite(out[slot]) ? at : -1;
}

function parseSlowly({ buffer, byteOffset }: DataView, start: number, end: number): number {
  return Number(latin1toString(new Uint8Array(buffer, byteOffset + start, end - start)).replace(",", "."));
}

/** The top bit of each of four bytes that is above 9. */
function nonDigits(four: number): number {
  return (four | (four + 0x76767676)) & 0x80808080;
}

function valueOfFour(digits: number): number {
  return Math.imul((Math.imul(digits, 10) + (digits >>> 8)) & 0x00ff00ff, 0x00640001) >>> 16;
}

/** The top 26 bits, so that the product of two heads is exact (Dekker 1971). */
function headOf(value: number): number {
  return SPLITTER * value - (SPLITTER * value - value);
}
