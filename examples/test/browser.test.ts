import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createContext, runInContext } from "node:vm";
import { readUniverse } from "@luckcheck/adapter-files";
import { check, createRandom } from "@luckcheck/core";
import { renderText } from "@luckcheck/report";
import { build } from "esbuild";
import { beforeAll, expect, it } from "vitest";

const ENTRY = `
  import { check } from "@luckcheck/core";
  import { readUniverse } from "@luckcheck/adapter-files";
  import { renderText } from "@luckcheck/report";
  globalThis.luckcheck = { check, readUniverse, renderText };`;

/** What a page has beyond the language itself. Nothing of Node's is there: no process, Buffer or require. */
const page = createContext({
  TextEncoder,
  TextDecoder,
  URL,
  URLSearchParams,
  atob,
  btoa,
  setTimeout,
  clearTimeout,
  queueMicrotask,
  Blob,
  fetch,
  Response,
});

/** The decoders of Parquet and Feather fetch their WebAssembly from beside them, and one file has nothing there. */
const inlineCodecs = {
  name: "inline codecs",
  setup: ({ onLoad }) =>
    onLoad({ filter: /compress-utils.*index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        /"(\.\/\w+\.wasm)", import\.meta\.url/,
        (_, wasm) => `"data:application/wasm;base64,${readFileSync(join(path, "..", wasm), "base64")}"`,
      ),
    })),
};

beforeAll(async () => {
  const resolveDir = fileURLToPath(new URL("..", import.meta.url));
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir },
    bundle: true,
    platform: "browser",
    format: "esm",
    target: "es2022",
    plugins: [inlineCodecs],
    define: { "import.meta.url": '"file:///page.html"' },
    write: false,
  });
  await runInContext(
    `globalThis.self = globalThis; (async () => { "use strict"; ${outputFiles[0].text} })()`,
    page,
  );
});

/** It runs on both sides, so it takes nothing from around it. */
async function judge({ check, readUniverse, renderText }, name, data) {
  const universe = await readUniverse({ name, bytes: Uint8Array.from(data) });
  const result = await check(universe, { benchmark: "cash", trials: universe.rules.length, resamples: 500 });
  return JSON.stringify({ result, sources: universe.sources, text: renderText(result) });
}

async function expectSame(name, bytes) {
  const inNode = await judge({ check, readUniverse, renderText }, name, bytes);
  const inPage = await runInContext(`(name, data) => (${judge})(luckcheck, name, data)`, page)(name, bytes);
  expect(JSON.parse(inPage)).toEqual(JSON.parse(inNode));
  return JSON.parse(inPage).result.verdict;
}

it.each([
  [0.0012, "pass"],
  [0, "fail"],
])("gives Node's result in a browser bundle, for a large CSV with an edge of %f", async (edge, verdict) => {
  expect(runInContext("[typeof process, typeof Buffer, typeof require].join()", page)).toBe(
    "undefined,undefined,undefined",
  );
  const { normal } = createRandom("browser");
  const rows = Array.from({ length: 800 }, (_, day) => [
    new Date(Date.UTC(2020, 0, 1 + day)).toISOString().slice(0, 10),
    ...[edge, 0, 0, 0, 0].map((drift) => drift + 0.01 * normal()),
  ]);
  expect(await expectSame("trials.csv", Buffer.from(["date,a,b,c,d,e", ...rows].join("\n")))).toBe(verdict);
});

it.each(["levels.xlsx", "levels.html", "tokyo-zstd.parquet", "lz4.feather", "wide.csv.gz", "long.jsonl"])(
  "reads %s there too",
  async (name) => {
    await expectSame(
      name,
      readFileSync(new URL(`../../packages/adapter-files/test/fixtures/tables/${name}`, import.meta.url)),
    );
  },
);
