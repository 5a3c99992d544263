import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { cli, project, sink, write } from "./cli.ts";
import { csv, series } from "./tables.ts";

const read = (path) => readFileSync(path, "utf8");
const gate = () => JSON.parse(read("luckcheck.config.json")).gates.default;
const WORKFLOW = ".github/workflows/luckcheck.yml";
const scripts = (path = WORKFLOW) => parse(read(path)).jobs.luckcheck.steps.flatMap(({ run }) => run ?? []);
/** With a tarball in place, none is packed. */
const repository = (files = {}) => project({ ".git/HEAD": "", ".github/luckcheck.tgz": "", ...files });
const close = series(1).map((move) => 100 + move);
const bars = csv({ open: close, high: close, low: close, close });

it("finds the optimizer, and overwrites nothing", async () => {
  repository({ "package.json": '{"scripts":{"backtest":"x"}}', "optimize.py": "", "requirements.txt": "" });
  await cli("init");
  expect(scripts().join()).toMatch(/pip install -r.*luckcheck run .* -- python optimize\.py/s);
  expect((await cli("init other -- node x.js")).stdout).toMatch(/Kept.*\nKept/);
});

it.each([
  ["-- freqtrade hyperopt", { "user_data/data/binance/a.json": "" }, true],
  ["-- python tune.py", { "prices.csv": bars, "tune.py": "import optuna" }, true],
  ["--search adaptive -- python tune.py", { "prices.csv": bars, "tune.py": "" }, true],
  ["-- python tune.py", { "prices.csv": bars, "tune.py": "" }, false],
  ["-- python tune.py", { "tune.py": "import optuna" }, false],
])("settles an adaptive search that has prices: init %s (%#)", async (line, files, settles) => {
  repository(files);
  await cli(`init ${line}`);
  expect(scripts().join().includes("run --settle --github")).toBe(settles);
});

it.each([
  ["import deap", "", "adaptive"],
  ["import optuna", "--search fixed", "fixed"],
  ["import pandas", "", undefined],
])(
  "tells the gate whether a script with %j steers, which its table cannot",
  async (script, flags, search) => {
    repository({ "tune.py": script });
    await cli(`init ${flags} -- python tune.py`);
    expect(gate().search).toBe(search);
  },
);

it.each([
  [{}, true],
  [{ "requirements.txt": "freqtrade" }, false],
])("says when nothing lists the optimizer's Python packages (%#)", async (files, says) => {
  repository(files);
  expect((await cli("init -- freqtrade hyperopt")).stdout.includes("in requirements.txt")).toBe(says);
});

it("finds results, and writes a config that works, with the flags that it was given", async () => {
  const rules = { edge: series("edge", 5.5), other: series("other") };
  repository({ "results/all.csv": csv(rules), "output.txt": "hello" });
  await cli("init --benchmark cash --alpha 0.01");
  expect(await cli("check --json")).toMatchObject({ code: 0, json: { alpha: 0.01 } });
});

it.each([
  [{}, undefined],
  [
    { "app/node_modules/@luckcheck/cli/schemas/config.json": "" },
    "./node_modules/@luckcheck/cli/schemas/config.json",
  ],
  [
    { "node_modules/luckcheck/apps/cli/schemas/config.json": "" },
    "../node_modules/luckcheck/apps/cli/schemas/config.json",
  ],
])("names the schema of the installed package (%#)", async (installed, schema) => {
  repository({ ...installed, "app/package.json": '\uFEFF{"devDependencies":{"@luckcheck/cli":"1"}}' });
  process.chdir("app");
  expect((await cli("init")).stdout).toContain("Run: npx luckcheck check");
  expect(JSON.parse(read("luckcheck.config.json")).$schema).toBe(schema);
});

describe("prices", () => {
  const answering = (...answers) => {
    const stdin = Object.assign(new PassThrough(), { isTTY: true });
    const stderr = sink({ isTTY: true });
    const write = stderr.write.bind(stderr);
    stderr.write = (text) => {
      if (text.endsWith(": ")) stdin.write(`${answers.shift()}\n`);
      return write(text);
    };
    return { stdin, stderr };
  };

  it("are found when there is one file of them, and an equity curve is not one", async () => {
    repository({ "spy.csv": bars, "data/equity.csv": csv({ value: close }), "sweep.py": "" });
    expect((await cli("init")).stdout).toContain("against the prices in spy.csv");
    expect(gate().prices).toBe("spy.csv");
  });

  it("are not guessed among several", async () => {
    repository({ "data/qqq.csv": bars, "data/spy.csv": bars, "sweep.py": "" });
    expect((await cli("init")).stdout).toMatch(/add "prices": "data" .*or data\/qqq.csv, data\/spy.csv/);
    expect(gate()).toEqual({ alpha: 0.05 });
  });

  it.each([
    [["2"], { prices: "spy.csv" }],
    [["absent.csv", "qqq.csv"], { prices: "qqq.csv" }],
    [["cash"], { benchmark: "cash" }],
    [[""], {}],
  ])("are asked for at a terminal: %j", async (answers, settings) => {
    repository({ "qqq.csv": bars, "spy.csv": bars, "sweep.py": "" });
    const { stderr } = await cli("init", answering(...answers));
    expect(gate()).toEqual({ alpha: 0.05, ...settings });
    expect(stderr.includes("absent.csv")).toBe(answers.length > 1);
  });

  it("that the workflow could not read are pointed out", async () => {
    project({ ".gitignore": "data\n*.tgz", "data/spy.csv": bars, ".github/luckcheck.tgz": "" });
    execFileSync("git", ["init", "--quiet"]);
    const { stdout } = await cli("init -- node x.js");
    expect(stdout.match(/git add --force .*/g)).toEqual([
      "git add --force data/spy.csv",
      "git add --force .github/luckcheck.tgz",
    ]);
    for (const [prices, step] of [
      ["../spy.csv", "Move ../spy.csv into this repository"],
      ["spy.csv", "Save the prices in spy.csv"],
    ]) {
      write({ "luckcheck.config.json": JSON.stringify({ gates: { a: { prices } } }) });
      expect((await cli("init -- node x.js")).stdout).toContain(step);
    }
  });
});

