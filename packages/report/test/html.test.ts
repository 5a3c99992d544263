import { createHash } from "node:crypto";
import {
  check,
  createRandom,
  formatDay,
  fromBars,
  fromGenerator,
  fromPositions,
  toDay,
} from "@luckcheck/core";
import { parseHTML } from "linkedom";
import { describe, expect, it } from "vitest";
import { parameterGrid } from "../src/html/charts/parameter-grid.ts";
import { renderHtml } from "../src/index.ts";
import { diagnosed, randomParams, SCENARIOS, sweep } from "./scenarios.ts";

const page = async (input) => parseHTML(await renderHtml(input)).document;
const ids = (document) => [...document.querySelectorAll("section")].map(({ id }) => id);
const words = (document, selector) => document.querySelector(selector).textContent.replace(/\s+/g, " ");
const dates = (length) => Array.from({ length }, (_, day) => formatDay(toDay("2020-01-01") + day));

describe("renderHtml", () => {
  it("has every section, with a caption for every chart", async () => {
    const source = { path: "out/returns.csv", format: "wide table", sha256: "ab".repeat(32) };
    const input = await diagnosed(SCENARIOS.fail);
    const document = await page({ ...input, command: "luckcheck check 'a b'", sources: [source] });
    expect(ids(document)).toEqual([
      "expect",
      "next",
      "luck",
      "equity",
      "walk-forward",
      "parameters",
      "rules",
      "stability",
      "assumed",
    ]);
    expect(document.querySelectorAll("figure > figcaption > b").length).toBe(8);
    expect(words(document, "header")).toContain(input.result.reasons[0].message);
    for (const value of [...Object.values(source), ...input.result.notes])
      expect(words(document, "#assumed")).toContain(value);
    expect(words(document, "#next")).toContain(input.result.reasons[0].fix);
    expect(words(document, "pre")).toBe("luckcheck check 'a b'");
  });

  it("leaves out what does not apply", async () => {
    const document = await page(await sweep({ count: 1 }));
    expect(ids(document)).toEqual(["expect", "next", "luck", "equity", "assumed"]);
    expect(document.querySelector("pre, .sources, script")).toBeNull();
  });

  it("gives the growth and the worst fall of the rule and its benchmark", async () => {
    const returns = [0.25, -0.2, -0.25, 1, 0, 0, 0, 0];
    const input = await sweep({ count: 1, periods: 8, change: (values) => values.set(returns) });
    expect(words(await page(input), "#equity figcaption")).toMatch(
      /became 1\.50, .* was 40\.0%\. Cash ended at 1\.00/,
    );

    const benchmark = { name: "gold", returns: [0.1, 0.1, 0, 0, 0, 0, 0, 0] };
    const result = await check(input.universe, { benchmark });
    expect(words(await page({ ...input, result, benchmark }), "#equity figcaption")).toContain(
      "(gold) ended at 1.21",
    );
    // Eight days at 100% a year: 2 ** (8 / 365) is 1.0153.
    expect(words(await page({ ...input, benchmark: { rate: 0.999 } }), "#equity figcaption")).toContain(
      "ended at 1.02",
    );
  });

  it("shows the market, costs and delay where prices are known", async () => {
    const random = createRandom("market");
    let close = 100;
    const bars = dates(300).map((time) => {
      close *= 1 + 0.01 * random.normal();
      return { time, close };
    });
    const seer = bars.map((bar, day) => Number(bars[day + 1]?.close > bar.close || random.uniform() < 0.5));
    const universe = fromPositions({ prices: fromBars(bars), rules: { seer, hold: bars.map(() => 1) } });
    const result = await check(universe, { resamples: 1000 });
    const document = await page({ universe, result });
    expect(words(document, "#luck p")).toContain("has to beat both cash and");
    expect(words(document, "#equity")).toContain(
      `Buy and hold ended at ${(close / bars[0].close).toFixed(2)}`,
    );
    expect(words(document, "#expect")).toMatch(/turns over.* bp of the amount traded.*A day late/);
  });

  it("has a title, and folds the second opinions away", async () => {
    const input = await diagnosed(SCENARIOS.fail);
    const document = await page({ ...input, title: "Trend <study>" });
    expect([document.title, words(document, ".masthead b")]).toEqual([
      "Fail: Trend <study> · luckcheck",
      "Trend <study>",
    ]);
    expect(document.querySelectorAll("#stability > details:not([open])").length).toBe(3);
    const sources = [{ path: "out/grid.csv", format: "table", sha256: "" }];
    expect((await page({ ...input, sources })).title).toBe("Fail: Backtest review: grid.csv · luckcheck");
  });

  it("gives a row for each year", async () => {
    const change = (returns) => returns.fill(0).fill(0.1, 364, 366).fill(-0.5, 366, 367);
    const document = await page(await sweep({ count: 1, periods: 400, change }));
    const rows = [...document.querySelectorAll("#equity tbody tr")];
    expect(rows.map((row) => [...row.children].map((cell) => cell.textContent))).toEqual([
      ["2020", "+21.0%", "0.0%"],
      ["2021 (part)", "-50.0%", "50.0%"],
    ]);
  });

  it("draws a universe that is generated on each pass", async () => {
    const held = await sweep();
    const universe = fromGenerator({ dates: dates(300), rules: () => held.universe.rules });
    expect(await renderHtml({ ...held, universe })).toBe(await renderHtml(held));
  });

  it("stays under 2 MB for 10,000 rules, and says so if long names keep some out", async () => {
    const input = await sweep({
      count: 10_000,
      periods: 160,
      params: randomParams,
      options: { resamples: 50 },
    });
    const html = await renderHtml(input);
    expect(Buffer.byteLength(html)).toBeLessThan(2e6);
    expect(html).toContain("1 to 12 of 10,000");

    const long = (name) => createHash("shake256", { outputLength: 200 }).update(name).digest("base64");
    const rules = input.result.rules.map((rule) => ({ ...rule, name: long(rule.name) }));
    const cut = await renderHtml({ ...input, result: { ...input.result, rules } });
    expect(Buffer.byteLength(cut)).toBeLessThan(2e6);
    expect(cut).toContain("To keep this page small");
  });
});

