import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "@luckcheck/core";
import spawn from "cross-spawn";
import { shellLine } from "../terminal/dialect.ts";
import { installSteps, type NodeProject, readManifest } from "./node-project.ts";
import { findUp, isInRepository, portable, repositoryRoot } from "./places.ts";
import { isPython } from "./python.ts";
import type { Step } from "./step.ts";
import { findPythonEngine, saveWheel } from "./wheel.ts";

/** The packages that bring the command, and where each keeps the config's schema. */
const SCHEMAS = { luckcheck: "apps/cli/schemas/config.json", "@luckcheck/cli": "schemas/config.json" };
const COPY = ".github/luckcheck.tgz";

/** How the workflow gets luckcheck, and the project's Node packages. */
export interface Engine {
  readonly steps: readonly Step[];
  /** Starts luckcheck in the workflow. */
  readonly command: string;
  /** Starts it on this machine. */
  readonly localCommand: string;
  /** A tarball or wheel in the repository that the steps install. If it is missing, `packSelf` makes it. */
  readonly copy?: string;
  readonly isWheel?: boolean;
  /** What the user has yet to do for the steps to work. */
  readonly todo?: string;
}

/** The project's own dependency, where a runner can install that. Or else a copy of this very luckcheck. */
export function chooseEngine(project: NodeProject | undefined, optimizer: readonly string[]): Engine {
  const copy = portable(join(repositoryRoot(), COPY));
  const { dependencies = {}, folder = ".", manager } = project ?? {};
  const name = Object.keys(SCHEMAS).find((known) => known in dependencies);
  const path = name && /^(?:file:|link:|(?=[./]))(.+)/.exec(dependencies[name])?.[1];
  const source = path && resolve(folder, path);
  const isOwn = name !== undefined && (!source || isInRepository(source));
  const runsOnNode = optimizer.length > 0 && !isPython(optimizer);
  const hasOthers = Object.keys(dependencies).some((other) => other !== name);
  const isInstalled = project && (isOwn || (runsOnNode && (hasOthers || optimizer[0] === manager?.name)));

  const node: Step[] = [{ uses: "actions/setup-node@v7", with: { "node-version": 24 } }];
  const steps = isInstalled ? [...node, ...installSteps(project)] : node;
  const command = isInstalled && manager?.exec ? `${manager.exec} luckcheck` : "luckcheck";
  const localCommand = name ? `${manager?.exec ?? "npx"} luckcheck` : "luckcheck";
  if (isOwn)
    return {
      steps,
      command,
      localCommand,
      copy: source?.endsWith(".tgz") && existsSync(source) ? source : undefined,
    };
  const wheel = name && isInstalled ? undefined : findPythonEngine(optimizer.length > 0);
  if (wheel)
    return { ...wheel, steps: [...steps, ...wheel.steps], command: "luckcheck", localCommand, isWheel: true };
  if (name && isInstalled) {
    const spec = shellLine([`${name}@file:${posix.relative(folder, copy).replace(/^(?!\.\.)/, "./")}`]);
    const todo = `package.json takes luckcheck from outside this repository, where the workflow cannot. Run: ${manager?.add} ${spec}`;
    return { steps, command, localCommand, copy, todo };
  }
  const run = `npm install --global --ignore-scripts "$GITHUB_WORKSPACE/${COPY}"`;
  return { steps: [...steps, { name: "Install luckcheck", run }], command, localCommand, copy };
}

/** Of the copy that the project has installed, for an editor to check the config by. */
export function findSchema(): string | undefined {
  const paths = Object.entries(SCHEMAS).map(([name, file]) => `node_modules/${name}/${file}`);
  const folder = findUp(paths);
  return folder && `${folder}/${paths.find((path) => existsSync(join(folder, path)))}`;
}

/** Writes the running luckcheck as the wheel or the tarball that it was installed from. */
export function packSelf(path: string): void {
  if (path.endsWith(".whl")) saveWheel(path);
  else saveTarball(path);
}

function saveTarball(tarball: string): void {
  const home = findHome(dirname(fileURLToPath(import.meta.url)));
  const stage = mkdtempSync(join(tmpdir(), "luckcheck-"));
  try {
    // Without its scripts, which npm 10 would run, and which need the sources.
    const manifest = { ...readManifest(home), scripts: undefined, devDependencies: undefined };
    writeFileSync(join(stage, "package.json"), JSON.stringify(manifest, undefined, 2));
    for (const part of ["dist", "LICENSE"]) cpSync(join(home, part), join(stage, part), { recursive: true });
    const { status, stdout, stderr, error } = spawn.sync("npm", ["pack"], { cwd: stage, encoding: "utf8" });
    if (status !== 0) throw unpackable(`npm could not pack it (${error?.message ?? stderr.trim()}).`);
    mkdirSync(dirname(tarball), { recursive: true });
    writeFileSync(tarball, readFileSync(join(stage, stdout.trim())));
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

function findHome(folder: string): string {
  if (readManifest(folder).name === "luckcheck") return folder;
  if (dirname(folder) === folder) throw unpackable("This is not the whole package.");
  return findHome(dirname(folder));
}

function unpackable(cause: string): InputError {
  return new InputError(`The workflow needs a copy of luckcheck. ${cause}`, {
    fix: `Save luckcheck's tarball as ${COPY}, and run this again.`,
  });
}
