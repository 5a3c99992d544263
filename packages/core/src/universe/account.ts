import { advise, option } from "../advice.ts";
import { InputError } from "../errors.ts";
import type { PriceSeries } from "./prices.ts";
import { endAtRuin, readCapital, readValues, returnOn, type Series } from "./series.ts";
import { type Day, formatDay, type Time, toDay } from "./time.ts";
import { type Bookings, book, markTrades, realiseTrades } from "./trades.ts";
import type { ProfitsTrial, TradesTrial } from "./trial.ts";

/** Money by day, in typed arrays, since a search may hold millions of these entries. */
interface Entries {
  readonly days: Int32Array;
  readonly amounts: Float64Array;
}

const NO_ENTRIES: Entries = { days: new Int32Array(), amounts: new Float64Array() };

/** A record that lists only the days on which something happened. It fits any calendar that holds them. */
export interface Account {
  readonly capital: number;
  readonly netProfit: number;
  readonly profits: Entries;
  readonly transfers: Entries;
  readonly held?: Entries;
}

export function accountFromProfits(trial: ProfitsTrial, timezone: string | undefined): Account {
  const days = Array.from(trial.times, (time) => toDay(time, timezone));
  const profits: Bookings = new Map();
  for (const [index, profit] of readValues(trial.profits, days, "profit").entries())
    book(profits, days[index], profit);
  return toAccount(trial, timezone, profits);
}

export function accountFromTrades(
  trial: TradesTrial,
  markets: readonly PriceSeries[],
  timezone: string | undefined,
): Account {
  const hasOpenTrades = [trial.trades, trial.legs].some((list) =>
    list?.some(({ exitTime }) => exitTime === undefined),
  );
  const lastDay = hasOpenTrades ? lastDayOf(trial, markets, timezone) : (Infinity as Day);
  if (markets.length === 0) return toAccount(trial, timezone, realiseTrades(trial.trades, lastDay, timezone));
  const { profits, held } = markTrades(trial.legs ?? trial.trades, lastDay, markets);
  return toAccount(trial, timezone, profits, markets.length === 1 ? held : undefined);
}

/** Accounts in turn, each scaled to start with what the one before it left. That keeps every return as it was. */
export function joinAccounts(accounts: readonly Account[]): Account {
  const [profits, transfers, held]: Bookings[] = [new Map(), new Map(), new Map()];
  let [equity, netProfit] = [accounts[0].capital, 0];
  for (const account of accounts) {
    const scale = Math.max(0, equity) / account.capital;
    const carry = (to: Bookings, { days, amounts }: Entries = NO_ENTRIES): number => {
      for (const [index, day] of days.entries()) book(to, day as Day, scale * amounts[index]);
      return scale * amounts.reduce((sum, amount) => sum + amount, 0);
    };
    const profit = carry(profits, account.profits);
    netProfit += profit;
    equity += profit + carry(transfers, account.transfers);
    carry(held, account.held);
  }
  return {
    capital: accounts[0].capital,
    netProfit,
    profits: toEntries(profits),
    transfers: toEntries(transfers),
    held: accounts.every((account) => account.held) ? toEntries(held) : undefined,
  };
}

/** The days on which the account must have a period. */
export function activeDays({ profits }: Account): Iterable<Day> {
  return profits.days as Iterable<number> as Iterable<Day>;
}

/** The account's returns on `days`. Entries before the first day change only the starting equity. */
export function seriesOn(account: Account, days: readonly Day[]): Series {
  const profits = sumByPeriod(account.profits, days);
  const transfers = account.transfers.days.length > 0 ? sumByPeriod(account.transfers, days) : undefined;
  const held = account.held && sumByPeriod(account.held, days);
  let equity = account.capital + profits[0] + (transfers?.[0] ?? 0);
  if (equity <= 0)
    throw new InputError(`The account is empty before ${formatDay(days[0])}.`, {
      fix: advise`Check ${option("capital")}, and that every deposit is listed.`,
    });
  let netProfit = 0;
  // Money becomes fractions of equity in place, which spares a search of many trials as much garbage again.
  for (let period = 1; period <= days.length; period++) {
    const [profit, transfer] = [profits[period], transfers?.[period] ?? 0];
    profits[period] = returnOn(equity, profit, transfer);
    if (held) held[period] = equity > 0 ? held[period] / equity : 0;
    equity += profit + transfer;
    netProfit += profit;
  }
  return { days, returns: endAtRuin(profits.subarray(1)), positions: held?.subarray(1), netProfit };
}

/** One sum for all that came before `days`, then one for each period. */
function sumByPeriod(entries: Entries, days: readonly Day[]): Float64Array {
  const sums = new Float64Array(days.length + 1);
  let period = 0;
  for (let index = 0; index < entries.days.length; index++) {
    const day = entries.days[index];
    while (days[period] < day) period++;
    if (period < days.length) sums[day < days[0] ? 0 : period + 1] += entries.amounts[index];
  }
  return sums;
}

/** Where open trades end: with the declared range, else with the prices, else with the last trade. */
function lastDayOf(trial: TradesTrial, markets: readonly PriceSeries[], timezone: string | undefined): Day {
  const times: (Time | undefined)[] = trial.trades.map(
    (trade) => trade.exitTime ?? trade.valuedAt ?? trade.entryTime,
  );
  const latest = (days: readonly Day[]): Day =>
    days.reduce((a, b) => Math.max(a, b) as Day, -Infinity as Day);
  if (trial.range) return toDay(trial.range.to, timezone);
  // A source that values its open trades did so when its test ended, not when the prices do.
  const needsPrices = trial.trades.some(
    (trade) => trade.exitTime === undefined && trade.profit === undefined,
  );
  if (needsPrices && markets.length > 0) return latest(markets.map(({ days }) => days[days.length - 1]));
  return latest(times.flatMap((time) => (time === undefined ? [] : [toDay(time, timezone)])));
}

function toAccount(
  trial: ProfitsTrial | TradesTrial,
  timezone: string | undefined,
  profits: Bookings,
  held?: Bookings,
): Account {
  const transfers: Bookings = new Map();
  for (const { time, amount } of trial.transfers ?? []) {
    if (!Number.isFinite(amount)) throw new InputError(`A transfer's amount is ${amount}.`);
    book(transfers, toDay(time, timezone), amount);
  }
  return {
    capital: readCapital(trial.capital),
    netProfit: [...profits.values()].reduce((sum, profit) => sum + profit, 0),
    profits: toEntries(profits),
    transfers: toEntries(transfers),
    held: held && toEntries(held),
  };
}

function toEntries(bookings: Bookings): Entries {
  if (bookings.size === 0) return NO_ENTRIES;
  // `from` is several times as slow on typed arrays.
  const days = new Int32Array([...bookings.keys()]).sort();
  return { days, amounts: new Float64Array(days).map((day) => bookings.get(day as Day) as number) };
}
