import { z } from "zod";
import { at, InputError, validate } from "../errors.ts";
import { type Account, accountFromProfits, accountFromTrades } from "./account.ts";
import { align, lastDayOf, type Span } from "./align.ts";
import { calendarOf, TRADING_DAYS_PER_YEAR } from "./calendar.ts";
import { type Cover, coverOf, type Facts, type Fold, joinFacts, joinFolds, sessionsOf } from "./folds.ts";
import { marketsOn } from "./markets.ts";
import { borneOut, seriesFromPositions } from "./positions.ts";
import { listMarkets, type PriceSeries, type Prices } from "./prices.ts";
import { type Series, seriesFromEquity, seriesFromReturns } from "./series.ts";
import { type Day, readTimes, type Time, type Times, toDay } from "./time.ts";
import { summariseTrades } from "./trades.ts";
import { isTradeList, symbolsOf, type Trial } from "./trial.ts";
import { type RuleUniverse, type Search, totalReturn } from "./universe.ts";

export interface UniverseOptions {
  /** Marks trade lists to market, turns positions into returns, and serves as the benchmark. */
  readonly prices?: Prices;
  /** The zone whose midnight ends a day. Default: that of the prices, else UTC. */
  readonly timezone?: string;
  /** Test only this window, both days included. For trades with no declared range, it is the range. */
  readonly from?: Time;
  readonly to?: Time;
}

export interface UniverseFacts {
  /** Defaults: a fixed search, of as many trials as there are rules and failures. */
  readonly search?: Partial<Search>;
  readonly totals?: RuleUniverse["totals"];
  readonly notes?: readonly string[];
}

interface Added extends Fold {
  readonly facts: Facts;
  readonly hasListedPositions: boolean;
}

const searchSchema = z.strictObject({
  kind: z.enum(["fixed", "adaptive"]).default("fixed"),
  trials: z.int().positive().optional(),
  failed: z.int().nonnegative().default(0),
  pick: z.string().optional(),
  space: z.number().min(1).optional(),
});

/** Collects trials of any form into one universe. Each is reduced as it is added, so sources can stream. */
export class UniverseBuilder {
  readonly #markets: readonly PriceSeries[];
  readonly #timezone: string | undefined;
  readonly #window: Span;
  readonly #added = new Map<string, Added>();
  readonly #daysOfTimes = new WeakMap<Times, readonly Day[]>();

