import { type Advice, advise, InputError, option } from "@luckcheck/core";
import { nameFor } from "../../3-tables/headings.ts";
import { profile } from "../../4-trials/series/values.ts";
import type { TradeColumns } from "../../4-trials/trades/columns.ts";
import type { ReadOptions } from "../../options.ts";

const MOST_GUESSES = 3;

/** Asks about rows that look like trades or fills, with the likeliest readings as answers. */
export function whichColumns(columns: TradeColumns, options: ReadOptions): InputError {
  const { table, dates, at } = columns;
  const filled = columns.spare().filter((column) => table.numbersOrBlanks(column).every(Number.isFinite));
  const profiles = new Map(filled.map((column) => [column, profile(table.numbersOrBlanks(column))]));
  const gains = filled.filter(
    (column) =>
      profiles.get(column)?.hasBothSigns &&
      !profiles.get(column)?.isDrifting &&
      table.numbers(column).some((value) => Math.abs(value) !== 1),
  );
  const [first, second] = [
    ...new Set([
      at.price,
      at.quantity,
      ...filled.filter((column) => (profiles.get(column)?.least ?? 0) > 0 && table.header[column]),
    ]),
  ].filter((column) => column !== undefined);
  const [entryTime, exitTime] = dates
    .slice(0, 2)
    .sort((a, b) => (String(table.times(a)[0]) < String(table.times(b)[0]) ? -1 : 1));
  const guesses: Record<string, number>[] =
    exitTime !== undefined
      ? gains.map((profit) => ({ entryTime, exitTime, profit }))
      : [
          ...(at.side !== undefined && second !== undefined && !columns.has("entryPrice")
            ? [
                { price: first, quantity: second },
                { price: second, quantity: first },
              ]
            : []),
          ...gains.map((profit) => ({ profit })),
        ];
  const answers = guesses.slice(0, MOST_GUESSES).map((guess): Advice => {
    const named = option(
      "columns",
      Object.fromEntries(
        Object.entries(guess).map(([role, column]) => [role, nameFor(table.header, column)]),
      ),
    );
    return options.capital ? advise`${named}` : advise`${named} ${option("capital")}`;
  });
  return new InputError("Its rows look like trades, but it is unclear which column says what they made.", {
    fix: advise`A trade needs its exit time and its profit, or a fill its price and quantity. Name them with ${
      answers.length > 0 ? answers.reduce((a, b) => advise`${a} or ${b}`) : option("columns")
    }.`,
  });
}
