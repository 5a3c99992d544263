import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { fromBars } from "@luckcheck/core";
import { describe, expect, it, onTestFinished } from "vitest";
import { mergeShards, permutationTest, permutePrices, runShard } from "../src/index.ts";
import { openPool } from "../src/threads/pool.ts";
import search from "./fixtures/momentum.mjs";
import { fixture, market, scratch } from "./markets.ts";

const noise = market();
const edge = market({ carry: 0.5 });
const module = fixture("momentum.mjs");
/** A search that returns these scores in turn, the real one first. */
const scripted =
  (...scores) =>
  () =>
    scores.shift() ?? 0;
const shardsOf = (options, count) =>
  Promise.all(Array.from({ length: count }, (_, index) => runShard(options, { index: index + 1, count })));

describe("permutationTest", () => {
  it("passes a planted edge at the first stage, with no rerun beyond it", async () => {
    let calls = 0;
    const counted = (prices) => search(prices) + 0 * calls++;
    expect(await permutationTest({ prices: edge, search: counted })).toMatchObject({
      verdict: "pass",
      pValue: 1 / 30,
      reruns: 29,
    });
    expect(calls).toBe(1 + 29);
    expect(await permutationTest({ prices: edge, search, alpha: 0.01 })).toMatchObject({ pValue: 1 / 150 });
  });

  it("makes as many reruns as it is told to", async () => {
    expect(await permutationTest({ prices: edge, search, permutations: 199 })).toMatchObject({
      pValue: 1 / 200,
      reruns: 199,
    });
    expect(await permutationTest({ prices: noise, search, stopEarly: false })).toMatchObject({ reruns: 199 });
  });

  it.each([
    [[30], "pass", 29],
    [[29, 60], "pass", 59],
    [[1, 59], "pass", 99],
    [[1, 2, 99], "pass", 99],
    [[1, 2, 3, 99], "fail", 99],
    [[1, 2, 3, 7], "fail", 7],
  ])("with reruns %j as good as the real run, ends in a %s after %i", async (asGood, verdict, reruns) => {
    const scores = Array.from({ length: 100 }, (_, run) => Number(run === 0 || asGood.includes(run)));
    expect(await permutationTest({ prices: noise, search: scripted(...scores) })).toMatchObject({
      verdict,
      reruns,
    });
  });

  it("counts the real run among the draws", async () => {
    const options = { prices: noise, permutations: 99 };
    expect(await permutationTest({ ...options, search: scripted(5, 6, 5, 7, 8) })).toMatchObject({
      verdict: "pass",
      pValue: 0.05,
      medianScore: 0,
    });
    expect(await permutationTest({ ...options, search: scripted(5, 6, 5, 7, 8, 1, 9) })).toMatchObject({
      verdict: "fail",
      pValue: 6 / 7,
      reruns: 6,
      medianScore: 6.5,
    });
  });

  it("fails buy-and-hold, whose scores differ only by rounding", async () => {
    const result = await permutationTest({
      prices: noise,
      search: ({ close }) => close.at(-1) / close[0] - 1,
    });
    expect(result).toMatchObject({ verdict: "fail", pValue: 1, reruns: 4 });
  });

  it("gives every run the same random stream", async () => {
    expect((await permutationTest({ prices: noise, search: (_, random) => random.uniform() })).pValue).toBe(
      1,
    );
  });

  it("keeps every level when it stops early, and never changes the verdict", async () => {
    const pValues = [];
    for (let seed = 0; seed < 1500; seed++) {
      const options = { prices: market({ seed, bars: 60 }), search, seed, permutations: 39 };
      const early = await permutationTest(options);
      const full = seed < 100 && (await permutationTest({ ...options, stopEarly: false }));
      if (full) expect([early.verdict, full.reruns]).toEqual([full.verdict, 39]);
      pValues.push(early.pValue);
    }
    for (const level of [0.05, 0.1, 0.25, 0.5]) {
      expect(pValues.filter((p) => p <= level).length / 1500).toBeLessThan(
        level + 2.5 * Math.sqrt(level / 1500),
      );
    }
  });

  it("gives one result on one thread, two threads and in shards", async () => {
    const options = { prices: market({ seed: 4, carry: 0.2 }) };
    const one = await permutationTest({ ...options, search: { module }, threads: 2 });
    const inline = await permutationTest({ ...options, search });
    expect([inline.pValue, inline.scores]).toEqual([one.pValue, one.scores]);
    for (const count of [2, 7])
      expect(mergeShards((await shardsOf({ ...options, search }, count)).reverse())).toEqual(inline);
  });

  it("stops a clear edge's shards after the first stage, and asks for more when that was too soon", async () => {
    const shards = await shardsOf({ prices: market({ carry: 0.7, bars: 600 }), search }, 2);
    expect(shards.flatMap(({ scores }) => Object.keys(scores))).toHaveLength(29);
    expect(mergeShards(shards).verdict).toBe("pass");

    // Only the second shard sees a rerun that is as good.
    const fluke = permutePrices(edge, 2).close[50];
    const options = {
      prices: edge,
      search: ({ close }) => Number([edge.close[50], fluke].includes(close[50])),
    };
    const files = [scratch()("1.json"), scratch()("2.json")];
    const runAll = () =>
      Promise.all(
        files.map((checkpoint, index) =>
          runShard({ ...options, checkpoint }, { index: index + 1, count: 2 }),
        ),
      );
    await runAll();
    expect(() => mergeShards(files)).toThrow(/Rerun 31 of 59 is missing.*`checkpoint`/);
    await runAll();
    expect(mergeShards(files)).toEqual(await permutationTest(options));
  });

  it("reports progress", async () => {
    const steps = [];
    await permutationTest({ prices: edge, search, permutations: 19, onProgress: (step) => steps.push(step) });
    expect(steps.map(({ done }) => done)).toEqual(Array.from({ length: 19 }, (_, index) => index + 1));
    expect(steps[0].secondsLeft).toBeGreaterThan(0);
    expect(steps[18]).toEqual({ done: 19, total: 19, secondsLeft: 0 });
  });

  it("refuses a test that could never pass", async () => {
    await expect(permutationTest({ prices: edge, search, permutations: 18 })).rejects.toThrow(
      /Run at least 19/,
    );
  });
});

