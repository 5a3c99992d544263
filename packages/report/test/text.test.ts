import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { createRandom } from "@luckcheck/core";
import { describe, expect, it } from "vitest";
import { rerunOf } from "../../core/test/support.ts";
import { luckHistogram } from "../src/histogram.ts";
import { renderText } from "../src/index.ts";
import { decimal, pValue, signedPercent } from "../src/numbers.ts";
import { diagnosed, HOSTILE, SCENARIOS, sweep } from "./scenarios.ts";

/** The words, without the rail and the wrapping. */
const prose = (text) => text.replace(/^[┌│└]/gm, "").replace(/\s+/g, " ");

describe("renderText", () => {
  it.each(["pass", "fail", "inconclusive"])(
    "leads with %s, and gives each reason its next step",
    async (verdict) => {
      const { result } = await sweep(SCENARIOS[verdict]);
      const text = renderText(result);
      expect(text.startsWith(`┌ ${verdict.toUpperCase()}: `)).toBe(true);
      for (const { message, fix } of result.reasons) expect(prose(text)).toContain(`${message} Next: ${fix}`);
      for (const note of result.notes) expect(prose(text)).toContain(note);
      expect(text.split("\n").length).toBeLessThan(36);
    },
  );

  it("fits 80 columns for an optimizer's pick, and claims no lead that the rule lacks", async () => {
    const { result } = await sweep(SCENARIOS.inconclusive);
    const text = renderText({
      ...result,
      rule: { ...result.rule, chosenBy: "optimizer" },
      cost: { unit: "fraction-traded", turnover: 6, losesPass: 0, losesProfit: 0.029 },
      delay: { annualReturn: 0.2, keepsPass: false },
    });
    expect(text.split("\n").filter((line) => line.length > 80)).toEqual([]);
    expect(prose(text)).toContain("an extra 290 bp of the amount traded takes all its profit");
    expect(prose(text)).not.toContain("lead over luck");
  });

  it("leaves out a count that reruns have made needless", async () => {
    const { result } = await sweep(SCENARIOS.pass);
    const confirmations = [
      { method: "space", pValue: 1 },
      { method: "rerun", pValue: 0.033 },
    ];
    expect(prose(renderText({ ...result, pValue: 0.033, confirmations }))).toContain(
      "Second test 0.033 with the search run again",
    );
  });

  it.each([
    ["later", "On days that the search never saw, luck alone does this well at most 0.06% of the time."],
    ["rerun", "Run again on shuffled prices, the same search does this well at most 0.06% of the time."],
  ])("credits a pass after 300 tries to the %s test that it rests on", async (method, sentence) => {
    const { result } = await sweep(SCENARIOS.pass);
    const confirmations = [{ method, pValue: 0.0004 }];
    const search = { ...result.search, trials: 300 };
    expect(prose(renderText({ ...result, pValue: 0.0006, search, confirmations }))).toContain(sentence);
  });

  it("states the figures of the result", async () => {
    const { result } = await sweep();
    const text = renderText({
      ...result,
      pValue: 0.5312,
      rule: { ...result.rule, name: "sma 5/50", pValueAlone: 0.0123, annualReturn: 0.081 },
      search: { ...result.search, trials: 1200 },
      luck: { unit: "annual-return", median: 0.085, hurdle: 0.152, observed: 0.081 },
    });
    for (const figure of [
      "sma 5/50",
      "1,200 (20 with returns)",
      "0.012 alone, 0.53 corrected",
      "+8.5% a year",
    ])
      expect(prose(text)).toContain(figure);
  });

  it("does not blame the p-value for a failed second test", async () => {
    const { universe } = await sweep({ edge: 0.003 });
    const { result } = await sweep({ edge: 0.003, options: { rerun: rerunOf(universe, 0.4) } });
    expect(prose(renderText(result))).toMatch(
      /FAIL: .* failed a second, stricter test.*0\.40 with the search run again/,
    );
  });

  it.each(Object.entries(SCENARIOS))("fits 80 columns, with no broken number: %s", async (_, scenario) => {
    const { result, diagnostics } = await diagnosed(scenario);
    const text = renderText(result, { diagnostics });
    expect(text.split("\n").filter((line) => line.length > 80)).toEqual([]);
    expect(text).not.toMatch(/NaN|undefined|Infinity/);
  });

  it("marks the rule at its place on the histogram's axis", async () => {
    const { result } = await sweep();
    const nullDistribution = Float64Array.from({ length: 101 }, (_, index) => index / 100);
    for (const observed of [0, 0.3, 0.7, 1]) {
      const lines = renderText({
        ...result,
        nullDistribution,
        luck: { ...result.luck, observed, hurdle: 0.95 },
      }).split("\n");
      const row = lines.findIndex((line) => line.includes("──"));
      const axis = /[─═]+/.exec(lines[row]);
      const place = (lines[row + 1].indexOf("▲") - axis.index) / axis[0].length;
      expect(Math.abs(place - observed)).toBeLessThan(0.02);
    }
  });

  it("adds only colour with `color`, and second opinions with `diagnostics`", async () => {
    const { result, diagnostics } = await diagnosed();
    const [plain, coloured] = [renderText(result), renderText(result, { color: true })];
    expect(coloured).not.toBe(plain);
    expect(stripVTControlCharacters(coloured)).toBe(plain);
    expect(plain).not.toContain("Overfitting");
    expect(renderText(result, { diagnostics })).toContain("Overfitting");
  });

  it("renders a result that has been through JSON, without the histogram", async () => {
    const { result } = await sweep();
    expect(renderText(result)).toContain("▲");
    expect(renderText(JSON.parse(JSON.stringify(result)))).toMatch(/^┌ FAIL[^▲]*$/);
  });

  it("keeps any name from the start of a line and from the terminal", async () => {
    const { result } = await sweep();
    const random = createRandom("names");
    const pieces = [...HOSTILE, " ", "\n", "#", "[", "\u2028", "\x85"];
    for (let round = 0; round < 300; round++) {
      const name = Array.from({ length: 4 }, () => pieces[random.below(pieces.length)]).join("");
      const named = { rule: { ...result.rule, name }, notes: [name], benchmarks: [{ name, pValue: 1 }] };
      for (const line of renderText({ ...result, ...named }).split("\n")) {
        expect(line).toMatch(/^[┌│└][^\p{Cc}\p{Cs}\p{Zl}\p{Bidi_Control}]{0,79}$/u);
        expect(line).not.toMatch(/##\w*\[/);
      }
    }
  });

  it("loads no chart library", () => {
    const hook = `export const resolve = (name, context, next) => {
      if (/plot|linkedom/.test(name)) throw new Error("loaded " + name);
      return next(name, context);
    }`;
    const script = `
      import { register } from "node:module";
      register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
      const { renderHtml } = await import("./src/index.ts");
      await renderHtml({}).catch((error) => console.log(error.message));`;
    const { stdout } = spawnSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script], {
      cwd: fileURLToPath(new URL("..", import.meta.url)),
      encoding: "utf8",
    });
    // The import got through, and the same hook then stopped renderHtml.
    expect(stdout).toMatch(/^loaded /);
  });
});

