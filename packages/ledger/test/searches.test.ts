import { describe, expect, it } from "vitest";
import { rerunOf } from "../../core/test/support.ts";
import { codes, dateOf, fair, gate, longer, mapRules, noise, series, strong, universe } from "./support.ts";

const adaptive = (rules) => universe(rules, { search: { kind: "adaptive" } });
const marked = (trials, change) => ({
  ...trials,
  rules: trials.rules.map((rule) => ({ ...rule, ...change })),
});

describe("the steps that an inconclusive verdict names", () => {
  it("cost nothing, one after another", async () => {
    const { attempt } = gate();
    const right = { ...noise(1), fair };
    const gross = mapRules(right, (value, day) => value + (day % 10 === 0 ? 0.005 : 0));
    const costs = { code: "before-costs", costs: "fee" };
    const steps = [
      [
        marked(universe(mapRules(gross, (value, day, all) => (day % 2 === 1 ? value + all[day - 1] : 0))), {
          basis: "realised",
          suspicions: [costs],
        }),
        {},
      ],
      [marked(universe(gross), { suspicions: [costs] }), {}],
      [universe(right), {}],
      [universe(right), { space: 6 }],
    ];
    const results = [];
    for (const [trials, options] of steps)
      results.push(await attempt(trials, { search: "adaptive", ...options }));
    expect(results.map(({ verdict }) => verdict)).toEqual([
      "inconclusive",
      "inconclusive",
      "inconclusive",
      "pass",
    ]);
    expect(results[3]).toMatchObject({ alpha: 0.05, ledger: { misses: 0, earlierTrials: 0 } });
  });

  it("include leaving out a market that stood among the rules", async () => {
    const { attempt } = gate();
    const both = universe({ SPY: strong, fair });
    await attempt({
      ...both,
      rules: [{ ...both.rules[0], suspicions: [{ code: "not-a-rule" }] }, both.rules[1]],
    });
    expect((await attempt({ fair })).ledger.earlierTrials).toBe(0);
  });

  it("do not include a fresh grid under the old names", async () => {
    const { attempt } = gate();
    const realised = (seed) =>
      marked(universe({ ...noise(seed), best: series(seed, 8) }), { basis: "realised" });
    for (const seed of [1, 2]) await attempt(realised(seed));
    expect((await attempt(realised(3))).ledger.earlierTrials).toBe(12);
  });

  it("include showing the missing trials, while moving on to another search is a retry", async () => {
    const first = () => {
      const { attempt } = gate();
      return attempt({ fair }, { trials: 60 }).then((result) => [attempt, result]);
    };
    const [attempt, result] = await first();
    expect(codes(result)).toEqual(["missing-trials"]);
    expect((await attempt({ fair })).search.trials).toBe(60);
    const alike = Object.fromEntries(
      Array.from({ length: 59 }, (_, rule) => [rule, fair.map((value) => value - 1e-5 * (rule + 1))]),
    );
    expect(await attempt({ ...alike, fair })).toMatchObject({
      verdict: "pass",
      alpha: 0.05,
      search: { trials: 60 },
    });

    const [again] = await first();
    expect(await again({ strong }, { trials: 60 })).toMatchObject({ alpha: 0.0025, search: { trials: 120 } });
  });
});

