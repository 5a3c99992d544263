import { describe, expect, it } from "vitest";
import { check, fromReturns } from "../src/index.ts";
import { noise, normals, pricesFrom, rerunOf, universeOf, weekdays, withMean } from "./support.ts";

const DATES = weekdays(1000);
const [EARLY, LATE] = [DATES.slice(0, 600), DATES.slice(600)];
const STATED = { benchmark: "cash", resamples: 2000 };
const trials = (facts = {}) =>
  universeOf([withMean(1, 600, 0.002), ...noise(3, 600)], {
    dates: EARLY,
    search: { kind: "adaptive" },
    ...facts,
  });
const later = (drift, more = {}) =>
  fromReturns({ dates: LATE, rules: { live: withMean(2, 400, drift) }, ...more });
const codes = ({ reasons }) => reasons.map(({ code }) => code);

describe("a later backtest", () => {
  it("settles an adaptive search, also one that named its pick and hid trials", async () => {
    const universe = trials({ search: { kind: "adaptive", pick: "r0", trials: 1e9 } });
    const before = await check(universe, STATED);
    expect([codes(before), before.reasons[0].fix]).toEqual([
      ["adaptive-search", "missing-trials"],
      expect.stringContaining("`later`"),
    ]);
    const after = await check(universe, { ...STATED, later: later(0.0015) });
    const { pValue } = await check(later(0.0015), { ...STATED, trials: 1 });
    expect([after.verdict, after.confirmations.at(-1)]).toEqual(["pass", { method: "later", pValue }]);
  });

  it("fails a rule whose edge has gone, and cannot rescue one that had none", async () => {
    expect(codes(await check(trials(), { ...STATED, later: later(0) }))).toEqual(["later-failed"]);
    expect(codes(await check(trials(), { ...STATED, rule: "r1", later: later(0.002) }))).toEqual([
      "not-significant",
    ]);
  });

  it("must beat its own market, and meet the same doubts", async () => {
    const market = Float64Array.of(...normals(7, 600), ...withMean(2, 400, 0.002));
    const prices = pricesFrom(DATES, market);
    const options = { resamples: 2000 };
    expect(codes(await check(trials({ prices }), { ...options, later: later(0.002, { prices }) }))).toEqual([
      "later-failed",
    ]);
    const { reasons } = await check(trials({ prices }), { ...options, later: later(0.002) });
    expect(reasons).toMatchObject([
      { code: "market-unknown", message: expect.stringMatching(/^On the later days/) },
    ]);
  });

  it("takes the benchmark of its own days", async () => {
    const benchmark = { returns: new Float64Array(600) };
    const against = (drift) => ({
      ...later(0.002),
      benchmark: { returns: new Float64Array(400).fill(drift) },
    });
    expect((await check(trials(), { ...STATED, benchmark, later: against(0) })).verdict).toBe("pass");
    expect((await check(trials(), { ...STATED, benchmark, later: against(0.002) })).verdict).toBe("fail");
  });

  it("is of the judged rule, even where another did better on those days", async () => {
    const all = universeOf([withMean(2, 400, 0), withMean(3, 400, 0.003)], { dates: LATE });
    expect(codes(await check(trials(), { ...STATED, later: all }))).toEqual(["later-failed"]);
  });

  const one = withMean(2, 400, 0.002);
  it.each([
    [{ dates: DATES.slice(599, 999) }, /starts on .*, but the search saw every day up to/],
    [{ dates: undefined }, /Without dates/],
    [{ search: { kind: "adaptive" } }, /a search of its own/],
    [{ rules: { a: one, b: one } }, /2 rules, and none is named "r0"/],
    [{ rules: { r2: one } }, /of the rule "r2", but the gate judges "r0"/],
    [{ params: { live: { lag: 2 } } }, /another lag/],
  ])("is refused (%#)", async (change, message) => {
    await expect(
      check(trials({ params: { r0: { lag: 1 } } }), { ...STATED, later: later(0.002, change) }),
    ).rejects.toThrow(message);
  });
});

describe("a rerun that was scored by its trials", () => {
  const rerun = (universe, more) => ({
    ...rerunOf(universe, 1 / 30, 99),
    alpha: 0.05,
    staged: true,
    rule: "r0",
    medianScore: 1,
    ...more,
  });

  it.each([
    [{}, 6.5, "pass"],
    [{}, 9, "fail"],
    [{ space: 1e30 }, 9, "pass"],
    [{ search: "fixed" }, 4, "fail"],
  ])(
    "with %j and a median t-statistic of %d on permuted prices, ends in a %s",
    async (options, medianScore, verdict) => {
      const result = await check(trials(), {
        ...STATED,
        ...options,
        rerun: rerun(trials(), { medianScore }),
      });
      expect([result.verdict, /sees the future/.test(result.reasons[0]?.message)]).toEqual([
        verdict,
        verdict === "fail",
      ]);
    },
  );

  it("is refused for another rule, and for a level that it stopped short of", async () => {
    await expect(check(trials(), { ...STATED, rule: "r1", rerun: rerun(trials()) })).rejects.toThrow(
      /judged the rule "r0"/,
    );
    await expect(check(trials(), { ...STATED, alpha: 0.01, rerun: rerun(trials()) })).rejects.toThrow(
      /stopped too soon.*alpha: 0.01/,
    );
    const failed = rerun(trials(), { pValue: 0.3 });
    expect(codes(await check(trials(), { ...STATED, alpha: 0.01, rerun: failed }))).toEqual(["rerun-failed"]);
  });
});
