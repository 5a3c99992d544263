import { join } from "node:path";
import { check, createRandom, fromBars, fromEquity, fromTrials } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { readBenchmark, readUniverse, toCsv } from "../src/index.ts";
import { curve, DAYS, file, MARKET, namesOf, noise, RULE, read, table } from "./made-up.ts";

const READING = ["deposits", "not-a-rule", "before-costs", "units"];

/** "fail", or the doubts about reading that hold back a pass. */
async function doubtsOn(universe, options = {}) {
  const { rules } = await universe;
  const settings = { benchmark: "cash", trials: rules.length, resamples: 300, threads: 1, ...options };
  const { verdict, reasons } = await check(await universe, settings);
  return verdict === "fail"
    ? verdict
    : reasons.map(({ code }) => code).filter((code) => READING.includes(code));
}

describe("a market among rules", () => {
  it.each([
    "SPY",
    "btc",
    "BTC-USD",
    "S&P 500",
    "^GSPC",
    "spy_return",
    "QQQ Close",
    "AAPL",
    "ADA/USDT",
    "EURUSD=X",
    "Nikkei 225",
    "沪深300",
    "baseline",
    "market",
    "returns",
  ])("called %s is a trial, which cannot pass until it is vouched for or ignored", async (name) => {
    const content = table(`date,sma 5,${name}`, RULE, MARKET);
    expect(await namesOf(content)).toEqual(["sma 5", name]);
    expect(await doubtsOn(read(content))).toEqual(["not-a-rule"]);
    expect(await doubtsOn(read(content), { accept: "not-a-rule" })).toEqual([]);
    expect(await doubtsOn(read(content, { ignore: name }))).toBe("fail");
  });

  it.each(["SPY buy & hold", "B&H", "buy_and_hold_aapl", "cum_market", "eq_buyhold"])(
    "is left out when it says so, as %s",
    async (name) => {
      expect(await namesOf(table(`date,sma 5,${name}`, curve(1e4, RULE), curve(317.2, MARKET)))).toEqual([
        "sma 5",
      ]);
    },
  );

  it("is doubted by a file's name and in a long table too", async () => {
    const files = [
      file("sma.csv", table("date,return", RULE)),
      file("SPY.csv", table("date,return", MARKET)),
    ];
    const rows = DAYS.flatMap((day, row) => [`${day},sma,${RULE[row]}`, `${day},SPY,${MARKET[row]}`]);
    for (const inputs of [files, file("long.csv", ["date,rule,return", ...rows].join("\n"))]) {
      expect(await doubtsOn(readUniverse(inputs))).toEqual(["not-a-rule"]);
      expect((await readUniverse(inputs, { ignore: ["SPY"] })).search.trials).toBe(1);
    }
    await expect(readUniverse(files, { ignore: "SYP" })).rejects.toThrow('no column or rule "SYP"');
  });

  it.each([
    ["date,sma 5,RSI", MARKET],
    ["date,sma 5,spy timing", MARKET],
    ["date,neural,neural net", MARKET],
    ["date,sma 5,BTC", MARKET.map((value, row) => (row % 9 ? value : 0))],
  ])("is not seen in %s", async (header, winner) => {
    expect(await namesOf(table(header, RULE, winner))).toHaveLength(2);
    expect(await doubtsOn(read(table(header, RULE, winner)))).toEqual([]);
  });

  it("holds back no other rule, and still raises the bar", async () => {
    expect(await doubtsOn(read(table("date,sma 5,SPY", MARKET, RULE)))).toEqual([]);
    const others = [3, 4, 5, 6, 7].map((seed) => noise(seed));
    const content = table("date,combo,BTC,ETH,SOL,XRP,BNB", noise(8, 0.00056), ...others);
    expect(await doubtsOn(read(content))).toBe("fail");
    expect(await doubtsOn(read(content, { ignore: ["BTC", "ETH", "SOL", "XRP", "BNB"] }))).toEqual([]);
  });

  it("serves as a benchmark under its ticker", async () => {
    const { calendar } = await read(table("date,a", RULE));
    const returns = await readBenchmark(file("SPY.csv", table("date,SPY", curve(317.2, MARKET))), calendar);
    expect(returns[5]).toBeCloseTo(MARKET[5], 12);
  });

  it("or a holding cannot win beside the account's equity", async () => {
    const beside = (header, start = 9000) => table(`date,${header}`, curve(1e4, RULE), curve(start, MARKET));
    for (const header of ["equity,position_value", "nav,market value", "Equity (USD),Cash (USD)"])
      expect(await namesOf(beside(header))).toEqual(["in"]);
    expect(await namesOf(beside("equity,sma_50", 317.2))).toEqual(["in"]);
    expect(await doubtsOn(read(beside("equity,long book")))).toEqual(["not-a-rule"]);
    expect(await doubtsOn(read(beside("sma 5,closes", 317.2)))).toEqual(["not-a-rule"]);
    expect(await doubtsOn(read(table("date,SPY", curve(317.2, MARKET))))).toEqual(["not-a-rule"]);
  });
});

