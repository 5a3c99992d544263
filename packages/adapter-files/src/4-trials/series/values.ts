import { advise, InputError, option } from "@luckcheck/core";
import { isHeading } from "../../2-cells/sheet.ts";
import { EQUITY_HEADINGS, PERCENT_HEADINGS } from "../../3-tables/headings.ts";
import type { ReadOptions } from "../../options.ts";

export type ValueKind = NonNullable<ReadOptions["values"]>;

export interface Candidate {
  /** The heading of the column that it came from. */
  readonly heading: string;
  readonly values: Float64Array;
  /** Whether its cells had percent signs, which settle the unit. */
  readonly hasSigns: boolean;
  /** Names a value in messages. */
  place(index: number): string;
}

/** Fewer values than this say little about their own size or persistence. */
const ENOUGH = 20;
/** A typical move above this is no plausible fraction: for a day, for a longer period, and for any one rule. */
const LARGE = { daily: 0.06, slower: 0.12, ever: 0.3 };

const SAY_WHICH = advise`Say what the values are with ${option("values", "returns")} (0.01 is 1%), ${option("values", "percent")} (1 is 1%), ${option("values", "equity")} or ${option("values", "profit")} (money).`;

/** Tells fractional returns from equity, and stops at anything that could be something else. */
export function inferKind(candidates: readonly Candidate[], isDaily: boolean): ValueKind {
  for (const candidate of candidates) checkFirstValue(candidate);
  const profiles = candidates.map((candidate) => profile(candidate, isDaily ? LARGE.daily : LARGE.slower));
  const [curves, others] = [true, false].map((wanted) =>
    profiles.filter(({ isEquity }) => isEquity === wanted),
  );
  if (curves.length > 0 && others.length > 0) {
    throw new InputError(`It looks like equity or prices, but ${others[0].place(0)} does not.`, {
      place: curves[0].place(0),
      fix: advise`Keep one kind of series, or pick a column with ${option("columns", { value: "NAME" })}. ${SAY_WHICH}`,
    });
  }
  if (curves.length > 0) {
    checkEquity(curves);
    return "equity";
  }

  const active = profiles.filter(({ moves, hasSigns }) => moves > 0 && !hasSigns);
  const moves = active.reduce((sum, { moves }) => sum + moves, 0);
  const large = active.reduce((sum, { large, huge }) => sum + (moves < ENOUGH ? huge : large), 0);
  const suspect =
    active.find(({ least, huge, moves }) => least < -1 || (moves >= ENOUGH && huge > moves / 2)) ??
    (large > moves / 2 ? active.find(({ large }) => large > 0) : undefined);
  const drifting = profiles.filter(({ isDrifting }) => isDrifting);
  const total =
    drifting.length > active.length / 2
      ? drifting[0]
      : drifting.find(({ large, moves }) => large > moves / 10);
  if (total) {
    throw new InputError("The values drift like a running total, not like each period's return.", {
      place: total.place(0),
      fix: advise`Add 1 to cumulative returns, or the capital to cumulative profit, to make them equity. ${SAY_WHICH}`,
    });
  }
  const labelled = active.find(({ heading }) => isHeading(heading, PERCENT_HEADINGS));
  if (labelled && suspect) return "percent";
  const doubt = suspect ?? labelled;
  if (!doubt) return "returns";
  const { values, least, most } = doubt;
  const example = values.indexOf(least < -1 || -least > most ? least : most);
  throw new InputError(`${values[example]} could be a fraction, percent or money.`, {
    place: doubt.place(example),
    fix: SAY_WHICH,
  });
}

export function isRunningTotal(values: Float64Array): boolean {
  const candidate = { values, heading: "", hasSigns: false, place: String };
  return values.length >= ENOUGH && profile(candidate, Infinity).persistence > 0.9;
}

/** A header such as `5,10,20` must not become a day of 500%. */
function checkFirstValue({ heading, values: [first, second], place }: Candidate): void {
  if (heading || !Number.isInteger(first) || first < 1 || (second > first / 2 && second < first * 2)) return;
  throw new InputError(`${first} could be a value or the name of its column.`, {
    place: place(0),
    fix: advise`Give the columns names that are not numbers. ${SAY_WHICH}`,
  });
}

