import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findUp, fromRoot } from "./places.ts";
import { addToPath, runIn, type Step } from "./step.ts";

const CONDA = ["environment.yml", "environment.yaml"];
const MANIFESTS = [...CONDA, "uv.lock", "poetry.lock", "requirements.txt", "pyproject.toml", "setup.py"];
const INSTALL = "Install the Python packages";
const LIST_DEPENDENCIES = `import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"].get("dependencies", []), sep="\\n")`;

export function isPython([program]: readonly string[]): boolean {
  return /^(python[\d.]*|uv|poetry|freqtrade)$/.test(program);
}

/** The files that list the project's Python packages. */
export function findManifests(): string[] {
  const folder = findUp(MANIFESTS);
  return folder === undefined ? [] : MANIFESTS.map((file) => join(folder, file)).filter(existsSync);
}

/** The steps that make `python` the project's own. None, if nothing here is Python and luckcheck does not need it. */
export function pythonSteps(optimizer: readonly string[], isNeeded: boolean): Step[] {
  const folder = optimizer.length > 0 ? findUp(MANIFESTS) : undefined;
  if (folder === undefined) return isNeeded || isPython(optimizer) ? [setUpPython(".")] : [];
  const environment = CONDA.find((file) => existsSync(join(folder, file)));
  if (environment) {
    const create = `micromamba create --yes --file ${environment} --prefix "$RUNNER_TEMP/conda"`;
    return [
      { uses: "mamba-org/setup-micromamba@v3" },
      runIn(folder, INSTALL, [create, addToPath("$RUNNER_TEMP/conda/bin")]),
    ];
  }
  const lines = installLines(folder);
  return [setUpPython(folder), ...(lines.length > 0 ? [runIn(folder, INSTALL, lines)] : [])];
}

function setUpPython(folder: string): Step {
  const uses = "actions/setup-python@v6";
  const pinned = findUp([".python-version"]);
  if (pinned) return { uses, with: { "python-version-file": fromRoot(join(pinned, ".python-version")) } };
  const [, range = ">=3"] = /^requires-python\s*=\s*["'](.+?)["']/m.exec(readProject(folder)) ?? [];
  // Left to itself, the action takes the newest Python, for which packages may have no wheels yet.
  return /^>=\s*3(\.(\d|1[0-2])(\.\d+)?)?(,\s*<4(\.0)?)?$/.test(range)
    ? { uses, with: { "python-version": "3.12" } }
    : { uses, with: { "python-version-file": fromRoot(join(folder, "pyproject.toml")) } };
}

function installLines(folder: string): string[] {
  const has = (path: string): boolean => existsSync(join(folder, path));
  const project = readProject(folder);
  const isDescribed = /^\[(project|tool\.poetry)\]/m.test(project);
  // A flat folder of scripts is imported where it is. Building it would fail, once `data` or `node_modules` is beside it.
  const isPackage = has("setup.py") || (isDescribed && (has("src") || /^\[.*\.scripts\]/m.test(project)));
  const inPlace = isPackage ? [] : ['echo "PYTHONPATH=$PWD" >> "$GITHUB_ENV"'];
  if (has("uv.lock")) return ["pipx install uv", "uv sync --locked", addToPath("$PWD/.venv/bin")];
  if (has("poetry.lock") || /^\[tool\.poetry\.dependencies\]/m.test(project)) {
    const install = isPackage ? "poetry install" : "poetry install --no-root";
    return ["pipx install poetry", install, addToPath("$(poetry env info --path)/bin"), ...inPlace];
  }
  const listed = has("requirements.txt") ? ["pip install -r requirements.txt"] : [];
  const isBuiltForThem = listed.length === 0 && /^dynamic\s*=[^\]]*["']dependencies/m.test(project);
  if (isPackage || isBuiltForThem) return [...listed, "pip install ."];
  if (!isDescribed) return listed;
  // The runner's own Python is new enough to read TOML.
  const list = `/usr/bin/python3 -c '${LIST_DEPENDENCIES}' > "$RUNNER_TEMP/requirements.txt"`;
  return [...listed, list, 'pip install -r "$RUNNER_TEMP/requirements.txt"', ...inPlace];
}

function readProject(folder: string): string {
  const path = join(folder, "pyproject.toml");
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}