describe("money paid in", () => {
  const isNewMonth = (row) => row > 0 && DAYS[row]?.slice(5, 7) !== DAYS[row - 1].slice(5, 7);
  const monthly = DAYS.map((_, row) => (isNewMonth(row) ? 400 : 0));
  const random = createRandom(5);
  it.each(
    Object.entries({
      "at the start of each month": monthly,
      "at the end of each month": DAYS.map((_, row) => (isNewMonth(row + 1) ? 400 : 0)),
      "every other week": DAYS.map((_, row) => (row % 10 === 4 ? 150 : 0)),
      "now and then": DAYS.map(() => (random.uniform() < 0.03 ? 700 : 0)),
    }),
  )("%s cannot pass until it is listed or vouched for", async (_, paid) => {
    const equity = curve(1e4, RULE, paid);
    expect(await doubtsOn(read(table("date,equity", equity), { values: "equity" }))).toEqual(["deposits"]);
    expect(await doubtsOn(read(table("date,equity", equity)), { accept: "deposits" })).toEqual([]);
    const wrongSign = paid.map((amount) => -amount);
    expect(await doubtsOn(read(table("date,equity,cash flow", equity, wrongSign)))).toEqual(["deposits"]);
    expect(await doubtsOn(read(table("date,equity,deposit", equity, paid)))).toBe("fail");
  });

  it("is weighed for the rule that is judged, not the one that grew most", async () => {
    const calm = curve(
      1e4,
      RULE.map((value) => value / 4),
      monthly.map((amount) => amount / 4),
    );
    const wild = curve(
      1e4,
      noise(9, 0.0003).map((value) => 3 * value),
    );
    expect(wild.at(-1)).toBeGreaterThan(calm.at(-1));
    expect(await doubtsOn(read(table("date,a,b", calm, wild)), { test: "sharpe" })).toEqual(["deposits"]);
  });

  it("is seen behind the market's noise", async () => {
    const prices = fromBars(curve(100, RULE).map((close, day) => ({ time: DAYS[day], close })));
    const held = curve(
      1e4,
      RULE.map((value, day) => value + MARKET[day] / 50),
      monthly.map((amount) => amount / 10),
    );
    expect(
      await doubtsOn(read(table("date,equity", held), { prices }), { benchmark: "buy-and-hold" }),
    ).toEqual(["deposits"]);
  });

  it("is presumed in monthly rows of money, unless they have a flat month or list their deposits", async () => {
    const months = Array.from(
      { length: 120 },
      (_, month) => `${2010 + Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, "0")}`,
    );
    const rows = (header, values) =>
      [header, ...months.map((month, row) => `${month},${values[row]}`)].join("\n");
    for (const seed of [1, 2, 3, 4, 5]) {
      const fed = curve(
        1e4,
        noise(seed).map((value) => 4 * value),
        months.map(() => 500),
      );
      expect(await doubtsOn(read(rows("date,equity", fed)))).toEqual(["deposits"]);
    }
    const edge = noise(1, 0.003).map((value) => 3 * value);
    expect(await doubtsOn(read(rows("date,equity", curve(1e4, edge.with(7, 0)))))).toEqual([]);
    expect(await doubtsOn(read(rows("date,equity", curve(1, edge))))).toEqual([]);
    expect(
      await doubtsOn(
        read(
          rows(
            "date,equity,deposit",
            curve(1e4, edge).map((value) => `${value},0`),
          ),
        ),
      ),
    ).toEqual([]);
  });

  it("is not seen in plain gains, in a trend cut by stops, or where the rest is enough", async () => {
    const stopped = DAYS.map((_, row) => (random.uniform() < 0.1 ? 0.06 : -0.005 + RULE[row] / 20));
    const lucky = noise(3, 0.002).with(400, 0.3);
    const plain = Array.from({ length: 20 }, (_, seed) => noise(seed, 0.0008));
    for (const returns of [stopped, lucky, ...plain])
      expect(await doubtsOn(read(table("date,equity", curve(1e4, returns))))).not.toContain("deposits");
  });

  it("is suspected of fromEquity, and not of a backtester's own equity", async () => {
    const equity = curve(1e4, RULE, monthly);
    expect(await doubtsOn(fromEquity({ dates: DAYS, rules: { a: equity } }))).toEqual(["deposits"]);
    expect(await doubtsOn(fromTrials([{ name: "a", times: DAYS, equity }]))).toEqual([]);
  });

  it("is not laundered by a saved table, or by a column of the equity's changes", async () => {
    const equity = curve(1e4, RULE, monthly);
    expect(await doubtsOn(read(toCsv(await read(table("date,equity", equity)))))).toEqual(["deposits"]);
    const changes = equity.map((value, row) => value / (equity[row - 1] ?? value) - 1);
    for (const header of ["date,return,equity", "date,return,konto"])
      expect(await doubtsOn(read(table(header, changes, equity)))).toEqual(["deposits"]);
  });
});

