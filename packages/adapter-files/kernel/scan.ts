const NEWLINE: u32 = 0x0a;
const RETURN: u32 = 0x0d;
const PLUS: u32 = 0x2b;
const MINUS: u32 = 0x2d;
const ZERO: u32 = 0x30;
const LOWER_E: u32 = 0x65;
const ZEROS: u64 = 0x3030303030303030;

/** Where `scanNumbers` leaves the address of the last byte that it took. */
const END: usize = 8;
/** For each power of ten, 32 bytes: as an integer, as a double, and its inverse's top 26 bits and rest. */
const POWERS: usize = 32;
const MOST_PLACES: u32 = 63;

/** `Number`, for the text between two addresses. */
declare function parseSlowly(start: usize, end: usize): f64;

/**
 * Reads the cells from `start` on for as long as they are plain numbers, and up to the end of the line, each as the
 * double that `Number` gives. They go `stride` bytes apart. `stops` has a byte for each, which is set where no number
 * is wanted. Gives their count.
 */
export function scanNumbers(
  start: usize,
  out: usize,
  stride: usize,
  stops: usize,
  delimiter: u32,
  mark: u32,
): u32 {
  let count: u32 = 0;
  for (; !load<u8>(stops + count); out += stride) {
    let end = inline.always(scanNumber(start, mark, out));
    if (!end) break;
    if (load<u8>(end) === RETURN) end++;
    const after: u32 = load<u8>(end);
    if (after !== delimiter && after !== NEWLINE) break;
    count++;
    start = end + 1;
    if (after === NEWLINE) break;
  }
  store<usize>(END, start - 1);
  return count;
}

/** Gives the address after the number, or 0 if there is none. Signs vary at random, so they are not branched on. */
function scanNumber(start: usize, mark: u32, out: usize): usize {
  const negative = u32(load<u8>(start) === MINUS);
  let at = start + negative;
  let whole: u64 = 0;
  for (; digitAt(at) <= 9; at++) whole = whole * 10 + digitAt(at);
  let digits = u32(at - start - negative);
  let overflows = digits > 18;
  let places = 0;
  if (load<u8>(at) === mark) {
    at++;
    // Eight digits at a time (Lemire 2021, "Number parsing at a gigabyte per second").
    let eight = load<u64>(at) - ZEROS;
    for (; !nonDigits(eight); eight = load<u64>(at + places) - ZEROS) {
      overflows |= whole >= 90_000_000_000;
      whole = whole * 100_000_000 + valueOfEight(eight);
      places += 8;
    }
    const count = u32(ctz(nonDigits(eight))) >> 3;
    overflows |= f64(i64(whole)) * load<f64>(POWERS + 32 * count, 8) >= 9e18;
    whole = whole * load<u64>(POWERS + 32 * count) + valueOfEight((eight << (56 - 8 * count)) << 8);
    places += count;
    at += places;
    digits += places;
  }
  if (!digits) return 0;

  if ((load<u8>(at) | 32) === LOWER_E) {
    const sign: u32 = load<u8>(++at);
    if (sign === MINUS || sign === PLUS) at++;
    if (digitAt(at) > 9) return 0;
    let exponent = 0;
    for (; digitAt(at) <= 9; at++) exponent = min(exponent * 10 + i32(digitAt(at)), 1000);
    if (exponent > 999) return 0;
    places += sign === MINUS ? exponent : -exponent;
  }

  const size = overflows || u32(places) > MOST_PLACES ? -1 : inline.always(divide(whole, digits, places));
  if (size >= 0) store<u64>(out, reinterpret<u64>(size) | (u64(negative) << 63));
  else store<f64>(out, parseSlowly(start, at));
  return size >= 0 || abs(load<f64>(out)) < Infinity ? at : 0;
}

/** `whole` over 10 to the power of `places`, correctly rounded, or -1 if it is too close to a tie to tell. */
function divide(whole: i64, digits: u32, places: u32): f64 {
  const power = POWERS + 32 * places;
  // Up to 15 digits, one division of two exact numbers rounds correctly (Clinger 1990).
  if (digits < 16 && places < 23) return f64(whole) / load<f64>(power, 8);
  // Two factors of 26 bits have an exact product (Dekker 1971), and `tail` is off by less than `margin`.
  const top = whole & ~(i64.MAX_VALUE >>> (clz(whole | 0x2000000) + 25));
  const head = f64(top) * load<f64>(power, 16);
  const tail = f64(whole - top) * load<f64>(power, 16) + f64(whole) * load<f64>(power, 24);
  const margin = head * 2.0 ** -73;
  const rounded = head + (tail + margin);
  return rounded === head + (tail - margin) ? rounded : -1;
}

function digitAt(at: usize): u32 {
  return u32(load<u8>(at)) - ZERO;
}

/** The top bit of each byte that is above 9, which is exact up to the first of them. */
function nonDigits(eight: u64): u64 {
  return (eight | (eight + 0x7676767676767676)) & 0x8080808080808080;
}

function valueOfEight(eight: u64): u64 {
  const pairs = (eight * 10 + (eight >> 8)) & 0x00ff00ff00ff00ff;
  const fours = ((pairs * 0x640001) >> 16) & 0x0000ffff0000ffff;
  return (fours * 0x271000000001) >> 32;
}
