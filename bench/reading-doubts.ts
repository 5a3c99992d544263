// How often do the readers' suspicions hold back a significant result, on honest records and on flattered ones?
// Usage: npx tsx bench/reading-doubts.ts [records]
import { join } from "node:path";
import { check, createRandom, formatDay, fromBars, fromTrials, type Suspicion, sharpeRatio } from "luckcheck";
import { readPrices } from "luckcheck/files";
import { Backtester, randomRule } from "luckcheck/rules";
import { SHARED } from "./peers.ts";
import { row } from "./timing.ts";

interface Sample {
  readonly times: string[];
  readonly returns: number[];
  readonly market: number[];
  readonly costs: number;
}

interface Case {
  readonly code: Suspicion["code"];
  readonly make: (sample: Sample) => Sample;
  readonly hasPrices?: boolean;
}

const RECORDS = Number(process.argv[2] ?? 400);
const COST = 0.0005;
const random = createRandom("reading doubts");
const markets = await readPrices(join(SHARED, "prices"));

/** A random rule on 5 to 10 years of a real market since 1970, after costs. */
function draw(): Sample {
  const prices = markets[random.below(markets.length)];
  const length = 1260 + random.below(1260);
  const first = prices.days.findIndex((day) => day > 0) + 300;
  const start = first + random.below(prices.days.length - length - first);
  const times = prices.days.slice(start, start + length).map(formatDay);
  const backtester = new Backtester(prices, { from: times[0], to: times[length - 1], cost: COST, delay: 1 });
  const [{ returns, positions = returns }] = backtester.universe([randomRule(random)]).rules;
  const traded = positions.reduce((sum, held, day) => sum + Math.abs(held - (positions[day - 1] ?? 0)), 0);
  const market = times.map((_, day) => prices.close[start + day] / prices.close[start + day - 1] - 1);
  return { times, returns: [...returns], market, costs: COST * traded };
}

const isNewMonth = ({ times }: Sample, day: number): boolean =>
  day > 0 && times[day].slice(5, 7) !== times[day - 1].slice(5, 7);

function monthly(sample: Sample): Sample {
  const ends = [...sample.times.keys()].filter(
    (day) => day + 1 < sample.times.length && isNewMonth(sample, day + 1),
  );
  const compound = (returns: number[]): number[] =>
    ends.map((end, month) =>
      returns.slice((ends[month - 1] ?? -1) + 1, end + 1).reduce((sum, value) => sum + value * (1 + sum), 0),
    );
  const times = ends.map((end) => sample.times[end]);
  return { ...sample, times, returns: compound(sample.returns), market: compound(sample.market) };
}

/** The returns of an account that starts at 1, and gains `gain(equity, period)` in each period. */
function account(sample: Sample, gain: (equity: number, period: number) => number): Sample {
  let equity = 1;
  const returns = sample.returns.map((_, period) => {
    const change = Math.max(-0.9, gain(equity, period) / equity);
    equity *= 1 + change;
    return change;
  });
  return { ...sample, returns };
}

/** The rule with its growth taken out, in an account that is fed. */
function fed(sample: Sample, paid: (period: number) => number): Sample {
  const drift = sample.returns.reduce((sum, value) => sum + Math.log1p(value), 0) / sample.returns.length;
  return account(sample, (equity, period) => equity * (sample.returns[period] - drift) + paid(period));
}

const same = (sample: Sample): Sample => sample;
const holding = (sample: Sample): Sample => ({ ...sample, returns: sample.market });
const fixedStakes = (sample: Sample): Sample => account(sample, (_, period) => sample.returns[period]);
const fedMonthly = (share: number) => (sample: Sample) =>
  fed(sample, (day) => (isNewMonth(sample, day) ? share : 0));

const CASES: Record<string, Case> = {
  "honest: daily equity": { code: "deposits", make: same },
  "honest: daily equity, with prices": { code: "deposits", make: same, hasPrices: true },
  "honest: daily equity, fixed stakes": { code: "deposits", make: fixedStakes },
  "honest: monthly equity": { code: "deposits", make: monthly },
  "honest: monthly equity of the market": { code: "deposits", make: (sample) => monthly(holding(sample)) },
  "fed 2% of the start each month": { code: "deposits", make: fedMonthly(0.02) },
  "fed 5% each month": { code: "deposits", make: fedMonthly(0.05) },
  "fed 1% each month, holding the market, with prices": {
    code: "deposits",
    make: (sample) =>
      account(sample, (equity, day) => equity * sample.market[day] + (isNewMonth(sample, day) ? 0.01 : 0)),
    hasPrices: true,
  },
  "fed 25% about twice a year": {
    code: "deposits",
    make: (sample) => fed(sample, () => (random.below(126) ? 0 : 0.25)),
  },
  "fed 5% each month, in monthly rows": {
    code: "deposits",
    make: (sample) => fed(monthly(sample), () => 0.05),
  },
  "fed 2% each month, in monthly rows": {
    code: "deposits",
    make: (sample) => fed(monthly(sample), () => 0.02),
  },
  "honest: fractions": { code: "units", make: same },
  "percent of a calm rule that makes 2 to 4% a year": {
    code: "units",
    make(sample) {
      const drift = (2 + 2 * random.uniform()) / 252;
      return { ...sample, returns: sample.returns.map((value) => Math.max(-0.9, 3 * value + drift)) };
    },
  },
  "honest: a rule with a ticker's name": { code: "not-a-rule", make: same },
  "the market among rules": { code: "not-a-rule", make: holding },
  "honest: net returns beside their costs": { code: "before-costs", make: same },
  "gross returns whose costs take half the profit": {
    code: "before-costs",
    make: (sample) => ({ ...sample, costs: sample.returns.reduce((sum, value) => sum + value, 0) / 2 }),
  },
};

const samples = Array.from({ length: 25 * RECORDS }, draw);
row("record", "doubt", "significant", "held back");
row(...Array(4).fill("---"));
for (const [title, { code, make, hasPrices }] of Object.entries(CASES)) {
  let [significant, held] = [0, 0];
  for (const sample of samples) {
    if (significant === RECORDS) break;
    const { times, returns, market, costs } = make(sample);
    // Too weak to be significant, so not worth resampling.
    if (sharpeRatio(returns) * Math.sqrt(returns.length) < 1.4) continue;
    let close = 1;
    const bars = times.map((time, day) => {
      close *= 1 + market[day];
      return { time, close };
    });
    const suspicions = [{ code, costs: "fees", total: costs }];
    const prices = hasPrices ? fromBars(bars) : undefined;
    const universe = fromTrials([{ name: "rule", times, returns, suspicions }], { prices });
    const benchmark = code === "units" ? { rate: 0.04 } : prices ? undefined : "cash";
    const { verdict, reasons } = await check(universe, {
      benchmark,
      trials: 1,
      resamples: 200,
      alpha: 0.05,
      threads: 1,
    });
    if (verdict === "fail") continue;
    significant++;
    held += Number(reasons.some((reason) => reason.code === code));
  }
  row(title, code, significant, `${((100 * held) / significant).toFixed(1)}%`);
}
