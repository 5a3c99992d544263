import { advise, type Day, formatDay, InputError, option, toDay } from "@luckcheck/core";
import { findHeader } from "../../2-cells/sheet.ts";
import { tableAt } from "../../3-tables/table.ts";
import { parseTimes } from "../../3-tables/times.ts";
import { reportFindings } from "../../4-trials/trades/trade-report.ts";
import type { Format } from "../format.ts";
import { readDeals } from "./deals.ts";
import { headingOf, inputsOf, matchPeriod, totalAbove } from "./heading.ts";

const PERIOD = /^[^()]*\((\d{4}\.\d\d\.\d\d) - (\d{4}\.\d\d\.\d\d)\)$/;

/** The Strategy Tester's report, as HTML or XLSX. It has the balance only, so its series is realised. */
export const metaTrader5: Format = {
  id: "metatrader-5",

  recognises: async (file) => matchPeriod((await file.preview())[0], PERIOD) !== undefined,

  isSideFile: ({ path, kind }) => kind === "binary" && /\.(png|gif)$/i.test(path),

  async *read(file, context) {
    const [sheet] = await file.sheets();
    // The deals come last, and start with the deposit. Their types are never translated.
    const deposit = sheet.rows.findIndex((row) => row[3] === "balance");
    if (deposit < 1)
      throw new InputError("The report has no deals.", { fix: "Save it again from the Strategy Tester." });
    const rows = tableAt({ sheet, header: deposit - 1, isRagged: true }, { ...context, decimal: "point" });
    const types = rows.texts(3);
    const { trades, legs, transfers } = readDeals(rows.filter((row) => types[row] !== ""));
    const heading = headingOf(sheet, deposit);
    const [, start, end] = matchPeriod(sheet, PERIOD) as RegExpExecArray;
    // The end date itself is not tested.
    const lastDay = formatDay((toDay(end.replaceAll(".", "-")) - 1) as Day);
    const [from, to] = parseTimes([`${start} 00:00`, `${lastDay} 23:59:59`], context) as string[];
    yield* reportFindings(
      {
        name: file.name,
        params: inputsOf(heading),
        trades,
        legs,
        capital: transfers[0].amount,
        transfers: transfers.slice(1),
        total: totalAbove(heading, 1),
        range: { from, to },
      },
      context,
    );
  },
};

/** The tester's graph as CSV. It looks like an equity curve, and would be misread as one. */
export const metaTraderGraph: Format = {
  id: "metatrader-graph",

  recognises: async (file) =>
    findHeader(await file.preview(), [/^<DATE>$/i, /^<BALANCE>$/i, /^<EQUITY>$/i]) !== undefined,

  // biome-ignore lint/correctness/useYield: it is recognised only to be refused
  async *read() {
    throw new InputError(
      "A tester graph is not a daily curve: it keeps events and extremes, and skips most days with an open position.",
      {
        fix: advise`Give the tester report (HTML or XLSX) with ${option("prices")}, or record daily equity with the Luckcheck.mqh recorder.`,
      },
    );
  },
};
