import { check } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { rerunOf } from "../../core/test/support.ts";
import {
  codes,
  dateOf,
  fair,
  gate,
  longer,
  mapRules,
  noise,
  OPTIONS,
  series,
  strong,
  universe,
} from "./support.ts";

const grid = { ...noise(1), fair };
const withFee = (rules, fee) => mapRules(rules, (value, day) => value - (day % 10 === 0 ? fee : 0));
const renamed = (rules) =>
  Object.fromEntries(Object.entries(rules).map(([name, values]) => [`${name}*`, values]));

describe("a gate that passed", () => {
  const refreshed = longer(grid, 30, { fair: 1 });
  const { r0, r1, ...trimmed } = refreshed;
  const readjusted = mapRules(refreshed, (value, day) => value + 1e-4 * Math.sin(day));

  it.each([
    ["a revert", grid],
    ["new data", refreshed],
    ["a trailing window", universe(refreshed, { start: 15 })],
    ["re-adjusted prices", readjusted],
    ["a trimmed grid", trimmed],
    ["new names on re-adjusted prices", renamed(readjusted)],
    ["more rules", { ...refreshed, ...longer({ extra: series("extra") }, 30) }],
  ])("keeps its alpha through a mistyped fee and %s", async (_, trials) => {
    const { attempt } = gate();
    expect((await attempt(grid)).verdict).toBe("pass");
    expect((await attempt(withFee(grid, 0.01))).verdict).toBe("fail");
    const { verdict, alpha, pValue } = await attempt(trials);
    expect([verdict, alpha, pValue > 0.0025]).toEqual(["pass", 0.05, true]);
  });

  it("pays after a fail for another test, and for a rule that only stood beside its winner", async () => {
    const { attempt } = gate();
    await attempt({ strong });
    expect(await attempt({ strong, fair }, { seed: 2 })).toMatchObject({ verdict: "pass", alpha: 0.05 });
    await attempt(noise(1));
    expect((await attempt({ strong }, { test: "sharpe" })).alpha).toBe(0.0025);
    expect((await attempt({ fair })).alpha).toBe(0.0025);
    expect((await attempt({ strong }, { seed: 3 })).ledger.keptFrom).toBe(1);
  });

  it("is not swamped by a run in the wrong units", async () => {
    const { attempt } = gate();
    const options = { test: "reality-check" };
    await attempt(grid, options);
    for (const rules of [grid, noise(2)])
      await attempt(
        mapRules(rules, (value) => 10 * value),
        options,
      );
    expect(await attempt(refreshed, options)).toMatchObject({
      verdict: "pass",
      ledger: { earlierTrials: 5 },
    });
  });

  it("is not held back by what a later run claimed of its search", async () => {
    const { attempt } = gate();
    await attempt(grid);
    await attempt(withFee(grid, 0.01), { search: "adaptive", trials: 100_000 });
    expect(await attempt(refreshed)).toMatchObject({
      verdict: "pass",
      search: { kind: "fixed", trials: 6 },
    });
  });

  it("gets nothing from a pass that a loose alpha bought", async () => {
    const { attempt } = gate();
    const weak = { weak: series("weak", 1) };
    expect((await attempt(weak, { alpha: 0.5 })).verdict).toBe("pass");
    expect((await attempt(weak)).alpha).toBe(0.0025);
  });
});

