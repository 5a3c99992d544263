import { describe, expect, test } from "vitest";
import { closesOf, grid, trending } from "../src/calibration/strategies.ts";
import {
  check,
  createRandom,
  fromGenerator,
  fromPositions,
  fromReturns,
  fromTrades,
  fromTrials,
  UniverseBuilder,
} from "../src/index.ts";
import {
  mean,
  named,
  noise,
  normals,
  pricesFrom,
  rerunOf,
  sum,
  universeOf,
  weekdays,
  withMean,
} from "./support.ts";

const QUICK = { resamples: 400, benchmark: "cash" };
const PLAIN = { ...QUICK, mean: "arithmetic" };
const yearly = (returns) => Math.expm1(252 * mean(returns.map(Math.log1p)));

describe("the return to expect", () => {
  test("is what the winners of all 220 splits make on the stretches held back", async () => {
    const columns = noise(6, 120, "splits").map((column, at) => column.map((value) => value + 0.0002 * at));
    const risks = columns.map((column) =>
      Math.sqrt(mean(column.map((value) => (value - mean(column)) ** 2))),
    );
    const made = [];
    for (let mask = 0; mask < 4096; mask++) {
      if (mask.toString(2).replaceAll("0", "").length !== 3) continue;
      const [seen, held] = [0, 1].map((side) =>
        columns.map(
          (column, at) => mean(column.filter((_, day) => ((mask >> (day / 10)) & 1) === side)) / risks[at],
        ),
      );
      made.push(held[seen.indexOf(Math.max(...seen))]);
    }
    const { rule, expected } = await check(universeOf(columns), { ...PLAIN, test: "sharpe" });
    expect(made).toHaveLength(220);
    expect(expected.annualReturn).toBeCloseTo(252 * mean(made) * risks[rule.name.slice(1)], 10);
    expect(expected.annualReturn).toBeLessThan(rule.annualReturn);
  });

  test("is about zero for worthless grids, and its range agrees with the verdict", async () => {
    const results = [];
    for (let seed = 0; seed < 60; seed++) {
      const rules = trending(createRandom("worthless", seed), seed < 45 ? 0 : 2, 0.16, 504);
      results.push(await check(fromReturns({ rules }), { ...QUICK, seed }));
    }
    // A standard error is 11% a year, and that of these averages 1.8%.
    const worthless = results.slice(0, 45);
    expect(mean(worthless.map(({ rule }) => rule.annualReturn))).toBeGreaterThan(0.12);
    expect(Math.abs(mean(worthless.map(({ expected }) => expected.annualReturn)))).toBeLessThan(0.05);
    expect(results.filter(({ verdict }) => verdict === "pass").length).toBeGreaterThan(5);
    for (const { verdict, rule, expected } of results) {
      const [low, high] = expected.annualReturnInterval;
      expect(low >= 0).toBe(verdict !== "fail");
      expect(expected.annualReturn).toSatisfy(
        (value) => low <= value && value <= Math.min(high, rule.annualReturn),
      );
    }
  });

  test("is the backtest's for the only rule tried, and for copies of it", async () => {
    const returns = withMean(1, 500, 0.001);
    for (const columns of [[returns], [returns, returns]]) {
      const { rule, expected } = await check(universeOf(columns), { ...QUICK, trials: 1 });
      expect(expected.annualReturn).toBeCloseTo(rule.annualReturn, 2);
    }
  });

  test("is the same in any order, and for generated rules, which it does not read again", async () => {
    const [dates, columns] = [weekdays(300), noise(12, 300)];
    const entries = Object.entries(named(columns));
    const outlook = async (universe) => {
      const { expected, walkForward } = await check(universe, QUICK);
      return [expected, walkForward.windows.map(({ rule }) => rule)];
    };
    let passes = 0;
    function* rules() {
      passes++;
      for (const [name, returns] of entries) yield { name, returns };
    }
    const held = await outlook(universeOf(columns, { dates }));
    expect(await outlook(fromReturns({ dates, rules: Object.fromEntries(entries.toReversed()) }))).toEqual(
      held,
    );
    expect(await outlook(fromGenerator({ dates, rules }))).toEqual(held);
    // To score them, to find the clear losers, to resample, and to fetch the winner.
    expect(passes).toBeLessThanOrEqual(4);
  });

  const dates = weekdays(1000);
  const search = [withMean(1, 500, 0.002), ...noise(5, 500)];
  const universe = universeOf(search, { dates: dates.slice(0, 500) });

  test.each([
    ["adaptive-search", universe, { search: "adaptive" }],
    ["missing-trials", universe, { trials: 100 }],
    ["count-unknown", universeOf(search.slice(0, 1)), {}],
    ["too-little-data", universeOf(noise(3, 8)), {}],
  ])("is withheld for %s, and so is the replay", async (code, given, options) => {
    const result = await check(given, { ...QUICK, ...options });
    expect(result.expected).toEqual({ reason: { code, message: expect.any(String) } });
    expect(result.walkForward).toBeUndefined();
  });

  test("takes out what reruns find by luck", async () => {
    const expectedWith = async (scores) => {
      const rerun = { ...rerunOf(universe, 0.01), ...scores };
      return (await check(universe, { ...PLAIN, search: "adaptive", rerun })).expected;
    };
    const backtest = 0.002 * 252;
    expect(await expectedWith({ score: 4, medianScore: 2, rule: "r0" })).toMatchObject({
      annualReturn: expect.closeTo(0.75 * backtest, 10),
      sources: ["reruns"],
    });
    expect((await expectedWith({ score: 4, medianScore: 2 })).annualReturn).toBeCloseTo(0.5 * backtest, 10);
    expect((await expectedWith({ score: -1, medianScore: -2 })).reason.code).toBe("adaptive-search");
  });

  test("rests on unseen days where the search is unknown, and pools them where it is known", async () => {
    const unseen = withMean(9, 500, 0.0005);
    const later = fromReturns({ dates: dates.slice(500), rules: { r0: unseen } });
    const expectedWith = async (options, given = universe) =>
      (await check(given, { ...PLAIN, ...options })).expected;
    const alone = { annualReturn: expect.closeTo(0.0005 * 252, 10), sources: ["unseen-days"] };
    expect(await expectedWith({ later, trials: 100 })).toMatchObject(alone);
    const whole = universeOf([[...search[0], ...unseen], ...noise(5, 1000)], { dates });
    expect(await expectedWith({ holdout: dates[500], search: "adaptive" }, whole)).toMatchObject(alone);

    const [before, both] = [await expectedWith({}), await expectedWith({ later })];
    expect(both.annualReturn).toBeCloseTo((before.annualReturn + 0.0005 * 252) / 2, 1);
    // The later days failed it.
    expect(both.annualReturnInterval[0]).toBeLessThanOrEqual(0);
  });
});

