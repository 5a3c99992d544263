import { createRandom, fromBars, fromTrades } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { readBenchmark, readUniverse } from "../src/index.ts";
import { write, writeFolder } from "./conformance.ts";
import { prices, profitsByDay } from "./three-trades.ts";

const DAYS = Array.from({ length: 1050 }, (_, day) => new Date(Date.UTC(2020, 0, 6 + day)))
  .filter((date) => date.getUTCDay() % 6 > 0)
  .map((date) => date.toISOString().slice(0, 10));

/** Returns with exactly this mean. */
function noise(seed, mean = 0) {
  const random = createRandom(seed);
  const draws = DAYS.map(() => 0.008 * random.normal());
  const drawn = draws.reduce((a, b) => a + b) / draws.length;
  return draws.map((value) => value - drawn + mean);
}
function curve(start, returns, paid = DAYS.map(() => 0)) {
  let value = start;
  return returns.map((change, row) => (value = row ? value * (1 + change) + paid[row] : start));
}
const table = (header, ...columns) =>
  [header, ...DAYS.map((day, row) => [day, ...columns.map((column) => column[row])].join())].join("\n");
const read = (content, options = {}) => readUniverse(write("in.csv", content), options);
const namesOf = async (content) => (await read(content)).rules.map(({ name }) => name);
const [RULE, MARKET] = [noise(1), noise(2, 0.001)];

describe("a market among rules", () => {
  it.each([
    "SPY",
    "btc",
    "BTC-USD",
    "S&P 500",
    "^GSPC",
    "spy_return",
    "QQQ Close",
    "SPY buy & hold",
    "B&H",
    "buy_and_hold_aapl",
    "cum_market",
  ])("is left out when it is called %s", async (name) => {
    expect(await namesOf(table(`date,sma 5,${name}`, RULE, MARKET))).toEqual(["sma 5"]);
    expect(await namesOf(table(`date,sma 5,${name}`, curve(1e4, RULE), curve(317.2, MARKET)))).toEqual([
      "sma 5",
    ]);
  });

  it("is left out of a folder, unless every file is a market's", async () => {
    const [rule, market] = [RULE, MARKET].map((column) => table("date,return", column));
    const countIn = async (name) =>
      (await readUniverse(writeFolder({ [name]: rule, "SPY.csv": market, "notes.md": "x" }))).rules.length;
    expect([await countIn("sma.csv"), await countIn("XLE.csv")]).toEqual([1, 2]);
  });

  it("is refused when it is often flat, like a rule that traded it", async () => {
    const timed = RULE.map((value, row) => (row % 4 ? value : 0));
    await expect(read(table("date,Cardano,BTC", RULE, timed))).rejects.toThrow('name it "BTC rule"');
    await expect(read(table("date,Cardano,BTC", curve(1e4, RULE), curve(1e4, timed)))).rejects.toThrow(
      "flat",
    );
    expect(await namesOf(table("date,Cardano,BTC rule", RULE, timed))).toHaveLength(2);
  });

  it.each(["AAPL", "ADA/USDT", "market"])("is refused when %s would win", async (name) => {
    await expect(read(table(`date,sma 5,${name}`, RULE, MARKET))).rejects.toThrow(`column "${name}"`);
  });

  it.each([
    ["date,SPY,XLE,BTC-USD", [RULE, MARKET, RULE]],
    ["date,sma 5,RSI,spy timing", [RULE, MARKET, RULE]],
    ["date,sma 5,TREND,CARRY", [RULE, MARKET, RULE]],
    ["date,neural,neural net,elastic_net", [RULE, MARKET, RULE]],
    ["date,sma 5,XYZ,b", [MARKET, RULE, RULE]],
    ["date,sma 5,XYZ,b", [RULE, MARKET.map((value, row) => (row % 4 ? value : 0)), RULE]],
  ])("is not seen in %s", async (header, columns) => {
    expect(await namesOf(table(header, ...columns))).toHaveLength(3);
  });

  it("serves as a benchmark under its ticker", async () => {
    const { calendar } = await read(table("date,a", RULE));
    const returns = await readBenchmark(write("SPY.csv", table("date,SPY", curve(317.2, MARKET))), calendar);
    expect(returns[5]).toBeCloseTo(MARKET[5], 12);
  });

  it("or a holding cannot win beside the account's equity", async () => {
    const beside = (header) => table(`date,${header}`, curve(1e4, RULE), curve(9000, MARKET));
    for (const header of ["equity,position_value", "nav,market value", "Equity (USD),Cash (USD)"])
      expect(await namesOf(beside(header))).toEqual(["in"]);
    await expect(read(beside("equity,long book"))).rejects.toThrow("`columns: ");
    expect((await read(beside("equity,long book"), { columns: { value: "equity" } })).rules).toHaveLength(1);
  });

  it("is told from equity by where it starts", async () => {
    const closes = curve(317.2, MARKET);
    await expect(read(table("date,SPY", closes))).rejects.toThrow("like a market's price");
    await expect(read(table("date,equity,sma_50", curve(1e4, RULE), closes))).rejects.toThrow(
      "starts at 317.2",
    );
    expect((await read(table("date,SPY", closes), { values: "equity" })).rules).toHaveLength(1);
    expect(await namesOf(table("date,SPY", curve(9990.01, MARKET)))).toEqual(["SPY"]);
  });
});

