import { InputError } from "../errors.ts";
import { zoneNamed } from "./zone.ts";

/** A calendar date, as days since 1970-01-01. It has no zone. */
export type Day = number & { readonly unit: "day" };
/** A moment, as milliseconds since 1970-01-01T00:00Z. */
export type Instant = number & { readonly unit: "instant" };
/**
 * An ISO date or time, a Date, or epoch milliseconds. A `Day` is refused, since it would be read as
 * milliseconds: pass `formatDay(day)`.
 */
export type Time = string | Date | (number & { readonly unit?: "instant" });

/** An iterable must start afresh each time. */
export type Times = ArrayLike<Time> | Iterable<Time>;

export const MS_PER_DAY = 86_400_000;

const ISO = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)? ?(?:Z|[+-]\d\d:?\d\d)?)?$/;
const LAST_INSTANT = Date.UTC(2200, 0);
const FIRST_INSTANT = Date.UTC(1700, 0);

/** The moment that `time` names. Text without an offset is taken as UTC. */
export function toInstant(time: Time): Instant {
  // As milliseconds these are the first months of 1970, for which there are no prices finer than hourly.
  if (typeof time === "number" && time > 1e8 && time < 1e10 && time % 1_800_000 !== 0) {
    throw new InputError(`${time} looks like epoch seconds.`, { fix: "Multiply it by 1000." });
  }
  const ms = typeof time === "string" ? parseIso(time) : time instanceof Date ? time.getTime() : time;
  if (typeof ms === "number" && ms >= FIRST_INSTANT && ms < LAST_INSTANT) return ms as Instant;
  throw new InputError(`"${String(time)}" is not a date from 1700 to 2199.`, {
    fix: "Write it like 2024-01-31 or 2024-01-31T16:00:00Z, or give epoch milliseconds.",
  });
}

/**
 * The date of `time` in `timezone`. Text keeps the date as written, unless it has an offset and a zone is
 * given; other times default to UTC.
 */
export function toDay(time: Time, timezone?: string): Day {
  return dayOf(time, toInstant(time), timezone);
}

function dayOf(time: Time, instant: Instant, timezone: string | undefined): Day {
  if (typeof time === "string" && !(timezone && offsetOf(time) !== undefined)) return writtenDay(time);
  return utcDay(timezone ? instant + zoneNamed(timezone)(instant) * 60_000 : instant);
}

export function formatDay(day: Day): string {
  return new Date(day * MS_PER_DAY).toISOString().slice(0, 10);
}

/** For messages: the date alone at midnight, otherwise the UTC time as well. */
export function formatInstant(instant: Instant): string {
  return new Date(instant).toISOString().replace("T00:00:00.000Z", "").replace(".000Z", "Z");
}

export function isWeekend(day: Day): boolean {
  // Day 2, 1970-01-03, was a Saturday.
  return (((day - 2) % 7) + 7) % 7 < 2;
}

/** Reads times that must run strictly forward. */
export function readTimes(times: Times, timezone?: string): { instants: Instant[]; days: Day[] } {
  const days: Day[] = [];
  const instants = Array.from(times, (time) => {
    const instant = toInstant(time);
    days.push(dayOf(time, instant, timezone));
    return instant;
  });
  for (let index = 1; index < instants.length; index++) {
    if (instants[index] > instants[index - 1]) continue;
    const [before, now] = [instants[index - 1], instants[index]].map(formatInstant);
    throw new InputError(before === now ? `${now} appears twice.` : `${now} comes after ${before}.`, {
      place: `date ${index + 1}`,
      fix: "Give each date once, oldest first.",
    });
  }
  return { instants, days };
}

function utcDay(ms: number): Day {
  return Math.floor(ms / MS_PER_DAY) as Day;
}

/** Read digit by digit, since `Date.parse` is ten times slower and rolls February 30 over into March. */
function parseIso(text: string): number {
  if (!ISO.test(text)) return Number.NaN;
  const midnight = writtenDay(text) * MS_PER_DAY;
  if (text.length === 10) return midnight;
  const minutes = minutesAt(text, 11, 14);
  const seconds = text[16] === ":" ? twoDigits(text, 17) : 0;
  const millis =
    text[19] === "."
      ? Number(
          text
            .slice(20)
            .replace(/\D.*|$/, "00")
            .slice(0, 3),
        )
      : 0;
  const clock = minutes * 60_000 + seconds * 1000 + millis;
  return seconds < 60 && clock <= MS_PER_DAY ? midnight + clock - (offsetOf(text) ?? 0) * 60_000 : Number.NaN;
}

/** The date that ISO text starts with, or NaN if the calendar has none such. */
function writtenDay(text: string): Day {
  const month = twoDigits(text, 5);
  const months = 12 * (100 * twoDigits(text, 0) + twoDigits(text, 2)) + month - 3;
  const first = firstOfMonth(months);
  const day = first + twoDigits(text, 8) - 1;
  return (
    month >= 1 && month <= 12 && day >= first && day < firstOfMonth(months + 1) ? day : Number.NaN
  ) as Day;
}

/** Months count from March of the year 0, which puts each leap day at the end of a year. */
function firstOfMonth(months: number): number {
  const years = (months / 12) | 0;
  const leapDays = ((years / 4) | 0) - ((years / 100) | 0) + ((years / 400) | 0);
  return 365 * years + leapDays + (((153 * (months % 12) + 2) / 5) | 0) - 719_468;
}

/** In minutes east of UTC, if ISO text has one. */
function offsetOf(text: string): number | undefined {
  if (text.endsWith("Z")) return 0;
  const sign = text.length - (text[text.length - 3] === ":" ? 6 : 5);
  if (sign < 16 || (text[sign] !== "+" && text[sign] !== "-")) return undefined;
  const minutes = minutesAt(text, sign + 1, text.length - 2);
  return minutes < 24 * 60 ? (text[sign] === "+" ? minutes : -minutes) : Number.NaN;
}

function minutesAt(text: string, hourIndex: number, minuteIndex: number): number {
  const minutes = twoDigits(text, minuteIndex);
  return minutes < 60 ? 60 * twoDigits(text, hourIndex) + minutes : Number.NaN;
}

function twoDigits(text: string, index: number): number {
  return 10 * (text.charCodeAt(index) - 48) + text.charCodeAt(index + 1) - 48;
}
