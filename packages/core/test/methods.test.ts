import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { autocorrelated } from "../src/calibration/markets.ts";
import { scoresOf } from "../src/engine/scores.ts";
import {
  createRandom,
  fromPositions,
  modelConfidenceSet,
  monteCarloPermutation,
  realityCheck,
  spa,
  stepDown,
} from "../src/index.ts";
import { longRunVariance, politisWhite } from "../src/methods/block-length.ts";
import { normalCdf } from "../src/statistics/index.ts";
import { HANSEN, hansenRates, ROMANO_WOLF, romanoWolfRates } from "./papers.ts";
import {
  mean,
  named,
  noise,
  normals,
  pricesFrom,
  sum,
  universeOf,
  variance,
  weekdays,
  withMean,
} from "./support.ts";

const SHARED = process.env.LUCKCHECK_SHARED;

/** Within 3.5 standard errors of a rate. */
const expectRate = (ours, theirs, runs) =>
  expect(Math.abs(ours - theirs)).toBeLessThanOrEqual(
    3.5 * Math.sqrt((theirs * (1 - theirs)) / runs) + 1 / runs,
  );

describe("the Reality Check", () => {
  test("of one rule is the normal tail of its mean", async () => {
    const returns = withMean(1, 2000, 0.0004);
    const { pValue, pValueInterval } = await realityCheck(universeOf([returns]), {
      block: 1,
      mean: "arithmetic",
    });
    const expected = normalCdf(-0.0004 / Math.sqrt(variance(returns) / 2000));
    expect(pValueInterval[0]).toBeLessThan(Math.min(expected, pValue));
    expect(pValueInterval[1]).toBeGreaterThan(Math.max(expected, pValue));
  });

  test("of independent rules follows Šidák, and so does the return that luck gives", async () => {
    const columns = [
      withMean(0, 2520, 0.0005),
      ...Array.from({ length: 49 }, (_, at) => withMean(at + 1, 2520, 0)),
    ];
    const result = await realityCheck(universeOf(columns), { block: 1, mean: "arithmetic" });
    expect(result.pValue).toBeCloseTo(1 - normalCdf(0.05 * Math.sqrt(2520)) ** 50, 1.5);
    // The median of the best of 50 standard normal values is 2.204.
    expect(result.luck.median).toBeCloseTo((2.204 * 0.01 * 252) / Math.sqrt(2520), 2.5);
    const beaten = result.nullDistribution.filter((luck) => luck >= result.luck.observed).length;
    expect((beaten + 1) / 10_001).toBe(result.pValue);
  });

  test("gives 100 copies of a rule that rule's own p-value", async () => {
    const rule = normals(4, 500, 0.01, 0.0005);
    const [copies, alone] = [
      await realityCheck(universeOf(Array(100).fill(rule))),
      await realityCheck(universeOf([rule])),
    ];
    expect(copies.pValue).toBe(alone.pValue);
    expect(copies.rule.pValueAlone).toBe(alone.pValue);
  });

  test.each([
    { seed: 2 },
    { block: 30 },
    { resampling: "circular" },
    { mean: "arithmetic" },
    { resamples: 999 },
  ])("%o changes the p-value", async (options) => {
    const universe = universeOf(noise(5, 300));
    expect((await realityCheck(universe, options)).pValue).not.toBe((await realityCheck(universe)).pValue);
  });

  test.each([
    [{ alpha: 5 }, "options, alpha"],
    [{ alpha: 1e-12 }, "at least 0.000001"],
    [{ resamples: 0 }, "options, resamples"],
    [{ blok: 5 }, "blok"],
    [{ block: 200 }, "too long for 300 periods"],
    [{ benchmark: "exposure" }, "`prices`"],
    [{ benchmark: { returns: [0, 0] } }, "2 periods"],
  ])("refuses %j", (options, message) =>
    expect(realityCheck(universeOf(noise(1, 300)), options)).rejects.toThrow(message),
  );
});

describe("beside arch 5.3.1, run on the same returns", () => {
  const universe = universeOf(
    [8, 7, 5, 3, 0, -2, -6, -15].map((basisPoints, at) => withMean(at, 500, basisPoints * 1e-4)),
  );
  const options = { block: 10, mean: "arithmetic", resamples: 100_000 };

  test("the Reality Check is its `upper`, and the unstudentized SPA its three p-values", async () => {
    expect((await realityCheck(universe, options)).pValue).toBeCloseTo(0.27554, 2);
    expect(await spa(universe, { ...options, studentize: "none" })).toMatchObject({
      lower: expect.closeTo(0.21167, 2),
      consistent: expect.closeTo(0.24309, 2),
      upper: expect.closeTo(0.27554, 2),
    });
  });

  test("the model confidence set has its p-values", async () => {
    const { rules, included } = await modelConfidenceSet(universe, { ...options, alpha: 0.2 });
    const theirs = [1, 0.91, 0.91, 0.8377, 0.6714, 0.3656, 0.1472, 0.0175];
    for (const { name, pValue } of rules) expect(pValue).toBeCloseTo(theirs[Number(name.slice(1))], 1.7);
    expect(included.toSorted()).toEqual(["r0", "r1", "r2", "r3", "r4", "r5"]);
  });
});

test("the model confidence set keeps copies of the best, and drops a copy that always earns less", async () => {
  const rule = normals(1, 200);
  const { included } = await modelConfidenceSet(universeOf([rule, rule, rule.map((r) => r - 0.001)]));
  expect(included.toSorted()).toEqual(["r0", "r1"]);
});

