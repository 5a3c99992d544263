import { advise, type Day, formatDay, InputError, option, toDay } from "@luckcheck/core";
import { findHeader } from "../../2-cells/sheet.ts";
import { parseTimes } from "../../3-tables/times.ts";
import { reportFindings } from "../../4-trials/trades/trade-report.ts";
import type { Format } from "../format.ts";
import { isDealRow, partEntries, readDealRows } from "./deal-rows.ts";
import { pairDeals } from "./deals.ts";
import { headingOf, inputsOf, matchPeriod, totalAbove } from "./heading.ts";

const PERIOD = /^[^()]*\((\d{4}\.\d\d\.\d\d) - (\d{4}\.\d\d\.\d\d)\)$/;

/** The Strategy Tester's report, as HTML or XLSX. It has the balance only, so its series is realised. */
export const metaTrader5: Format = {
  id: "metatrader-5",

  recognises: async (file) => matchPeriod((await file.preview())[0], PERIOD) !== undefined,

  isSideFile: ({ path, kind }) => kind === "binary" && /\.(png|gif)$/i.test(path),

  async *read(file, context) {
    const [sheet] = await file.sheets();
    const listed = readDealRows(sheet, context);
    const { deals, transfers } = partEntries(listed?.entries ?? [], ({ type }) => type !== "balance");
    if (transfers.length === 0)
      throw new InputError("The report has no deals.", { fix: "Save it again from the Strategy Tester." });
    const fix = "Deals are missing: save the report again, once the test has finished.";
    const { trades, legs } = pairDeals(deals, { fix });
    const heading = headingOf(sheet, sheet.rows.findIndex(isDealRow));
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