describe("parameterGrid", () => {
  const gridOf = (entries) => {
    const rules = entries.map(([params, annualReturn], index) => ({
      name: `${index}`,
      params,
      annualReturn,
    }));
    return parameterGrid({ rule: rules[0], rules });
  };

  it("is absent when no parameter varies", () => {
    expect(
      gridOf([
        [{}, 1],
        [{}, 2],
      ]),
    ).toBeUndefined();
    expect(
      gridOf([
        [{ a: 1 }, 1],
        [{ a: 1 }, 2],
      ]),
    ).toBeUndefined();
  });

  it("orders numbers by size, takes medians, and leaves out rules of another kind", () => {
    const { axes, cells } = gridOf([
      [{ a: 10 }, 9],
      [{ a: 10 }, 2],
      [{ a: 10 }, 1],
      [{ a: 9 }, 4],
      [{ b: 1 }, 7],
    ]);
    expect(axes.map(({ labels }) => labels)).toEqual([["9", "10"]]);
    expect(cells).toEqual([
      { x: 1, y: 0, annualReturn: 2, holdsJudged: true },
      { x: 0, y: 0, annualReturn: 4, holdsJudged: false },
    ]);
  });

  it("finds the two of five parameters that matter, despite a ruined rule", () => {
    const entries = Array.from({ length: 400 }, (_, index) => randomParams(index)).map((params, index) => [
      params,
      index === 9 ? -1 : params.stop / 10 + (params.filter === "trend" ? 0.005 : 0),
    ]);
    const { axes, varied } = gridOf(entries);
    expect([varied, ...axes.map(({ key, isGrouped }) => [key, isGrouped])]).toEqual([
      5,
      ["stop", true],
      ["filter", false],
    ]);
  });
});
