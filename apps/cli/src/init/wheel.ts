import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../../package.json" with { type: "json" };
import { packWheel, pythonVersion, wheelName } from "../python/wheel.ts";
import { portable, repositoryRoot } from "./places.ts";
import { findManifests } from "./python.ts";
import type { Step } from "./step.ts";

const WHEEL = /^luckcheck-.+\.whl$/;
/** As a requirement, a key or a locked name. One that is taken from an absolute path is on this machine alone. */
const LISTED =
  /^(?![ \t]*#|.*(?:file:\/\/|["']\/))(?:.*["']|[ \t-]*)luckcheck(?![\w./-])|^[ \t-]*\.\/.*luckcheck-.*\.whl/m;

const bundle = dirname(fileURLToPath(import.meta.url));
const version = pythonVersion(manifest.version);
/** The folder of Python's packages, if this luckcheck is one of them. */
const site = basename(bundle) === "_bundle" ? join(bundle, "../..") : undefined;

/** How the workflow gets luckcheck from pip. */
export interface PythonEngine {
  readonly steps: readonly Step[];
  /** The wheel that the steps install. If it is missing, `saveWheel` makes it. */
  readonly copy?: string;
}

/** The project's own dependency, else a wheel in the repository, else this very luckcheck if it came as one. */
export function findPythonEngine(runs: boolean): PythonEngine | undefined {
  // Committed results are checked without the project's packages.
  if (runs && findManifests().some((path) => LISTED.test(readFileSync(path, "utf8")))) return { steps: [] };
  const folder = join(repositoryRoot(), ".github");
  const kept = existsSync(folder) ? readdirSync(folder).findLast((name) => WHEEL.test(name)) : undefined;
  if (!kept && !site) return undefined;
  const copy = portable(join(folder, kept ?? wheelName(version)));
  // The project's Python may have no pip. Its packages stay as they are, since the command needs none.
  const run = `/usr/bin/python3 -m pip --python "$(command -v python)" install --no-deps "$GITHUB_WORKSPACE/.github"/luckcheck-*.whl`;
  return { steps: [{ name: "Install luckcheck", run }], copy };
}

export function saveWheel(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, packWheel(site as string, version).bytes);
}
