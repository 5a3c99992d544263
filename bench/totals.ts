// How often the gate passes the winner of a search that is known by its table of totals and that one series.
// Usage: tsx bench/totals.ts [simulations] [family]
import { check, createRandom, fromReturns, type Random, type TrialTotals } from "luckcheck";
import { clustered, noise, pricesOf, series, weekdays } from "../packages/core/src/calibration/markets.ts";
import { sharpeRatio } from "../packages/core/src/statistics/index.ts";
import { row } from "./timing.ts";

const [DAYS, WARM_UP, CAPITAL] = [1000, 200, 10_000];
const ROOT_YEAR = Math.sqrt(252);

/** Log moves, the log price before each, and its running sum. */
interface Market {
  readonly moves: Float64Array;
  readonly levels: Float64Array;
  readonly sums: Float64Array;
}

interface Backtest {
  /** Log returns. */
  readonly days: Float64Array;
  readonly trades: readonly number[];
}

interface Family {
  readonly grid: readonly (readonly number[])[];
  /** Sets up one history, and gives its backtester. */
  tester(random: Random, market: Market): (values: readonly number[]) => Backtest;
  market?(random: Random): Market;
  /** Which trials were run, and which of those the table shows. */
  isRun?(random: Random): boolean;
  isShown?(totals: TrialTotals): boolean;
  readonly hasPrices?: boolean;
}

/** `lean` gives each day's drift from the market so far. */
function marketOf(shocks: Float64Array, lean: (market: Market, day: number) => number = () => 0): Market {
  const [moves, levels, sums] = [0, 1, 2].map((more) => new Float64Array(shocks.length + more));
  const market = { moves, levels, sums };
  for (let day = 0; day < shocks.length; day++) {
    sums[day + 1] = sums[day] + levels[day];
    moves[day] = shocks[day] + (day < WARM_UP ? 0 : lean(market, day));
    levels[day + 1] = levels[day] + moves[day];
  }
  return market;
}

const calm = (random: Random): Market => marketOf(clustered(random, WARM_UP + DAYS));
const trending = (random: Random): Market =>
  marketOf(noise(random, WARM_UP + DAYS), (market, day) => (0.015 / ROOT_YEAR) * cross(market, day, 10, 100));

function gap({ sums }: Market, day: number, fast: number, slow: number): number {
  return (sums[day + 1] - sums[day + 1 - fast]) / fast - (sums[day + 1] - sums[day + 1 - slow]) / slow;
}

const cross = (market: Market, day: number, fast: number, slow: number): number =>
  Math.sign(gap(market, day, fast, slow));
const change = ({ levels }: Market, day: number, days: number): number => levels[day] - levels[day - days];

interface Exits {
  readonly stop?: number;
  readonly target?: number;
  readonly hold?: number;
}

/** Enters on a signal. Without exits of its own, a trade lasts as long as its signal. */
function backtest({ moves }: Market, signal: (day: number) => number, exits?: Exits): Backtest {
  const { stop = Infinity, target = Infinity, hold = Infinity } = exits ?? {};
  const trades: number[] = [];
  let [side, gain, age] = [0, 0, 0];
  const days = series(DAYS, (period) => {
    const wanted = signal(WARM_UP + period);
    if (side !== 0 && (exits ? gain <= -stop || gain >= target || age >= hold : wanted !== side)) {
      trades.push(gain);
      side = 0;
    }
    if (side === 0) [side, gain, age] = [wanted, 0, 0];
    gain += side * moves[WARM_UP + period];
    age++;
    return side * moves[WARM_UP + period];
  });
  return { days, trades: side === 0 ? trades : [...trades, gain] };
}

const steps = (count: number, from: number, step: number): number[] =>
  Array.from({ length: count }, (_, index) => from + index * step);

const crossovers: Family = {
  grid: [steps(10, 2, 2), steps(20, 29, 9)],
  tester: (_, market) => (values) => backtest(market, (day) => cross(market, day, values[0], values[1])),
};
const fiveInputs: Family = {
  grid: [[5, 10, 15], steps(4, 60, 30), [0, 0.002, 0.004], [0.02, 0.03, 0.04], [0.03, 0.045, 0.06]],
  tester:
    (_, market) =>
    ([fast, slow, band, stop, target]) =>
      backtest(
        market,
        (day) => (Math.abs(gap(market, day, fast, slow)) > band ? cross(market, day, fast, slow) : 0),
        { stop, target },
      ),
};
const longOnly = (short: number): Family => ({
  ...crossovers,
  hasPrices: true,
  market: (random) => marketOf(clustered(random, WARM_UP + DAYS), () => 0.2 / 252),
  tester: (_, market) => (values) =>
    backtest(market, (day) => Number(gap(market, day, values[0], values[1]) > short)),
});
const overMarkets = (
  count: number,
  grid: Family["grid"],
  place: (values: readonly number[]) => number,
): Family => ({
  grid,
  tester(random) {
    const markets = Array.from({ length: count }, () => calm(random));
    return (values) => {
      const market = markets[place(values)];
      return backtest(market, (day) => cross(market, day, 5, values[0]));
    };
  },
});

