import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createExchange } from "@luckcheck/adapter-ccxt";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { resultSchema } from "../../apps/cli/schemas/schemas.ts";
import { cli, project, write } from "../../apps/cli/test/cli.ts";
import { DAY, startExchangeServer } from "../../packages/adapter-ccxt/test/loopback.ts";
import { searchAll } from "../custom-adapter/adapter.ts";
import { blocksOf, headingsOf, isGuide, pages, proseOf, read, root } from "./manual.ts";
import { files, filesBySection, variables } from "./stand-ins.ts";

vi.mock("luckcheck", () => import("@luckcheck/core"));
vi.mock("luckcheck/sweep", () => import("@luckcheck/sweep"));

/** A block that holds one of these texts is not run. Nor is Python, MQL5 or YAML, or any other program's line. */
const NOT_RUN = {
  LUCKCHECK_QUEUE: "it needs a Redis server; the queue's own tests start one",
  "export function searchAll": "it is examples/custom-adapter/adapter.ts, which plugins.test.ts runs",
};

// The guides have a test of their own.
const blocks = pages.filter((page) => !isGuide(page)).flatMap(blocksOf);
const runnable = blocks.filter(({ code }) => !Object.keys(NOT_RUN).some((text) => code.includes(text)));

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** Moves into a folder of stand-ins, and sends every exchange request to a loopback server. */
async function enter(section) {
  const empty = () => [];
  const server = await startExchangeServer({
    routes: {
      "/api/v3/account": () => ({ balances: [{ asset: "BTC", free: "1", locked: "0" }] }),
      "/api/v3/myTrades": empty,
      "/sapi/v1/capital/config/getall": empty,
      "/sapi/v1/capital/deposit/hisrec": empty,
      "/sapi/v1/capital/withdraw/history": empty,
      "/sapi/v1/margin/allPairs": empty,
      "/sapi/v1/margin/isolated/allPairs": empty,
    },
  });
  onTestFinished(server.close);
  const env = { ...server.env, BINANCE_APIKEY: "key", BINANCE_SECRET: "secret" };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  return { env, folder: project(filesBySection[section] ?? files) };
}

describe("commands end in a verdict", () => {
  const commandsOf = (code) =>
    [...code.matchAll(/^(?:npx (?:--no-install )?)?luckcheck (.+?)(?: +#.*| &&.*)?$/gm)].map(
      ([, line]) => line,
    );
  const shell = runnable.filter(({ language, code }) => language === "sh" && commandsOf(code).length > 0);

  test.for(shell.map((block) => [block.name, block]))("%s", async ([, { section, code }]) => {
    const { env } = await enter(section);
    for (const line of commandsOf(code).flatMap(allShards)) {
      // Globs stay as they are, as on Windows.
      const [own, optimizer] = line.split(" -- ");
      const args = [...own.split(/ +/), ...(optimizer ? ["--", process.execPath, "optimizer.mjs"] : [])];
      const { code, stdout, stderr } = await cli(args, { env });
      expect([0, 1, 3], `${line}\n${stderr}`).toContain(code);
      if (/^(check|run|merge)/.test(line)) expect(stdout).toMatch(/PASS|FAIL|INCONCLUSIVE/);
    }
  });

  /** The line for one shard stands for all of them. */
  function allShards(line) {
    const [, shown, count = 1] = /--shard (\d+)\/(\d+)/.exec(line) ?? [];
    return Array.from({ length: count }, (_, index) => (shown ? line.replaceAll(shown, index + 1) : line));
  }
});

describe("snippets run", () => {
  const { paths } = JSON.parse(read("tsconfig.json")).compilerOptions;
  const sourceOf = (name) => JSON.stringify(fileURLToPath(new URL(paths[name][0], root)));
  const snippets = runnable.filter(({ language }) => language === "ts");

  test.for(snippets.map((block) => [block.name, block]))("%s", async ([, { section, code }]) => {
    const { folder } = await enter(section);
    const tests = [];
    // `new ccxt.binance()` gives the real client, aimed at the loopback server.
    const ccxt = { binance: createExchange.bind(undefined, "binance") };
    const globals = { ...variables, ccxt, searchAll, expect, test: (_name, body) => tests.push(body) };
    for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
    vi.spyOn(console, "log").mockImplementation((...values) => expect(values).not.toContain(undefined));

    const source = code
      .replace(/"(luckcheck[/\w-]*)"/g, (_, name) => sourceOf(name))
      // An account takes a request for each day up to now, at the exchange's rate limit.
      .replace(/since: "[\d-]+"/, `since: ${Date.now() - 3 * DAY}`);
    write({ "snippet.ts": source });
    await import(join(folder, "snippet.ts"));
    for (const body of tests) await body();
  });
});

test("every excuse and stand-in is still needed", () => {
  for (const text of Object.keys(NOT_RUN)) expect(blocks.map(({ code }) => code).join()).toContain(text);
  expect(blocks.map(({ section }) => section)).toEqual(expect.arrayContaining(Object.keys(filesBySection)));
});

test("the fixtures of the stored formats exist, and the result's fits the schema", () => {
  const fixtures = read("docs/stored-formats.md").match(/[\w/-]+\/fixtures\/[^`]+/g);
  expect(fixtures.filter((path) => !existsSync(new URL(path, root)))).toEqual([]);
  const result = JSON.parse(read("examples/test/fixtures/result-v1.json"));
  expect(resultSchema.loose().parse(result)).toEqual(result);
});

test.each(pages)("the links of %s resolve", (page) => {
  const anchorOf = (heading) =>
    `#${heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-")}`;
  const broken = [...proseOf(read(page)).matchAll(/\]\((?!https?:)([^)]+)\)/g)]
    .map(([, link]) => link)
    .filter((link) => {
      const target = new URL(link, new URL(page, root));
      if (!existsSync(target)) return true;
      return target.hash && !headingsOf(read(target)).map(anchorOf).includes(target.hash);
    });
  expect(broken).toEqual([]);
});
