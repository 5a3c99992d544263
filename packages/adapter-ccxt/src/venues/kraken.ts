import { InputError } from "@luckcheck/core";
import type { LedgerEntry } from "ccxt";
import { assetOf, fromLedger, isDollar, type Movement } from "../movements.ts";
import { formatTime } from "../range.ts";
import { request } from "../request.ts";
import { type Inquiry, incomplete } from "./history.ts";

const TRADING = ["trade", "spend", "receive", "conversion", "sale"];
const MARGIN = ["margin", "rollover", "settled"];
/** Kraken's fee credits, and what one is worth in dollars. */
const CREDITS = { asset: "KFEE", worth: 0.01 };

/** From the ledger: Kraken's list of fills only estimates each fee, in the quote currency, whichever was charged. */
export async function kraken(inquiry: Inquiry): Promise<Movement[]> {
  const events = new Map<unknown, LedgerEntry[]>();
  for (const entry of await fetchLedger(inquiry)) {
    if (MARGIN.includes(entry.info.type)) {
      throw new InputError(`It traded on margin at ${formatTime(entry.timestamp as number)}.`, {
        place: inquiry.exchange.id,
        fix: "The ledger does not show open margin positions. Export the account's daily value, and give that file to `luckcheck check`.",
      });
    }
    const event = (TRADING.includes(entry.info.type) && entry.referenceId) || entry;
    events.set(event, [...(events.get(event) ?? []), entry]);
  }
  return [...events.values()].flatMap((legs) => fromEvent(legs, inquiry));
}

/** Only a trade between the account's own assets is part of its return. All else pays them in or out. */
function fromEvent(legs: readonly LedgerEntry[], { markets }: Inquiry): Movement[] {
  const quote = markets[0].quote as string;
  const own = [quote, ...markets.map(assetOf)];
  const moved = legs.filter(({ amount }) => amount !== 0).map(({ currency = "" }) => currency);
  const isTrade = new Set(moved).size > 1 && moved.every((asset) => own.includes(asset));
  // The legs are stamped moments apart, and must fall on one day.
  const time = legs[0].timestamp as number;
  return legs.flatMap((leg) => {
    const { asset, amount } = fromLedger(leg, !isTrade);
    const change = amount - (leg.fee?.cost ?? 0);
    if (asset !== CREDITS.asset) return { time, asset, amount: change, isTransfer: !isTrade };
    const spent = { time, asset: isDollar(quote) ? quote : "USDT", amount: change * CREDITS.worth };
    return isTrade ? [spent, { ...spent, amount: -spent.amount, isTransfer: true }] : [];
  });
}

interface Page {
  readonly result: { readonly count: number; readonly ledger?: Record<string, { asset: string }> };
}

/** Each request takes six seconds of Kraken's allowance, so the whole span is paged by offset, not in windows. */
async function fetchLedger({ exchange, span, onProgress }: Inquiry): Promise<LedgerEntry[]> {
  // The start is exclusive, and must not part the legs of a trade.
  const window = { start: span.since / 1000 - 60, end: Math.floor(span.until / 1000) };
  const entries = new Map<string, object>();
  for (let ofs = 0, count = 1; entries.size < count; ) {
    onProgress?.(entries.size / count, "ledger");
    const { result } = await request<Page>(exchange, () => exchange.privatePostLedgers({ ...window, ofs }));
    const page = Object.entries(result.ledger ?? {});
    const before = entries.size;
    // Balances that earn rewards, like XBT.F, are traded as the plain asset is.
    for (const [id, entry] of page) entries.set(id, { ...entry, asset: entry.asset.replace(/\.F$/, "") });
    count = Number(result.count);
    if (entries.size === before ? entries.size !== count : Number.isNaN(count))
      throw incomplete(exchange, `The ledger counts ${count} entries, but gave ${entries.size}.`);
    ofs += page.length;
  }
  return exchange.parseLedger([...entries.values()]);
}
