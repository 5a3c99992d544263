import { totalReturn } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { readUniverse } from "../src/index.ts";
import { conforms, fixture, hasSamples, sample, write, writeFolder } from "./conformance.ts";
import {
  MARKED,
  prices,
  profitsByDay,
  rowsOf,
  story,
  textOf,
  withCapital,
  workbook,
} from "./three-trades.ts";

const format = "tradingview";
const csv = textOf("tradingview/2026.csv");
const read = (text: string) => readUniverse(write("list.csv", text), withCapital);
const openTrade = (exit: string) =>
  `${csv}4,Exit long,${exit},1,4850,450,9.28,0,0,0,0,0,1134,11.34\n4,Entry long,2024-01-17 15:00,Go,97,1,4850,450,9.28,0,0,0,0,0,1134,11.34\n`;

conforms(
  "a translated workbook",
  write(
    "report.xlsx",
    workbook({
      表现: [
        ["", "全部 USD"],
        ["净利润", 684],
      ],
      交易清单: rowsOf(textOf("tradingview/chinese.csv")),
      属性: [
        ["name", "value"],
        ["交易范围", "2024年1月08日, 10:00 — 2024年1月17日, 15:00"],
        ["回测范围", "2024年1月08日, 09:00 — 2024年1月19日, 16:00"],
        ["Budget", 5000],
        ["初始资金", "10000"],
        ["佣金", 2],
      ],
    }),
  ),
  { ...story, format, last: "2024-01-19", totalReturn: 0.0684 },
);

it("counts an open trade's profit on the day that it was valued, and not as a closed trade", async () => {
  const path = write("open.csv", openTrade("2024-01-19 16:00,Open,106"));
  expect(await profitsByDay(path, { prices })).toEqual({ ...MARKED, 18: 884, 19: 1134 });
  expect((await readUniverse(path, withCapital)).rules[0].trades?.profits).toHaveLength(3);
});

it("finds the open mark in the date's cell too", async () => {
  const [rule] = (await read(openTrade("Open,,—"))).rules;
  expect([rule.netProfit, rule.trades?.profits.length]).toEqual([1134, 3]);
});

it("does not take an order named Open for an open trade", async () => {
  const [rule] = (await read(csv.replace("Stop", "Open"))).rules;
  expect(rule.trades?.profits).toHaveLength(3);
});

it("says when an old export's open trade has no value, and marks it at the size of the trade before", async () => {
  const blank = "\n4,Exit Long,Open,,,,,,,,,,,\n4,Entry Long,Go,2024-01-18 10:00,101,,,,,,,,,\n";
  const text = textOf("tradingview/2024.csv").replace("\n", blank);
  const { rules, notes } = await read(text);
  expect(rules[0].netProfit).toBe(684);
  expect(notes.join()).toContain("still open");
  expect(await profitsByDay(write("open.csv", text), { prices })).toMatchObject({ 18: 684, 19: 934 });
});

it("ends on the cumulative profit when rounded rows drift from it", async () => {
  expect((await read(csv.replaceAll(",684,", ",684.01,"))).rules[0].netProfit).toBeCloseTo(684.01, 9);
});

it("keeps a trial that never traded", async () => {
  const folder = writeFolder({ "a.csv": csv, "b.csv": csv.split("\n")[0] });
  const { rules } = await readUniverse(folder, withCapital);
  expect(rules.map((rule) => rule.netProfit)).toEqual([684, 0]);
});

it("refuses lists that lack trades or rows", async () => {
  await expect(read(csv.replaceAll(/^1,.*\n/gm, ""))).rejects.toThrow(/Trade 1 is missing.*9,000/);
  await expect(read(csv.replaceAll(/^2,.*\n/gm, ""))).rejects.toThrow("Trade 2 is missing");
  await expect(read(csv.replace(/^3,Entry.*\n/m, ""))).rejects.toThrow("lacks its entry");
  await expect(read(csv + csv.replace(/.*\n/, ""))).rejects.toThrow("more than two rows");
});

