import { DOMParser, parseHTML } from "linkedom";
import { marked } from "marked";
import { describe, expect, it } from "vitest";
import { printable } from "../src/escape.ts";
import { renderJUnit, renderMarkdown } from "../src/index.ts";
import { HOSTILE, SCENARIOS, sweep } from "./scenarios.ts";

const checked = async (name) => ({ name, result: (await sweep(SCENARIOS[name])).result });
const gates = [
  ...(await Promise.all(["pass", "fail", "inconclusive"].map(checked))),
  { name: "lost", error: "No such file." },
];
const hostile = HOSTILE.flatMap((name) => {
  const { result } = gates[1];
  return [
    { name, result: { ...result, rule: { ...result.rule, name }, notes: [name] } },
    { name, error: name },
  ];
});
const texts = (root, selector) =>
  [...root.querySelectorAll(selector)].map((node) => node.textContent.replaceAll("\u200b", ""));

describe("renderMarkdown", () => {
  const shown = (list) => parseHTML(`<html>${marked.parse(renderMarkdown(list))}</html>`).document;

  it("opens with a row for each gate, then explains each", () => {
    const page = shown(gates);
    expect(texts(page.querySelector("table"), "td:nth-child(2)")).toEqual([
      "✅ Pass",
      "❌ Fail",
      "⚠️ Inconclusive",
      "🛑 Could not run",
    ]);
    const all = page.documentElement.textContent;
    for (const words of ["No such file.", gates[1].result.reasons[0].message, gates[2].result.reasons[0].fix])
      expect(all).toContain(words);
  });

  it("has no overview for one gate", () => {
    expect(texts(shown([gates[0]]), "th")).toEqual(["Best rule", "rule 0 (lookback 10)"]);
  });

  it("keeps names as text", () => {
    const page = shown(hostile);
    expect(texts(page, "a, img, script, svg, em, code, del, h1")).toEqual([]);
    expect(texts(page.querySelector("table"), "td:first-child")).toEqual(
      hostile.map(({ name }) => printable(name)),
    );
    expect(renderMarkdown(hostile)).not.toMatch(/@team|#12|:warning:/);
  });
});

describe("renderJUnit", () => {
  const parsed = (list) => new DOMParser().parseFromString(renderJUnit(list), "text/xml");

  it("lets only a pass succeed", () => {
    const suite = parsed(gates).querySelector("testsuite");
    expect(["tests", "failures", "errors"].map((name) => suite.getAttribute(name))).toEqual(["4", "2", "1"]);
    expect(
      [...suite.children].map(({ children: [child] }) => [child.localName, child.getAttribute("type")]),
    ).toEqual([
      ["system-out", null],
      ["failure", "fail"],
      ["failure", "inconclusive"],
      ["error", "error"],
    ]);
  });

  it("keeps names as text", () => {
    const xml = parsed(hostile);
    expect(xml.querySelectorAll("*").length).toBe(2 + 2 * hostile.length);
    expect(texts(xml, "error")).toEqual(HOSTILE.map(printable));
  });
});

it.each([renderMarkdown, renderJUnit])("gives a CI runner no command and no control character", (render) => {
  const output = render(hostile);
  expect(output).not.toMatch(/^\s*::|##\w*\[/m);
  expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cs}]/u);
});
