import { expect, test } from "vitest";
import { drawnPeriods } from "../src/engine/draws.ts";
import { check, diagnose, realityCheck } from "../src/index.ts";
import { mean, noise, sharpeOf, universeOf, withMean } from "./support.ts";

const cash = { benchmark: "cash" };

/** The min-p test day by day in float64, with the sample as one more resample. No rule here is a clear loser. */
function oracle(columns, { seed, block, resamples }) {
  const means = columns.map(mean);
  const drawn = Array.from({ length: resamples }, (_, resample) => {
    const days = drawnPeriods(
      { periods: columns[0].length, seed, block, resampling: "stationary" },
      resample,
    );
    const samples = columns.map((column) => days.map((day) => column[day]));
    return [
      Math.max(...samples.map((sample, rule) => mean(sample) - means[rule])),
      Math.max(...samples.map((sample, rule) => sharpeOf(sample, means[rule]))),
    ];
  });
  return columns.map((column) => {
    const all = [[mean(column), sharpeOf(column, 0)], ...drawn];
    const rarities = all.map((own) =>
      Math.min(...[0.6, 0.4].map((share, at) => all.filter((other) => other[at] >= own[at]).length / share)),
    );
    return rarities.filter((rarity) => rarity <= rarities[0]).length / all.length;
  });
}

test.each([1, 2, 3])("the combined p-values are those of the method as written (seed %d)", async (seed) => {
  const columns = [0.002, 0.01, 0.03, 0.01].map((sd, rule) =>
    withMean(`${seed} ${rule}`, 200, sd * 0.04 * (4 - rule), sd),
  );
  const options = { seed, block: 4, resamples: 500, mean: "arithmetic", alpha: 0.5 };
  const { rules, resamples } = await check(universeOf(columns), options);
  const expected = oracle(columns, { ...options, resamples });
  // The sample can move one resample past another.
  for (const { name, pValue } of rules)
    expect(Math.abs(pValue - expected[name[1]])).toBeLessThan(2.1 / resamples);
});

test("White's own p-value stands beside every test", async () => {
  const universe = universeOf([withMean(0, 500, 0.0003, 0.002), ...noise(40, 500)]);
  const { pValue } = await realityCheck(universe, { resamples: 2000 });
  for (const name of ["combined", "reality-check", "spa", "holm"]) {
    const result = await check(universe, { test: name, resamples: 2000, alpha: 0.001, rule: "r7" });
    expect(result.realityCheckPValue).toBe(pValue);
  }
});

test("a ruined trial and hopeless ones do not bury an edge", async () => {
  const ruined = withMean(1, 1000, 0).with(500, -1).fill(0, 501);
  const hopeless = noise(30, 1000).map((rule) => rule.map((value) => 3 * value - 0.01));
  const universe = universeOf([withMean(0, 1000, 0.00085), ruined, ...hopeless]);
  expect((await check(universe, { ...cash, test: "reality-check" })).verdict).toBe("fail");
  expect(await check(universe, cash)).toMatchObject({ verdict: "pass", rule: { name: "r0" } });
});

test("the p-value, the hurdle and the range all agree with the verdict", async () => {
  for (let seed = 0; seed < 40; seed++) {
    const sd = seed % 2 ? 0.003 : 0.01;
    const universe = universeOf([
      withMean(seed, 500, sd * (0.08 + seed / 500), sd),
      ...noise(seed % 5, 500, seed),
    ]);
    const options = { ...cash, resamples: 4000, trials: seed % 3 ? 1 : 30 };
    const { verdict, pValue, luck, rule } = await check(universe, options);
    const isSignificant = pValue <= 0.05;
    expect([luck.observed > luck.hurdle, rule.annualReturnInterval[0] > 0], `seed ${seed}`).toEqual([
      isSignificant,
      isSignificant,
    ]);
    if (verdict !== "inconclusive") expect(verdict === "pass").toBe(isSignificant);
  }
});

test("a lone series needs its count, and passes for just as many trials as it covers", async () => {
  const universe = universeOf([withMean(0, 1000, 0.001)]);
  const { verdict, reasons, trialsCovered } = await check(universe, cash);
  expect([verdict, reasons[0].code]).toEqual(["inconclusive", "count-unknown"]);
  // Its t statistic is 3, which one trial in about 700 reaches.
  expect(trialsCovered).toSatisfy((count) => count > 15 && count < 60);
  const verdictAt = async (trials) => (await check(universe, { ...cash, trials })).verdict;
  expect([await verdictAt(1), await verdictAt(trialsCovered), await verdictAt(trialsCovered + 1)]).toEqual([
    "pass",
    "pass",
    "inconclusive",
  ]);
  expect((await check(universeOf([withMean(0, 1000, 0.001)], { search: { trials: 1 } }), cash)).verdict).toBe(
    "pass",
  );
  const { pValue, rule } = await check(universe, { ...cash, trials: 300 });
  expect(pValue).toBeGreaterThan(100 * rule.pValueAlone);
});

test("the deflated Sharpe ratio is not fooled by the top of a search, or by heavy losers", async () => {
  const deflated = async (columns, more) => {
    const [universe, options] = [universeOf(columns), { ...cash, resamples: 1000, ...more }];
    return (await diagnose(universe, await check(universe, options), options)).sharpe.deflated;
  };
  const top = noise(1000, 250)
    .sort((a, b) => mean(b) - mean(a))
    .slice(0, 5);
  expect(await deflated(top, { trials: 1000 })).toBeLessThan(0.9);
  const losers = noise(20, 1260).map((rule, at) => rule.map((value) => value - 0.0004 * at));
  expect(await deflated([withMean(0, 1260, 0.02 / Math.sqrt(252)), ...losers])).toBeGreaterThan(0.95);
});
