import { InputError } from "@luckcheck/core";
import type { Exchange } from "ccxt";
import type { Movement } from "../movements.ts";
import { isA } from "../request.ts";
import { binance } from "./binance.ts";
import { bybit } from "./bybit.ts";
import type { Inquiry } from "./history.ts";
import { kraken } from "./kraken.ts";
import { okx } from "./okx.ts";

/** Reads fills, fees, funding and transfers. */
type Venue = (inquiry: Inquiry) => Promise<Movement[]>;

/** By ccxt's class, which regional branches extend. */
const VENUES: Readonly<Record<string, Venue>> = { binance, bybit, kraken, okx };

/** ccxt's private histories differ in sign, window and wallet from one exchange to the next, and none says so. */
export function venueOf(exchange: Exchange): Venue {
  const name = Object.keys(VENUES).find((known) => isA(exchange, known));
  if (name) return VENUES[name];
  throw new InputError(`Accounts can be read on ${Object.keys(VENUES).join(", ")} only.`, {
    place: exchange.id,
    fix: "Export the account's trades or daily value, and give that file to `luckcheck check`.",
  });
}
