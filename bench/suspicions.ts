// On real prices: how often do the gate's suspicions hold back an honest pass, and how often a same-bar leak?
// Usage: LUCKCHECK_SHARED=folder npx tsx bench/suspicions.ts
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { check, fromReturns, type PriceSeries } from "luckcheck";
import { readPrices } from "luckcheck/files";
import { grid, mapRules, type Rules } from "../packages/core/src/calibration/strategies.ts";
import { SUSPICIONS } from "../packages/core/src/gate/result.ts";

type Bars = Record<"open" | "high" | "low" | "close", Float64Array>;
/** Each gives one return for each bar after the first. With `peek` 1, a signal acts on its own bar. */
type Style = (bars: Bars, peek: number) => Rules;

const each = ({ close }: Bars, gain: (bar: number) => number): Float64Array =>
  close.subarray(1).map((_, day) => gain(day + 1));

function atClose(short: number, cost: number, size: (bars: Bars, bar: number) => number = () => 1): Style {
  return (bars, peek) => {
    const sizes = bars.close.map((_, bar) => size(bars, bar));
    return mapRules(grid(bars.close, short), (signal) => {
      const held = (bar: number): number => signal[bar - 1 + peek] * sizes[bar - 1 + peek] || 0;
      return each(
        bars,
        (bar) =>
          held(bar) * (bars.close[bar] / bars.close[bar - 1] - 1) -
          cost * Math.abs(held(bar) - held(bar - 1)),
      );
    });
  };
}

function volatility({ close }: Bars, bar: number): number {
  let squares = 0;
  for (let day = Math.max(1, bar - 19); day <= bar; day++)
    squares += Math.log(close[day] / close[day - 1]) ** 2;
  return bar < 20 ? 1 : Math.sqrt(squares / 20);
}

const atOpen: Style = (bars, peek) =>
  mapRules(grid(bars.close, 0), (signal) =>
    each(bars, (bar) => {
      const [before, after] = [signal[bar - 2 + peek] ?? 0, signal[bar - 1 + peek]];
      return (
        (1 + before * (bars.open[bar] / bars.close[bar - 1] - 1)) *
          (1 + after * (bars.close[bar] / bars.open[bar] - 1)) -
        1
      );
    }),
  );

/** The position grows with the distance from a moving average. */
const scaled: Style = (bars, peek) =>
  Object.fromEntries(
    [3, 5, 10, 20, 50].map((days) => {
      const signal = bars.close.map((close, bar) => {
        const mean = bars.close
          .subarray(Math.max(0, bar + 1 - days), bar + 1)
          .reduce((sum, value, _, all) => sum + value / all.length, 0);
        return Math.tanh(Math.log(close / mean) / (volatility(bars, bar) * Math.sqrt(days) || 1));
      });
      return [
        `scaled ${days}`,
        each(bars, (bar) => signal[bar - 1 + peek] * (bars.close[bar] / bars.close[bar - 1] - 1)),
      ];
    }),
  );

/** Stop orders at the ends of a channel, filled inside the bar. */
function channels(short: number): Style {
  return (bars) => {
    const { open, high, low, close } = bars;
    const rule = (days: number): Float64Array => {
      let held = 0;
      return each(bars, (bar) => {
        const before = held;
        const [top, bottom] = [
          Math.max(...high.subarray(Math.max(0, bar - days), bar)),
          Math.min(...low.subarray(Math.max(0, bar - days), bar)),
        ];
        let fill = close[bar];
        if (held < 1 && high[bar] > top) [held, fill] = [1, Math.max(top, open[bar])];
        else if (held === 1 && low[bar] < bottom) [held, fill] = [short, Math.min(bottom, open[bar])];
        return (1 + before * (fill / close[bar - 1] - 1)) * (1 + held * (close[bar] / fill - 1)) - 1;
      });
    };
    return Object.fromEntries([1, 2, 3, 5, 10, 20, 40].map((days) => [`channel ${days}`, rule(days)]));
  };
}

