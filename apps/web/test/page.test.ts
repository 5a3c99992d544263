import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, truncateSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import type { Browser, CDPSession, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { cli, project } from "../../cli/test/cli.ts";
import { EXAMPLES } from "../src/engine/examples.ts";
import { executablePath, launch, PAGE, settled, tableOf } from "./browser.ts";

const FIXTURES = fileURLToPath(new URL("../../../packages/adapter-files/test/fixtures", import.meta.url));
const { LUCKCHECK_SHARED } = process.env;
const HOSTILE = '<img src=x onerror="console.log(1)">';

const {
  inputs,
  example: { spares },
} = EXAMPLES.report();
const [TRADES, PRICES, LATER] = await Promise.all(
  [inputs, spares.prices, spares.later].map(([{ file }]) => file.text()),
);

it("is one file of under 3 MB", () => {
  expect(statSync(PAGE).size).toBeLessThan(3e6);
});

describe.skipIf(!executablePath)("in Chromium, with the network off, the page", () => {
  let browser: Browser;
  let page: Page;
  let devtools: CDPSession;
  const complaints = [];

  beforeAll(async () => {
    browser = await launch();
    page = await browser.newPage({ viewport: { width: 340, height: 700 }, offline: true });
    page.setDefaultTimeout(60_000);
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on(
      "request",
      (request) => /^(file|blob|data):/.test(request.url()) || complaints.push(request.url()),
    );
    devtools = await page.context().newCDPSession(page);
    await page.goto(PAGE.href);
  });
  afterEach(async () => {
    await startOver();
    expect(complaints.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  const button = (name) => page.getByRole("button", { name, exact: true });
  const textOf = (selector) => page.locator(selector).first().textContent();
  const question = async () =>
    (await page.locator("#question").count()) > 0 ? textOf("#question") : undefined;

  function startOver() {
    return page.evaluate(() => document.querySelector(".masthead button")?.click());
  }
  async function click(name) {
    await button(name).click();
    await settled(page);
  }
  async function choose(paths, within = "main") {
    await page.locator(`${within} input[type=file]`).first().setInputFiles(paths);
    await settled(page);
  }
  async function type(value) {
    await page.locator(".question input:visible").fill(String(value));
    await page.keyboard.press("Enter");
    await settled(page);
  }
  /** As the system does it, so that folders work. */
  async function drop(paths, y = 100) {
    const shown = await page.evaluateHandle(() => document.querySelector("main").textContent);
    const data = { items: [], files: paths.map((path) => resolve(path)), dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "dragOver", "drop"])
      await devtools.send("Input.dispatchDragEvent", { type, x: 100, y, data });
    await page.waitForFunction(
      (text) => document.querySelector(".verdict") && document.querySelector("main").textContent !== text,
      shown,
    );
    await settled(page);
  }

  function shown() {
    return page.evaluate(() => ({
      verdict: document.querySelector(".verdict").textContent,
      pValue: Number(document.querySelector("h1").dataset.pValue),
      command: document.querySelector("pre")?.textContent,
      refusal: document.querySelector(".refusal .reason")?.textContent,
      text: [...document.querySelectorAll("main :is(h1, h2, p, li, button)")]
        .map((one) => one.textContent)
        .join(),
    }));
  }
  /** Runs the page's own command, and gives the verdict that both agree on. */
  async function agreed() {
    const { verdict, pValue, command, refusal, text } = await shown();
    expect(refusal).toBeUndefined();
    const [, ...args] = execFileSync("sh", ["-c", `printf '%s\\n' ${command}`], { encoding: "utf8" })
      .trimEnd()
      .split("\n");
    const { stdout, stderr } = await cli([...args, "--json"]);
    expect(JSON.parse(stdout || "{}"), `${command}\n${stderr}`).toMatchObject({ verdict, pValue });
    expect(text).not.toMatch(/--[a-z]|`/);
    return verdict;
  }
  async function expectAsCommand(path) {
    project();
    process.chdir(dirname(path));
    await choose(path);
    const { refusal } = await shown();
    if (refusal === undefined) return agreed();
    const { code, stderr } = await cli(["check", basename(path)]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(`luckcheck: ${refusal}`)]);
    if (!(await question())?.includes("money")) return "refused";
    await type(100_000);
    return (await shown()).refusal ? "refused" : agreed();
  }
  async function expectAccessible() {
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
    for (const [colorScheme, runOnly] of [["dark", "color-contrast"], ["light"]]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(
        (runOnly) => window.axe.run({ runOnly, iframes: false, resultTypes: ["violations"] }),
        runOnly,
      );
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
  }

  const samples = LUCKCHECK_SHARED ? readdirSync(join(LUCKCHECK_SHARED, "samples"), { recursive: true }) : [];
  for (const name of samples.filter((name) => name.includes(".") && !name.endsWith(".md")))
    it(`gives the command's verdict or refusal for ${name}`, () =>
      expectAsCommand(join(LUCKCHECK_SHARED, "samples", name)));

  it.each(["levels.xlsx", "tokyo-zstd.parquet", "lz4.feather", "wide.csv.gz"])(
    "has the decoder of %s",
    async (name) => {
      expect(await expectAsCommand(join(FIXTURES, "tables", name))).not.toBe("refused");
    },
  );

  it("leads one report to a verdict, a question at a time, accessibly and by keyboard", async () => {
    project({ "my trades.csv": TRADES, "prices.csv": PRICES, "-later.csv": LATER });
    await expectAccessible();
    await drop(["my trades.csv"]);
    expect(await question()).toBe("How much money did the test start with?");
    await expectAccessible();
    // The focus is on the heading. The table's preview comes next, and then the field.
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await page.keyboard.type("10000\n");
    await settled(page);
    expect([await question(), await agreed()]).toEqual(["Can you add the market's prices?", "inconclusive"]);
    expect(await textOf(".record")).toMatch(/my trades.*A list of trades.*\+51\.1%.*2019-01-07.*2022-11-04/);
    await drop(["prices.csv"]);
    expect(await question()).toBe("How many versions did you try?");
    await type(300);
    expect(await textOf(".reason")).toMatch(/^Not proven after 300 tries\. It would hold for up to \d+\.$/);
    await click("Yes, results steered it");
    expect([await question(), await agreed()]).toEqual([
      "Can you test these settings on later dates?",
      "inconclusive",
    ]);
    await expectAccessible();

    await choose("my trades.csv", ".question");
    expect((await shown()).refusal).toContain("the search saw every day up to");
    await click("Undo the last step");
    await choose("-later.csv", ".question");
    expect([await question(), await agreed()]).toEqual([undefined, "pass"]);
    await expectAccessible();
    await click("Remove Later backtest");
    await click("Skip");
    expect([await agreed(), await textOf(".next")]).toEqual([
      "inconclusive",
      expect.stringContaining("this page cannot"),
    ]);
  });

  it("asks whether a search that passes was steered, and offers prices that were dropped as trials", async () => {
    project({ "trades.csv": TRADES, "prices.csv": PRICES });
    await drop(["trades.csv", "prices.csv"]);
    await click("No, they are a strategy's results");
    expect(await page.locator(".question select").count()).toBeGreaterThan(0);
    await startOver();
    await drop(["trades.csv", "prices.csv"]);
    await click("Use prices.csv as the market prices");
    await type(10_000);
    await type(5);
    expect([await agreed(), await question()]).toEqual([
      "pass",
      "Did earlier results steer what you tried next?",
    ]);
    await click("Interest on cash");
    await type(12);
    expect(await agreed()).toBe("fail");
  });

  it("does not offer a file that needs prices as the prices", async () => {
    project({ "a.csv": "date,side,price,quantity\n2024-01-02,buy,100,1", "trades.csv": TRADES });
    await drop(["a.csv", "trades.csv"]);
    expect(await question()).toBe("Can you add the market's prices?");
  });

  it("takes several files as prices, and one as the benchmark", async () => {
    const days = TRADES.trim()
      .split("\n")
      .slice(1)
      .map((row) => `${row.slice(0, 10)},${row.split(",").at(-1)}`);
    project({
      "daily.csv": ["date,daily profit", ...days].join("\n"),
      "a (1).csv": PRICES,
      "b,c.csv": PRICES,
    });
    await choose("daily.csv");
    await type(10_000);
    await choose(["a (1).csv", "b,c.csv"], ".question");
    await agreed();
    await click("Remove Market prices");
    await click("It is as often short as long");
    await agreed();
    await click("Change Benchmark");
    await choose("a (1).csv", ".question");
    await agreed();
    expect(await textOf(".record")).toContain("over a (1).csv");
  });

  it("reads a dropped folder as the command does, and takes more files or a new check", async () => {
    const [report, totals] = ["mt5.html", "optimization.xml"].map((name) =>
      readFileSync(join(FIXTURES, "metatrader", name), "utf8"),
    );
    project({
      "run/deep/report.html": report,
      "run/.git/HEAD": "x",
      "run/notes.md": "x",
      "passes.xml": totals,
    });
    await drop(["passes.xml"]);
    expect(await textOf(".refusal")).toContain("pass 0 (Fast=5, Slow=50)");
    await drop(["run"]);
    await agreed();
    expect(await textOf(".record")).toMatch(/MetaTrader optimization \+ MetaTrader 5.*Versions tried4/);
    await drop(["run"], 600);
    expect((await shown()).command).toBe("luckcheck check run");
  });

  it("asks which column is which in a preview, where text stays text", async () => {
    const rows = TRADES.split("\n")
      .slice(1, 200)
      .map((row) => `${row},${HOSTILE.replaceAll('"', "")}`);
    project({ "<b>it's.csv": rows.join("\n") });
    await choose("<b>it's.csv");
    expect([await question(), await textOf(".preview")]).toEqual([
      "Which column is which?",
      expect.stringContaining("<img src=x"),
    ]);
    await expectAccessible();
    for (const [column, label] of [
      [1, "Entry time"],
      [2, "Exit time"],
      [7, "Profit"],
    ])
      await page.getByLabel(`What Column ${column} holds`).selectOption({ label });
    await click("Use these columns");
    await type(10_000);
    await agreed();
    expect([await textOf(".record b"), (await shown()).command]).toEqual([
      "<b>it's",
      expect.stringContaining("exitTime=2"),
    ]);
  });

  it("shows and saves the full report", async () => {
    project({ "a.csv": tableOf(20, 300).replace(/rule \d+/g, (name) => HOSTILE.replaceAll('"', "") + name) });
    await choose("a.csv");
    await click("Read the report");
    const report = page.frameLocator("iframe");
    await report.locator(".pager span:not([hidden])").waitFor();
    expect([await report.locator("h1").textContent(), await report.locator("img").count()]).toEqual([
      await textOf("h1"),
      0,
    ]);
    await expectAccessible();
    const [download] = await Promise.all([page.waitForEvent("download"), click("Save the report")]);
    expect(readFileSync(await download.path(), "utf8")).toMatch(/^<!doctype html>.*luckcheck check a\.csv/s);
  });

  it("has examples that end as they say", async () => {
    await click("sweep of 100 settings");
    expect((await shown()).verdict).toBe("fail");
    await click("Start a new check");
    await click("single report");
    await click("Use the example's");
    await type(300);
    await click("No, all were chosen in advance");
    await click("Use the example's");
    expect((await shown()).verdict).toBe("pass");
  });

  it("refuses more than it can hold, before reading it", async () => {
    project({ "huge.csv": "" });
    truncateSync("huge.csv", 2 ** 30 + 1);
    await drop(["huge.csv"]);
    expect((await shown()).refusal).toContain("more than the 1 GB");
  });

  it("cannot reach a server, even if it tried", async () => {
    const attempt = () =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        fetch("blob:nowhere").catch(() => {});
      });
    expect(await page.evaluate(attempt)).toBe("connect-src");
    await page.reload();
    complaints.length = 0;
  });

  it("leaves its own thread free while it starts and judges 1,000 rules, and can cancel", async () => {
    project({ "large.csv": tableOf(1000, 2520) });
    // The thread's CPU time, which a busy machine does not stretch.
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const busy = async () =>
      (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
        .value;
    await page.reload();
    await button("Choose files").waitFor();
    expect(await busy()).toBeLessThan(1);

    await page.locator("input[type=file]").first().setInputFiles("large.csv");
    await page.locator("progress").waitFor({ state: "attached" });
    await page.keyboard.press("Enter");
    await settled(page);
    expect(await textOf("h1")).toBe("Is your backtest better than luck?");

    const before = await busy();
    await page.locator("input[type=file]").first().setInputFiles("large.csv");
    await page.locator("progress[value]").waitFor({ state: "attached" });
    await page.locator(".verdict").waitFor();
    expect((await busy()) - before).toBeLessThan(1);
    expect(await agreed()).toBe("fail");
  });
});
