import { describe, expect, test } from "vitest";
import { closesOf, grid, longOnly, martingale } from "../src/calibration/strategies.ts";
import { check, fromReturns, fromTrials } from "../src/index.ts";
import { named, normals, pricesFrom, rerunOf, universeOf, weekdays, withMean } from "./support.ts";

const DAYS = 1500;
const dates = weekdays(DAYS + 1).slice(1);
const market = withMean("market", DAYS, 0.0004);
const prices = pricesFrom(weekdays(DAYS + 1), [0, ...market]);
const priced = (...columns) => universeOf(columns, { dates, prices });
const bare = (...columns) => universeOf(columns, { dates });

async function codesOf(universe, options) {
  const stated = { trials: 1, resamples: 1000, benchmark: universe.market ? undefined : "cash" };
  const { verdict, reasons } = await check(universe, { ...stated, ...options });
  return verdict === "inconclusive" ? reasons.map(({ code }) => code) : verdict;
}

test("without prices, any stated benchmark settles the market, and accepting does not", async () => {
  const universe = bare(withMean(1, DAYS, 0.001));
  expect(await codesOf(universe, { benchmark: undefined, cashRate: 0.01 })).toEqual(["market-unknown"]);
  for (const benchmark of ["cash", { rate: 0.01 }])
    expect(await codesOf(universe, { benchmark })).toBe("pass");
  await expect(codesOf(universe, { accept: "market-unknown" })).rejects.toThrow("Only a suspicion");
});

describe("look-ahead", () => {
  const leaks = longOnly(market, 1);

  test.each(["ma 1/15", "ma 1/100", "ma 3/15", "breakout 20"])(
    "%s on its own bar is caught",
    async (name) => {
      const options = { alpha: 0.2 };
      expect(await codesOf(priced(leaks[name]), options)).toEqual(["look-ahead"]);
      expect(await codesOf(priced(leaks[name]), { ...options, accept: "look-ahead" })).toBe("pass");
    },
  );

  test("shows without prices in entries that always win, in positions, or in a record too good", async () => {
    expect(await codesOf(bare(leaks["ma 1/100"]))).toEqual(["look-ahead"]);
    const exposure = grid(closesOf(market), -1)["ma 1/100"].subarray(1);
    const returns = market.map((move, day) => exposure[day] * move);
    expect(await codesOf(bare(returns))).toBe("pass");
    expect(await codesOf(fromTrials([{ name: "a", returns, exposure }]))).toEqual(["look-ahead"]);
    expect(await codesOf(bare(withMean(1, DAYS, 0.004)))).toEqual(["look-ahead"]);
  });

  test("is settled by a rerun, in which a leak would earn too", async () => {
    const universe = priced(leaks["ma 1/15"]);
    expect(await codesOf(universe, { rerun: rerunOf(universe, 0.01) })).toBe("pass");
  });

  test("does not accuse a forecast, or a stop that fills inside the bar", async () => {
    const hints = normals("hints", DAYS, 0.07);
    expect(await codesOf(priced(market.map((move, day) => Math.sign(move + hints[day]) * move)))).toBe(
      "pass",
    );
    // Long every day, with a stop that takes the first 1.2% of a fall.
    expect(await codesOf(priced(market.map((move) => Math.max(move, -0.012))))).toBe("pass");
  });
});

describe("a steady drip", () => {
  const rate = 1.05 ** (1 / 252) - 1;
  const held = grid(closesOf(market), 0)["rsi 7/20"];

  test.each([
    ["idle cash", (day) => held[day]],
    ["a small stake", (day) => 0.1 + 0.02 * held[day]],
  ])("of interest on %s is held back, and fails at its cash rate", async (_, weight) => {
    const universe = priced(market.map((move, day) => weight(day) * move + (1 - weight(day)) * rate));
    expect(await codesOf(universe)).toEqual(["steady-drip"]);
    for (const cashRate of [0.05, { returns: market.map(() => rate) }])
      expect(await codesOf(universe, { cashRate })).toBe("fail");
  });

  test("of dividends is held back, and fails against the total return", async () => {
    const total = market.map((move, day) => move + (day % 63 ? 0 : 0.005));
    const fund = priced(total.map((value, day) => value + 0.0002 * Math.sin(day)));
    expect(await codesOf(fund)).toEqual(["steady-drip"]);
    expect(await codesOf(fund, { benchmark: { returns: total } })).toBe("fail");
  });

  test("is not made a rule by ten losses of nothing", async () => {
    expect(await codesOf(bare(market.map((_, day) => (day % 100 ? rate : -1e-9))))).toEqual(["steady-drip"]);
  });

  test("beside a real edge holds nothing back", async () => {
    const edge = withMean(2, DAYS / 2, 0.002);
    expect(await codesOf(bare(market.map((_, day) => edge[day / 2] ?? rate)))).toBe("pass");
  });
});

describe("the shape of the returns", () => {
  test("a seller's few crashes hold back its pass", async () => {
    const seller = withMean(1, DAYS, 0.0004, 0.002).with(400, -0.06).with(900, -0.04);
    expect(await codesOf(bare(seller))).toEqual(["crash-risk"]);
    expect(await codesOf(bare(seller), { accept: "crash-risk" })).toBe("pass");
  });

  test("a crash of the market is no fault of a rule that held it", async () => {
    const crashed = market.with(700, -0.22);
    const rule = crashed.map((move, day) => move + withMean(1, DAYS, 0.001, 0.005)[day]);
    const itsPrices = pricesFrom(weekdays(DAYS + 1), [0, ...crashed]);
    expect(await codesOf(universeOf([rule], { dates, prices: itsPrices }))).toBe("pass");
  });

  test("no martingale that looks significant passes", async () => {
    const verdicts = [];
    for (let seed = 0; seed < 30; seed++)
      verdicts.push(
        await codesOf(bare(martingale(closesOf(normals(seed, DAYS)), 0.02, 0.005)), { alpha: 0.1 }),
      );
    expect(verdicts.flat()).toContain("crash-risk");
    expect(verdicts).not.toContain("pass");
  });

  test("smoothing does not turn a weak record into a pass", async () => {
    const moves = withMean(5, DAYS, 0.00045);
    let lagged = 0.00045;
    const smooth = moves.map((move) => {
      lagged += 0.03 * (move - lagged);
      return 0.6 * lagged + 0.4 * move;
    });
    expect(await codesOf(bare(smooth))).toContain("smoothed");
  });

  test("mild smoothing of a whole search shows, though one of its series may hide it", async () => {
    let passes = 0;
    for (let seed = 0; seed < 30; seed++) {
      const rules = Array.from({ length: 20 }, (_, rule) => {
        let lagged = 0;
        return normals(`${seed} ${rule}`, 1000).map((move) => {
          lagged += 0.02 * (move - lagged);
          return 0.6 * lagged + 0.4 * move;
        });
      });
      const options = { benchmark: "cash", resamples: 500 };
      passes += Number((await check(fromReturns({ rules: named(rules) }), options)).verdict === "pass");
    }
    expect(passes).toBeLessThanOrEqual(1);
  });
});

test("a holdout is refused with a rule that may have seen it", async () => {
  const universe = fromReturns({ dates, rules: named([market, normals(1, DAYS)]) });
  await expect(check(universe, { holdout: dates[700], rule: "r0" })).rejects.toThrow("may have been chosen");
});
