// On real prices: is the return to expect closer to what came next than the backtest's, and do the bands hold?
// Usage: LUCKCHECK_SHARED=folder npx tsx bench/expected-on-prices.ts
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type CheckResult, check, type Expected, type PriceSeries, type RuleUniverse } from "luckcheck";
import { readPrices } from "luckcheck/files";
import { Backtester, crossoverRules } from "luckcheck/rules";
import { average } from "../packages/core/src/statistics/moments.ts";
import { slicePeriods } from "../packages/core/src/universe/universe.ts";
import { bandsHold, shareOf } from "./next-year.ts";
import { row } from "./timing.ts";

const percent = (fraction: number): string => `${(100 * fraction).toFixed(1)}%`;

/** The longest run of bars with no closure of over two weeks, as in 1914. */
function unbroken(prices: PriceSeries): PriceSeries {
  const start = Math.max(
    0,
    prices.days.findLastIndex((day, bar) => day - prices.days[bar - 1] > 14),
  );
  return {
    times: prices.times.slice(start),
    days: prices.days.slice(start),
    close: prices.close.slice(start),
  };
}

async function choose(
  all: RuleUniverse,
  start: number,
  end: number,
  resamples?: number,
): Promise<[CheckResult, next: Float64Array]> {
  const result = await check(slicePeriods(all, start, end), { resamples, threads: 1 });
  const [{ returns }] = all.rules.filter(({ name }) => name === result.rule.name);
  return [result, returns.subarray(end)];
}

const folder = join(process.env.LUCKCHECK_SHARED ?? "", "prices");
const searches: [name: string, universe: RuleUniverse][] = [];
for (const file of readdirSync(folder).filter((name) => name.endsWith(".csv"))) {
  const backtester = new Backtester(unbroken((await readPrices(join(folder, file)))[0]), { cost: 0.0005 });
  for (const longOnly of [false, true])
    searches.push([
      `${file}, ${longOnly ? "long only" : "long and short"}`,
      backtester.universe(crossoverRules({ longOnly })),
    ]);
}

row("100 crossovers, chosen on the first half", "Until", "Backtest", "Expected", "Second half");
for (const [name, all] of searches) {
  const [{ rule, expected, to, periodsPerYear }, next] = await choose(all, 0, all.calendar.periods >> 1);
  const made = Math.expm1(average(next.map(Math.log1p)) * periodsPerYear);
  row(name, to, ...[rule.annualReturn, (expected as Expected).annualReturn, made].map(percent));
}

row(
  "Years of history",
  "Next years",
  "Backtest's excess",
  "Expected's",
  "Worst fall",
  "Losing stretch",
  "Year's return",
);
for (const years of [4, 10]) {
  const [excesses, hits]: [number[][], boolean[][]] = [[], []];
  for (const [, all] of searches) {
    const year = Math.round(all.calendar.periodsPerYear);
    for (let end = years * year; end + year <= all.calendar.periods; end += year) {
      const [{ rule, expected }, next] = await choose(all, end - years * year, end, 500);
      const made = year * average(next.subarray(0, year).map(Math.log1p));
      excesses.push(
        [rule.annualReturn, (expected as Expected).annualReturn].map((one) => Math.log1p(one) - made),
      );
      hits.push(bandsHold((expected as Expected).drawdown, next));
    }
  }
  row(
    years,
    hits.length,
    ...[0, 1].map((at) => percent(average(Float64Array.from(excesses, (excess) => excess[at])))),
    ...[0, 1, 2].map((at) => shareOf(hits.map((hit) => hit[at]))),
  );
}
