import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, it, vi } from "vitest";
import { readBenchmark, readPrices, readUniverse } from "../src/index.ts";
import { platform } from "../src/platform/browser.ts";
import { fixture } from "./conformance.ts";

vi.mock("../src/platform/luckcheck-scanner.wasm", () => ({ default: undefined }));

const held = (path, name = path) => ({ name, bytes: new Uint8Array(readFileSync(fixture(path))) });
const text = (name, content) => ({ name, bytes: new TextEncoder().encode(content) });
const RULE = "date,return\n2024-01-11,0.01\n2024-01-12,-0.02\n";

it.each(["levels.csv", "levels.xlsx", "levels.parquet", "zstd.feather", "wide.csv.gz", "long.jsonl"])(
  "reads %s from its bytes as from its path",
  async (name) => {
    const path = fixture(`tables/${name}`);
    expect(await readUniverse(held(`tables/${name}`, path))).toEqual(await readUniverse(path));
  },
);

it("takes prices and a benchmark as bytes too", async () => {
  const [path, bytes] = [fixture("prices/ABC.csv"), held("prices/ABC.csv")];
  expect(await readPrices(bytes)).toEqual(await readPrices(path));
  const read = (prices) => readUniverse(held("tables/trades.csv"), { capital: 1e5, prices });
  const universe = await read([bytes]);
  expect(universe.rules).toEqual((await read(path)).rules);
  expect(await readBenchmark(bytes, universe.calendar)).toEqual(await readBenchmark(path, universe.calendar));
});

it("reads several files in memory as a folder", async () => {
  const files = [
    text("x/out.csv", RULE),
    text("y/out.csv", RULE),
    text("chart.png", ""),
    text(".DS_Store", ""),
  ];
  const { rules, notes } = await readUniverse(files);
  expect(rules.map(({ name }) => name)).toEqual(["x/out", "y/out"]);
  expect(notes.join()).toContain("chart.png");
  await expect(readUniverse([files[0], files[0]])).rejects.toThrow("x/out.csv: Two files have this name");
  await expect(readUniverse({ name: "a.csv", bytes: RULE })).rejects.toThrow("Uint8Array");
});

it("finds what a platform keeps beside its results", async () => {
  const config = text("run/optimizer-config.json", '{"optimization-strategy": "EulerSearch"}');
  expect((await readUniverse([config, held("lean/result.json", "run/a/a.json")])).search.kind).toBe(
    "adaptive",
  );
});

it("unpacks joined gzip archives without Node", () => {
  const packed = Buffer.concat([gzipSync("one, "), gzipSync("two")]);
  expect(new TextDecoder().decode(platform.gunzip(packed))).toBe("one, two");
});

it("imports from earlier steps only, and from Node only in the platform", () => {
  const root = fileURLToPath(new URL("../src", import.meta.url));
  const stepOf = (path) => Number(/^\d/.exec(path)?.[0] ?? 0);
  const faults = readdirSync(root, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".ts") && path !== "index.ts")
    .flatMap((path) =>
      [...readFileSync(join(root, path), "utf8").matchAll(/(?:from |import\()"([^"]+)"/g)]
        .filter(([, target]) =>
          target.startsWith("node:")
            ? !path.startsWith("platform/")
            : stepOf(posix.join(path, "..", target)) > stepOf(path),
        )
        .map(([, target]) => `${path} imports ${target}`),
    );
  expect(faults).toEqual([]);
});
