import { describe, expect, test } from "vitest";
import { bootstrap } from "../src/engine/bootstrap.ts";
import { drawnPeriods } from "../src/engine/draws.ts";
import { scoresOf } from "../src/engine/scores.ts";
import { check, createRandom, fromGenerator, fromReturns, realityCheck, stepDown } from "../src/index.ts";
import { mean, meanOf, named, noise, normals, oracle, sharpeOf, universeOf, weekdays } from "./support.ts";

const sparse = (seed, periods, trades) => {
  const random = createRandom(seed);
  const returns = new Float64Array(periods);
  for (let trade = 0; trade < trades; trade++)
    returns[random.below(periods)] = random.below(3) ? 0.01 : -0.01;
  return returns;
};

const UNIVERSES = {
  noise: noise(37, 300),
  "volatilities a million to one": noise(20, 300).map((rule, index) =>
    rule.map((r) => r * 10 ** -(index % 7)),
  ),
  "tiny winners among large losers": noise(12, 300).map((rule, index) =>
    rule.map((r) => (index % 2 ? r * 1e-6 + 1e-9 : r - 0.002)),
  ),
  outliers: noise(10, 511).map((rule, index) => rule.with(index * 50, index % 2 ? 30 : -0.98)),
  ties: Array.from({ length: 12 }, (_, rule) => sparse(rule, 255, 1 + (rule % 4))),
  "all-zero rules and copies": [
    new Float64Array(254),
    ...noise(3, 254),
    ...noise(3, 254),
    new Float64Array(254),
  ],
  "a trending mean": noise(5, 600).map((rule) => rule.map((r, day) => r + (day < 300 ? 0.05 : -0.05))),
  "three periods": noise(5, 3),
};

async function expectOracle(columns, settings, studentize) {
  const { rules } = await stepDown(universeOf(columns), { ...settings, studentize });
  const byName = new Map(rules.map(({ name, pValue, pValueAlone }) => [name, { pValue, pValueAlone }]));
  expect(columns.map((_, rule) => byName.get(`r${rule}`))).toEqual(
    oracle(columns, settings, studentize ? sharpeOf : meanOf),
  );
  return rules[0].pValue;
}

describe.each(Object.entries(UNIVERSES))("p-values equal the float64 oracle's: %s", (_, columns) => {
  const long = columns[0].length > 3;
  test.each([
    { block: 1, resampling: "stationary", mean: "arithmetic" },
    { block: long ? 10 : 1.5, resampling: "stationary", mean: "geometric" },
    { block: long ? 100 : 1, resampling: "circular", mean: "geometric" },
  ])("%o", async (choices) => {
    const settings = { ...choices, seed: 7, resamples: 600 };
    const best = await expectOracle(columns, settings, false);
    expect((await realityCheck(universeOf(columns), settings)).pValue).toBe(best);
    // Copies change no maximum, and this many are summed in 16 bits.
    const copies = Array.from({ length: 70 }, (_, at) => columns[at % columns.length]);
    expect((await realityCheck(universeOf(copies), settings)).pValue).toBe(best);
  });

  test("studentized", () =>
    expectOracle(
      columns,
      { block: long ? 5 : 1, resampling: "stationary", mean: "geometric", seed: 3, resamples: 300 },
      true,
    ));
});

test("p-values equal the oracle's on random shapes", async () => {
  for (let seed = 0; seed < 25; seed++) {
    const random = createRandom("shape", seed);
    const periods = 4 + random.below(800);
    const settings = {
      block: 1 + random.uniform() ** 3 * (periods / 2 - 1),
      resampling: random.below(2) ? "circular" : "stationary",
      mean: random.below(2) ? "geometric" : "arithmetic",
      resamples: 1 + random.below(200),
      seed,
    };
    const columns = noise(1 + random.below(80), periods, seed);
    const best = await expectOracle(columns, settings, seed % 3 === 0);
    if (seed % 3 > 0) expect((await realityCheck(universeOf(columns), settings)).pValue).toBe(best);
  }
});

test("resamples that span several batches equal the oracle's", () =>
  expectOracle(
    noise(2, 20),
    { block: 2, resampling: "stationary", mean: "geometric", seed: 1, resamples: 40_000 },
    false,
  ));