const FAMILIES: Record<string, Family> = {
  "one input, 60 values": {
    grid: [steps(60, 20, 3)],
    tester: (_, market) => (values) => backtest(market, (day) => cross(market, day, 5, values[0])),
  },
  "one input, 4 values": {
    grid: [[20, 50, 100, 200]],
    tester: (_, market) => (values) => backtest(market, (day) => cross(market, day, 5, values[0])),
  },
  "crossovers, 10 × 20": crossovers,
  "a fine grid, 30 × 30": { ...crossovers, grid: [steps(30, 5, 1), steps(30, 80, 1)] },
  "five inputs": fiveInputs,
  "five switches": {
    grid: Array.from({ length: 5 }, () => [0, 1]),
    tester: (_, market) => (switches) =>
      backtest(market, (day) => {
        const side = Math.sign(change(market, day, 20));
        return [1, 3, 8, 60, 150].some(
          (days, index) => switches[index] && side * change(market, day, days) < 0,
        )
          ? 0
          : side;
      }),
  },
  "small targets, wide stops": {
    grid: [steps(5, 2, 2), steps(5, 0.002, 0.002), steps(6, 0.05, 0.03)],
    tester:
      (_, market) =>
      ([days, target, stop]) =>
        backtest(market, (day) => -Math.sign(change(market, day, days)), { stop, target }),
  },
  "equal stops and targets": {
    grid: [steps(15, 2, 2), steps(10, 0.03, 0.003)],
    tester:
      (_, market) =>
      ([days, size]) =>
        backtest(market, (day) => Math.sign(change(market, day, days)), { stop: size, target: size }),
  },
  "daily skew of -2": {
    ...crossovers,
    market: (random) => marketOf(series(WARM_UP + DAYS, () => 0.01 * (1 + Math.log(1 - random.uniform())))),
    tester: longOnly(0).tester,
  },
  "5 to 40 trades": {
    grid: [steps(4, 2, 1), steps(6, 1.8, 0.2), steps(8, 3, 3)],
    market: (random) => marketOf(noise(random, WARM_UP + DAYS)),
    tester:
      (_, market) =>
      ([days, fall, hold]) =>
        backtest(market, (day) => Number(change(market, day, days) < -0.01 * fall * Math.sqrt(days)), {
          hold,
        }),
  },
  "hedged pairs": {
    ...crossovers,
    tester: (random, market) => (values) => {
      const { days, trades } = crossovers.tester(random, market)(values);
      return { days, trades: trades.flatMap((gain) => [gain + 0.5, -0.5]) };
    },
  },
  "10 markets × 20 values": overMarkets(10, [steps(20, 29, 9), steps(10, 0, 1)], (values) => values[1]),
  "2 markets × 20 values": overMarkets(2, [steps(20, 29, 9), [0, 1]], (values) => values[1]),
  "unrelated trials": overMarkets(48, [[50], steps(8, 0, 1), steps(6, 0, 1)], ([, a, b]) => 6 * a + b),
  "a random half of a grid": { ...crossovers, isRun: (random) => random.uniform() < 0.5 },
  "losers hidden": { ...crossovers, isShown: ({ profit }) => profit > 0 },
  "long in a rising market": longOnly(0),
  "nearly always long": longOnly(-0.03),
  "an edge: crossovers": { ...crossovers, market: trending },
  "an edge: five inputs": { ...fiveInputs, market: trending },
};

function total(gains: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < gains.length; index++) sum += gains[index];
  return sum;
}

function totalsOf(values: readonly number[], { days, trades }: Backtest): TrialTotals {
  return {
    values: values.map(String),
    profit: CAPITAL * Math.expm1(total(days)),
    trades: trades.length,
    profitFactor: total(trades.filter((gain) => gain > 0)) / total(trades.map((gain) => Math.max(0, -gain))),
  };
}

/** Whether the count alone, and then the totals, leave the best trial significant; and the verdict with the totals. */
async function simulate(family: Family, random: Random): Promise<boolean[]> {
  const market = (family.market ?? calm)(random);
  const test = family.tester(random, market);
  const trials = family.grid
    .reduce<number[][]>((heads, axis) => heads.flatMap((head) => axis.map((value) => [...head, value])), [[]])
    .filter(() => family.isRun?.(random) ?? true)
    .map((values) => ({ values, ...test(values) }));
  const moves = market.moves.subarray(WARM_UP);
  // The worst case is a user who picks the very trial that the gate likes best.
  const strengths = trials.map(({ days }) => {
    const exposure = days.reduce((held, gain) => held + Number(gain !== 0), 0) / DAYS;
    const timing = family.hasPrices ? days.map((gain, day) => gain - exposure * moves[day]) : days;
    return Math.min(sharpeRatio(days), sharpeRatio(timing)) || 0;
  });
  const best = trials[strengths.indexOf(Math.max(...strengths))];
  const inputs = family.grid.map((_, input) => `input ${input}`);
  const rows = trials
    .map((trial) => totalsOf(trial.values, trial))
    .filter((one) => family.isShown?.(one) ?? true);
  const universe = fromReturns({
    dates: weekdays(DAYS + 1).slice(1),
    rules: { best: best.days.map(Math.expm1) },
    params: { best: Object.fromEntries(inputs.map((name, input) => [name, best.values[input]])) },
    prices: family.hasPrices ? pricesOf(moves) : undefined,
    search: { trials: trials.length },
  });
  const options = {
    benchmark: family.hasPrices ? undefined : ("cash" as const),
    resamples: 1000,
    threads: 1,
  };
  const result = await check({ ...universe, totals: [{ inputs, rows }] }, options);
  const isSignificant = result.pValue <= 0.05;
  return [
    isSignificant && (await check(universe, options)).pValue <= 0.05,
    isSignificant,
    result.verdict === "pass",
  ];
}

const [simulations = "1000", only = ""] = process.argv.slice(2);
row("Search", "Significant by count", "By totals", "Passes");
row("---", "---", "---", "---");
for (const [name, family] of Object.entries(FAMILIES).filter(([name]) => name.includes(only))) {
  const counts = [0, 0, 0];
  for (let index = 0; index < Number(simulations); index++)
    for (const [column, isSo] of (await simulate(family, createRandom("totals", name, index))).entries())
      counts[column] += Number(isSo);
  row(name, ...counts.map((count) => `${((100 * count) / Number(simulations)).toFixed(1)}%`));
}
