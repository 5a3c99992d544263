// Follows each guide from top to bottom in one folder, on a market with a real edge. Python's is in packages/python.
import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { cli, project, write } from "../../apps/cli/test/cli.ts";
import { closesWith, userData } from "../../apps/cli/test/markets.ts";
import { metaTraderPasses, metaTraderReport, prices, tradingViewReport } from "./exports.ts";
import { blocksOf, read, root } from "./manual.ts";
import { csv, files } from "./stand-ins.ts";

const [SEARCHED, LATER] = [
  [1, 500],
  [501, 1499],
];

const STAND_INS = {
  freqtrade: fileURLToPath(new URL("apps/cli/test/fixtures/freqtrade.mjs", root)),
  python: "optimizer.mjs",
};

function node(...args) {
  return spawnSync(process.execPath, args, { encoding: "utf8" });
}

function run(line) {
  const [program, ...args] = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
  if (program === "node") return node(...args);
  if (program !== "luckcheck") return node(STAND_INS[program], ...args);
  const optimizer = args.indexOf("--") + 1;
  return cli(optimizer ? args.toSpliced(optimizer, 1, process.execPath, STAND_INS[args[optimizer]]) : args);
}

/** The verdicts that a reader sees, in order. A script is saved under the name in its first line. */
async function follow(guide) {
  const page = `docs/guides/${guide}.md`;
  const lines = [];
  for (const { language, code } of blocksOf(page)) {
    if (language === "js") write({ [/^\/\/ (.+)/.exec(code)[1]]: code });
    if (language === "sh") lines.push(...code.trim().split("\n"));
  }
  lines.push(...Array.from(read(page).matchAll(/Run `(node .+?)`/g), ([, line]) => line));
  const verdicts = [];
  for (const line of lines) {
    const { code, status = code, stdout, stderr } = await run(line);
    const verdict = /^┌ (\w+)/m.exec(stdout)?.[1];
    expect(status, `${line}\n${stdout}${stderr}`).toBe({ FAIL: 1, INCONCLUSIVE: 3 }[verdict] ?? 0);
    if (verdict) verdicts.push(verdict);
  }
  return verdicts;
}

test("freqtrade", async () => {
  project(userData(0.35, Date.UTC(2023, 0), 730));
  expect(await follow("freqtrade")).toEqual(["INCONCLUSIVE", "PASS", "PASS"]);
});

test("TradingView and MetaTrader", async () => {
  project({
    "prices.csv": prices,
    "best.xlsx": tradingViewReport(SEARCHED),
    "later.xlsx": tradingViewReport(LATER),
    "best.html": metaTraderReport(SEARCHED),
    "later.html": metaTraderReport(LATER),
    "passes.xml": metaTraderPasses(),
  });
  expect(await follow("tradingview-and-metatrader")).toEqual([
    "INCONCLUSIVE",
    "PASS",
    "INCONCLUSIVE",
    "PASS",
  ]);
});

test("a JavaScript backtester, with the built package", async () => {
  // The trend turns every 80 days.
  const trending = closesWith(0, 1, 1200).map((close, day) => [
    new Date(Date.UTC(2018, 0, 1 + day)).toISOString(),
    close * Math.exp(0.004 * Math.abs((day % 160) - 80)),
  ]);
  project({ "prices.csv": csv("date,close", trending) });
  mkdirSync("node_modules");
  symlinkSync(fileURLToPath(root), "node_modules/luckcheck", "junction");
  expect(await follow("javascript")).toEqual(["PASS", "PASS"]);
});

test("CI", async () => {
  project({ "optimizer.mjs": files["optimizer.mjs"], "btc.csv": prices, "prices.csv": prices });
  expect(await follow("ci")).toEqual(["PASS"]);
  expect((await cli("ledger")).stdout).toContain("mistyped fee");
});
