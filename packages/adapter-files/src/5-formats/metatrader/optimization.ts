import { InputError } from "@luckcheck/core";
import type { Sheet } from "../../2-cells/sheet.ts";
import { filled } from "../../3-tables/sections.ts";
import { tableAt } from "../../3-tables/table.ts";
import type { Finding } from "../../4-trials/finding.ts";
import { optimizerFindings } from "../../4-trials/optimizer.ts";
import type { Format } from "../format.ts";
import { SERIES_FIX } from "./heading.ts";

/** Columns of totals before those of the inputs, `Pass` included. */
const TOTALS = 10;

/** MetaTrader 5's optimization results: one row of totals for each pass. */
export const metaTraderOptimization: Format = {
  id: "metatrader-optimization",

  recognises: ({ kind, headText }) =>
    kind === "markup" && headText.includes("<Workbook") && /MetaQuotes|Tester Optimizator/.test(headText),

  async *read(file) {
    const [sheet] = await file.sheets();
    const table = tableAt({ sheet, header: 0 }, {});
    const pass = table.find("Pass") ?? 0;
    // Passes count from 0, and the terminal's filters can hide some.
    const trials = countPasses(table.texts(pass), 1);
    const inputs = [...table.header.keys()].slice((table.find("Trades") ?? TOTALS - 1) + 1);
    yield* optimizerFindings(
      trials,
      inputs.map((column) => table.texts(column)),
      SERIES_FIX,
    );
  },
};

/** MetaTrader 4's optimization report, which by default hides the passes that lost. They count from 1. */
export function passesIn({ rows }: Sheet, page: string): Iterable<Finding> {
  const passes = rows.filter((row) => filled(row).length >= 6).slice(1);
  // Each pass has its inputs in a tooltip, like `Fast=5; Slow=50; `.
  const settings = Array.from(page.matchAll(/<td title="([^"]*)"/g), ([, title]) => title.split(";"));
  const inputs = (settings[0] ?? []).map((_, input) => settings.map((values) => values[input]));
  return optimizerFindings(
    countPasses(
      passes.map(([pass]) => String(pass)),
      0,
    ),
    inputs,
    SERIES_FIX,
  );
}

function countPasses(passes: readonly string[], offset: number): number {
  if (passes.length === 0)
    throw new InputError("It has neither trades nor passes.", {
      fix: "Save it again from the Strategy Tester.",
    });
  return passes.reduce(
    (most, pass) => (/^\d{1,9}$/.test(pass) ? Math.max(most, Number(pass) + offset) : most),
    passes.length,
  );
}
