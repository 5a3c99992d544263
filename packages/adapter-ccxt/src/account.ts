import {
  advise,
  fromBars,
  fromTrials,
  InputError,
  MS_PER_DAY,
  option,
  type RuleUniverse,
  type Time,
  toInstant,
} from "@luckcheck/core";
import type { Exchange, MarketInterface } from "ccxt";
import { fetchCandles } from "./candles.ts";
import { assetOf, type Movement } from "./movements.ts";
import { type Candle, formatTime, type ProgressListener, readRange, type Span } from "./range.ts";
import { findMarket, request } from "./request.ts";
import { venueOf } from "./venues/index.ts";

export interface AccountOptions {
  /** Every market that the account traded: all spot or all linear contracts, in one quote currency. */
  readonly symbols: readonly string[];
  readonly since: Time;
  /** Exclusive. Default: now. Only whole UTC days count. */
  readonly until?: Time;
  /** The account's value at the start. Contracts need it; for spot it is worked out from the balances. */
  readonly capital?: number;
  /** Those that the exchange does not list, such as between wallets. Positive when paid in. */
  readonly transfers?: readonly { readonly time: Time; readonly currency: string; readonly amount: number }[];
  readonly onProgress?: ProgressListener;
}

type Holdings = Map<string, number>;

/** A live account's daily returns, net of fees and funding and without its transfers, as one rule. */
export async function fetchAccount(exchange: Exchange, options: AccountOptions): Promise<RuleUniverse> {
  const { onProgress } = options;
  const fetchMovements = venueOf(exchange);
  const range = readRange({ since: options.since, until: options.until }, exchange.milliseconds());
  const markets = await findMarkets(exchange, options);
  const currency = markets[0].quote as string;
  const holdings = await fetchHoldings(exchange, markets);
  // Today's holdings are wound back to the start, so the record is needed up to now.
  const span = { since: range.since, until: exchange.milliseconds() };
  const added = (options.transfers ?? []).map(({ time, currency: asset, amount }) => ({
    time: toInstant(time),
    asset,
    amount,
    isTransfer: true,
  }));
  const movements: Movement[] = [...(await fetchMovements({ exchange, markets, span, onProgress })), ...added]
    .filter(({ time, asset, isTransfer }) => time >= range.since && (!isTransfer || holdings.has(asset)))
    .sort((a, b) => a.time - b.time);
  for (const movement of movements) move(holdings, movement, -1);

  const symbols = new Map(markets.map((market) => [assetOf(market), market.symbol]));
  for (const { asset } of movements)
    if (asset !== currency && !symbols.has(asset)) symbols.set(asset, `${asset}/${currency}`);
  const days = { since: range.since - MS_PER_DAY, until: range.until };
  const candles = new Map<string, Candle[]>();
  for (const [asset, symbol] of symbols)
    candles.set(
      asset,
      await fetchCandles(exchange, symbol, { ...days, allowShortHistory: true, onProgress }),
    );
  const worth = valuer(currency, candles);

  if (options.capital !== undefined) {
    holdings.set(currency, 0);
    holdings.set(currency, options.capital - totalWorth(holdings, days.since, worth));
  }
  const record = replay(holdings, movements, days, worth, !markets[0].contract);
  return fromTrials([{ name: `${exchange.id} account`, ...record }], {
    prices: markets.map((market) => fromBars(candles.get(assetOf(market)) ?? [], { symbol: market.symbol })),
    notes: [
      `Costs: the fees${markets[0].swap ? " and funding" : ""} that ${exchange.id} charged.`,
      `The account starts at ${record.equity[0].toFixed(2)} ${currency}, and counts only ${[...holdings.keys()].join(", ")}.`,
    ],
  });
}

async function findMarkets(
  exchange: Exchange,
  { symbols, capital }: AccountOptions,
): Promise<MarketInterface[]> {
  const found = new Set<MarketInterface>();
  for (const symbol of symbols) found.add(await findMarket(exchange, symbol));
  const markets = [...found];
  const isLikeFirst = ({ quote, settle, spot, linear, option }: MarketInterface): boolean =>
    quote === markets[0].quote && Boolean(markets[0].spot ? spot : linear && !option && settle === quote);
  if (markets.length === 0 || !markets.every(isLikeFirst))
    throw new InputError("The symbols must be all spot or all linear contracts, with one quote currency.", {
      fix: "Check each kind on its own.",
    });
  if (markets[0].contract && capital === undefined) {
    throw new InputError("Exchanges differ on whether a contract wallet's balance includes open profit.", {
      fix: advise`Give the account's value at the start with ${option("capital")}.`,
    });
  }
  return markets;
}

