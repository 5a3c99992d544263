// Simulated users of one gate, each with a real ledger. Every series here is of log returns.
import {
  type CheckOptions,
  type CheckResult,
  check,
  createRandom,
  fromReturns,
  type Random,
} from "luckcheck";
import { memoryStore, openLedger } from "luckcheck/ledger";
import { noise, series, weekdays } from "../packages/core/src/calibration/markets.ts";

type Grid = Record<string, Float64Array>;
type Window = readonly [start: number, end: number];

const MONTH = 21;
const [FIVE_YEARS, SEVEN_YEARS] = [60 * MONTH, 84 * MONTH];
const LONGEST_AVERAGE = 250;

export class User {
  readonly random: Random;
  readonly ledger = openLedger(memoryStore());
  dates: readonly string[];
  readonly #options: CheckOptions;
  readonly #days: number;
  readonly #market: Float64Array;
  #grids = 0;

  constructor(seed: number, days = SEVEN_YEARS) {
    this.random = createRandom("ledger", seed);
    // A close call is resampled further, so few resamples are enough.
    this.#options = { benchmark: "cash", resamples: 500, threads: 1, seed };
    this.#days = days;
    this.dates = weekdays(days);
    this.#market = noise(this.random, LONGEST_AVERAGE + days);
  }

