import { createRandom } from "@luckcheck/core";

export const DAY = 86_400_000;

/** Days of which each keeps `carry` of the last one's move. */
export function closesWith(carry, seed = 1, length = 300) {
  const random = createRandom("settle", seed);
  let [close, move] = [100, 0];
  return Array.from({ length }, () => {
    move = carry * move + 0.01 * random.normal();
    close *= 1 + move;
    return Number(close.toFixed(3));
  });
}

/** The files that fixtures/freqtrade.mjs needs. */
export function userData(carry, first = Date.UTC(2020, 0), length = undefined) {
  const closes = closesWith(carry, 1, length);
  const bar = (time, open, close) => [time, open, Math.max(open, close), Math.min(open, close), close, 1];
  const days = closes.map((close, day) => bar(first + day * DAY, closes[day - 1] ?? 100, close));
  const thirds = days.flatMap(([time, open, , , close]) => {
    const path = [open, (2 * open + close) / 3, (open + 2 * close) / 3, close];
    return [0, 1, 2].map((part) => bar(time + (part * DAY) / 3, path[part], path[part + 1]));
  });
  const candles = {
    "SOL_USDT-8h": thirds,
    "SOL_USDT-1d": days,
    "futures/SOL_USDT_USDT-8h-futures": thirds,
    "futures/SOL_USDT_USDT-1d-futures": days,
    "futures/SOL_USDT_USDT-8h-mark": thirds.map(([time, open, , , close]) =>
      bar(time, open * 1.001, close * 1.001),
    ),
    "futures/SOL_USDT_USDT-8h-funding_rate": thirds.map(([time], index) => [
      time,
      index % 2 ? -0.0001 : 0.0001,
      0,
      0,
      0,
      0,
    ]),
  };
  return {
    ...Object.fromEntries(
      Object.entries(candles).map(([name, bars]) => [
        `user_data/data/binance/${name}.json`,
        JSON.stringify(bars),
      ]),
    ),
    "user_data/strategies/Swing.py": "class Swing(IStrategy): pass",
  };
}
