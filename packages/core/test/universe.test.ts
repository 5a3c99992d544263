import { describe, expect, test } from "vitest";
import {
  check,
  createRandom,
  formatDay,
  fromBars,
  fromEquity,
  fromPositions,
  fromReturns,
  fromTrades,
  fromTrials,
  toDay,
  totalReturn,
  tradesFromFills,
} from "../src/index.ts";
import { normals, pricesFrom, sum, weekdays } from "./support.ts";

// Monday to the next Tuesday.
const DATES = [
  "2024-01-08",
  "2024-01-09",
  "2024-01-10",
  "2024-01-11",
  "2024-01-12",
  "2024-01-15",
  "2024-01-16",
];
const prices = fromBars(
  [100, 102, 101, 105, 104, 110, 108].map((close, bar) => ({ time: DATES[bar], close })),
);

const near = (values) => values.map((value) => expect.closeTo(value, 10));
const returnsOf = (universe) => Array.from(universe.rules[0].returns);
const datesOf = (universe) => universe.calendar.days.map(formatDay);
function equityOf(universe, capital) {
  let equity = capital;
  return returnsOf(universe).map((value) => {
    equity *= 1 + value;
    return equity;
  });
}
const marked = (trades, more = {}) =>
  fromTrades({ rules: { a: trades }, capital: 1000, prices, from: DATES[0], to: DATES[6], ...more });
const trade = (side, quantity, entry, entryPrice, exit, exitPrice, more = {}) => ({
  ...{ side, quantity, entryTime: DATES[entry], entryPrice, exitTime: DATES[exit], exitPrice },
  ...more,
});

describe("returns", () => {
  test.each([
    [{ rules: { a: [0.1, Number.NaN] } }, 'rule "a", 2024-01-09: The return is NaN'],
    [{ rules: { a: [0.1, null] } }, "The return is null"],
    [{ rules: { a: [0.1, "0.2"] } }, "The return is 0.2"],
    [{ rules: { a: [0.1, Infinity] } }, "The return is Infinity"],
    [{ rules: { a: [0.1, -2.5] } }, "not percent"],
    [{ rules: { a: [0.1] } }, "1 returns for 2 dates"],
    [{ rules: {} }, "no rules"],
    [{ rules: { a: 5 } }, "not an array"],
    [{ rules: { a: [0, 0] }, dates: [DATES[1], DATES[0]] }, "2024-01-08 comes after 2024-01-09"],
    [{ rules: { a: [0, 0] }, dates: [DATES[0], DATES[0]] }, "2024-01-08 appears twice"],
    [{ rules: { a: [0, 0] }, dates: ["2023-02-28", "2023-02-30"] }, '"2023-02-30" is not a date'],
    [{ rules: { a: [0, 0] }, dates: ["01/02/2024", "01/03/2024"] }, "is not a date"],
    [{ rules: { a: [0, 0] }, dates: [1_700_000_000, 1_700_086_400] }, "epoch seconds"],
    [{ rules: { a: [0] }, dates: [DATES[0]] }, "only one period"],
    [{ rules: { a: [0, 0] }, search: { pick: "b" } }, "not among the rules"],
  ])("refuses %j", (input, message) => {
    expect(() => fromReturns({ dates: DATES.slice(0, 2), ...input })).toThrow(message);
  });

  test("several in a day are compounded, and the zone decides the day", () => {
    const dates = ["2024-01-08T10:00Z", "2024-01-08T22:00Z", "2024-01-09T10:00Z"];
    const rules = { a: [0.1, 0.2, 0.3] };
    expect(returnsOf(fromReturns({ dates, rules }))).toEqual(near([0.32, 0.3]));
    expect(returnsOf(fromReturns({ dates, rules, timezone: "Asia/Tokyo" }))).toEqual(near([0.1, 0.56]));
  });

  test.each([
    ["five-day", weekdays(500), 252],
    ["seven-day", every(1), 365],
    ["weekly", every(7), 52],
    ["monthly", Array.from({ length: 30 }, (_, month) => new Date(Date.UTC(2020, month + 1, 0))), 12],
  ])("a %s calendar annualizes", async (_, dates, perYear) => {
    const universe = fromReturns({ dates, rules: { a: dates.map(() => 0.001) } });
    expect((await check(universe, { resamples: 10 })).rule.annualReturn).toBeCloseTo(
      1.001 ** perYear - 1,
      10,
    );
  });

  function every(days) {
    return Array.from({ length: 100 }, (_, step) => formatDay(toDay("2020-01-03") + step * days));
  }
});

