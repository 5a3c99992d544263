// What the ledger costs in time and on disk, for 500 rules over 2,500 days: npx tsx bench/ledger-speed.ts
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type CheckOptions,
  check,
  createRandom,
  fromBars,
  fromPositions,
  fromReturns,
  type RuleUniverse,
} from "luckcheck";
import { folderStore, type Ledger, openLedger } from "luckcheck/ledger";
import { clustered, noise, pricesOf, series, weekdays } from "../packages/core/src/calibration/markets.ts";
import { cpuTimed } from "./timing.ts";

const [RULES, DAYS, MONTH] = [500, 2500, 21];
const dates = weekdays(2 * DAYS);
/** For the attempts that only fill the ledger. */
const QUICK = { benchmark: "cash", test: "bonferroni", resamples: 1 } as const;

async function inFolder(work: (ledger: Ledger, megabytes: () => number) => Promise<void>): Promise<void> {
  const store = folderStore(mkdtempSync(join(tmpdir(), "luckcheck-")));
  const size = (): number =>
    store.list().reduce((sum, name) => sum + statSync(join(store.path, name)).size, 0) / 1e6;
  await work(openLedger(store), size).finally(() => rmSync(store.path, { recursive: true }));
}

async function timed(
  label: string,
  ledger: Pick<Ledger, "check">,
  universe: RuleUniverse,
  options: CheckOptions,
): Promise<void> {
  const [{ verdict, pValue, resamples }, seconds] = await cpuTimed(() => ledger.check(universe, options));
  const peak = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(
    `${label}: ${seconds.toFixed(1)} s of CPU, peak ${peak} MB (${verdict}, p = ${pValue.toPrecision(2)}, ${resamples} resamples)`,
  );
}

const levels = clustered(createRandom("prices"), dates.length);
for (let day = 1; day < levels.length; day++) levels[day] += levels[day - 1];

/** Crossovers that warm up inside the window, on closes that are adjusted by `factor` and rounded to cents. */
function backtest(start: number, end: number, factor = 1): RuleUniverse {
  const closes = series(
    end - start,
    (day) => Math.round(5000 * factor * Math.exp(levels[start + day])) / 100,
  );
  const sums = [0];
  for (const close of closes) sums.push(close + sums[sums.length - 1]);
  const average = (day: number, days: number): number => (sums[day + 1] - sums[day + 1 - days]) / days;
  const rules = Array.from({ length: RULES }, (_, rule) => {
    const [fast, slow] = [2 + (rule % 20), 25 + 8 * Math.floor(rule / 20)];
    return [
      `${fast}/${slow}`,
      closes.map((_, day) => (day < slow ? 0 : Math.sign(average(day, fast) - average(day, slow)))),
    ];
  });
  const prices = fromBars(Array.from(closes, (close, day) => ({ time: dates[start + day], close })));
  return fromPositions({ prices, rules: Object.fromEntries(rules), cost: 0.0005 });
}

for (const [label, refresh] of Object.entries({
  "a growing window": (month: number) => backtest(0, DAYS + month * MONTH),
  "a trailing window": (month: number) => backtest(month * MONTH, DAYS + month * MONTH),
  "re-adjusted prices": (month: number) => backtest(0, DAYS + month * MONTH, 0.993 ** month),
})) {
  await inFolder(async (ledger, megabytes) => {
    const sizes = [];
    for (let month = 0; month <= 12; month++) {
      const before = megabytes();
      await ledger.check(refresh(month), QUICK);
      sizes.push(megabytes() - before);
    }
    console.log(
      `With ${label}: ${sizes[0].toFixed(2)} MB at first, then at most ${Math.max(...sizes.slice(1)).toFixed(2)} MB a month`,
    );
  });
}

await inFolder(async (ledger, megabytes) => {
  for (let day = 0; day < 250; day++) await ledger.check(backtest(0, DAYS + day), QUICK);
  await timed(
    `After 250 nightly refreshes, ${megabytes().toFixed(1)} MB`,
    ledger,
    backtest(0, DAYS + 250),
    {},
  );
  await timed("The same without a ledger", { check }, backtest(0, DAYS + 250), {});
});

/** Unrelated rules, which compress worst. The first has this t statistic. */
function grid(seed: number, days: number, t = 0): RuleUniverse {
  const random = createRandom(seed);
  const rules = Array.from({ length: RULES }, (_, rule) => [
    `r${rule}`,
    noise(random, days, 0.01, rule === 0 ? (0.01 * t) / Math.sqrt(days) : 0),
  ]);
  const prices = pricesOf(noise(createRandom("market"), days));
  return fromReturns({ dates: dates.slice(1, days + 1), rules: Object.fromEntries(rules), prices });
}

await inFolder(async (ledger, megabytes) => {
  for (let seed = 0; seed < 20; seed++) await ledger.check(grid(seed, DAYS), QUICK);
  console.log(`20 failed grids: ${megabytes().toFixed(0)} MB`);
  const preview = {
    check: async (...given: Parameters<Ledger["judge"]>) => (await ledger.judge(...given)).result,
  };
  await timed("A real edge after them, against cash", preview, grid(20, DAYS, 7), { benchmark: "cash" });
  await timed("The same a month later, against cash and the market", ledger, grid(20, DAYS + MONTH, 7), {});
});
