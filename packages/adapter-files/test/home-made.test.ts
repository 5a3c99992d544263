import { join } from "node:path";
import { createRandom, totalReturn } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { findFiles, readUniverse } from "../src/index.ts";
import { writeFolder } from "./conformance.ts";
import { curve, DAYS, file, MARKET, noise, RULE, read, table } from "./made-up.ts";

const EQUITY = curve(1e4, RULE);
const CLOSE = curve(317.2, MARKET);
const TOTAL = EQUITY.at(-1) / 1e4 - 1;
const changes = (levels, change = (ratio) => ratio - 1) =>
  levels.map((level, row) => change(level / (levels[row - 1] ?? level)));
const totalsOf = async (content, options = {}) =>
  (await read(content, options)).rules.map(({ returns }) => Number(totalReturn(returns).toFixed(9)));
const ONE = [Number(TOTAL.toFixed(9))];
const HELD = DAYS.map((_, row) => (row % 30 < 15 ? 0 : 0.6 * EQUITY[row]));
const CASH = EQUITY.map((value, row) => value - HELD[row]);
let peak = 0;
const PEAK = EQUITY.map((value) => (peak = Math.max(peak, value)));

describe("a table's arithmetic", () => {
  it.each([
    ["nav,return", [EQUITY, changes(EQUITY, Math.log)]],
    ["return,cumulative", [changes(EQUITY, Math.log), curve(1, RULE)]],
    ["return,equity", [changes(EQUITY).map((value) => value + 0.002), EQUITY]],
    ["wandel,konto", [changes(EQUITY, (ratio) => 100 * (ratio - 1)), EQUITY]],
    ["a,b,c", [CASH, HELD, EQUITY]],
    ["cash,holdings_value,equity", [CASH, HELD, EQUITY]],
    ["capital,equity", [CASH, EQUITY]],
    ["regime,equity", [HELD.map((held) => (held ? "long" : "cash")), EQUITY]],
    ["strategy,equity", [HELD.map((held) => (held ? "trend" : "carry")), EQUITY]],
    ["balance,equity", [EQUITY.map((_, row) => EQUITY[row - (row % 9)]), EQUITY]],
    [
      "close,sma_50,returns,equity",
      [CLOSE, CLOSE.map((value, row) => (row < 50 ? "" : value - 1)), changes(CLOSE), EQUITY],
    ],
    ["cumulative_return", [EQUITY.map((value) => value / 1e4 - 1)]],
    ["Cum. return (%)", [EQUITY.map((value) => value / 100 - 100)]],
    ["cumprod", [curve(1, RULE).with(0, "")]],
    ["策略净值,基准净值", [EQUITY, CLOSE]],
  ])("finds the account in %s", async (header, columns) => {
    expect(await totalsOf(table(`date,${header}`, ...columns))).toEqual(ONE);
  });

  it("says what each column was taken for", async () => {
    const { tables } = await read(table("date,bar,depot,konto,wandel", CASH, HELD, EQUITY, changes(EQUITY)));
    expect(tables[0].columns.map(({ role }) => role)).toEqual([
      "date",
      'a part of "konto"',
      'a part of "konto"',
      "equity",
      'the change in "konto"',
    ]);
  });

  it("counts the first row's return where a column gives it", async () => {
    const grown = EQUITY.map((value) => value * 1.01);
    expect(await totalsOf(table("date,return,equity", changes(grown).with(0, 0.01), grown))).toEqual([
      expect.closeTo(1.01 * (1 + TOTAL) - 1, 8),
    ]);
  });

  it("keeps every trial beside the account, even one that never traded or blew up", async () => {
    const [flat, ruined] = [DAYS.map(() => 1e4), DAYS.map((_, row) => (row < 9 ? 1e4 : -500))];
    expect(await totalsOf(table("date,equity,a,b,c", EQUITY, curve(1e4, MARKET), flat, ruined))).toHaveLength(
      4,
    );
    expect(
      await totalsOf(table("date,low,medium,high", ...[3, 4, 5].map((seed) => curve(1e4, noise(seed))))),
    ).toHaveLength(3);
    await expect(
      read(
        table(
          "date,a_equity,b_equity",
          EQUITY,
          DAYS.map(() => ""),
        ),
      ),
    ).rejects.toThrow("missing");
  });

  it("takes a sum that was invested so far for deposits", async () => {
    const paid = DAYS.map((_, row) => (row % 20 === 19 ? 500 : 0));
    let sum = 1e4;
    const invested = paid.map((amount) => (sum += amount));
    const fed = curve(1e4, RULE, paid);
    for (const heading of ["total_invested", "acumulado"])
      expect((await read(table(`date,${heading},equity`, invested, fed))).rules[0].netProfit).toBeCloseTo(
        fed.at(-1) - sum,
        6,
      );
  });

  it("asks where equity jumps ahead of its own return, or a column is of another kind", async () => {
    const fed = curve(
      1e4,
      RULE,
      DAYS.map((_, row) => (row % 100 === 99 ? 2000 : 0)),
    );
    await expect(read(table("date,return,equity", RULE, fed))).rejects.toThrow("as if money was paid in");
    await expect(read(table("date,equity,other", EQUITY, MARKET))).rejects.toMatchObject({
      table: {
        header: ["date", "equity", "other"],
        rows: [[DAYS[0], "10000", String(MARKET[0])], expect.anything(), expect.anything()],
      },
    });
  });

  it("takes the last value of a time that equity lists twice, but not of returns or of unnamed rules", async () => {
    const doubled = (content, isDoubled) =>
      content
        .split("\n")
        .flatMap((line, row) => (row > 1 && isDoubled(row) ? [line.replace(/,.*/, ",9999"), line] : [line]))
        .join("\n");
    expect(await totalsOf(doubled(table("date,equity", EQUITY), (row) => row % 3 > 0))).toEqual(ONE);
    await expect(read(doubled(table("date,equity", EQUITY), () => true))).rejects.toThrow("appears twice");
    await expect(read(table("date,return", RULE).replace(DAYS[5], DAYS[4]))).rejects.toThrow("appears twice");
  });

  it("does not take a price for the account because its change stands beside it", async () => {
    await expect(read(table("date,SPX close,move", CLOSE, changes(CLOSE)))).rejects.toThrow(
      "looks like equity or prices",
    );
  });

  it("takes a tiny daily profit for a return", async () => {
    expect(await totalsOf(table("date,pnl", changes(EQUITY)), { capital: 1e4 })).toEqual(ONE);
    await expect(read(table("date,pnl", changes(EQUITY)))).rejects.toThrow("`capital` option or, if");
  });

  it("tells a long table's parameters from a state that changes", async () => {
    const rows = DAYS.flatMap((day, row) =>
      [5, 10].map((fast) => [
        day,
        fast,
        (row * fast) % 7 < 3 ? "up" : "down",
        (fast > 5 ? MARKET : RULE)[row],
      ]),
    );
    const { rules } = await read(["date,fast,state,return", ...rows].join("\n"));
    expect(rules.map(({ params, returns }) => [params, [...returns]])).toEqual([
      [{ fast: 5 }, RULE],
      [{ fast: 10 }, MARKET],
    ]);
  });
});

