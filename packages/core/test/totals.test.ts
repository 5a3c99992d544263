import { describe, expect, it } from "vitest";
import { check, createRandom, fromReturns } from "../src/index.ts";
import { normalQuantile } from "../src/statistics/index.ts";
import { weekdays, withMean } from "./support.ts";

const DATES = weekdays(1400);
const STATED = { benchmark: "cash", resamples: 2000 };
const TRADES = 100;

/** A row whose trades have this t statistic, if they are normal. */
function rowOf(values, t) {
  const share = t / Math.sqrt((2 * TRADES) / Math.PI);
  return { values: values.map(String), profit: t, trades: TRADES, profitFactor: (1 + share) / (1 - share) };
}
const gridOf = (sizes, scoreAt) => ({
  inputs: ["a", "b"],
  rows: Array.from({ length: sizes[0] * sizes[1] }, (_, index) => {
    const [a, b] = [index % sizes[0], Math.floor(index / sizes[0])];
    return rowOf([a, b], a + b === 0 ? 3.2 : scoreAt(a, b));
  }),
});
const SMOOTH = gridOf([10, 20], (a, b) => 3.2 - 0.1 * a - 0.1 * b);
const winner = (totals, search = {}, params = { a: 0, b: 0 }) =>
  fromReturns({
    dates: DATES.slice(0, 1000),
    rules: { best: withMean(1, 1000, 0.001) },
    params: { best: params },
    search: { trials: 200, ...search },
    totals,
  });
const chancesIn = ({ notes }) => Number(/as lucky as about (\d+)/.exec(notes.join())?.[1]);

describe("a count alone", () => {
  it("says how many tries the rule would survive, and the step that is left", async () => {
    const { verdict, reasons, trialsCovered } = await check(winner(undefined, { trials: 3000 }), STATED);
    expect([verdict, reasons[0].message, reasons[0].step.find((part) => part.option)]).toEqual([
      "inconclusive",
      `Not proven after 3,000 tries. It would hold for up to ${trialsCovered}.`,
      { option: "later" },
    ]);
    const verdictAt = async (trials) => (await check(winner(undefined, { trials }), STATED)).verdict;
    expect([await verdictAt(trialsCovered), await verdictAt(trialsCovered + 1)]).toEqual([
      "pass",
      "inconclusive",
    ]);
  });
});

describe("a table of totals", () => {
  it("lets similar trials cost less than their number", async () => {
    const [counted, result] = [await check(winner(), STATED), await check(winner([SMOOTH]), STATED)];
    expect([counted.verdict, result.verdict, result.search.trials]).toEqual(["inconclusive", "pass", 200]);
    expect(result.pValue).toBeCloseTo((counted.pValue * chancesIn(result)) / 200, 10);
    const verdictAt = async (trials) => (await check(winner([SMOOTH]), { ...STATED, trials })).verdict;
    const { trialsCovered } = result;
    expect([await verdictAt(trialsCovered), await verdictAt(trialsCovered + 1)]).toEqual([
      "pass",
      "inconclusive",
    ]);
  });

  it("gives Rice's count of upcrossings along one smooth input", async () => {
    // Q(u) + L exp(-u²/2) / 2π, for a path of length L in standard errors.
    const line = gridOf([200, 1], (a) => 3.2 - 0.1 * (a % 2));
    const result = await check(winner([line]), STATED);
    const alone = result.pValue / chancesIn(result);
    const rice = alone + (19.9 * Math.exp(-(normalQuantile(alone) ** 2) / 2)) / (2 * Math.PI);
    expect(result.pValue / rice).toBeGreaterThan(0.99);
    expect(result.pValue / rice).toBeLessThan(1.1);
  });

  it("charges unrelated trials in full, however the table is sorted", async () => {
    const { normal } = createRandom("unrelated");
    const table = gridOf([10, 20], normal);
    const sorted = { ...table, rows: table.rows.toSorted((a, b) => b.profit - a.profit) };
    const results = await Promise.all(
      [undefined, [table], [sorted]].map((one) => check(winner(one), STATED)),
    );
    expect(results[1].pValue / results[0].pValue).toBeGreaterThan(0.98);
    expect(results[2].pValue).toBe(results[1].pValue);
  });

  it("counts in full the trials that it hides or cannot score", async () => {
    const whole = chancesIn(await check(winner([SMOOTH]), STATED));
    expect(chancesIn(await check(winner([SMOOTH], { trials: 250 }), STATED))).toBe(whole + 50);
    const failed = Array.from({ length: 50 }, (_, b) => ({
      values: ["-1", `${b}`],
      profit: NaN,
      trades: NaN,
      profitFactor: NaN,
    }));
    const table = { ...SMOOTH, rows: [...SMOOTH.rows, ...failed] };
    expect(chancesIn(await check(winner([table], { trials: 250 }), STATED))).toBe(whole + 50);
  });

  it("is only a count if it lacks the rule, or if the search was steered", async () => {
    const { pValue } = await check(winner(), STATED);
    const stranger = await check(winner([SMOOTH], {}, { a: 77, b: 0 }), STATED);
    expect([stranger.pValue, stranger.notes.join()]).toEqual([pValue, expect.stringContaining("No row")]);
    expect((await check(winner([SMOOTH], { kind: "adaptive", space: 200 }), STATED)).pValue).toBe(pValue);
  });
});

describe("a forward table", () => {
  const { normal } = createRandom("forward");
  const forward = (facts) => ({ ...gridOf([10, 20], normal), forward: facts });
  const later = (totals) =>
    fromReturns({ dates: DATES.slice(1000), rules: { live: withMean(2, 400, 0.0012) }, totals });
  const judged = (own, beside) =>
    check(winner(own, { kind: "adaptive" }), { ...STATED, later: later(beside) });

  it("charges the later backtest for the passes that it was chosen among, without failing it", async () => {
    for (const { verdict, reasons } of [
      await judged([forward({ pick: 5 })]),
      await judged([], [forward({ pick: 5 })]),
    ])
      expect([verdict, reasons[0].message]).toEqual([
        "inconclusive",
        expect.stringMatching(/^On the later days: Not proven after 200 tries/),
      ]);
  });

  it("charges nothing for the pass that was best before, or for days after its own", async () => {
    expect((await judged([forward({ pick: 0 })])).verdict).toBe("pass");
    expect((await judged([forward({ pick: 5, until: later().calendar.days[0] - 1 })])).verdict).toBe("pass");
  });
});
