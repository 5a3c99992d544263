import { advise, InputError, option } from "@luckcheck/core";
import { memo } from "../../memo.ts";
import type { ReadOptions } from "../../options.ts";
import type { TradeColumns } from "./columns.ts";

/** Dollars a point of the most traded futures of CME Group, from its contract specifications. */
const POINT_VALUES: Readonly<Record<string, number>> = {
  ES: 50,
  MES: 5,
  NQ: 20,
  MNQ: 2,
  YM: 5,
  MYM: 0.5,
  RTY: 50,
  M2K: 5,
  CL: 1000,
  MCL: 100,
  GC: 100,
  MGC: 10,
};

/** Like `/NQ`, `@ES`, `NQM25`, `ES=F`, `ES1!` or `ES 06-25`. */
const FUTURE =
  /^(?:[/@](\w{1,4}?)(?:[FGHJKMNQUVXZ]\d{1,4})?|([A-Z\d]{1,4}?)(?:[FGHJKMNQUVXZ]\d{1,4}|=F|\d!| \d\d-\d\d| [A-Z]{3} ?\d\d))$/;
const OPTION = /\d{6} ?[CP]\d|\d ?(CE|PE)$|\b(call|put)\b|FUT$/i;

/**
 * What one unit makes on one point of price, in each row. It is needed where a profit must be worked out, and
 * for a contract it is never taken to be 1.
 */
export function pointValuesOf(columns: TradeColumns, options: ReadOptions): number[] {
  const { table, at } = columns;
  const stated = columns.numbers("pointValue");
  const kinds = table.header.map(
    (_, column) =>
      table.holdsText(column) &&
      table.sample(column).some((cell) => /^(fut|futures?|opt|options?)$/i.test(String(cell))),
  );
  const isContract = kinds.includes(true) || /lot|contract/i.test(table.header[at.quantity ?? -1] ?? "");
  const symbols = table.texts(at.symbol);
  // Among many shares, ES and CL are shares too.
  const traded = [...new Set(symbols)];
  const areRoots =
    traded.filter((symbol) => Object.hasOwn(POINT_VALUES, symbol)).length >= traded.length / 10;
  const unknown = new Set<string>();
  const worthOf = memo((symbol: string): number => {
    const [isFuture, prefixed, dated] = FUTURE.exec(symbol) ?? [];
    const root = prefixed ?? dated ?? symbol;
    if (options.pointValue === undefined && (isFuture || isContract) && Object.hasOwn(POINT_VALUES, root))
      return POINT_VALUES[root];
    if (isFuture || isContract || OPTION.test(symbol) || (areRoots && Object.hasOwn(POINT_VALUES, root)))
      unknown.add(isFuture ? root : symbol.replace(/[\d ].*/, ""));
    return options.pointValue ?? 1;
  });
  const values = symbols.map((symbol, row) => (stated[row] > 0 ? stated[row] : worthOf(symbol)));
  if (unknown.size === 0 || options.pointValue !== undefined) return values;
  const names = [...unknown].filter(Boolean).slice(0, 3).join(", ");
  throw new InputError(
    `It trades contracts${names && ` (${names})`}, and does not say what one makes on one point of price.`,
    {
      fix: advise`Give that with ${option("pointValue")}, or in a column "multiplier" if they differ. For shares or coins it is 1.`,
    },
  );
}
