import { readFileSync } from "node:fs";
import { Writable } from "node:stream";
import { check, fromReturns } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { resultSchema, SCHEMAS } from "../schemas/schemas.ts";
import { Terminal } from "../src/terminal/terminal.ts";
import { cli, project, sink } from "./cli.ts";
import { config, csv, dateOf, noise, series } from "./tables.ts";

const edge = { ...noise(1), edge: series("edge", 5) };
const files = { "noise.csv": csv(noise(1)), "edge.csv": csv(edge) };
const read = (path) => readFileSync(path, "utf8");

describe("check", () => {
  it("exits 0, 1 and 3 for pass, fail and inconclusive, and leads with the verdict", async () => {
    project(files);
    for (const [args, code, word] of [
      ["edge.csv --benchmark cash", 0, "PASS"],
      ["edge.csv", 3, "INCONCLUSIVE"],
      ["noise.csv", 1, "FAIL"],
      ["edge.csv --search adaptive", 3, "INCONCLUSIVE"],
    ]) {
      const run = await cli(`check ${args}`);
      expect([run.code, run.stderr]).toEqual([code, ""]);
      expect(run.stdout.split("\n")[0]).toContain(word);
    }
  });

  it("prints the library's result, in the published layout", async () => {
    project(files);
    const flags =
      "--alpha 0.1 --resamples 700 --seed 4 --block 3 --mean arithmetic --test spa --resampling circular --rule r2 --trials 9";
    const { json } = await cli(`check noise.csv --json --details ${flags}`);
    const options = {
      alpha: 0.1,
      resamples: 700,
      seed: 4,
      block: 3,
      mean: "arithmetic",
      test: "spa",
      resampling: "circular",
      rule: "r2",
      trials: 9,
    };
    const dates = edge.edge.map((_, day) => dateOf(day));
    const { notes, ...expected } = JSON.parse(
      JSON.stringify(await check(fromReturns({ dates, rules: noise(1) }), options)),
    );
    expect(resultSchema.parse(json)).toMatchObject({
      ...expected,
      sources: [{ path: "noise.csv" }],
      diagnostics: { overfitting: {} },
    });
  });

  it("judges a folder of folds as one record, and titles its report", async () => {
    const folds = [0, 1, 2].map((at) => [
      `wf/fold ${at}.csv`,
      csv({ edge: edge.edge }, 100 * at, 100 * at + 100),
    ]);
    project(Object.fromEntries(folds));
    const { json } = await cli("check wf --trials 1 --benchmark cash --json --html r.html --title Q3");
    expect(resultSchema.parse(json)).toMatchObject({ periods: 300, folds: { length: 3 } });
    expect(read("r.html")).toMatch(/<title>\w+: Q3 /);
  });

  it("keeps the published schemas current", () => {
    for (const [name, schema] of Object.entries(SCHEMAS))
      expect(JSON.parse(read(new URL(`../schemas/${name}.json`, import.meta.url)))).toEqual(
        JSON.parse(JSON.stringify(schema)),
      );
  });

  it("gives 100 copies of a rule that rule's p-value, and an idle universe 1", async () => {
    const one = series("one", 1);
    const copies = Object.fromEntries(Array.from({ length: 100 }, (_, copy) => [`c${copy}`, one]));
    project({ "one.csv": csv({ one }), "copies.csv": csv(copies), "zero.csv": csv({ a: one.map(() => 0) }) });
    expect((await cli("check copies.csv --json")).json.pValue).toBe(
      (await cli("check one.csv --json")).json.pValue,
    );
    expect((await cli("check zero.csv --json")).json).toMatchObject({ verdict: "fail", pValue: 1 });
  });

  const lines = files["noise.csv"].split("\n");
  it.each([
    ["empty", "", /bad\.csv.*empty/],
    ["ragged", lines.with(5, `${dateOf(4)},0.01`).join("\n"), /bad\.csv.*row 6/],
    ["unordered", lines.with(5, lines[6]).with(6, lines[5]).join("\n"), /bad\.csv.*row [67]/],
    ["duplicated-date", lines.with(6, lines[5]).join("\n"), /bad\.csv.*row [67]/],
    ["non-numeric", lines.with(5, `${dateOf(4)},0,0,oops,0,0`).join("\n"), /bad\.csv.*row 6.*oops/],
  ])("refuses %s input", async (_name, text, message) => {
    project({ "bad.csv": text });
    const { code, stdout, stderr } = await cli("check bad.csv");
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/\n\s+at /);
  });

  it.each([
    ["check", "No input"],
    ["check edge.csv --alpha 5", "--alpha"],
    ["check edge.csv --alhpa 0.1", "Did you mean --alpha"],
    ["check edge.csv --date-order ymd", "--date-order"],
    ["check edge.csv --benchmark 0.04", "percent sign"],
    ["check edge.csv --html edge.csv", "overwritten"],
    ["convert edge.csv --out edge.csv", "overwritten"],
    ["check edge.csv --junit noise.csv/x", "cannot be written"],
    ["chekc", "Did you mean check"],
  ])("exits 2 on %s", async (args, message) => {
    project(files);
    expect(await cli(args).then(({ code, stderr }) => [code, stderr])).toEqual([
      2,
      expect.stringContaining(message),
    ]);
    expect(read("edge.csv")).toBe(files["edge.csv"]);
  });

  it("takes a rate or a file as the benchmark", async () => {
    project({ ...files, "self.csv": csv({ returns: edge.edge }) });
    const over = async (benchmark) =>
      (await cli(`check edge.csv --json --rule edge --benchmark ${benchmark}`)).json.rule.annualReturn;
    expect(await over("4%")).toBeCloseTo((1 + (await over("cash"))) / 1.04 - 1, 9);
    expect(await over("self.csv")).toBe(0);
  });

  it("writes every report", async () => {
    project(files);
    await cli(
      "check noise.csv --resamples 500 --html o/r.html --markdown o/r.md --junit o/r.xml --save-null o/null.csv",
    );
    expect(read("o/r.html")).toContain("luckcheck check noise.csv");
    expect(read("o/r.md")).toContain("Fail");
    expect(read("o/r.xml")).toContain("<failure");
    expect(read("o/null.csv").trim().split("\n")).toHaveLength(501);
  });

  it.each([
    ["EPIPE", "noise.csv", 1],
    ["EPIPE", "edge.csv", 0],
    ["ENOSPC", "edge.csv", 2],
  ])("after %s on %s exits %i", async (code, file, exit) => {
    project(files);
    const stdout = new Writable({
      write: (_chunk, _encoding, done) => done(Object.assign(new Error(code), { code, syscall: "write" })),
    });
    expect((await cli(`check ${file} --benchmark cash`, { stdout })).code).toBe(exit);
  });

  it("draws a progress bar on terminals only", async () => {
    const streams = [sink({ isTTY: true }), sink()];
    const bars = streams.map((stderr) =>
      new Terminal({ argv: [], env: {}, stdout: sink(), stderr }).progress("Work"),
    );
    await new Promise((resolve) => setTimeout(resolve, 350));
    for (const bar of bars) bar(0.5);
    expect(streams.map(({ text }) => text)).toEqual([expect.stringContaining("50%"), ""]);
  });

  it.skipIf(!process.env.LUCKCHECK_SHARED)(
    "fails a real vectorbt sweep, from returns and from equity",
    async () => {
      for (const [args, pValue] of [
        ["returns.csv", 0.53],
        ["value.csv", 0.53],
        ["returns.csv --mean arithmetic", 0.49],
      ]) {
        const { code, json } = await cli(
          `check ${process.env.LUCKCHECK_SHARED}/samples/vectorbt-run/${args} --test reality-check --block 10 --json`,
        );
        expect([code, json.rule.name]).toEqual([1, "(15, 50)"]);
        expect(Math.abs(json.pValue - pValue)).toBeLessThan(0.02);
      }
    },
  );
});

