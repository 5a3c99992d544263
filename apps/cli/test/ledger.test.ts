import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fromReturns, levelAfter } from "@luckcheck/core";
import { folderStore, openLedger } from "@luckcheck/ledger";
import { expect, it } from "vitest";
import { rerunOf } from "../../../packages/core/test/support.ts";
import { resultSchema } from "../schemas/schemas.ts";
import { cli, project, write } from "./cli.ts";
import { config, csv, dateOf, noise, series } from "./tables.ts";

const FOLDER = ".luckcheck/main";
const start = () => project({ "luckcheck.config.json": config() });
const strong = series("strong", 8);
const marginal = series("marginal", 2.2);
const universe = (rules, facts = {}) =>
  fromReturns({ dates: strong.map((_, day) => dateOf(day)), rules, ...facts });
const judge = async (trials, options = {}, store = folderStore(FOLDER)) =>
  openLedger(store).check(trials, { resamples: 1000, ...options });

async function attempt(table, flags = "") {
  write({ "returns.csv": typeof table === "string" ? table : csv(table) });
  const run = await cli(`check --json ${flags}`);
  expect(run.stderr).toBe("");
  return resultSchema.parse(run.json);
}

it("spends at most 0.3 alpha on all retries", () => {
  const total = Array.from({ length: 5000 }, (_, index) => levelAfter(index + 1, 0.05)).reduce(
    (a, b) => a + b,
  );
  expect(total).toBeCloseTo(0.015, 4);
});

it("fails after a miss what would pass as a first attempt, and says why", async () => {
  start();
  expect(await attempt(noise(1))).toMatchObject({ verdict: "fail", alpha: 0.05 });
  const second = await attempt({ marginal });
  expect(second).toMatchObject({
    verdict: "fail",
    alpha: 0.0075,
    ruleCount: 6,
    ledger: { attempt: 2, earlierTrials: 5 },
  });
  expect(second.ledger.notes.join()).toMatch(/5 earlier trials counted.*needs p ≤ 0.0075/);
  expect((await cli("check")).stdout).toMatch(/│ Ledger +This repeats attempt 2/);
  expect((await attempt({ marginal }, "--no-ledger")).verdict).toBe("pass");
  expect((await cli("ledger")).stdout).toContain("2 attempts. The next needs p ≤ 0.0025");
});

it("still passes a strong edge after many misses", async () => {
  project();
  for (let seed = 0; seed < 10; seed++) await judge(universe(noise(seed, 1)));
  expect(await judge(universe({ strong }), { resamples: 50 })).toMatchObject({
    verdict: "pass",
    ledger: { misses: 10 },
  });
});

it("gives a rerun its first verdict whatever came later, and adds nothing", async () => {
  start();
  const { verdict, pValue } = await attempt({ marginal });
  await attempt(noise(1));
  const files = readdirSync(FOLDER);
  expect(await attempt({ renamed: marginal }, "--threads 1 --alpha 0.05")).toMatchObject({
    verdict,
    pValue,
    ledger: { attempt: 1, repeated: true },
  });
  expect([verdict, readdirSync(FOLDER)]).toEqual(["pass", files]);
});

it.each([
  "--test sharpe",
  "--benchmark 1%",
  "--rule r1",
  "--seed 2",
  "--mean arithmetic",
  `--from ${dateOf(50)}`,
])("counts %s as another look at the same trials", async (flags) => {
  start();
  await attempt(noise(1));
  expect(await attempt(noise(1), flags)).toMatchObject({
    alpha: 0.0075,
    ruleCount: 5,
    ledger: { earlierTrials: 0 },
  });
});

it("charges nothing after a pass, unless a loose alpha bought it", async () => {
  start();
  expect((await attempt({ strong })).verdict).toBe("pass");
  expect(await attempt({ strong }, "--seed 2")).toMatchObject({ verdict: "pass", alpha: 0.05 });
  expect(await attempt({ weak: series("weak", 1) }, "--alpha 0.5")).toMatchObject({ verdict: "pass" });
  expect((await attempt({ marginal })).alpha).toBe(0.0075);
});

