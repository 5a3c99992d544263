import { createRandom, fromBars, fromTrades } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { write } from "./conformance.ts";
import { curve, DAYS, RULE, read, table } from "./made-up.ts";
import { prices, profitsByDay } from "./three-trades.ts";

describe("costs", () => {
  it.each([
    ["Commission (USD)", "3", 97],
    ["Comm.,Borrow fee,Tax", "1,2,3", 94],
    ["entry_fee,exit_fee,total_fees", "1,2,3", 97],
    ["cost,fee rate,fee currency", "5000,0.1,USD", 100],
  ])("of a trade are found under %s", async (headings, cells, profit) => {
    const list = `exit time,profit,${headings}\n2024-01-08,100,${cells}\n2024-01-09,100,${cells}`;
    expect((await read(list, { capital: 1000 })).rules[0].netProfit).toBe(2 * profit);
  });

  it("come off daily profits and fills, and leave a running total checked", async () => {
    const profitOf = async (list) => (await read(list, { capital: 1000 })).rules[0].netProfit;
    expect(await profitOf("date,pnl,fees\n2024-01-08,10,1\n2024-01-09,10,1")).toBe(18);
    expect(await profitOf("date,price,qty,fee,tax\n2024-01-08,10,1,1,0\n2024-01-09,20,-1,1,2")).toBe(6);
    const running = (first, last) =>
      `exit time,pnl,fee,cum pnl\n2024-01-08,10,1,${first}\n2024-01-09,10,1,${last}`;
    expect([await profitOf(running(10, 20)), await profitOf(running(9, 18))]).toEqual([18, 18]);
    await expect(profitOf(running(10, -30))).rejects.toThrow("the source states");
  });
});

describe("repeated trades", () => {
  const rows = DAYS.slice(0, 60).map(
    (day, row) => `${day} 10:00,${day} 15:00,${(1e4 * RULE[row]).toFixed(2)}`,
  );
  const countOf = async (list, header = "entry time,exit time,profit") =>
    (await read([header, ...list].join("\n"), { capital: 1e4 })).rules[0].trades?.profits.length;
  const overlapping = [...rows.slice(0, 40), ...rows.slice(30)];

  it.each([
    ["pasted twice", [...rows, ...rows], "row 62: It repeats row 2"],
    ["overlapping", overlapping, "row 42: It repeats row 32"],
    ["overlapping, newest first", overlapping.toReversed(), "row 32: It repeats row 22"],
    ["overlapping and sorted", overlapping.toSorted(), "row 33: It repeats row 32"],
  ])("are refused when %s", async (_, list, message) => {
    await expect(countOf(list)).rejects.toThrow(message);
  });

  it("are told from lots by a broker's ticket, and not by a count", async () => {
    const numbered = overlapping.toSorted().map((row, index) => `${row},${index}`);
    expect(await countOf(numbered, "entry time,exit time,profit,ticket")).toBe(70);
    await expect(countOf(numbered, "entry time,exit time,profit,trade #")).rejects.toThrow('"ticket"');
  });

  it("are refused among fills", async () => {
    const fills = DAYS.slice(0, 6).map((day, row) => `${day},${100 + row},${row % 2 ? -1 : 1}`);
    await expect(countOf([...fills, ...fills.slice(2)], "date,price,qty")).rejects.toThrow(
      "It repeats row 4",
    );
  });

  it("are read as lots of a pyramid, or as copies in other accounts", async () => {
    const random = createRandom(4);
    for (const share of [0.05, 0.3, 0.6, 0.9, 1]) {
      const lots = rows.flatMap((row) => (random.uniform() < share ? [row, row] : [row]));
      expect(await countOf(lots)).toBe(lots.length);
    }
    const copies = ["A", "B"].flatMap((account) => rows.map((row) => `${row},${account}`));
    expect(await countOf(copies, "entry time,exit time,profit,account")).toBe(120);
  });
});

describe("losses between rows", () => {
  const [header, ...rows] = table("date,equity", curve(1e4, RULE)).split("\n");
  const basisOf = async (keep) => (await read([header, ...rows.filter(keep)].join("\n"))).rules[0].basis;

  it("make equity realised when it has a row for each trade, but not for each week or with one hole", async () => {
    const random = createRandom(6);
    expect(await basisOf(() => random.uniform() < 0.2)).toBe("realised");
    expect(await basisOf((_, row) => row % 5 === 0)).toBe("marked");
    expect(await basisOf((_, row) => row < 100 || row > 120)).toBe("marked");
  });

  it("stop returns with a hole, unless it is confirmed or outside the window", async () => {
    const holed = table("date,a", RULE).replace(/^2020-03.*\n/gm, "");
    await expect(read(holed)).rejects.toThrow("no rows between 2020-02-28 and 2020-04-01");
    expect((await read(holed, { values: "returns" })).notes.join()).toContain("not tested");
    expect((await read(holed, { from: "2020-04-01" })).notes).toEqual([]);
    await expect(read("date,a\n2024-01,0.01\n2024-02,0.02\n2024-04,0.01\n2024-05,0")).rejects.toThrow(
      "no rows",
    );
  });

  it("are marked at the contract's size in a plain list of futures", async () => {
    const list = `side,qty,entry time,entry price,exit time,exit price,fee,net profit
      long,2,2024-01-08,100,2024-01-11,104,8,392
      short,1,2024-01-12,105,2024-01-16,98,4,346`;
    expect(await profitsByDay(write("a.csv", list), { prices })).toMatchObject({ 9: 200, 10: -100, 15: 492 });
  });

  it("stop trades from code whose wins show a missing point value", () => {
    const bars = fromBars([100, 90, 104].map((close, day) => ({ time: DAYS[day], close })));
    const trade = {
      side: "long",
      quantity: 1,
      entryTime: DAYS[0],
      entryPrice: 100,
      exitTime: DAYS[2],
      exitPrice: 104,
      profit: 200,
    } as const;
    const build = (only) => fromTrades({ rules: { a: [only] }, capital: 1e4, prices: bars });
    expect(() => build(trade)).toThrow("50 times");
    expect(build({ ...trade, pointValue: 50 }).rules[0].returns[1]).toBe(-0.05);
  });
});