/** The grid with a stop-loss under each day's start, in daily volatilities. It enters again at the close. */
function stopLoss(distance: number): Style {
  return (bars) =>
    mapRules(grid(bars.close, 0), (signal) =>
      each(bars, (bar) => {
        const stop = bars.close[bar - 1] * (1 - distance * volatility(bars, bar - 1));
        const exit = bars.low[bar] < stop ? Math.min(stop, bars.open[bar]) : bars.close[bar];
        return signal[bar - 1] * (exit / bars.close[bar - 1] - 1);
      }),
    );
}

/** Buys on a stop above the open, and sells at the close. */
const dayTrades: Style = (bars) =>
  Object.fromEntries(
    [0.1, 0.25, 0.5, 1].map((distance) => [
      `day trade ${distance}`,
      each(bars, (bar) => {
        const stop = bars.open[bar] * (1 + distance * volatility(bars, bar - 1));
        return bars.high[bar] > stop ? bars.close[bar] / stop - 1 : 0;
      }),
    ]),
  );

const LEAKY: Record<string, Style> = {
  "long or flat": atClose(0, 0),
  "long or short, 10 bp": atClose(-1, 0.001),
  "sized by volatility, 2 bp": atClose(0, 0.0002, (bars, bar) => Math.min(2, 0.01 / volatility(bars, bar))),
  "filled at the open": atOpen,
  "scaled by the signal": scaled,
};
const INTRABAR: Record<string, Style> = {
  "channel stops, long": channels(0),
  "channel stops, both ways": channels(-1),
  "wide stop-loss": stopLoss(2),
  "tight stop-loss": stopLoss(0.5),
  "day trades": dayTrades,
};

const counts = new Map<string, { passes: number; held: number; codes: Record<string, number> }>();

async function count(label: string, prices: PriceSeries, rules: Rules, withPrices: boolean): Promise<void> {
  const dates = prices.times.slice(1);
  // Every seventh rule is judged alone, and then the whole search.
  for (const some of [
    ...Object.entries(rules)
      .filter((_, at) => at % 7 === 0)
      .map((rule) => Object.fromEntries([rule])),
    rules,
  ]) {
    const universe = fromReturns({ dates, rules: some, prices: withPrices ? prices : undefined });
    const { verdict, reasons } = await check(universe, {
      resamples: 2000,
      threads: 1,
      trials: universe.rules.length,
      benchmark: withPrices ? undefined : "cash",
    });
    if (verdict === "fail" || !reasons.every(({ code }) => SUSPICIONS.some((one) => one === code))) continue;
    for (const key of [label, `${label.split(":")[0]}: all`]) {
      const row = counts.get(key) ?? { passes: 0, held: 0, codes: {} };
      counts.set(key, row);
      row.passes++;
      row.held += Number(verdict !== "pass");
      for (const { code } of reasons) row.codes[code] = (row.codes[code] ?? 0) + 1;
    }
  }
}

const folder = join(process.env.LUCKCHECK_SHARED ?? "", "prices");
for (const file of readdirSync(folder).filter((name) => name.endsWith(".csv"))) {
  const [all] = await readPrices(join(folder, file));
  for (const length of [1000, 2500])
    for (let end = all.close.length; end >= length; end -= length) {
      const cut = (column = all.close): Float64Array => column.slice(end - length, end);
      const bars = { open: cut(all.open), high: cut(all.high), low: cut(all.low), close: cut() };
      const prices = {
        times: all.times.slice(end - length, end),
        days: all.days.slice(end - length, end),
        close: bars.close,
      };
      if (prices.days.some((day, bar) => day - prices.days[bar - 1] > 10)) continue;
      const hasRanges = bars.high.filter((high, bar) => high > bars.low[bar]).length > 0.95 * length;
      for (const [name, style] of Object.entries({ ...LEAKY, ...(hasRanges && INTRABAR) })) {
        if (style === atOpen && !hasRanges) continue;
        for (const peek of name in LEAKY ? [0, 1] : [0])
          for (const withPrices of [true, false])
            await count(
              `${peek ? "leak" : "honest"}, ${withPrices ? "prices" : "no prices"}: ${name}`,
              prices,
              style(bars, peek),
              withPrices,
            );
      }
    }
}
for (const [label, { passes, held, codes }] of [...counts].sort())
  console.log(`${label}: ${((100 * held) / passes).toFixed(1)}% of ${passes} held back`, codes);
