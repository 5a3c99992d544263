import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { InputError } from "@luckcheck/core";
import { findUp } from "./places.ts";
import { addToPath, runIn, type Step } from "./step.ts";

interface Manifest {
  readonly packageManager?: string;
  readonly workspaces?: unknown;
  readonly scripts?: object;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
}

interface Manager {
  readonly name: string;
  /** Brings the manager to a runner that has only npm. */
  readonly setUp?: Step;
  readonly install: string;
  /** Adds a development dependency. */
  readonly add: string;
  /** Goes before a package's program, where there is no node_modules to put on the path. */
  readonly exec?: string;
}

export interface NodeProject {
  /** Of the nearest package.json. */
  readonly folder: string;
  /** Of the lockfile: the same, or the workspace's. */
  readonly top: string;
  readonly manager: Manager;
  readonly scripts: readonly string[];
  readonly dependencies: Readonly<Record<string, string>>;
}

const LOCKFILES = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun",
  "bun.lockb": "bun",
  "package-lock.json": "npm",
};
/** By the lockfile's own version, where package.json names none. */
const PNPM_VERSIONS: Readonly<Record<string, string>> = { 5: "7", 6: "8" };

export function findNodeProject(): NodeProject | undefined {
  const folder = findUp(["package.json"]);
  if (folder === undefined) return undefined;
  const above = findUp(Object.keys(LOCKFILES), folder) ?? folder;
  const isWorkspace = existsSync(join(above, "pnpm-workspace.yaml")) || readManifest(above).workspaces;
  const top = isWorkspace ? above : folder;
  const { scripts = {}, dependencies, devDependencies } = readManifest(folder);
  return {
    folder,
    top,
    manager: findManager(top),
    scripts: Object.keys(scripts),
    dependencies: { ...dependencies, ...devDependencies },
  };
}

export function installSteps({ folder, top, manager }: NodeProject): Step[] {
  const bins = [...new Set([top, folder])].map((place) =>
    addToPath(`$PWD/${posix.join(posix.relative(top, place), "node_modules/.bin")}`),
  );
  const install = runIn(top, "Install the Node packages", [manager.install, ...(manager.exec ? [] : bins)]);
  return manager.setUp ? [manager.setUp, install] : [install];
}

function findManager(top: string): Manager {
  const [lockfile, locker] = Object.entries(LOCKFILES).find(([file]) => existsSync(join(top, file))) ?? [];
  const lock = lockfile ? readFileSync(join(top, lockfile), "utf8") : "";
  const [, name = locker, version] = /^(\w+)@([\w.-]+)/.exec(readManifest(top).packageManager ?? "") ?? [];
  const frozen = lockfile ? " --frozen-lockfile" : "";
  // From the registry, since Node no longer comes with Corepack.
  const setUp = (spec: string): Step => ({ run: `npm install --global ${spec}` });
  if (name === "pnpm") {
    const wanted = version ?? PNPM_VERSIONS[/lockfileVersion: '?(\d+)/.exec(lock)?.[1] ?? ""] ?? "10";
    return { name, setUp: setUp(`pnpm@${wanted}`), install: `pnpm install${frozen}`, add: "pnpm add -D" };
  }
  if (name === "yarn") {
    const add = "yarn add -D";
    if (version ? version.startsWith("1.") : !lock.includes("__metadata:"))
      return { name, setUp: setUp("yarn@1"), install: `yarn install${frozen}`, add };
    const berry = setUp(`@yarnpkg/cli-dist@${version ?? 4}`);
    return { name, setUp: berry, install: "yarn install", add, exec: "yarn exec" };
  }
  if (name === "bun")
    return {
      name,
      setUp: { uses: "oven-sh/setup-bun@v2" },
      install: `bun install${frozen}`,
      add: "bun add -d",
    };
  return { name: "npm", install: lockfile ? "npm ci" : "npm install", add: "npm install -D" };
}

export function readManifest(folder: string): Manifest & { name?: string; files?: string[] } {
  const path = join(folder, "package.json");
  try {
    return existsSync(path) ? JSON.parse(new TextDecoder().decode(readFileSync(path))) : {};
  } catch (error) {
    throw new InputError(`It cannot be read (${(error as Error).message}).`, { place: path });
  }
}
