import { fromFill, fromLedger, type Movement } from "../movements.ts";
import { fetchFills, fetchHistory, type Inquiry } from "./history.ts";

export async function bybit(inquiry: Inquiry): Promise<Movement[]> {
  const movements: Movement[][] = [];
  for (const market of inquiry.markets) {
    // ccxt asks for plain trades alone, without liquidations, and reports funding that was paid as income.
    for (const fill of await fetchFills(inquiry, market, { execType: undefined })) {
      const { execType, feeCurrency } = fill.info;
      const fee = { cost: fill.fee?.cost, currency: feeCurrency || fill.fee?.currency };
      movements.push(fromFill({ ...fill, fee, amount: execType === "Funding" ? 0 : fill.amount }, market));
    }
  }
  // Deposits arrive in another wallet than the one that trades.
  const limit = 50;
  for (const [name, type] of Object.entries({ deposits: "TRANSFER_IN", withdrawals: "TRANSFER_OUT" })) {
    const entries = await fetchHistory(inquiry, { name, limit }, (since, endTime) =>
      inquiry.exchange.fetchLedger(undefined, since, limit, { endTime, type }),
    );
    movements.push(entries.map((entry) => fromLedger(entry, true)));
  }
  return movements.flat();
}
