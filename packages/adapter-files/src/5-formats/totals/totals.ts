import { type Cell, findColumn, type Row } from "../../2-cells/sheet.ts";
import { findRole } from "../../3-tables/headings.ts";
import { hasHeader, loadTables, previewOf } from "../../3-tables/load.ts";
import type { Table } from "../../3-tables/table.ts";
import { isTime } from "../../3-tables/times.ts";
import type { Finding } from "../../4-trials/finding.ts";
import { highest, inputsIn } from "../../4-trials/optimizer.ts";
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
    const isDate = (cell: Cell): boolean =>
      /\d\D+\d/.test(String(cell)) && !/^[\d.]+$/.test(String(cell)) && isTime(cell);
    const sheets = await previewOf(file);
    // Totals may list each trial's start and end, but on a sheet of their own, dates are a record's.
    const isDated = sheets.some(({ rows }) => {
      const top = rows.slice(0, 30);
      const width = sheets.length > 1 && !top.some(isTotalsHeader) ? 30 : 1;
      return top.filter((row) => row.slice(0, width).some(isDate)).length > 1;
    });
    return !isDated && !options.values && hasHeader(file, isTotalsHeader);
  },
  async *read(file, options): AsyncGenerator<Finding> {
    const [{ table }] = await loadTables(file, options, (row) => isStudy(row) || isTotalsHeader(row));
    if (isStudy(table.header)) yield { search: { kind: "adaptive" } };
    yield {
      totalsOnly: {
        trials: table.length,
        fix: `Add the returns or equity of the best${bestIn(table)}, or of every trial, as docs/python.md shows for Python.`,
      },
    };
  },
};

/** Where a table has one score, its other columns are the inputs. */
function bestIn(table: Table): string {
  const isScore = (column: number): boolean => SCORES.some((score) => score.test(table.header[column]));
  const columns = [...table.header.keys()];
  const [score, another] = columns.filter(isScore);
  if (score === undefined || another !== undefined || /drawdown/i.test(table.header[score])) return "";
  const row = highest(table.numbersOrBlanks(score));
  const inputs = inputsIn(
    table,
    columns.filter((column) => column !== score && table.header[column]),
  );
  return inputs.length > 0 ? ` (${inputs.map(([name, values]) => `${name}=${values[row]}`).join(", ")})` : "";
}

export function isTotalsHeader(row: Row): boolean {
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