describe("money paid in", () => {
  const isNewMonth = (row) => row > 0 && DAYS[row].slice(5, 7) !== DAYS[row - 1]?.slice(5, 7);
  const random = createRandom(5);
  it.each(
    Object.entries({
      "at the start of each month": DAYS.map((_, row) => (isNewMonth(row) ? 250 : 0)),
      "at the end of each month": DAYS.map((_, row) =>
        row + 1 < DAYS.length && isNewMonth(row + 1) ? 250 : 0,
      ),
      "every other week": DAYS.map((_, row) => (row % 10 === 4 ? 150 : 0)),
      "now and then": DAYS.map(() => (random.uniform() < 0.03 ? 700 : 0)),
      "three times": DAYS.map((_, row) => ([90, 333, 610].includes(row) ? 5000 : 0)),
    }),
  )("%s is refused until it is listed or confirmed", async (_, paid) => {
    const equity = curve(1e4, RULE, paid);
    await expect(read(table("date,equity", equity))).rejects.toThrow(/row \d+.*like money paid in/);
    const wrongSign = paid.map((amount) => -amount);
    await expect(read(table("date,equity,cash flow", equity, wrongSign))).rejects.toThrow("positive amounts");
    const total = paid.slice(1).reduce((a, b) => a + b);
    const [listed] = (await read(table("date,equity,deposit", equity, paid))).rules;
    expect(listed.netProfit).toBeCloseTo(equity.at(-1) - 1e4 - total, 6);
    expect((await read(table("date,equity", equity), { values: "equity" })).rules).toHaveLength(1);
  });

  it("is not seen in plain gains, in a trend cut by stops, or where the rest is enough", async () => {
    const stopped = DAYS.map((_, row) => (random.uniform() < 0.1 ? 0.06 : -0.005 + RULE[row] / 20));
    const lucky = noise(3, 0.002).with(400, 0.3);
    const plain = Array.from({ length: 20 }, (_, seed) => noise(seed, 0.0007));
    for (const returns of [stopped, lucky, ...plain])
      expect(await namesOf(table("date,equity", curve(1e4, returns)))).toHaveLength(1);
  });
});

describe("costs", () => {
  const costs = DAYS.map((_, row) => (row % 5 ? 0 : 0.002));
  const net = MARKET.map((value, row) => value - costs[row]);

  it.each(["return,cost", "gross return,costs", "strategy_return,Slippage", "a,transaction_cost"])(
    "beside a return that may be gross are refused: %s",
    async (header) => {
      await expect(read(table(`date,${header}`, MARKET, costs))).rejects.toThrow("were taken off");
    },
  );

  it.each([
    ["net return,cost", [net, costs]],
    ["return,cost", [net, DAYS.map(() => 0)]],
    ["return,gross return,fees", [net, MARKET, costs]],
    ["return,equity,fees", [net, curve(1e4, net), costs]],
    ["gross,after costs", [MARKET, net]],
    ["sma,sma_net", [MARKET, net]],
    ["strategy,net", [MARKET, net]],
    ["return_after_fees,fees,position", [net, costs, DAYS.map(() => 1)]],
    ["return net,close,management fee", [net, curve(317.2, RULE), costs]],
    ["daily return net,fees,turnover", [net, costs, costs]],
    ["net return,Daily PnL,Max Drawdown,Num Trades", [net, MARKET, RULE, costs]],
  ])("leave the net return of %s", async (header, columns) => {
    expect(
      (await read(table(`date,${header}`, ...columns))).rules.map(({ returns }) => [...returns]),
    ).toEqual([net]);
  });

  it("are known to be paid where a day loses just them, and are not rules", async () => {
    const entering = net.map((value, row) => (row % 10 ? value : -costs[row]));
    expect(await namesOf(table("date,return,cost", entering, costs))).toHaveLength(1);
    expect(await namesOf(table("date,gross margin,funding", MARKET, RULE))).toHaveLength(2);
  });

  it("are no rule as a running total, while a curve called funding is one", async () => {
    const paid = DAYS.map((_, row) => 5 + row);
    expect(await namesOf(table("date,equity,cum_fees", curve(1e4, RULE), paid))).toEqual(["in"]);
    await expect(read(table("date,return,cum_fees", MARKET, paid))).rejects.toThrow("were taken off");
    const curves = table("date,trend,funding", curve(1e4, MARKET), curve(1e4, RULE));
    expect(await namesOf(curves)).toEqual(["trend", "funding"]);
  });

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
