import { check, totalReturn } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { readUniverse, toCsv } from "../src/index.ts";
import { curve, DAYS, file, MARKET, noise, RULE, read, table } from "./made-up.ts";

const sumOf = (values) => values.reduce((a, b) => a + b, 0);
const cumsum = (values, total = 0) => values.map((value) => (total += value));
const cumprod = (level, returns) => returns.map((change) => (level *= 1 + change));
const totalsOf = async (content, options = {}) =>
  (await read(content, options)).rules.map(({ returns }) => totalReturn(returns));
const near = (...totals) => totals.map((total) => expect.closeTo(total, 9));
const lines = (header, rows) => [header, ...rows].join("\n");
const profitOf = async (content, options = {}) =>
  (await read(content, { capital: 1e4, ...options })).rules[0].netProfit;

const EQUITY = cumprod(1e4, RULE);
const TOTAL = EQUITY.at(-1) / 1e4 - 1;
const PROFITS = EQUITY.map((value, row) => value - (EQUITY[row - 1] ?? 1e4));
const CLOSE = curve(317.2, MARKET);

describe("a curve without a base row", () => {
  it("keeps its first return where 1, the capital, or another rule's start is one step before it", async () => {
    expect(await totalsOf(table("date,strategy", cumprod(1, RULE)))).toEqual(near(TOTAL));
    expect(await totalsOf(table("date,equity", EQUITY), { capital: 1e4 })).toEqual(near(TOTAL));
    const idle = curve(1e4, MARKET);
    expect(await totalsOf(table("date,a,b", EQUITY, idle))).toEqual(near(TOTAL, idle.at(-1) / 1e4 - 1));
  });

  it("takes it from the return that agrees best", async () => {
    const gross = RULE.with(0, RULE[0] + 0.001).map((value, row) => value + (row % 9 ? 0 : 1e-4));
    expect(await totalsOf(table("date,gross return,net return,equity", gross, RULE, EQUITY))).toEqual(
      near(TOTAL),
    );
  });

  it("gains nothing from a start that is too far off, as in a part of a longer curve", async () => {
    const [part, index] = [curve(11_234, RULE), curve(1.1234, RULE)];
    const total = near(part.at(-1) / part[0] - 1);
    expect(await totalsOf(table("date,equity", part), { capital: 1e4 })).toEqual(total);
    expect(await totalsOf(table("date,nav", index))).toEqual(total);
  });

  it("stands beside a file that has one", async () => {
    const files = [EQUITY, curve(1e4, MARKET)].map((values, at) =>
      file(`${at}.csv`, table("date,equity", values)),
    );
    const { rules } = await readUniverse(files, { capital: 1e4 });
    expect(rules.map(({ returns }) => totalReturn(returns))).toEqual(
      near(TOTAL, curve(1, MARKET).at(-1) - 1),
    );
  });
});

