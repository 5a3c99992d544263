import { describe, expect, test } from "vitest";
import { check, createRandom, fromBars, fromReturns, fromTrades } from "../src/index.ts";
import { Regression } from "../src/methods/regression.ts";
import { mean, normals, pricesFrom, universeOf, weekdays, withMean } from "./support.ts";

const DAYS = 1000;
const allDates = weekdays(DAYS + 1);
const dates = allDates.slice(1);
const moves = { UP: withMean(1, DAYS, 0.002), FLAT: withMean(2, DAYS, 0), DOWN: withMean(3, DAYS, -0.001) };
const prices = Object.entries(moves).map(([symbol, returns]) => ({
  ...pricesFrom(allDates, [0, ...returns]),
  symbol,
}));
const options = { trials: 1, resamples: 1000 };
const codes = ({ verdict, reasons }) => [verdict, ...reasons.map(({ code }) => code)];
const during = (symbol, start, end) =>
  fromBars(
    allDates
      .map((time, bar) => ({ time, close: prices.find((one) => one.symbol === symbol).close[bar] }))
      .slice(start, end),
    { symbol },
  );

describe("a rule that holds the one soaring market on blind days fails", () => {
  const { uniform } = createRandom("blind");
  const blind = moves.UP.map((move) => (uniform() < 0.7 ? move : 0));

  test.each([[{ symbol: "up" }], [{}]])("with the parameters %j", async (params) => {
    const universe = fromReturns({ dates, prices, rules: { blind }, params: { blind: params } });
    expect((await check(universe, { ...options, benchmark: "cash" })).verdict).toBe("pass");
    expect((await check(universe, options)).verdict).toBe("fail");
  });

  test("as trades in two markets", async () => {
    const trades = [0, 1].flatMap((at) =>
      Array.from({ length: 90 }, (_, trade) => {
        const [entry, exit, { symbol, close }] = [11 * trade, 11 * trade + 8, prices[at]];
        const times = { entryTime: allDates[entry], exitTime: allDates[exit] };
        return {
          symbol,
          side: "long",
          quantity: (at ? 200 : 900) / close[entry],
          entryPrice: close[entry],
          exitPrice: close[exit],
          ...times,
        };
      }),
    );
    const universe = fromTrades({ rules: { trades }, capital: 10_000, prices });
    expect(universe.rules[0].symbols).toEqual(["UP", "FLAT"]);
    expect((await check(universe, options)).benchmarks.map(({ pValue }) => pValue <= 0.05)).toEqual([
      true,
      false,
    ]);
  });

  test.each([
    ["are missing", () => prices.slice(1)],
    ["are those of the search's other market", () => [prices[1]]],
    ["stop early", () => [during("UP", 0, 200), prices[1]]],
  ])("or is held back when its prices %s", async (_, given) => {
    const params = { blind: { symbol: "UP" }, other: { symbol: "FLAT" } };
    const universe = fromReturns({ dates, prices: given(), rules: { blind, other: moves.FLAT }, params });
    expect(codes(await check(universe, options))).toEqual(["inconclusive", "market-unknown"]);
  });
});

test("a panel's markets count while they are listed, and a day that none covers is refused", () => {
  const build = (...panel) => universeOf([moves.FLAT], { dates, prices: panel });
  const { market } = build(during("UP", 0, 601), during("DOWN", 300, undefined));
  expect([100, 450, 800].map((day) => market[day])).toEqual(
    [moves.UP[100], (moves.UP[450] + moves.DOWN[450]) / 2, moves.DOWN[800]].map((value) =>
      expect.closeTo(value, 12),
    ),
  );
  expect(() => build(during("UP", 0, 300), during("DOWN", 600, undefined))).toThrow("no price for UP");
});

test("of two benchmarks, the rule that does best against both is judged, unless one was named", async () => {
  const timed = normals("alpha", DAYS, 0.002, 0.0003).map((gain, day) => gain + 0.1 * moves.UP[day]);
  const universe = fromReturns({
    dates,
    prices: prices[0],
    rules: { levered: moves.UP.map((move) => 2 * move), timed },
  });
  expect(await check(universe, options)).toMatchObject({ verdict: "pass", rule: { name: "timed" } });
  expect((await check(universe, { ...options, rule: "levered" })).verdict).toBe("fail");
});

test("against factors, the return is the intercept of the regression", async () => {
  const rule = moves.UP.map((move, day) => 0.0002 + 0.5 * move - 0.3 * moves.DOWN[day]);
  const against = async (more) =>
    (
      await check(universeOf([rule]), {
        ...options,
        mean: "arithmetic",
        benchmark: { factors: moves },
        ...more,
      })
    ).rule.annualReturn;
  expect(await against()).toBeCloseTo(252 * 0.0002, 9);
  expect(await against({ cashRate: 0.03 })).toBeCloseTo(252 * (0.0002 - (1.03 ** (1 / 252) - 1)), 9);
});

test("the exposure benchmark keeps the rest of the account in cash", async () => {
  const rate = 1.04 ** (1 / 252) - 1;
  const rule = moves.UP.map((move) => 0.0001 + 0.3 * move + 0.7 * rate);
  const universe = universeOf([rule], { dates, prices: prices[0] });
  const settings = { ...options, mean: "arithmetic", cashRate: 0.04 };
  expect((await check(universe, { ...settings, benchmark: "exposure" })).rule.annualReturn).toBeCloseTo(
    252 * 0.0001,
    9,
  );
  expect((await check(universe, settings)).rule.annualReturn).toBeCloseTo(252 * (mean(rule) - rate), 9);
});

test.each([1, 2, 3])(
  "least squares recovers a mix of related series, and skips a repeated one (seed %d)",
  (seed) => {
    const common = normals(`common ${seed}`, 300);
    const series = [0, 1, 2, 3].map((at) =>
      normals(`${seed} ${at}`, 300).map((move, day) => move + common[day]),
    );
    const weights = normals(seed, 4, 1);
    const mix = common.map((_, day) =>
      series.reduce((sum, values, at) => sum + weights[at] * values[day], 1),
    );
    const found = new Regression([...series, series[0]]).fit(mix, [0, 1, 2, 3, 4]);
    expect(found.sort().map(([, weight]) => weight)).toEqual(
      Array.from(weights, (weight) => expect.closeTo(weight, 9)),
    );
  },
);
