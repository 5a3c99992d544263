import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, formatDay, totalReturn } from "@luckcheck/core";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { InputFile } from "../src/2-cells/input-file.ts";
import { periodClock } from "../src/2-cells/periods.ts";
import { readUniverse } from "../src/index.ts";
import { open } from "../src/platform/disk.ts";
import { fixture, sample, survivesDamage, write, writeFolder } from "./conformance.ts";

it.each(["parquet", "feather"])(
  "reads %s in pieces, with nulls, float32 and a column of lists",
  async (kind) => {
    const { rules } = await readUniverse(fixture(`tables/blank-first.${kind}`));
    expect(rules.map(({ name, returns }) => [name, ...returns])).toEqual([
      ["a", 0.01, 0, -0.02, 0.04],
      ["b", ...[-0.01, 0.02, 0, -0.02].map(Math.fround)],
    ]);
  },
);

/** Each file must give what the CSV does that pandas wrote of the same table. */
async function expectAsCsv(folder) {
  const read = async (name) => {
    const { calendar, rules } = await readUniverse(join(folder, name));
    return [calendar.days.join(), ...rules.map(({ returns }) => returns.join())];
  };
  const names = readdirSync(folder).filter((name) => !name.endsWith(".csv"));
  expect(names.length).toBeGreaterThan(10);
  for (const name of names) {
    const expected = await read(`${name.split(".")[0]}.csv`);
    // A column of another type decodes, and leaves the numbers alone. What it means is for the table's reader to say.
    if (name.includes("beside")) {
      const { columns } = await new InputFile(open(join(folder, name))).frame();
      expect(columns.slice(1, 3).map(String), name).toEqual(expected.slice(1));
    } else expect(await read(name), name).toEqual(expected);
  }
}

it("reads what pandas, polars and pyarrow wrote", () => expectAsCsv(fixture("frames")));

const { LUCKCHECK_PYTHON } = process.env;
it.skipIf(!LUCKCHECK_PYTHON)("reads every codec and column type, in buffers of several blocks", async () => {
  const folder = writeFolder({});
  execFileSync(LUCKCHECK_PYTHON, [fixture("make_frames.py"), folder, "9000"]);
  await expectAsCsv(folder);
});

it("gives a duration as text, which cannot be taken for a series", async () => {
  const { header, columns } = await new InputFile(
    open(fixture("frames/days.beside-held.polars.parquet")),
  ).frame();
  expect(columns[header.indexOf("held")].slice(0, 2)).toEqual(["00:00:00", "1 days 00:00:00"]);
});

// The ordinals are those of pandas' Period.
it.each([
  ["D", 18262, "2020-01-01T00:00"],
  ["B", 13047, "2020-01-06T00:00"],
  ["W-FRI", 2609, "2020-01-03T00:00"],
  ["M", 601, "2020-02-29T00:00"],
  ["Q-MAR", 199, "2019-03-31T00:00"],
  ["Y-JUN", 50, "2020-06-30T00:00"],
  ["15min", 26297295, "2020-01-01T00:15"],
])("period[%s] number %i is %s", (frequency, ordinal, time) => {
  expect(new Date(periodClock(`period[${frequency}]`)(ordinal)).toISOString()).toContain(time);
});

it.each(["days.lz4.polars.feather", "days.tokyo.polars.parquet"])("survives damage to %s", (name) =>
  survivesDamage(fixture(`frames/${name}`), readUniverse),
);

it("names the way out of Feather's first version", async () => {
  await expect(readUniverse(write("old.feather", "FEA1\0\0\0\0"))).rejects.toThrow("without `version=1`");
});

it("knows a workbook whose own parts come late in the archive", async () => {
  const path = fixture("tables/levels.xlsx");
  const { below } = createRandom(1);
  const picture = Uint8Array.from({ length: 100_000 }, () => below(256));
  const late = zipSync({ "docProps/thumbnail.jpeg": picture, ...unzipSync(readFileSync(path)) });
  expect((await readUniverse(write("late.xlsx", late))).rules).toEqual((await readUniverse(path)).rules);
});

describe.skipIf(!sample(""))("cases", () => {
  const read = (name) => readUniverse(sample(`../cases/files/${name}`));

  it.each([
    ["polars-lz4.feather", [-0.115751, -0.042215, -0.089581]],
    ["workbook-part-comes-late.xlsx", [-0.038002, -0.007089]],
  ])("%s", async (name, totals) => {
    const { rules } = await read(name);
    expect(rules.map(({ returns }) => totalReturn(returns))).toEqual(
      totals.map((total) => expect.closeTo(total, 6)),
    );
  });

  it("period-index.parquet", async () => {
    expect(formatDay((await read("period-index.parquet")).calendar.days[0])).toBe("2020-01-01");
  });

  it("freqtrade-two-wallets.zip", async () => {
    const [ema, cross] = (await read("freqtrade-two-wallets.zip")).rules;
    expect([...cross.returns].map((value) => Math.sign(value) + 0)).toEqual(
      [...ema.returns].map((value) => 0 - Math.sign(value)),
    );
  });
});

it("reads doubles however their pages pack them", async () => {
  const { header, columns } = await new InputFile(open(fixture("pages.parquet"))).frame();
  expect(header).toHaveLength(7);
  for (const [column, name] of header.entries()) {
    const [count, run] = name.split(" ").map(Number);
    const valueAt = (_, row) =>
      count === 9 && row === 333 ? Number.NaN : Math.floor(row / run) ** 2 % count;
    expect(columns[column], name).toEqual(Float64Array.from({ length: 900 }, valueAt));
  }
});