describe("costs", () => {
  const costs = DAYS.map((_, row) => (row % 5 ? 0 : 0.002));
  const net = MARKET.map((value, row) => value - costs[row]);

  it.each(["return,cost", "gross return,costs", "strategy_return,Slippage", "a,transaction_cost"])(
    "beside a return that may be gross hold back its pass: %s",
    async (header) => {
      expect(await doubtsOn(read(table(`date,${header}`, MARKET, costs)))).toEqual(["before-costs"]);
    },
  );

  it("do not hold back a pass that they could not change, unless their unit is unknown", async () => {
    expect(
      await doubtsOn(
        read(
          table(
            "date,return,cost",
            MARKET,
            costs.map((cost) => cost / 50),
          ),
        ),
      ),
    ).toEqual([]);
    const paid = DAYS.map((_, row) => 5 + row);
    expect(await doubtsOn(read(table("date,return,cum_fees", MARKET, paid)))).toEqual(["before-costs"]);
  });

  it.each([
    ["net return,cost", [net, costs]],
    ["return,cost", [net, DAYS.map(() => 0)]],
    ["return,gross return,fees", [net, MARKET, costs]],
    ["return,equity,fees", [net, curve(1e4, net), costs]],
    ["strategy,return,fees", [net, MARKET, costs]],
    ["gross,after costs", [MARKET, net]],
    ["sma,sma_net", [MARKET, net]],
    ["strategy,net", [MARKET, net]],
    ["return_after_fees,fees,position", [net, costs, DAYS.map(() => 1)]],
    ["return net,close,management fee", [net, curve(317.2, RULE), costs]],
    ["daily return net,fees,turnover", [net, costs, costs]],
    ["net return,Daily PnL,Max Drawdown,Num Trades", [net, MARKET, RULE, costs]],
  ])("leave the net return of %s", async (header, columns) => {
    const { rules } = await read(table(`date,${header}`, ...columns));
    expect(rules.map(({ returns }) => [...returns])).toEqual([net.map((value) => expect.closeTo(value, 12))]);
    expect(rules[0].suspicions?.map(({ code }) => code) ?? []).not.toContain("before-costs");
  });

  it("are known to be paid where a day loses just them, and are not rules", async () => {
    const entering = net.map((value, row) => (row % 10 ? value : -costs[row]));
    expect((await read(table("date,return,cost", entering, costs))).rules).toMatchObject([
      { suspicions: [{ code: "units" }] },
    ]);
    expect(await namesOf(table("date,gross margin,funding", MARKET, RULE))).toHaveLength(2);
    expect(await namesOf(table("date,trend,funding", curve(1e4, MARKET), curve(1e4, RULE)))).toHaveLength(2);
  });
});

describe("percent that is small enough for fractions", () => {
  const percent = table(
    "date,carry",
    noise(1, 0.002).map((value) => 6 * value),
  );
  const rate = { benchmark: { rate: 0.04 } };

  it("cannot pass until its unit is stated, even through a saved table", async () => {
    expect(await doubtsOn(read(percent), rate)).toEqual(["units"]);
    expect(await doubtsOn(read(percent))).toEqual([]);
    expect(await doubtsOn(read(toCsv(await read(percent))), rate)).toEqual(["units"]);
    expect(await doubtsOn(read(percent, { values: "percent" }), rate)).toBe("fail");
    expect(await doubtsOn(read(percent, { values: "returns" }), rate)).toEqual([]);
  });
});

it.skipIf(!process.env.LUCKCHECK_SHARED).each([
  ["rules-named-like-tickers", {}, "fail"],
  ["deposits-beside-a-rule", { test: "sharpe" }, ["deposits"]],
  ["deposits-monthly", {}, ["deposits"]],
  ["small-percent", { benchmark: { rate: 0.04 } }, ["units"]],
  ["turn-of-month-equity", { accept: "deposits" }, []],
])("judges the case %s rightly", async (name, options, expected) => {
  const path = join(process.env.LUCKCHECK_SHARED, "cases/files", `${name}.csv`);
  expect(await doubtsOn(readUniverse(path), options)).toEqual(expected);
});