describe("the drawdown to expect", () => {
  test("is that of Brownian motion for a driftless walk", async () => {
    const returns = withMean("walk", 20_000, 0).map(Math.expm1);
    const { drawdown } = (await check(universeOf([returns]), { ...QUICK, trials: 1 })).expected;
    const volatility = 0.01 * Math.sqrt(252);
    // The fall is distributed as the largest |B(t)| (Lévy), whose median is 1.149 and 95th percentile 2.241.
    // Daily closes miss 0.583 of a day's deviation at the peak, and again at the trough (Siegmund 1979).
    const fall = (size) => 1 - Math.exp(-(size * volatility - 2 * 0.583 * 0.01));
    expect(drawdown.worstFall.median / fall(1.149)).toBeCloseTo(1, 0.8);
    expect(drawdown.worstFall.high / fall(2.241)).toBeCloseTo(1, 0.6);
    expect(Math.log1p(drawdown.fan.at(-1).high) / (1.645 * volatility)).toBeCloseTo(1, 0.5);
  });

  test("lies around the return to expect, and not the backtest's", async () => {
    const { rule, expected } = await check(universeOf(noise(200, 500)), QUICK);
    expect(rule.annualReturn - expected.annualReturn).toBeGreaterThan(0.15);
    expect(Math.abs(expected.drawdown.fan.at(-1).median - expected.annualReturn)).toBeLessThan(0.04);
  });
});

