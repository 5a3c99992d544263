// What each trade made. A column that holds it comes before any sum of ours.
import { advise, InputError, option } from "@luckcheck/core";
import { nameFor } from "../../3-tables/headings.ts";
import { meaningOf, wordsOf } from "../../3-tables/meaning.ts";
import { hasPercentSigns } from "../../4-trials/series/series.ts";
import { isRunningTotal } from "../../4-trials/series/values.ts";
import { agreement, agrees, lineThrough } from "../../4-trials/trades/balance.ts";
import type { TradeColumns } from "../../4-trials/trades/columns.ts";
import { pointValuesOf } from "../../4-trials/trades/contracts.ts";
import { median, sum } from "../../lists.ts";
import type { ReadOptions } from "../../options.ts";
import { onWholeAccount, returnsOf, scaleToMoves } from "./returns.ts";
import type { Profits, TradeRow } from "./rows.ts";

/** From a column of profits, if the list has one. */
export function listedProfits(
  columns: TradeColumns,
  rows: readonly TradeRow[],
  options: ReadOptions,
): Profits | undefined {
  const { table, at } = columns;
  const column = profitColumn(columns, rows, options);
  if (column === undefined) return undefined;
  columns.roles.set(column, "profit");
  const [gains, losses] = [table.numbers(column), columns.numbers("loss")];
  const amounts = rows.map(({ row }) =>
    at.loss === undefined ? gains[row] : (gains[row] || 0) - Math.abs(losses[row] || 0),
  );
  const unpaid = unpaidCosts(columns, column, rows, amounts);
  return { amounts, lessCosts: unpaid && amounts.map((amount, index) => amount - unpaid[index]) };
}

/** The costs that the amounts leave out. How far they lie under a gross profit, of the prices or of another column, shows what they paid. */
function unpaidCosts(
  { table, profits }: TradeColumns,
  column: number,
  all: readonly TradeRow[],
  amounts: readonly number[],
): number[] | undefined {
  const meaning = meaningOf(table.header[column]);
  if (meaning.has("net") || all.every(({ cost }) => cost === 0)) return undefined;
  const rows = all
    .map(({ row, cost, slippage, move, quantity = 1, exitTime }, index) => ({
      row,
      cost,
      fee: cost - slippage,
      points: move * quantity,
      amount: exitTime ? amounts[index] : Number.NaN,
    }))
    .filter(({ cost, amount }) => cost !== 0 && !Number.isNaN(amount));
  type Row = (typeof rows)[number];
  const mostly = (holds: (row: Row) => boolean): boolean => rows.filter(holds).length >= 0.8 * rows.length;
  const total = (amountOf: (row: Row) => number): number =>
    rows.reduce((all, row) => all + (amountOf(row) || 0), 0);
  const ratios = rows.map((row) => (row.amount + row.cost) / row.points).filter(Number.isFinite);
  const pointValue = rows.length < 5 ? 1 : Number(median(ratios)?.toPrecision(3));
  if (meaning.has("gross") || mostly((row) => Math.abs(row.points - row.amount) < Math.abs(row.cost) / 10))
    return all.map(({ cost }) => cost);

  // A profit that is not plainly before all costs was made at prices that hold the slippage.
  const fees = all.map(({ cost, slippage }) => cost - slippage);
  const paid = [
    (row: Row) => row.points,
    (row: Row) => row.points * pointValue,
    ...profits.map((other) => (row: Row) => table.numbers(other)[row.row]),
  ]
    .map((gross) => (row: Row) => gross(row) - row.amount)
    .find(
      (gap) =>
        mostly((row) => gap(row) / row.fee > 0.1) &&
        total((row) => Math.abs(gap(row))) <
          total(({ amount, cost }) => Math.abs(amount) / 4 + 2 * Math.abs(cost)),
    );
  const due = total((row) => (Number.isNaN(paid?.(row)) ? 0 : row.fee));
  const share = paid ? 1 - total(paid) / due : 1;
  const isInQuarters = (amount: number): boolean => Math.abs(4 * amount - Math.round(4 * amount)) < 1e-6;
  const isRoundBefore = ({ amount, cost }: Row): boolean =>
    isInQuarters(amount + cost) && !isInQuarters(amount);
  // An order that opens a position may lose just its fee.
  const losesFees =
    rows.filter(({ amount, cost }) => Math.abs(amount / cost + 1) < 0.01).length >
    Math.max(1, rows.length / 5);
  const isNet =
    share < 0.1 || losesFees || !fees.some(Boolean) || (rows.length >= 5 && mostly(isRoundBefore));
  return isNet ? undefined : fees.map((fee) => share * fee);
}

