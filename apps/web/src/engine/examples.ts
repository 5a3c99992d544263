// Made-up files to try the page with. They go through the same readers as any other.
import { createRandom } from "@luckcheck/core";
import type { ExampleName, Job, Upload } from "../job.ts";

const WARM_UP = 200;
const [SEARCHED, LATER] = [1000, 500];

export const EXAMPLES: Record<ExampleName, () => Job> = { sweep, report };

function sweep(): Job {
  const { normal } = createRandom("sweep", 4);
  const closes = [100];
  while (closes.length <= WARM_UP + SEARCHED)
    closes.push(closes[closes.length - 1] * Math.exp(0.012 * normal()));
  const averagesOver = (days: number): number[] =>
    closes.map((_, day) => closes.slice(Math.max(0, day + 1 - days), day + 1).reduce((a, b) => a + b) / days);
  const [fasts, slows] = [
    [2, 3, 4, 6, 8, 10, 12, 14, 16, 18],
    [20, 25, 30, 40, 50, 60, 80, 100, 150, 200],
  ].map((lengths) => lengths.map((days) => ({ days, averages: averagesOver(days) })));
  const rules = fasts.flatMap((fast) => slows.map((slow) => ({ fast, slow })));
  const rows = weekdays(SEARCHED).map((date, index) => {
    const day = WARM_UP + index;
    const move = closes[day + 1] / closes[day] - 1;
    const sides = rules.map(({ fast, slow }) => Math.sign(fast.averages[day] - slow.averages[day]));
    return [date, ...sides.map((side) => (side * move).toFixed(6))];
  });
  const header = ["date", ...rules.map(({ fast, slow }) => `sma ${fast.days}/${slow.days}`)];
  return {
    inputs: [csv("example-sweep.csv", [header, ...rows])],
    answers: {},
    example: { about: "100 moving-average crossovers on random prices, where no rule has an edge" },
  };
}

function report(): Job {
  const { normal, uniform } = createRandom("report", 21);
  let close = 100;
  const days = weekdays(SEARCHED + LATER).map((date) => {
    const open = close;
    close = Number((open * Math.exp(0.0002 + 0.01 * normal())).toFixed(2));
    const side = Math.sign(close - open) * (uniform() < 0.565 ? 1 : -1) || 1;
    return { date, open, close, side, isTraded: uniform() < 0.8 };
  });
  const tradesIn = (some: typeof days): unknown[][] => [
    ["entry time", "exit time", "side", "quantity", "entry price", "exit price", "profit"],
    ...some
      .filter(({ isTraded }) => isTraded)
      .map(({ date, open, close, side }) => [
        ...[`${date} 09:30`, `${date} 16:00`, side > 0 ? "long" : "short", 50, open, close],
        (50 * side * (close - open)).toFixed(2),
      ]),
  ];
  const bars = days.map(({ date, open, close }) => [
    date,
    open,
    Math.max(open, close),
    Math.min(open, close),
    close,
  ]);
  return {
    inputs: [csv("example-trades.csv", tradesIn(days.slice(0, SEARCHED)))],
    answers: { capital: 10_000 },
    example: {
      about: "the trades of a day trader who has a small edge",
      spares: {
        prices: [csv("example-prices.csv", [["date", "open", "high", "low", "close"], ...bars])],
        later: [csv("example-later-trades.csv", tradesIn(days.slice(SEARCHED)))],
      },
    },
  };
}

function weekdays(count: number): string[] {
  // 2019-01-07 was a Monday.
  return Array.from({ length: count }, (_, index) =>
    new Date(Date.UTC(2019, 0, 7 + index + 2 * Math.floor(index / 5))).toISOString().slice(0, 10),
  );
}

function csv(path: string, rows: readonly unknown[][]): Upload {
  return { path, file: new File([rows.map((row) => `${row.join(",")}\n`).join("")], path) };
}
