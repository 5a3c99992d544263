// Builds the root package, which holds every workspace package in one flat folder. Run from the folder of a
// workspace package, it builds that one alone.
import { readFileSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { defineConfig } from "tsdown";

interface Build {
  readonly entry: Record<string, string>;
  /** Files that the code finds beside itself at run time. */
  readonly copy?: string[];
}

const library = (name: string): Build => ({ entry: { [name]: "src/index.ts" } });

const BUILDS: Record<string, Build> = {
  "packages/core": { ...library("index"), copy: ["src/platform/luckcheck-kernel*"] },
  "packages/adapter-files": { ...library("files"), copy: ["src/platform/luckcheck-*"] },
  "packages/adapter-ccxt": library("ccxt"),
  "packages/adapter-grademark": library("grademark"),
  "packages/adapter-backtest-kit": library("backtest-kit"),
  "packages/adapter-pinets": library("pinets"),
  "packages/sweep": library("sweep"),
  "packages/testing": library("testing"),
  "packages/ledger": library("ledger"),
  "packages/rules": library("rules"),
  "packages/report": library("report"),
  "packages/rerun": {
    entry: {
      rerun: "src/index.ts",
      "rerun-worker": "src/threads/rerun-worker.ts",
      "rerun-recovery": "src/project/rerun-recovery.ts",
    },
  },
  "apps/cli": { entry: { bin: "src/bin.ts", config: "src/index.ts" } },
};

/**
 * Libraries that the command loads on most runs. Inside the root package's JavaScript they shrink to what we use, and
 * Node has far fewer files to open. Type declarations still import them.
 */
const INLINED = ["@exodus/bytes", "commander", "hyparquet", "papaparse", "pure-rand", "zod"];

const root = import.meta.dirname;
const here = relative(root, process.cwd()).replaceAll(sep, "/");
const builds = Object.entries(BUILDS).filter(([folder]) => here === "" || here === folder);
const { dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const libraries = Object.keys({ ...dependencies, ...peerDependencies });
const inlined = here === "" ? INLINED : [];
const modulesOf = (name: string): RegExp => new RegExp(`^${name}(/|$)`);

export default defineConfig({
  cwd: process.cwd(),
  entry: Object.fromEntries(
    builds.flatMap(([folder, { entry }]) =>
      Object.entries(entry).map(([name, file]) => [name, resolve(root, folder, file)]),
    ),
  ),
  copy: [
    ...builds.flatMap(([folder, { copy = [] }]) =>
      copy.map((files) => (here ? files : `${folder}/${files}`)),
    ),
    ...inlined.map((name) => ({ from: `node_modules/${name}/LICENSE`, to: `dist/licenses/${name}` })),
  ],
  tsconfig: resolve(root, "tsconfig.json"),
  deps: {
    neverBundle: libraries.filter((name) => !inlined.includes(name)).map(modulesOf),
    alwaysBundle: (id, importer) =>
      !importer?.endsWith(".d.ts") && inlined.some((name) => modulesOf(name).test(id)),
    // A library that package.json does not list fails the build.
    onlyBundle: inlined,
  },
  dts: true,
  fixedExtension: false,
  checks: { pluginTimings: false },
});