  constructor({ prices, timezone, from, to }: UniverseOptions = {}) {
    this.#markets = listMarkets(prices);
    this.#timezone = timezone ?? this.#markets[0]?.timezone;
    this.#window = [
      from === undefined ? (-Infinity as Day) : toDay(from, this.#timezone),
      to === undefined ? (Infinity as Day) : toDay(to, this.#timezone),
    ];
  }

  add(trial: Trial): this {
    const { name, params = {}, source, range, suspicions } = trial;
    const place = `${source ? `${source}, ` : ""}rule "${name}"`;
    at(place, () => {
      if (this.#added.has(name))
        throw new InputError("Two rules have this name.", { fix: "Give each its own." });
      const record = this.#read(trial);
      reconcile(record, trial.stated);
      const unmarked = isTradeList(trial) && this.#markets.length === 0;
      const basis = ("basis" in trial && trial.basis) || (unmarked ? "realised" : "marked");
      const trades =
        "trades" in trial && trial.trades
          ? summariseTrades(trial.trades, this.#timezone, this.#window)
          : undefined;
      this.#added.set(name, {
        place,
        record,
        opening: "returns" in trial || "equity" in trial ? this.#days(trial.times)?.[0] : undefined,
        hasListedPositions: "listedPositions" in trial && trial.listedPositions !== undefined,
        range: range && [toDay(range.from, this.#timezone), toDay(range.to, this.#timezone)],
        facts: { name, params, basis, trades, suspicions, symbols: symbolsOf(trial) },
      });
    });
    return this;
  }

  coverOf(trial: string): Cover | undefined {
    return coverOf(this.#added.get(trial) as Added);
  }

  /** Replaces each list of trials, the folds of a walk-forward test in their order, with one trial of that name. */
  stitch(tests: ReadonlyMap<string, readonly { readonly trial: string; readonly name: string }[]>): this {
    const before = new Map(this.#added);
    const sessions = sessionsOf([...before.values()]);
    for (const { trial } of [...tests.values()].flat()) this.#added.delete(trial);
    for (const [name, folds] of tests) {
      const parts = folds.map(({ trial }) => before.get(trial) as Added);
      const ends = parts.map((part, at) => ({
        name: folds[at].name,
        until: (coverOf(part) as Cover).span[1],
      }));
      this.#added.set(name, {
        ...joinFolds(parts, sessions),
        place: `the folds of "${name}"`,
        hasListedPositions: parts.some((part) => part.hasListedPositions),
        facts: { ...joinFacts(parts.map(({ facts }) => facts)), name, folds: ends },
      });
    }
    return this;
  }

  build({ search = {}, totals, notes = [] }: UniverseFacts = {}): RuleUniverse {
    const added = [...this.#added.values()];
    if (added.length === 0)
      throw new InputError("There are no rules to test.", { fix: "Give at least one." });
    const { trials = 0, ...known } = validate(searchSchema, search, "search");
    if (known.pick !== undefined && !this.#added.has(known.pick)) {
      throw new InputError(`The optimizer's pick, "${known.pick}", is not among the rules.`, {
        fix: "Give its name exactly as the results spell it.",
      });
    }
    const { days, series, isRangeGuessed } = align(added, this.#window, this.#markets);
    const hasMarket = this.#markets.length > 0;
    if (hasMarket && !days)
      throw new InputError("Prices need dates, and these returns have none.", {
        fix: "Add the dates, or leave the prices out.",
      });
    const universe = {
      calendar: days
        ? calendarOf(days)
        : { days, periods: series[0].returns.length, periodsPerYear: TRADING_DAYS_PER_YEAR },
      rules: series.map(({ returns, positions, netProfit }, index) => {
        // Spelled out, since V8 gives each object that starts with a spread a hidden class of its own.
        const { name, params, basis, trades, suspicions, symbols, folds } = added[index].facts;
        return { name, params, basis, trades, suspicions, symbols, folds, returns, positions, netProfit };
      }),
      search: {
        ...known,
        trials: Math.max(trials, added.length + known.failed),
        ...(trials === 0 && added.length + known.failed === 1 && { isUncounted: true }),
      },
      totals,
      inputUntil: Number.isFinite(this.#window[1]) ? lastDayOf(added) : undefined,
      prices: hasMarket ? this.#markets : undefined,
      ...(hasMarket && days && marketsOn(this.#markets, days)),
      notes: [
        ...notes,
        ...(days ? [] : ["The input has no dates, so yearly figures assume 252 periods a year."]),
        ...(isRangeGuessed
          ? ["No test range is declared, so it runs from the first trade to the last."]
          : []),
      ],
    };
    const { market, rules } = universe;
    for (const [index, rule] of rules.entries())
      if (market && added[index].hasListedPositions) rule.positions = borneOut(series[index], market);
    return universe;
  }

  #read(trial: Trial): Series | Account {
    if ("returns" in trial) return seriesFromReturns(trial, this.#days(trial.times));
    if ("equity" in trial) return seriesFromEquity(trial, this.#days(trial.times));
    if ("profits" in trial) return accountFromProfits(trial, this.#timezone);
    if ("positions" in trial) return seriesFromPositions(trial, this.#markets);
    if (Array.isArray(trial.trades)) return accountFromTrades(trial, this.#markets, this.#timezone);
    throw new InputError("It has no returns, equity, profits, positions or trades.");
  }

  #days(times: Times | undefined): readonly Day[] | undefined {
    if (times && !this.#daysOfTimes.has(times))
      this.#daysOfTimes.set(times, readTimes(times, this.#timezone).days);
    return times && this.#daysOfTimes.get(times);
  }
}

function reconcile(record: Series | Account, stated: Trial["stated"]): void {
  if (!stated) return;
  const [noun, theirs, ours] =
    "netProfit" in stated
      ? ["net profit", stated.netProfit, record.netProfit]
      : [
          "total return",
          stated.totalReturn,
          "returns" in record ? totalReturn(record.returns) : record.netProfit / record.capital,
        ];
  if (ours !== undefined && Math.abs(ours - theirs) <= stated.tolerance) return;
  throw new InputError(
    `Its ${noun} adds up to ${Number(ours?.toPrecision(10))}, but the source states ${theirs}.`,
    {
      fix: "Part of the record is missing or was edited: export it again.",
    },
  );
}
