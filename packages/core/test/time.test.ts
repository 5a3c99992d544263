import { expect, it } from "vitest";
import { createRandom, formatDay, toDay, toInstant } from "../src/index.ts";
import { formatOffset, offsetOfClock, zoneNamed } from "../src/universe/zone.ts";

it("reads ISO text as Date.parse does, and keeps its date as written", () => {
  const { below, uniform } = createRandom(1);
  const clocks = [10, 16, 19, 21, 23];
  const offsets = ["", "Z", "+05:30", "-0800", "+00:00"];
  for (let round = 0; round < 5000; round++) {
    const iso = new Date(Date.UTC(1701, 0) + uniform() * 498 * 365 * 864e5).toISOString();
    const text = iso.slice(0, clocks[below(clocks.length)]);
    const offset = text.length > 10 ? offsets[below(offsets.length)] : "";
    const expected = Date.parse(text.length > 10 ? text + (offset || "Z") : text);
    expect(toInstant(text.replace("T", round % 2 ? " " : "T") + offset)).toBe(expected);
    expect(formatDay(toDay(text + offset))).toBe(iso.slice(0, 10));
  }
});

it.each([
  "2023-02-29",
  "1900-02-29",
  "2024-04-31",
  "2024-13-01",
  "2024-00-10",
  "2024-01-00",
  "2024-01-01T24:01",
  "2024-01-01T10:60",
  "2024-01-01T10:00:60",
  "2024-01-01T10:00+24:00",
])("refuses %s", (text) => {
  expect(() => toInstant(text)).toThrow(/is not a date/);
});

it.each([
  ["UTC+8", "2024-01-02"],
  ["+08:00", "2024-01-02"],
  ["Asia/Kolkata", "2024-01-02"],
  ["utc+5", "2024-01-01"],
  ["America/New_York", "2024-01-01"],
])("18:45 UTC on New Year's Day falls in %s on %s", (zone, day) => {
  expect(formatDay(toDay("2024-01-01T18:45Z", zone))).toBe(day);
});

it.each([
  ["2024-03-10T01:00", "-05:00"],
  ["2024-03-10T02:30", "-05:00"],
  ["2024-03-10T03:00", "-04:00"],
  ["2024-11-03T01:30", "-04:00"],
  ["2024-11-03T02:00", "-05:00"],
])("New York's clocks show %s at %s", (clock, offset) => {
  expect(formatOffset(offsetOfClock(zoneNamed("America/New_York"), Date.parse(`${clock}Z`)))).toBe(offset);
});
