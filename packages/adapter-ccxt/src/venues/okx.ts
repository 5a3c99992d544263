import { InputError } from "@luckcheck/core";
import type { LedgerEntry } from "ccxt";
import { fromLedger, type Movement } from "../movements.ts";
import { formatTime } from "../range.ts";
import { fetchHistory, fetchTrading, type Inquiry } from "./history.ts";

const BILLS = { transfers: 1, liquidations: 5, funding: 8 };

export async function okx(inquiry: Inquiry): Promise<Movement[]> {
  const trading = await fetchTrading(inquiry);
  // Deposits arrive in another wallet than the one that trades.
  const others = (await fetchBills(inquiry, "transfers")).map((bill) => fromLedger(bill, true));
  for (const { id, symbol } of inquiry.markets.filter(({ contract }) => contract)) {
    const [liquidation] = await fetchBills(inquiry, "liquidations", id);
    if (liquidation) {
      throw new InputError(
        `${symbol} was liquidated at ${formatTime(liquidation.timestamp as number)}, at a cost that the fills may not show.`,
        {
          place: inquiry.exchange.id,
          fix: "Export the account's daily value, and give that file to `luckcheck check`.",
        },
      );
    }
    // An isolated position pays its funding from its own margin.
    for (const bill of await fetchBills(inquiry, "funding", id))
      others.push(fromLedger({ ...bill, amount: bill.amount || Number(bill.info.posBalChg) }, false));
  }
  return [...trading, ...others];
}

/** ccxt's ledger has a week of spot bills only. */
function fetchBills(inquiry: Inquiry, name: keyof typeof BILLS, instId?: string): Promise<LedgerEntry[]> {
  const { exchange } = inquiry;
  return fetchHistory(inquiry, { name, limit: 100 }, async (begin, end) => {
    const { data } = await exchange.privateGetAccountBillsArchive({ type: BILLS[name], instId, begin, end });
    return exchange.parseLedger(data);
  });
}
