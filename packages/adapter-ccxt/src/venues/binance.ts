import type { LedgerEntry } from "ccxt";
import { fromLedger, fromPayment, isDollar, type Movement } from "../movements.ts";
import { checkReach, fetchHistory, fetchTrading, type Inquiry } from "./history.ts";

const limit = 1000;
/** The fills hold these already. */
const IN_FILLS = ["REALIZED_PNL", "COMMISSION", "DELIVERED_SETTELMENT"];
/** Funding, which can be a gain, and fees that are paid back. */
const EARNED_BY_TRADING = /_FEE$|_REBATE$|^FEE_RETURN$/;
const MOVED = /TRANSFER|^COIN_SWAP_|^AUTO_EXCHANGE$|BONUS|REWARD|COUPON/;
/** European futures accounts count profit, fees and funding in these, at a dollar each. */
const CREDITS = "BNFCR";

export function binance(inquiry: Inquiry): Promise<Movement[]> {
  return inquiry.markets[0].contract ? contracts(inquiry) : spot(inquiry);
}

async function spot(inquiry: Inquiry): Promise<Movement[]> {
  const movements = [await fetchTrading(inquiry)];
  for (const [name, method] of [
    ["deposits", "fetchDeposits"],
    ["withdrawals", "fetchWithdrawals"],
  ] as const) {
    // ccxt drops `until` from a query for withdrawals, but passes the exchange's own name on.
    const payments = await fetchHistory(inquiry, { name, limit, untilDays: 89 }, (since, endTime) =>
      inquiry.exchange[method](undefined, since, limit, { endTime }),
    );
    movements.push(payments.flatMap(fromPayment));
  }
  return movements.flat();
}

async function contracts(inquiry: Inquiry): Promise<Movement[]> {
  const { exchange, markets } = inquiry;
  // Binance keeps three months of income, which ccxt does not state.
  checkReach(inquiry, 89);
  const income = await fetchHistory(inquiry, { name: "funding and transfers", limit }, (since, until) =>
    exchange.fetchLedger(undefined, since, limit, { until, type: markets[0].type }),
  );
  const others = income
    .filter(({ info }) => !IN_FILLS.includes(info.incomeType))
    .filter(({ info }) => !info.symbol || markets.some(({ id }) => id === info.symbol))
    .map((entry) => fromLedger(entry, isTransfer(entry)));
  return withoutCredits([...(await fetchTrading(inquiry)), ...others], inquiry);
}

/** Binance keeps adding kinds of income. Of an unknown kind, a loss counts and a gain does not. */
function isTransfer({ info, direction }: LedgerEntry): boolean {
  if (EARNED_BY_TRADING.test(info.incomeType)) return false;
  return MOVED.test(info.incomeType) || direction === "in";
}

/** Credits have no market. Every dollar coin in the wallet backs them, so all are one currency. */
function withoutCredits(movements: Movement[], { markets }: Inquiry): Movement[] {
  if (!movements.some(({ asset }) => asset === CREDITS)) return movements;
  return movements.map((movement) =>
    movement.asset === CREDITS || isDollar(movement.asset)
      ? { ...movement, asset: markets[0].quote as string }
      : movement,
  );
}
