import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { cli, project, write } from "./cli.ts";
import { bash, startGitHub } from "./github.ts";
import { csv, noise, series } from "./tables.ts";

const root = fileURLToPath(new URL("../../../", import.meta.url));
const has = (...command) => spawnSync(command[0], command.slice(1)).status === 0;
const canRun = process.platform !== "win32" && has("git", "version") && existsSync(join(root, "dist/bin.js"));
const hasPip = has("/usr/bin/python3", "-c", "import pip, tomllib, venv");
const hasActionlint = has("actionlint", "-version");

let level = 100;
const closes = series("market", 0, 301).map((move) => {
  level *= 1 + move;
  return level;
});
const DATA = {
  "data/prices.csv": csv({ close: closes }),
  "noise.txt": csv(noise(1, 5, 301), 1),
  "edge.txt": csv({ edge: series("edge", 5.5, 301), other: series("other", 0, 301) }, 1),
};
const SWEEP_PY = 'import shutil; shutil.copy("edge.txt", "trials.csv")';
const SWEEP_JS = 'require("fs").copyFileSync("edge.txt", "trials.csv");';
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

/** Stands in for the real tarball, whose hundred packages take seconds to install, and starts the same build. */
const SLIM = {
  "package/package.json":
    '{"name":"luckcheck","version":"0.0.0","type":"module","bin":{"luckcheck":"bin.mjs"}}',
  "package/bin.mjs": `#!/usr/bin/env node
    import { spawnSync } from "node:child_process";
    const args = [${JSON.stringify(join(root, "dist/bin.js"))}, ...process.argv.slice(2)];
    process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit" }).status;`,
};
const slim = (path) => `mkdir -p "$(dirname ${path})"; tar -czf ${path} package; rm -r package`;