describe("after a fail", () => {
  it("the level has a floor, which a real edge reaches", async () => {
    const { attempt } = gate();
    for (let seed = 0; seed < 10; seed++) await attempt(noise(seed, 1));
    expect(await attempt({ strong }, { resamples: 50 })).toMatchObject({
      verdict: "pass",
      alpha: 0.0025,
      ledger: { misses: 10, earlierTrials: 10 },
    });
  });

  it("today's rule is judged, never an old winner of the same name", async () => {
    const { attempt } = gate();
    await attempt({ r4: strong });
    const result = await attempt(noise(1));
    expect(result).toMatchObject({ verdict: "fail", ruleCount: 6, rule: { name: "r4", chosenBy: "best" } });
    expect(result.rules).toHaveLength(5);
  });

  const wide = {
    ...noise(2, 1),
    ...Object.fromEntries(Array.from({ length: 60 }, (_, rule) => [`n${rule}`, series(rule)])),
    fair,
  };

  it.each([
    ["alone", wide, { fair }],
    ["under another name", wide, { other: fair }],
    ["with newer days", wide, longer({ fair }, 20, { fair: 0.7 })],
    ["without the costs that sank its rivals", mapRules(wide, (value) => value - 0.0025), { fair }],
  ])("the winner buys nothing by coming back %s", async (_, first, second) => {
    const { attempt } = gate();
    const { pValue } = await check(universe(wide), OPTIONS);
    await attempt(first);
    const narrowed = await attempt(second);
    expect(narrowed.ledger.alone.verdict).toBe("pass");
    expect(narrowed.pValue).toBeGreaterThan(Math.max(0.05, 0.6 * pValue));
  });
});

it("gives trials that lack the newest days about the weight of their true returns", async () => {
  const common = series("common", 0, 600);
  const all = Object.fromEntries(
    Array.from({ length: 20 }, (_, rule) => [
      `r${rule}`,
      series(rule, 0, 600).map((own, day) => 0.9 * common[day] + 0.4 * own),
    ]),
  );
  const today = { r0: all.r0, edge: series("edge", 2.4, 600) };
  const { attempt } = gate();
  await attempt(universe(all, { end: 300 }));
  const options = { resamples: 10_000, block: 5 };
  const truth = await check(universe({ ...all, ...today }), { ...OPTIONS, ...options });
  expect((await attempt(today, options)).pValue / truth.pValue).toBeCloseTo(1, 0);
});

describe("a void", () => {
  it("lifts the charge, also from the attempts that only the charge had failed", async () => {
    const { attempt, ledger } = gate();
    await attempt(withFee(grid, 0.01));
    expect(await attempt(grid)).toMatchObject({ verdict: "fail", ledger: { alone: { verdict: "pass" } } });
    await ledger.void(1, "fee typo");
    expect(await attempt(longer(grid, 30, { fair: 1 }))).toMatchObject({
      verdict: "pass",
      ledger: { misses: 0, voided: [{ attempt: 1, why: "fee typo" }] },
    });
    expect((await attempt(grid)).verdict).toBe("pass");
  });

  it("keeps the trials, at today's size", async () => {
    const { attempt, ledger } = gate();
    const options = { test: "reality-check" };
    await attempt(
      mapRules(noise(2), (value) => 10 * value),
      options,
    );
    expect((await attempt({ fair }, options)).pValue).toBeGreaterThan(0.5);
    await ledger.void(1, "leverage typo");
    const { verdict, pValue, ruleCount, ledger: summary } = await attempt({ fair }, options);
    expect([verdict, ruleCount, pValue > 2 * summary.alone.pValue]).toEqual(["pass", 6, true]);
  });

  it("takes a pass's privilege away", async () => {
    const { attempt, ledger } = gate();
    await attempt(grid);
    await attempt(noise(2));
    await ledger.void(1, "looked ahead");
    expect((await attempt(grid, { seed: 2 })).alpha).toBe(0.0025);
  });

  it("clears a mistyped count, but not a search whose winner comes back alone", async () => {
    const { attempt, ledger } = gate();
    await attempt(grid, { search: "adaptive", trials: 100_000 });
    await ledger.void(1, "wrong flags");
    expect(codes(await attempt({ fair }))).toContain("adaptive-search");
    await ledger.void(2, "wrong file");
    expect((await attempt(grid)).verdict).toBe("pass");
  });
});

