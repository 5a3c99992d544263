import { advise, InputError, option } from "@luckcheck/core";
import { findColumn } from "../../2-cells/sheet.ts";
import { CLOSE_HEADINGS, EQUITY_HEADINGS, isCost, listNames, subjectOf } from "../../3-tables/headings.ts";
import { isMissing, isNumeric } from "../../3-tables/numbers.ts";
import type { Table } from "../../3-tables/table.ts";
import { isGross, isNet } from "./lookalikes.ts";

/** A backtest's data frame often has `return = close.pct_change()`, which is not what the rule made. */
export function refuseMarketReturn(table: Table, column: number): void {
  const close = findColumn(table.header, ...CLOSE_HEADINGS);
  if (close === undefined || !isChangeIn(table, column, close)) return;
  throw new InputError(
    `The column "${table.header[column]}" is the change in "${table.header[close]}", so it is the market's return.`,
    {
      fix: advise`Name the rule's own with ${option("columns", { value: "NAME" })}. The columns are ${listNames(table.header)}.`,
    },
  );
}

/** Whether the column is headed like a cost, and is not the returns or equity of a rule called "funding". */
export function holdsCosts(table: Table, column: number): boolean {
  const heading = table.header[column];
  if (!isCost(heading.replace(/^(cum(ulative)?|daily)/i, "")) && subjectOf(heading) !== "cost") return false;
  if (!hasNumbers(table, column)) return false;
  const amounts = table.numbers(column);
  const isSigned = amounts.some((amount) => amount > 0) && amounts.some((amount) => amount < 0);
  const startsAlike = (other: number): boolean =>
    other !== column && !isCost(table.header[other]) && Number(table.cells(other)[0]) === amounts[0];
  const isCurve =
    amounts.every((amount) => amount > amounts[0] / 10) &&
    new Set(amounts).size > amounts.length / 10 + 1 &&
    [...table.header.keys()].some(startsAlike);
  return !isSigned && !isCurve;
}

/** Returns or profits beside costs must show that they are net, since the costs' unit is unknown too. */
export function refuseGross(table: Table, columns: readonly number[]): void {
  const { header } = table;
  const cost = [...header.keys()].find(
    (column) => holdsCosts(table, column) && table.numbers(column).some(Boolean),
  );
  if (cost === undefined) return;
  const costs = table.numbers(cost);
  const equity = findColumn(header, ...EQUITY_HEADINGS);
  const hasGrossBeside = header.some((heading, column) => isGross(heading) && !columns.includes(column));
  const isProvenNet = (column: number): boolean =>
    isNet(header[column]) ||
    hasGrossBeside ||
    (equity !== undefined && isChangeIn(table, column, equity)) ||
    // A rule that enters at the close loses just its costs on that day.
    table.numbers(column).filter((value, row) => value < 0 && value === -Math.abs(costs[row])).length >
      costs.filter(Boolean).length / 5;
  const doubtful = columns.find((column) => !isProvenNet(column));
  if (doubtful === undefined) return;
  throw new InputError(`Nothing shows that the costs in "${header[cost]}" were taken off it.`, {
    place: `column "${header[doubtful]}"`,
    fix: `Give the result after costs in a column "net return". If this one is after costs, add "net" to its heading.`,
  });
}

function hasNumbers(table: Table, column: number): boolean {
  return table.texts(column).every((text) => !text || isMissing(text) || isNumeric(text));
}

function isChangeIn(table: Table, column: number, level: number): boolean {
  if (!hasNumbers(table, level)) return false;
  const [levels, values] = [table.numbers(level), table.numbers(column)];
  const follows = (change: (ratio: number) => number, earlier: number): boolean =>
    values.every(
      (value, row) =>
        levels[row + earlier] === undefined ||
        Math.abs(change(levels[row] / levels[row + earlier]) - value) < 1e-4,
    );
  const changes = [(ratio: number) => ratio - 1, (ratio: number) => 100 * (ratio - 1), Math.log];
  return changes.some((change) => follows(change, -1) || follows(change, 1));
}