function lint() {
  if (hasActionlint)
    expect(spawnSync("actionlint", { encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
}

/** A project that has run `init` in `folder`, and pushed what that wrote. */
async function setUp(files, { before = slim(".github/luckcheck.tgz"), folder = ".", args = "" } = {}) {
  const github = await startGitHub();
  const top = project({ ...SLIM, ...files, ".gitignore": "node_modules\n.pnp.*\n.yarn\n" });
  const env = github.machine();
  const sh = async (script) => {
    const { code, log } = await bash(script, top, env);
    expect(code, log).toBe(0);
    return log;
  };
  const push = (branch) =>
    sh(
      `git add --all; git -c user.name=t -c user.email= commit -qm t; git push -q ${github.repository} HEAD:refs/heads/${branch}`,
    );
  await sh(`git init --quiet; ${before}`);
  process.chdir(folder);
  const init = await cli(`init ${args}`);
  process.chdir(top);
  expect(init).toMatchObject({ code: 0, stderr: "" });
  await push("main");
  lint();
  const [file] = readdirSync(".github/workflows");
  const workflow = parse(readFileSync(join(".github/workflows", file), "utf8"));
  return { github, workflow, sh, push };
}

async function expectPass({ github, workflow, sh }, branch = "luckcheck-ledger") {
  const { luckcheck, remember } = await github.run(workflow);
  expect(luckcheck.steps.gate.outputs?.verdict, luckcheck.log).toBe("pass");
  expect([luckcheck.isGreen, remember.isGreen], remember.log).toEqual([true, true]);
  expect(github.comments.map(({ body }) => body)).toEqual([expect.stringMatching(/Pass.*commit c0ffee/s)]);
  expect(await sh(`git -C ${github.repository} ls-tree -r --name-only ${branch}`)).toMatch(/^default\//);
}

describe.skipIf(!canRun)("the workflow passes on its first run", () => {
  it.skipIf(!hasPip)("in a Python-only repository, with a copy of luckcheck that init packs", async () => {
    await expectPass(await setUp({ ...DATA, "sweep.py": SWEEP_PY }, { before: "rm -r package" }));
  });

  it.skipIf(!hasPip)("in a Python repository that holds a wheel", async () => {
    const info = "luckcheck-1.dist-info";
    const wheel = under("wheel", {
      "luckcheck.py": `import os, sys\ndef main(): os.execvp("node", ["node", "${root}dist/bin.js", *sys.argv[1:]])`,
      [`${info}/METADATA`]: "Metadata-Version: 2.1\nName: luckcheck\nVersion: 1\nRequires-Dist: pandas\n",
      [`${info}/WHEEL`]: "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n",
      [`${info}/entry_points.txt`]: "[console_scripts]\nluckcheck = luckcheck:main\n",
      [`${info}/RECORD`]: "",
    });
    const before =
      "mkdir .github; cd wheel; /usr/bin/python3 -m zipfile -c ../.github/luckcheck-1-py3-none-any.whl *";
    await expectPass(
      await setUp({ ...DATA, ...wheel, "sweep.py": `import luckcheck; ${SWEEP_PY}` }, { before }),
    );
  });

  it.skipIf(!hasPip)("with a flat pyproject.toml, beside node_modules", async () => {
    const info = "rates-1.dist-info";
    const setup = await setUp(
      {
        ...DATA,
        ...under("wheel", {
          "rates.py": "",
          [`${info}/METADATA`]: "Metadata-Version: 2.1\nName: rates\nVersion: 1\n",
          [`${info}/WHEEL`]: "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n",
          [`${info}/RECORD`]: "",
        }),
        "pyproject.toml": '[project]\nname = "bot"\nversion = "1"\ndependencies = ["rates>=1"]\n',
        "bot/__init__.py": "",
        "scripts/tune.py": `import bot, rates; ${SWEEP_PY}`,
      },
      { before: `${slim("l.tgz")}; npm install -D ./l.tgz`, args: "-- .venv/bin/python scripts/tune.py" },
    );
    const { wheels } = setup.github;
    await setup.sh(
      `mkdir ${wheels}; cd wheel; /usr/bin/python3 -m zipfile -c ${wheels}/rates-1-py3-none-any.whl *`,
    );
    await expectPass(setup);
  });

  it.skipIf(!has("micromamba", "--version"))("with environment.yml above a subfolder", async () => {
    const files = {
      "environment.yml": "name: bot\nchannels: [conda-forge]\ndependencies: [python=3.12]\n",
      ...under("my bots/a", { ...DATA, "sweep.py": `import sys; assert "conda" in sys.prefix; ${SWEEP_PY}` }),
    };
    await expectPass(await setUp(files, { folder: "my bots/a" }), "luckcheck-my-bots-a-ledger");
  });

  const manifest = (fields) =>
    JSON.stringify({ name: "bot", scripts: { optimize: "node x.cjs" }, ...fields });

  it.each([
    ["npm", "npm install -D"],
    ["Yarn 1", "npm install -g yarn@1; yarn add -D"],
    ["Yarn 4, which has no node_modules", "npm install -g @yarnpkg/cli-dist@4; yarn add -D"],
  ])("under %s", async (_, add) => {
    const files = { ...DATA, "package.json": manifest(), "x.cjs": SWEEP_JS };
    await expectPass(await setUp(files, { before: `${slim("l.tgz")}; ${add} luckcheck@file:./l.tgz` }));
  });

  it("in a package of a pnpm workspace", async () => {
    const files = {
      "package.json": '{"packageManager":"pnpm@10.34.9"}',
      "pnpm-workspace.yaml": "packages: [bot]",
      ...under("bot", { ...DATA, "package.json": manifest(), "x.cjs": SWEEP_JS }),
    };
    const before = `${slim("l.tgz")}; cd bot; node ${root}node_modules/pnpm/bin/pnpm.cjs add -D ../l.tgz`;
    await expectPass(await setUp(files, { before, folder: "bot" }), "luckcheck-bot-ledger");
  });
});

describe.skipIf(!canRun)("the ledger", () => {
  /** Main has a worthless grid, and the branch `edge` one that would pass alone. */
  async function twoBranches() {
    const setup = await setUp({ ...DATA, "results/all.csv": DATA["noise.txt"] });
    write({ "results/all.csv": DATA["edge.txt"] });
    await setup.push("edge");
    return setup;
  }
  const attemptsIn = async ({ workspace }) => {
    const { stdout } = await cli(["ledger", "--config", join(workspace, "luckcheck.config.json")]);
    return stdout.match(/\b(pass|fail)\b/g);
  };

  it("remembers a fail across pull requests, also from runs that end together, and none from a fork", async () => {
    const { github, workflow, push, sh } = await twoBranches();
    write({ "results/all.csv": csv(noise(2, 5, 301), 1) });
    await push("more");
    // The first push is held until the second has read the branch too, so that one of them is refused.
    const gate = `touch $$.arrived; for _ in $(seq 900); do set -- *.arrived; [ $# -gt 1 ] && break; sleep 0.1; done`;
    await sh(
      `cd ${github.repository}/hooks; printf '#!/bin/sh\\n%s' '${gate}' > pre-receive; chmod +x pre-receive`,
    );
    const both = await Promise.all(["main", "more"].map((branch) => github.run(workflow, { branch })));
    expect(both.map(({ luckcheck, remember }) => [luckcheck.isGreen, remember.isGreen])).toEqual([
      [false, true],
      [false, true],
    ]);
    expect(both.map(({ remember }) => remember.log).join()).toContain("rejected");

    const tip = () => sh(`git -C ${github.repository} rev-parse luckcheck-ledger`);
    const before = await tip();
    const fork = await github.run(workflow, { branch: "edge", isFork: true });
    expect(await attemptsIn(fork.luckcheck)).toEqual(["fail", "fail", "pass"]);
    expect([fork.remember, await tip()]).toEqual([undefined, before]);

    write({ "results/all.csv": csv(noise(3, 5, 301), 1) });
    await push("edge");
    const again = await github.run(workflow, { branch: "edge", isFork: true });
    expect(await attemptsIn(again.luckcheck)).toEqual(["fail", "fail", "pass", "fail"]);
  });

  it("that cannot be fetched stops the gate, and is not taken for an empty one", async () => {
    const { github, workflow } = await twoBranches();
    workflow.jobs.luckcheck.steps.find(({ id }) => id === "recall").env.GH_TOKEN = "";
    const { luckcheck, remember } = await github.run(workflow, { branch: "edge" });
    expect([luckcheck.isGreen, luckcheck.steps.gate.outcome, remember.isGreen]).toEqual([
      false,
      "skipped",
      true,
    ]);
  });
});

it.skipIf(!canRun)("the Action gates, comments, and takes a pass back when it is killed", async () => {
  const { github, sh, push } = await setUp(under("bot", DATA), { folder: "bot", args: "trials.csv" });
  cpSync(join(root, "action.yml"), "action/action.yml");
  await sh(`ln -s ${root}dist action/dist`);
  write({
    ".github/workflows/a.yml": "{ on: push, jobs: { a: { runs-on: linux, steps: [uses: ./action] } } }",
  });
  lint();
  await push("main");
  async function gate(run, args) {
    const steps = [
      { uses: "actions/checkout@v7" },
      { id: "first", uses: "./action", with: { run, args, "working-directory": "bot" } },
      { run: "touch bot/again" },
      { id: "second", uses: "./action", with: { run, args, "working-directory": "bot" } },
    ];
    return (await github.run({ jobs: { job: { permissions: {}, steps } } })).job;
  }
  const job = await gate(
    "[ ! -e again ] || kill -9 $PPID; cp edge.txt trials.csv",
    "--markdown\n own.md --html r.html",
  );
  expect(job.steps.first.outputs, job.log).toEqual({
    verdict: "pass",
    "p-value": expect.stringMatching(/^0\.0/),
  });
  expect([job.isGreen, job.steps.second.outputs.verdict]).toEqual([false, "error"]);
  const left = ["own.md", "r.html"].map((file) => readFileSync(join(job.workspace, "bot", file), "utf8"));
  expect([...left, ...github.comments.map(({ body }) => body)]).toEqual(
    Array(3).fill(expect.stringContaining("no verdict")),
  );

  const failed = await gate("cp noise.txt trials.csv", "");
  expect([failed.isGreen, failed.steps.first.outputs.verdict]).toEqual([false, "fail"]);
  expect(github.comments.at(-1).body).toContain("Fail");
});
