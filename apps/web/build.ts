// Makes dist/luckcheck.html: one file that holds the page, and the engine that it starts in a worker.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { STYLE } from "@luckcheck/report";
import { type BuildOptions, build, type Plugin } from "esbuild";

const root = join(import.meta.dirname, "../..");

/** The browser itself then keeps the page from sending anything anywhere. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'wasm-unsafe-eval'",
  "worker-src blob:",
  "connect-src data:",
  "img-src data:",
  "style-src 'unsafe-inline'",
  "form-action 'none'",
  "base-uri 'none'",
].join("; ");

/** The decoders fetch WebAssembly from beside themselves, and a lone file has no beside. */
const inlineWasm: Plugin = {
  name: "inline-wasm",
  setup({ onLoad }) {
    onLoad({ filter: /compress-utils.*index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        /new URL\("(.+?\.wasm)", import\.meta\.url\)/g,
        (_, wasm) =>
          `new URL("data:application/wasm;base64,${readFileSync(join(dirname(path), wasm), "base64")}")`,
      ),
    }));
  },
};

const libraries = new Set<string>();

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [`apps/web/src/${entry}`],
    tsconfig: "tsconfig.json",
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    legalComments: "none",
    ...options,
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(Object.values(metafile.outputs)[0].inputs)) {
    const [folder] = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input) ?? [];
    if (folder) libraries.add(join(root, folder));
  }
  return outputFiles[0].text;
}

function noticeOf(folder: string): string {
  const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`${name} (${license})`, ...files.map((file) => readFileSync(join(folder, file), "utf8"))].join(
    "\n\n",
  );
}

const [page, style, engine] = await Promise.all([
  bundle("page/main.tsx"),
  bundle("page/style.css"),
  bundle("engine/main.ts", { plugins: [inlineWasm] }),
]);
// A page that is opened from disk may refuse a module as a worker, so this is a plain script.
const packedEngine = gzipSync(`(async () => { "use strict"; ${engine} })().catch(reportError)`).toString(
  "base64",
);
const notices = [root, ...[...libraries].sort()].map(noticeOf).join("\n\n").replace(/--+/g, "-");

const [out = join(root, "dist/luckcheck.html")] = process.argv.slice(2);
mkdirSync(dirname(out), { recursive: true });
writeFileSync(
  out,
  `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>luckcheck: is your backtest better than luck?</title>
<style>${STYLE}${style}</style>
</head>
<body>
<noscript><p>This page does its work in your browser, so it needs JavaScript.</p></noscript>
<script type="text/plain" id="engine">${packedEngine}</script>
<script type="module">${page}</script>
</body>
</html>
<!--
${notices}
-->
`,
);
