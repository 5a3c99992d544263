import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { startExchangeServer } from "../../../packages/adapter-ccxt/test/loopback.ts";
import { cli, project, write } from "./cli.ts";
import { csv, noise, series } from "./tables.ts";

const files = { "noise.txt": csv(noise(1)), "edge.txt": csv({ edge: series("edge", 5.5) }) };
const read = (path) => readFileSync(path, "utf8");
const run = (script, ...args) => cli(["run", ...args, "--", process.execPath, "-e", script]);
const copy = (from) => `fs.writeFileSync("out.csv", fs.readFileSync("${from}"));`;

describe("run", () => {
  it("gates what the optimizer wrote, and remembers it", async () => {
    project({ ...files, "old.csv": "not, results" });
    expect((await run(copy("noise.txt"))).code).toBe(1);
    const { code, json } = await run(
      copy("edge.txt"),
      "out.csv",
      "--json",
      "--benchmark",
      "cash",
      "--trials",
      "1",
    );
    expect([code, json.ledger.earlierTrials]).toEqual([0, 5]);
  });

  it.each([
    [`${copy("edge.txt")} process.exit(7)`, [], "exited with code 7"],
    ["0", [], "wrote no data file"],
    ["0", ["old.csv"], "left from an earlier run"],
    [copy("noise.txt"), ["*.csv"], "left from an earlier run"],
    ["0", ["absent.csv"], "no such file"],
  ])("exits 2 after %s on %j", async (script, args, message) => {
    project({ ...files, "old.csv": files["edge.txt"] });
    const { code, stderr } = await run(script, ...args);
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  it("does not take prices that the optimizer wrote for trials", async () => {
    project({ ...files, "candles/old.csv": "" });
    const script = `${copy("noise.txt")} fs.writeFileSync("candles/new.csv", "x"); fs.copyFileSync("edge.txt", "candles-2.csv")`;
    const { json } = await run(script, "--json");
    expect(json.sources.map(({ path }) => path).sort()).toEqual(["candles-2.csv", "out.csv"]);
  });

  it("exits 2 without an optimizer that starts", async () => {
    project();
    for (const args of ["run", "run -- ./absent"]) expect((await cli(args)).code).toBe(2);
  });

  it.skipIf(process.platform === "win32")("passes a signal on, and distrusts a polite exit", async () => {
    project(files);
    const running = run(
      `process.on("SIGHUP", () => process.exit(0)); ${copy("edge.txt")} setTimeout(() => {}, 60000)`,
    );
    await vi.waitUntil(() => existsSync("out.csv"), { timeout: 30_000 });
    process.emit("SIGHUP", "SIGHUP");
    const { code, stderr } = await running;
    expect([code, stderr]).toEqual([2, expect.stringContaining("stopped by SIGHUP")]);
  });
});

describe("GitHub", () => {
  it("annotates, sets outputs and writes a summary, with names as text", async () => {
    project({ "r.csv": csv({ "::error::%0A##[error]x": series(1, 1) }) });
    const { stdout } = await cli("check r.csv --github", {
      env: { GITHUB_OUTPUT: "outputs", GITHUB_STEP_SUMMARY: "summary" },
    });
    expect(stdout.match(/^\s*::.*/gm)).toEqual([
      expect.stringMatching(/^::error title=Gate default \(fail\)::::error::%250A/),
    ]);
    expect(stdout).not.toContain("##[");
    expect(read("outputs")).toMatch(/^verdict=fail\np-value=0\.\d+\n$/);
    expect(read("summary")).toContain("Fail");
  });

  it("keeps the summary within GitHub's limit", async () => {
    project();
    await cli(["check", "--github", "--gate", "円".repeat(400_000)], {
      env: { GITHUB_STEP_SUMMARY: "summary" },
    });
    expect(readFileSync("summary").length).toBeLessThan(2 ** 20);
    expect(read("summary")).toContain("Could not run");
  });

  it("keeps one comment of its own up to date", async () => {
    const comments = [];
    const server = createServer(async (request, response) => {
      const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
      const { body } = JSON.parse((await text(request)) || "{}");
      if (pathname === "/user" || request.headers.authorization !== "Bearer secret")
        return response.writeHead(403).end();
      if (body?.length > 65_536) return response.writeHead(422).end();
      if (request.method === "POST") comments.push({ id: comments.length, body, user: { type: "Bot" } });
      if (request.method === "PATCH") comments[pathname.split("/").at(-1)].body = body;
      const page = Number(searchParams.get("page"));
      return response.end(JSON.stringify(comments.slice(100 * page - 100, 100 * page)));
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => void server.close());
    project({ "event.json": '{"pull_request":{"number":7}}' });
    const env = {
      GITHUB_EVENT_PATH: "event.json",
      GITHUB_API_URL: `http://127.0.0.1:${server.address().port}`,
      GITHUB_REPOSITORY: "a/b",
      GITHUB_TOKEN: "secret",
    };
    async function post(markdown, args = "r.md") {
      write({ "r.md": markdown });
      expect((await cli(`comment ${args}`, { env })).code).toBe(0);
      return comments.slice(120).map(({ body }) => body.replace(/^<!-- luckcheck \w{16} -->\n/, ""));
    }
    await post("first");
    // People quote it, more than a page of them.
    comments.unshift(...Array(120).fill({ body: comments[0].body, user: { type: "User" } }));
    comments[120].id = 120;
    expect(await post("second")).toEqual(["second"]);
    expect(await post("line\n".repeat(20_000))).toEqual([expect.stringMatching(/line\n\nThe rest is in/)]);
    expect(await post("", "absent.md")).toEqual([expect.stringContaining("no verdict")]);
    expect(await post("third", "r.md --key hunter2")).toEqual([expect.any(String), "third"]);
    expect(JSON.stringify(comments)).not.toContain("hunter2");
    const { stderr } = await cli("comment r.md", { env: { ...env, GITHUB_TOKEN: "hunter2" } });
    expect([stderr.includes("403"), stderr.includes("hunter2")]).toEqual([true, false]);
  });
});

it("fetches candles, and marks trades with them", async () => {
  const { env, close, candleRequests } = await startExchangeServer({
    price: (time) => (time < Date.UTC(2022, 1) ? 10000 : 10500),
  });
  onTestFinished(close);
  project({
    "trades.csv":
      "symbol,side,quantity,entry time,entry price,exit time,exit price\nBTC/USDT,long,1,2022-01-05,10000,2022-02-20,10500\n",
  });
  const fetched = await cli("fetch binance BTC/USDT --since 2022-01-01 --until 2022-03-01", { env });
  expect(fetched.stdout).toContain("59 candles, 2022-01-01 to 2022-02-28, 59 new");
  const requests = candleRequests.length;
  const marked = await cli("check trades.csv --exchange binance --capital 20000 --json", { env });
  expect(marked.stderr).toBe("");
  const { json } = marked;
  expect(json.rule).toMatchObject({ basis: "marked", totalReturn: expect.closeTo(500 / 20000, 9) });
  expect([json.benchmarks.length, candleRequests.length]).toEqual([2, requests]);
  expect((await cli("account binance BTC/USDT --since 2022-01-01 --out a.csv", { env })).stderr).toContain(
    "BINANCE_APIKEY",
  );
});
