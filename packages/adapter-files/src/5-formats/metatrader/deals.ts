import { type Fill, InputError, type Trade, type Transfer } from "@luckcheck/core";
import type { Table } from "../../3-tables/table.ts";
import { legsOf, pointsGained } from "../../4-trials/trades/legs.ts";
import { sum } from "../../lists.ts";

const COLUMNS = {
  time: 0,
  symbol: 2,
  type: 3,
  direction: 4,
  volume: 5,
  price: 6,
  commission: 8,
  swap: 9,
  profit: 10,
};
/** Volumes are in lots, with eight decimals at most. */
const DUST = 1e-9;

interface Deal extends Fill {
  readonly row: number;
  readonly symbol: string;
  readonly direction: string;
  /** Before commission and swap, which are the fee. */
  readonly profit: number;
  fee: number;
}

/** A symbol's deals from flat to flat. Deals have no position id, and hedging accounts hold both sides. */
interface Episode {
  readonly deals: Deal[];
  readonly lots: { long: number; short: number };
  /** Paid on entries, and not yet charged to a trade. */
  entryFees: number;
}

export interface Deals {
  readonly trades: Trade[];
  readonly legs: Trade[];
  /** The first is the initial deposit. */
  readonly transfers: Transfer[];
}

/** MetaTrader counts a trade for each deal that closes something. */
export function readDeals(table: Table): Deals {
  const { deals, transfers } = parseDeals(table);
  const trades: Trade[] = [];
  const open = new Map<string, Episode>();
  const closed: Episode[] = [];
  for (const deal of deals) {
    const episode = open.get(deal.symbol) ?? { deals: [], lots: { long: 0, short: 0 }, entryFees: 0 };
    open.set(deal.symbol, episode);
    episode.deals.push(deal);
    const { lots } = episode;
    const [opens, closes] = deal.quantity > 0 ? (["long", "short"] as const) : (["short", "long"] as const);
    const volume = Math.abs(deal.quantity);
    const closing = deal.direction === "in" ? 0 : /^in.?out$/.test(deal.direction) ? lots[closes] : volume;
    if (closing > lots[closes] + DUST) throw unbalanced(table, deal, "closes more than is open");
    if (closing > 0) {
      const entryFee = (episode.entryFees * closing) / (lots.long + lots.short);
      episode.entryFees -= entryFee;
      const [{ time: entryTime }] = episode.deals;
      trades.push({
        symbol: deal.symbol,
        entryTime,
        exitTime: deal.time,
        profit: deal.profit - deal.fee - entryFee,
      });
    } else episode.entryFees += deal.fee - deal.profit;
    lots[closes] -= closing;
    lots[opens] += volume - closing;
    if (lots.long + lots.short > DUST) continue;
    closed.push(episode);
    open.delete(deal.symbol);
  }
  for (const { deals } of open.values())
    throw unbalanced(table, deals[0], "opens a position that is never closed");
  return { trades, legs: legsOfAll(closed), transfers };
}

function parseDeals(table: Table): { deals: Deal[]; transfers: Transfer[] } {
  const times = table.requiredTimes(COLUMNS.time);
  const [symbols, types, directions] = [COLUMNS.symbol, COLUMNS.type, COLUMNS.direction].map((column) =>
    table.texts(column),
  );
  const [volumes, prices] = [COLUMNS.volume, COLUMNS.price].map((column) => table.numbers(column));
  const [commissions, swaps, profits] = [COLUMNS.commission, COLUMNS.swap, COLUMNS.profit].map((column) =>
    table.requiredNumbers(column),
  );
  const deals: Deal[] = [];
  const transfers: Transfer[] = [];
  for (const [row, time] of times.entries()) {
    const fee = -commissions[row] - swaps[row];
    const sign = types[row] === "buy" ? 1 : types[row] === "sell" ? -1 : 0;
    if (sign !== 0) {
      const [symbol, direction, price, profit] = [symbols[row], directions[row], prices[row], profits[row]];
      if (!(volumes[row] > 0 && price > 0))
        throw new InputError("The deal lacks its volume or price.", {
          place: table.place(row),
          fix: "Save the whole report again, unedited.",
        });
      deals.push({ row, time, symbol, direction, quantity: sign * volumes[row], price, profit, fee });
    } else if (types[row] === "balance" || deals.length === 0) transfers.push({ time, amount: profits[row] });
    // Charges such as a daily commission are deals of their own.
    else deals[deals.length - 1].fee += fee - profits[row];
  }
  return { deals, transfers };
}

/**
 * The report has no contract sizes, so a point's worth is profit over points. That changes with exchange
 * rates, so each episode uses its own, unless it gained too few points for that to be credible.
 */
function legsOfAll(episodes: readonly Episode[]): Trade[] {
  const bySymbol = new Map<string, { money: number; points: number }>();
  const measured = episodes.map(({ deals }) => {
    // The two halves of a "close by" cancel out.
    const fills = deals.filter(({ direction }) => !/by$/.test(direction));
    const [money, points] = [sum(deals.map(({ profit }) => profit)), pointsGained(fills)];
    const all = bySymbol.get(deals[0].symbol) ?? { money: 0, points: 0 };
    bySymbol.set(deals[0].symbol, all);
    all.money += Math.abs(money);
    all.points += Math.abs(points);
    return {
      fills,
      all,
      own: Math.abs(money) < 1 ? Number.NaN : money / points,
      net: money - sum(deals.map(({ fee }) => fee)),
    };
  });
  return measured.flatMap(({ fills, all, own, net }) => {
    const usual = all.money / all.points || 1;
    return legsOf(fills, net, own > usual / 1.5 && own < usual * 1.5 ? own : usual);
  });
}

function unbalanced(table: Table, { row }: Deal, problem: string): InputError {
  return new InputError(`The deal ${problem}.`, {
    place: table.place(row),
    fix: "Deals are missing: save the report again, once the test has finished.",
  });
}
