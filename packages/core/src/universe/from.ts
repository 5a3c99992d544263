import { at, InputError } from "../errors.ts";
import { UniverseBuilder, type UniverseFacts, type UniverseOptions } from "./builder.ts";
import type { Prices } from "./prices.ts";
import { readValues } from "./series.ts";
import { suspectDeposits } from "./suspicion.ts";
import { readTimes, type Time } from "./time.ts";
import { type PositionsTrial, symbolsOf, type Trade, type Trial } from "./trial.ts";
import type { AnyUniverse, Params, ReturnStream, RuleUniverse } from "./universe.ts";

export interface RulesInput<Data> extends UniverseOptions, UniverseFacts {
  /** Every rule that was tried, by name. */
  readonly rules: Readonly<Record<string, Data>>;
  /** Each rule's parameters, by name. */
  readonly params?: Readonly<Record<string, Params>>;
}

type Dated = { readonly dates?: ArrayLike<Time> };

export function fromTrials(
  trials: Iterable<Trial>,
  options: UniverseOptions & UniverseFacts = {},
): RuleUniverse {
  const builder = new UniverseBuilder(options);
  for (const trial of trials) builder.add(trial);
  return builder.build(options);
}

/** From simple returns, one for each date. */
export function fromReturns(input: RulesInput<ArrayLike<number>> & Dated): RuleUniverse {
  return fromRules(input, (name, returns) => ({ name, times: input.dates, returns }));
}

/** From account values, daily or intraday. Without `capital`, the first value is the base. */
export function fromEquity(
  input: RulesInput<ArrayLike<number>> & Dated & { capital?: number },
): RuleUniverse {
  const { dates: times, capital } = input;
  return fromRules(input, (name, equity) => ({
    name,
    times,
    equity,
    capital,
    suspicions: [suspectDeposits(capital ?? equity[0])],
  }));
}

/** From positions, or weights by symbol: one for each date or else each price bar, held from that bar's close. */
export function fromPositions(
  input: RulesInput<PositionsTrial["positions"]> & Dated & { prices: Prices; cost?: number; lag?: number },
): RuleUniverse {
  const { dates: times, cost, lag } = input;
  return fromRules(input, (name, positions) => ({ name, times, positions, cost, lag }), true);
}

/** From trade lists: marked to market with `prices`, otherwise booked on exit days. */
export function fromTrades(input: RulesInput<readonly Trade[]> & { capital: number }): RuleUniverse {
  return fromRules(input, (name, trades) => ({ name, trades, capital: input.capital }));
}

export interface GeneratedRule {
  readonly name: string;
  readonly params?: Params;
  readonly returns: ArrayLike<number>;
  readonly positions?: Float64Array;
}

/**
 * A universe too large to hold. `rules` is called once for each pass, and must yield the same rules every
 * time, with one return for each date.
 */
export function fromGenerator(
  input: Pick<UniverseOptions, "prices"> &
    UniverseFacts & { dates: ArrayLike<Time>; rules: () => Iterable<GeneratedRule> },
): AnyUniverse {
  const { dates, rules, prices, notes, search = {} } = input;
  if (typeof rules !== "function") {
    throw new InputError("`rules` must be a generator function, since the rules are read more than once.");
  }
  const { days } = readTimes(dates);
  // A flat stand-in gives the calendar and the market, checked like those of any universe.
  const flat = { name: search.pick ?? "", times: dates, returns: new Float64Array(days.length) };
  const frame = fromTrials([flat], { prices, notes, search });
  if (frame.calendar.periods !== days.length)
    throw new InputError("A generated universe needs one date a day.");
  return {
    ...frame,
    rules: {
      *[Symbol.iterator](): Iterator<ReturnStream> {
        for (const { name, params = {}, returns, positions } of rules()) {
          yield at(`rule "${name}"`, () => ({
            name,
            params,
            basis: "marked",
            symbols: symbolsOf({ params }),
            returns: readValues(returns, days, "return", -1),
            positions: positions && readValues(positions, days, "position"),
          }));
        }
      },
    },
  };
}

function fromRules<Data>(
  input: RulesInput<Data>,
  toTrial: (name: string, data: Data) => Trial,
  takesRecords = false,
): RuleUniverse {
  const params = new Map(Object.entries(input.params ?? {}));
  const trials = Object.entries(input.rules ?? {}).map(([name, data]) => {
    const isList = (list: unknown): boolean => typeof Object(list).length === "number";
    const lists = takesRecords && !isList(data) ? Object.values(data ?? {}) : [data];
    if (lists.length === 0 || !lists.every(isList)) {
      throw new InputError("It is not an array.", { place: `rule "${name}"` });
    }
    return { ...toTrial(name, data), params: params.get(name) };
  });
  return fromTrials(trials, input);
}
