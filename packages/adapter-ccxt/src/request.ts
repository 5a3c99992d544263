import { InputError } from "@luckcheck/core";
import type { Exchange, MarketInterface } from "ccxt";

const ATTEMPTS = 6;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 5 * 60_000;

const FIX_BY_STATUS: Readonly<Record<string, string>> = {
  400: "Check the symbol, the timeframe and the dates.",
  403: "The exchange refuses this address or key. Fetch from another machine and commit the saved candles.",
  404: "Check LUCKCHECK_EXCHANGE_URL, if it is set, and update ccxt.",
  451: "The exchange does not serve this location (hosted CI runners are often in the US). Fetch from another machine and commit the saved candles, or use another exchange.",
};

/** The exchange understood the request, and will not serve it as it stands. */
export class Refusal extends InputError {}

/** Runs one ccxt call. Passing faults are retried with backoff; lasting ones are explained at once. */
export async function request<T>(exchange: Exchange, call: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    exchange.last_response_headers = undefined;
    exchange.last_http_response = undefined;
    try {
      const answer = await call();
      // ccxt reads all that is not JSON, such as a proxy's page or half an answer, as an empty list.
      const body = exchange.last_http_response;
      if (body === undefined || exchange.parseJson(String(body).trim()) !== undefined) return answer;
      throw new NotData("The answer was not data");
    } catch (error) {
      await exchange.sleep(waitAfter(exchange, error, attempt));
    }
  }
}

export function backoff(attempt: number): number {
  return FIRST_WAIT_MS * 2 ** (attempt - 1);
}

/** The market that `symbol` names, in ccxt's spelling (BTC/USDT) or the exchange's own (BTCUSDT). */
export async function findMarket(exchange: Exchange, symbol: string): Promise<MarketInterface> {
  // ccxt remembers a failed load, and asks again only when told to reload.
  if (!exchange.markets) await request(exchange, () => exchange.loadMarkets(true));
  try {
    return exchange.market(symbol);
  } catch {
    const base = symbol.toUpperCase().slice(0, 3);
    const alike = (exchange.symbols ?? []).filter((known) => known.startsWith(base)).slice(0, 5);
    throw new InputError(`There is no market "${symbol}".`, {
      place: exchange.id,
      fix: `Write it as ccxt does, like ${alike.join(", ") || "BTC/USDT, or BTC/USDT:USDT for a perpetual"}.`,
    });
  }
}

/** What ccxt knows of an endpoint's limits for this kind of market. */
export function limitsOf(
  exchange: Exchange,
  market: MarketInterface,
  method: "fetchOHLCV" | "fetchMyTrades",
): { limit?: number; untilDays?: number; daysBack?: number } {
  const features = exchange.features?.[market.type ?? "spot"];
  return (market.contract ? features?.[market.inverse ? "inverse" : "linear"] : features)?.[method] ?? {};
}

class NotData extends Error {}

/** How long to wait before the next attempt. Throws when there should be none. */
function waitAfter(exchange: Exchange, error: unknown, attempt: number): number {
  const message = redact(exchange, error instanceof Error ? error.message : String(error));
  // The original is not kept as the cause, since it holds the signed address.
  const giveUp = (fix: string): never => {
    const Failure = fix === FIX_BY_STATUS[400] ? Refusal : InputError;
    throw new Failure(`The request failed: ${message}.`, { place: exchange.id, fix });
  };
  // ccxt gives the status only in the message, and calls several lasting ones "not available".
  const status = /^\S+ (?:[A-Z]+ \S+ )?(\d{3}) /.exec(message)?.[1] ?? "";
  if (status in FIX_BY_STATUS) giveUp(FIX_BY_STATUS[status]);
  if (isA(error, "RestrictedLocation")) giveUp(FIX_BY_STATUS[451]);
  if (isA(error, "AuthenticationError")) giveUp("Check the keys, and that they may read from this address.");
  if (!(error instanceof NotData || isA(error, "OperationFailed"))) giveUp(FIX_BY_STATUS[400]);
  const suspect = isA(error, "InvalidNonce") ? "this machine's clock" : "the connection";
  if (attempt === ATTEMPTS) giveUp(`It was tried ${ATTEMPTS} times; check ${suspect}, or try later.`);

  const header = String(exchange.last_response_headers?.["Retry-After"]);
  const asked = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - exchange.milliseconds();
  if (asked > LONGEST_WAIT_MS) giveUp(`The exchange asks to wait ${Math.ceil(asked / 60_000)} minutes.`);
  return Math.max(asked || 0, backoff(attempt));
}

/** By name, because the classes belong to the user's copy of ccxt. */
export function isA(value: unknown, className: string): boolean {
  if (!(value instanceof Object)) return false;
  return value.constructor.name === className || isA(Object.getPrototypeOf(value), className);
}

function redact(exchange: Exchange, message: string): string {
  const keys = Object.keys(exchange.requiredCredentials).map((key) => Reflect.get(exchange, key));
  return keys
    .filter((key) => key && typeof key === "string")
    .flatMap((key) => [key, encodeURIComponent(key)])
    .reduce((text: string, key) => text.replaceAll(key, "[hidden]"), message)
    .replace(/(https?:\/\/[^\s?]+)\?\S*/g, "$1")
    .replace(/(sign(?:ature)?=)[^\s&"]+/gi, "$1[hidden]")
    .replace(/\s+/g, " ")
    .slice(0, 300)
    .replace(/[. ]+$/, "");
}
