import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { parseArgs } from "node:util";

const UNFINISHED = "There is no verdict: the last run did not finish. See its log.";

/** By flag: how our own report starts, and what stands in for it until this run has written the next. */
export const REPORTS = {
  markdown: { start: /^## luckcheck\n/, standIn: `## luckcheck\n\n${UNFINISHED}\n` },
  junit: {
    start: /^<\?xml.*\n<testsuites name="luckcheck"/,
    standIn: `<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="luckcheck" tests="1" failures="0" errors="1">
  <testsuite name="luckcheck" tests="1" failures="0" errors="1" skipped="0">
    <testcase classname="luckcheck" name="luckcheck"><error type="error" message="${UNFINISHED}"/></testcase>
  </testsuite>
</testsuites>\n`,
  },
  html: {
    start: /^<!doctype html>.{0,2000}luckcheck<\/title>/s,
    standIn: `<!doctype html>\n<html lang="en"><title>No verdict: luckcheck</title><p>${UNFINISHED}</p></html>\n`,
  },
};

/** Ends the page of one of several gates. A copy that the user kept has another name than this says. */
export function signature(path: string): string {
  return `<!-- ${encodeURIComponent(basename(path))} -->\n`;
}

/**
 * Takes the verdict out of the reports that a command line will replace, so that an earlier pass cannot outlive
 * a run that is killed or cannot start. The inputs are not known yet, so only our own reports are touched.
 */
export function clearReports(args: readonly string[]): void {
  const options = Object.fromEntries(Object.keys(REPORTS).map((flag) => [flag, { type: "string" as const }]));
  const { values } = parseArgs({ args: [...args], options, strict: false });
  if (values.help || values.h) return;
  for (const [flag, { start, standIn }] of Object.entries(REPORTS)) {
    const path = values[flag];
    if (typeof path !== "string") continue;
    const pages = flag === "html" ? gatePagesOf(path) : [];
    for (const report of [path, ...pages]) if (start.test(textOf(report))) writeFileSync(report, standIn);
  }
}

function gatePagesOf(path: string): string[] {
  const { name, ext } = parse(path);
  const folder = dirname(path);
  return (existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [])
    .filter((file) => file.startsWith(`${name}-`) && file.endsWith(ext))
    .map((file) => join(folder, file))
    .filter((page) => textOf(page).endsWith(signature(page)));
}

const LARGEST_REPORT = 2 ** 28;

function textOf(path: string): string {
  const stats = existsSync(path) ? statSync(path) : undefined;
  return stats?.isFile() && stats.size < LARGEST_REPORT ? readFileSync(path, "utf8") : "";
}