describe("an adaptive search", () => {
  const search = adaptive({ ...noise(1, 12), strong });
  const another = (seed) => adaptive({ ...noise(seed, 12), [`best${seed}`]: series(seed, 8) });

  it("keeps its doubt when its winner comes back alone", async () => {
    const { attempt } = gate();
    expect((await attempt(search)).verdict).toBe("inconclusive");
    for (const options of [
      {},
      { rerun: rerunOf(universe({ strong }), 1e-5, 1e5) },
      { holdout: dateOf(100) },
      { search: "adaptive", space: 2 },
    ]) {
      const { reasons } = await attempt({ strong }, options);
      expect(reasons).toMatchObject([
        { code: "adaptive-search", message: expect.stringContaining("carries over") },
      ]);
    }
  });

  it("is settled by a backtest on days that no search saw", async () => {
    const { attempt } = gate();
    await attempt(search);
    const later = universe(longer({ strong }, 200, { strong: 3 }), { start: 300 });
    expect((await attempt({ strong }, { later })).verdict).toBe("pass");
  });

  it("can settle its own doubt", async () => {
    for (const options of [{ rerun: rerunOf(search, 0.04) }, { space: 1000 }]) {
      const { attempt } = gate();
      for (const seed of [1, 2]) await attempt(search, { seed });
      expect((await attempt(search, options)).verdict).toBe("pass");
    }
  });

  it("may be run anew for its rerun, once for free, and then at a level that falls", async () => {
    const { attempt, ledger } = gate();
    await attempt(search);
    const second = another(2);
    const options = { benchmark: "cash", rerun: rerunOf(second, 0.04) };
    expect((await ledger.judge(second, options)).result.verdict).toBe("pass");
    expect(codes(await attempt(second, { rerun: rerunOf(second, 0.2) }))).toEqual(["rerun-failed"]);
    const third = another(3);
    for (const rerun of [rerunOf(third, 0.01, 99), { ...rerunOf(third, 0.033), alpha: 0.05, staged: true }])
      await expect(attempt(third, { rerun })).rejects.toThrow("`alpha: 0.0025`");
    expect((await attempt(third, { rerun: rerunOf(third, 0.2) })).alpha).toBe(0.0025);
    const fourth = another(4);
    expect(await attempt(fourth, { rerun: rerunOf(fourth, 0.001, 999) })).toMatchObject({
      verdict: "pass",
      alpha: 0.00125,
    });
  });

  it.each([
    ["seeded with", { ...noise(2, 12), strong }],
    [
      "narrowed around",
      Object.fromEntries(
        Object.entries(noise(2, 12)).map(([name, own]) => [
          name,
          own.map((value, day) => 0.5 * (value + strong[day])),
        ]),
      ),
    ],
  ])("is not settled by the rerun of one that was %s its winner", async (_, rules) => {
    const { attempt } = gate();
    await attempt(search);
    expect(codes(await attempt(adaptive(rules), { rerun: rerunOf(adaptive(rules), 0.0025) }))).toEqual([
      "adaptive-search",
    ]);
  });

  it("that passed by its space does not pay for that space again", async () => {
    const { attempt } = gate();
    await attempt(search, { space: 1000 });
    const refreshed = await attempt(adaptive(longer({ ...noise(3, 12), strong }, 20)), { space: 1000 });
    expect(refreshed.search.space).toBe(1012);
  });

  it("that passed stays green on new days, with a new rerun", async () => {
    const { attempt } = gate();
    await attempt(search, { rerun: rerunOf(search, 0.04) });
    await attempt(another(2), { rerun: rerunOf(another(2), 0.5) });
    const refreshed = adaptive(longer({ ...noise(3, 12), strong }, 20));
    expect((await attempt(refreshed, { rerun: rerunOf(refreshed, 0.04) })).verdict).toBe("pass");
  });
});

it("still asks for the count behind a lone series, and for the market, at no cost", async () => {
  const { attempt } = gate();
  const unstated = { trials: undefined, benchmark: undefined };
  await attempt({ other: series("other", 3) }, unstated);
  expect(codes(await attempt({ fair }, unstated))).toEqual(["market-unknown", "count-unknown"]);
  expect(codes(await attempt({ fair }, { trials: undefined }))).toEqual(["count-unknown"]);
  expect(await attempt({ fair })).toMatchObject({ verdict: "pass", alpha: 0.05, search: { trials: 2 } });
});

it("keeps exit-day profits realised when they come back as plain returns", async () => {
  const { attempt } = gate();
  await attempt(marked(universe({ strong }), { basis: "realised" }));
  expect(codes(await attempt({ other: strong }))).toEqual(["realised-only"]);
});