describe("a daily table", () => {
  const rate = curve(1.0873, noise(7));
  const abroad = EQUITY.map((value, row) => value / rate[row]);
  const shares = DAYS.map((_, row) => (row % 30 < 15 ? 10 : -10));
  const spans = DAYS.map((_, row) => (row % 3 ? `${row % 3} days 00:00:00` : "00:00:00"));

  it.each([
    ["equity_usd,equity_eur", [EQUITY, abroad]],
    ["portfolio (USD),rate,portfolio (JPY)", [EQUITY, rate, abroad]],
    ["start equity,end equity", [[1e4, ...EQUITY], EQUITY]],
    ["close,agent_portfolio,bah_portfolio", [CLOSE, EQUITY, curve(1e4, MARKET)]],
    ["adjClose,rtnSPY,rtnPort", [CLOSE, MARKET, RULE]],
    ["price,shares,strategy_return", [CLOSE, shares, RULE]],
    ["held,return", [spans, RULE]],
    ["sma,SPY (benchmark)", [RULE, MARKET]],
    ["return,notes", [RULE, DAYS.map(() => "")]],
    ["cum_return_pct", [EQUITY.map((value) => value / 100 - 100)]],
    [
      "spread,net_pnl,net_pnl_pct,cum_pnl",
      [MARKET, PROFITS, PROFITS.map((profit) => profit / 1e4), cumsum(PROFITS)],
    ],
    ["signal,pnl", [shares.map(Math.sign), PROFITS]],
    ["total_pnl", [cumsum(PROFITS)]],
    ["equity", [cumsum(PROFITS)]],
    ["values", [cumsum(PROFITS)]],
    ["equity_eur,equity_usd", [abroad, EQUITY]],
  ])("has one account in %s", async (header, columns) => {
    expect(await totalsOf(table(`date,${header}`, ...columns), { capital: 1e4 })).toEqual(near(TOTAL));
  });

  it("keeps rules that are named after currencies", async () => {
    expect(await totalsOf(table("date,equity_eur,equity_jpy", EQUITY, cumprod(1e4, MARKET)))).toHaveLength(2);
  });

  it("tells a running total that never goes below zero from an index that grows fast", async () => {
    const totals = cumsum(PROFITS.map((profit) => profit + 40).with(0, 285));
    expect(await profitOf(table("date,equity", totals))).toBeCloseTo(totals.at(-1), 6);
    const index = cumprod(
      1,
      RULE.map((value, row) => (row < 20 ? 0.15 : value)),
    );
    expect(await totalsOf(table("date,equity", index), { capital: 1e4 })).toEqual(near(index.at(-1) - 1));
  });

  it("reads a running total as its question says", async () => {
    const content = table("date,pnl", cumsum(PROFITS));
    await expect(profitOf(content)).rejects.toThrow('`columns: {"value":"pnl"}`');
    expect(await profitOf(content, { columns: { value: "pnl" } })).toBeCloseTo(1e4 * TOTAL, 6);
  });

  it("takes the blank that a shift leaves in the first row as flat, and says so", async () => {
    const { rules, notes } = await read(table("date,a,b", RULE.with(0, ""), MARKET));
    expect(rules.map(({ returns }) => [...returns])).toEqual([RULE.with(0, 0), MARKET]);
    expect(notes.join()).toContain("counts as flat");
    await expect(read(table("date,a,b", RULE.with(1, ""), MARKET))).rejects.toThrow("missing");
  });

  it("tells one curve with several rows a day from unnamed rules", async () => {
    const twice = (other) =>
      lines(
        "date,equity",
        DAYS.flatMap((day, row) => [`${day},${other[row]}`, `${day},${EQUITY[row]}`]),
      );
    expect(await totalsOf(twice(EQUITY), { capital: 1e4 })).toEqual(near(TOTAL));
    await expect(read(twice(cumprod(1e4, MARKET)))).rejects.toThrow("appears twice");
  });

  it("trusts equity whose last row is listed again, with a return of 0", async () => {
    const returns = RULE.with(-1, 0.03);
    const equity = cumprod(1e4, returns);
    const content = `${table("date,returns,total", returns, equity)}\n${DAYS.at(-1)},0,${equity.at(-1)}`;
    expect(await totalsOf(content)).toEqual(near(equity.at(-1) / 1e4 - 1));
  });

  it("follows an account in the order of its rows within a day", async () => {
    const rows = [
      `${DAYS[0]} 09:00,100`,
      `${DAYS[1]} 11:00,120`,
      `${DAYS[1]} 10:00,90`,
      `${DAYS[2]} 10:00,99`,
    ];
    expect([...(await read(lines("time,equity", rows))).rules[0].returns]).toEqual(near(-0.1, 0.1));
  });

  it.each([
    [
      "empties and fills",
      table(
        "date,capital",
        shares.map((held, row) => (held > 0 ? 60 : EQUITY[row])),
      ),
    ],
    ["no rule's result", table("date,turnover", RULE.map(Math.abs))],
    ["like a summary", ",score\nAnnual return,0.1\nVolatility,0.2\nDrawdown,-0.3\nSharpe,0.5"],
    [
      "holds prices",
      table(
        "date,close,fast,slow,gap",
        CLOSE,
        ...[1, -1].map((sign) => CLOSE.map((value, row) => value + sign * 100 * RULE[row])),
        RULE.map((value) => 200 * value),
      ),
    ],
  ])("is refused where it %s", async (message, content) => {
    await expect(read(content)).rejects.toThrow(message);
  });

  it.each(["strategy,strategy_tc", "raw,net", "ret,ret_adj"])(
    "doubts the better of %s, which never trails",
    async (header) => {
      const net = MARKET.map((value, row) => value - (row % 2) * 0.002);
      for (const columns of [
        [MARKET, net],
        [curve(1e4, MARKET), curve(1e4, net)],
      ]) {
        const universe = await read(table(`date,${header}`, ...columns));
        const { reasons } = await check(universe, {
          benchmark: "cash",
          trials: 2,
          resamples: 300,
          threads: 1,
        });
        expect(reasons.map(({ code }) => code)).toContain("before-costs");
      }
    },
  );
});

