import { type Trade, type TradesTrial, toInstant } from "@luckcheck/core";
import { sum } from "../../lists.ts";
import { capitalOf, type ReadOptions } from "../../options.ts";
import type { Finding } from "../finding.ts";
import { withPointValues } from "./point-value.ts";
import { refuseRepeats } from "./repeats.ts";

/** A platform's list of trades, with what its file says around it. */
export interface TradeReport extends Omit<TradesTrial, "capital" | "stated"> {
  readonly capital?: number;
  /** The file's own sum of the trades that have a profit. */
  readonly total?: number;
}

/** What is left of exact sums after floating-point addition, relative to their terms. */
const NOISE = 1e-9;
const UNVALUED = "A trade that was still open has no value in its file, and counts as zero without prices.";

export function* reportFindings(report: TradeReport, options: ReadOptions): Generator<Finding> {
  const { trades: listed, total, capital, ...facts } = report;
  const valued = listed.filter(({ profit }) => profit !== undefined);
  const profits = valued.map(({ profit }) => profit as number);
  const drift = (total ?? sum(profits)) - sum(profits);
  const tolerance = roundingOf(profits);
  const agrees = Math.abs(drift) <= tolerance;
  // A total that agrees vouches for every row.
  if (total === undefined || !agrees) refuseRepeats(listed, (index) => `trade ${index + 1}`);

  // An open trade that the file does not value may be a large loss, so it is never just dropped.
  const unvalued = listed.filter(({ profit }) => profit === undefined);
  const { prices } = options;
  const open = unvalued.map((trade) =>
    prices ? { ...trade, quantity: trade.quantity ?? valued.at(-1)?.quantity } : { ...trade, profit: 0 },
  );
  if (!prices && open.length > 0) yield { note: UNVALUED };
  if (prices && unvalued.some(({ quantity }) => quantity === undefined))
    yield {
      note: "A trade that was still open has no size in its file, so it has that of the trade before.",
    };

  const trades = [...(agrees ? spread(drift, valued) : valued), ...open];
  yield {
    trial: {
      ...facts,
      capital: capitalOf(options, capital),
      trades: prices ? withPointValues(trades) : trades,
      // What the prices make of open trades is not part of the file's total.
      stated:
        total === undefined || (agrees && open.length > 0) ? undefined : { netProfit: total, tolerance },
    },
  };
}

/**
 * Without prices, an open trade that its file does not value is valued at the last price of its symbol there, or
 * else costs just its fee. That leaves the record realised, which the gate does not pass.
 */
export function* withOpenTrades(
  trades: readonly Trade[],
  { prices }: ReadOptions,
): Generator<Finding, readonly Trade[]> {
  const isUnvalued = ({ exitTime, profit }: Trade): boolean => exitTime === undefined && profit === undefined;
  if (prices || !trades.some(isUnvalued)) return trades;
  const endOf = ({ exitTime, entryTime = 0 }: Trade): number => toInstant(exitTime ?? entryTime);
  const last = new Map(
    trades
      .toSorted((a, b) => endOf(a) - endOf(b))
      .map((trade) => [trade.symbol, trade.exitPrice ?? trade.entryPrice]),
  );
  yield {
    note: "A trade that was still open counts at the last price in its file, or as zero, so a later loss is missing.",
  };
  return trades.map((trade) => {
    const { symbol, side, entryFee = 0, entryPrice = Number.NaN, quantity = 0, pointValue = 0 } = trade;
    const gain =
      (side === "short" ? -1 : 1) * quantity * pointValue * ((last.get(symbol) ?? entryPrice) - entryPrice);
    return isUnvalued(trade) ? { ...trade, profit: (gain || 0) - entryFee } : trade;
  });
}

/** How far a sum of these amounts can lie from their total, when each was rounded to the places that it shows. */
export function roundingOf(amounts: readonly number[]): number {
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-4;
  // TradingView gives small amounts more places than the others, and than their total.
  const slips = amounts.map(
    (amount) => 0.5 / 10 ** ([2, 3, 4, 5].find((places) => isWhole(amount * 10 ** places)) ?? 6),
  );
  return (
    sum(slips) +
    slips.reduce((a, b) => Math.max(a, b), amounts.length > 0 ? 0 : 0.005) +
    NOISE * sum(amounts.map(Math.abs))
  );
}

/** A blank cell's NaN as `undefined`. */
export function known(value: number | undefined): number | undefined {
  return Number.isNaN(value) ? undefined : value;
}

/** The side that a trade's type names, as in `Entry short`, `Long (max loss)` or `Buy`. */
export function sideOf(type: string): Trade["side"] {
  return /short|^sell/i.test(type) ? "short" : /long|^buy/i.test(type) ? "long" : undefined;
}

/** Rounded rows drift from the total by cents. Sharing those out makes the series end on the total. */
function spread(drift: number, trades: readonly Trade[]): readonly Trade[] {
  if (Math.abs(drift) < 1e-6) return trades;
  return trades.map((trade) => ({ ...trade, profit: (trade.profit as number) + drift / trades.length }));
}