/** The table under other headings, in another order, with some of `extras`. */
function disguise(random, columns, extras) {
  const shuffled = [...columns, ...extras.filter(() => random.below(2))]
    .map(([headings, cells]) => ({
      cells,
      heading: headings[random.below(headings.length)],
      place: random.uniform(),
    }))
    .sort((a, b) => a.place - b.place);
  const styles = [
    (text) => text,
    (text) => text.toUpperCase(),
    (text) => text.replaceAll(" ", "_"),
    (text) => text.replace(/(^| )(\w)/g, (_, __, first) => first.toUpperCase()),
  ];
  const [style, separator] = [styles[random.below(4)], ",;\t"[random.below(3)]];
  const rows = shuffled[0].cells.map((_, row) => shuffled.map(({ cells }) => cells[row]).join(separator));
  const header = shuffled.map(({ heading }) => style(heading)).join(separator);
  return [
    ...(random.below(4) ? [] : ["My backtest", ""]),
    header,
    ...(random.below(4) ? rows : rows.toReversed()),
  ].join("\n");
}

describe("renaming, reordering and adding columns", () => {
  it("never changes an equity curve", async () => {
    const random = createRandom("curves");
    const cut = ([headings, cells]) => [headings, cells.slice(0, 150)];
    const columns = [
      [["date", "timestamp", "when"], DAYS],
      [
        [
          "equity",
          "nav",
          "portfolio value",
          "account value",
          "total equity",
          "strategy",
          "net worth",
          "capital usd",
        ],
        EQUITY,
      ],
    ].map(cut);
    const extras = [
      [["return", "daily ret", "strategy return"], changes(EQUITY)],
      [["log return", "lr"], changes(EQUITY, Math.log)],
      [["pnl", "daily profit"], EQUITY.map((value, row) => value - (EQUITY[row - 1] ?? value))],
      [["cash", "cash balance"], CASH],
      [["holdings", "position value", "market value"], HELD],
      [["peak", "high water mark", "running max", "top"], PEAK],
      [["drawdown", "dd pct", "under water"], EQUITY.map((value, row) => value / PEAK[row] - 1)],
      [["close", "price", "adj close", "kurs"], CLOSE],
      [["benchmark", "buy and hold"], curve(1e4, MARKET)],
      [["signal", "position", "in market"], HELD.map((held) => Math.sign(held))],
      [["regime", "state", "note"], HELD.map((held) => (held ? "bull" : "bear"))],
      [["rsi", "score"], MARKET.map((value) => 50 + 1000 * value)],
    ].map(cut);
    for (let round = 0; round < Number(process.env.LUCKCHECK_ROUNDS ?? 150); round++) {
      const content = disguise(random, columns, extras);
      expect(await totalsOf(content).catch(String), content.slice(0, 400)).toEqual([
        expect.closeTo(EQUITY[149] / 1e4 - 1, 8),
      ]);
    }
  });

  it("never changes a list of trades", async () => {
    const random = createRandom("lists");
    const rows = Array.from({ length: 30 }, (_, row) => row);
    const [sides, sizes] = [rows.map(() => 2 * random.below(2) - 1), rows.map(() => 1 + random.below(9))];
    const [entries, exits] = [0, 2].map((days) =>
      rows.map((row) => Number(CLOSE[3 * row + days].toFixed(2))),
    );
    const gross = rows.map((row) => sides[row] * sizes[row] * (exits[row] - entries[row]));
    const net = gross.map((amount) => amount - 1.5);
    const running = net.map((_, row) => net.slice(0, row + 1).reduce((a, b) => a + b));
    const columns = [
      [["entry time", "open date", "opened at", "date in"], rows.map((row) => DAYS[3 * row])],
      [["exit time", "close date", "closed at", "date out"], rows.map((row) => DAYS[3 * row + 2])],
      [["entry price", "open price", "entry", "avg entry px"], entries],
      [["exit price", "close price", "exit"], exits],
      [["side", "direction", "type", "richtung"], sides.map((side) => (side > 0 ? "LONG" : "SHORT"))],
      [["qty", "shares", "position size", "units"], sizes],
      [["pnl", "profit", "pnl usdt", "net pnl", "profit loss", "realized pnl", "ergebnis"], net],
    ];
    const extras = [
      [["fees", "commission"], rows.map(() => 1.5)],
      [["gross pnl"], gross],
      [["balance", "equity after", "account value"], running.map((total) => 1000 + total)],
      [["cum pnl", "running profit"], running],
      [["pnl pct", "return pct"], net.map((amount, row) => (100 * amount) / (sizes[row] * entries[row]))],
      [["stop loss", "take profit", "sl"], entries.map((price) => price * 0.98)],
      [["bars held", "id"], rows.map((row) => 2 + (row % 3))],
      [["symbol", "ticker"], rows.map(() => "ZED")],
      [["exit reason", "result"], net.map((amount) => (amount > 0 ? "win" : "loss"))],
    ];
    for (let round = 0; round < Number(process.env.LUCKCHECK_ROUNDS ?? 150); round++) {
      const content = disguise(random, columns, extras);
      const totals = await totalsOf(content, { capital: 1000 }).catch(String);
      expect(totals, content.slice(0, 400)).toEqual([expect.closeTo(running.at(-1) / 1000, 8)]);
    }
  });
});

