// Runs the Python peers. Name an interpreter in LUCKCHECK_NUMPY_PYTHON or LUCKCHECK_ARCH_PYTHON, or have
// micromamba on the PATH to get one from conda-forge.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { RuleUniverse } from "luckcheck";

const ENVIRONMENTS = {
  numpy: ["numpy", "numba", "pandas", "polars", "pyarrow", "openpyxl"],
  arch: ["python=3.10", "arch-py=5.3.1", "pandas<2"],
};

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const SHARED = resolve(ROOT, process.env.LUCKCHECK_SHARED ?? "../shared");
export const SCRATCH = mkdtempSync(join(tmpdir(), "luckcheck-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

function python(name: keyof typeof ENVIRONMENTS): string {
  const variable = `LUCKCHECK_${name.toUpperCase()}_PYTHON`;
  const prefix = join(ROOT, ".tools", name);
  const executable =
    process.env[variable] ?? join(prefix, process.platform === "win32" ? "python.exe" : "bin/python");
  if (process.env[variable] || existsSync(executable)) return executable;
  try {
    execFileSync("micromamba", ["create", "-yq", "-p", prefix, "-c", "conda-forge", ...ENVIRONMENTS[name]]);
  } catch (cause) {
    throw new Error(`Set ${variable} to a Python with ${ENVIRONMENTS[name].join(", ")}.`, { cause });
  }
  return executable;
}

/** Runs Python with `args`, and gives what it prints. */
export function runPython(
  environment: keyof typeof ENVIRONMENTS,
  args: readonly (string | number)[],
): string {
  // These two would hold OpenBLAS back from its fastest kernels.
  const { OPENBLAS_CORETYPE: _core, OPENBLAS_L2_SIZE: _cache, ...env } = process.env;
  return execFileSync(python(environment), args.map(String), { env, encoding: "utf8" });
}

/** Runs a script that times its own work and prints one line of JSON. */
export function runPeer(
  environment: keyof typeof ENVIRONMENTS,
  script: "in_memory" | "from_file",
  args: readonly (string | number)[],
): { seconds: number; pValue: number | null } {
  return JSON.parse(runPython(environment, [join(ROOT, `bench/peers/${script}.py`), ...args]));
}

/** A seeded input, in a file of this extension. */
export function writeInput(
  layout: "wide" | "long" | "prices" | "minutes",
  rules: number,
  writer: "polars" | "pandas",
  extension: string,
): string {
  const file = join(SCRATCH, `${layout}-${rules}-${writer}.${extension}`);
  runPython("numpy", [join(ROOT, "bench/peers/write_input.py"), layout, rules, writer, file]);
  return file;
}

/** Runs `luckcheck check` as built, or the one that LUCKCHECK_BIN names. The time runs from process start. */
export function runCheck(args: readonly string[]): { seconds: number; peakMegabytes: number } {
  const bin = process.env.LUCKCHECK_BIN ?? join(ROOT, "dist/bin.js");
  const report = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["--import", report, bin, "check", ...args]);
  const seconds = (performance.now() - start) / 1000;
  if (status === 2 || status === null) throw new Error(String(stderr));
  return { seconds, peakMegabytes: (Number(String(stderr).trim().split("\n").at(-1)) * 1024) / 1e6 };
}

/** The log returns that luckcheck tests, as raw float64, one rule after another. */
export function saveForPeers({ rules }: RuleUniverse): string {
  const file = join(SCRATCH, "returns.f64");
  for (const [index, { returns }] of rules.entries())
    writeFileSync(file, returns.map(Math.log1p), { flag: index ? "a" : "w" });
  return file;
}