/** 40 round trips with all the cash, at prices that slip by 0.1% and with fees of 0.05%. */
const ORDERS = [];
for (let [row, cash, shares] = [0, 1e4, 0]; row < 80; row++) {
  const side = row % 2 ? -1 : 1;
  const price = CLOSE[5 * row] * (1 + side / 1000);
  if (side > 0) shares = Math.floor(cash / price / 1.001);
  const [worth, slip] = [shares * price, (shares * CLOSE[5 * row]) / 1000];
  const [fee, gross] = [worth / 2000, side > 0 ? 0 : worth - ORDERS.at(-1).worth];
  cash -= side * worth + fee;
  ORDERS.push({
    date: DAYS[5 * row],
    side: side > 0 ? "BUY" : "SELL",
    price,
    shares,
    worth,
    slip,
    fee,
    gross,
    cash,
  });
}
const MADE = ORDERS.at(-1).cash - 1e4;
const orders = (header, cellsOf) =>
  lines(
    `date,side,price,${header}`,
    ORDERS.map((one, row) => [one.date, one.side, one.price, ...cellsOf(one, ORDERS[row - 1])]),
  );

describe("a log of orders", () => {
  it.each([
    ["qty,fee,slippage", ({ shares, fee, slip }) => [shares, fee, slip]],
    ["qty,fee,slippage,pnl", ({ shares, fee, slip, gross }) => [shares, fee, slip, gross]],
    ["qty,commission,pnl", ({ shares, fee, gross }) => [shares, fee, gross && gross - fee]],
    [
      "qty,fees,slippage,profit",
      ({ shares, fee, slip, gross }, before) => [shares, fee, slip, gross && gross - fee - before.fee],
    ],
    ["lot no,fee,closed pnl", ({ shares, fee, gross }) => [shares, fee, gross - fee]],
    [
      "qty,commission,net pnl",
      (one) => {
        const [buy, sale] = ORDERS.slice(ORDERS.indexOf(one) & ~1);
        return [one.shares, buy.fee + sale.fee, sale.gross - buy.fee - sale.fee];
      },
    ],
    ["qty,cost", ({ shares, fee }) => [shares, fee]],
    ["qty,fee,cost", ({ shares, fee, worth }) => [shares, fee, worth]],
    ["qty,fee,costs", ({ shares, fee, worth }) => [shares, fee, worth]],
    ["qty,fee,capital", ({ shares, fee, cash }) => [shares, fee, cash]],
    ["qty,fee,total_value", ({ shares, fee, worth }) => [shares, fee, worth]],
    ["amount,fee", ({ worth, fee }) => [worth, fee]],
    ["amount_usd,fee", ({ worth, fee }) => [worth, fee]],
  ])("ends with its cash, given %s", async (header, cellsOf) => {
    expect(await profitOf(orders(header, cellsOf))).toBeCloseTo(MADE, 6);
  });

  it("pays slippage that was worked out from its own prices", async () => {
    const content = orders("qty,fee,slippage", ({ shares, fee, worth }) => [shares, fee, worth / 500]);
    expect(await profitOf(content)).toBeCloseTo(MADE - sumOf(ORDERS.map(({ worth }) => worth / 500)), 6);
  });

  it("does not take its cash for the account", async () => {
    await expect(profitOf(orders("balance", ({ cash }) => [cash]))).rejects.toThrow("look like trades");
  });

  it("leaves out orders that were not filled", async () => {
    const rows = [
      `${DAYS[0]},buy,10,5,filled`,
      `${DAYS[1]},sell,99,5,Cancelled`,
      `${DAYS[2]},sell,11,5,filled`,
    ];
    expect(await profitOf(lines("date,side,price,qty,status", rows))).toBe(5);
  });

  it("does not take fills of different sizes for copies", async () => {
    const rows = DAYS.slice(0, 60).flatMap((day, row) =>
      (row >= 20 && row < 30 ? [0, 1] : [0]).map(
        (copy) => `${day} 10:00,sell,${(7 * row + 5 * copy) % 11},${(row % 5) - 1}`,
      ),
    );
    expect(await profitOf(lines("time,side,ntl,pnl", rows))).toBe(70);
  });

  it("pairs a symbol however it is typed, and names a side that it does not know", async () => {
    const content = lines("date,symbol,side,price,qty", [
      `${DAYS[0]},ZED,buy,10,5`,
      `${DAYS[1]},zed.,sell,11,5`,
    ]);
    expect(await profitOf(content)).toBe(5);
    await expect(profitOf(content.replace("sell", "split"))).rejects.toThrow('"split" is not a side');
  });

  it("keeps every trade of a list with fixed stops and targets", async () => {
    const rows = DAYS.slice(0, 40).map(
      (day, row) => `${day},${row % 2 ? "long" : "short"},${row % 4 < 2 ? 200 : -100}`,
    );
    expect(await profitOf(lines("date,side,pnl", rows))).toBe(2000);
  });

  it("takes a profit on each close, and the fees of every row", async () => {
    const rows = DAYS.slice(0, 4).map((day, row) => `${day},${row % 2 ? "CLOSE,1,7" : "OPEN,1,"}`);
    expect(await profitOf(lines("date,action,cost,gross pnl", rows))).toBe(10);
  });

  it("takes ES for a share among many shares", async () => {
    const rows = ["ES", ..."ABDEFGHIJK"].flatMap((symbol) => [
      `${DAYS[0]},${symbol},10,1`,
      `${DAYS[1]},${symbol},11,-1`,
    ]);
    expect(await profitOf(lines("date,symbol,price,qty", rows))).toBe(11);
  });

  it("values what is still open at its last price, and cannot pass on it", async () => {
    const moves = noise(3, 0.0015).slice(0, 400);
    const trips = moves.flatMap((move, row) => [
      `${DAYS[row]} 10:00,A,100,10`,
      `${DAYS[row]} 11:00,A,${100 + 100 * move},-10`,
    ]);
    const open = [`${DAYS[398]} 12:00,B,50,1`, `${DAYS[399]} 12:00,B,40,1`];
    const [closed, held] = await Promise.all(
      [trips, [...trips, ...open]].map((rows) =>
        read(lines("time,symbol,price,qty", rows), { capital: 1e4 }),
      ),
    );
    expect(held.rules[0].netProfit).toBeCloseTo(1000 * sumOf(moves) - 10, 6);
    const reasonsOf = async (universe) =>
      (await check(universe, { benchmark: "cash", trials: 1, resamples: 300, threads: 1 })).reasons.map(
        ({ code }) => code,
      );
    expect(await reasonsOf(closed)).toEqual([]);
    for (const universe of [held, await read(toCsv(held))])
      expect(await reasonsOf(universe)).toEqual(["realised-only"]);
  });
});

