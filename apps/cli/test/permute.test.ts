import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { fileURLToPath, pathToFileURL } from "node:url";
import { readPrices, readUniverse } from "@luckcheck/adapter-files";
import { createRandom } from "@luckcheck/core";
import { readRerun } from "@luckcheck/rerun";
import { describe, expect, it, onTestFinished } from "vitest";
import { cli, project } from "./cli.ts";

function pricesWith(carry) {
  const random = createRandom("permute");
  let [close, move] = [100, 0];
  const rows = Array.from({ length: 200 }, (_, day) => {
    move = carry * move + 0.01 * random.normal();
    close *= 1 + move;
    return `${new Date(Date.UTC(2020, 0, 1 + day)).toLocaleDateString("en-GB", { timeZone: "UTC" })};${close.toFixed(2)}`;
  });
  return `Date;Close\n${rows.join("\n")}\n`;
}

const FILES = {
  "edge.csv": pricesWith(0.6),
  "fading.csv": pricesWith(-0.6),
  "search.mjs": `export default ({ close }) =>
    close.reduce((sum, price, bar) => (bar < 2 ? 0 : sum + Math.sign(close[bar - 1] - close[bar - 2]) * Math.log(price / close[bar - 1])), 0);`,
  "optimize.mjs": `import { readFileSync } from "node:fs";
    import search from "./search.mjs";
    const [header, first, ...rest] = readFileSync(process.env.LUCKCHECK_PRICES, "utf8").trim().split("\\n");
    if (header !== "Date;Close" || !first.startsWith("01/01/2020;")) throw new Error("Not my layout.");
    console.log(search({ close: [first, ...rest].map((line) => Number(line.split(";")[1])) }));`,
};
/** Its trials are read right only with these options. */
const SAVER = `import fs from "node:fs";
      const rows = fs.readFileSync("edge.csv", "utf8").trim().split("\\n").slice(1).map((line) => line.split(";"));
      const profit = (bar) => Math.sign(rows[bar - 1][1] - rows[bar - 2][1]) * (rows[bar][1] - rows[bar - 1][1]);
      fs.writeFileSync("out.csv", ["Tag;Art;Geld;Nummer", ...rows.slice(2).map(([day], bar) => [day, "a", profit(bar + 2), bar % 3].join(";"))].join("\\n"));`;
const READING =
  "--columns date=Tag,rule=Art,value=Geld --values profit --capital 100 --date-order dmy --from 2020-02-01 --to 2020-06-30";
const QUICK = "--alpha 0.2 --permutations 4";
const permute = (flags, optimizer = ["optimize.mjs"]) =>
  cli(["permute", ...flags.split(" "), "--", process.execPath, ...optimizer]);

