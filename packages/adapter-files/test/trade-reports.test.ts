import { createRandom, InputError, type Trade } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { withPointValues } from "../src/4-trials/trades/point-value.ts";
import { readUniverse } from "../src/index.ts";
import { conforms, fixture, survivesDamage, write } from "./conformance.ts";
import { MARKED, prices, profitsByDay, story, textOf, withCapital } from "./three-trades.ts";

/** Some files say what was paid on entry, which then shows before the exit. */
const PAID_ON_ENTRY = { ...MARKED, 8: -4, 9: 196, 10: -104 };

const REPORTS = [
  { format: "tradingview", path: "tradingview/2024.csv" },
  { format: "tradingview", path: "tradingview/2026.csv" },
  { format: "tradingview", path: "tradingview/chinese.csv" },
  { format: "ninjatrader", path: "ninjatrader/trades.csv" },
  { format: "ninjatrader", path: "ninjatrader/trades-european.csv" },
  { format: "multicharts", path: "multicharts/trades.csv" },
  { format: "amibroker", path: "amibroker/trades.csv" },
  { format: "jesse", path: "jesse/trades.json", hasTotal: false },
  { format: "jesse", path: "jesse/trades.csv", hasTotal: false },
  { format: "nautilus", path: "nautilus/positions.csv", hasTotal: false },
  { format: "metatrader-4", path: "metatrader/mt4.htm", isWhole: true },
  {
    format: "metatrader-5",
    path: "metatrader/mt5.html",
    isWhole: true,
    marked: { ...PAID_ON_ENTRY, 12: 390, 15: 490, 16: 736 },
  },
  {
    format: "freqtrade-backtest",
    path: "freqtrade/backtest-result.json",
    isWhole: true,
    marked: { ...PAID_ON_ENTRY, 12: 389.9, 15: 489.9, 16: 736.04 },
  },
];

describe.each(REPORTS)("$path", ({ format, path, isWhole = false, hasTotal = true, marked = MARKED }) => {
  const options = isWhole ? {} : withCapital;
  conforms("three trades", fixture(path), {
    ...story,
    format,
    options,
    last: isWhole ? "2024-01-19" : "2024-01-17",
  });

  it("books profits on exit days without prices", async () => {
    expect(await profitsByDay(fixture(path))).toMatchObject({ 10: 0, 11: 392, 15: 392, 16: 738, 17: 684 });
  });

  it("marks open trades at 50 a point with prices", async () => {
    expect(await profitsByDay(fixture(path), { prices })).toMatchObject(marked);
  });

  it("ends in a result or an InputError when damaged and marked", async () => {
    await survivesDamage(fixture(path), (damaged) => readUniverse(damaged, { ...options, prices }));
  });

  if (!isWhole && !path.startsWith("tradingview"))
    it("asks for the capital", async () => {
      await expect(readUniverse(fixture(path))).rejects.toThrow("`capital`");
    });

  if (hasTotal)
    it("stops when a profit disagrees with the file's total", async () => {
      const edited = write("edited", textOf(path).replaceAll(/\b3(46|50)\b/g, "446"));
      await expect(readUniverse(edited, options)).rejects.toThrow(
        /adds up to 7\d\d, but the source states 684/,
      );
    });

  // A list without a total at its top cannot show that it lost whole trades from its end.
  if (isWhole)
    it("is right or refused wherever it is cut", async () => {
      const text = textOf(path);
      const random = createRandom(2);
      for (let round = 0; round < 40; round++) {
        const cut = write("cut", text.slice(0, Math.floor(random.uniform() * text.length)));
        const outcome = await readUniverse(cut).then(
          ({ rules }) => rules[0].netProfit,
          (error) => error,
        );
        if (!(outcome instanceof InputError)) expect(outcome).toBeCloseTo(684);
      }
    });
});

it.each(["amibroker/trades.csv", "multicharts/trades.csv", "tradingview/2026.csv"])(
  "does not guess a missing side in %s",
  async (path) => {
    const blanked = write("trades.csv", textOf(path).replaceAll(/(entry ?|exit ?)?short/gi, ""));
    await expect(readUniverse(blanked, { ...withCapital, prices })).rejects.toThrow("without its side");
  },
);

it("refuses a list that was cut inside an exit's row", async () => {
  const cut = write("trades.csv", textOf("multicharts/trades.csv").replace(/-16,11:00.*/s, ""));
  await expect(readUniverse(cut, withCapital)).rejects.toThrow("lacks its entry, its exit or its profit");
});

describe("point values", () => {
  const trade = (move: number, profit: number, symbol?: string): Trade => ({
    symbol,
    side: "long",
    quantity: 1,
    entryPrice: 100,
    exitPrice: 100 + move,
    profit,
  });

  it("are recovered from net profits, whatever the cost per unit", () => {
    const random = createRandom(3);
    for (let round = 0; round < 50; round++) {
      const [pointValue, cost] = [10 ** (6 * random.uniform() - 1), 20 * random.uniform()];
      const moves = Array.from({ length: 12 }, (_, index) => (index % 2 ? 5 : -5) * random.uniform());
      const [{ pointValue: found }] = withPointValues(
        moves.map((move) => trade(move, move * pointValue - cost)),
      );
      expect((found as number) / pointValue).toBeCloseTo(1, 6);
    }
  });

  it("are kept apart by symbol, and come from the ratio where all moves are alike", () => {
    const trades = [trade(2, 100, "ES"), trade(2, 100, "ES"), trade(-3, -6, "MNQ")];
    expect(withPointValues(trades).map(({ pointValue }) => pointValue)).toEqual([50, 50, 2]);
  });
});
