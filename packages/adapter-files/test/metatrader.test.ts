import { totalReturn } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { readUniverse } from "../src/index.ts";
import { conforms, fixture, hasSamples, sample, survivesDamage, write } from "./conformance.ts";
import { prices, profitsByDay, story, textOf } from "./three-trades.ts";

const [mt4, mt5, passes] = ["mt4.htm", "mt5.html", "optimization.xml"].map((name) =>
  textOf(`metatrader/${name}`),
);
const row = (cells: unknown[]) => `<tr><td>${cells.join("</td><td>")}</td></tr>`;
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");

/** A report with other rows under its last header, and their total. */
function report(model: string, lastKept: string, total: number, rows: unknown[][]) {
  const top = model.slice(0, model.indexOf("\n", model.indexOf(lastKept)));
  return write("report.html", `${top.replace("684.00", String(total))}${rows.map(row).join("")}</table>`);
}

describe("MetaTrader 5", () => {
  const deals = (total: number, rows: [number, string, string, number | "", number | "", number][]) =>
    report(
      mt5,
      ">balance<",
      total,
      rows.map(([day, type, direction, volume, price, profit]) => [
        `2024.01.${day} 12:00:00`,
        2,
        "US500",
        type,
        direction,
        volume,
        price,
        2,
        0,
        0,
        profit,
        0,
        "",
      ]),
    );

  conforms("UTF-16", write("report.html", utf16(mt5)), { ...story, format: "metatrader-5" });

  it("reads the inputs", async () => {
    expect((await readUniverse(fixture("metatrader/mt5.html"))).rules[0].params).toEqual({
      Fast: "5",
      Slow: "50",
    });
  });

  it("marks a hedging account rightly, whichever position a deal closes", async () => {
    const path = deals(400, [
      [10, "buy", "in", 1, 99, 0],
      [11, "buy", "in", 1, 104, 0],
      [12, "sell", "out", 1, 105, 50],
      [19, "sell", "out", 1, 106, 350],
    ]);
    expect(await profitsByDay(path, { prices })).toMatchObject({ 11: 250, 12: 350, 15: 250, 16: 0, 19: 400 });
  });

  it("follows a netting account through a reversal", async () => {
    const path = deals(1000, [
      [10, "buy", "in", 1, 99, 0],
      [12, "sell", "in/out", 3, 105, 300],
      [16, "buy", "out", 2, 98, 700],
    ]);
    expect(await profitsByDay(path, { prices })).toMatchObject({ 11: 250, 12: 300, 15: 500, 16: 1000 });
    expect([...((await readUniverse(path)).rules[0].trades?.profits ?? [])]).toEqual([300, 700]);
  });

  it("closes one position by another", async () => {
    const path = deals(300, [
      [10, "buy", "in", 1, 99, 0],
      [12, "sell", "in", 1, 105, 0],
      [16, "sell", "out by", 1, 105, 300],
      [16, "buy", "out by", 1, 99, 0],
    ]);
    expect(await profitsByDay(path, { prices })).toMatchObject({ 11: 250, 12: 300, 16: 300 });
  });

  it("counts a charge as a loss, and a withdrawal as neither loss nor gain", async () => {
    const path = deals(290, [
      [10, "balance", "", "", "", -5000],
      [11, "buy", "in", 1, 99, 0],
      [12, "sell", "out", 1, 105, 300],
      [12, "commission", "", "", "", -10],
    ]);
    expect(totalReturn((await readUniverse(path)).rules[0].returns)).toBeCloseTo(290 / 5000, 12);
  });

  it("refuses deals that do not balance", async () => {
    await expect(readUniverse(deals(0, [[10, "buy", "in", 1, 99, 0]]))).rejects.toThrow("never closed");
    await expect(readUniverse(deals(0, [[10, "buy", "out", 1, 99, 0]]))).rejects.toThrow("more than is open");
  });

  it("refuses the tester's graph", async () => {
    const graph = "<DATE>\t<BALANCE>\t<EQUITY>\t<DEPOSIT LOAD>\n2024.01.08 00:00\t5000.00\t5000.00\t0.0000\n";
    await expect(readUniverse(write("graph.csv", utf16(graph)))).rejects.toThrow("not a daily curve");
  });
});

