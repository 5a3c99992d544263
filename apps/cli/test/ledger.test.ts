import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { resultSchema } from "../schemas/schemas.ts";
import { cli, project, write } from "./cli.ts";
import { config, csv, dateOf, noise, series } from "./tables.ts";

const FOLDER = ".luckcheck/main";
const SETTINGS = { benchmark: "cash", trials: 1 };
const start = () => project({ "luckcheck.config.json": config(SETTINGS) });
const fair = series("fair", 2.9);

async function attempt(table, flags = "") {
  write({ "returns.csv": typeof table === "string" ? table : csv(table) });
  const run = await cli(`check --json ${flags}`);
  expect(run.stderr).toBe("");
  return resultSchema.parse(run.json);
}

it("says first that the ledger changed a verdict, and how to go on", async () => {
  start();
  expect(await attempt(noise(1))).toMatchObject({ verdict: "fail", alpha: 0.05 });
  expect(await attempt({ fair })).toMatchObject({
    verdict: "fail",
    alpha: 0.0025,
    ruleCount: 6,
    ledger: { attempt: 2, earlierTrials: 5, alone: { verdict: "pass" } },
  });
  const text = (await cli("check")).stdout.replace(/\s*│\s*/g, " ");
  expect(text).toMatch(
    /^┌ FAIL: The best rule would pass alone, but .*adds 5 earlier trials, and asks a retry for p ≤ 0.0025/,
  );
  expect(text).toMatch(/This repeats attempt 2.*luckcheck ledger void N/);
  expect((await attempt({ fair }, "--no-ledger")).verdict).toBe("pass");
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
    alpha: 0.0025,
    ruleCount: 5,
    ledger: { earlierTrials: 0 },
  });
});

it("says first that unseen days earned a pass, and shows the record", async () => {
  start();
  const record = [...series("early", -1), ...series("late", 5, 365)];
  await attempt(csv({ record }, 0, 300));
  expect(await attempt({ record }, "--alpha 0.01")).toMatchObject({
    verdict: "pass",
    ledger: { unseen: { level: 0.0005 } },
  });
  const text = (await cli("check --alpha 0.01")).stdout.replace(/\s*│\s*/g, " ");
  expect(text).toMatch(
    /^┌ PASS: The rule proved itself.*Unseen days +\+160% in the 365 days from 2020-10-27/,
  );
});

it("lists each attempt's dates, what changed and what it cost", async () => {
  start();
  const { r0, r1, ...rest } = noise(1);
  await attempt(csv({ ...noise(1), fair: series("strong", 5) }, 0, 280));
  await attempt(csv({ ...noise(2), extra: series("extra") }, 0, 280));
  await attempt(rest, "--test sharpe");
  const blocks = (await cli("ledger")).stdout.split("\n\n");
  expect(blocks[0]).toContain("3 attempts. The next needs p ≤ 0.0025, but a search that passed");
  expect(blocks[1]).toMatch(/pass for fair.*6 trials, 2020-01-01 to 2020-10-06/s);
  expect(blocks[2]).toMatch(
    /1 new rule, 5 rules with other returns, 1 rule dropped.*6 more trials to beat, and a retry now needs p ≤ 0.0025/s,
  );
  expect(blocks[3]).toMatch(
    /3 rules as before, 3 rules dropped, newer days, --test sharpe \(was .*Cost +nothing/s,
  );
  expect((await cli("ledger --json")).json.gates[0]).toMatchObject({
    nextLevel: 0.0025,
    attempts: [{ isCharged: false }, { isCharged: true }, { to: "2020-10-26" }],
  });
});

it("sets an attempt aside, with a reason that every later report shows as text", async () => {
  start();
  await attempt(noise(1));
  expect((await cli(["ledger", "void", "1", "--why", "wrong <file>"])).stdout).toMatch(
    /needs p ≤ 0.05\..*Void +wrong <file>/s,
  );
  write({ "returns.csv": csv({ fair }) });
  const { code, stdout } = await cli("check --markdown r.md --junit r.xml --html r.html");
  expect(code).toBe(0);
  for (const report of [stdout, ...["r.md", "r.xml", "r.html"].map((name) => readFileSync(name, "utf8"))])
    expect(report.replace(/\s*│\s*/g, " ")).toMatch(/Attempt 1 was set aside: \S*wrong/);
  expect(readFileSync("r.html", "utf8")).not.toContain("<file>");

  for (const [args, message] of [
    ["void 1 --why again", "set aside already"],
    ["void 7 --why x", "from 1 to 2"],
    ["void 2", "--why TEXT"],
    ["void two --why x", "--why TEXT"],
    ["void 2 --why=", "empty"],
  ])
    expect(await cli(`ledger ${args}`)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

it("refuses a ledger that is newer, damaged, incomplete or left behind by a rename", async () => {
  start();
  await attempt(noise(1));
  const [record, slice] = ["attempt.json", "returns.gz"].map(
    (end) => `${FOLDER}/${readdirSync(FOLDER).find((name) => name.endsWith(end))}`,
  );
  write({ "returns.csv": csv(noise(2)) });
  const refusal = async () => cli("check").then(({ code, stderr }) => code === 2 && stderr);
  writeFileSync(slice, readFileSync(slice).subarray(0, 99));
  expect(await refusal()).toContain("restore it");
  writeFileSync(record, '{"version":3}');
  expect(await refusal()).toContain("Upgrade");
  rmSync(record);
  expect(await refusal()).toContain("is missing");
  write({ "luckcheck.config.json": config(SETTINGS).replace("main", "fresh") });
  expect(await refusal()).toContain("rename this folder");
  mkdirSync(".luckcheck/fresh");
  expect((await cli("check")).code).toBe(1);
});
