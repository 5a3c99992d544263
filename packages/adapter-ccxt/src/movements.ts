import type { LedgerEntry, MarketInterface, Trade, Transaction } from "ccxt";

/** A change in what the account holds. A contract is an asset too, named by its symbol. */
export interface Movement {
  readonly time: number;
  readonly asset: string;
  readonly amount: number;
  /** Paid in or taken out, and so no part of a return. */
  readonly isTransfer?: boolean;
}

export function assetOf(market: MarketInterface): string {
  return (market.contract ? market.symbol : market.base) as string;
}

export function isDollar(asset: string): boolean {
  return /^[A-Z]{0,3}USD[A-Z\d]?$/.test(asset);
}

export function fromFill(fill: Trade, market: MarketInterface): Movement[] {
  const { timestamp, side, amount = Number.NaN, price = Number.NaN, fee } = fill;
  const [time, quote] = [timestamp as number, market.quote as string];
  const quantity =
    (side === "buy" ? 1 : side === "sell" ? -1 : Number.NaN) * amount * (market.contractSize ?? 1);
  const cost = fee?.cost ?? Number.NaN;
  return [
    { time, asset: assetOf(market), amount: quantity },
    { time, asset: quote, amount: -quantity * price },
    ...(cost === 0 ? [] : [{ time, asset: fee?.currency ?? quote, amount: -cost }]),
  ];
}

export function fromLedger(entry: LedgerEntry, isTransfer: boolean): Movement {
  const { timestamp, currency = "", direction, amount = Number.NaN } = entry;
  // Some exchanges sign the amount, and some give only the direction.
  const signed = direction === "out" ? -Math.abs(amount) : amount;
  return { time: timestamp as number, asset: currency, amount: signed, isTransfer };
}

export function fromPayment(payment: Transaction): Movement[] {
  const { timestamp, type, status, currency = "", amount = Number.NaN, fee } = payment;
  // A withdrawal leaves the balance as soon as it is ordered; a deposit arrives only once it is confirmed.
  if (status !== "ok" && !(status === "pending" && type === "withdrawal")) return [];
  const signed = (type === "withdrawal" ? -1 : 1) * Math.abs(amount) - (fee?.cost ?? 0);
  return [{ time: timestamp as number, asset: currency, amount: signed, isTransfer: true }];
}