describe("MetaTrader 4", () => {
  const events = (total: number, rows: [number, string, number, number, number, number?][]) =>
    report(
      mt4,
      ">Balance<",
      total,
      rows.map(([day, type, order, size, price, profit = ""]) => [
        1,
        `2024.01.${day} 12:00`,
        type,
        order,
        size,
        price,
        0,
        0,
        profit,
        "",
      ]),
    );

  it("keeps the entry of what a partial close reopens", async () => {
    const path = events(200, [
      [10, "buy", 1, 2, 99],
      [12, "close", 1, 1, 105, 300],
      [12, "buy", 2, 1, 99],
      [17, "close at stop", 2, 1, 97, -100],
    ]);
    expect(await profitsByDay(path, { prices })).toMatchObject({ 11: 500, 12: 600, 15: 500, 17: 200 });
  });

  it("keeps the side of a position that is reopened every night", async () => {
    const path = events(350, [
      [12, "sell", 1, 1, 105],
      [15, "swap close", 1, 1, 103, 100],
      [15, "swap open", 2, 1, 103],
      [17, "close", 2, 1, 98, 250],
    ]);
    expect(await profitsByDay(path, { prices })).toMatchObject({ 15: 100, 16: 350, 17: 350 });
  });

  it("counts the passes of an optimization report, hidden ones included", async () => {
    const table = [
      ["Pass", "Profit", "Total trades", "Profit factor", "Payoff", "Drawdown $"],
      [7, 9, 3, 1, 1, 1],
      [2, 5, 3, 1, 1, 1],
    ];
    const page = mt4.slice(0, mt4.indexOf("<tr><td>Parameters")) + table.map(row).join("");
    await expect(readUniverse(write("optimization.htm", `${page}</table>`))).rejects.toThrow(
      "totals of 7 trials",
    );
  });

  it("tells a genetic optimization by the inputs in its tooltips", async () => {
    const kindOf = async (slows: number[]) => {
      const rows = slows.map((slow, pass) =>
        row([pass + 1, 9, 3, 1, 1, 1]).replace("<td", `<td title="Fast=${pass % 2}; Slow=${slow}; Lots=1; "`),
      );
      const page = mt4.slice(0, mt4.indexOf("<tr><td>Parameters")) + row([..."abcdef"]) + rows.join("");
      return (await readUniverse([fixture("metatrader/mt4.htm"), write("passes.htm", `${page}</table>`)]))
        .search.kind;
    };
    expect([await kindOf([50, 50, 60, 60]), await kindOf([50, 55, 60, 65])]).toEqual(["fixed", "adaptive"]);
  });
});

describe("optimization results", () => {
  const beside = (xml: string) => readUniverse([fixture("metatrader/mt5.html"), write("passes.xml", xml)]);

  it("are refused alone, naming the pass whose report to add", async () => {
    await expect(readUniverse(fixture("metatrader/optimization.xml"))).rejects.toThrow(
      /4 trials.*pass 0 \(Fast=5, Slow=50\)/,
    );
  });

  it("give the trial count beside a report", async () => {
    expect((await beside(passes)).search).toMatchObject({ kind: "fixed", trials: 4 });
  });

  it("show a genetic search by not filling their grid", async () => {
    expect((await beside(passes.replace(">100<", ">70<"))).search).toMatchObject({
      kind: "adaptive",
      trials: 4,
    });
  });

  it("end in a result or an InputError when damaged", async () => {
    await survivesDamage(fixture("metatrader/optimization.xml"), (path) =>
      readUniverse([fixture("metatrader/mt5.html"), path]),
    );
  });
});

for (const [path, trades, netProfit, first, last] of [
  ["mt5/report-en-utf16.html", 145, 12.48, "2024-01-01", "2025-12-30"],
  ["mt5/report-es-utf16.html.gz", 60, 1569.38, "2025-01-01", "2026-01-05"],
  ["mt5/report-build4000.xlsx", 206, 1_151_871.33, "2019-01-01", "2023-10-16"],
  ["mt5/report-eurusd-grid.xlsx", 336, 17_941.5, "2023-01-02", "2026-06-04"],
  ["mt4/report-en-partial-closes.htm", 85, 2583.59, "2017-01-03", "2021-12-30"],
  ["mt4/report-fr-cp1252.htm", 36, -797.76, "2017-09-04", "2017-10-19"],
  ["mt4/report-ru-cp1251.htm", 87, 755.67, "2018-01-02", "2018-04-03"],
] as const) {
  conforms(path, sample(path), {
    format: `metatrader-${path[2]}`,
    rules: 1,
    basis: "realised",
    trades,
    netProfit,
    first,
    last,
  });
}

it.skipIf(!hasSamples)("refuses a real graph, and counts the passes of a real optimization", async () => {
  const real = (name: string) => sample(`mt5/${name}`) as string;
  await expect(readUniverse(real("testergraph-eurusd-grid.csv"))).rejects.toThrow("not a daily curve");
  const { search } = await readUniverse([real("report-en-utf16.html"), real("optimizer-156-passes.xml")]);
  // Its 156 passes are scattered over 50 values of one input and 26 of the other.
  expect(search).toMatchObject({ kind: "adaptive", trials: 156 });
});