const real = (name: string) => sample(`tradingview/${name}`);
const one = { format, rules: 1, basis: "realised" } as const;
const options = { capital: 1_000_000 };
conforms("2024", real("g2-2024-profit-newest-first.csv"), {
  ...one,
  options,
  netProfit: 17.97,
  trades: 77,
  first: "2023-06-04",
  last: "2024-01-10",
});
conforms("Russian", real("g3-2025-russian.xlsx"), {
  ...one,
  netProfit: -220.46 + 0.02,
  trades: 10,
  first: "2024-08-28",
  last: "2025-10-13",
});
conforms("futures", real("g4-2025-mfe-mae-mnq.xlsx"), {
  ...one,
  netProfit: -14_068,
  trades: 381,
  first: "2024-12-30",
  last: "2025-12-29",
});
conforms("2026", real("g5-2026-excursion-ethusdt.csv"), {
  ...one,
  options,
  netProfit: -82.37,
  trades: 248,
  first: "2025-04-06",
  last: "2026-04-06",
});
conforms("open", real("g6-2026-trade-number-ethusdt.csv"), {
  ...one,
  options,
  netProfit: 2901.49,
  trades: 101,
  first: "2025-06-22",
  last: "2026-05-01",
});

describe.skipIf(!hasSamples)("with real bars", () => {
  const bars = { ...options, prices: real("bars-ethusdt-perp-1h-utc.csv") };

  it("finds the capital of a translated workbook", async () => {
    const { rules } = await readUniverse(real("g3-2025-russian.xlsx") as string);
    expect(totalReturn(rules[0].returns)).toBeCloseTo(-220.44 / 10_000, 9);
  });

  it.each([
    ["g5-2026-excursion-ethusdt.csv", -82.37],
    ["g6-2026-trade-number-ethusdt.csv", 2901.49],
  ])("marks %s up to its cumulative profit, in the right zone only", async (name, profit) => {
    const [rule] = (await readUniverse(real(name) as string, { ...bars, timezone: "Asia/Shanghai" })).rules;
    expect(rule.basis).toBe("marked");
    expect(totalReturn(rule.returns) * options.capital).toBeCloseTo(profit, 3);
    await expect(readUniverse(real(name) as string, bars)).rejects.toThrow("`timezone`");
  });
});

conforms("amounts rounded to different places", fixture("tradingview/mixed-rounding.csv"), {
  format,
  rules: 1,
  basis: "realised",
  trades: 13,
  netProfit: 120.05,
  totalReturn: 120.05 / 10_000,
});

describe("the capital of a list", () => {
  // Each profit over the equity before it: 10,000, 10,392 and 10,738.
  const OLD_PERCENTS = Object.entries({ 392: 3.92, 738: 3.33, 684: -0.5 }).map(([total, percent]) => [
    new RegExp(`(?<=^(?:[^,]*,){8})${total},[^,]*`, "gm"),
    `${total},${percent}`,
  ]);
  const withOptions = (options, text = csv) => readUniverse(write("list.csv", text), options);

  it.each([
    ["cumulative", csv],
    ["with percent signs", csv.replace(/\d$/gm, "$&%")],
    [
      "of each trade",
      OLD_PERCENTS.reduce((text, pair) => text.replaceAll(...pair), textOf("tradingview/2024.csv")),
    ],
  ])("follows from its percentages, %s", async (_, text) => {
    expect(totalReturn((await withOptions({}, text)).rules[0].returns)).toBeCloseTo(0.0684, 9);
  });

  it("is asked for where they are too coarse", async () => {
    await expect(withOptions({}, csv.replace(/[\d.]+$/gm, "0.01"))).rejects.toThrow(
      "not the starting capital",
    );
  });

  it("may be another, with a note", async () => {
    const { rules, notes } = await withOptions({ capital: 2000 });
    expect([totalReturn(rules[0].returns), notes[0]]).toEqual([
      expect.closeTo(0.342, 9),
      expect.stringContaining("about 10000, not 2000"),
    ]);
  });

  it("is refused when it is far too small, or would be lost", async () => {
    await expect(withOptions({ capital: 100 })).rejects.toThrow("not 100. Use `capital: 10000`");
    const loser = csv.split("\n").slice(0, 3).join("\n").replaceAll("392,3.92", "-3920,-39.2");
    await expect(withOptions({ capital: 3000 }, loser)).rejects.toThrow("about 10000, not 3000");
  });
});