describe("permute", () => {
  it("passes an edge with 0, in the layout of the user's file, and saves the result", async () => {
    project(FILES);
    const run = await permute(`--prices edge.csv ${QUICK} --json --out rerun.json`);
    expect(run).toMatchObject({ code: 0, stderr: "", json: { verdict: "pass", pValue: 0.2, reruns: 4 } });
    expect(JSON.parse(readFileSync("rerun.json", "utf8"))).toEqual(run.json);
  });

  it("fails a hopeless search early with 1, and a command that ignores the prices", async () => {
    project(FILES);
    const run = await permute("--prices fading.csv --permutations 39");
    expect(run.code).toBe(1);
    expect(run.stdout).toMatch(/^FAIL.*\n.*2 of 2 reruns did as well.\nIt stopped before all 39/);
    const deaf = await permute(`--prices edge.csv ${QUICK}`, ["-p", "fs.statSync('edge.csv'), 7"]);
    expect(deaf).toMatchObject({ code: 1, stdout: expect.stringContaining("Every run gave the same score") });
  });

  it("runs a module, takes every setting, and ties the result to the trials that it judges", async () => {
    const returns = FILES["edge.csv"].replace("Close", "rule").replace(/;[\d.]+(\d)$/gm, ";0.00$1");
    project({ ...FILES, "trials.csv": returns });
    const settings =
      "--seed 3 --null shuffle --warmup 20 --no-stop-early --checkpoint saved.json --threads 1";
    const run = await cli(
      `permute --prices fading.csv --module search.mjs ${QUICK} ${settings} --judges trials.csv --json`,
    );
    expect(run.json).toMatchObject({ seed: 3, null: "shuffle", warmup: 20, reruns: 4, pValue: 1 });
    expect(readRerun("saved.json", await readUniverse("trials.csv"), await readPrices("fading.csv"))).toEqual(
      run.json,
    );
  });

  it("settles an adaptive search in check --rerun, tied to it by --judges, at once or later", async () => {
    const rows = FILES["edge.csv"]
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split(";"));
    const move = (bar) => Math.log(rows[bar][1] / rows[bar - 1][1]);
    const trials = rows
      .slice(2)
      .map(([date], bar) => `${date};${Math.expm1(Math.sign(move(bar + 1)) * move(bar + 2))}`);
    project({
      ...FILES,
      "trials.csv": ["Date;momentum", ...trials].join("\n"),
      "scaled.mjs": `import search from "./search.mjs"; export default (bars) => 7 * search(bars);`,
    });
    const rerun = (flags) => cli(`permute --prices edge.csv ${QUICK} --threads 1 --out rerun.json ${flags}`);
    const check = (flags = "--rerun rerun.json") =>
      cli(`check trials.csv --search adaptive --alpha 0.2 ${flags}`);
    expect((await check("")).code).toBe(3);
    await rerun("--module search.mjs");
    expect(await check()).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("luckcheck merge FILE --judges TRIALS --out FILE"),
    });
    expect((await cli("merge rerun.json --judges trials.csv --out rerun.json")).code).toBe(0);
    expect(await check()).toMatchObject({ code: 0, stdout: expect.stringContaining("shuffled prices") });
    await rerun("--module search.mjs --judges trials.csv");
    expect((await check("--rerun rerun.json --prices edge.csv")).code).toBe(0);
    expect((await check("--rerun rerun.json --prices fading.csv")).stderr).toContain("other prices");
  });

  it("reads the trials of every run with the reading options", async () => {
    project({ ...FILES, "save.mjs": SAVER });
    const run = await permute(`--prices edge.csv ${QUICK} ${READING} --json --out rerun.json`, ["save.mjs"]);
    expect(run.json).toMatchObject({ verdict: "pass", rule: "a", days: ["2020-02-01", "2020-06-30"] });
    const check = await cli(
      `check out.csv --prices edge.csv --search adaptive --alpha 0.2 ${READING} --rerun rerun.json --json`,
    );
    expect(check.json.confirmations).toEqual([{ method: "rerun", pValue: 0.2 }]);
  });

  it("does not echo a password after a mistyped flag", async () => {
    const { stderr } = await cli("permute --prices edge.csv --queu=redis://:se@cret@127.0.0.1:1 -- x");
    expect([stderr, stderr.includes("cret")]).toEqual([
      expect.stringContaining("--queu=redis://…@127.0.0.1"),
      false,
    ]);
  });

  it("gives the same result in shards", async () => {
    project(FILES);
    const whole = await permute(`--prices edge.csv ${QUICK} --json`);
    expect((await permute(`--prices edge.csv ${QUICK} --shard 1/2 --out shards/1.json`)).code).toBe(0);
    expect(await cli("merge shards")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Rerun 2 of 4 is missing"),
    });
    await permute(`--prices edge.csv ${QUICK} --shard 2/2 --out shards/2.json`);
    expect(await cli("merge shards/*.json --json")).toMatchObject({ code: 0, json: whole.json });
  });

  it.each([
    ["permute --prices edge.csv", "Name one search"],
    ["permute --prices edge.csv --out edge.csv -- x", "not an earlier rerun result"],
    ["permute --prices edge.csv --shard 1/2 -- x", "Add --out"],
    ["permute --prices edge.csv --shard 0/2 --json -- x", "shard, index"],
    ["permute --prices edge.csv -- no-such-optimizer", "could not be started"],
    ["worker --prices edge.csv -- x", "needs a queue"],
  ])("exits with 2 for %s", async (line, message) => {
    project(FILES);
    expect(await cli(line)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});

const server = ["valkey-server", "redis-server"].find((name) => spawnSync(name, ["--version"]).status === 0);

it.skipIf(!server)(
  "gives the same result through a worker in the same folder, which a signal stops cleanly",
  async () => {
    project({ ...FILES, "optimize.mjs": SAVER });
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await once(probe.close(), "close");
    async function start(program, args, stream, ready) {
      const child = spawn(program, args);
      onTestFinished(() => child.kill());
      await new Promise((resolve) => child[stream].on("data", (text) => ready.test(text) && resolve()));
      return child;
    }
    await start(
      server,
      ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""],
      "stdout",
      /Ready to accept/,
    );
    const flags = `--prices edge.csv ${READING} --queue redis://127.0.0.1:${port}`;
    const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
    const bin = fileURLToPath(new URL("../src/bin.ts", import.meta.url));
    const line = [
      "--import",
      tsx,
      bin,
      "worker",
      ...flags.split(" "),
      "--",
      process.execPath,
      "optimize.mjs",
    ];
    const worker = await start(process.execPath, line, "stderr", /Serving/);

    expect((await permute(`${flags} ${QUICK} --json`)).json).toEqual(
      (await permute(`--prices edge.csv ${READING} ${QUICK} --json`)).json,
    );
    worker.kill();
    expect((await once(worker, "exit"))[0]).toBe(0);
  },
);
