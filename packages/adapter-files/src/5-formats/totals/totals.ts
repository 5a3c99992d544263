import { findColumn, type Row } from "../../2-cells/sheet.ts";
import { findRole } from "../../3-tables/headings.ts";
import { hasHeader, loadTables, previewOf } from "../../3-tables/load.ts";
import { isTime } from "../../3-tables/times.ts";
import type { Finding } from "../../4-trials/finding.ts";
import type { Format } from "../format.ts";

/** As backtesting.py, vectorbt and bt name them. */
const SCORES = [
  /^(return|equity (final|peak)|win rate|max\.? drawdown|cagr|total return)\b.*\[[%$]\]$/i,
  /^(total[ _]return|(sharpe|sortino|calmar)([ _]ratio)?|profit[ _]factor|win[ _]rate|sqn|cagr|<lambda>)$/i,
];
/** Optuna's `trials_dataframe()`. */
const STUDY = ["number", "state", "datetime_start"];

/** A row of scores for each trial, such as backtesting.py's heatmap. It only counts the trials. */
export const totals: Format = {
  id: "totals",
  async recognises(file, options) {
    if (await hasHeader(file, isStudy)) return true;
    const isDated = (await previewOf(file)).some(
      ({ rows }) =>
        rows
          .slice(0, 30)
          .filter(
            ([first]) => /\d\D+\d/.test(String(first)) && !/^[\d.]+$/.test(String(first)) && isTime(first),
          ).length > 1,
    );
    return !isDated && !options.values && hasHeader(file, isHeader);
  },
  async *read(file, options): AsyncGenerator<Finding> {
    const [{ table }] = await loadTables(file, options, (row) => isStudy(row) || isHeader(row));
    if (isStudy(table.header)) yield { search: { kind: "adaptive" } };
    yield {
      totalsOnly: {
        trials: table.length,
        fix: "Save each trial's returns or equity too, as docs/python.md shows for Python, and pass both files.",
      },
    };
  },
};

function isHeader(row: Row): boolean {
  return (
    findColumn(row, ...SCORES) !== undefined &&
    findRole(row, "date", {}) === undefined &&
    findColumn(row, /^(entry|exit|open|close|buy|sell).?(time|date)/i) === undefined &&
    !row.some((cell) => /^[-\d.,]+%?$/.test(String(cell)))
  );
}

function isStudy(row: Row): boolean {
  return STUDY.every((heading) => findColumn(row, heading) !== undefined);
}