describe("a rerun that breaks", () => {
  it("is tried again on the same prices", async () => {
    let calls = 0;
    const flaky = (prices) => {
      if (++calls % 3) return search(prices);
      prices.close.fill(1);
      throw new Error("Out of memory.");
    };
    const { scores } = await permutationTest({ prices: noise, search });
    expect((await permutationTest({ prices: noise, search: flaky })).scores).toEqual(scores);
    await expect(permutationTest({ prices: noise, search: flaky, retries: 0 })).rejects.toThrow(
      /Out of memory/,
    );
  });

  it.each([Number.NaN, Number.NEGATIVE_INFINITY, null, "1"])(
    "stops the test with the score %s",
    async (bad) => {
      let calls = 0;
      await expect(permutationTest({ prices: noise, search: () => (calls++ ? bad : 1) })).rejects.toThrow(
        /rerun 1: The search failed 2 times.*not a finite number/,
      );
    },
  );

  it.each([
    ["exit", /rerun 1.*code: 3/],
    ["stray error", /rerun 1.*properties of null/],
  ])("stops the test when its thread meets this: %s", async (trouble, message) => {
    const troubled = { module: fixture("troubled.mjs"), data: { trouble, realClose: noise.close[50] } };
    await expect(
      permutationTest({ prices: noise, search: troubled, threads: 1, retries: 0 }),
    ).rejects.toThrow(message);
  });

  it("ends a thread that hangs, at the timeout", async () => {
    const hanging = { module: fixture("troubled.mjs"), data: { trouble: "hang", realClose: 0 } };
    await expect(permutationTest({ prices: noise, search: hanging, retries: 0, timeout: 1 })).rejects.toThrow(
      /more than 1 s/,
    );
  });

  it("survives a thread that dies between runs", async () => {
    const pool = await openPool({ module: fixture("troubled.mjs"), data: { trouble: "late error" } }, 1);
    onTestFinished(pool.close);
    for (const prices of [noise, edge]) {
      expect(await pool.run("search", { prices, seed: 1 })).toBe(search(prices));
      await setTimeout(200);
    }
  });
});