test.each([16, 32].flatMap((bits) => [1, 3, 40, 700].map((block) => [bits, block])))(
  "every %d-bit sum is within its stated error, at block %d",
  async (bits, block) => {
    const periods = 1501;
    const steps = new Float64Array(periods).map((_, day) => (day < 254 ? 0.01 : 0));
    const columns = [
      ...noise(3, periods),
      sparse(1, periods, 2),
      normals(9, periods).with(700, 50),
      steps,
    ].map((returns) => {
      const write = (out) => out.set(returns);
      const { mean, variance } = scoresOf({ write }, periods, true);
      return { write, mean, variance };
    });
    const plan = {
      periods,
      seed: 1,
      block,
      resampling: "stationary",
      resamples: 1500,
      geometric: true,
      measures: [false, true].map((isRatio) => ({
        isRatio,
        shift: () => 0.01,
        threshold: () => 0,
        weight: () => 1,
      })),
      bits,
    };
    let [worst, bounded] = [0, 0];
    await bootstrap(columns, { ...plan, columnCount: columns.length }, (measures) => {
      for (const screened of measures)
        screened.eachAbove(new Float64Array(1500).fill(-Infinity), (place, index, low, high) => {
          const exact = screened.exact(place, index);
          if (low === -Infinity) return expect(exact).toBeLessThan(high + 1e-9);
          worst = Math.max(worst, Math.abs(2 * exact - low - high) / (high - low));
          bounded++;
        });
    });
    expect(bounded).toBeGreaterThan(0.7 * 2 * 6 * 1500);
    expect(worst).toSatisfy((share) => share > 0 && share < 1);
  },
);

test.each([false, true])(
  "among many rules, the best p-value is exact and the others are all but (studentized: %s)",
  async (studentize) => {
    const columns = noise(140, 300).map((rule, at) => (at % 9 ? rule : sparse(at, 300, 1 + (at % 5))));
    const settings = { block: 5, resampling: "stationary", mean: "geometric", seed: 2, resamples: 300 };
    const expected = oracle(columns, settings, studentize ? sharpeOf : meanOf);
    const { rules } = await stepDown(universeOf(columns), { ...settings, studentize });
    expect(rules[0]).toMatchObject(expected[rules[0].name.slice(1)]);
    for (const { name, pValue, pValueAlone } of rules) {
      expect(Math.abs(pValue - expected[name.slice(1)].pValue)).toBeLessThan(0.011);
      if (name.slice(1) % 9)
        expect(Math.abs(pValueAlone - expected[name.slice(1)].pValueAlone)).toBeLessThan(0.03);
    }
  },
);

test("log returns match Math.log1p, small and large", () => {
  const returns = Float64Array.from({ length: 401 }, (_, step) => (step - 200) ** 3 / 9e6);
  const scores = scoresOf({ write: (out) => out.set(returns) }, returns.length, true);
  for (const [at, r] of returns.entries())
    expect(scores.deviations[at] + scores.mean).toBeCloseTo(Math.log1p(r), 15);
});

describe("draws", () => {
  const lengthsOf = (days, periods) => {
    const lengths = [1];
    for (let at = 1; at < days.length; at++) {
      if (days[at] === (days[at - 1] + 1) % periods) lengths[lengths.length - 1]++;
      else lengths.push(1);
    }
    return lengths.slice(0, -1);
  };

  test("stationary blocks have geometric lengths", () => {
    const draws = { periods: 50_000, seed: 1, block: 10, resampling: "stationary" };
    const lengths = Array.from({ length: 20 }, (_, at) =>
      lengthsOf(drawnPeriods(draws, at), draws.periods),
    ).flat();
    expect(mean(lengths)).toBeCloseTo(10, 0.8);
    for (const length of [1, 5, 30]) {
      expect(mean(lengths.map((drawn) => Number(drawn > length)))).toBeCloseTo(0.9 ** length, 2);
    }
  });

  test("circular blocks have one length", () => {
    const days = drawnPeriods({ periods: 1000, seed: 1, block: 7, resampling: "circular" }, 0);
    expect(new Set(lengthsOf(days, 1000))).toEqual(new Set([7]));
  });

  test("every period is equally likely, at the ends too", () => {
    const counts = new Array(50).fill(0);
    for (let at = 0; at < 20_000; at++) {
      for (const day of drawnPeriods({ periods: 50, seed: 2, block: 8, resampling: "stationary" }, at))
        counts[day]++;
    }
    expect(mean(counts)).toBe(20_000);
    for (const count of counts) expect(Math.abs(count - 20_000)).toBeLessThan(4 * Math.sqrt(20_000));
  });
});

