// The chosen rule's backtest on days after the search: a holdout in a file of its own.
import { z } from "zod";
import { advise, option } from "../advice.ts";
import { InputError } from "../errors.ts";
import type { TestOptions } from "../methods/options.ts";
import { formatDay } from "../universe/time.ts";
import type { AnyUniverse, ReturnStream } from "../universe/universe.ts";
import type { CheckResult } from "./result.ts";
import { laterTrials } from "./totals.ts";

/** With the returns of its own days, for a benchmark or a cash rate that is a series. */
export type Later = AnyUniverse & Pick<TestOptions, "benchmark" | "cashRate">;

export const laterSchema = z.custom<Later>(
  (value) => Boolean((value as Later)?.calendar),
  "Expected a universe",
);

const PLACE = "the later backtest";

export function firstDayOf(later: Later | undefined): string | undefined {
  return later?.calendar.days && formatDay(later.calendar.days[0]);
}

/** The record of the search's `rule` in `later`, as a search of one trial. */
export function laterRecordOf(rule: ReturnStream, universe: AnyUniverse, later: Later): AnyUniverse {
  const [seen, days] = [universe.calendar.days?.at(-1), later.calendar.days];
  if (seen === undefined || !days)
    throw new InputError("Without dates, nothing shows that it comes after the search.", {
      place: PLACE,
      fix: "Give both their dates.",
    });
  if (days[0] <= seen) {
    throw new InputError(
      `It starts on ${formatDay(days[0])}, but the search saw every day up to ${formatDay(seen)}.`,
      {
        place: PLACE,
        fix: "Backtest the rule from the day after that.",
      },
    );
  }
  if (later.search.kind === "adaptive" || later.search.pick !== undefined)
    throw new InputError("It is a search of its own.", {
      place: PLACE,
      fix: "Backtest the chosen rule as it is, with no optimizing.",
    });
  const record = sameRule(rule, universe, later);
  const totals = [universe, later].flatMap((one) => one.totals?.filter(({ forward }) => forward) ?? []);
  const trials = laterTrials(
    { ...record, params: { ...rule.params, ...record.params } },
    { ...later, totals },
  );
  return { ...later, rules: [record], totals, search: { kind: "fixed", trials, failed: 0 } };
}

/** A correction for the trials that were run on those days too may hold back a pass, but cannot fail the rule. */
export function laterPValueOf({
  verdict,
  pValue,
  benchmarks,
}: Pick<CheckResult, "verdict" | "pValue" | "benchmarks">): number {
  return verdict === "pass" ? pValue : Math.max(...benchmarks.map((one) => one.pValue));
}

/** A lone series is taken for the rule, unless its name or its parameters say that it is another. */
function sameRule(rule: ReturnStream, universe: AnyUniverse, later: Later): ReturnStream {
  const names: string[] = [];
  let found: ReturnStream | undefined;
  for (const one of later.rules) {
    names.push(one.name);
    // A generator may fill the same arrays again.
    if (!found || one.name === rule.name)
      found = { ...one, returns: one.returns.slice(), positions: one.positions?.slice() };
  }
  if (!found || (names.length > 1 && found.name !== rule.name)) {
    throw new InputError(`It holds ${names.length} rules, and none is named "${rule.name}".`, {
      place: PLACE,
      fix: "Give the backtest of that rule alone.",
    });
  }
  const { name, params } = found;
  const isRival =
    name !== rule.name &&
    universe.search.pick === undefined &&
    Array.from(universe.rules, (one) => one.name).includes(name);
  const differs = Object.keys(params).find(
    (key) => key in rule.params && String(params[key]) !== String(rule.params[key]),
  );
  if (!isRival && differs === undefined) return found;
  throw new InputError(
    `It is of ${differs ? `a rule with another ${differs}` : `the rule "${name}"`}, but the gate judges "${rule.name}".`,
    {
      place: PLACE,
      fix: advise`Backtest that one, or name the rule that you chose before those days with ${option("rule")}.`,
    },
  );
}