describe("a list of trades", () => {
  const [A, B, C, D] = DAYS;
  const ruleOf = async (content, options = {}) =>
    (await read(content.replaceAll("; ", "\n"), { capital: 1000, ...options })).rules[0];
  const TRIPS = "entry_time,exit_time,entry_price,exit_price";

  it.each([
    [
      "a profit that its prices do not give",
      `${TRIPS},qty,pnl_usdt; ${A},${B},100,100.1,50,-3; ${B},${C},101,101.1,50,-3`,
      -6,
      2,
    ],
    ["profit and loss apart", `exit date,profit,loss; ${A},10,; ${B},,4; ${C},0,-3`, 3, 3],
    [
      "a balance that the profits miss",
      `exit_time,pnl,balance_after; ${A},6,1002; ${B},-2,996; ${C},5,997; ${D},3,996`,
      -4,
      4,
    ],
    [
      "a balance that shows the fees were paid",
      `exit_time,pnl,fee,balance; ${A},6,1,1006; ${B},-2,1,1004; ${C},5,1,1009`,
      9,
      3,
    ],
    [
      "a balance before each trade",
      `exit_time,pnl,balance; ${A},6,1000; ${B},-2,1006; ${C},5,1004; ${D},30,1009`,
      39,
      4,
    ],
    ["only a balance, from 1", `exit_date,equity; ${A},0.8; ${B},0.84; ${C},0.9`, -0.1, 3],
    ["only a balance, from the capital", `exit_date,equity; ${A},1100; ${B},1050`, 50, 2],
    ["only a running total", `exit_date,cum_pnl; ${A},10; ${B},4`, 4, 2],
    [
      "returns of trades that follow one another",
      `${TRIPS},return_pct; ${A},${B},10,11,10; ${B},${C},10,9,-10`,
      -10,
      2,
    ],
    [
      "prices headed entry and exit",
      `Type,Lots,Open,Close,Entry,Exit,Profit; Long,10,${A},${B},50.25,51.5,12; Short,10,${C},${D},52.5,53.25,-8`,
      4,
      2,
    ],
    [
      "buy and sell dates, with a short",
      `buy_date,sell_date,buy_price,sell_price,shares; ${A},${B},50,52,10; ${D},${C},53,52.5,10`,
      15,
      2,
    ],
    [
      "one date for both clocks",
      `date,entry_time,exit_time,pnl; ${A},09:30,10:00,5; ${A},10:30,11:00,-1; ${B},09:30,15:00,2`,
      6,
      3,
    ],
    [
      "a log with a profit on each sale",
      `date,action,price,shares,fee,pnl; ${A},BUY,10,5,1,; ${B},SELL,12,5,1,10; ${C},BUY,12,5,1,; ${D},SELL,11,5,1,-5`,
      1,
      2,
    ],
    [
      "a day's total beside each profit",
      `exit_time,pnl,day_pnl; ${A} 10:00,-5,-5; ${A} 11:00,-1,-6; ${B} 10:00,2,2`,
      -4,
      3,
    ],
    [
      "profits that are whole but for their fees",
      `closed,profit/loss,fees; ${DAYS.slice(0, 5)
        .map((day, row) => `${day},${row}8.87,1.13`)
        .join("; ")}`,
      144.35,
      5,
    ],
    [
      "a day's profit beside its market",
      `date,spy_price,strike,pnl,roi; ${A},85.7,81,-3.5,-0.74; ${B},86.1,82,40,1.45`,
      36.5,
      undefined,
    ],
    [
      "another separator inside a cell",
      `exit_time,pair,qty,pnl; ${A},A|B,1,5; ${B},A|B,1,2; ${C},A|C,1,1`,
      8,
      3,
    ],
    ["shorts that only their results show", `${TRIPS},R; ${A},${B},10,9,2; ${B},${C},10,11,-1`, -10, 2],
    [
      "fills among signals",
      `date,action,price,qty; ${A},SIGNAL_BUY,9,; ${A},BUY,10,2; ${B},HOLD,12,; ${C},SELL,11,2`,
      2,
      1,
    ],
    [
      "fills that enter and exit",
      `date,action,side,price,qty; ${A},entry,short,10,2; ${B},exit,short,8,2`,
      4,
      1,
    ],
    [
      "a profit that is a fraction of the account",
      `${TRIPS},pnl; ${A},${B},900,909,0.05; ${B},${C},900,891,-0.05`,
      -2.5,
      2,
    ],
    ["a hard space in a symbol", `date,symbol,price,qty; ${A},Z\u00a0B,10,2; ${B},Z B,11,-2`, 2, 1],
    ["a day's profit", `Date,PnL; ${A},0; ${B},300; ${C},-20`, 280, undefined],
    [
      "a rebate",
      `Symbol,DateTime,Quantity,Price,Commission,Multiplier; Z,${A},-4,0.5,0.8,100; Z,${B},4,0.1,-2,100`,
      158.8,
      1,
    ],
    [
      "fills of a future",
      `Exec Time,Side,Qty,Symbol,Price; ${A},BUY,+1,/NQM25,19000; ${B},SELL,-1,/NQM25,19010`,
      200,
      1,
    ],
    ["fills in Chinese", `日期,方向,价格,份额; ${A},买入,10,100; ${B},卖出,11,100`, 100, 1],
    [
      "fills whose cash shows their fees",
      `date,side,price,qty,cash; ${A},buy,100,1,899; ${B},sell,200,1,1097; ${C},buy,100,1,996; ${D},sell,100,1,1095`,
      95,
      2,
    ],
    ["fills that open and close", `date,action,price,qty; ${A},OPEN_SHORT,10,1; ${B},CLOSE_SHORT,8,1`, 2, 1],
  ])("is read with %s", async (_, content, profit, trades) => {
    const rule = await ruleOf(content);
    expect([rule.netProfit, rule.trades?.profits.length]).toEqual([expect.closeTo(profit, 9), trades]);
  });

  it("does not count a deposit in the balance as profit, and keeps one account's strategies together", async () => {
    const rows = DAYS.slice(0, 12).map(
      (day, row) => `${day},${"ab"[row % 2]},2,${1002 + 2 * row + (row > 5 ? 500 : 0)}`,
    );
    expect((await ruleOf(`exit_time,x,pnl,balance; ${rows.join("; ")}`)).netProfit).toBe(24);
    expect((await ruleOf(`exit_time,strategy,pnl,balance; ${rows.slice(0, 6).join("; ")}`)).netProfit).toBe(
      12,
    );
  });

  it("takes columns by number, and a fill's price by any name", async () => {
    const bare = `${A} 10:00,1.1,${B} 12:00,1.101,@ZZ,1,125.00,200.0,; ${C} 10:00,1.102,${D} 12:00,1.1024,@ZZ,-1,-50.00,20.0,`;
    expect((await ruleOf(bare, { columns: { entryTime: 1, exitTime: "3", profit: 7 } })).netProfit).toBe(75);
    const fills = `gün,yön,fiyat,adet; ${A},BUY,10,100; ${B},SELL,11,100`;
    expect((await ruleOf(fills, { columns: { price: "fiyat", quantity: 4 } })).netProfit).toBe(100);
    const columns = { buyTime: 1, sellTime: 2, buyPrice: 3, sellPrice: 4, quantity: 5 };
    expect(await ruleOf(`p,q,r,s,t; ${A},${B},50,52,10; ${D},${C},53,52.5,10`, { columns })).toMatchObject({
      netProfit: 15,
    });
  });

  it.each(["ZCZ4", "ES", "ZED 250620P40"])(
    "never takes the contract %s to be worth 1 a point",
    async (symbol) => {
      const fills = `date,symbol,qty,price; ${A},${symbol},1,10; ${B},${symbol},-1,12`;
      await expect(ruleOf(fills)).rejects.toThrow("`pointValue`");
      expect((await ruleOf(fills, { pointValue: 50 })).netProfit).toBe(100);
    },
  );

  it("does not work a profit out past a column that may hold it", async () => {
    await expect(
      ruleOf(`${TRIPS},qty,netto; ${A},${B},100,100.1,50,-3; ${B},${C},101,101.1,50,-3`),
    ).rejects.toThrow('"netto" may be the profit');
  });
});

