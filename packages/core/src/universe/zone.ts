import { InputError } from "../errors.ts";

/** Minutes east of UTC at a moment, which is in epoch milliseconds. */
export type Zone = (instant: number) => number;

const MS_PER_MINUTE = 60_000;
const FIXED = /^(?:UTC|GMT|Z)?(?:([+-])(1[0-4]|0?\d)(?::?([0-5]\d))?)?$/i;

const zones = new Map<string, Zone>();

/** Reads a name like `America/New_York`, or an offset like `UTC+8` or `-05:00`. */
export function zoneNamed(name: string): Zone {
  const zone = zones.get(name) ?? readZone(name);
  zones.set(name, zone);
  return zone;
}

/** The offset at which the zone's clocks show `clock`. Of an hour that repeats or is skipped, the earlier one. */
export function offsetOfClock(zone: Zone, clock: number): number {
  const [before, after] = [-1, 1].map((days) => zone(clock + days * 1440 * MS_PER_MINUTE));
  const holds = (offset: number): boolean => zone(clock - offset * MS_PER_MINUTE) === offset;
  return before === after || holds(before) || !holds(after) ? before : after;
}

/** As ISO 8601 writes it: `+05:30`. */
export function formatOffset(minutes: number): string {
  return `${minutes < 0 ? "-" : "+"}${new Date(Math.abs(minutes) * MS_PER_MINUTE).toISOString().slice(11, 16)}`;
}

function readZone(name: string): Zone {
  if (FIXED.test(name)) {
    const offset = minutesOf(name);
    return () => offset;
  }
  try {
    const { format } = new Intl.DateTimeFormat("en-US", { timeZone: name, timeZoneName: "longOffset" });
    return (instant) => minutesOf(format(instant));
  } catch {
    throw new InputError(`"${name}" is not a time zone.`, {
      fix: "Use a name like America/New_York, or an offset like UTC+8.",
    });
  }
}

function minutesOf(text: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d?)(?::?(\d\d))?(?::\d\d)?$/.exec(text) ?? [];
  return (sign === "-" ? -1 : 1) * (60 * Number(hours) + Number(minutes));
}
