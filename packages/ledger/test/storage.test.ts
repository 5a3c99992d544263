import { fileURLToPath } from "node:url";
import { fromGenerator, fromReturns } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { folderStore, memoryStore } from "../src/index.ts";
import { dateOf, fair, gate, longer, mapRules, noise, OPTIONS, strong, universe } from "./support.ts";

/** A store in memory with the files of these, less any that `isLost`. */
function merged(stores, isLost = (_name) => false) {
  const files = new Map(stores.flatMap((store) => store.list().map((name) => [name, store.read(name)])));
  const added = memoryStore();
  const kept = [...files.keys()].filter((name) => !isLost(name));
  return {
    ...added,
    list: () => [...new Set([...kept, ...added.list()])],
    read: (name) => (kept.includes(name) ? files.get(name) : added.read(name)),
  };
}
const fixture = (name) => folderStore(fileURLToPath(new URL(`fixtures/${name}`, import.meta.url)));
const bytes = (store) => store.list().reduce((sum, name) => sum + store.read(name).length, 0);

it("judges without recording until it is asked to", async () => {
  const { store, ledger } = gate();
  const draft = await ledger.judge(universe(noise(1)), OPTIONS);
  expect(store.list()).toEqual([]);
  expect(await draft.record()).toBe(draft.result);
  expect(ledger.review().attempts).toHaveLength(1);
});

it("gives a repeat its first verdict whatever came later, and adds nothing", async () => {
  const { store, attempt } = gate();
  const { verdict, pValue } = await attempt({ fair });
  await attempt(noise(1));
  const files = store.list();
  expect(await attempt({ renamed: fair }, { threads: 1, alpha: 0.05 })).toMatchObject({
    verdict,
    pValue,
    ledger: { attempt: 1, repeated: true },
  });
  expect(store.list()).toEqual(files);
});

describe("a trial is known again", () => {
  const grid = longer(noise(1, 50, 1000), 40);
  const warmingUp = (start) => mapRules(grid, (value, day) => (day < start + 100 ? 0 : value));

  it.each([
    ["in a longer history", (month) => universe(grid, { end: 1000 + 20 * month })],
    [
      "in a trailing window",
      (month) => universe(warmingUp(20 * month), { start: 20 * month, end: 1000 + 20 * month }),
    ],
    [
      "on re-adjusted prices",
      (month) =>
        universe(
          mapRules(grid, (value, day) => value + 1e-4 * Math.sin(day * month)),
          { end: 1000 + 20 * month },
        ),
    ],
  ])("%s, and only its new days are stored", async (_, refresh) => {
    const { store, attempt } = gate();
    await attempt(refresh(0));
    const first = bytes(store);
    for (const month of [1, 2]) expect((await attempt(refresh(month))).ledger.earlierTrials).toBe(0);
    expect(bytes(store) - first).toBeLessThan(first / 10);
  });

  it("from the pieces that several attempts stored", async () => {
    const rules = noise(1);
    const [whole, pieces] = [gate(), gate()];
    await whole.attempt(rules);
    for (const end of [100, 200, 300]) await pieces.attempt(universe(rules, { end }));
    const [expected, found] = [await whole.attempt({ fair }), await pieces.attempt({ fair })];
    expect([found.pValue, found.ruleCount]).toEqual([expected.pValue, 6]);
  });

  it("in weeks, and without dates", async () => {
    const { attempt } = gate();
    await attempt({ fair });
    const weeks = Array.from(
      { length: 42 },
      (_, week) => fair.slice(7 * week, 7 * week + 7).reduce((all, value) => all * (1 + value), 1) - 1,
    );
    const weekly = fromReturns({
      dates: weeks.map((_, week) => dateOf(7 * week + 6)),
      rules: { fair: weeks },
    });
    expect((await attempt(weekly)).ledger.earlierTrials).toBe(0);

    const undated = gate();
    await undated.attempt(fromReturns({ rules: { fair: fair.slice(0, 200) } }));
    expect((await undated.attempt(fromReturns({ rules: { fair } }))).ledger.earlierTrials).toBe(0);
  });

  it("from a generator that fills one array again and again", async () => {
    const { attempt } = gate();
    const returns = new Float64Array(300);
    const generated = fromGenerator({
      dates: fair.map((_, day) => dateOf(day)),
      *rules() {
        for (const [name, column] of Object.entries(noise(1))) {
          returns.set(column);
          yield { name, returns };
        }
      },
    });
    await attempt(generated);
    expect((await attempt({ last: noise(1).r4 })).ledger.earlierTrials).toBe(4);
  });

  it("but not by a few days, and not at all in other years", async () => {
    const [few, none] = [gate(), gate()];
    for (const { attempt } of [few, none]) await attempt(universe(noise(1), { end: 150 }));
    expect((await few.attempt(universe(noise(1), { start: 140 }))).ledger).toMatchObject({
      earlierTrials: 5,
      unseen: undefined,
    });
    expect((await none.attempt(universe(noise(1), { start: 150 }))).ledger).toMatchObject({
      earlierTrials: 0,
      misses: 1,
    });
  });
});

