import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";

export interface Wheel {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** What an installer adds to a package. */
const INSTALLED = /(^|\/)__pycache__\/|\.dist-info\/(RECORD|INSTALLER|REQUESTED|[^/]+\.json)$/;

/**
 * Zips the Python package that lies in `site`, as built or as installed, with its `.dist-info` folder. The same
 * files give the same bytes. See the binary distribution format in the Python packaging specifications.
 */
export function packWheel(site: string, version: string): Wheel {
  const info = `luckcheck-${version}.dist-info`;
  const files = ["luckcheck", info]
    .flatMap((folder) => pathsIn(join(site, folder)).sort())
    .map((path) => relative(site, path).replaceAll(sep, "/"))
    .filter((path) => !INSTALLED.test(path))
    .map((path) => [path, readFileSync(join(site, path))] as const);
  const record = files.map(
    ([path, bytes]) =>
      `${path},sha256=${createHash("sha256").update(bytes).digest("base64url")},${bytes.length}\n`,
  );
  const entries = {
    ...Object.fromEntries(files),
    [`${info}/RECORD`]: Buffer.from(`${record.join("")}${info}/RECORD,,\n`),
  };
  const asPlainFiles = { mtime: "2000-01-01T00:00", os: 3, attrs: (0o100644 << 16) >>> 0 };
  return { name: wheelName(version), bytes: zipSync(entries, asPlainFiles) };
}

export function wheelName(version: string): string {
  return `luckcheck-${version}-py3-none-any.whl`;
}

/** `1.2.0-beta.3` is `1.2.0b3` to Python. */
export function pythonVersion(version: string): string {
  return version.replace(/-(?:(a)lpha|(b)eta|(rc))\./, "$1$2$3").replace(/-.*?(\d*)$/, ".dev$1");
}

function pathsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? pathsIn(join(folder, entry.name)) : join(folder, entry.name),
  );
}
