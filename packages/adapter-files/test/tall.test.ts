import { createRandom, MS_PER_DAY } from "@luckcheck/core";
import { afterEach, expect, it, vi } from "vitest";
import { InputFile } from "../src/2-cells/input-file.ts";
import { keepingLatest } from "../src/3-tables/keep.ts";
import { plainTables } from "../src/3-tables/load.ts";
import { parseTimes, timeReader } from "../src/3-tables/times.ts";
import { measure } from "../src/4-trials/series/measure.ts";
import { readUniverse } from "../src/index.ts";
import { open } from "../src/platform/disk.ts";
import { write } from "./conformance.ts";

const [DAYS, RULES] = [140, 84];
const stampAt = (minute) => new Date(Date.UTC(2020, 0) + 60_000 * minute).toISOString().slice(0, 16);
const equityAt = (minute, rule) => 500 + ((minute * (rule + 1)) % 97);

/** Just tall and large enough to wait on disk. */
function minutes(change = (lines) => lines) {
  const cells = Array.from({ length: 97 }, (_, minute) =>
    Array.from({ length: RULES }, (_, rule) => equityAt(minute, rule)).join(),
  );
  const lines = Array.from(
    { length: 1440 * DAYS },
    (_, minute) => `${stampAt(minute)}:00,${cells[minute % 97]}`,
  );
  const header = `time,${Array.from({ length: RULES }, (_, rule) => `r${rule}`)}`;
  return write("minutes.csv", [header, ...change(lines)].join("\n"));
}

afterEach(() => vi.unstubAllEnvs());

it("gives each day's return from minutes that wait in a temporary file", async () => {
  const path = minutes();
  const isOnDisk = async () => (await plainTables(new InputFile(open(path)), {}))[0].table.isOnDisk;
  expect(await isOnDisk()).toBe(true);
  const { rules, calendar } = await readUniverse(path, { values: "equity" });
  expect([rules.length, calendar.periods, calendar.days[0]]).toEqual([
    RULES,
    DAYS,
    Date.UTC(2020, 0) / MS_PER_DAY,
  ]);
  const misses = rules.flatMap(({ returns }, rule) =>
    Array.from(returns, (value, day) =>
      Math.abs(value + 1 - equityAt(1440 * day + 1439, rule) / equityAt(Math.max(0, 1440 * day - 1), rule)),
    ),
  );
  expect(Math.max(...misses)).toBeLessThan(1e-12);
  for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, `${path}.absent`);
  expect(await isOnDisk()).toBe(false);
});

it("names the place of a fault far down a tall table", async () => {
  const path = minutes((lines) =>
    lines.with(190_000, lines[190_000].replace(/\d+$/, "")).toSpliced(5, 0, ""),
  );
  await expect(readUniverse(path, { values: "equity" })).rejects.toThrow(
    'row 190003, column "r83": The number is missing.',
  );
});

it("reads all rows of a large file whose samples hide how many there are", async () => {
  const wide = `0.${"1".repeat(1000)}\n`;
  const path = write("uneven.csv", `return\n${"0.5\n".repeat(50_000)}${wide.repeat(17_000)}`);
  const [{ table }] = await plainTables(new InputFile(open(path)), {});
  expect([table.length, table.numbers(0)[49_999], table.numbers(0).at(-1)]).toEqual([67_000, 0.5, 1 / 9]);
});

it.each([undefined, "America/New_York"])(
  "reads a day's later stamps as it reads its first, in zone %s",
  (timezone) => {
    const { below } = createRandom("stamps");
    const oneOf = (items) => items[below(items.length)];
    const cells = Array.from({ length: 3000 }, (_, row) => {
      const end = oneOf(["", ":00", ":59", ":07.000", ":07.250"]) + oneOf(["", "", "Z", "+05:30", "-0400"]);
      return stampAt(37 * row).replace("T", oneOf("T ")) + end;
    });
    const read = timeReader(cells.length, (row) => cells[row], { timezone, areDistinct: true });
    expect(cells.map((_, row) => read(row))).toEqual(parseTimes(cells, { timezone }));
  },
);

it("lets go of older columns, but not of one that is wanted time after time", () => {
  const keep = keepingLatest();
  const loads = Array(10).fill(0);
  const columns = loads.map((_, column) => keep(() => ++loads[column]));
  for (const column of [...columns, ...columns]) column();
  expect(loads).toEqual(Array(10).fill(2));
  for (let round = 0; round < 1000; round++) for (const column of columns) column();
  expect(Math.max(...loads)).toBeLessThan(30);
});

it.each([1, 2, 7, 4096, 4097, 10_001])("measures %i values as the plain formulas do", (length) => {
  const { below, normal } = createRandom("measure", length);
  const values = Array.from({ length }, () => (below(5) ? normal() / 4 : 0));
  const befores = [values[0], ...values];
  const total = (term) => values.reduce((sum, value, row) => sum + Number(term(value, befores[row])), 0);
  expect(measure(new Float64Array(values), 0.1, 0.3)).toEqual({
    moves: total((value) => value !== 0),
    large: total((value) => Math.abs(value) > 0.1),
    huge: total((value) => Math.abs(value) > 0.3),
    jumps: total((value, before) => Math.abs(value - before) > 0.15 * Math.abs(before)),
    sum: expect.closeTo(
      total((value) => value - values[0]),
      8,
    ),
    squares: expect.closeTo(
      total((value) => (value - values[0]) ** 2),
      8,
    ),
    steps: expect.closeTo(
      total((value, before) => (value - before) ** 2),
      8,
    ),
    least: Math.min(...values),
    most: Math.max(...values),
  });
});
