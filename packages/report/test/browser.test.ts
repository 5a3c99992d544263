import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { renderHtml } from "../src/index.ts";
import { diagnosed, HOSTILE, SCENARIOS, sweep } from "./scenarios.ts";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium.exe")])
  .find((path) => existsSync(path));

describe.skipIf(!executablePath)("the page in Chromium", () => {
  let browser: Browser;
  let folder: string;
  let page: Page;
  let url: URL;
  const complaints = [];

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), "luckcheck-report-"));
    url = pathToFileURL(join(folder, "report.html"));
    browser = await chromium.launch({
      executablePath,
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    });
    page = await browser.newPage({ viewport: { width: 340, height: 700 }, offline: true });
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("request", (request) => request.url() === url.href || complaints.push(request.url()));
  });
  afterEach(() => expect(complaints.splice(0)).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    await rm(folder, { recursive: true });
  });

  async function open(input) {
    await writeFile(url, await renderHtml(input));
    await page.goto(url.href);
    if (input.result.ruleCount > 1) await page.waitForSelector("[aria-sort]");
  }
  const column = (number) => page.locator(`#rules td:nth-child(${number})`).allTextContents();
  const style = (selector, name) => page.$eval(selector, (node, key) => getComputedStyle(node)[key], name);

  it.each(Object.entries(SCENARIOS))("fits a phone, with no error or request: %s", async (_, scenario) => {
    await open({
      ...(await diagnosed(scenario)),
      command: HOSTILE.join(" "),
      sources: HOSTILE.map((path) => ({ path, format: path, sha256: path })),
    });
    await page.$$eval("details", (all) => all.map((one) => one.toggleAttribute("open")));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
    expect(await page.locator("svg:visible").count()).toBe(await page.locator("figure").count());
    expect(await page.textContent("main")).not.toMatch(/NaN|undefined|Infinity/);
    expect(await page.locator("main :is(img, script, a)").count()).toBe(0);
  });

  it("shows names as they were written", async () => {
    await open(await sweep({ ...SCENARIOS["hostile names"], params: undefined }));
    expect(await page.textContent(".card p b")).toBe(HOSTILE[0]);
    expect(await column(2)).toEqual(expect.arrayContaining(HOSTILE.slice(0, 6)));
  });

  it("sorts, pages and filters all the rules", async () => {
    const input = await sweep({ count: 40 });
    const names = input.result.rules.map(({ name }) => name);
    await open(input);
    expect(await column(2)).toEqual(names.slice(0, 12));
    await page.click(".pager button:last-child");
    expect(await column(2)).toEqual(names.slice(12, 24));

    await page.click("#rules th:nth-child(4)");
    await page.click("#rules th:nth-child(4)");
    const highest = input.result.rules.map(({ pValueAlone }) => pValueAlone).sort((a, b) => b - a);
    expect(await column(4)).toEqual(highest.slice(0, 12).map((value) => value.toPrecision(2)));

    await page.click("#rules th:nth-child(2)");
    await page.fill("input", "RULE 3");
    expect((await column(2)).slice(0, 3)).toEqual(["rule 3", "rule 30", "rule 31"]);
    expect(await page.textContent("output")).toBe("1 to 11 of 11");
  });

  it("follows dark mode on screen, and prints on white", async () => {
    await open(await sweep());
    const brightness = async (selector, name) => Number((await style(selector, name)).match(/\d+/)[0]);
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await brightness("body", "backgroundColor")).toBeLessThan(40);
    expect(await brightness("svg text", "fill")).toBeGreaterThan(140);
    await page.emulateMedia({ media: "print" });
    expect(await brightness("body", "backgroundColor")).toBe(255);
    expect(await brightness("h1", "color")).toBeLessThan(40);
    expect(await page.isVisible("input")).toBe(false);
    await page.emulateMedia({ media: null, colorScheme: null });
  });

  it("shows the charts and the best rules without scripts", async () => {
    await writeFile(url, await renderHtml(await sweep()));
    const still = await browser.newPage({ javaScriptEnabled: false, offline: true });
    await still.goto(url.href);
    expect([
      await still.locator("svg:visible").count(),
      await still.locator("#rules tbody tr").count(),
    ]).toEqual([4, 12]);
    expect(await still.isVisible("input")).toBe(false);
  });
});