it("takes the luck of earlier trials out of the return to expect", async () => {
  const { attempt } = gate();
  await attempt({ ...noise(1, 20), fair });
  const { rule, expected } = await attempt({ fair });
  expect(expected.sources).toEqual(["splits"]);
  expect(expected.annualReturn).toBeLessThan(0.9 * rule.annualReturn);
});

describe("unseen days", () => {
  const lucky = { ...noise(1), pick: series("pick", 1) };

  it("are shown, and earn a pass that the whole history would not", async () => {
    const { attempt } = gate();
    const first = { ...longer(noise(1, 3), 2700), pick: [...lucky.pick, ...series("middle", 0.5, 2700)] };
    await attempt(first);
    const few = longer(first, 5);
    const all = longer(few, 360, { pick: 4.5 });
    expect((await attempt(few)).ledger.unseen).toMatchObject({ from: "2028-03-19", periods: 5, pValue: 1 });
    const result = await attempt(all);
    expect(result).toMatchObject({ verdict: "pass", ledger: { unseen: { periods: 365 } } });
    expect(result.pValue).toBeGreaterThan(0.0025);
    expect(result.ledger.unseen.totalReturn).toBeCloseTo(Math.expm1(0.045 * Math.sqrt(360)), 10);
  });

  it("give the return to expect after an adaptive search", async () => {
    const { attempt } = gate();
    await attempt({ ...noise(1), strong }, { search: "adaptive" });
    const { expected, ledger } = await attempt(longer({ strong }, 365, { strong: 5 }));
    expect(expected.sources).toEqual(["unseen-days"]);
    expect(expected.annualReturn).toBeCloseTo(ledger.unseen.totalReturn, 10);
  });

  it("settle an adaptive search, but no doubt about the returns themselves", async () => {
    const later = universe(longer({ strong }, 365, { strong: 5 }));
    for (const [basis, expected] of [
      ["marked", []],
      ["realised", ["realised-only"]],
    ]) {
      const { attempt } = gate();
      const booked = (trials) => ({ ...trials, rules: trials.rules.map((rule) => ({ ...rule, basis })) });
      await attempt(booked(universe({ ...noise(1), strong })), { search: "adaptive" });
      expect(codes(await attempt(booked(later)))).toEqual(expected);
    }
  });

  it("are not those that an earlier attempt saw or cut off, nor those before a rule was changed", async () => {
    const full = longer(lucky, 365, { pick: 5 });
    const { attempt } = gate();
    await attempt(longer(noise(3), 365));
    await attempt(lucky);
    expect((await attempt(full)).ledger.unseen).toBeUndefined();

    const cut = gate();
    await cut.attempt(universe(full, { to: dateOf(299) }));
    expect((await cut.attempt(full)).ledger.unseen).toBeUndefined();

    const confirmed = gate();
    await confirmed.attempt(lucky, { rule: "pick", later: universe({ pick: full.pick }, { start: 300 }) });
    expect((await confirmed.attempt(full)).ledger.unseen).toBeUndefined();

    const other = gate();
    await other.attempt(lucky);
    await other.attempt(longer(lucky, 365));
    expect((await other.attempt(full)).ledger.unseen).toBeUndefined();
  });

  it("do not outweigh a rerun that fails", async () => {
    const { attempt } = gate();
    await attempt({ strong });
    const later = universe(longer({ strong }, 365, { strong: 5 }));
    expect(codes(await attempt(later, { rerun: rerunOf(later, 0.5) }))).toEqual(["rerun-failed"]);
  });

  it("count for less if the rule was one of many, and never the pick", async () => {
    const pValueOf = async (name) => {
      const { attempt } = gate();
      await attempt(lucky);
      const later = [...lucky[name], ...series("same", 4, 365)];
      return (await attempt({ [name]: later })).ledger.unseen.pValue;
    };
    expect((await pValueOf("r0")) / (await pValueOf("pick"))).toBeCloseTo(4 * 6);
  });
});