describe("the papers' simulations", () => {
  test("Hansen's cell that tells the six variants apart", async () => {
    const rates = await hansenRates(HANSEN[0], 250, 199);
    for (const kind of ["none", "fixed"])
      for (const at of [0, 1, 2]) expectRate(rates[kind][at], HANSEN[0][kind][at], 250);
  });

  test("Romano and Wolf's table II, with 20 good strategies", async () => {
    const row = ROMANO_WOLF[2];
    const rates = await romanoWolfRates(row.good, 300, 199);
    for (const kind of ["basic", "studentized"]) {
      expectRate(rates[kind][0], row[kind][0], 300);
      expect(Math.abs(rates[kind][1] - row[kind][1])).toBeLessThan(0.9);
    }
  });
});

test("Hansen's fixed variance passes lucky sparse rules that the default form does not", async () => {
  const columns = Array.from({ length: 100 }, (_, rule) => {
    const random = createRandom("sparse", rule);
    return Float64Array.from({ length: 900 }, (_, day) =>
      day % 30 ? 0 : random.uniform() < 0.9 ? 0.005 : -0.045,
    );
  });
  const options = { mean: "arithmetic", block: 1, resamples: 1000 };
  expect((await spa(universeOf(columns), { ...options, studentize: "fixed" })).pValue).toBeLessThan(0.05);
  expect((await spa(universeOf(columns), options)).pValue).toBeGreaterThan(0.2);
});

test("step-down finds every real edge among worthless rules", async () => {
  const columns = Array.from({ length: 20 }, (_, at) => withMean(at, 500, at < 4 ? 0.003 : 0));
  expect((await stepDown(universeOf(columns))).survivors.toSorted()).toEqual(["r0", "r1", "r2", "r3"]);
});

describe("block length", () => {
  const lengths = (values) => {
    const { autocovariance } = scoresOf({ write: (out) => out.set(values) }, values.length, false);
    return ["stationary", "circular"].map((kind) => politisWhite(autocovariance, values.length, kind));
  };

  test.each([0.7, -0.4])("nears the true value for an AR(1) with %d", (rho) => {
    const truth = Math.cbrt(((2 * rho) / (1 - rho ** 2)) ** 2 * 100_000);
    const [stationary, circular] = lengths(autocorrelated(createRandom(rho), 100_000, rho));
    expect(stationary / truth).toBeCloseTo(1, 0.7);
    expect(circular / stationary).toBeCloseTo(Math.cbrt(1.5), 10);
  });

  test.skipIf(!SHARED).each([
    ["sp500", [1.338277, 1.531945]],
    ["nasdaq-composite", [3.268129, 3.741074]],
    ["russell2000", [6.726159, 7.69953]],
  ])("matches arch on the %s, 1990-2000", (name, expected) => {
    const [header, ...rows] = readFileSync(`${SHARED}/prices/${name}.csv`, "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    const close = header.indexOf("close");
    const returns = rows.flatMap((row, at) =>
      row[0] > "1990" && row[0] < "2001" ? Math.log(row[close] / rows[at - 1][close]) : [],
    );
    expect(lengths(returns)).toEqual(expected.map((value) => expect.closeTo(value, 5)));
  });

  test("is at least the cube root, and follows an autocorrelated winner", async () => {
    const quiet = noise(30, 1000);
    expect((await realityCheck(universeOf(quiet), { resamples: 1 })).block).toBe(10);
    const sticky = autocorrelated(createRandom(1), 1000, 0.7).map((r) => r + 0.005);
    expect((await realityCheck(universeOf([...quiet, sticky]), { resamples: 1 })).block).toBeGreaterThan(25);
  });

  test.each([1, 3, 50])("the long-run variance equals Hansen's sum over all lags, at block %d", (block) => {
    const x = withMean(block, 150, 0);
    const n = x.length;
    const covariance = (lag) => sum(x.slice(lag).map((value, t) => value * x[t])) / n;
    const stay = 1 - 1 / block;
    const terms = Array.from({ length: n - 1 }, (_, at) => at + 1).map(
      (i) => ((1 - i / n) * stay ** i + (i / n) * stay ** (n - i)) * covariance(i),
    );
    expect(longRunVariance(x, block)).toBeCloseTo(covariance(0) + 2 * sum(terms), 15);
  });
});

describe("the permutation test", () => {
  test("nears the exact p-value over all 5,040 orders of seven days", async () => {
    const moves = [0.03, -0.02, 0.01, 0.025, -0.04, 0.005, -0.012];
    const rules = [
      [1, -1, -1, 1, 1, 1, -1],
      [1, 0, 0, 0, 0, 1, 1],
      [0, 0, 0.5, 0.5, -1, 0, 1],
    ];
    const orders = (items) =>
      items.length < 2
        ? [items]
        : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
    const best = (order) =>
      Math.max(...rules.map((held) => sum(held.map((p, t) => p * (order[t] - mean(moves))))));
    const exact = mean(orders(moves).map((order) => Number(best(order) >= best(moves) - 1e-12)));
    const universe = fromPositions({
      prices: pricesFrom(weekdays(8), [0, ...moves]),
      rules: named(rules.map((held) => [...held, 0])),
    });
    expect(
      (await monteCarloPermutation(universe, { mean: "arithmetic", resamples: 30_000 })).pValue,
    ).toBeCloseTo(exact, 1.8);
  });

  test("gives buy-and-hold in a rising market no credit", async () => {
    const prices = pricesFrom(weekdays(300), normals(1, 300, 0.01, 0.003));
    const universe = fromPositions({ prices, rules: { hold: Array(300).fill(1) } });
    expect((await monteCarloPermutation(universe, { resamples: 500 })).pValue).toBe(1);
  });
});