async function fetchHoldings(exchange: Exchange, markets: readonly MarketInterface[]): Promise<Holdings> {
  const holdings: Holdings = new Map(
    [markets[0].quote as string, ...markets.map(assetOf)].map((asset) => [asset, 0]),
  );
  if (markets[0].contract) {
    // Bybit takes one symbol at a time. A hedged account has a position on each side.
    for (const { symbol: asset, contractSize = 1 } of markets) {
      for (const { side, contracts = 0 } of await request(exchange, () => exchange.fetchPositions([asset])))
        move(
          holdings,
          { time: 0, asset, amount: Math.abs(contracts) * contractSize },
          side === "short" ? -1 : 1,
        );
    }
  } else {
    const balance = await request(exchange, () => exchange.fetchBalance());
    // Kraken lists what earns rewards, and can still be traded, as BTC.F.
    for (const asset of holdings.keys())
      holdings.set(asset, (balance[asset]?.total ?? 0) + (balance[`${asset}.F`]?.total ?? 0));
  }
  return holdings;
}

function move(holdings: Holdings, { time, asset, amount }: Movement, sign: number): void {
  if (!Number.isFinite(amount))
    throw new InputError(`The amount of ${asset} at ${formatTime(time)} is unknown.`, {
      fix: "Export the account's trades, and give the file to `luckcheck check`.",
    });
  const held = holdings.get(asset);
  if (held !== undefined) holdings.set(asset, held + sign * amount);
}

/** The value of an amount of an asset at the close of a day. */
type Worth = (asset: string, amount: number, day: number) => number;

/** What floating-point sums leave of a holding that was sold whole. */
const DUST = 1e-9;

function valuer(currency: string, candles: ReadonlyMap<string, readonly Candle[]>): Worth {
  const closes = new Map(
    [...candles].map(([asset, list]) => [asset, new Map(list.map(({ time, close }) => [time, close]))]),
  );
  return (asset, amount, day) => {
    const close = asset === currency ? 1 : closes.get(asset)?.get(day);
    if (close !== undefined || Math.abs(amount) < DUST) return amount * (close ?? 0);
    throw new InputError(`There is no price for ${asset} on ${formatTime(day)}.`, { fix: "Start later." });
  };
}

function totalWorth(holdings: Holdings, day: number, worth: Worth): number {
  return [...holdings].reduce((sum, [asset, amount]) => sum + worth(asset, amount, day), 0);
}

/** The account's value at each day's close. The first day is the one before the record. */
function replay(
  holdings: Holdings,
  movements: readonly Movement[],
  days: Span,
  worth: Worth,
  isFullyPaid: boolean,
): Record<"times" | "equity" | "flows", number[]> {
  const record = { times: [] as number[], equity: [] as number[], flows: [] as number[] };
  for (let day = days.since, next = 0; day < days.until; day += MS_PER_DAY) {
    let flow = 0;
    for (; movements[next]?.time < day + MS_PER_DAY; next++) {
      const { asset, amount, isTransfer } = movements[next];
      move(holdings, movements[next], 1);
      if (isTransfer) flow += worth(asset, amount, day);
      // A fee in another currency, such as BNB, is money paid in and spent at once.
      else if (!holdings.has(asset)) flow -= worth(asset, amount, day);
    }
    const equity = totalWorth(holdings, day, worth);
    const owed = [...holdings].find(
      ([asset, amount]) => worth(asset, amount, day) < -1e-4 * Math.abs(equity) - DUST,
    );
    if (owed && isFullyPaid) {
      throw new InputError(`The record leaves ${owed[1]} ${owed[0]} in the account on ${formatTime(day)}.`, {
        fix: advise`Something is missing: list every market that was traded, and give moves between wallets with ${option("transfers")}.`,
      });
    }
    record.times.push(day);
    record.equity.push(equity);
    record.flows.push(flow);
  }
  return record;
}