it("charges nothing for the step that an inconclusive verdict names, once", async () => {
  start();
  const adaptive = (flags = "") => attempt({ marginal }, `--search adaptive ${flags}`);
  expect((await adaptive()).verdict).toBe("inconclusive");
  expect(await adaptive("--space 1")).toMatchObject({ verdict: "pass", alpha: 0.05, ledger: { misses: 0 } });
  expect(await adaptive("--seed 2")).toMatchObject({ verdict: "inconclusive", alpha: 0.05 });
  expect(await adaptive("--seed 3")).toMatchObject({ alpha: 0.0075, ledger: { misses: 1 } });
});

it("charges for an inconclusive verdict that a loose alpha bought", async () => {
  start();
  const weak = series("weak", 1);
  expect((await attempt({ weak }, "--search adaptive --alpha 0.5")).verdict).toBe("inconclusive");
  expect((await attempt({ marginal })).alpha).toBe(0.0075);
});

it("judges today's rule, never an old winner, even under the same name", async () => {
  start();
  await attempt({ r4: strong });
  expect(await attempt(noise(1))).toMatchObject({
    verdict: "fail",
    ruleCount: 6,
    rule: { name: "r4", chosenBy: "best" },
  });
});

it("knows its trials in a longer history, and stores only the new days", async () => {
  start();
  const slices = () => readdirSync(FOLDER).filter((name) => name.endsWith("returns.gz")).length;
  await attempt(csv(noise(1), 0, 280));
  const { r0, r1, ...rest } = noise(1);
  expect((await attempt(noise(1))).ledger.earlierTrials).toBe(0);
  expect(slices()).toBe(3);
  const revised = { renamed: r0, r1: r1.map((value) => value + 1e-6), ...rest };
  expect((await attempt(revised)).ledger.earlierTrials).toBe(0);
});

it("counts trials with unknown days by number, and ignores those of other years", async () => {
  start();
  await attempt(csv(noise(1), 0, 100));
  expect(await attempt({ strong })).toMatchObject({
    verdict: "pass",
    ruleCount: 1,
    search: { trials: 6 },
    confirmations: [{ method: "trials" }],
    ledger: { countedByNumber: 5 },
  });
  expect((await attempt(csv({ strong }, 100))).ledger).toMatchObject({ earlierTrials: 0, misses: 1 });
});

it("compounds daily trials into today's weeks", async () => {
  project();
  await judge(universe({ marginal }));
  const weeks = Array.from(
    { length: 42 },
    (_, week) => marginal.slice(7 * week, 7 * week + 7).reduce((all, value) => all * (1 + value), 1) - 1,
  );
  const weekly = fromReturns({
    dates: weeks.map((_, week) => dateOf(7 * week + 6)),
    rules: { marginal: weeks },
  });
  expect((await judge(weekly)).ledger.earlierTrials).toBe(0);
});

it("keeps an adaptive search's doubt when its winner comes back alone", async () => {
  project();
  const search = universe({ ...noise(1), strong }, { search: { kind: "adaptive" } });
  expect((await judge(search)).verdict).toBe("inconclusive");
  for (const options of [
    {},
    { rerun: rerunOf(universe({ strong }), 1e-5, 1e5) },
    { holdout: dateOf(100) },
    { search: "adaptive", space: 2 },
  ]) {
    const { verdict, reasons } = await judge(universe({ strong }), options);
    expect([verdict, reasons[0].code, reasons[0].message]).toEqual([
      "inconclusive",
      "adaptive-search",
      expect.stringContaining("carries over"),
    ]);
  }
});

it("lets the same search settle its own doubt", async () => {
  project();
  const search = universe({ ...noise(1), strong }, { search: { kind: "adaptive" } });
  for (const seed of [1, 2]) await judge(search, { seed });
  await expect(judge(search, { rerun: rerunOf(search, 0.01, 99) })).rejects.toThrow("`permutations: 133`");
  for (const options of [{ rerun: rerunOf(search, 0.005) }, { space: 1000 }])
    expect((await judge(search, options)).verdict).toBe("pass");
});

