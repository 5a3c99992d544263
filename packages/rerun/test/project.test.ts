import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { readPrices, readUniverse } from "@luckcheck/adapter-files";
import { formatInstant, spell } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { permutationTest, readRerun } from "../src/index.ts";
import { contents, enter, fixture, market } from "./markets.ts";

const { times, close } = market({ carry: 0.5 });
const PRICES = [
  "date,close",
  ...times.map((time, bar) => `${formatInstant(time)},${close[bar].toFixed(3)}`),
].join("\n");
const MINE = { "trials.csv": "date,old\n2020-01-02,0.01\n", "params.yaml": "mine", "notes.md": "mine" };

/** `code` is the optimizer's. In it, `home` is the project's absolute path. */
function projectWith(code, files = MINE) {
  const home = enter({
    ...files,
    "data/prices.csv": PRICES,
    "saver.mjs": readFileSync(fixture("saver.mjs")),
  });
  const top = `import fs from "node:fs"; import { optimize } from "./saver.mjs"; const home = ${JSON.stringify(home)}, run = +process.env.LUCKCHECK_RUN;`;
  writeFileSync("optimize.mjs", `${top}\n${code}`);
  return home;
}

async function test({ args = ["optimize.mjs"], search = {}, ...options } = {}) {
  const notes = [];
  const files = search.files ?? ["data/prices.csv"];
  const result = await permutationTest({
    ...{ prices: await readPrices(files), alpha: 0.34, permutations: 2, threads: 1, retries: 0, ...options },
    search: {
      command: [process.execPath, ...args],
      files,
      onNote: (note) => notes.push(spell(note)),
      ...search,
    },
  });
  return { ...result, notes: notes.join("\n") };
}
const failure = (options) =>
  test(options).then(
    ({ verdict }) => verdict,
    ({ message }) => message,
  );
const keptIn = (message) => Object.values(contents(/is in (\S+)\./.exec(message)[1]));

describe("a command in its private copy", () => {
  it("finds the permuted prices under their own name, is scored by its trials, and changes nothing", async () => {
    projectWith("optimize(); fs.rmSync('notes.md'); fs.mkdirSync('out'); console.log('Done in 3 s')");
    const before = contents();
    const result = await test({ threads: 2 });
    expect(result).toMatchObject({ verdict: "pass", measure: "best", rule: "follow" });
    expect(result.scores[1]).not.toBe(result.scores[2]);
    expect(result.notes).toContain("wrote other results than trials.csv holds");
    expect([contents(), readdirSync("../tmp")]).toEqual([before, [".keep"]]);
  });

  it("adds the real run's trials to a project without them, tied also where a file beside them is none", async () => {
    projectWith("optimize(); fs.writeFileSync('best.json', '{}'); console.log(run ? run : 9)", {});
    const result = await test();
    expect([result.measure, existsSync("params.yaml")]).toEqual(["stated", false]);
    expect(readRerun(result, await readUniverse("trials.csv")).verdict).toBe("pass");
  });

  it("is scored by what it prints if it saves its trials on the real prices alone", async () => {
    projectWith(
      "fs.statSync('data/prices.csv'); if (run === 0) optimize(); console.log('best:', 9 - run)",
      {},
    );
    const result = await test();
    expect(result).toMatchObject({ measure: "stated", score: 9, scores: { 1: 8, 2: 7 } });
    expect(readRerun(result, await readUniverse("trials.csv")).verdict).toBe("pass");
  });

  it("reads only the trials that it is told of", async () => {
    projectWith("optimize(); fs.writeFileSync('best.json', '{}')");
    expect(await failure()).toMatch(/real prices: The search failed. best.json: /);
    expect(await failure({ search: { trials: ["*.csv"] } })).toBe("pass");
  });

  it("reads a folder of trials as a check would, with every kind of table and no picture", async () => {
    projectWith(
      "fs.mkdirSync('out'); optimize({ to: 'out' }); fs.renameSync('out/trials.csv', 'out/all.txt'); fs.renameSync('out/params.yaml', 'out/a.png')",
    );
    expect(await test({ search: { trials: ["out"] } })).toMatchObject({ verdict: "pass", rule: "follow" });
  });

  it("follows arguments, links and paths that lead up into the copy", async () => {
    const home = projectWith(
      "optimize({ from: 'latest.csv', to: process.argv[2] }); fs.statSync('../shared/a.txt')",
      {
        ...MINE,
        "../shared/a.txt": "",
      },
    );
    symlinkSync(`${home}/data/prices.csv`, "latest.csv");
    const before = contents();
    expect(await failure({ args: [`${home}/optimize.mjs`, home, "--lib=../shared"] })).toBe("pass");
    expect(contents()).toEqual(before);
  });

  it("links large files and environments, but not a large file that it writes", async () => {
    const code = `optimize(); fs.appendFileSync("study.db", "x");
      const kinds = ["huge.bin", "env", "study.db"].map((path) => fs.lstatSync(path).isSymbolicLink());
      if (run > 0 && kinds.join() !== "true,true,false") throw new Error(kinds.join());`;
    projectWith(code, { "huge.bin": "", "study.db": "", "env/pyvenv.cfg": "" });
    truncateSync("huge.bin", 2 ** 33);
    truncateSync("study.db", 2 ** 21);
    expect([await failure({ threads: 2 }), statSync("study.db").size]).toEqual(["pass", 2 ** 21]);
  });

  it("cannot use prices that were withheld", async () => {
    projectWith("optimize({ from: 'data/other.csv' })", { "data/other.csv": PRICES });
    expect(await failure({ search: { withheld: ["data/other.csv"] } })).toMatch(
      /real prices: The search failed/,
    );
  });
});

