// Bundles the command and the Python bridge with every library that they use, so that the wheel needs only Node.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { build, type Rolldown } from "tsdown";
import manifest from "../../../package.json" with { type: "json" };

const root = join(import.meta.dirname, "../../..");
const OWN_FILES = [
  "packages/core/src/platform/luckcheck-kernel.wasm",
  "packages/core/src/platform/luckcheck-kernel-worker.mjs",
  "packages/adapter-files/src/platform/luckcheck-hash-worker.mjs",
  "packages/adapter-files/src/platform/luckcheck-scanner.wasm",
];
/** Libraries try these, and do without them. */
const OPTIONAL = ["@napi-rs/nice", "canvas"];

/** Returns the folders of the libraries that went in. */
export async function bundle(outDir: string): Promise<string[]> {
  const libraries = new Set<string>();
  const piscina = dirname(createRequire(import.meta.url).resolve("piscina"));
  await build({
    config: false,
    cwd: root,
    outDir,
    logLevel: "warn",
    entry: {
      bin: "apps/cli/src/bin.ts",
      python: "apps/cli/src/python/main.ts",
      "rerun-worker": "packages/rerun/src/threads/rerun-worker.ts",
      "rerun-recovery": "packages/rerun/src/project/rerun-recovery.ts",
      // piscina starts its threads from a file of this name beside its own.
      worker: join(piscina, "worker.js"),
    },
    alias: { jiti: "jiti/static" },
    deps: {
      neverBundle: [...Object.keys(manifest.peerDependencies), ...OPTIONAL],
      alwaysBundle: [/./],
      onlyBundle: false,
    },
    plugins: [selfContained(libraries)],
    shims: true,
    dts: false,
    fixedExtension: false,
    checks: { pluginTimings: false, circularDependency: false, eval: false },
  });
  for (const file of OWN_FILES) cpSync(join(root, file), join(outDir, basename(file)));
  writeFileSync(join(outDir, "package.json"), '{ "type": "module" }\n');
  return [...libraries].sort();
}

/** Brings along what code would look for on the disk, and notes each library. */
function selfContained(libraries: Set<string>): Rolldown.Plugin {
  return {
    name: "self-contained",
    transform(code, id) {
      const [library] = /^.*[/\\]node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(id) ?? [];
      if (!library) return code.replace(/createRequire\(import\.meta\.url\)(?=\(")/g, "require");
      libraries.add(library);
      return code.replace(/new URL\("(\.[^"]+\.wasm)", import\.meta\.url\)/g, (_, path) => {
        const source = readFileSync(join(dirname(id), path));
        const fileName = this.getFileName(this.emitFile({ type: "asset", name: basename(path), source }));
        return `new URL("./${fileName}", import.meta.url)`;
      });
    },
  };
}

/** Each library's own licence text, or else the name of its licence. */
export function noticesOf(libraries: readonly string[]): string {
  const notices = libraries.map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const files = readdirSync(folder, { withFileTypes: true }).filter(
      (entry) => entry.isFile() && /licen[cs]e|notice|copying/i.test(entry.name),
    );
    const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
    return [`# ${name} ${version} (${license})`, ...texts].join("\n\n");
  });
  return `${notices.join("\n\n\n")}\n`;
}
