// Lists that give each trade's return, or only its prices, and no size.
import { advise, InputError, option, toInstant } from "@luckcheck/core";
import { meaningOf } from "../../3-tables/meaning.ts";
import { hasPercentSigns } from "../../4-trials/series/series.ts";
import type { TradeColumns } from "../../4-trials/trades/columns.ts";
import { median } from "../../lists.ts";
import { capitalOf, type ReadOptions } from "../../options.ts";
import type { Profits, TradeRow } from "./rows.ts";

/** Each trade's return as a fraction, if a column holds it. The prices, the signs or the heading give its unit. */
export function returnsOf(
  columns: TradeColumns,
  rows: readonly TradeRow[],
  options: ReadOptions,
): number[] | undefined {
  const { table } = columns;
  const column = columns.at.return ?? columns.profits[0];
  if (column === undefined) return undefined;
  columns.roles.set(column, "return");
  const values = rows.map(({ row }) => table.numbers(column)[row]);
  const typical = median(values.map(Math.abs).filter(Boolean)) ?? 0;
  const isLabelled = meaningOf(table.header[column]).has("percent");
  const scale = hasPercentSigns(table, column)
    ? 1
    : options.values === "percent"
      ? 100
      : (scaleToMoves(values, rows) ??
        (isLabelled && typical > 0.12
          ? 100
          : options.values || (!isLabelled && typical <= 0.12)
            ? 1
            : undefined));
  if (scale) return values.map((value) => value / scale);
  throw new InputError(`The returns in "${table.header[column]}" could be fractions or percent.`, {
    fix: advise`Say which with ${option("values", "percent")} (1 is 1%) or ${option("values", "returns")} (0.01 is 1%).`,
  });
}

/** 1 or 100, if the values are about the prices' moves as fractions or as percent. */
export function scaleToMoves(values: readonly number[], rows: readonly TradeRow[]): number | undefined {
  const ratios = rows.map(({ move, entryPrice = Number.NaN }, index) =>
    Math.abs((values[index] * entryPrice) / move),
  );
  const ratio = median(ratios.filter(Number.isFinite)) ?? 0;
  return [1, 100].find((scale) => ratio > scale / 2 && ratio < 2 * scale);
}

/** Trades that follow one another each stake the whole account. If they overlap, the user must agree to equal shares. */
export function onWholeAccount(
  rows: readonly TradeRow[],
  returns: readonly number[],
  options: ReadOptions,
): Profits {
  const closed = [...rows.keys()].filter((index) => rows[index].exitTime);
  const instantOf = (time: string | undefined): number => toInstant(time as string);
  const events = closed
    .flatMap((index) => [
      [instantOf(rows[index].entryTime ?? rows[index].exitTime), 1],
      [instantOf(rows[index].exitTime), -1],
    ])
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  let [open, most] = [0, 1];
  for (const [, step] of events) [open, most] = [open + step, Math.max(most, open + step)];
  if (!options.values && (most > 1 || rows.some(({ entryTime }) => !entryTime))) {
    throw new InputError(
      "The profits are in percent or prices only, which does not say how much was at stake, and the trades may overlap.",
      {
        fix: advise`Give each trade's size or its profit in money. To stake an equal share of the account on each, confirm with ${option("values", "returns")}.`,
      },
    );
  }
  let equity = capitalOf(options);
  const [amounts, quantities] = [0, 1].map(() => rows.map(() => Number.NaN));
  for (const index of closed.sort((a, b) => instantOf(rows[a].exitTime) - instantOf(rows[b].exitTime))) {
    const stake = most > 1 ? capitalOf(options) / most : Math.max(0, equity);
    amounts[index] = stake * returns[index];
    quantities[index] = stake / (rows[index].entryPrice ?? Number.NaN);
    equity += amounts[index];
  }
  const share = most > 1 ? `1/${most} of the capital` : "the whole account";
  return { amounts, quantities, note: `The trades have no sizes, so each is taken to stake ${share}.` };
}