describe("numbers", () => {
  it("never rounds a p-value across alpha", () => {
    expect([0.0504, 0.04996, 0.05, 0.0001].map((value) => pValue(value, 0.05))).toEqual([
      "0.0504",
      "0.050",
      "0.050",
      "0.0001",
    ]);
    const random = createRandom("p");
    for (let round = 0; round < 1000; round++) {
      const alpha = [0.05, 0.01, 0.0125][round % 3];
      const value = alpha * (1 + 0.01 * random.normal());
      expect(Number(pValue(value, alpha)) <= alpha).toBe(value <= alpha);
    }
  });

  it("writes returns of any size briefly", () => {
    expect([0, -1, 0.1234, 12.345, 1e20].map(signedPercent)).toEqual([
      "0.0%",
      "-100%",
      "+12.3%",
      "+1,235%",
      "+1.0e+22%",
    ]);
    expect(decimal(-1234567.891)).toBe("-1,234,567.89");
  });
});

describe("luckHistogram", () => {
  it.each(["fail", "a ruined rule"])(
    "counts every resample, between the edges of its bin: %s",
    async (name) => {
      const { result } = await sweep(SCENARIOS[name]);
      const { counts, edge, isLogarithmic } = luckHistogram(result, 20);
      const inside = (bin) => (score) =>
        (bin === 0 || score >= edge(bin)) && (bin === 19 || score < edge(bin + 1));
      expect(counts).toEqual(counts.map((_, bin) => result.nullDistribution.filter(inside(bin)).length));
      expect(isLogarithmic).toBe(name === "a ruined rule");
    },
  );
});