describe("a command that leaves its copy", () => {
  it.each([
    [
      "reads the real prices",
      "optimize({ from: home + '/data/prices.csv' })",
      /even without its price files/,
    ],
    [
      "fetches them anew",
      "fs.copyFileSync(home + '/data/prices.csv', 'data/prices.csv'); optimize()",
      /writes over its prices/,
    ],
    [
      "saves to the project",
      "optimize({ to: home })",
      /absolute path. Put back as before: params.yaml, trials.csv/,
    ],
    [
      "saves there in a late rerun",
      "optimize(); if (run === 2) optimize({ to: home })",
      /Put back as before/,
    ],
    ["deletes a file", "optimize(); fs.rmSync(home + '/params.yaml')", /Put back as before: params.yaml/],
    [
      "overwrites the real prices",
      "optimize(); if (run === 2) fs.copyFileSync('data/prices.csv', home + '/data/prices.csv')",
      /Put back/,
    ],
    [
      "adds a file like its others",
      "optimize(); fs.writeFileSync((run === 2 ? home : '.') + '/run-' + run + '.txt', 'x')",
      /Put back as before: run-2.txt/,
    ],
  ])("is stopped, and nothing is lost, if it %s", async (_, code, message) => {
    projectWith(code);
    const before = contents();
    expect(await failure()).toMatch(message);
    expect(contents()).toEqual(before);
  });

  it("is not blamed for edits, logs and a bot's database", async () => {
    const others = ["notes.md", "bot.log", "out.txt", "live.db"];
    const code = `optimize(); for (const path of ${JSON.stringify(others)}) fs.appendFileSync(home + "/" + path, "+");
      if (run === 2) fs.writeFileSync(home + "/new.csv", "");`;
    projectWith(code, { ...Object.fromEntries(others.map((path) => [path, "mine"])), "live.db-wal": "" });
    const { verdict, notes } = await test();
    expect([verdict, contents()["notes.md"], keptIn(notes)]).toEqual(["pass", "mine+++", ["mine"]]);
  });

  it("is stopped by a late change to other data, which may be the user's and so stays", async () => {
    projectWith("optimize(); if (run === 2) fs.writeFileSync(home + '/config.json', 'new')", {
      "config.json": "old",
    });
    const message = await failure();
    expect([message, contents()["config.json"], keptIn(message)]).toEqual([
      expect.stringContaining("Left as changed: config.json"),
      "new",
      ["old"],
    ]);
  });

  describe.skipIf(process.platform === "win32")("while the test is killed", () => {
    async function started() {
      projectWith(
        `optimize(); if (run === 2) { optimize({ to: home }); fs.writeFileSync(home + "/../pid", String(process.pid)); setInterval(() => {}, 1000); }`,
      );
      const before = contents();
      const script = `const { permutationTest } = await import("${new URL("../src/index.ts", import.meta.url)}");
        const { readPrices } = await import("${new URL("../../adapter-files/src/index.ts", import.meta.url)}");
        const search = { command: [process.execPath, "optimize.mjs"], files: ["data/prices.csv"] };
        await permutationTest({ prices: await readPrices(search.files), search, threads: 1 });`;
      const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
      const child = spawn(process.execPath, ["--import", tsx, "--input-type=module", "-e", script]);
      while (child.exitCode === null && !(existsSync("../pid") && readFileSync("../pid", "utf8")))
        await setTimeout(20);
      expect(contents()).not.toEqual(before);
      return { child, before, optimizer: Number(readFileSync("../pid", "utf8")) };
    }

    it.each(["SIGKILL", "SIGINT"])("by %s, is ended too, and its changes are undone", async (signal) => {
      const { child, before } = await started();
      child.kill(signal);
      const said = String(Buffer.concat(await child.stderr.toArray()));
      expect([contents(), said]).toEqual([before, expect.stringContaining("Put back as before")]);
      expect(readdirSync("../tmp").filter((name) => name.includes("private"))).toEqual([]);
    });

    it("with everything else, has the next test say where the files are saved", async () => {
      const { child, before, optimizer } = await started();
      const [folder] = readdirSync("../tmp").filter((name) => name.includes("private"));
      const { owner } = JSON.parse(readFileSync(`../tmp/${folder}/state.json`, "utf8"));
      process.kill(owner.watchdog, "SIGKILL");
      process.kill(optimizer, "SIGSTOP");
      await setTimeout(100);
      child.kill("SIGKILL");
      await once(child, "exit");
      process.kill(optimizer, "SIGKILL");
      expect(keptIn(await failure())).toEqual([before["params.yaml"], before["trials.csv"]]);
    });
  });
});