describe("branches that are merged", () => {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 5));

  it("undo a pass that came after a fail that it had not heard of", async () => {
    const [ours, theirs] = [gate(), gate()];
    await theirs.attempt(noise(1));
    await pause();
    expect((await ours.attempt({ fair })).verdict).toBe("pass");
    const { attempt } = gate(merged([ours.store, theirs.store]));
    expect(await attempt(longer({ fair }, 10))).toMatchObject({ verdict: "fail", alpha: 0.0025 });
  });

  it("leave an earlier pass its alpha, and add their trials", async () => {
    const [ours, theirs] = [gate(), gate()];
    await ours.attempt({ fair });
    await pause();
    await theirs.attempt(noise(1));
    const { attempt } = gate(merged([ours.store, theirs.store]));
    for (const trials of [{ fair }, longer({ fair }, 10, { fair: 0.5 })])
      expect(await attempt(trials)).toMatchObject({ verdict: "pass", alpha: 0.05, ruleCount: 6 });
  });

  it("may each have continued the same trials", async () => {
    const trunk = gate();
    await trunk.attempt(universe(noise(1), { end: 200 }));
    const branches = [gate(merged([trunk.store])), gate(merged([trunk.store]))];
    for (const [index, { attempt }] of branches.entries())
      await attempt(universe(noise(1), { end: 220 + 20 * index }));
    const { attempt } = gate(merged(branches.map(({ store }) => store)));
    expect((await attempt({ fair })).ledger).toMatchObject({ attempt: 4, earlierTrials: 5 });
  });
});

it("loses no attempt of jobs that run at once", async () => {
  const { attempt } = gate();
  const results = await Promise.all([1, 2, 3, 4].map((seed) => attempt(noise(seed))));
  const seen = results.map(({ ledger }) => ledger.earlierTrials).sort((a, b) => a - b);
  expect(seen.every((trials, index) => trials >= 5 * index)).toBe(true);
  expect((await attempt({ strong })).ledger).toMatchObject({ misses: 4, earlierTrials: 20 });
});

it.each([0, 1, 2, 3])("goes on after a job that stopped with %i files written", async (files) => {
  const { store, attempt } = gate();
  let writes = 0;
  const add = (...file) => (writes++ < files ? store.add(...file) : Promise.reject(new Error("stopped")));
  await expect(gate({ ...store, add }).attempt(noise(1))).rejects.toThrow("stopped");
  expect((await attempt({ strong })).ledger.earlierTrials).toBe(files === 3 ? 5 : 0);
});

it("refuses a ledger that has lost any file but a seal, or all of a kind", async () => {
  const { store, attempt } = gate();
  await attempt(universe(noise(1), { end: 200 }));
  await attempt(noise(1));
  const ends = [...store.list().filter((name) => !name.endsWith(".seal")), ".json", ".gz"];
  for (const end of ends)
    await expect(gate(merged([store], (name) => name.endsWith(end))).attempt({ fair }), end).rejects.toThrow(
      /restore it/,
    );
});

describe("a stored ledger", () => {
  it("of version 1 opens whole, and is continued", async () => {
    const { attempt, ledger } = gate(merged([fixture("ledger-v1")]));
    const { r0, r1 } = noise("v1", 2, 40);
    expect((await attempt({ copy: r0 })).ledger).toMatchObject({ attempt: 2, misses: 1, earlierTrials: 1 });
    expect((await attempt(longer({ r0, r1 }, 10))).ledger.earlierTrials).toBe(0);
    expect(ledger.review().attempts[0]).toMatchObject({
      from: "2020-01-01",
      to: "2020-02-09",
      isCharged: true,
    });
  });

  it("of version 1 that lost its attempt files is refused", async () => {
    const { attempt } = gate(merged([fixture("ledger-v1")], (name) => name.endsWith(".json")));
    await expect(attempt({ fair })).rejects.toThrow("is missing");
  });

  it("of version 2 opens whole", async () => {
    const { attempt } = gate(merged([fixture("ledger-v2")]));
    const { r0 } = longer(noise("v2", 2, 40), 10);
    expect((await attempt({ copy: r0 })).ledger).toMatchObject({
      attempt: 3,
      misses: 1,
      earlierTrials: 1,
      voided: [{ attempt: 1, why: "wrong dates" }],
    });
  });
});