describe("equity", () => {
  test("the first value is the base, unless the capital is given", () => {
    const input = { dates: DATES.slice(0, 3), rules: { a: [110, 121, 121] } };
    expect(returnsOf(fromEquity(input))).toEqual(near([0.1, 0]));
    expect(datesOf(fromEquity(input))).toEqual(DATES.slice(1, 3));
    expect(returnsOf(fromEquity({ ...input, capital: 100 }))).toEqual(near([0.1, 0.1, 0]));
  });

  test("intraday values count at the end of each day", () => {
    const dates = [
      "2024-01-08 09:00",
      "2024-01-08 12:00",
      "2024-01-08 16:00",
      "2024-01-09 09:00",
      "2024-01-09 16:00",
    ];
    expect(returnsOf(fromEquity({ dates, rules: { a: [100, 50, 110, 200, 99] } }))).toEqual(
      near([0.1, -0.1]),
    );
  });

  test("deposits and withdrawals are not returns", () => {
    const trial = {
      name: "a",
      times: DATES.slice(0, 4),
      equity: [100, 220, 120, 132],
      flows: [0, 100, -100, 0],
    };
    const universe = fromTrials([trial]);
    expect(returnsOf(universe)).toEqual(near([0.1, 0, 0.1]));
    expect(universe.rules[0].netProfit).toBe(32);
  });

  test("a ruined account is -100%, then flat", () => {
    expect(returnsOf(fromEquity({ rules: { a: [100, 50, -20, 0, 30] } }))).toEqual([-0.5, -1, 0, 0]);
  });
});

test("a position earns the next bar, less the cost of getting there", () => {
  const rules = { a: [1, 1, -0.5, 0, 0, 0, 1] };
  const expected = [0.02, 101 / 102 - 1, -0.5 * (105 / 101 - 1), 0, 0, 0];
  expect(returnsOf(fromPositions({ prices, rules }))).toEqual(near(expected));
  const costs = [0.001, 0, 0.0015, 0.0005, 0, 0];
  expect(returnsOf(fromPositions({ prices, rules, cost: 0.001 }))).toEqual(
    near(expected.map((r, at) => r - costs[at])),
  );
});

describe("trades marked to market", () => {
  test.each([
    ["a long", [trade("long", 2, 1, 101, 3, 104)], [0, 2, 0, 6, 6, 6, 6]],
    ["a short over a weekend", [trade("short", 1, 3, 105, 6, 107)], [0, 0, 0, 0, 1, -5, -2]],
    ["fees", [trade("long", 1, 0, 100, 2, 101, { entryFee: 3, exitFee: 4 })], [-3, -1, -6, -6, -6, -6, -6]],
    ["a point value", [trade("long", 1, 0, 100, 2, 101, { pointValue: 50 })], [0, 100, 50, 50, 50, 50, 50]],
    [
      "the source's own profit",
      [trade("long", 1, 0, 100, 2, 101, { profit: 0.5 })],
      [0, 2, 0.5, 0.5, 0.5, 0.5, 0.5],
    ],
    [
      "a partial exit",
      [trade("long", 1, 0, 100, 1, 102), trade("long", 2, 0, 100, 3, 105)],
      [0, 6, 4, 12, 12, 12, 12],
    ],
    ["overlap", [trade("long", 1, 0, 100, 4, 104), trade("short", 1, 1, 102, 3, 105)], [0, 2, 2, 2, 1, 1, 1]],
    ["a trade open at the end", [trade("long", 1, 4, 104)], [0, 0, 0, 0, 0, 6, 4]],
    ["no trades", [], [0, 0, 0, 0, 0, 0, 0]],
  ])("%s", (_, trades, profits) => {
    const universe = marked(trades);
    expect(datesOf(universe)).toEqual(DATES);
    expect(equityOf(universe, 1000)).toEqual(near(profits.map((profit) => 1000 + profit)));
    expect(universe.rules[0]).toMatchObject({ basis: "marked", netProfit: expect.closeTo(profits[6]) });
  });

  test("positions are the value carried into each day, over equity", () => {
    const { positions } = marked([trade("short", 1, 1, 102, 3, 105)]).rules[0];
    expect(Array.from(positions)).toEqual(near([0, 0, -102 / 1000, -101 / 1001, 0, 0, 0]));
  });

  test.each([
    [[trade("long", 1, 0, 10, 2, 10.1)], {}, "outside their price bars"],
    [
      [...Array(40).fill(trade("long", 1, 0, 100, 2, 101)), trade("long", 1, 0, 10, 2, 10.1)],
      {},
      "2 of 82 fills",
    ],
    [[trade("long", 1, 3, 105, 1, 102)], {}, "trade 1: It exits before it enters"],
    [[{ exitTime: DATES[1], profit: 1 }], {}, "cannot be marked"],
    [[trade("long", 1, 0, 100, 2, 101)], { to: "2024-02-20" }, "There is no price on 2024-02-20"],
    [[trade("long", 1, 0, 100, 2, 101)], { from: "2023-12-01" }, "There is no price on 2023-12-01"],
    [[trade("long", 1, 0, 100, 2, 101)], { capital: 0 }, "`capital`"],
    [[trade("long", 1, 4, 104)], { prices: undefined }, "still open"],
  ])("refuses %j %j", (trades, more, message) => {
    expect(() => marked(trades, more)).toThrow(message);
  });

  test("random fills end at cash plus holdings", () => {
    for (let seed = 0; seed < 20; seed++) {
      const random = createRandom(seed);
      const dates = weekdays(60);
      const market = pricesFrom(dates, normals(seed, 60));
      const fills = Array.from({ length: 30 }, () => {
        const bar = random.below(60);
        return {
          bar,
          time: dates[bar],
          price: market.close[bar],
          quantity: random.below(9) - 4.5,
          fee: random.uniform(),
        };
      });
      const rules = { a: tradesFromFills(fills) };
      const universe = fromTrades({ rules, capital: 1e5, prices: market, from: dates[0], to: dates[59] });
      const value = (day) =>
        1e5 +
        sum(
          fills
            .filter(({ bar }) => bar <= day)
            .map((f) => f.quantity * (market.close[day] - f.price) - f.fee),
        );
      expect(equityOf(universe, 1e5)).toEqual(dates.map((_, day) => expect.closeTo(value(day), 6)));
    }
  });
});

