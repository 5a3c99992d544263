import { check, formatDay, fromBars, fromPositions } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { toCsv } from "../src/index.ts";
import { curve, DAYS, MARKET, noise, RULE, read, table } from "./made-up.ts";

const barsOf = (symbol, returns, days = DAYS) =>
  fromBars(
    curve(100, returns)
      .slice(0, days.length)
      .map((close, day) => ({ time: days[day], close })),
    { symbol },
  );
const [SPY, TLT] = [barsOf("SPY", MARKET), barsOf("TLT", RULE)];
const SIGNAL = noise(3).map((value) => Math.round(value / 0.016));
const near = (values) => values.map((value) => expect.closeTo(value, 12));
const positions = (content, options = {}) => read(content, { values: "positions", prices: SPY, ...options });
const returnsOf = async (universe) => (await universe).rules.map(({ returns }) => [...returns]);

/** Each day after the first earns what was held the day before, and pays for getting there. */
const earned = (held, market, cost = 0) =>
  market.slice(1).map((move, day) => held[day] * move - cost * Math.abs(held[day] - (held[day - 1] ?? 0)));

describe("a table of positions", () => {
  it("earns the next day's return, less its costs", async () => {
    const content = table(
      "date,a,b",
      SIGNAL,
      DAYS.map(() => 0.5),
    );
    for (const cost of ["5bp", "0.05%", 0.0005])
      expect(await returnsOf(positions(content, { cost }))).toEqual([
        near(earned(SIGNAL, MARKET, 0.0005)),
        near(
          earned(
            DAYS.map(() => 0.5),
            MARKET,
            0.0005,
          ),
        ),
      ]);
    await expect(positions(content, { cost: "5" })).rejects.toThrow("like 5bp");
    await expect(read(content, { cost: "5bp" })).rejects.toThrow("only to positions");
    await expect(read(content, { values: "positions" })).rejects.toThrow("`prices`");
  });

  it("cannot look ahead unless it is told that it was shifted", async () => {
    const knowing = table("date,a", MARKET.map(Math.sign));
    const verdictAt = async (lag) =>
      (await check(await positions(knowing, { lag }), { trials: 1, resamples: 200, threads: 1 })).verdict;
    expect(await verdictAt(undefined)).toBe("fail");
    expect(await returnsOf(positions(knowing, { lag: 0 }))).toEqual([near(MARKET.slice(1).map(Math.abs))]);
    expect(await returnsOf(positions(table("date,a", SIGNAL), { lag: 2 }))).toEqual([
      near(earned([0, ...SIGNAL], MARKET)),
    ]);
  });

  it("is traded at the first close after a weekend's row, and holds between rows", async () => {
    const { calendar, rules } = await positions("date,a\n2020-01-06,0\n2020-01-11,1\n2020-01-16,0");
    const held = Object.fromEntries(
      calendar.days.map((day, period) => [formatDay(day).slice(8), rules[0].positions[period]]),
    );
    expect(held).toMatchObject({ 10: 0, 13: 0, 14: 1, 15: 1, 16: 1, 17: 0 });
  });

  it("takes words, and the signal of a backtest's working table", async () => {
    const expected = [near(earned(SIGNAL.map(Math.sign), MARKET))];
    expect(
      await returnsOf(
        positions(
          table(
            "date,a",
            SIGNAL.map((held) => ["short", "flat", "long"][Math.sign(held) + 1]),
          ),
        ),
      ),
    ).toEqual(expected);
    const frame = table(
      "date,close,position,signal,return",
      SPY.close,
      ["", ...SIGNAL.map(Math.sign)],
      SIGNAL.map(Math.sign),
      MARKET,
    );
    expect(await returnsOf(positions(frame))).toEqual(expected);
  });

  it("refuses shares, a hole, and days without prices", async () => {
    await expect(
      positions(
        table(
          "date,a",
          SIGNAL.map((held) => 100 * held),
        ),
      ),
    ).rejects.toThrow("too large for a position");
    await expect(positions(table("date,a", SIGNAL.with(9, "")))).rejects.toThrow(
      /row 11.*position is missing/,
    );
    await expect(
      positions(table("date,a", SIGNAL), { prices: barsOf("SPY", MARKET, DAYS.slice(0, 99)) }),
    ).rejects.toThrow("no price");
  });
});

describe("weights by symbol", () => {
  const stocks = DAYS.map((_, day) => (day % 40 < 20 ? 1 : 0.25));
  const bonds = stocks.map((weight) => 1 - weight);
  const [a, b] = [earned(stocks, MARKET, 0.001), earned(bonds, RULE, 0.001)];
  const expected = [near(a.map((value, day) => value + b[day]))];
  const options = { prices: [SPY, TLT], cost: 0.001 };

  it.each(["LOW", "CASH", "SIZE"])("keep a ticker that is also a word: %s", async (symbol) => {
    const prices = [SPY, { ...TLT, symbol }];
    expect(
      await returnsOf(positions(table(`date,${symbol},SPY`, bonds, stocks), { ...options, prices })),
    ).toEqual(expected);
  });

  it("are one rule, from a wide table, a long one or code", async () => {
    expect(await returnsOf(positions(table("date,TLT,w_SPY,cash", bonds, stocks, bonds), options))).toEqual(
      expected,
    );
    const long = DAYS.flatMap((day, row) => [
      `${day},SPY,${stocks[row]}`,
      ...(bonds[row] ? [`${day},TLT,${bonds[row]}`] : []),
    ]);
    expect(await returnsOf(positions(["date,ticker,weight", ...long].join("\n"), options))).toEqual(expected);
    for (const dates of [DAYS, undefined])
      expect(
        await returnsOf(fromPositions({ ...options, dates, rules: { mix: { SPY: stocks, TLT: bonds } } })),
      ).toEqual(expected);
  });

  it("need the prices of each market", async () => {
    await expect(positions(table("date,SPY,TLT", stocks, bonds))).rejects.toThrow("prices for only one");
    await expect(positions(table("date,SPY,GLD", stocks, bonds), options)).rejects.toThrow(
      "no prices for GLD",
    );
  });
});

describe("a position beside returns", () => {
  const returns = [0, ...earned(SIGNAL, MARKET)];
  const held = [0, ...SIGNAL.slice(0, -1)];
  const positionsOf = async (column, scale = 1) =>
    (
      await read(
        table(
          "date,position,return",
          column,
          returns.map((value) => scale * value),
        ),
        { prices: SPY },
      )
    ).rules[0].positions;

  it("is kept in the timing and scale that the prices bear out, or not at all", async () => {
    expect([...(await positionsOf(held))]).toEqual(near(held));
    expect([...(await positionsOf(SIGNAL))]).toEqual(near(held));
    expect([...(await positionsOf(SIGNAL, 2))]).toEqual(near(held.map((position) => 2 * position)));
    expect(await positionsOf(SIGNAL.toReversed())).toBeUndefined();
  });

  it("lasts through a saved table, for the permutation, cost and delay tests", async () => {
    const saved = toCsv(await read(table("date,position,return", SIGNAL, returns)));
    const universe = await read(saved, { prices: SPY });
    expect([...universe.rules[0].positions]).toEqual(near(held));
    const options = { test: "permutation", trials: 1, resamples: 200, threads: 1 };
    const { cost, delay } = await check(universe, options);
    expect([cost?.unit, typeof delay?.annualReturn]).toEqual(["fraction-traded", "number"]);
  });
});
