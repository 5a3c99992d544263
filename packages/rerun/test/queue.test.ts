import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { Worker } from "bullmq";
import { Redis } from "ioredis";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { permutationTest, startWorker } from "../src/index.ts";
import momentum from "./fixtures/momentum.mjs";
import { fixture, market, scratch } from "./markets.ts";

const program = ["valkey-server", "redis-server"].find((name) => spawnSync(name, ["--version"]).status === 0);
const { times, days, close } = market({ seed: 4, carry: 0.2 });
const prices = { times, days, close };
const search = { module: fixture("troubled.mjs"), data: { trouble: "slow" } };
const options = { prices, search, permutations: 39, stopEarly: false, threads: 1 };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const printed = (child, pattern) =>
  new Promise((resolve) => child.stdout.on("data", (text) => pattern.test(text) && resolve()));

it("explains a queue that cannot be reached, without its password", async () => {
  const queue = `redis://user:secret@127.0.0.1:${await freePort()}`;
  const error = await startWorker({ prices, search, queue }).catch((error) => error);
  expect(error.message).toMatch(/^127.0.0.1:\d+: The queue cannot be reached \(.*ECONNREFUSED/);
  expect(error.message).not.toContain("secret");
  await expect(startWorker({ prices, search, queue: "secret" })).rejects.toThrow(
    "The queue's address is not a Redis URL.",
  );
});

it("gives up on a host that never answers", async () => {
  const silent = createServer().listen(0, "127.0.0.1");
  await once(silent, "listening");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => {
    vi.useRealTimers();
    silent.close();
  });
  const starting = startWorker({ prices, search, queue: `redis://127.0.0.1:${silent.address().port}` });
  const [socket] = await once(silent, "connection");
  await once(socket, "data");
  vi.advanceTimersByTime(10_000);
  await expect(starting).rejects.toThrow("no answer in 10 s");
});

describe.skipIf(!program)("a queue", () => {
  let [server, queue, local] = [];
  async function serve(port) {
    server = spawn(
      program,
      ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--requirepass", "pw"],
      { cwd: tmpdir() },
    );
    await printed(server, /Ready to accept/);
  }
  function open() {
    const redis = new Redis(queue, { maxRetriesPerRequest: null });
    onTestFinished(() => redis.disconnect());
    return redis;
  }
  beforeAll(async () => {
    const port = await freePort();
    await serve(port);
    queue = `redis://:pw@127.0.0.1:${port}`;
    local = await permutationTest(options);
  });
  afterAll(() => server.kill());

  async function worker(more = {}) {
    const runs = [];
    const started = await startWorker({
      prices,
      search,
      queue,
      threads: 1,
      onRerun: (run) => runs.push(run),
      ...more,
    });
    onTestFinished(started.stop);
    return { ...started, runs };
  }

  it("gives the local result with two workers of which one is stopped midway", async () => {
    const [first, second, stranger] = [await worker(), await worker(), await worker({ prices: market() })];
    const result = permutationTest({ ...options, queue });
    await expect.poll(() => first.runs.length, { timeout: 60_000, interval: 5 }).toBeGreaterThan(2);
    await first.stop();
    expect(first.runs.length + second.runs.length).toBeLessThan(39);
    expect(await result).toEqual(local);
    expect([first.runs.length + second.runs.length, stranger.runs.length]).toEqual([39, 0]);
  });

  it("gives the local result when a worker is killed in the middle of a rerun", async () => {
    const setup = JSON.stringify({ queue, search, times, days, close: [...close] });
    const child = spawn(process.execPath, ["--import", "tsx", fixture("queue-worker.ts"), setup]);
    onTestFinished(() => child.kill());
    await printed(child, /ready/);
    const result = permutationTest({ ...options, queue });
    await printed(child, /^10$/m);
    await new Promise((resolve) => setTimeout(resolve, 8));
    child.kill("SIGKILL");
    await once(child, "exit");
    // Its lock would run out in ten seconds.
    const redis = open();
    for (const lock of await redis.keys("bull:*:lock")) await redis.del(lock);
    await worker();
    expect(await result).toEqual(local);
  });

  it("stops in stages as a local test does, and leaves nothing in the server for good", async () => {
    const redis = open();
    await redis.flushall();
    for (const prices of [market(), market({ carry: 0.5 })]) {
      const staged = { prices, search, threads: 1 };
      const { runs } = await worker(staged);
      const { scores, pValue } = await permutationTest({ prices, search: momentum });
      expect(await permutationTest({ ...staged, queue })).toMatchObject({ scores, pValue });
      expect(runs.length).toBeLessThanOrEqual(29);
    }
    const lasting = async () => {
      const keys = await redis.keys("*");
      const times = await Promise.all(keys.map((key) => redis.ttl(key)));
      return keys.filter((key, index) => times[index] === -1 || /[\da-f-]{36}$/.test(key));
    };
    await expect.poll(lasting, { timeout: 10_000 }).toEqual([]);
  });

  it("gives the local result when the server restarts and forgets the jobs", async () => {
    const { runs } = await worker();
    const result = permutationTest({ ...options, queue });
    await expect.poll(() => runs.length, { timeout: 60_000, interval: 5 }).toBeGreaterThan(2);
    server.kill("SIGKILL");
    await once(server, "exit");
    await serve(new URL(queue).port);
    expect(await result).toEqual(local);
  });

  it("gives up when its only worker died holding a job", async () => {
    const lonely = { prices: market({ seed: 9 }), search };
    const { name, stop } = await worker(lonely);
    await stop();
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => vi.useRealTimers());
    let failure = "";
    permutationTest({ ...lonely, queue }).catch((error) => {
      failure = error.message;
    });
    const dying = new Worker(name, null, { connection: open(), lockDuration: 50 });
    while (!(await dying.getNextJob("token")));
    await dying.close(true);
    for (let beats = 0; beats < 100 && !failure; beats++) {
      vi.advanceTimersByTime(10_000);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    await expect.poll(() => failure, { timeout: 5000 }).toContain("No worker has run a job for 300 s");
  });

  it.each([
    [(address) => address.replace(":pw@", ":wrong@"), "WRONGPASS"],
    [(address) => address.replace(":pw@", ""), "NOAUTH"],
    [(address) => `${address}/99`, "DB index"],
  ])("explains a wrong address (%#)", async (change, message) => {
    await expect(startWorker({ prices, search, queue: change(queue) })).rejects.toThrow(message);
  });

  it("explains a server that is out of memory", async () => {
    const redis = open();
    await redis.config("SET", "maxmemory", "1");
    const error = await permutationTest({ ...options, queue }).catch((error) => error);
    await redis.config("SET", "maxmemory", "0");
    expect([error.name, error.message]).toEqual(["InputError", expect.stringContaining("(OOM")]);
  });

  it("stops when a worker's search fails", async () => {
    const broken = {
      prices,
      retries: 0,
      threads: 1,
      search: { ...search, data: { trouble: "exit", realClose: close[50] } },
    };
    await worker(broken);
    await expect(permutationTest({ ...broken, queue })).rejects.toThrow(
      /a queue worker: rerun 1: The search failed/,
    );
  });

  it("refuses a worker whose search imports other code", async () => {
    const [here, there] = [1, 2].map((score) => {
      const path = scratch();
      writeFileSync(path("score.mjs"), `export default () => ${score};`);
      writeFileSync(path("search.mjs"), 'export { default } from "./score.mjs";');
      return { module: path("search.mjs") };
    });
    await worker({ search: there });
    await expect(permutationTest({ prices, search: here, queue })).rejects.toThrow(/is 2, not 1/);
  });
});
