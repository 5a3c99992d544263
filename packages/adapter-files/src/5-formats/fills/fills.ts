import { advise, type Fill, InputError, option, tradesFromFills } from "@luckcheck/core";
import { findColumn } from "../../2-cells/sheet.ts";
import type { Finding } from "../../4-trials/finding.ts";
import { TradeColumns } from "../../4-trials/trades/columns.ts";
import { pointValuesOf } from "../../4-trials/trades/contracts.ts";
import { costsBeyondPrices } from "../../4-trials/trades/costs.ts";
import { groupTrades } from "../../4-trials/trades/repeats.ts";
import { readSides, sideIn } from "../../4-trials/trades/sides.ts";
import { withOpenTrades } from "../../4-trials/trades/trade-report.ts";
import { median } from "../../lists.ts";
import { capitalOf, type ReadOptions } from "../../options.ts";
import type { Format } from "../format.ts";
import { holds, readRecords } from "../records.ts";

/** bt rebalances by rounding errors every day. */
const DUST = 1e-9;
/** No fee is a larger share of the amount traded. */
const MOST_FEE = 0.02;

const UNFILLED = /cancel|reject|fail|expire|skip|invalid|error/i;

/** A row for each execution, as in bt's `get_transactions()`. */
export const fills: Format = {
  id: "fills",
  recognises: (file, options) => holds(file, options, "fills"),
  read: (file, options) =>
    readRecords(file, options, ({ columns }) =>
      readFills(tradedOnly(columns(), options), file.name, options),
    ),
};

/** Without orders that were never filled, and rows that are neither a purchase nor a sale and have no quantity. */
function tradedOnly(columns: TradeColumns, options: ReadOptions): TradeColumns {
  const { table, at } = columns;
  const [sides, sizes] = [table.texts(at.side), columns.numbers("quantity")];
  // An order that was cancelled may have been filled in part.
  const statuses = table.texts(
    /fill|exec/i.test(table.header[at.quantity ?? -1]) ? undefined : table.find(/status|state/i),
  );
  const isTraded = (row: number): boolean =>
    !UNFILLED.test(statuses[row]) && (!!sizes[row] || !sides[row] || sideIn(sides[row]) !== 0);
  return sides.every((_, row) => isTraded(row)) ? columns : new TradeColumns(table.filter(isTraded), options);
}

function* readFills(columns: TradeColumns, fileName: string, options: ReadOptions): Generator<Finding> {
  const { table, at } = columns;
  const [prices] = [at.price, at.quantity].map((column) => table.requiredNumbers(column));
  const sizes = columns.quantities();
  const sides = at.side === undefined ? undefined : readSides(table, at.side, true);
  // "Long" or no side at all, beside "entry" and "exit", names the position rather than the order.
  const [words, phases] = [table.texts(at.side), table.texts(at.phase)];
  const turns = phases.map((phase, row) =>
    /exit|close/i.test(phase) && /^(long|short|)$/i.test(words[row]) ? -1 : 1,
  );
  const isSigned = !sides && sizes.some((size) => size < 0);
  const quantities = sizes.map((size, row) =>
    isSigned ? size : (sides?.[row] ?? 1) * turns[row] * Math.abs(size),
  );
  if (!options.prices && (quantities.every((size) => size >= 0) || quantities.every((size) => size <= 0)))
    throw new InputError("All of its fills go one way, so no trade was closed.", {
      fix: advise`List the exits too, or value the positions with ${option("prices")}.`,
    });
  const pointValues = pointValuesOf(columns, options);
  const paid = quantities.map((quantity, row) => quantity * prices[row] * pointValues[row]);
  const fees =
    feesShownByCash(columns, paid) ??
    costsBeyondPrices(table, options, at.price, paid).map(({ cost }) => cost);
  const symbols = columns.symbols();
  const all = columns.requiredTimes("date").map((time, row): Fill & { exitTime: string } => ({
    time,
    exitTime: time,
    symbol: symbols[row],
    quantity: quantities[row],
    price: prices[row],
    fee: fees[row],
    pointValue: pointValues[row],
  }));
  const largest = all.reduce((most, { quantity, price }) => Math.max(most, Math.abs(quantity * price)), 0);
  if (!fees.some(Boolean)) yield { note: "The list of fills has no fees, so its profits are before costs." };
  for (const [name, own] of groupTrades(table, at.rule, fileName, all)) {
    const trades = tradesFromFills(
      own.filter(({ quantity, price }) => Math.abs(quantity * price) > DUST * largest),
    );
    yield { trial: { name, trades: yield* withOpenTrades(trades, options), capital: capitalOf(options) } };
  }
  yield { columns: columns.roles.uses() };
}

/** Cash falls by what a fill cost and by its fee, listed or not. The first fee is taken to be at the usual rate. */
function feesShownByCash({ table, roles }: TradeColumns, paid: Float64Array): number[] | undefined {
  const column = findColumn(table.header, "cash", "cash after", "cash balance", "balance");
  if (column === undefined || paid.length < 3 || !roles.free().includes(column)) return undefined;
  const cash = table.numbersOrBlanks(column);
  const fees = Array.from(paid.subarray(1), (amount, row) => cash[row] - cash[row + 1] - amount);
  const rates = fees.map((fee, row) => fee / Math.abs(paid[row + 1]));
  if (!rates.every((rate) => rate > -1e-4 && rate < MOST_FEE) || rates.every((rate) => rate < 1e-5))
    return undefined;
  roles.set(column, "cash, which shows the fees");
  return [(median(rates) ?? 0) * Math.abs(paid[0]), ...fees];
}