it("keeps missing trials until they are shown, and exit-day profits under any label", async () => {
  project();
  await judge(universe({ strong }), { trials: 6 });
  expect((await judge(universe({ strong }))).search.trials).toBe(6);
  expect(await judge(universe({ ...noise(1), strong }))).toMatchObject({
    ruleCount: 6,
    search: { trials: 6 },
  });
  const other = universe({ other: series("other", 8) });
  await judge({ ...other, rules: [{ ...other.rules[0], basis: "realised" }] });
  expect((await judge(other)).reasons.map(({ code }) => code)).toEqual(["realised-only"]);
});

it("merges branches without a clash, and counts their attempts against each other", async () => {
  project();
  const [ours, theirs] = ["ours", "theirs"].map(folderStore);
  expect((await judge(universe({ marginal }), {}, ours)).verdict).toBe("pass");
  await judge(universe(noise(1)), {}, theirs);
  await judge(universe({ marginal }), { seed: 2 }, theirs);
  const shared = ours.list().filter((name) => theirs.list().includes(name));
  expect(shared.map(ours.read)).toEqual(shared.map(theirs.read));
  cpSync("theirs", "ours", { recursive: true });
  expect(await judge(universe({ marginal }), {}, ours)).toMatchObject({
    verdict: "fail",
    ledger: { misses: 2, earlierTrials: 5 },
  });
});

it("loses no attempt of jobs that run at once", async () => {
  project();
  const results = await Promise.all([1, 2, 3, 4].map((seed) => judge(universe(noise(seed)))));
  const seen = results.map(({ ledger }) => ledger.attempt).sort();
  expect(seen.every((attempt, index) => attempt > index)).toBe(true);
  expect((await judge(universe({ strong }))).ledger).toMatchObject({ misses: 4, earlierTrials: 20 });
});

it("loses no earlier trial when a write stops at any file", async () => {
  project();
  const store = folderStore(FOLDER);
  await judge(universe(noise(0)));
  for (let stop = 0; stop < 4; stop++) {
    let writes = 0;
    const add = async (content, extension) => {
      if (writes++ < stop) return store.add(content, extension);
      writeFileSync(`${FOLDER}/half.${extension}.tmp-${stop}`, content.subarray(0, 9));
      throw new Error("stopped");
    };
    await expect(judge(universe(noise(stop + 1)), {}, { ...store, add })).rejects.toThrow("stopped");
    expect(openLedger(store).attempts()).toHaveLength(1);
  }
  expect((await judge(universe({ strong }))).ledger.earlierTrials).toBe(5);
});

it("refuses a ledger that is newer, damaged, incomplete or left behind by a rename", async () => {
  start();
  await attempt(noise(1));
  const [record, slice] = ["attempt.json", "returns.gz"].map(
    (end) => `${FOLDER}/${readdirSync(FOLDER).find((name) => name.endsWith(end))}`,
  );
  await attempt(noise(2));
  const refusal = async (flags = "") =>
    cli(`check ${flags}`).then(({ code, stderr }) => code === 2 && stderr);
  writeFileSync(slice, readFileSync(slice).subarray(0, 99));
  expect(await refusal()).toContain("restore it");
  writeFileSync(record, '{"version":2}');
  expect(await refusal()).toContain("Upgrade");
  rmSync(record);
  expect(await refusal()).toContain("is missing");
  write({ "luckcheck.config.json": config().replace("main", "fresh") });
  expect(await refusal()).toContain("rename this folder");
  mkdirSync(".luckcheck/fresh");
  expect((await cli("check")).code).toBe(1);
});

it("opens a ledger of version 1", async () => {
  start();
  cpSync(new URL("../../../packages/ledger/test/fixtures/ledger-v1", import.meta.url), FOLDER, {
    recursive: true,
  });
  const { r0, r1 } = noise("v1", 2, 40);
  expect(await attempt({ copy: r0 })).toMatchObject({
    ruleCount: 2,
    ledger: { attempt: 2, misses: 1, earlierTrials: 1 },
  });
  expect((await attempt({ r0, r1 })).ledger.earlierTrials).toBe(0);
});
