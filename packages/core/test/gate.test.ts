import { describe, expect, test } from "vitest";
import {
  CALIBRATION_FAMILIES,
  calibrate,
  check as checkAsIs,
  createRandom,
  diagnose,
  fromGenerator,
  fromPositions,
  fromReturns,
  fromTrades,
  realityCheck,
  TEST_NAMES,
} from "../src/index.ts";
import {
  mean,
  named,
  noise,
  normals,
  pricesFrom,
  rerunOf,
  universeOf,
  weekdays,
  withMean,
} from "./support.ts";

/** As a user would who has answered the gate's questions. */
const check = (universe, options) =>
  checkAsIs(universe, { benchmark: universe.market ? undefined : "cash", trials: 1, ...options });
const dates = weekdays(1000);
const flat = (count) => Array.from({ length: count }, (_, at) => withMean(at + 1, 1000, 0));
/** One rule with a t statistic of about `t`, among nine with no mean at all. */
const withEdge = (t, more = {}) =>
  universeOf([withMean(0, 1000, 5e-5 + (t * 0.01) / Math.sqrt(1000)), ...flat(9)], { dates, ...more });
const codes = (result) => [result.verdict, ...result.reasons.map(({ code }) => code)];

describe("the verdict", () => {
  test("passes a strong edge and fails a weak one", async () => {
    expect(await check(withEdge(4))).toMatchObject({
      verdict: "pass",
      reasons: [],
      rule: { name: "r0" },
      ruleCount: 10,
    });
    expect(codes(await check(withEdge(2)))).toEqual(["fail", "not-significant"]);
    expect((await check(withEdge(2), { alpha: 0.4 })).verdict).toBe("pass");
  });

  test("has the Reality Check's p-value, and survives JSON", async () => {
    const result = await check(withEdge(2), { test: "reality-check" });
    expect(result.pValue).toBe((await realityCheck(withEdge(2))).pValue);
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
    expect(result.nullDistribution).toHaveLength(10_000);
  });

  test("judges the optimizer's pick, or the rule asked for", async () => {
    const universe = withEdge(4, { search: { pick: "r3" } });
    expect(await check(universe)).toMatchObject({
      verdict: "fail",
      rule: { name: "r3", chosenBy: "optimizer" },
    });
    expect(await check(universe, { rule: "r0" })).toMatchObject({
      verdict: "pass",
      rule: { chosenBy: "user" },
    });
    await expect(check(universe, { rule: "r99" })).rejects.toThrow('No rule is named "r99"');
  });

  test("resamples a close call further, and no seed changes a verdict that is clear by then", async () => {
    const universe = universeOf([withMean(0, 1000, 0.0005)]);
    const options = { mean: "arithmetic", block: 1 };
    const { pValue } = await realityCheck(universe, { ...options, resamples: 1e6 });
    for (let seed = 0; seed < 4; seed++) {
      const result = await check(universe, { ...options, seed, resamples: 200, alpha: pValue - 0.004 });
      expect(result.verdict).toBe("fail");
      expect(result.resamples).toBeGreaterThan(200);
    }
  });

  test("resamples until a very small alpha can be reached", async () => {
    const universe = universeOf([withMean(1, 200, 0.008)]);
    expect((await check(universe, { alpha: 1e-4, resamples: 100, accept: "look-ahead" })).verdict).toBe(
      "pass",
    );
  });

  test("is the same for a generated universe", async () => {
    const held = withEdge(4);
    const generated = await check(fromGenerator({ dates, rules: () => held.rules.values() }));
    expect({ ...generated, rules: [] }).toEqual({ ...(await check(held)), rules: [] });
  });
});

