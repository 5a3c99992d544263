import type { Suspicion } from "./suspicion.ts";
import type { Time, Times } from "./time.ts";
import type { Basis, Params } from "./universe.ts";

/**
 * One round trip. A partial exit is a trade of its own with the same entry. Marking to market needs `side`,
 * `quantity` and the entry; without prices, `exitTime` and `profit` are enough.
 */
export interface Trade {
  readonly symbol?: string;
  readonly side?: "long" | "short";
  readonly quantity?: number;
  /** Money per point of price and unit of quantity. Default 1. */
  readonly pointValue?: number;
  readonly entryTime?: Time;
  readonly entryPrice?: number;
  readonly entryFee?: number;
  /** Absent while the trade is open. */
  readonly exitTime?: Time;
  readonly exitPrice?: number;
  readonly exitFee?: number;
  /** Net of all costs; for an open trade, its profit at the end. Worked out from the prices when absent. */
  readonly profit?: number;
  /** When the `profit` of an open trade was worked out. Without a declared range, the test lasts till then. */
  readonly valuedAt?: Time;
}

interface TrialFacts {
  readonly name: string;
  readonly params?: Params;
  /** Where it was read, for messages. */
  readonly source?: string;
  /** The markets that it trades, where neither its parameters nor its record name them. */
  readonly symbols?: readonly string[];
  readonly suspicions?: readonly Suspicion[];
  /** The declared test range, both days included. */
  readonly range?: { readonly from: Time; readonly to: Time };
  /** The source's own total. A record that misses it by more than `tolerance` is an error. */
  readonly stated?: ({ readonly netProfit: number } | { readonly totalReturn: number }) & {
    readonly tolerance: number;
  };
}

interface SeriesFacts extends TrialFacts {
  /** Default `marked`. */
  readonly basis?: Basis;
  /** Its trades, where known. They are summarised only: the series decides the returns. */
  readonly trades?: readonly Trade[];
  /**
   * A position for each value, whose timing and scale the source does not state. Where there are prices, they are
   * kept only if the returns bear them out.
   */
  readonly listedPositions?: ArrayLike<number>;
}

/** Simple returns. Several in one day are compounded. */
export interface ReturnsTrial extends SeriesFacts {
  readonly times?: Times;
  readonly returns: ArrayLike<number>;
  /** Exposure to the market during each period, as a signed fraction of equity. */
  readonly exposure?: ArrayLike<number>;
}

/** Account values. The last of each day counts. */
export interface EquityTrial extends SeriesFacts {
  readonly times?: Times;
  readonly equity: ArrayLike<number>;
  /** The value before the first point. Without it the first point is the base, and has no return. */
  readonly capital?: number;
  /** Money paid in (negative: taken out) since the point before, and already part of each value. */
  readonly flows?: ArrayLike<number>;
}

/** Money made or lost, in any order. Days that are not listed are flat. */
export interface ProfitsTrial extends SeriesFacts {
  readonly times: Times;
  readonly profits: ArrayLike<number>;
  readonly capital: number;
  readonly transfers?: readonly Transfer[];
}

/** Signed fractions of equity, each held from the close of its bar until the next is. */
export interface PositionsTrial extends TrialFacts {
  /** For one market, or by symbol for several. */
  readonly positions: ArrayLike<number> | Readonly<Record<string, ArrayLike<number>>>;
  /** When each was decided. Default: there is one for each price bar. */
  readonly times?: ArrayLike<Time>;
  /** The rows from a position to the first return that it earns. Default 1; 0 if they are shifted already. */
  readonly lag?: number;
  /** Paid on each change of position, as a fraction of the amount traded. */
  readonly cost?: number;
}

/** Marked to market when the universe has prices, otherwise booked on exit days. */
export interface TradesTrial extends TrialFacts {
  readonly trades: readonly Trade[];
  /** For a list that may lack a trade that was still open, whose loss no prices can show. */
  readonly basis?: "realised";
  /** Where trades scale in or out: the whole record cut into single entries and exits, for marking. */
  readonly legs?: readonly Trade[];
  readonly capital: number;
  readonly transfers?: readonly Transfer[];
}

/** A deposit (positive) or withdrawal. It changes the capital and is not a return. */
export interface Transfer {
  readonly time: Time;
  readonly amount: number;
}

/** One run of a backtest, in whichever form its source keeps it. */
export type Trial = ReturnsTrial | EquityTrial | ProfitsTrial | PositionsTrial | TradesTrial;

export function isTradeList(trial: Trial): trial is TradesTrial {
  return !("returns" in trial || "equity" in trial || "profits" in trial || "positions" in trial);
}

/** The markets that a trial names: in its `symbol` parameter, else in its trades or positions. */
export function symbolsOf(
  trial: Pick<SeriesFacts, "params" | "trades" | "symbols"> & Partial<Pick<PositionsTrial, "positions">>,
): string[] | undefined {
  const { params = {}, trades, positions = [] } = trial;
  const [, named] = Object.entries(params).find(([name]) => /^symbol$/i.test(name)) ?? [];
  if (named !== undefined) return [String(named)];
  const symbols =
    typeof positions.length === "number"
      ? trades?.flatMap(({ symbol }) => symbol || [])
      : Object.keys(positions);
  return symbols?.length ? [...new Set(symbols)] : trial.symbols?.slice();
}