describe("the walk-forward replay", () => {
  const columns = noise(25, 1001, "replay");
  const edge = (twelfth) => Math.floor((twelfth * 1001) / 12);

  test("equals a plain loop", async () => {
    const dates = weekdays(1001);
    const { walkForward } = await check(universeOf(columns, { dates }), QUICK);
    const [windows, traded] = [[], []];
    for (let step = 3; step < 12; step++) {
      const [start, end] = [edge(step), edge(step + 1)];
      const trained = columns.map((column) => yearly(column.slice(edge(step - 3), start)));
      const best = trained.indexOf(Math.max(...trained));
      const stakes = columns.map((column) =>
        column.slice(start, end).reduce((all, one) => all * (1 + one), 1),
      );
      traded.push(...columns[best].slice(start, end));
      windows.push({
        ...{ start, end, from: dates[start], to: dates[end - 1], rule: `r${best}` },
        inSample: expect.closeTo(trained[best], 10),
        outOfSample: expect.closeTo(yearly(columns[best].slice(start, end)), 10),
        allRules: expect.closeTo(mean(stakes) ** (252 / (end - start)) - 1, 10),
      });
    }
    expect(walkForward.windows).toEqual(windows);
    expect(walkForward.outOfSample).toBeCloseTo(yearly(traded), 10);
  });

  test.each([undefined, "exposure"])("cannot see its test window, with benchmark %s", async (benchmark) => {
    const market = normals("market", 1002);
    const chosen = async (rules) => {
      const universe = universeOf(rules, {
        dates: weekdays(1002).slice(1),
        prices: pricesFrom(weekdays(1002), market),
      });
      const { walkForward } = await check(universe, { resamples: 100, benchmark });
      return walkForward.windows.map(({ rule, inSample }) => [rule, inSample.toFixed(9)]);
    };
    // Twins tie until the future sets them apart.
    const rules = [...columns.slice(0, 8), ...columns.slice(0, 8)];
    const before = await chosen(rules);
    for (const step of [3, 7, 11]) {
      const future = (at, day) => 0.001 * at + (at % 3) * market[day + 1];
      const after = await chosen(
        rules.map((column, at) => column.map((value, day) => (day < edge(step) ? value : future(at, day)))),
      );
      expect(after.slice(0, step - 2)).toEqual(before.slice(0, step - 2));
    }
  });
});

describe("costs and delay", () => {
  const market = normals("market", 1001, 0.01, 0.0008);
  const dates = weekdays(1001);
  const prices = pricesFrom(dates, market);
  const random = createRandom("seer");
  const seer = Array.from(market, (_, bar) =>
    random.uniform() < 0.3 ? Number(market[bar + 1] > 0) : random.below(2),
  );
  const rules = { seer, blind: seer.map(() => random.below(2)) };
  const options = { resamples: 2000, accept: "look-ahead" };
  const asReturns = ({ rules: streams }) =>
    fromReturns({
      dates: dates.slice(1),
      prices,
      rules: Object.fromEntries(streams.map((one) => [one.name, one.returns])),
    });

  test("a long-only rule loses its pass, and then its profit, at the stated costs", async () => {
    const { cost, verdict } = await check(fromPositions({ prices, rules }), options);
    const charged = (amount) =>
      check(fromPositions({ prices, rules, cost: amount }), { ...options, rule: "seer" });
    const changes = seer.slice(0, -1).filter((held, bar) => held !== (seer[bar - 1] ?? 0)).length;
    expect([verdict, cost.turnover]).toEqual(["pass", expect.closeTo(0.252 * changes, 9)]);
    expect((await charged(0.95 * cost.losesPass)).verdict).toBe("pass");
    expect((await charged(1.15 * cost.losesPass)).verdict).toBe("fail");
    expect((await charged(cost.losesProfit)).rule.annualReturn).toBeCloseTo(0, 2);
  });

  test("acting a bar late is the same as shifting the positions", async () => {
    const { delay } = await check(fromPositions({ prices, rules }), options);
    const shifted = fromPositions({ prices, rules: { ...rules, seer: [0, ...seer.slice(0, -1)] } });
    const late = await check(shifted, { ...options, rule: "seer" });
    expect(delay).toEqual({ annualReturn: expect.closeTo(late.rule.annualReturn, 9), keepsPass: false });
    expect(late.verdict).toBe("fail");
  });

  const trend = grid(closesOf(market.subarray(1)), -1)["ma 5/40"];
  test.each([
    ["a fast rule", seer, 0, 0.001],
    ["a fast rule that pays costs", seer, 0.0005, 0.2],
    ["a slow rule that pays costs", trend, 0.001, 0.1],
  ])("the positions of %s follow from its returns and the prices", async (_, positions, cost, error) => {
    const universe = fromPositions({ prices, rules: { positions }, cost });
    const [known, implied] = [await check(universe, options), await check(asReturns(universe), options)];
    expect([known.cost.isImplied, implied.cost.isImplied]).toEqual([false, true]);
    expect(Math.abs(implied.cost.turnover / known.cost.turnover - 1)).toBeLessThan(error);
    expect(Math.abs(implied.delay.annualReturn - known.delay.annualReturn)).toBeLessThan(error / 4);
  });

  test("a portfolio that only moves with the market implies no positions", async () => {
    const returns = normals("own", 1000, 0.004).map((value, day) => value + market[day + 1]);
    const { cost, delay } = await check(asReturns({ rules: [{ name: "fund", returns }] }), options);
    expect([cost, delay]).toEqual([undefined, undefined]);
  });

  test("the cost of a trade is a share of the account, however far that has compounded", async () => {
    const gains = withMean("trades", 1000, 0.008, 0.02);
    let equity = 1000;
    const trades = Array.from(gains, (gain, day) => {
      equity *= 1 + gain;
      return { entryTime: dates[day], exitTime: dates[day], profit: equity - equity / (1 + gain) };
    });
    const { cost } = await check(fromTrades({ capital: 1000, rules: { trades } }), PLAIN);
    expect(cost).toMatchObject({
      unit: "account-per-trade",
      turnover: 252,
      losesProfit: expect.closeTo(0.008, 9),
    });
  });
});

