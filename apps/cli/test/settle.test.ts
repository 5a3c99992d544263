import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { cli, project, write } from "./cli.ts";
import { closesWith, DAY, userData } from "./markets.ts";

/** A temporary folder beside the project, which also holds the count of runs. */
let outside = "";
beforeEach(() => {
  outside = project();
  onTestFinished(() => vi.unstubAllEnvs());
});
function enter(files) {
  const home = project(files);
  vi.stubEnv("TMPDIR", outside);
  return home;
}
const runs = () => readFileSync(join(outside, "runs"), "utf8").trim().split("\n").map(Number);
const attempts = async () => (await cli("ledger --json")).stdout.match(/"verdict"/g)?.length ?? 0;

describe("run --settle", () => {
  const pricesWith = (carry) =>
    [
      "date,close",
      ...closesWith(carry).map(
        (close, day) => `${new Date(Date.UTC(2020, 0) + day * DAY).toISOString().slice(0, 10)},${close}`,
      ),
    ].join("\n");
  /** `side` is the position on a bar. It may use `move(bar - 1)`, `move(bar)` and `gene`. */
  const optimizer = (side = "gene * Math.sign(move(bar - 1))", more = "") => `import fs from "node:fs";
    const rows = fs.readFileSync("prices.csv", "utf8").trim().split("\\n").slice(1).map((line) => line.split(","));
    const run = Number(process.env.LUCKCHECK_RUN ?? 0);
    fs.appendFileSync(${JSON.stringify(join(outside, "runs"))}, run + "\\n");
    const move = (bar) => rows[bar][1] / rows[bar - 1][1] - 1;
    const lines = rows.map(([date], bar) => bar > 1 && [date, ...[1, -1].map((gene) => (${side}) * move(bar))]);
    ${more}
    fs.writeFileSync("trials.csv", ["date,a,b", ...lines.slice(2)].join("\\n"));`;
  const settle = (flags = "--search adaptive") =>
    cli([
      ...`run --settle --prices prices.csv --alpha 0.25 --threads 1 --json ${flags}`.trim().split(" "),
      "--",
      process.execPath,
      "optimize.mjs",
    ]);

  it("passes an edge with one verdict and one attempt, and leaves the real run's trials", async () => {
    enter({ "prices.csv": pricesWith(0.3), "optimize.mjs": optimizer() });
    const run = await settle();
    expect(run).toMatchObject({
      code: 0,
      json: { confirmations: [{ method: "rerun", pValue: 1 / 6 }], ledger: { attempt: 1 } },
    });
    expect(run.stderr).toMatch(/A clear pass takes 5 reruns, about \d+ s; a close call up to 19/);
    expect([runs(), await attempts(), readdirSync(outside)]).toEqual([[0, 1, 2, 3, 4, 5], 1, ["runs"]]);
    expect((await cli("check trials.csv --prices prices.csv --no-ledger --json")).json.rule.totalReturn).toBe(
      run.json.rule.totalReturn,
    );
  });

  it.each([
    ["a pass", 0.3, "", 0],
    ["a fail", 0, "--search adaptive --alpha 0.05", 1],
    ["a doubt that reruns cannot settle", 0.3, "--search adaptive", 3, "Math.sign(move(bar))"],
  ])("makes no rerun for %s", async (_, carry, flags, code, side = undefined) => {
    enter({ "prices.csv": pricesWith(carry), "optimize.mjs": optimizer(side) });
    const run = await settle(flags);
    expect([run.code, runs(), run.stderr.includes("add --search adaptive")]).toEqual([code, [0], code === 0]);
  });

  it("says that a search sees the future if it earns on permuted prices", async () => {
    enter({
      "prices.csv": pricesWith(0),
      "optimize.mjs": optimizer("gene * Math.sign(2 * move(bar) + move(bar - 1))"),
    });
    const { code, json } = await settle("");
    expect([code, json.reasons[0].message]).toEqual([1, expect.stringContaining("sees the future")]);
  });

  it("reaches the level that the ledger asks for after a fail", async () => {
    enter({
      "prices.csv": pricesWith(0.4),
      "optimize.mjs": optimizer("-Math.sign(move(bar - 1)) * (2 + gene)"),
    });
    expect((await settle("--alpha 0.5")).code).toBe(1);
    write({ "optimize.mjs": optimizer() });
    const { code, json } = await settle("--alpha 0.5 --search adaptive");
    expect([code, json.alpha < 0.25, runs().at(-1)]).toEqual([0, true, Math.ceil(1.5 / json.alpha) - 1]);
  });

  it("needs no rerun with a later backtest, after a verdict that named both ways", async () => {
    enter({ "prices.csv": pricesWith(0.4), "optimize.mjs": optimizer() });
    const line = ["--search", "adaptive", "--prices", "prices.csv", "--to", "2020-06-30"];
    const first = await cli(["run", ...line, "--json", "--", process.execPath, "optimize.mjs"]);
    expect(first.json.reasons[0].fix).toMatch(/`luckcheck run --settle .*with --later\./);
    const rows = readFileSync("trials.csv", "utf8").split("\n");
    const since = (date) => rows.filter((row) => row >= date).join("\n");
    write({ "later.csv": since("2020-07-01"), "overlap.csv": since("2020-06-30") });
    const check = (file) => cli(["check", "trials.csv", ...line, "--json", "--later", file]);
    expect(await check("overlap.csv")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("saw every day up to 2020-06-30"),
    });
    expect(await check("later.csv")).toMatchObject({
      code: 0,
      json: { alpha: 0.05, confirmations: [{ method: "later" }] },
    });
  });

  it("resumes after a stop, without the real run or a finished rerun", async () => {
    const trouble = JSON.stringify(join(outside, "trouble"));
    enter({
      "prices.csv": pricesWith(0.3),
      "optimize.mjs": optimizer(undefined, `if (run === 3 && fs.existsSync(${trouble})) process.exit(1);`),
    });
    write({ [JSON.parse(trouble)]: "" });
    expect([(await settle()).code, await attempts()]).toEqual([2, 0]);
    rmSync(JSON.parse(trouble));
    expect(await settle()).toMatchObject({ code: 0, stderr: expect.stringContaining("Resuming") });
    expect([runs(), await attempts(), existsSync(".luckcheck/reruns-default.json")]).toEqual([
      [0, 1, 2, 3, 3, 3, 4, 5],
      1,
      false,
    ]);
  });

  it("starts afresh once the optimizer has changed", async () => {
    enter({
      "prices.csv": pricesWith(0.3),
      "optimize.mjs": optimizer(undefined, "if (run === 2) process.exit(1);"),
    });
    await settle();
    write({ "optimize.mjs": optimizer() });
    expect([(await settle()).code, runs()]).toEqual([0, [0, 1, 2, 2, 0, 1, 2, 3, 4, 5]]);
  });

  it("starts each rerun from the files that the real run started from", async () => {
    const warm = `if (fs.existsSync("cache.txt") || fs.readFileSync("study.txt", "utf8") !== "old") process.exit(1);
      fs.writeFileSync("cache.txt", ""); fs.writeFileSync("study.txt", "new " + run);`;
    enter({ "prices.csv": pricesWith(0.3), "study.txt": "old", "optimize.mjs": optimizer(undefined, warm) });
    expect([(await settle()).code, readFileSync("study.txt", "utf8")]).toEqual([0, "new 0"]);
  });

  it("puts back what a rerun writes by an absolute path, and records nothing", async () => {
    const home = enter({ "prices.csv": pricesWith(0.3) });
    write({
      "optimize.mjs": optimizer(
        undefined,
        `fs.writeFileSync(${JSON.stringify(join(home, "best.yaml"))}, "run " + run);`,
      ),
    });
    expect(await settle()).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Put back as before: best.yaml"),
    });
    expect([readFileSync("best.yaml", "utf8"), await attempts()]).toEqual(["run 0", 0]);
  });

  it("works as the built command, with its output in a pipe", () => {
    enter({ "prices.csv": pricesWith(0.3), "optimize.mjs": optimizer() });
    const bin = fileURLToPath(new URL("../../../dist/bin.js", import.meta.url));
    const line = "run --settle --prices prices.csv --search adaptive --alpha 0.5 --".split(" ");
    const { status, stderr } = spawnSync(process.execPath, [bin, ...line, process.execPath, "optimize.mjs"], {
      encoding: "utf8",
    });
    expect(status, stderr).toBe(0);
  });

  it("asks for the prices before it runs anything", async () => {
    enter({});
    expect(await cli("run --settle -- nothing")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--prices"),
    });
  });
});

describe("freqtrade", () => {
  const hyperopt = (flags, mode = "spot") =>
    cli([
      "run",
      "--json",
      ...flags.split(" ").filter(Boolean),
      "--",
      process.execPath,
      fileURLToPath(new URL("fixtures/freqtrade.mjs", import.meta.url)),
      mode,
    ]);
  const results = () => readdirSync("user_data/hyperopt_results").filter((name) => name.endsWith(".fthypt"));

  it.each(["", "user_data"])("is judged run after run, with the inputs %j", async (inputs) => {
    enter(userData(0));
    for (const count of [1, 2]) {
      const { json } = await hyperopt(inputs);
      expect([json.sources.length, json.rule.basis, json.search.kind, results().length]).toEqual([
        1,
        "marked",
        "adaptive",
        count,
      ]);
    }
  });

  it.each([
    ["these days", 1, "2020-12-31", 3],
    ["these days, but since replaced", 2, "2020-12-31", 0],
    ["earlier days", 1, "2019-12-31", 0],
  ])("weighs the head start of parameters that were fitted on %s", async (_, days, end, code) => {
    const earlier = {
      params_details: { sell: { days } },
      results_metrics: { backtest_start: "2019-01-01", backtest_end: end, sortino: "-Infinity" },
      is_best: true,
    };
    enter({
      ...userData(0.35),
      "user_data/hyperopt_results/strategy_Swing_2024-02-01_10-00-00.fthypt": JSON.stringify(earlier).replace(
        '"-Infinity"',
        "-Infinity",
      ),
    });
    const run = await hyperopt("--settle --alpha 0.5");
    expect([run.code, run.stderr.includes("Add sell to --spaces")]).toEqual([code, code === 3]);
  });

  it.each([
    ["spot", "--prices user_data"],
    ["futures", ""],
  ])("is settled for %s, and user_data holds only what the real run wrote", async (mode, flags) => {
    enter(userData(0.35));
    const run = await hyperopt(`--settle --alpha 0.25 ${flags}`, mode);
    expect(run).toMatchObject({
      code: 0,
      json: { confirmations: [{ method: "rerun" }], rule: { chosenBy: "optimizer" } },
    });
    const saved = (path) => JSON.parse(readFileSync(`user_data/${path}`, "utf8"));
    expect(results()).toEqual([saved("hyperopt_results/.last_result.json").latest_hyperopt]);
    expect(-saved("strategies/Swing.json").loss / 1000).toBeCloseTo(run.json.rule.totalReturn, 9);
  });
});