describe("a tarball from outside the repository", () => {
  const manifest = (others) => JSON.stringify({ devDependencies: { luckcheck: "file:../l.tgz", ...others } });

  it("is passed over where nothing else needs package.json", async () => {
    repository({ "package.json": manifest(), "package-lock.json": "", "sweep.js": "" });
    expect((await cli("init")).stdout).not.toContain("outside");
    expect(scripts().filter((script) => script.includes("npm"))).toEqual([
      expect.stringContaining("--global"),
    ]);
  });

  it("gets the command that replaces it", async () => {
    repository({
      "package.json": manifest({ pinets: "1" }),
      "pnpm-lock.yaml": "lockfileVersion: '6.0'",
      "sweep.js": "",
    });
    expect((await cli("init")).stdout).toContain("Run: pnpm add -D luckcheck@file:./.github/luckcheck.tgz");
    expect(scripts()).toContain("npm install --global pnpm@8");
  });
});

it.each([
  [{ "pyproject.toml": "[project]", "src/bot.py": "" }, "pip install ."],
  [{ "pyproject.toml": '[project]\ndynamic = ["dependencies"]' }, "pip install ."],
  [{ "pyproject.toml": "[tool.ruff]", "requirements.txt": "" }, "pip install -r requirements.txt"],
  [{ "pyproject.toml": "[project]", "uv.lock": "" }, expect.stringContaining("uv sync --locked")],
  [
    { "pyproject.toml": "[tool.poetry]", "poetry.lock": "" },
    expect.stringContaining("poetry install --no-root"),
  ],
])("installs a Python project of %j", async (files, script) => {
  repository(files);
  await cli("init -- python sweep.py");
  expect(scripts()[1]).toEqual(script);
});

it("keeps the ledger that the config names, and none that it turns off", async () => {
  const jobsWith = async (ledger) => {
    repository({ "luckcheck.config.json": JSON.stringify({ ledger, gates: { a: {} } }) });
    await cli("init");
    return Object.keys(parse(read(WORKFLOW)).jobs);
  };
  expect(await jobsWith(false)).toEqual(["luckcheck"]);
  expect(await jobsWith("old trials")).toEqual(["luckcheck", "remember"]);
  expect(scripts()[0]).toContain("tar -x -C 'old trials'");
});

it("keeps the optimizer's words from being read as YAML or as an expression", async () => {
  repository();
  await cli(["init", "--", "echo", "a: b #\n", `$${"{{"} secrets.KEY }}`]);
  expect(scripts().at(-2)).toContain(`-- echo 'a: b #\n' '$${"{{"} '$${"{{"}' }} secrets.KEY }}'`);
});

it.each([
  [{ "requirements.txt": "pandas\nluckcheck>=0.1\n" }, undefined],
  [{ "pyproject.toml": '[project]\nname = "bot"\ndependencies = ["luckcheck[node]"]' }, undefined],
  [{ "environment.yml": "dependencies:\n  - pip:\n    - luckcheck==1" }, undefined],
  [{ "requirements.txt": "./vendor/luckcheck-1-py3-none-any.whl" }, undefined],
  [{ "requirements.txt": "# luckcheck\nluckcheck-extras\nluckcheck @ file:///home/me/l.whl" }, "npm install"],
  [{ "pyproject.toml": '[project]\ndescription = "Gated by luckcheck"' }, "npm install"],
  [{ ".github/luckcheck-1-py3-none-any.whl": "" }, "-m pip"],
])("takes luckcheck from pip where the project does (%#)", async (files, install) => {
  repository({ ...files, "sweep.py": "" });
  await cli("init");
  const { steps } = parse(read(WORKFLOW)).jobs.luckcheck;
  expect(steps.find(({ name }) => name === "Install luckcheck")?.run).toEqual(
    install && expect.stringContaining(install),
  );
});