type Profile = ReturnType<typeof profile>;

function checkEquity(curves: readonly Profile[]): void {
  const unnamed = curves.filter(({ isNamedEquity }) => !isNamedEquity);
  const gross = unnamed.filter(
    ({ values, persistence, least, most }) =>
      values.length >= ENOUGH && persistence < 0.3 && least < 1 && most > 1 && most < 2,
  );
  if (gross.length > curves.length / 2) {
    throw new InputError("The values scatter around 1 like gross returns (1.01 for 1%), not like equity.", {
      place: gross[0].place(0),
      fix: advise`Subtract 1 from them, or confirm with ${option("values", "equity")}.`,
    });
  }
  // Rules of one search start with the same money, or with round sums.
  const starts = unnamed.map(({ values }) => values[0]).sort((a, b) => a - b);
  const isRound = (start: number): boolean => Number(start.toPrecision(2)) === start;
  if (starts[starts.length - 1] > 1.25 * starts[0] && !starts.every(isRound)) {
    throw new InputError(
      `Its series start from ${starts[0]} to ${starts.at(-1)}, like the prices of several markets.`,
      {
        fix: advise`Pass prices with ${option("prices")}. If these are the equity curves of rules, confirm with ${option("values", "equity")}.`,
      },
    );
  }
}

function profile(
  candidate: Candidate,
  largeMove: number,
): Candidate &
  Record<"moves" | "large" | "huge" | "least" | "most" | "persistence", number> &
  Record<"isEquity" | "isNamedEquity" | "isDrifting", boolean> {
  const { values, heading, hasSigns } = candidate;
  const { length } = values;
  const first = values[0];
  const { moves, large, huge, jumps, sum, squares, steps, least, most } = measure(values, largeMove);
  // The lag-one autocorrelation, by way of von Neumann's ratio.
  const persistence = most > least ? 1 - steps / (2 * (squares - (sum * sum) / length)) : Number.NaN;
  // An empty account does not come back.
  const isSmooth =
    first > 0 &&
    jumps <= length / 3 &&
    (least > 0 ||
      (values[length - 1] <= 0 &&
        values.findLastIndex((value) => value > 0) < values.findIndex((value) => value <= 0)));
  const isNamedEquity = first > 0 && isHeading(heading, EQUITY_HEADINGS);
  const isEquity =
    !hasSigns &&
    (isNamedEquity ||
      (isSmooth && first >= 0.5) ||
      (first >= 50 && least >= 0 && (length < ENOUGH || persistence > 0.5)));
  const isDrifting =
    length >= ENOUGH
      ? persistence > 0.8 && jumps < 0.8 * length && moves > ENOUGH / 2
      : isSmooth && most > least && first > largeMove;
  return { ...candidate, moves, large, huge, least, most, persistence, isEquity, isNamedEquity, isDrifting };
}

/** Apart from `profile`, so that V8 keeps its sums unboxed. */
function measure(
  values: Float64Array,
  largeMove: number,
): Record<"moves" | "large" | "huge" | "jumps" | "sum" | "squares" | "steps" | "least" | "most", number> {
  const first = Number(values[0]);
  let moves = 0,
    large = 0,
    huge = 0,
    jumps = 0,
    sum = 0,
    squares = 0,
    steps = 0,
    least = first,
    most = first;
  for (let index = 0, before = first; index < values.length; index++) {
    const value = values[index];
    const size = Math.abs(value);
    moves += +(size > 0);
    large += +(size > largeMove);
    huge += +(size > LARGE.ever);
    jumps += +(Math.abs(value - before) > 0.15 * Math.abs(before));
    sum += value - first;
    squares += (value - first) * (value - first);
    steps += (value - before) * (value - before);
    if (value < least) least = value;
    if (value > most) most = value;
    before = value;
  }
  return { moves, large, huge, jumps, sum, squares, steps, least, most };
}
