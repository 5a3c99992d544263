import { readFileSync } from "node:fs";
import { toDay } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { readUniverse } from "../src/index.ts";
import { fixture, hasSamples, sample, survivesDamage } from "./conformance.ts";
import { file } from "./made-up.ts";

const textOf = (path) => readFileSync(fixture(path), "utf8");
const [assistant, optiPie, passes] = [
  "tradingview/assistant.csv",
  "tradingview/optipie.csv",
  "metatrader/optimization.xml",
].map(textOf);
const report = file("report.html", textOf("metatrader/mt5.html"));
const beside = (...tables) => readUniverse([report, ...tables]);
const figures = ({ totals: [{ rows }] }) =>
  rows.map(({ values, profit, trades, profitFactor }) => [...values, profit, trades, profitFactor]);

describe("TradingView Assistant's results", () => {
  const named = (end) => file(`BTCUSD_1h Cross - 100_${end}.csv`, assistant);

  it("count the filtered trials too", async () => {
    const universe = await beside(file("results.csv", assistant));
    expect([universe.search, universe.totals[0].inputs]).toMatchObject([
      { kind: "fixed", trials: 4 },
      ["Fast length", "Use stop"],
    ]);
    expect(figures(universe)).toEqual([
      ["5", "true", 120.5, 40, 1.25],
      ["5", "0", -80, 36, 0.9],
      ["10", "true", 310.25, 25, 1.6],
      ["10", "0", 900, 2, Infinity],
    ]);
  });

  it.each([
    ["brute force", "fixed"],
    ["random", "fixed"],
    ["random (1)", "fixed"],
    ["random improvement", "adaptive"],
    ["sequential", "adaptive"],
    ["annealing", "adaptive"],
  ])("of the method %s are %s", async (method, kind) => {
    expect((await beside(named(`max_Net profit_ All_${method}`))).search.kind).toBe(kind);
  });

  it("are adaptive when renamed, unless they fill their grid", async () => {
    expect((await beside(file("mine.csv", assistant.replace(",10,0,", ",15,0,")))).search.kind).toBe(
      "adaptive",
    );
  });

  it.each([
    ["max_Net profit_ All_random", "Fast length=10, Use stop=true"],
    ["max_Sharpe ratio_random", "Fast length=5, Use stop=true"],
    ["min_Sharpe ratio_random", "Fast length=5, Use stop=0"],
  ])("alone are refused, naming the winner by %s", async (end, winner) => {
    await expect(readUniverse(named(end))).rejects.toThrow(`the best (${winner})`);
  });
});

describe("OptiPie's report", () => {
  it("is read from the text of the screen", async () => {
    const universe = await beside(file("report-1.csv", optiPie));
    expect(universe.search).toMatchObject({ kind: "fixed", trials: 3 });
    expect(figures(universe)).toEqual([
      ["5", "On", 120.5, 1040, 1.25],
      ["5", "Off", -1080, 36, 0.9],
      ["10", "On", 1310.25, 25, 1.6],
    ]);
  });

  it("alone is refused, naming the winner, even with a comma in an input's name", async () => {
    await expect(readUniverse(file("a.csv", optiPie))).rejects.toThrow("(FAST LENGTH=10, USE STOP=On)");
    await expect(readUniverse(file("a.csv", optiPie.replace("FAST ", "FAST, ")))).rejects.toThrow(
      "(input 1=10, input 2=On)",
    );
  });
});

describe("MetaTrader's tables", () => {
  const back = file("back.xml", passes);
  // Pass 3 did best on the forward days, and pass 0 before them.
  const forward = file(
    "forward.xml",
    `<?xml version="1.0"?><Workbook><Title>Cross EURUSD,H1 2024.01.01-2025.01.01</Title><Author>MetaQuotes Ltd.</Author><Table>${[
      [
        "Pass",
        "Forward Result",
        "Back Result",
        "Profit",
        "Expected Payoff",
        "Profit Factor",
        "Trades",
        "Fast",
        "Slow",
      ],
      [3, 10_900, 10_120, 900, 90, 2, 10, 10, 100],
      [0, 10_050, 10_684, 50, 5, 1.1, 10, 5, 50],
    ]
      .map((row) => `<Row>${row.map((cell) => `<Cell><Data>${cell}</Data></Cell>`).join("")}</Row>`)
      .join("")}</Table></Workbook>`,
  );

  it("count a pass once, though the forward table lists it again", async () => {
    const { search, totals, notes } = await beside(back, forward);
    expect([search, totals[1].forward]).toMatchObject([
      { kind: "fixed", trials: 4 },
      { pick: 1, until: toDay("2024-12-31") },
    ]);
    expect(notes.join()).not.toContain("adaptive");
  });

  it("take a forward table alone for the best of a larger search", async () => {
    expect((await beside(forward)).search).toMatchObject({ kind: "adaptive", trials: 4 });
    await expect(readUniverse(forward)).rejects.toThrow(/pass 0 \(Fast=5, Slow=50\).*`later`/);
  });

  it("are the same after a spreadsheet saved them as CSV", async () => {
    const rows = [...passes.matchAll(/<Row>.*/g)].map(([row]) =>
      [...row.matchAll(/<Data>([^<]*)/g)].map(([, cell]) => cell),
    );
    const saved = await beside(file("back.csv", rows.map((row) => row.join(";")).join("\r\n")));
    expect(saved.totals).toEqual((await beside(back)).totals);
  });

  it.skipIf(!hasSamples)("name the winner of a real optimization", async () => {
    await expect(readUniverse(sample("mt5/optimizer-156-passes.xml"))).rejects.toThrow(
      "pass 134 (inpHurstPeriod=30, inpHurstThreshold=0.54)",
    );
  });
});

it("names the best of a heatmap", async () => {
  const heatmap = file("a.csv", "n1,n2,Return [%]\n5,10,\n10,30,369.6\n10,60,12\n");
  await expect(readUniverse(heatmap)).rejects.toThrow("the best (n1=10, n2=30)");
});

it.each(["assistant.csv", "optipie.csv"])("a damaged %s ends in a result or an InputError", async (name) => {
  await survivesDamage(fixture(`tradingview/${name}`), (path) =>
    readUniverse([fixture("metatrader/mt5.html"), path]),
  );
});
