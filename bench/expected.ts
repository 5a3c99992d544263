// Simulated searches with a known truth: how far off is the return to expect, and do its ranges hold?
// Usage: npx tsx bench/expected.ts [SIMULATIONS] [FILTER]
import { type CheckResult, check, createRandom, type Expected, fromReturns, type Random } from "luckcheck";
import { named } from "../packages/core/src/calibration/family.ts";
import { clustered, noise, pricesOf, weekdays } from "../packages/core/src/calibration/markets.ts";
import {
  longOnly,
  mapRules,
  ROOT_YEAR,
  type Rules,
  trending,
} from "../packages/core/src/calibration/strategies.ts";
import { average, moments } from "../packages/core/src/statistics/moments.ts";
import { bandsHold, shareOf, YEAR } from "./next-year.ts";
import { row } from "./timing.ts";

const SIMULATIONS = Number(process.argv[2] ?? 1000);
const FILTER = new RegExp(process.argv[3] ?? "");
/** A rule's true return is its mean over this many days. */
const FOREVER = 400_000;

interface Family {
  readonly years?: number;
  /** The market is in log returns. Without `truth`, a long simulation gives it. */
  simulate(random: Random, days: number): { rules: Rules; market?: Float64Array };
  truth?(rule: string): number;
}

const grid = (sharpe: number, years = 4): Family => ({
  years,
  simulate: (random, days) => ({ rules: trending(random, sharpe, 0.16, days) }),
  truth: sharpe === 0 ? () => 0 : undefined,
});

const threeAssets = (equity: number, coin: number): Family => ({
  simulate: (random, days) => ({
    rules: Object.fromEntries(
      [
        [0, 0.06],
        [equity, 0.16],
        [coin, 0.7],
      ].flatMap(([sharpe, volatility]) =>
        Object.entries(trending(random, sharpe, volatility, days))
          .filter((_, at) => at % 2 === 0)
          .map(([name, returns]) => [`${name} at ${volatility}`, returns]),
      ),
    ),
  }),
});

function unrelated(count: number, sharpe: number): Family {
  const drift = (0.01 * sharpe) / ROOT_YEAR;
  const simulate: Family["simulate"] = (random, days) => ({
    rules: named(
      Array.from({ length: count }, (_, at) =>
        noise(random, days, 0.01, at === 0 ? drift : 0).map(Math.expm1),
      ),
    ),
  });
  const [first] = Object.keys(simulate(createRandom(), 1).rules);
  return { simulate, truth: (rule) => (rule === first ? drift : 0) };
}

const FAMILIES: Record<string, Family> = {
  "grid, no edge": grid(0),
  "grid, Sharpe 0.5": grid(0.5),
  "grid, Sharpe 1": grid(1),
  "grid, Sharpe 1.5": grid(1.5),
  "grid, ten years, no edge": grid(0, 10),
  "grid, ten years, Sharpe 0.5": grid(0.5, 10),
  "grid, ten years, Sharpe 1": grid(1, 10),
  "grid, ten years, Sharpe 1.5": grid(1.5, 10),
  "three assets, no edge": { ...threeAssets(0, 0), truth: () => 0 },
  "three assets, Sharpe 1 in the equity": threeAssets(1, 0),
  "three assets, Sharpe 1 in the coin": threeAssets(0, 1),
  "long-only grid, rising and stormy market, prices given": {
    simulate(random, days) {
      const market = clustered(random, days).map((move) => move + 0.1 / YEAR);
      // Prices start afresh each century, before they overflow.
      const parts = Array.from({ length: Math.ceil(days / 25_000) }, (_, at) =>
        longOnly(market.subarray(25_000 * at, 25_000 * (at + 1)).map(Math.expm1)),
      );
      const rules = Object.keys(parts[0]).map((name) => [
        name,
        Float64Array.from(parts.flatMap((part) => [...part[name]])),
      ]);
      return { rules: Object.fromEntries(rules), market };
    },
  },
  "one rule, Sharpe 1": unrelated(1, 1),
  "200 unrelated rules, no edge": unrelated(200, 0),
  "200 unrelated rules, one of Sharpe 1": unrelated(200, 1),
  "200 unrelated rules, one of Sharpe 1.5": unrelated(200, 1.5),
  "200 unrelated rules, one of Sharpe 2": unrelated(200, 2),
};

function truthOf(name: string, { simulate, truth }: Family): (rule: string) => number {
  if (truth) return truth;
  const { rules } = simulate(createRandom(name), FOREVER);
  const means = new Map(
    Object.entries(rules).map(([rule, returns]) => [rule, average(returns.map(Math.log1p))]),
  );
  return (rule) => means.get(rule) as number;
}

function judge(
  { rules, market }: ReturnType<Family["simulate"]>,
  days: number,
  seed: number,
): Promise<CheckResult> {
  const universe = fromReturns({
    dates: weekdays(days + 1).slice(1),
    rules: mapRules(rules, (returns) => returns.subarray(0, days)),
    prices: market && pricesOf(market.subarray(0, days)),
  });
  return check(universe, { resamples: 500, threads: 1, seed, trials: universe.rules.length });
}

console.log(`${SIMULATIONS} searches each. Errors are in standard errors, and every range claims 90%.`);
row(
  "Search",
  "Backtest's bias",
  "Expected: bias",
  "Root mean square",
  "Its range",
  "Worst fall",
  "Losing stretch",
  "Year's return",
);
for (const [name, family] of Object.entries(FAMILIES).filter(([name]) => FILTER.test(name))) {
  const days = YEAR * (family.years ?? 4);
  const truthFor = truthOf(name, family);
  const [backtest, errors, hits]: [number[], number[], boolean[][]] = [[], [], []];
  for (let seed = 0; seed < SIMULATIONS; seed++) {
    const simulated = family.simulate(createRandom(name, seed), days + YEAR);
    const result = await judge(simulated, days, seed);
    const expected = result.expected as Expected;
    const returns = simulated.rules[result.rule.name];
    const error = moments(returns.subarray(0, days)).sd / Math.sqrt(days);
    const missOf = (yearly: number): number =>
      (Math.log1p(yearly) / YEAR - truthFor(result.rule.name)) / error;
    const [low, high] = expected.annualReturnInterval.map(missOf);
    backtest.push(missOf(result.rule.annualReturn));
    errors.push(missOf(expected.annualReturn));
    hits.push([low <= 0 && high >= 0, ...bandsHold(expected.drawdown, returns.subarray(days))]);
  }
  const squares = moments(errors.map((error) => error ** 2)).mean;
  row(
    name,
    ...[moments(backtest).mean, moments(errors).mean, Math.sqrt(squares)].map((value) => value.toFixed(2)),
    ...hits[0].map((_, at) => shareOf(hits.map((hit) => hit[at]))),
  );
}
