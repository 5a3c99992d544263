import { type Fill, InputError, type Trade, type TradesTrial, toInstant, validate } from "@luckcheck/core";
import { z } from "zod";
import { legsOf } from "../../4-trials/trades/legs.ts";
import { sum } from "../../lists.ts";
import { capitalOf, type ReadOptions } from "../../options.ts";

const orderSchema = z.object({
  amount: z.number(),
  safe_price: z.number(),
  ft_order_side: z.string(),
  order_filled_timestamp: z.number().nullish(),
});

const tradeSchema = z.object({
  pair: z.string(),
  amount: z.number(),
  open_date: z.string(),
  close_date: z.string(),
  open_rate: z.number(),
  close_rate: z.number(),
  fee_open: z.number().optional(),
  profit_abs: z.number(),
  is_short: z.boolean().nullish(),
  // Checked only where they are used, since they are half of a large file.
  orders: z.array(z.unknown()).nullish(),
});

/** What a backtest and a hyperopt epoch both hold. All its times are UTC. */
export const resultSchema = z.object({
  trades: z.array(tradeSchema),
  total_trades: z.int(),
  profit_total_abs: z.number(),
  starting_balance: z.number().optional(),
  backtest_start: z.string(),
  backtest_end: z.string(),
  trading_mode: z.string().nullish(),
});

export type Result = z.infer<typeof resultSchema>;
type ListedTrade = Result["trades"][number];

export function trialOf(name: string, result: Result, options: ReadOptions): TradesTrial {
  const { trades, total_trades: count, profit_total_abs: netProfit } = result;
  if (trades.length !== count) {
    throw new InputError(`It lists ${trades.length} of its ${count} trades.`, {
      fix: "Run it again with --export trades.",
    });
  }
  const capital = capitalOf(options, result.starting_balance);
  return {
    name,
    capital,
    trades: trades.map(toTrade),
    legs: options.prices ? trades.flatMap(toLegs) : undefined,
    range: { from: toInstant(result.backtest_start), to: toInstant(result.backtest_end) },
    stated: { netProfit, tolerance: 1e-8 * (count + 1) + 1e-9 * capital },
  };
}

function toTrade(trade: ListedTrade): Trade {
  return {
    symbol: trade.pair,
    side: trade.is_short ? "short" : "long",
    // The amount already includes leverage.
    quantity: trade.amount,
    pointValue: 1,
    entryTime: toInstant(trade.open_date),
    entryPrice: trade.open_rate,
    entryFee: trade.amount * trade.open_rate * (trade.fee_open ?? 0),
    exitTime: toInstant(trade.close_date),
    exitPrice: trade.close_rate,
    profit: trade.profit_abs,
  };
}

/** Once a position has been adjusted, `open_rate` is an average, and only the orders hold the fills. */
function toLegs(trade: ListedTrade, index: number): Trade[] {
  const orders = validate(z.array(orderSchema), trade.orders ?? [], `trade ${index + 1}, orders`);
  const fills = orders.flatMap(({ amount, safe_price: price, ...order }): Fill[] =>
    order.order_filled_timestamp
      ? [
          {
            symbol: trade.pair,
            time: order.order_filled_timestamp,
            quantity: order.ft_order_side === "buy" ? amount : -amount,
            price,
            fee: amount * price * (trade.fee_open ?? 0),
          },
        ]
      : [],
  );
  if (fills.length <= 2) return [toTrade(trade)];
  // Amounts are rounded to the exchange's step, so the last exit is whatever was left.
  const left = sum(fills.slice(0, -1).map(({ quantity }) => quantity));
  return legsOf(fills.with(-1, { ...fills[fills.length - 1], quantity: -left }), trade.profit_abs);
}
