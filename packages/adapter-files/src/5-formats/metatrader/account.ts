import { type Trade, type Transfer, toInstant } from "@luckcheck/core";
import type { Finding } from "../../4-trials/finding.ts";
import { reportFindings, type TradeReport } from "../../4-trials/trades/trade-report.ts";
import { sum } from "../../lists.ts";
import type { ReadOptions } from "../../options.ts";

/** A live account's record. It may cover only the end of the account's life. */
export interface AccountRecord extends Omit<TradeReport, "capital"> {
  /** The balance before the first row. */
  readonly opening: number;
  readonly transfers: readonly Transfer[];
}

const HALF_CENT = 0.005;
const CARRY = /financ|swap|rollover|dividend/i;
const FEE = /commission|\bfees?\b|charge|\btax|interest/i;
const PAYMENT = /deposit|withdr|transfer/i;

/** Whether money that moved without a trade is a result of trading. Brokers book funding and fees like deposits. */
export function isResultOfTrading(label: string, amount: number): boolean {
  return !PAYMENT.test(label) && (CARRY.test(label) || (amount < 0 && FEE.test(label)));
}

export function isAlike(a: number, b: number): boolean {
  return Math.abs(a - b) < HALF_CENT;
}

/** The capital is what the account held at its first trade. Later deposits and withdrawals are transfers. */
export function* accountFindings(record: AccountRecord, options: ReadOptions): Generator<Finding> {
  const { opening, transfers, ...report } = record;
  const start = report.trades.reduce((first, trade) => Math.min(first, startOf(trade)), Infinity);
  const isEarly = ({ time }: Transfer): boolean => toInstant(time) <= start;
  const held = opening + sum(transfers.filter(isEarly).map(({ amount }) => amount));
  const isWhole = isAlike(opening, 0);
  // A statement for a past period still ends on today's balance, so here the user may know better.
  const capital = isWhole ? held : (options.capital ?? held);
  if (!isWhole && options.capital === undefined && held > 0)
    yield {
      note: `${report.name} leaves out the start of its account, whose balance was worked back to ${held.toFixed(2)}.`,
    };
  yield* reportFindings({ ...report, capital, transfers: transfers.filter((one) => !isEarly(one)) }, options);
}

function startOf({ entryTime, exitTime }: Trade): number {
  return toInstant(entryTime ?? (exitTime as string));
}