describe("inconclusive", () => {
  const adaptive = { search: "adaptive" };

  test("never overturns a fail", async () => {
    const options = { ...adaptive, trials: 500, rerun: rerunOf(withEdge(2), 0.001) };
    expect(codes(await check(withEdge(2), options))).toEqual(["fail", "not-significant"]);
  });

  test.each([
    [4, adaptive, ["inconclusive", "adaptive-search"]],
    [7, { ...adaptive, trials: 50 }, ["inconclusive", "adaptive-search"]],
    [4, { ...adaptive, space: 1e9 }, ["inconclusive", "adaptive-search"]],
    [9, { ...adaptive, space: 1e9, accept: "look-ahead" }, ["pass"]],
    [4, { ...adaptive, rerun: rerunOf(withEdge(4), 0.01) }, ["pass"]],
    [4, { ...adaptive, rerun: rerunOf(withEdge(4), 0.3) }, ["fail", "rerun-failed"]],
    [4, { trials: 100_000 }, ["inconclusive", "missing-trials"]],
    [4, { trials: 12 }, ["pass"]],
    [7, { trials: 100_000 }, ["pass"]],
  ])("t = %d with %j gives %j", async (t, options, expected) => {
    expect(codes(await check(withEdge(t), options))).toEqual(expected);
  });

  test("only a rerun of these very trials settles a search", async () => {
    const universe = withEdge(4);
    const judge = (rerun) => check(universe, { ...adaptive, rerun });
    for (const impostor of [{ pValue: 0.001 }, await realityCheck(universe)])
      await expect(judge(impostor)).rejects.toThrow("running the search again");
    await expect(judge(rerunOf(withEdge(5), 0.01))).rejects.toThrow("other trials");
    const untied = { ...rerunOf(universe, 0.01), fingerprints: { prices: "" } };
    expect(codes(await judge(untied))).toEqual(["inconclusive", "adaptive-search"]);
  });

  test("a suspicion holds back only the rule that it is about, until the user vouches", async () => {
    const suspect = (name) => {
      const { rules, ...rest } = withEdge(4);
      const suspicions = [{ code: "before-costs", costs: "fees" }];
      return { ...rest, rules: rules.map((rule) => (rule.name === name ? { ...rule, suspicions } : rule)) };
    };
    expect(codes(await check(suspect("r1")))).toEqual(["pass"]);
    const held = await check(suspect("r0"), { accept: "deposits" });
    expect(codes(held)).toEqual(["inconclusive", "before-costs"]);
    expect(held.reasons[0].step).toContainEqual({ option: "accept", value: "before-costs" });
    expect(held.reasons[0].fix).toContain('`accept: "before-costs"`');
    const accepted = ["before-costs"];
    expect(await check(suspect("r0"), { accept: accepted })).toMatchObject({ verdict: "pass", accepted });
    await expect(check(withEdge(4), { accept: "adaptive-search" })).rejects.toThrow("Only a suspicion");
  });

  test("a narrow pass on a short history is too little data", async () => {
    const months = universeOf([withMean(3, 60, 0.01, 0.04)]);
    const { pValue } = await realityCheck(months, { resamples: 160_000 });
    expect(codes(await check(months, { alpha: pValue + 0.003 }))).toEqual([
      "inconclusive",
      "too-little-data",
    ]);
    expect(codes(await check(months, { alpha: pValue + 0.1 }))).toEqual(["pass"]);
  });

  test("follows what the universe says of its search, unless overridden", async () => {
    const universe = withEdge(4, { search: { kind: "adaptive" } });
    expect((await check(universe)).verdict).toBe("inconclusive");
    expect((await check(universe, { search: "fixed" })).verdict).toBe("pass");
    expect((await check(withEdge(4, { search: { failed: 100_000 } }))).verdict).toBe("inconclusive");
  });

  describe("a holdout", () => {
    const options = { ...adaptive, holdout: dates[500] };
    const halves = (seed, before, after) => [...withMean(seed, 500, before), ...withMean(-seed, 500, after)];

    test("passes an edge that lasts, and fails one that does not", async () => {
      expect(codes(await check(universeOf([halves(1, 0.002, 0.002)], { dates }), options))).toEqual(["pass"]);
      expect(codes(await check(universeOf([halves(1, 0.004, 0)], { dates }), options))).toEqual([
        "fail",
        "holdout-failed",
      ]);
    });

    test("has no say in which rule is judged", async () => {
      const universe = universeOf([halves(1, 0.003, 0), halves(2, 0.002, 0.004)], { dates });
      expect(await check(universe, options)).toMatchObject({ verdict: "fail", rule: { name: "r0" } });
    });

    test("is refused when the optimizer saw it, or when it is empty", async () => {
      await expect(check(withEdge(4, { search: { pick: "r0" } }), options)).rejects.toThrow(
        "none of them is unseen",
      );
      await expect(check(withEdge(4), { holdout: "2030-01-01" })).rejects.toThrow("too little on one side");
    });
  });

  describe("trades", () => {
    const booked = (count, daysHeld, profit) => {
      const trades = Array.from({ length: count }, (_, at) => ({
        entryTime: dates[at * 3],
        exitTime: dates[at * 3 + daysHeld],
        profit: profit(at),
      }));
      return check(fromTrades({ rules: { a: trades }, capital: 1e5 }));
    };
    const profits = withMean(1, 300, 35, 100);

    test("booked on exit may hide open losses, unless none was held overnight", async () => {
      expect(codes(await booked(300, 2, (at) => profits[at]))).toEqual(["inconclusive", "realised-only"]);
      expect(codes(await booked(300, 0, (at) => profits[at]))).toEqual(["pass"]);
    });

    test("with no loss yet are too little data", async () => {
      expect(codes(await booked(8, 0, () => 50))).toContain("too-little-data");
      expect(codes(await booked(40, 0, (at) => 50 + at))).toContain("too-little-data");
    });
  });
});