const TRIPS = ORDERS.filter(({ gross }) => gross).map((sale, at) => {
  const { date, price, fee } = ORDERS[2 * at];
  return {
    ...sale,
    entry: [date, sale.date, price, sale.price],
    move: sale.price - price,
    bought: price,
    entryFee: fee,
    net: sale.gross - fee - sale.fee,
  };
});

describe("a list of trades", () => {
  it.each([
    ["qty,fees,slippage,pnl", (one) => [one.shares, one.fee + one.entryFee, 2 * one.slip, one.net]],
    ["qty,entry_fee,exit_fee,pnl", (one) => [one.shares, one.entryFee, one.fee, one.gross - one.fee]],
    ["slippage,pnl", (one) => [one.slip, one.net]],
    ["qty,pnl,pnl_usd", (one) => [one.shares, one.move, one.net]],
    ["qty,profit,profit_amount", (one) => [one.shares, one.move, one.net]],
    ["qty,pnl_per_share,fees", (one) => [one.shares, one.move, one.fee + one.entryFee]],
    ["qty,pnl,fees", (one) => [one.shares, (100 * one.move) / one.bought, one.fee + one.entryFee]],
  ])("ends with its cash, given %s", async (header, cellsOf) => {
    const rows = TRIPS.map((one) => [...one.entry, ...cellsOf(one)]);
    expect(await profitOf(lines(`entry_time,exit_time,entry_price,exit_price,${header}`, rows))).toBeCloseTo(
      MADE,
      6,
    );
  });
});