describe("the same input and seed give the same answer", () => {
  const columns = noise(400, 2000);
  const options = { resamples: 12_000 };

  test("on any number of threads, and in any order of the rules", async () => {
    const expected = await stepDown(universeOf(columns), { ...options, threads: 1 });
    const shuffled = Object.fromEntries(createRandom(1).shuffle(Object.entries(named(columns))));
    expect(await stepDown(universeOf(columns), { ...options, threads: 2 })).toEqual(expected);
    expect(await stepDown(fromReturns({ rules: shuffled }), { ...options, threads: 3 })).toEqual(expected);
  });

  test("for jobs that run at the same time", async () => {
    const universes = [noise(5, 100, 1), noise(70, 900, 2), noise(1, 30, 3)].map((rules) =>
      universeOf(rules),
    );
    const together = await Promise.all(universes.map((universe) => realityCheck(universe)));
    for (const [at, universe] of universes.entries())
      expect(await realityCheck(universe)).toEqual(together[at]);
  });

  test("from a generator, whose other rules get the stricter single-step p-value", async () => {
    const some = noise(70, 300).map((rule, index) => rule.map((r) => r + index * 3e-5));
    const generated = fromGenerator({
      dates: weekdays(300),
      rules: () => some.map((returns, index) => ({ name: `r${index}`, returns })).values(),
    });
    const [streamed, held] = [await stepDown(generated), await stepDown(universeOf(some))];
    expect(streamed.rules[0]).toEqual(held.rules[0]);
    expect(streamed.rules.map((rule) => rule.pValueAlone)).toEqual(
      held.rules.map((rule) => rule.pValueAlone),
    );
    const gaps = streamed.rules.map((rule, rank) => rule.pValue - held.rules[rank].pValue);
    expect(Math.min(...gaps)).toBe(0);
    expect(Math.max(...gaps)).toBeGreaterThan(0);
  });
});

test("a generator may fill one array again and again", async () => {
  const columns = noise(70, 300);
  const returns = new Float64Array(300);
  function* rules() {
    for (const [index, column] of columns.entries()) {
      returns.set(column);
      yield { name: `r${index}`, returns };
    }
  }
  const dates = weekdays(300);
  const [reused, held] = [
    await check(fromGenerator({ dates, rules })),
    await check(universeOf(columns, { dates })),
  ];
  expect([reused.pValue, reused.rule.name, reused.rule.totalReturn]).toEqual([
    held.pValue,
    held.rule.name,
    held.rule.totalReturn,
  ]);
});

test("an array that is filled anew during the test is refused", async () => {
  const returns = normals(1, 300);
  const test = realityCheck(universeOf([returns]));
  returns.set(normals(2, 300, 0.01, 0.01));
  await expect(test).rejects.toThrow("changed during the test");
});

test("rules scored on threads get the same block and means", async () => {
  const pool = normals(1, 30_000).map((r, day, all) => r + 0.5 * (all[day - 1] ?? 0));
  const universe = universeOf(Array.from({ length: 500 }, (_, at) => pool.subarray(at * 9, at * 9 + 20_001)));
  const [one, two] = await Promise.all(
    [1, 2].map((threads) => stepDown(universe, { resamples: 20, threads })),
  );
  expect(two).toEqual(one);
});

describe("a generator that does not repeat itself is refused", () => {
  const dates = weekdays(50);
  test("with other returns", async () => {
    let call = 0;
    const universe = fromGenerator({ dates, rules: () => [{ name: "a", returns: normals(call++, 50) }] });
    await expect(realityCheck(universe)).rejects.toThrow("changed during the test");
  });

  test("with no rules the second time", async () => {
    const once = [{ name: "a", returns: normals(1, 50) }].values();
    await expect(realityCheck(fromGenerator({ dates, rules: () => once }))).rejects.toThrow("second call");
  });
});

test.each([1e-300, 1e-80, 1e80, 1e200])("returns of size %d are refused, not passed", async (size) => {
  const universe = universeOf([normals(1, 100).map((r) => Math.abs(r) * size)]);
  await expect(realityCheck(universe, { mean: "arithmetic" })).rejects.toThrow("too far from any real ones");
});

test("a history past the limit is refused", async () => {
  await expect(realityCheck(universeOf([new Float64Array(200_001)]))).rejects.toThrow("the limit is 200000");
});

test.each([1, 50])("the longest history works at block %d", async (block) => {
  const settings = { block, resampling: "stationary", mean: "geometric", seed: 1, resamples: 20 };
  await expectOracle([normals(5, 200_000)], settings, false);
});
