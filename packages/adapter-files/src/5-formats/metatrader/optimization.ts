import { advise, type Day, InputError, option, type TotalsTable, toDay } from "@luckcheck/core";
import { findHeader, type Sheet } from "../../2-cells/sheet.ts";
import { filled } from "../../3-tables/sections.ts";
import { type Table, tableAt } from "../../3-tables/table.ts";
import { isTime } from "../../3-tables/times.ts";
import type { TotalsOnly } from "../../4-trials/finding.ts";
import {
  describeRow,
  figuresIn,
  gapsIn,
  highest,
  inputsIn,
  mostProfitable,
  totalsIn,
} from "../../4-trials/optimizer.ts";
import type { Format } from "../format.ts";

const HEADER = ["Pass", "Profit", "Expected Payoff", "Trades"];
/** Columns of totals before those of the inputs, `Pass` included. */
const TOTALS = 10;
const TESTED_UNTIL = /<Title>[^<]*-(\d{4})\.(\d\d)\.(\d\d)<\/Title>/;

/** MetaTrader 5's optimization or forward results, as exported or saved again: one row of totals for each pass. */
export const metaTraderOptimization: Format = {
  id: "metatrader-optimization",

  async recognises(file) {
    const { kind, headText } = file;
    if (kind === "markup" && headText.includes("<Workbook") && /MetaQuotes|Tester Optimizator/.test(headText))
      return true;
    return findHeader(await file.preview(), HEADER) !== undefined;
  },

  async *read(file, context) {
    const sheets = await file.sheets();
    const results = tableAt(findHeader(sheets, HEADER) ?? { sheet: sheets[0], header: 0 }, context);
    const inputs = [...results.header.keys()].filter(
      (column) => column >= (results.find("Trades") ?? TOTALS - 1) + 1 || column === results.find("Symbol"),
    );
    const columns = { profit: "Profit", trades: "Trades", profitFactor: "Profit Factor" };
    const table = totalsIn(results, inputsIn(results, inputs), columns);
    const passes = results.texts(results.find("Pass") ?? 0);
    const best = highest(figuresIn(results, results.find("Back Result", "Result", "Profit")));
    // Passes count from 0, and the terminal's filters can hide some.
    const totals = totalsOf(table, passes, 1, best);
    yield { totalsOnly: isForward(results) ? asForward(totals, table, best, file.headText) : totals };
  },
};

/** MetaTrader 4's optimization report, which by default hides the passes that lost. They count from 1. */
export function passesIn({ rows }: Sheet, page: string): TotalsOnly {
  const results = tableAt(
    { sheet: { rows: rows.map(filled).filter((row) => row.length >= 6) }, header: 0 },
    {},
  );
  // Each pass has its inputs in a tooltip, like `Fast=5; Slow=50; `.
  const settings = Array.from(page.matchAll(/<td title="([^"]*)"/g), ([, title]) =>
    title.split(";").map((setting) => setting.trim().split("=")),
  );
  const inputs = (settings[0] ?? []).map(
    ([name], input) => [name, settings.map((values) => values[input]?.[1] ?? "")] as const,
  );
  const table = totalsIn(results, inputs, { profit: 1, trades: 2, profitFactor: 3 });
  return totalsOf(table, results.texts(0), 0, mostProfitable(table));
}

function totalsOf(table: TotalsTable, passes: readonly string[], offset: number, best: number): TotalsOnly {
  if (passes.length === 0)
    throw new InputError("It has neither trades nor passes.", {
      fix: "Save it again from the Strategy Tester.",
    });
  const trials = passes.reduce(
    (most, pass) => (/^\d{1,9}$/.test(pass) ? Math.max(most, Number(pass) + offset) : most),
    passes.length,
  );
  const fix = `Run a single test of the best, pass ${passes[best]}${describeRow(table, best)}, save its report, and add that file.`;
  return { trials, table, fix, steering: gapsIn(table, trials) };
}

function isForward(results: Table): boolean {
  return results.find("Forward Result") !== undefined;
}

function asForward(totals: TotalsOnly, table: TotalsTable, pick: number, head: string): TotalsOnly {
  const end = TESTED_UNTIL.exec(head)?.slice(1).join("-");
  // The end date itself is not tested.
  const until = end && isTime(end) ? ((toDay(end) - 1) as Day) : undefined;
  return {
    trials: totals.trials,
    table: { ...table, forward: { pick, until } },
    fix: advise`${totals.fix} Test it on the optimization's dates. Its report on the forward dates then goes in with ${option("later")}.`,
    steering:
      (totals.steering || table.rows.length < totals.trials || undefined) &&
      "A forward table lists only the best passes, so without the optimization's own table the search is taken to be adaptive.",
  };
}