describe("trades without prices", () => {
  test("are booked on exit days, over the declared range", () => {
    const universe = marked([trade("long", 2, 1, 101, 3, 104)], { prices: undefined });
    expect(datesOf(universe)).toEqual(DATES);
    expect(returnsOf(universe)).toEqual([0, 0, 0, 0.006, 0, 0, 0]);
    expect(universe.rules[0].basis).toBe("realised");
  });

  test("a weekend trade makes the calendar seven-day", () => {
    expect(marked([{ exitTime: "2024-01-13", profit: 1 }], { prices: undefined }).calendar.periods).toBe(9);
  });

  test("a trade outside the declared range is an error", () => {
    const trial = { name: "a", capital: 1, range: { from: DATES[0], to: DATES[2] } };
    expect(() => fromTrials([{ ...trial, trades: [{ exitTime: DATES[4], profit: 1 }] }])).toThrow(
      "outside the test range",
    );
  });
});

describe("alignment", () => {
  const trials = [
    { name: "a", times: DATES.slice(0, 5), returns: [0.1, 0.2, 0.3, 0.4, 0.5] },
    { name: "b", times: DATES.slice(2), returns: [0.01, 0.02, 0.03, 0.04, 0.05] },
  ];

  test("different ranges are an error that offers the common window, which then works", () => {
    expect(() => fromTrials(trials)).toThrow('`from: "2024-01-10"` `to: "2024-01-12"`');
    const { rules } = fromTrials(trials, { from: "2024-01-10", to: "2024-01-12" });
    expect(rules.map(({ returns }) => Array.from(returns))).toEqual([
      [0.3, 0.4, 0.5],
      [0.01, 0.02, 0.03],
    ]);
  });

  test("a missing day is an error, not a flat day", () => {
    const holed = { name: "c", times: DATES.slice(0, 5).toSpliced(2, 1), returns: [0, 0, 0, 0] };
    expect(() => fromTrials([trials[0], holed])).toThrow('rule "c": It lacks 2024-01-10');
  });

  test("two rules cannot share a name", () => {
    expect(() => fromTrials([trials[0], trials[0]])).toThrow("Two rules have this name");
  });

  test("a record must match its source's total", () => {
    const total = 1.1 * 1.2 * 1.3 * 1.4 * 1.5 - 1;
    const stating = (totalReturn) =>
      fromTrials([{ ...trials[0], stated: { totalReturn, tolerance: 0.001 } }]);
    expect(totalReturn(stating(total).rules[0].returns)).toBeCloseTo(total);
    expect(() => stating(total + 0.01)).toThrow("the source states");
  });
});
