// Drives the built page in Chromium, with the network off. bench/page.ts uses it too.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createRandom } from "@luckcheck/core";
import { type Browser, chromium, type Page } from "playwright-core";

export const PAGE = new URL("../../../dist/luckcheck.html", import.meta.url);

export const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium.exe")])
  .find((path) => existsSync(path));

export function launch(): Promise<Browser> {
  const off = ["gpu", "quic", "background-networking", "component-update", "sync"];
  return chromium.launch({
    executablePath,
    args: ["--no-first-run", ...off.map((name) => `--disable-${name}`)],
  });
}

/** Waits until the page has finished the work that an action gave it. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(() => !document.querySelector("[inert]"));
}

/** A table of worthless daily returns. */
export function tableOf(rules: number, days: number): string {
  const { normal } = createRandom("page", rules, days);
  const names = Array.from({ length: rules }, (_, rule) => `rule ${rule}`);
  const rows = Array.from({ length: days }, (_, day) => [
    new Date(Date.UTC(2010, 0, 4 + day + 2 * Math.floor(day / 5))).toISOString().slice(0, 10),
    ...names.map(() => (0.01 * normal()).toFixed(6)),
  ]);
  return [["date", ...names], ...rows].join("\n");
}