/** From sizes and prices or, without sizes, from each trade's return. */
export function workedProfits(
  columns: TradeColumns,
  rows: readonly TradeRow[],
  options: ReadOptions,
): Profits | undefined {
  const returns = returnsOf(columns, rows, options);
  const hasMoves = rows.some(({ move }) => !Number.isNaN(move));
  if (!returns && !hasMoves) return undefined;
  const hasSizes = rows.some(
    ({ quantity, entryPrice }) => quantity !== undefined && entryPrice !== undefined,
  );
  if (!hasSizes)
    return onWholeAccount(
      rows,
      returns ?? rows.map(({ move, entryPrice = Number.NaN }) => move / entryPrice),
      options,
    );

  const all = pointValuesOf(columns, options);
  const pointValues = rows.map(({ row }) => all[row]);
  // A return that is about the price's move says what the costs left of it.
  const isOwn = returns?.every(
    (value, index) => !(Math.abs(value - rows[index].move / (rows[index].entryPrice as number)) > 0.02),
  );
  const isNet =
    returns && isOwn && !meaningOf(columns.table.header[columns.at.return ?? -1] ?? "").has("gross");
  const amounts = rows.map(({ move, quantity = Number.NaN, entryPrice = Number.NaN, cost }, index) => {
    const size = quantity * pointValues[index];
    return isNet && cost === 0 && Math.abs(returns[index] - move / entryPrice) > 1e-4
      ? returns[index] * entryPrice * size
      : move * size - cost;
  });
  return { amounts, pointValues };
}

/** Of several: the one that the balance follows, else a net one, a total or the lowest. A column of returns is none. */
function profitColumn(
  columns: TradeColumns,
  rows: readonly TradeRow[],
  options: ReadOptions,
): number | undefined {
  const { table } = columns;
  const valuesOf = (column: number): number[] => rows.map(({ row }) => table.numbers(column)[row]);
  const holdsReturns = (column: number): boolean => {
    if (hasPercentSigns(table, column) || options.values === "returns" || options.values === "percent")
      return true;
    const values = valuesOf(column);
    const hasSizes = columns.has("quantity");
    if (!hasSizes && columns.has("return")) return false;
    // Far too small for even one unit's profit, it is a fraction of the account, perhaps with leverage.
    const [size, step] = hasSizes ? [1, 0] : [values, rows.map(({ move }) => move)].map(typicalOf);
    if (
      size < 0.1 &&
      step > 50 * size &&
      values.every((value) => !(value < -1)) &&
      columns.balances.length === 0
    )
      return true;
    const scale = scaleToMoves(values, rows) ?? Number.NaN;
    const missOf = (expected: (row: TradeRow) => number): number =>
      sum(rows.map((row, index) => Math.abs(values[index] - expected(row)) || 0));
    const miss = missOf(({ move, entryPrice = Number.NaN }) => (scale * move) / entryPrice);
    return (
      scale > 0 &&
      miss < missOf(({ move, quantity = 1 }) => move * quantity) / 10 &&
      (!hasSizes || (rows.length > 2 && miss < missOf(() => 0) / 100))
    );
  };
  const isTotal = (column: number): boolean =>
    (/\b(day|daily)\b/.test(wordsOf(table.header[column]).join(" ")) && columns.has("exitTime")) ||
    isRunningTotal(Float64Array.from(valuesOf(column))) ||
    (rows.length > 2 &&
      columns.profits.some((other) => other !== column && agrees(valuesOf(other), valuesOf(column))));
  const candidates = columns.profits.filter(
    (column) => !holdsReturns(column) && (columns.profits.length === 1 || !isTotal(column)),
  );
  const proven = candidates.find(
    (column) =>
      rows.length > 2 &&
      columns.balances.some((balance) => agreement(valuesOf(column), valuesOf(balance)) === 1),
  );
  if (proven !== undefined) return proven;
  if (candidates.length === 0) return columns.profits.length > 0 ? undefined : unheadedProfit(columns, rows);
  const meanings = candidates.map((column) => meaningOf(table.header[column]));
  if (meanings.every((meaning) => meaning.has("gross")))
    return unheadedProfit(columns, rows) ?? candidates[0];
  if (candidates.length > 1 && !meanings[0].isPlain)
    throw whichIsProfit(columns, candidates, "Several columns could be the profit.");
  const peers = candidates.filter(
    (_, index) =>
      meanings[index].isPlain &&
      (["net", "gross"] as const).every((tag) => meanings[index].has(tag) === meanings[0].has(tag)),
  );
  if (peers.length < 2) return peers[0] ?? candidates[0];
  const totalOf = (column: number): number => sum(valuesOf(column).filter(Boolean));
  const whole = peers.find((column) => meaningOf(table.header[column]).has("own"));
  // Of two in one unit, the lower is after costs. Of two units, the one that names a currency or is not in points is money.
  const apart = (column: number, other: readonly number[]): number =>
    Math.abs(Math.log(typicalOf(valuesOf(column)) / typicalOf(other)));
  const money =
    peers.find((one) => meaningOf(table.header[one]).currency) ??
    peers.find(
      (one) =>
        !(
          apart(
            one,
            rows.map(({ move }) => move),
          ) < 1e-3
        ),
    ) ??
    candidates[0];
  const alike = peers.filter((one) => !(apart(one, valuesOf(money)) > 0.5));
  return whole ?? alike.sort((a, b) => totalOf(a) - totalOf(b))[0] ?? candidates[0];
}