describe("a report in several parts", () => {
  const trades = TRIPS.map(({ entry, net }) => ({ entry_time: entry[0], exit_time: entry[1], pnl: net }));
  const points = DAYS.map((date, row) => ({ date, equity: EQUITY[row] }));
  const months = DAYS.filter((_, row) => row % 21 === 0).map((date) => ({ date, return: 0.01 }));
  const report = (json) => readUniverse(file("run.json", JSON.stringify(json)), { capital: 1e4 });

  it.each([
    [
      "its equity before its trades",
      { sharpe: 1, trades, equity_curve: points, monthly_returns: months },
      [TOTAL],
    ],
    ["nested trades", { results: { trades, by_reason: [{ reason: "stop", count: 3 }] } }, [MADE / 1e4]],
    [
      "trades beside candles",
      { trades, bars: DAYS.map((date, row) => ({ date, close: CLOSE[row] })) },
      [MADE / 1e4],
    ],
    [
      "lists beside settings",
      { symbol: "Z", windows: [5, 20], dates: DAYS, equity: EQUITY, trades },
      [TOTAL],
    ],
    ["values by date", { sharpe: 1, equity: Object.fromEntries(points.map(Object.values)) }, [TOTAL]],
    ["pairs", { sharpe: 1, equity: points.map(Object.values) }, [TOTAL]],
    [
      "rules that are named after periods",
      { weekly: points, "12_month": points, monthly_rebalance: points, trades },
      [TOTAL, TOTAL, TOTAL],
    ],
    ["every run", [1, 2].map((sharpe) => ({ sharpe, trades })), [MADE / 1e4, MADE / 1e4]],
    [
      "every rule",
      { a: { trades, equity: points }, b: { trades, equity: points }, benchmark: points },
      [TOTAL, TOTAL],
    ],
  ])("gives %s", async (_, json, totals) => {
    expect((await report(json)).rules.map(({ returns }) => totalReturn(returns))).toEqual(near(...totals));
  });

  it("names what it leaves out, and counts the trials in a table of totals", async () => {
    const grid = Array.from({ length: 30 }, (_, fast) => ({ fast, sharpe: fast / 30 }));
    const { notes, search } = await report({ grid, best: points });
    expect([notes.join(), search.trials]).toEqual([expect.stringContaining('"grid"'), 30]);
  });

  it("does not drop rules that have only trades", async () => {
    await expect(report({ a: trades, b: trades, equity: points })).rejects.toThrow("2 lists of trades");
  });
});
