import {
  type Advice,
  advise,
  formatOffset,
  InputError,
  MS_PER_DAY,
  offsetOfClock,
  option,
  zoneNamed,
} from "@luckcheck/core";
import { type Cell, type Column, cellAt } from "../2-cells/sheet.ts";
import { memo } from "../memo.ts";
import { daysInMonth, monthOf } from "./months.ts";
import { isMissing } from "./numbers.ts";

type DateOrder = "dmy" | "mdy";

export interface TimeStyle {
  /** The zone of stamps that have none. Without it they stay as written. */
  readonly timezone?: string;
  readonly dateOrder?: DateOrder;
  /** Names a cell in messages. */
  readonly place?: (index: number) => string;
  /** Asked only when the cells themselves leave the order of day and month open. */
  readonly fallback?: () => DateOrder | undefined;
  /** Says that there are too many to be worth remembering. */
  readonly areDistinct?: boolean;
}

interface Stamp {
  readonly year: number;
  readonly month: number;
  readonly day: number;
  /** Written like 01/02/2024, and read here as month first. */
  readonly isSwappable?: boolean;
  readonly clock: string;
  readonly offset: string;
  /** Its ISO text, as it was last written, and the style of that column. */
  written?: { readonly style: string; readonly isSwapped?: boolean; readonly time: string };
}

const MIDNIGHT = "00:00:00";
const CLOCK =
  /(?:T|,? +(?:at |- )?|_)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(?:([ap])\.?m\.?)? ?(Z|UTC|GMT)?(?:([+-])(\d\d?):?(\d\d)?(?:\[[\w/]+\])?)?$/i;
const PLAIN = /^(\d{4}-\d\d-\d\d)[T ]((?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d)(?:\.0+)?(Z|[+-]\d\d:\d\d|)$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);

/**
 * Reads a column of dates or times as ISO text, which core takes as a `Time`; a blank is undefined. It knows
 * numeric and named months, AM and PM, offsets, Excel serials and epochs from seconds to nanoseconds. A month
 * alone means its last day. A column that is all midnights, with no offsets, is read as dates.
 */
export function parseTimes(cells: Column, style: TimeStyle = {}): (string | undefined)[] {
  const read = timeReader(cells.length, (index) => cellAt(cells, index), style);
  return Array.from({ length: cells.length }, (_, index) => read(index));
}

/** `parseTimes`, cell by cell. */
export function timeReader(
  count: number,
  cellOf: (index: number) => Cell,
  style: TimeStyle,
): (index: number) => string | undefined {
  const fail = (index: number, problem: string, fix: string | Advice): never => {
    throw new InputError(`"${cellOf(index)}" ${problem}.`, { place: style.place?.(index), fix });
  };
  const stampOf = style.areDistinct ? readStamp : toStamp;
  let areDates = true;
  for (let index = 0; areDates && index < count; index++) {
    const stamp = stampOf(cellOf(index));
    areDates = !stamp || (stamp.clock === MIDNIGHT && !stamp.offset);
  }
  const styleName = [areDates, style.timezone].join();
  let order = style.dateOrder;
  let checkedDate = "";

  return (index) => {
    const cell = cellOf(index);
    const [, plainDate, plainClock, plainOffset] = (style.areDistinct && PLAIN.exec(String(cell))) || [];
    // Of years of minutes, only the first of each day need be looked into.
    if (plainDate === checkedDate && !areDates && (plainOffset || !style.timezone))
      return [plainDate, "T", plainClock, plainOffset].join("");
    const stamp = stampOf(cell);
    if (!stamp)
      return isMissing(cell) ? undefined : fail(index, "is not a date", "Write it like 2024-01-31.");
    const { year, clock, offset, isSwappable, written } = stamp;
    if (isSwappable && stamp.day !== stamp.month) {
      order ??=
        orderOf(count, cellOf, stampOf) ??
        style.fallback?.() ??
        (/^\d+\.\d+\./.test(String(cell)) ? "dmy" : undefined) ??
        fail(
          index,
          "could be day first or month first",
          advise`Say which with ${option("dateOrder", "dmy")} or ${option("dateOrder", "mdy")}.`,
        );
    }
    const isSwapped = isSwappable && order === "dmy";
    if (written?.style === styleName && written.isSwapped === isSwapped) return written.time;
    const [month, day] = isSwapped ? [stamp.day, stamp.month] : [stamp.month, stamp.day];
    if (month < 1 || month > 12 || day < 1 || (day > 28 && day > daysInMonth(year, month)))
      fail(
        index,
        `is not a date${isSwappable && order ? ` in the order ${order}` : ""}`,
        isSwappable
          ? advise`Write all dates one way, and name it with ${option("dateOrder")}.`
          : "Write it like 2024-01-31.",
      );
    const date = `${year}-${pad(month)}-${pad(day)}`;
    checkedDate = date;
    // A join is one flat string, of a third the size of a chain of pieces.
    const time = areDates
      ? date
      : [date, "T", clock, offset || offsetIn(style.timezone, date, clock)].join("");
    stamp.written = { style: styleName, isSwapped, time };
    return time;
  };
}

/** One value, such as the start of a report's range. */
export function parseTime(cell: Cell | undefined, style?: TimeStyle): string | undefined {
  return parseTimes([cell ?? null], style)[0];
}

/** Whether the cell is written like a date. Numbers count when they could be serials or epochs. */
export function isTime(cell: Cell | undefined): boolean {
  return toStamp(cell ?? null) !== undefined;
}