function typicalOf(values: readonly number[]): number {
  return median(values.filter(Boolean).map(Math.abs)) ?? Number.NaN;
}

/** A column with an unknown heading that follows from prices and size is the profit. One that might is asked about. */
function unheadedProfit(columns: TradeColumns, rows: readonly TradeRow[]): number | undefined {
  const { table } = columns;
  const priced = rows.filter(({ move }) => !Number.isNaN(move));
  if (priced.length === 0 || columns.balances.length > 0) return undefined;
  const gross = priced.map(({ move, quantity = 1 }) => move * quantity);
  const doubtful: number[] = [];
  for (const column of columns
    .spare()
    .filter(
      (one) =>
        !meaningOf(table.header[one]).has(
          "profit",
          "points",
          "percent",
          "return",
          "figure",
          "price",
          "time",
          "quantity",
        ),
    )) {
    const values = priced.map(({ row }) => table.numbersOrBlanks(column)[row]);
    const { slope, correlation } = lineThrough(gross, values);
    const isLessCosts = priced.every(
      ({ quantity = 1, entryPrice = 0 }, index) =>
        values[index] <= gross[index] + 0.011 && values[index] >= gross[index] - 0.01 * quantity * entryPrice,
    );
    if (columns.has("quantity") && isLessCosts && correlation > 0.9 && Math.abs(slope - 1) < 0.2)
      return column;
    const isSigned =
      values.some((value) => value < 0) &&
      !values.every((value) => Math.abs(value) <= 1 && Number.isInteger(value));
    if (isSigned && (isLessCosts || correlation > 0.9) && !scaleToMoves(values, priced))
      doubtful.push(column);
  }
  if (doubtful.length === 0) return undefined;
  throw whichIsProfit(
    columns,
    doubtful,
    `"${table.header[doubtful[0]]}" may be the profit, though it is not what the prices and sizes give.`,
  );
}

function whichIsProfit({ table }: TradeColumns, candidates: readonly number[], problem: string): InputError {
  const names = candidates.slice(0, 4).map((column) => nameFor(table.header, column));
  const choices = names
    .map((profit) => advise`${option("columns", { profit })}`)
    .reduce((a, b) => advise`${a} or ${b}`);
  const otherwise =
    names.length === 1 ? advise` If it is not, leave it out with ${option("ignore", String(names[0]))}.` : "";
  return new InputError(problem, { fix: advise`Name the profit with ${choices}.${otherwise}` });
}
