// TradingView has no optimizer. These two browser extensions step through its inputs, and list each report's totals.
import type { TotalsTable } from "@luckcheck/core";
import { findHeader, type HeaderAt } from "../../2-cells/sheet.ts";
import { tableAt } from "../../3-tables/table.ts";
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

/** The headings follow TradingView's, which has renamed its figures several times. */
const PROFIT = /^(net|total) (profit|p&l|pnl)(: all)?$/i;
const ASSISTANT = [/^__./, /^(_setTime_|comment|(net|total) (profit|p&l|pnl)(: all)?)$/i];
/** As in `BTCUSD:1h Cross - 100_max_Total PnL_annealing.csv`. */
const RUN = /_(max|min)_(.+)_(random|brute.force|annealing|sequential|random.improvement)(?: ?\(\d+\))?$/i;
const FILTERED = /^bell?ow filtered results/i;

const OPTIPIE = ["PARAMETERS", "NETPROFITAMOUNT", "CLOSEDTRADES"];
/** The inputs follow it. The extension spells it so. */
const LAST_TOTAL = "AVGERAGEBARSINTRADES";

/** TradingView Assistant's results. The trials that its filter rejected come after a marker row, and count. */
export const tradingViewAssistant: Format = {
  id: "tradingview-assistant",

  recognises: async (file) => findHeader(await file.preview(), ASSISTANT) !== undefined,

  async *read(file, context) {
    const all = tableAt(findHeader(await file.sheets(), ASSISTANT) as HeaderAt, context);
    const comments = all.texts("comment");
    const marker = comments.findIndex((comment) => FILTERED.test(comment));
    const results = all.filter((row) => row !== marker);
    const columns = [...results.header.keys()].filter((column) => results.header[column].startsWith("__"));
    const inputs = inputsIn(results, columns).map(([name, values]) => [name.slice(2), values] as const);
    const profit = results.find(PROFIT);
    const table = totalsIn(results, inputs, {
      profit,
      trades: results.find(/^total (closed )?trades(: all)?$/i),
      profitFactor: results.find(/^profit factor(: all)?$/i),
    });
    const [, goal = "max", figure = "", method = ""] = RUN.exec(file.name) ?? [];
    const scores = figuresIn(results, (figure && results.find(figure)) || profit)
      .slice(0, marker < 0 ? undefined : marker)
      .map((score) => (goal === "max" ? score : -score));
    const trials = results.length;
    const steering = method ? steeringOf(method) : gapsIn(table, trials);
    yield { totalsOnly: { trials, table, fix: adviceFor(table, highest(scores)), steering } };
  },
};

/** OptiPie's report. It always steps through a grid, and skips the trials that made no trade. */
export const optiPie: Format = {
  id: "optipie",

  recognises: async (file) => findHeader(await file.preview(), OPTIPIE) !== undefined,

  async *read(file, context) {
    // It does not quote a heading that holds a comma, so the values are taken from its column of them all.
    const results = tableAt(
      { ...(findHeader(await file.sheets(), OPTIPIE) as HeaderAt), isRagged: true },
      context,
    );
    const settings = results.texts("PARAMETERS").map((text) => text.split(/, /));
    const names = results.header.slice((results.find(LAST_TOTAL) ?? Infinity) + 1);
    const inputs = (settings[0] ?? []).map((_, input) => {
      const name = names.length === settings[0].length ? names[input] : `input ${input + 1}`;
      return [name, settings.map((values) => values[input])] as const;
    });
    const columns = { profit: "NETPROFITAMOUNT", trades: "CLOSEDTRADES", profitFactor: "PROFITFACTOR" };
    const table = totalsIn(results, inputs, columns);
    yield { totalsOnly: { trials: results.length, table, fix: adviceFor(table, mostProfitable(table)) } };
  },
};

function steeringOf(method: string): string | undefined {
  if (/^(random|brute.force)$/i.test(method)) return undefined;
  return `The file's name says that the search's method was "${method}", which steers toward its best results.`;
}

function adviceFor(table: TotalsTable, best: number): string {
  return `Give the strategy the inputs of the best${describeRow(table, best)}, download its report from the Strategy Tester, and add that file.`;
}
