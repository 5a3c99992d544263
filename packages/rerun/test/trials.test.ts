import { writeFileSync } from "node:fs";
import { fingerprintUniverse, fromPositions, fromReturns } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { permutationTest, permutePrices, readRerun } from "../src/index.ts";
import { scoreTrials } from "../src/search/trial-score.ts";
import search from "./fixtures/momentum.mjs";
import { market, scratch } from "./markets.ts";

const noise = market();
const edge = market({ carry: 0.5 });

/** Following the move of the last days, or fading it for a negative lag. */
function trialsOn(prices, lags = [1, 2, -1], facts = {}) {
  const positions = (lag) =>
    prices.close.map(
      (price, bar) => Math.sign(lag) * Math.sign(price - (prices.close[bar - Math.abs(lag)] ?? price)),
    );
  return fromPositions({
    prices,
    rules: Object.fromEntries(lags.map((lag) => [`lag ${lag}`, positions(lag)])),
    ...facts,
  });
}
const onTrials = (prices) => trialsOn(prices);

describe("the score of trials", () => {
  it("is a t-statistic", () => {
    const rules = { a: [0.03, -0.01, 0.03, -0.01], wild: [0.5, -0.4, 0.5, -0.4] };
    // A mean of 0.01 and a deviation of 0.02, over four periods.
    expect(scoreTrials(fromReturns({ rules }), noise, undefined)).toEqual({
      rule: "a",
      score: expect.closeTo(1, 12),
    });
  });

  it("gives nothing for riding the market", () => {
    const boom = { ...noise, close: noise.close.map((price, bar) => price * 1.005 ** bar) };
    const held = fromPositions({ prices: boom, rules: { held: boom.close.map(() => 0.5) } });
    expect(scoreTrials(held, boom, undefined).score).toBe(0);
  });
});

describe("a search that returns its trials", () => {
  it("is scored by the best of them, and tied to them", async () => {
    const result = await permutationTest({ prices: edge, search: async (prices) => trialsOn(prices) });
    expect(result).toMatchObject({ verdict: "pass", measure: "best", rule: "lag 1", reruns: 29 });
    expect(result.fingerprints.universe).toBe(fingerprintUniverse(trialsOn(edge)));
    expect((await permutationTest({ prices: noise, search: onTrials })).verdict).toBe("fail");
  });

  it("is scored by the optimizer's pick, however good another trial is", async () => {
    const picking = (prices) => trialsOn(prices, undefined, { search: { pick: "lag -1" } });
    expect(await permutationTest({ prices: edge, search: picking })).toMatchObject({
      verdict: "fail",
      measure: "pick",
      rule: "lag -1",
    });
    const named = await permutationTest({ prices: edge, search: picking, rule: "lag 2" });
    const best = await permutationTest({ prices: edge, search: onTrials });
    expect([named.rule, named.scores[1], named.score < best.score]).toEqual(["lag 2", best.scores[1], true]);
  });

  it("has only the days of its trials permuted", async () => {
    const seen = [];
    const windowed = (prices) =>
      seen.push(prices.close) && trialsOn(prices, undefined, { from: "2020-03-01", to: "2020-05-31" });
    const { days } = await permutationTest({ prices: edge, search: windowed });
    expect(days).toEqual(["2020-03-01", "2020-05-31"]);
    expect(seen[1]).toEqual(permutePrices(edge, 1, { days }).close);
    const isMoved = Array.from(seen[1], (price, bar) => Math.abs(price / edge.close[bar] - 1) > 1e-9);
    expect([isMoved.indexOf(true), isMoved.lastIndexOf(true)]).toEqual([60, 150]);
  });

  it("must return them in every run", async () => {
    let calls = 0;
    const fickle = (prices) => (calls++ ? -1 : trialsOn(prices));
    await expect(permutationTest({ prices: edge, search: fickle })).rejects.toThrow(
      /rerun 1.*did not return its trials/,
    );
  });

  it("judges the trials that are named, unless they come from a larger search", async () => {
    const result = await permutationTest({
      prices: edge,
      search: onTrials,
      universe: trialsOn(edge, [-1, -2, -3]),
    });
    expect(result.verdict).toBe("fail");
    await expect(
      permutationTest({ prices: edge, search: onTrials, universe: trialsOn(edge, [1, 2, 3, 4, 5, 6]) }),
    ).rejects.toThrow(/6 trials to judge, but the search makes only 3/);
  });
});

describe("readRerun", () => {
  async function saved(options, change = {}) {
    const file = scratch()("rerun.json");
    writeFileSync(
      file,
      JSON.stringify({
        ...(await permutationTest({ prices: edge, permutations: 19, ...options })),
        ...change,
      }),
    );
    return file;
  }

  it("works the p-value out anew, for the search's own trials and prices", async () => {
    const file = await saved({ search: onTrials }, { pValue: 0.001 });
    expect(readRerun(file, trialsOn(edge), edge).pValue).toBe(0.05);
    expect(() => readRerun(file, trialsOn(edge), noise)).toThrow(/other prices/);
    expect(() => readRerun(file, trialsOn(edge, [3, 4]), edge, { tie: true })).toThrow(/other trials/);
  });

  it("accepts a stated score for the trials that the test named, and for no others", async () => {
    const file = await saved({ search, universe: trialsOn(edge, [1, 2]) });
    expect(readRerun(file, trialsOn(edge, [2, 1])).pValue).toBe(0.05);
    expect(() => readRerun(file, trialsOn(edge, [1, 2, 3]))).toThrow(/other trials/);
    const later = market({ carry: 0.5, time: (bar) => (bar + 500) * 86_400_000 });
    expect(() => readRerun(file, trialsOn(later))).toThrow(/Its prices run from 2020-01-01/);
  });

  it("ties a result that names no trials only when told to", async () => {
    const file = await saved({ search });
    expect(() => readRerun(file, trialsOn(edge), edge)).toThrow(/Nothing ties it.*`tie: true`/);
    expect(readRerun(file, trialsOn(edge), edge, { tie: true }).fingerprints.universe).toBe(
      fingerprintUniverse(trialsOn(edge)),
    );
  });
});
