import { type Fill, InputError, type Trade, toInstant } from "@luckcheck/core";
import { legsOf, pointsGained } from "../../4-trials/trades/legs.ts";
import { sum } from "../../lists.ts";

/** Volumes are in lots, with eight decimals at most. */
const DUST = 1e-9;

export interface Deal extends Fill {
  readonly place: string;
  readonly symbol: string;
  readonly direction: string;
  /** Before commission and swap, which are the fee. */
  readonly profit: number;
  readonly fee: number;
  /** Not a real exit, but what an open position is worth when the report is saved. */
  readonly isValuation?: boolean;
}

/** A symbol's deals from flat to flat. Deals have no position id, and hedging accounts hold both sides. */
interface Episode {
  readonly deals: Deal[];
  readonly lots: { long: number; short: number };
  /** Paid on entries, and not yet charged to a trade. */
  entryFees: number;
  /** Whether it began before the report does, so that its points are unknown. */
  isPartial?: boolean;
}

export interface Pairing {
  /** Whether positions may date from before the first deal. */
  readonly mayStartOpen?: boolean;
  /** What to do when deals are missing. */
  readonly fix: string;
}

/** MetaTrader counts a trade for each deal that closes something. */
export function pairDeals(
  deals: readonly Deal[],
  { mayStartOpen, fix }: Pairing,
): Record<"trades" | "legs", Trade[]> {
  const trades: Trade[] = [];
  const open = new Map<string, Episode>();
  const closed: Episode[] = [];
  for (const deal of deals.toSorted((a, b) => toInstant(a.time) - toInstant(b.time))) {
    const { symbol, place, direction, quantity, time } = deal;
    const episode = open.get(symbol) ?? { deals: [], lots: { long: 0, short: 0 }, entryFees: 0 };
    open.set(symbol, episode);
    const { lots } = episode;
    const [opens, closes] = quantity > 0 ? (["long", "short"] as const) : (["short", "long"] as const);
    const volume = Math.abs(quantity);
    const closing = direction === "in" ? 0 : /^in.?out$/.test(direction) ? lots[closes] : volume;
    const unlisted = closing - lots[closes];
    if (unlisted > DUST) {
      if (!mayStartOpen) throw new InputError("The deal closes more than is open.", { place, fix });
      // Its entry is unknown, so its profit falls on this day.
      episode.deals.push({
        ...deal,
        direction: "in",
        quantity: -Math.sign(quantity) * unlisted,
        profit: 0,
        fee: 0,
      });
      episode.isPartial = true;
      lots[closes] = closing;
    }
    episode.deals.push(deal);
    if (closing > 0) {
      const entryFee = (episode.entryFees * closing) / (lots.long + lots.short);
      episode.entryFees -= entryFee;
      const end = deal.isValuation ? { valuedAt: time } : { exitTime: time };
      trades.push({
        symbol,
        entryTime: episode.deals[0].time,
        ...end,
        profit: deal.profit - deal.fee - entryFee,
      });
    } else episode.entryFees += deal.fee - deal.profit;
    lots[closes] -= closing;
    lots[opens] += volume - closing;
    if (lots.long + lots.short > DUST) continue;
    closed.push(episode);
    open.delete(symbol);
  }
  for (const { deals } of open.values())
    throw new InputError("The deal opens a position that is never closed.", { place: deals[0].place, fix });
  return { trades, legs: legsOfAll(closed) };
}

/**
 * The report has no contract sizes, so a point's worth is profit over points. That changes with exchange
 * rates, so each episode uses its own, unless it gained too few points for that to be credible.
 */
function legsOfAll(episodes: readonly Episode[]): Trade[] {
  const bySymbol = new Map<string, { money: number; points: number }>();
  const measured = episodes.map(({ deals, isPartial }) => {
    // The two halves of a "close by" cancel out.
    const fills = deals.filter(({ direction }) => !/by$/.test(direction));
    const [money, points] = [sum(deals.map(({ profit }) => profit)), pointsGained(fills)];
    const all = bySymbol.get(deals[0].symbol) ?? { money: 0, points: 0 };
    bySymbol.set(deals[0].symbol, all);
    all.money += isPartial ? 0 : Math.abs(money);
    all.points += isPartial ? 0 : Math.abs(points);
    return {
      fills,
      all,
      own: isPartial || Math.abs(money) < 1 ? Number.NaN : money / points,
      net: money - sum(deals.map(({ fee }) => fee)),
    };
  });
  return measured.flatMap(({ fills, all, own, net }) => {
    const usual = all.money / all.points || 1;
    return legsOf(fills, net, own > usual / 1.5 && own < usual * 1.5 ? own : usual);
  });
}
