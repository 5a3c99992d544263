import { advise, InputError, option } from "@luckcheck/core";
import { type Cell, findColumn, type Heading, type Row } from "../2-cells/sheet.ts";
import type { ColumnRole, ReadOptions } from "../options.ts";
import { wordsOf } from "./meaning.ts";

const words = (list: string): string[] => list.split(" ");

export const CLOSE_HEADINGS = words(
  "close closelast closeprice closingprice adjclose adjustedclose last price",
);

// A bare "cost" is what a position cost to buy.
const COST =
  "fees?|comm|commissions?|costs|(transaction|trading|txn?|spread|borrow)cost|brokerage|charges|手续费|funding|financing|slippage|swaps?|rollover|tax(es)?";
const COST_KIND =
  "total|entry|exit|open|close|buy|sell|trade|trading|transaction|broker|exchange|clearing|ib|ip|nfa|sec|borrow|management|performance|paid|amount|and|in|usd[tc]?|eur|gbp|inr";
const COST_HEADING = new RegExp(`^(${COST_KIND})*(${COST})(${COST}|${COST_KIND}|cost)*$`);

/** Like `Fees`, `Commission (USD)` or `total_slippage`, but not `fee rate` or `profit after fees`. */
export function isCost(heading: Cell): boolean {
  return (
    typeof heading === "string" && /^\D{1,39}$/.test(heading) && COST_HEADING.test(wordsOf(heading).join(""))
  );
}

/** The usual headings, likeliest first, for the roles that a column's cells cannot show. */
const HEADINGS: Partial<Record<ColumnRole, readonly Heading[]>> = {
  date: words(
    "date datetime timestamp dateandtime dates day tradedate time opentime month period ts dt datum fecha data дата 日期",
  ),
  rule: words("rule rulename strategy strategyname trial variant name model run"),
  value: words("return returns ret dailyreturn equity nav portfoliovalue accountvalue balance value"),
  flow: words(
    "flow flows cashflow netflow deposit deposits netdeposit netdeposits contribution contributions inflow transfer transfers",
  ),
  symbol: words("symbol ticker instrument pair security asset market stock contract coin code 代码"),
  pointValue: words("pointvalue multiplier contractsize"),
};

type Mapping = Pick<ReadOptions, "columns">;

/** The column that plays `role`: the one that the user names, else one with a usual heading. */
export function findRole(header: Row, role: ColumnRole, { columns = {} }: Mapping): number | undefined {
  const named = columns[role];
  if (named !== undefined) return columnNamed(header, named);
  const column = findColumn(header, ...(HEADINGS[role] ?? []));
  return Object.values(columns).some((name) => columnNamed(header, name) === column) ? undefined : column;
}

/** The column with this heading or, failing that, this number, from 1. */
export function columnNamed(header: Row, name: string | number): number | undefined {
  const exact = typeof name === "string" ? header.indexOf(name) : -1;
  if (exact >= 0) return exact;
  if (!/^\d+$/.test(String(name))) return findColumn(header, String(name));
  return Number(name) >= 1 && Number(name) <= header.length ? Number(name) - 1 : undefined;
}

/** How the user can name a column. */
export function nameFor(header: Row, column: number): string | number {
  const heading = String(header[column] ?? "");
  return heading && !/[,=]/.test(heading) && columnNamed(header, heading) === column ? heading : column + 1;
}

export function checkMapping(header: Row, options: Mapping): void {
  for (const [role, name] of Object.entries(options.columns ?? {})) {
    if (findRole(header, role as ColumnRole, options) !== undefined) continue;
    throw new InputError(`It has no column "${name}", which was named as the ${role}.`, {
      fix: advise`Its columns are ${listNames(header)}: give a heading or a number with ${option("columns")}.`,
    });
  }
}

export function listNames(names: Row): string {
  const shown = names.slice(0, 12).map((name) => `"${name ?? ""}"`);
  return `${shown.join(", ")}${names.length > shown.length ? ` and ${names.length - shown.length} more` : ""}`;
}