it.each([40, 4000])("tells Cyrillic names apart in %i rows of a Windows code page", async (length) => {
  const header = Buffer.from("646174652cd2f0e5ede42ccef2eae0f22ccff0eee1eee9", "hex");
  const rows = Array.from(
    { length },
    (_, day) => `\n${new Date(day * 864e5).toISOString().slice(0, 10)},0.01,-0.01,0`,
  );
  const { rules } = await readUniverse(file("in.csv", Buffer.concat([header, Buffer.from(rows.join(""))])));
  expect(rules.map(({ name }) => name)).toEqual(["Тренд", "Откат", "Пробой"]);
});

it("reads pounds and euros in a Windows code page", async () => {
  for (const amount of ["\xa312,50", "12,50 \x80"]) {
    const content = Buffer.from(`exit time;profit\n${DAYS[0]};${amount}\n${DAYS[1]};${amount}`, "latin1");
    expect((await read(content, { capital: 100 })).rules[0].netProfit).toBe(25);
  }
});

it("names the two files that share no day", async () => {
  const part = (name, start, end) =>
    file(name, ["date,return", ...DAYS.slice(start, end).map((day) => `${day},0.01`)].join("\n"));
  await expect(
    readUniverse([part("a.csv", 0, 90), part("b.csv", 10, 50), part("c.csv", 60, 99)]),
  ).rejects.toThrow(/^c\.csv.*but b\.csv.*no window in common/);
});