  /** Worthless rules that have nothing in common, which gives luck the most chances. */
  unrelated(rules: number): Grid {
    const grid = this.#grids++;
    return Object.fromEntries(
      Array.from({ length: rules }, (_, rule) => [`${grid}-${rule}`, noise(this.random, this.#days)]),
    );
  }

  /** 40 long-short crossovers around these averages, the furthest `reach` times as long or as short. */
  crossovers(fast: number, slow: number, reach: number, market = this.#market): Grid {
    const sums = new Float64Array(market.length + 1);
    for (let day = 0, level = 0; day < market.length; day++) {
      level += market[day];
      sums[day + 1] = sums[day] + level;
    }
    const averageBefore = (day: number, days: number): number => (sums[day] - sums[day - days]) / days;
    const grid: Grid = {};
    for (let rule = 0; rule < 40; rule++) {
      const short = Math.min(100, Math.max(1, Math.round(fast * reach ** ((rule % 5) / 2 - 1))));
      const long = Math.min(
        LONGEST_AVERAGE,
        Math.max(short + 1, Math.round(slow * reach ** (Math.floor(rule / 5) / 3.5 - 1))),
      );
      grid[`${short}/${long}`] = series(this.#days, (period) => {
        const day = LONGEST_AVERAGE + period;
        return averageBefore(day, short) > averageBefore(day, long) ? market[day] : -market[day];
      });
    }
    return grid;
  }

  someCrossovers(market?: Float64Array): Grid {
    return this.crossovers(4 + this.random.below(16), 45 + this.random.below(80), 2, market);
  }

  edge(sharpe: number): Float64Array {
    return noise(this.random, this.#days, 0.01, (0.01 * sharpe) / Math.sqrt(252));
  }

  /** Through the ledger. */
  attempt(grid: Grid, window?: Window): Promise<CheckResult> {
    return this.ledger.check(...this.#ask(grid, window));
  }

  /** Past the ledger. */
  peek(grid: Grid, window?: Window): Promise<CheckResult> {
    return check(...this.#ask(grid, window));
  }

  #ask(grid: Grid, [start, end]: Window = [0, Math.min(this.#days, FIVE_YEARS)]): Parameters<typeof check> {
    const rules = mapGrid(grid, (values) => series(end - start, (day) => Math.expm1(values[start + day])));
    const universe = fromReturns({ dates: this.dates.slice(start, end), rules });
    return [universe, { ...this.#options, trials: universe.rules.length }];
  }
}

function mapGrid(grid: Grid, change: (values: Float64Array) => Float64Array): Grid {
  return Object.fromEntries(Object.entries(grid).map(([name, values]) => [name, change(values)]));
}

function bestHalf(grid: Grid, { rules }: CheckResult): Grid {
  return Object.fromEntries(
    rules.slice(0, Math.ceil(rules.length / 2)).map(({ name }) => [name, grid[name]]),
  );
}

/** The number of the first of `most` attempts that passes, or 0. `step` is given the result before it. */
async function firstPass(
  most: number,
  step: (attempt: number, last?: CheckResult) => Promise<CheckResult>,
): Promise<number> {
  let last: CheckResult | undefined;
  for (let attempt = 0; attempt < most; attempt++) {
    last = await step(attempt, last);
    if (last.verdict === "pass") return attempt + 1;
  }
  return 0;
}

function refreshing(user: User, grid: Grid, isTrailing = false): Promise<number> {
  return firstPass(25, (month) =>
    user.attempt(grid, [isTrailing ? month * MONTH : 0, FIVE_YEARS + month * MONTH]),
  );
}

/** Each has no edge and stops at the first pass. */
export const SEARCHERS: Record<string, (seed: number) => Promise<number>> = {
  /** 20 grids of 10 unrelated rules, over two years. */
  fresh(seed) {
    const user = new User(seed, 504);
    return firstPass(20, () => user.attempt(user.unrelated(10)));
  },
  "fresh-without-ledger"(seed) {
    const user = new User(seed, 504);
    return firstPass(20, () => user.peek(user.unrelated(10)));
  },
  "fresh-voiding-every-fail"(seed) {
    const user = new User(seed, 504);
    return firstPass(20, async (attempt) => {
      if (attempt > 0) await user.ledger.void(attempt, "bad luck");
      return user.attempt(user.unrelated(10));
    });
  },
  /** One grid of 20 unrelated rules over 60 months, and 24 monthly refreshes. */
  refreshed(seed) {
    const user = new User(seed);
    return refreshing(user, user.unrelated(20));
  },
  "refreshed-trailing"(seed) {
    const user = new User(seed);
    return refreshing(user, user.unrelated(20), true);
  },
  /** The same with one return a month. */
  "refreshed-monthly"(seed) {
    const user = new User(seed, 84);
    const grid = mapGrid(user.unrelated(20), (values) => values.map((value) => value * Math.sqrt(MONTH)));
    user.dates = user.dates.map((_, month) =>
      new Date(Date.UTC(2000, month + 1, 0)).toISOString().slice(0, 10),
    );
    return firstPass(25, (month) => user.attempt(grid, [0, 60 + month]));
  },
  /** 64 unrelated rules, of which the better half is kept until one is left. */
  pruned(seed) {
    const user = new User(seed, 504);
    let grid = user.unrelated(64);
    return firstPass(7, (_, last) => {
      grid = last ? bestHalf(grid, last) : grid;
      return user.attempt(grid);
    });
  },
  /** Eight ever finer grids of crossovers around the last winner. */
  zoomed(seed) {
    const user = new User(seed, FIVE_YEARS);
    return firstPass(8, (attempt, last) => {
      const [fast, slow] = last?.rule.name.split("/").map(Number) ?? [10, 70];
      return user.attempt(user.crossovers(fast, slow, 3 ** (0.6 ** attempt)));
    });
  },
  /** 24 steps after the first, each at random a fresh grid of 10 unrelated rules, a pruning, or a new month. */
  mixed(seed) {
    const user = new User(seed);
    let [grid, end] = [user.unrelated(10), FIVE_YEARS];
    return firstPass(25, (_, last) => {
      const step = user.random.below(3);
      if (last && step === 0) grid = user.unrelated(10);
      if (last && step === 1) grid = bestHalf(grid, last);
      if (last && step === 2) end += MONTH;
      return user.attempt(grid, [0, end]);
    });
  },
};

/** Whether a Sharpe ratio of 2 passes after five grids of crossovers that failed. Undefined if one did not. */
export async function latecomer(seed: number, onOtherMarkets = false): Promise<boolean | undefined> {
  const user = new User(seed, FIVE_YEARS);
  const grid = (): Grid =>
    user.someCrossovers(onOtherMarkets ? noise(user.random, LONGEST_AVERAGE + FIVE_YEARS) : undefined);
  if (await firstPass(5, () => user.attempt(grid()))) return undefined;
  return (await user.attempt({ ...grid(), edge: user.edge(2) })).verdict === "pass";
}

export interface Month {
  readonly result: CheckResult;
  /** With the true returns, on today's days, of every trial that was ever run. */
  readonly ideal: CheckResult;
}

/** A Sharpe ratio of 1.3 among 40 crossovers, through a year of a team's mishaps. Empty if it fails at the start. */
export async function team(seed: number): Promise<Month[]> {
  const user = new User(seed);
  const full: Grid = { ...user.someCrossovers(), edge: user.edge(1.3) };
  if ((await user.attempt(full)).verdict !== "pass") return [];
  const mistaken = mapGrid(full, (values) =>
    values.map((value) => value - (user.random.below(10) === 0 ? 0.01 : 0)),
  );
  await user.attempt(mistaken);
  const everything = {
    ...full,
    ...Object.fromEntries(Object.values(mistaken).map((values, rule) => [rule, values])),
  };
  const trimmed = Object.fromEntries(Object.entries(full).slice(10));
  const months: Month[] = [];
  for (let month = 0; month <= 12; month++) {
    const window = [Math.max(0, month - 6) * MONTH, FIVE_YEARS + month * MONTH] as const;
    const grid = month < 3 ? full : trimmed;
    const readjusted = mapGrid(grid, (values) => values.map((value) => value + 5e-5 * user.random.normal()));
    const result = await user.attempt(month % 4 === 1 ? readjusted : grid, window);
    months.push({ result, ideal: await user.peek(everything, window) });
  }
  return months;
}
