// Times the built page in Chromium: until it can be used, and from choosing a large file to its verdict.
// Usage: npm run build && npx tsx bench/page.ts [rounds]
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch, PAGE, tableOf } from "../apps/web/test/browser.ts";
import { median, row, seconds } from "./timing.ts";

const STAGES = ["Usable", "Reading", "Testing", "File to verdict", "Longest pause", "Full report"];

/** Runs in the page before its own script. It notes when each stage begins, and the longest task. */
const WATCH = `
  const marks = (window.marks = { pause: 0 });
  addEventListener("change", () => Object.assign(marks, { chosen: performance.now(), pause: 0 }), true);
  addEventListener("click", () => (marks.clicked = performance.now()), true);
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) marks.pause = Math.max(marks.pause, duration);
  }).observe({ type: "longtask" });
  new MutationObserver(() => {
    for (const selector of [".drop", "[aria-label^=Testing]", ".verdict", "iframe"])
      if (document.querySelector(selector)) marks[selector] ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributes: true });`;

const folder = mkdtempSync(join(tmpdir(), "luckcheck-page-"));
const path = join(folder, "trials.csv");
writeFileSync(path, tableOf(1000, 2520));
const browser = await launch();
const rounds: number[][] = [];
for (let round = 0; round < Number(process.argv[2] ?? 5); round++) {
  const page = await browser.newPage({ offline: true });
  page.setDefaultTimeout(300_000);
  await page.addInitScript(WATCH);
  await page.goto(PAGE.href);
  await page.locator("input[type=file]").first().setInputFiles(path);
  await page.locator(".verdict").waitFor();
  const pause = await page.evaluate<number>("marks.pause");
  await page.getByRole("button", { name: "Read the report" }).click();
  await page.locator("iframe").waitFor();
  const marks = await page.evaluate<Record<string, number>>("marks");
  const [{ chosen, clicked, iframe }, read, judged] = [
    marks,
    marks["[aria-label^=Testing]"],
    marks[".verdict"],
  ];
  rounds.push([marks[".drop"], read - chosen, judged - read, judged - chosen, pause, iframe - clicked]);
  await page.close();
}
await browser.close();
rmSync(folder, { recursive: true });

console.log(`A page of ${(statSync(PAGE).size / 1e6).toFixed(2)} MB, and 1,000 rules over 2,520 days:`);
for (const [stage, name] of STAGES.entries())
  row(name, seconds(median(rounds.map((times) => times[stage])) / 1000));