describe("the turnover of a list of trades", () => {
  const dates = weekdays(505);
  const prices = pricesFrom(dates, normals("pair", 505, 0.003));
  const trades = Array.from({ length: 10 }, (_, at) => {
    const [entry, exit] = [50 * at, 50 * at + 40];
    const [entryPrice, exitPrice] = [prices.close[entry], prices.close[exit]];
    return {
      side: "long",
      quantity: 50,
      entryTime: dates[entry],
      exitTime: dates[exit],
      entryPrice,
      exitPrice,
    };
  });
  const window = { capital: 1000, rules: { trades }, from: dates[0], to: dates[503] };

  test("is what was bought and sold, however far leverage makes a position drift", async () => {
    let [equity, traded] = [1000, 0];
    for (const { quantity, entryPrice, exitPrice } of trades) {
      traded += (quantity * entryPrice) / equity;
      equity += quantity * (exitPrice - entryPrice);
      traded += (quantity * exitPrice) / equity;
    }
    const { cost } = await check(fromTrades({ ...window, prices }), QUICK);
    expect(cost.turnover / (traded / 2)).toBeCloseTo(1, 1.7);
  });

  test("is that of its folds, when each starts on a capital of its own", async () => {
    const builder = new UniverseBuilder({ prices });
    const parts = [0, 1].map((half) => ({
      name: `fold ${half}`,
      trades: trades.slice(5 * half, 5 * half + 5),
      capital: 1000 * (1 + half),
      range: { from: dates[250 * half], to: dates[250 * half + 250] },
    }));
    for (const part of parts) builder.add(part);
    const [{ returns, positions }] = builder
      .stitch(new Map([["all", parts.map(({ name }) => ({ trial: name, name }))]]))
      .build().rules;
    const [first, second] = parts.map((part) => fromTrials([part], { prices }).rules[0]);
    for (const [joined, key] of [
      [returns, "returns"],
      [positions, "positions"],
    ])
      expect([...joined]).toEqual(
        [...first[key], ...second[key].slice(1)].map((value) => expect.closeTo(value, 12)),
      );
  });

  test("counts only the trades inside the window", async () => {
    const { cost } = await check(fromTrades({ ...window, from: dates[252] }), QUICK);
    expect(cost).toMatchObject({ unit: "account-per-trade", turnover: 5 });
  });
});

describe("the record", () => {
  const dates = weekdays(900);
  const resultOf = (early, late) =>
    check(universeOf([[...withMean(1, 600, early), ...withMean(2, 300, late)]], { dates }), PLAIN);

  test("shows a fade, and only a clear one", async () => {
    expect((await resultOf(0.002, 0)).fade).toEqual({
      ...{ benchmark: "cash", periods: 300, from: dates[600] },
      before: expect.closeTo(0.504, 10),
      since: expect.closeTo(0, 10),
    });
    for (const [early, late] of [
      [0.002, 0.0015],
      [0.0005, 0],
      [-0.001, -0.004],
    ])
      expect((await resultOf(early, late)).fade).toBeUndefined();
  });

  test("seldom shows one for a steady edge", async () => {
    let fades = 0;
    for (let seed = 0; seed < 200; seed++) {
      const { fade } = await check(universeOf([normals(seed, 450, 0.01, 0.001)]), {
        test: "holm",
        resamples: 1,
      });
      fades += Number(fade !== undefined);
    }
    // At a true rate of 5%, more than 20 happen once in 1,000 runs.
    expect(fades).toBeLessThanOrEqual(20);
  });

  test("has years that compound to the whole", async () => {
    const { years, rule } = await resultOf(0.001, 0.001);
    expect(years.map(({ name, to }) => [name, to])).toEqual([
      ["2000", "2000-12-29"],
      ["2001", "2001-12-31"],
      ["2002", "2002-12-31"],
      ["2003", dates[899]],
    ]);
    expect(sum(years.map(({ totalReturn }) => Math.log1p(totalReturn)))).toBeCloseTo(
      Math.log1p(rule.totalReturn),
      10,
    );
  });
});