describe("benchmarks", () => {
  const market = normals("rising", 1001, 0.01, 0.002);
  const prices = pricesFrom(weekdays(1001), market);
  const random = createRandom("blind");
  const blind = Array.from({ length: 10 }, () => Array.from(market, () => Number(random.uniform() < 0.7)));
  const longOnly = fromPositions({ prices, rules: named(blind) });

  test("a blind long rule beats cash in a rising market, but not its exposure, which is the default", async () => {
    expect((await check(longOnly, { benchmark: "cash" })).verdict).toBe("pass");
    const result = await check(longOnly);
    expect(result.verdict).toBe("fail");
    expect(result.benchmarks.map(({ pValue }) => pValue <= 0.05)).toEqual([true, false]);
  });

  test("beta stands in for unknown positions", async () => {
    const rules = named(longOnly.rules.map(({ returns }) => returns));
    const input = { dates: weekdays(1001).slice(1), rules };
    expect((await check(fromReturns({ ...input, prices }))).verdict).toBe("fail");
    expect(codes(await checkAsIs(fromReturns(input)))).toEqual(["inconclusive", "market-unknown"]);
  });

  test.each(TEST_NAMES)("%s passes real timing, and fails a long bias", async (name) => {
    const timed = blind[0].map((held, bar) => (bar % 3 ? held : Number(market[bar + 1] > 0)));
    const options = { test: name, resamples: 1000, accept: "look-ahead" };
    const result = await check(fromPositions({ prices, rules: { ...named(blind), timed } }), options);
    expect(result).toMatchObject({ verdict: "pass", rule: { name: "timed" }, test: name });
    expect((await check(longOnly, options)).verdict).toBe("fail");
  });

  test("each benchmark is subtracted as defined", async () => {
    const [{ returns, positions }] = longOnly.rules;
    const moves = market.subarray(1);
    const excess = async (benchmark, kind = "arithmetic") =>
      (await check(longOnly, { benchmark, rule: "r0", mean: kind, resamples: 10 })).rule.annualReturn;
    const own = mean(returns);
    expect(await excess("buy-and-hold")).toBeCloseTo(252 * (own - mean(moves)), 9);
    expect(await excess({ returns: moves.map((move) => move / 2) })).toBeCloseTo(
      252 * (own - mean(moves) / 2),
      9,
    );
    expect(await excess("exposure")).toBeCloseTo(252 * (own - mean(positions) * mean(moves)), 9);
    expect(await excess("detrended")).toBeCloseTo(
      252 * mean(positions.map((p, t) => p * (moves[t] - mean(moves)))),
      9,
    );
    expect(await excess({ rate: 0.04 }, "geometric")).toBeCloseTo(
      Math.exp(252 * mean(returns.map(Math.log1p))) / 1.04 - 1,
      9,
    );
  });

  test("buy-and-hold itself has no edge over the market", async () => {
    expect((await check(fromPositions({ prices, rules: { hold: market.map(() => 1) } }))).pValue).toBe(1);
  });
});

test("the Sharpe ratio finds a quiet edge that wild rules hide from the mean, and SPA sees past poor rules", async () => {
  const quiet = withMean(0, 1000, 0.00013, 0.001);
  const wild = universeOf([quiet, ...flat(20)]);
  expect((await check(wild, { test: "reality-check" })).verdict).toBe("fail");
  for (const name of ["sharpe", "combined"])
    expect(await check(wild, { test: name })).toMatchObject({ verdict: "pass", rule: { name: "r0" } });
  const poor = universeOf([withMean(0, 1000, 0.0008), ...flat(50).map((rule) => rule.map((r) => r - 0.003))]);
  expect((await check(poor, { test: "sharpe" })).verdict).toBe("fail");
  expect((await check(poor, { test: "spa" })).verdict).toBe("pass");
});

