// The sections on what trading the rule would be like.
import type { CheckResult } from "@luckcheck/core";
import { expectation, expectedIn, origin, prospects, spellRows, whyUnknown, windowRows } from "../outlook.ts";
import { fanChart } from "./charts/fan.ts";
import { walkForwardChart } from "./charts/walk-forward.ts";
import { type Content, factList, folded, html, section, table } from "./markup.ts";

/** A longer table is folded away. */
const MOST_ROWS = 25;

export function whatToExpect(result: CheckResult): Content {
  const expected = expectedIn(result);
  // These two are told at more length.
  const facts = prospects(result).filter(
    ({ label }) => label !== "Walk-forward" && (expected || label !== "Expect"),
  );
  return section(
    "expect",
    "What to expect",
    html`<p><b>${expectation(result)}</b> ${expected ? origin(expected) : whyUnknown(result)}</p>`,
    expected && fanChart(result, expected.drawdown),
    factList(facts),
    !result.cost &&
      html`<p class="aside">Costs and delay are measured where the positions or trades are known, or follow from the prices.</p>`,
  );
}

export function spellTables({ folds, years }: CheckResult): Content {
  return (
    [
      ["Fold", folds],
      ["Year", years],
    ] as const
  ).map(([unit, spells]) => {
    if (!spells) return undefined;
    const [title, rows] = [
      `${unit} by ${unit.toLowerCase()}`,
      table(spellRows(unit, spells), unit === "Fold" ? 2 : 1),
    ];
    return spells.length > MOST_ROWS ? folded(title, rows) : [html`<h3>${title}</h3>`, rows];
  });
}

export function didOptimizingHelp(result: CheckResult): Content {
  const { walkForward } = result;
  return (
    walkForward &&
    section(
      "walk-forward",
      "Did optimizing help?",
      html`<p>A walk-forward test, replayed from the trials: take the rule with the best return over a quarter of the history,
trade it for a third as long, and choose again.</p>`,
      walkForwardChart(walkForward),
      folded("Window by window, in yearly returns", table(windowRows(result, walkForward), 2)),
    )
  );
}
