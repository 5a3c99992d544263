import { check, fromReturns } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { weekdays, withMean } from "../../core/test/support.ts";
import { renderHtml, renderJUnit, renderMarkdown, renderText } from "../src/index.ts";
import { basisPoints, signedPercent } from "../src/numbers.ts";
import { ruleTitle } from "../src/rule.ts";
import { SCENARIOS, sweep } from "./scenarios.ts";

async function outputs(input) {
  const gates = [{ name: "gate", result: input.result }];
  const all = [renderText(input.result), renderMarkdown(gates), renderJUnit(gates), await renderHtml(input)];
  return all.map((text) =>
    text
      .replace(/^[┌│└]/gm, "")
      .replaceAll("&#39;", "'")
      .replace(/\s+/g, " "),
  );
}

describe("every output", () => {
  it("gives the return to expect, its range and the worst fall", async () => {
    const input = await sweep(SCENARIOS.pass);
    const { annualReturn, annualReturnInterval } = input.result.expected;
    const [low, high] = annualReturnInterval.map(signedPercent);
    for (const text of await outputs(input)) {
      expect(text).toContain(
        `bout ${signedPercent(annualReturn)} a year (${low} to ${high}, at 90% confidence)`,
      );
      expect(text).toContain("a worst fall of");
    }
  });

  it("says why there is none", async () => {
    for (const text of await outputs(await sweep(SCENARIOS.inconclusive)))
      expect(text).toContain("its trials cannot show how lucky it was. Reruns, or");
  });

  it("has a line when the edge has faded, and a row for each fold", async () => {
    const dates = weekdays(900);
    const plain = fromReturns({
      dates,
      rules: { a: [...withMean(1, 600, 0.003), ...withMean(2, 300, -0.001)] },
    });
    const folds = [299, 599, 899].map((end, at) => ({ name: `part ${at}`, until: plain.calendar.days[end] }));
    const universe = { ...plain, rules: [{ ...plain.rules[0], folds }] };
    const result = await check(universe, { benchmark: "cash", trials: 1, resamples: 500 });
    for (const text of await outputs({ universe, result })) {
      expect(text).toContain(`since ${dates[600]}`);
      expect(text).toMatch(new RegExp(`part 2.{1,30}${dates[600]} to ${dates[899]}`));
    }
  });
});

describe("the terminal", () => {
  it("keeps to one screen, and to all that the verdict rests on, however much there is to say", async () => {
    const options = { benchmark: undefined, trials: 900, accept: ["smoothed"] };
    const { result } = await sweep({ ...SCENARIOS.inconclusive, options });
    const { expected, walkForward } = (await sweep(SCENARIOS.pass)).result;
    const crowded = {
      ...result,
      ...{ expected, walkForward, nullDistribution: result.nullDistribution },
      cost: {
        unit: "fraction-traded",
        turnover: 208,
        isImplied: true,
        losesPass: 0.00012,
        losesProfit: 0.0009,
      },
      delay: { annualReturn: 0.01, keepsPass: false },
      ledger: { alone: result, notes: ["This is attempt 3."] },
    };
    const text = renderText(crowded);
    expect(text.split("\n").length).toBeLessThanOrEqual(35);
    for (const words of [
      "White's test",
      "against smoothed",
      "this holds",
      "attempt 3",
      "Expect",
      "about 208 times",
      "1.2 bp",
    ])
      expect(text).toContain(words);
    expect(text).not.toContain("▲");
    expect(renderText(crowded, { diagnostics: {} })).toContain("▲");
  });

  it("renders a result that an older release saved", async () => {
    const { expected, walkForward, years, ...old } = (await sweep()).result;
    expect(renderText(old)).not.toMatch(/Expect|undefined/);
  });
});

it.each([
  ["(10, 35)", { fast: 10, slow: 35 }, "fast 10, slow 35"],
  ["('ema', 0.50)", { kind: "ema", stop: 0.5 }, "kind ema, stop 0.5"],
  ["sma 10/35", { fast: 10, slow: 35 }, "sma 10/35 (fast 10, slow 35)"],
  ["17", { fast: 10 }, "17 (fast 10)"],
  ["fast=10 slow=35", { fast: 10, slow: 35 }, "fast=10 slow=35"],
  ["(10, 35)", {}, "(10, 35)"],
])("names the parameters of %s", (name, params, title) => {
  expect(ruleTitle({ name, params })).toBe(title);
});

it("writes basis points to two digits", () => {
  expect([0.0000123, 0.00025, 0.00456, 0.1234].map(basisPoints)).toEqual([
    "0.12 bp",
    "2.5 bp",
    "46 bp",
    "1,200 bp",
  ]);
});
