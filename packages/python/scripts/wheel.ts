// npm run wheel: leaves packages/python/dist/luckcheck-*.whl. It needs no Python.
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { packWheel, pythonVersion } from "../../../apps/cli/src/python/wheel.ts";
import manifest from "../../../package.json" with { type: "json" };
import { bundle, noticesOf } from "./bundle.ts";
import { metadataOf } from "./metadata.ts";
import { pythonTypes } from "./types.ts";

const home = join(import.meta.dirname, "..");
const version = pythonVersion(manifest.version);
const info = join(home, `luckcheck-${version}.dist-info`);

// Both go beside the sources, which then run and type-check where they are.
const libraries = await bundle(join(home, "luckcheck/_bundle"));
writeFileSync(join(home, "luckcheck/_generated.py"), pythonTypes());

cpSync(join(home, "../../LICENSE"), join(info, "licenses/LICENSE"));
const files = { ...metadataOf(version), "licenses/NOTICES": noticesOf(libraries) };
for (const [name, text] of Object.entries(files)) writeFileSync(join(info, name), text);
const { name, bytes } = packWheel(home, version);
for (const folder of [info, join(home, "dist")]) rmSync(folder, { recursive: true, force: true });
mkdirSync(join(home, "dist"));
writeFileSync(join(home, "dist", name), bytes);
console.log(relative("", join(home, "dist", name)));