describe.each(TEST_NAMES.filter((name) => name !== "permutation"))("awkward input under %s", (name) => {
  const losers = flat(5).map((rule) => rule.map((r) => r - 0.003));
  test.each([
    ["all zero", [new Float64Array(100), new Float64Array(100)], ["fail"]],
    ["an idle rule among losers", [new Float64Array(1000), ...losers], ["fail"]],
    ["identical columns", Array(5).fill(withMean(1, 200, 0)), ["fail"]],
    ["a constant gain", [Array(500).fill(0.001)], ["fail", "inconclusive"]],
    ["a constant loss", [Array(500).fill(-0.001)], ["fail"]],
    [
      "two periods",
      [
        [0.01, 0.02],
        [0.03, -0.01],
      ],
      ["fail", "inconclusive"],
    ],
    ["ruin", [normals(1, 300).with(100, -1), normals(2, 300)], ["fail"]],
    ["only ruin", [[0.1, -1, 0, 0]], ["fail"]],
    ["every rule significant", flat(5).map((rule) => rule.map((r) => r + 0.004)), ["pass"]],
  ])("%s", async (_, columns, verdicts) => {
    const universe = universeOf(columns);
    const options = { test: name, resamples: 500, accept: "look-ahead" };
    const result = await check(universe, options);
    expect(verdicts).toContain(result.verdict);
    // JSON writes NaN and Infinity as null.
    expect(JSON.stringify([result, [...result.nullDistribution]])).not.toContain("null");
    if (name === "reality-check")
      expect(JSON.stringify(await diagnose(universe, result, options))).not.toContain("null");
  });
});

test("an all-zero universe has p = 1", async () => {
  expect((await check(universeOf([new Float64Array(50), new Float64Array(50)]))).pValue).toBe(1);
});

describe("estimates", () => {
  test("the effective number of rules counts independent ones, not copies", async () => {
    const effective = async (columns) => (await check(universeOf(columns), { block: 1 })).effectiveRules;
    expect(await effective(Array(40).fill(normals(1, 1000)))).toBe(1);
    expect(await effective(noise(1000, 500))).toBeGreaterThan(800);
    const twenty = noise(20, 1000);
    expect(Math.abs((await effective([...twenty, ...twenty, ...twenty])) - 20)).toBeLessThan(5);
  });

  test("the interval covers the winner's true mean, although it was chosen for its luck", async () => {
    let covered = 0;
    for (let seed = 0; seed < 100; seed++) {
      const { rule } = await check(universeOf(noise(30, 200, seed)), {
        mean: "arithmetic",
        resamples: 400,
        alpha: 0.01,
      });
      covered += Number(rule.annualReturnInterval[0] < 0 && rule.annualReturnInterval[1] > 0);
    }
    expect(covered).toBeGreaterThanOrEqual(97);
  });
});

describe("diagnostics", () => {
  test("the rolling p-value shows an edge fade", async () => {
    const universe = universeOf([[...withMean(1, 500, 0.003), ...withMean(2, 500, -0.001)]], { dates });
    const { points } = (await diagnose(universe, await check(universe))).rolling;
    expect(points[0].pValue).toBeLessThan(0.01);
    expect(points.at(-1)).toMatchObject({ date: dates[999], pValue: expect.toSatisfy((p) => p > 0.5) });
  });
});

describe("calibration in brief", () => {
  const options = { simulations: 30, resamples: 400, seed: 5, threads: 1 };

  // With a true rate of 5%, more than 6 passes in 30 happen less than once in 1,000 runs.
  test.each(CALIBRATION_FAMILIES.filter((name) => name !== "10000-rules"))("%s", async (name) => {
    const { pass, hasEdge } = await calibrate(name, options);
    if (hasEdge) expect(pass).toBeGreaterThan(/equity|rarely/.test(name) ? 0.15 : 0.45);
    else expect(pass).toBeLessThanOrEqual(6 / 30);
  });

  test("shows the iid bootstrap fail on autocorrelated returns", async () => {
    expect(
      (await calibrate("autocorrelation", { ...options, block: 1, simulations: 10, test: "reality-check" }))
        .pass,
    ).toBeGreaterThan(0.3);
  });
});

test("a generated universe's failed trials count in a formula's correction", async () => {
  const rules = () => [0.002, 0].map((drift, at) => ({ name: `r${at}`, returns: withMean(at, 300, drift) }));
  const universe = fromGenerator({ dates: weekdays(300), rules, search: { failed: 8 } });
  const { rules: results } = await check(universe, { test: "bonferroni" });
  expect(results[0].pValue).toBeCloseTo(10 * results[0].pValueAlone, 12);
});