it("matches a glob under folders whose names look like patterns", async () => {
  const folder = writeFolder({
    "Program Files (x86)/[old]/run (1).csv": "",
    "Program Files (x86)/[old]/b.txt": "",
  });
  for (const pattern of [
    "Program Files (x86)/[old]/*.csv",
    "* (x86)/*/run (1).*",
    "Program Files (x86)/**/*.@(csv|json)",
  ])
    expect(await findFiles(join(folder, pattern))).toEqual([
      join(folder, "Program Files (x86)/[old]/run (1).csv"),
    ]);
});

it.skipIf(!process.env.LUCKCHECK_SHARED).each([
  ["log-return-beside-nav", -0.52769],
  ["return-disagrees-with-equity", -0.031642],
  ["profit-heading-pnl_usdt", -0.009],
  ["profit-heading-pnl_dollars-lots", 0.129],
  ["balance-disagrees-with-pnl", -0.004],
  ["equity-after-each-trade", -0.027595],
  ["futures-fills-no-multiplier", 0.1],
  ["fills-exec-time", 0.1],
  ["commission-rebate", 0.2758],
  ["daily-pnl-counted-as-trades", 0.93],
  ["regime-column", 0.142896],
  ["cash-holdings-equity", 0.012],
  ["entry-exit-are-prices", 0.004],
  ["buy-date-sell-date", 0.015],
  ["bought-sold-times", 0.014],
  ["fills-own-headings", 0.05],
])("reads the case %s", async (name, total) => {
  const { rules } = await readUniverse(join(process.env.LUCKCHECK_SHARED, "cases/files", `${name}.csv`), {
    capital: 1000,
  });
  expect(rules.map(({ returns }) => totalReturn(returns))).toEqual([expect.closeTo(total, 6)]);
});
