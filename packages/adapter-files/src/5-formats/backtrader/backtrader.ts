import { InputError, type Params } from "@luckcheck/core";
import { findColumn, findHeader, type Row } from "../../2-cells/sheet.ts";
import { byDate } from "../../3-tables/dates.ts";
import { toParam } from "../../3-tables/load.ts";
import { tableAt } from "../../3-tables/table.ts";
import type { Finding } from "../../4-trials/finding.ts";
import type { Format } from "../format.ts";

const HEADINGS = ["Id", "len", "datetime"];

/** `WriterFile(csv=True)`: for each run, a row for each bar and then a summary. */
export const backtrader: Format = {
  id: "backtrader",
  recognises: async (file) => findHeader(await file.preview(), HEADINGS) !== undefined,
  async *read(file, options): AsyncGenerator<Finding> {
    const [sheet] = await file.sheets();
    const { rows } = sheet;
    const headers = [...rows.keys()].filter((row) => /^id$/i.test(String(rows[row][0])));
    for (const [run, header] of headers.entries()) {
      const next = headers[run + 1] ?? rows.length;
      const length = rows.slice(header, next).findIndex(([first]) => /^={10}/.test(String(first)));
      if (length < 0)
        throw new InputError("The run has no summary, so it did not finish.", {
          place: `row ${header + 1}`,
          fix: "Run it again.",
        });
      const broker = findColumn(rows[header], "Broker") ?? Infinity;
      const value = rows[header].findIndex(
        (heading, column) => column > broker && /^value$/i.test(String(heading)),
      );
      if (value < 0)
        throw new InputError("It has no broker value.", {
          place: `row ${header + 1}`,
          fix: "Run Cerebro with stdstats=True.",
        });
      // The first datetime is the feed's; the strategy's is a day ordinal.
      const { table, times } = byDate(tableAt({ sheet, header, end: header + length }, options), "datetime");
      const summary = rows.slice(header + length, next);
      const [capital, end] = ["Begin", "End"].map((label) =>
        Number(fieldsAfter(summary, "- Value:")[label] ?? Number.NaN),
      );
      const totals =
        capital > 0 && Number.isFinite(end)
          ? { capital, stated: { netProfit: end - capital, tolerance: 0.01 } }
          : {};
      yield {
        trial: {
          name: headers.length > 1 ? `${file.name} ${run + 1}` : file.name,
          params: fieldsAfter(summary, "- Params:"),
          times,
          equity: table.requiredNumbers(value),
          ...totals,
        },
      };
    }
  },
};

/** The `- name: value` lines under the first `title`. */
function fieldsAfter(summary: readonly Row[], title: string): Params {
  const fields: Record<string, Params[string]> = {};
  const start = summary.findIndex(([first]) => first === title);
  for (const row of start < 0 ? [] : summary.slice(start + 1)) {
    const [, name, value] = /^- (.+?): (.+)$/.exec(String(row[0])) ?? [];
    if (!name) break;
    fields[name] = toParam(value);
  }
  return fields;
}