describe("config", () => {
  it("runs every gate, with paths from its own folder, and exits with the worst", async () => {
    const gates = `{ good: { inputs: "../edge.csv", benchmark: "cash" }, bad: { inputs: ["../noise.csv"], alpha: 0.01 as number } }`;
    project({ ...files, "ci/gates.ts": `export default { ledger: false, gates: ${gates} };` });
    const { code, json } = await cli("check --config ci/gates.ts --json");
    expect([code, json.gates.map(({ name, result }) => [name, result.verdict, result.alpha])]).toEqual([
      1,
      [
        ["good", "pass", 0.05],
        ["bad", "fail", 0.01],
      ],
    ]);
    expect((await cli("check --config ci/gates.ts --json --gate bad --alpha 0.2")).json.alpha).toBe(0.2);
    expect((await cli("check --config ci/gates.ts edge.csv")).stderr).toContain("--gate");
  });

  it("suggests a misspelt key, and leaves no old pass in a report", async () => {
    project({ "luckcheck.config.json": config({ alhpa: 0.1 }), "r.md": "Pass", ...files });
    const { code, stderr } = await cli("check --markdown r.md");
    expect([code, stderr]).toEqual([2, expect.stringContaining('Did you mean "alpha"')]);
    expect(read("r.md")).toContain("Could not run");
    expect((await cli("check edge.csv --no-config --benchmark cash")).code).toBe(0);
  });
});

it("converts to a file that gives the same p-value", async () => {
  project(files);
  const { json } = await cli("convert noise.csv --json --out out.csv");
  expect(json.periods).toBe(300);
  expect(json.rules[3]).toMatchObject({
    name: "r3",
    basis: "marked",
    totalReturn: expect.closeTo(Math.expm1(0.003 * Math.sqrt(300)), 9),
  });
  expect((await cli("check out.csv --json")).json.pValue).toBe(
    (await cli("check noise.csv --json")).json.pValue,
  );
  expect((await cli(`convert noise.csv --from ${dateOf(100)}`)).stdout).toContain("200 periods");
});

it("calibrates at the alpha that it is given", async () => {
  const rate = async (alpha) =>
    (await cli(`calibrate one-rule --simulations 40 --resamples 200 --alpha ${alpha} --json`)).json[0].pass;
  expect(await rate(0.05)).toBeLessThan(0.2);
  expect(await rate(0.5)).toBeGreaterThan(0.25);
  expect((await cli("calibrate one-rule --simulations 2")).stdout).toMatch(/one-rule +false passes/);
});