/** The order of the first date that can be read only one way. */
export function provenOrder(cells: Column): DateOrder | undefined {
  if (cells instanceof Float64Array) return undefined;
  const swappable = cells.filter((cell) => /^\d\d?[-/.]\d\d?[-/.]\d\d/.test(String(cell)));
  return orderOf(swappable.length, (index) => swappable[index]);
}

function orderOf(count: number, cellOf: (index: number) => Cell, stampOf = toStamp): DateOrder | undefined {
  for (let index = 0; index < count; index++) {
    const stamp = stampOf(cellOf(index));
    if (stamp?.isSwappable && Math.max(stamp.day, stamp.month) > 12) return stamp.day > 12 ? "mdy" : "dmy";
  }
  return undefined;
}

function offsetIn(zone: string | undefined, date: string, clock: string): string {
  return zone ? offsetAt(`${date}T${clock.slice(0, 2)} ${zone}`) : "";
}

const offsetAt = memo((hourAndZone: string): string => {
  const [hour, zone] = hourAndZone.split(" ");
  return formatOffset(offsetOfClock(zoneNamed(zone), Date.parse(`${hour}:00Z`)));
});

// The files of a search, and the rules of a long table, repeat the same stamps.
const toStamp = memo(readStamp);

function readStamp(cell: Cell): Stamp | undefined {
  if (cell === null) return undefined;
  const text = String(cell).replace(/\s+/g, " ");
  const stamp =
    /^\d+(?:[.,]\d+)?(?:e\+?\d+)?$/i.test(text) && !/^(?:\d{4}\.\d\d|\d\d\.\d{4})$/.test(text)
      ? fromNumber(text)
      : fromText(text);
  return stamp && stamp.year >= 1700 && stamp.year < 2200 ? stamp : undefined;
}

function fromNumber(text: string): Stamp | undefined {
  const [, year, month, day, hour, minute, second = "00"] =
    /^((?:18|19|20|21)\d\d)(0\d|1[0-2])(?:([0-3]\d)(?:(\d\d)(\d\d)(\d\d)?)?)?$/.exec(text) ?? [];
  if (year)
    return fromText(`${year}-${month}${day ? `-${day}` : ""}${hour ? ` ${hour}:${minute}:${second}` : ""}`);
  let value = Number(text.replace(",", "."));
  // Smaller numbers are row counters; as serials they would lie before 1927.
  const isSerial = value >= 10_000 && value < 110_000;
  if (!isSerial && !(value >= 1e8 && value < 1e19)) return undefined;
  if (isSerial) value = EXCEL_EPOCH + Math.round((value * MS_PER_DAY) / 1000) * 1000;
  else value = value < 1e10 ? value * 1000 : value < 1e13 ? value : value < 1e16 ? value / 1e3 : value / 1e6;
  const date = new Date(Math.floor(value));
  const clock = date.toISOString().slice(11, 23).replace(".000", "");
  return {
    year: date.getUTCFullYear(),
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
    clock,
    offset: isSerial ? "" : "Z",
  };
}

function fromText(text: string): Stamp | undefined {
  const time = CLOCK.exec(text);
  const date = toDate(time ? text.slice(0, time.index) : text);
  if (!date) return undefined;
  const { year, month, day, isSwappable } = date;
  if (!time) return { year, month, day, isSwappable, clock: MIDNIGHT, offset: "" };
  const [, hours, minutes, seconds = "00", fraction = "", half, utc, sign, zoneHours, zoneMinutes = "00"] =
    time;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  const millis = fraction.slice(0, 3).replace(/0+$/, "");
  return {
    year,
    month,
    day,
    isSwappable,
    clock: `${pad(hour)}:${minutes}:${seconds}${millis && `.${millis.padEnd(3, "0")}`}`,
    offset: sign ? `${sign}${pad(Number(zoneHours))}:${zoneMinutes}` : utc ? "Z" : "",
  };
}

const toDate = memo(readDate);

function readDate(text: string): Omit<Stamp, "clock" | "offset"> | undefined {
  const parts = text
    .replace(WEEKDAY, "")
    .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3")
    .replace(/(?<=\d)(?:st|nd|rd|th)\b| de(?= )| ?г\.$|[日.]$/gi, "")
    .replace(/^(\d\d?)(\p{L}{3,})(\d+)$/u, "$1 $2 $3")
    .split(/[-/., 年月]+/);
  const words = parts.filter((part) => !/^(\d\d?|\d{4})$/.test(part));
  const digits = parts.filter((part) => !words.includes(part));
  if (parts.length < 2 || parts.length > 3 || words.length > 1) return undefined;
  const isYearFirst = digits[0].length === 4;
  const [yearText] = digits.splice(isYearFirst ? 0 : -1, 1);
  if (yearText.length === 1 || (yearText.length === 2 && digits.length + words.length < 2 && !words[0]))
    return undefined;
  // Two-digit years turn over where POSIX has them.
  const year = Number(yearText) + (yearText.length === 4 ? 0 : Number(yearText) < 69 ? 2000 : 1900);
  const month = words.length > 0 ? monthOf(words[0]) : Number(digits.shift());
  if (month === undefined) return undefined;
  if (digits.length === 0)
    return month >= 1 && month <= 12 ? { year, month, day: daysInMonth(year, month) } : undefined;
  return { year, month, day: Number(digits[0]), isSwappable: !isYearFirst && words.length === 0 };
}

function pad(value: number): string {
  return String(value).padStart(2, "0");
}