describe("checkpoints and shards", () => {
  it("resume with the same answer, and repeat no rerun", async () => {
    const checkpoint = scratch()("reruns.json");
    let [calls, limit] = [0, 30];
    const mortal = (prices) => (++calls > limit ? Number.NaN : search(prices));
    const options = { prices: edge, search: mortal, permutations: 99 };
    await expect(permutationTest({ ...options, checkpoint })).rejects.toThrow(/rerun 30/);
    expect(() => mergeShards([checkpoint])).toThrow(/did not finish/);
    [calls, limit] = [0, 1000];
    const resumed = await permutationTest({ ...options, checkpoint });
    expect(calls).toBe(1 + 70);
    expect(resumed).toEqual(await permutationTest(options));
  });

  it("resume from an unfinished checkpoint of version 1", async () => {
    const checkpoint = scratch()("reruns.json");
    copyFileSync(fixture("checkpoint-v1.json"), checkpoint);
    expect(() => mergeShards([checkpoint])).toThrow(/did not finish/);
    // Whole numbers, so that the fingerprint of the prices is the same on every machine.
    const prices = fromBars(
      Array.from({ length: 60 }, (_, bar) => ({
        time: Date.UTC(2020, 0, 1 + bar),
        close: 100 + ((bar * bar) % 17),
      })),
    );
    const options = { prices, search, permutations: 19, stopEarly: false };
    const fresh = await permutationTest(options);
    const resumed = await permutationTest({ ...options, checkpoint });
    expect(resumed.scores).toEqual({ ...fresh.scores, 1: 0.25, 2: 0.5, 4: 0.75 });
  });

  let bonus = 0;
  const drifting = (prices) => search(prices) + bonus;
  it.each([
    [{ prices: edge }, /other prices/],
    [{ search }, /another search/],
    [{ seed: 2 }, /seed 1, not 2/],
    [{ null: "shuffle" }, /null volatility, not shuffle/],
    [{ warmup: 5 }, /warmup 0, not 5/],
    [{}, /search has changed or is not seeded/],
  ])("refuse to mix with another test (%#)", async (change, message) => {
    const checkpoint = scratch()("reruns.json");
    const options = { prices: noise, search: drifting, permutations: 19 };
    bonus = 0;
    await runShard({ ...options, checkpoint }, { index: 1, count: 2 });
    const saved = readFileSync(checkpoint, "utf8");
    bonus = 1;
    await expect(permutationTest({ ...options, ...change, checkpoint })).rejects.toThrow(message);
    expect(readFileSync(checkpoint, "utf8")).toBe(saved);
    const other = await runShard({ ...options, ...change }, { index: 2, count: 2 });
    expect(() => mergeShards([other, checkpoint])).toThrow(message);
  });

  it("go on to a lower level from the reruns already made, but do not merge across levels", async () => {
    const checkpoint = scratch()("reruns.json");
    let calls = 0;
    const options = { prices: edge, search: (prices) => search(prices) + 0 * calls++, checkpoint };
    const first = await permutationTest(options);
    expect(await permutationTest({ ...options, alpha: 0.025 })).toMatchObject({
      verdict: "pass",
      reruns: 59,
    });
    expect(calls).toBe(2 + 59);
    expect(() => mergeShards([first, checkpoint])).toThrow(/alpha 0.025, not 0.05/);
  });

  it("refuse a merge with a shard missing", async () => {
    const [first, , third] = await shardsOf({ prices: edge, search }, 3);
    expect(() => mergeShards([first, third, first])).toThrow(/Rerun 2 of 29 is missing/);
  });

  it("open versions 1 and 2, and refuse a newer version or another file", async () => {
    const old = fixture("reruns-v1.json");
    expect(mergeShards([old])).toMatchObject({ verdict: "fail", pValue: 2 / 4, reruns: 3 });
    expect(mergeShards([fixture("reruns-v2.json")])).toMatchObject({
      verdict: "pass",
      pValue: 1 / 6,
      reruns: 5,
    });
    const file = scratch()("new.json");
    writeFileSync(file, readFileSync(old, "utf8").replace('"version": 1', '"version": 3'));
    expect(() => mergeShards([file])).toThrow(/version 3.*Upgrade/);
    writeFileSync(file, '{"pValue": 0.01}');
    await expect(permutationTest({ prices: edge, search, checkpoint: file })).rejects.toThrow(
      /not a record of reruns/,
    );
  });
});
