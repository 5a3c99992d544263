import {
  type CheckOptions,
  check,
  createRandom,
  diagnose,
  formatDay,
  fromReturns,
  type Params,
  toDay,
} from "@luckcheck/core";

export const HOSTILE = [
  "<script>alert(1)</script>",
  '"><img src=x onerror=alert(1)>',
  "</title></svg></style>]]>&amp;",
  "=1+1",
  "a|b",
  "::error::oops",
  "##[error]oops ##vso[task.complete]",
  "one\n::error::two\r\n# three",
  "\x1b[2Jred\x07\x00\x9b\u202e\ud800",
  "[link](http://127.0.0.1/) *a* `b` www.example.invalid @team #12 \\",
  `${"::warning:: ".repeat(30)}${"x".repeat(200)}`,
];

interface Sweep {
  count?: number;
  periods?: number;
  /** The daily return added to the first rule. */
  edge?: number;
  dated?: boolean;
  name?: (index: number) => string;
  params?: (index: number) => Params;
  change?: (returns: Float64Array, index: number) => unknown;
  options?: CheckOptions;
}

/** Rules of pure noise, checked. */
export async function sweep({ count = 20, periods = 300, edge = 0, dated = true, ...given }: Sweep = {}) {
  const random = createRandom("report");
  const names = Array.from({ length: count }, (_, index) => given.name?.(index) ?? `rule ${index}`);
  const rules = names.map((name, index) => {
    const returns = Float64Array.from(
      { length: periods },
      () => 0.01 * random.normal() + (index === 0 ? edge : 0),
    );
    given.change?.(returns, index);
    return [name, returns];
  });
  const universe = fromReturns({
    dates: dated
      ? Array.from({ length: periods }, (_, day) => formatDay(toDay("2020-01-01") + day))
      : undefined,
    rules: Object.fromEntries(rules),
    params: Object.fromEntries(names.map((name, index) => [name, given.params?.(index) ?? {}])),
  });
  return {
    universe,
    result: await check(universe, { resamples: 1000, benchmark: "cash", trials: 1, ...given.options }),
  };
}

export async function diagnosed(settings: Sweep = {}) {
  const { universe, result } = await sweep(settings);
  return { universe, result, diagnostics: await diagnose(universe, result, settings.options) };
}

export function randomParams(index: number): Params {
  const random = createRandom("params", index);
  return {
    lookback: 5 + random.below(200),
    stop: random.uniform() / 10,
    target: random.uniform(),
    filter: ["none", "trend", "volatility"][random.below(3)],
    short: random.uniform() < 0.5,
  };
}

export const SCENARIOS = {
  fail: {
    count: 48,
    params: (index) => ({ fast: 5 + 5 * (index % 6), slow: 50 + 25 * Math.floor(index / 6) }),
  },
  pass: { edge: 0.0012, params: (index) => ({ lookback: 10 * (index + 1) }) },
  inconclusive: {
    edge: 0.003,
    count: 150,
    params: randomParams,
    options: { search: "adaptive", trials: 900 },
  },
  "one rule": { count: 1 },
  "no dates": { dated: false, options: { test: "holm" } },
  "a ruined rule": {
    params: (index) => ({ leverage: index % 5, side: Math.floor(index / 5) }),
    options: { test: "reality-check" },
    change: (returns, index) => index === 7 && returns.fill(-1, 150, 151),
  },
  "all ruined": { count: 2, change: (returns) => returns.fill(-1, 150, 151) },
  "all flat": {
    count: 3,
    change: (returns) => returns.fill(0),
    params: (index) => ({ a: index, b: -index }),
  },
  "a short history": { count: 3, periods: 5 },
  "hostile names": {
    count: HOSTILE.length,
    edge: 0.003,
    name: (index) => HOSTILE[index],
    params: (index) => ({ [HOSTILE[1]]: HOSTILE[index], [HOSTILE[2]]: HOSTILE[index % 3] }),
  },
} satisfies Record<string, Sweep>;
