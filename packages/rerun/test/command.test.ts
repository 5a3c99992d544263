import { existsSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { permutationTest, permutePrices } from "../src/index.ts";
import { printedScore } from "../src/search/process.ts";
import search from "./fixtures/momentum.mjs";
import { enter, fixture, market, scratch } from "./markets.ts";

const prices = market({ carry: 0.5 });
const quick = { prices, alpha: 0.25, permutations: 3, retries: 0 };
const node = (code, ...rest) => ({ command: [process.execPath, "-e", code, ...rest] });
const READ = "fs.statSync(process.env.LUCKCHECK_PRICES);";

beforeEach(() => void enter());

describe("a command", () => {
  it("scores the same permutations as a function", async () => {
    const result = await permutationTest({
      ...quick,
      search: { command: [process.execPath, fixture("optimizer.mjs")] },
    });
    expect(result.verdict).toBe("pass");
    expect(result.score).toBeCloseTo(search(prices), 8);
    for (const run of [1, 2, 3])
      expect(result.scores[run]).toBeCloseTo(search(permutePrices(prices, run)), 8);
  });

  it("gets no pass if it ignores the prices", async () => {
    expect((await permutationTest({ ...quick, search: node(`${READ} console.log(9)`) })).verdict).toBe(
      "fail",
    );
    const lucky = node("console.log(process.env.LUCKCHECK_RUN === '0' ? 9 : Math.random())");
    await expect(permutationTest({ ...quick, search: lucky })).rejects.toThrow(
      /even without its price files/,
    );
  });

  it("is not given the queue's address", async () => {
    vi.stubEnv("LUCKCHECK_QUEUE", "redis://:secret@127.0.0.1");
    const telling = node("console.error('queue:', process.env.LUCKCHECK_QUEUE); process.exit(1)");
    await expect(permutationTest({ ...quick, search: telling })).rejects.toThrow("queue: undefined");
  });

  it("gets several markets as a folder that is then removed, and the seed", async () => {
    const log = scratch()("log.json");
    const code =
      "const { LUCKCHECK_PRICES: p, LUCKCHECK_SEED: s } = process.env; fs.writeFileSync(process.argv[1], JSON.stringify([p, fs.readdirSync(p)])); console.log(s)";
    const markets = [market({ symbol: "BTC/USDT" }), market({ symbol: "ETH/USDT", seed: 2 })];
    const result = await permutationTest({
      ...quick,
      prices: markets,
      seed: 7,
      threads: 1,
      search: node(code, log),
    });
    const [folder, names] = JSON.parse(readFileSync(log, "utf8"));
    expect([result.score, names, existsSync(folder)]).toEqual([7, ["BTC_USDT.csv", "ETH_USDT.csv"], false]);
  });

  it("may end with its score in the two documented forms, and in no other", async () => {
    expect(["1.25", "best: -1.5e-3", "Best:.5"].map(printedScore)).toEqual([1.25, -0.0015, 0.5]);
    for (const line of [
      "Elapsed seconds: 12e-3",
      "epoch 7",
      "best=1",
      "12.5%",
      "best: 1,5",
      "1.5 20",
      "NaN",
      "1e999",
    ])
      expect(printedScore(line).message).toContain(`Its last line is "${line}"`);
    const colored = node(`${READ} process.stdout.write("best: \\u001b[33m12.5\\u001b[39m\\r\\n\\r\\n")`);
    expect((await permutationTest({ ...quick, search: colored })).score).toBe(12.5);
  });

  it.each([
    ["console.log('1.5\\nDone in 3s')", /last line is "Done in 3s"/],
    ["", /printed nothing/],
    [
      "console.log(1); console.error('no data'); process.exit(4)",
      /real prices.*exited with code 4.\nno data/,
    ],
  ])("stops the test after %j", async (code, message) => {
    await expect(permutationTest({ ...quick, search: node(code || ";") })).rejects.toThrow(message);
  });

  it("stops the test if it cannot start", async () => {
    await expect(permutationTest({ ...quick, search: { command: ["no-such-optimizer"] } })).rejects.toThrow(
      /could not be started/,
    );
  });

  it.each([
    [3, false, /exited with code 3/],
    [3, true, /exited with code 3/],
    [0, false, /left a process running/],
  ])("does not wait for what it left running (code %i, detached: %s)", async (code, detached, message) => {
    const pid = scratch()("pid");
    const parent = node(
      `const child = child_process.spawn(process.execPath, ["-e", "setTimeout(() => {}, 200000)"], { stdio: "inherit", detached: ${detached} });
      fs.writeFileSync(process.argv[1], String(child.pid)); console.log(1); process.exit(${code})`,
      pid,
    );
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const hurry = setInterval(() => vi.advanceTimersByTime(2500), 50);
    onTestFinished(() => {
      clearInterval(hurry);
      vi.useRealTimers();
    });
    await expect(permutationTest({ ...quick, search: parent })).rejects.toThrow(message);
    if (detached) process.kill(Number(readFileSync(pid, "utf8")));
  });

  it("is ended at the timeout, with the processes that it started", async () => {
    const pulse = scratch()("pulse");
    const child = "setInterval(() => fs.appendFileSync(process.argv[1], '.'), 20)";
    const parent = node(
      "child_process.spawn(process.execPath, ['-e', ...process.argv.slice(1)])",
      child,
      pulse,
    );
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const ending = expect(permutationTest({ ...quick, search: parent, timeout: 60 })).rejects.toThrow(
      /more than 60 s/,
    );
    while (!existsSync(pulse)) await setTimeout(20);
    vi.advanceTimersByTime(60_000);
    await ending;
    await setTimeout(100);
    const beats = readFileSync(pulse, "utf8");
    await setTimeout(200);
    expect(readFileSync(pulse, "utf8")).toBe(beats);
  });
});
