import { type Advice, advise, InputError, option } from "@luckcheck/core";
import { meaningOf } from "../../3-tables/meaning.ts";
import type { ReadOptions } from "../../options.ts";
import { measure } from "./measure.ts";

export type ValueKind = Exclude<ReadOptions["values"], "positions" | undefined>;

export interface Candidate extends Profile {
  /** The heading of the column that it came from. */
  readonly heading: string;
  load(): Float64Array;
  /** Whether its cells had percent signs, which settle the unit. */
  readonly hasSigns: boolean;
  /** Names a value in messages. */
  place(index: number): string;
}

export interface Profile
  extends Record<
    "length" | "first" | "moves" | "large" | "huge" | "least" | "most" | "typicalStep" | "persistence",
    number
  > {
  /** It moves smoothly, well above zero, as equity and prices do. */
  readonly isCurve: boolean;
  /** It moves like a running total. */
  readonly isDrifting: boolean;
  readonly hasBothSigns: boolean;
}

/** Fewer values than this say little about their own size or persistence. */
const ENOUGH = 20;
/** A typical move above this is no plausible fraction: for a day, for a longer period, and for any one rule. */
const LARGE = { daily: 0.06, slower: 0.12, ever: 0.3 };

/** Tells fractional returns from equity, and stops at anything that could be something else. */
export function inferKind(profiles: readonly Candidate[], options: ReadOptions): ValueKind {
  const question = (problem: string, place: string, advice = ""): InputError =>
    new InputError(problem, { place, fix: advise`${advice}${sayWhich(profiles, options)}` });
  const numbered = profiles.find(startsWithName);
  if (numbered)
    throw question(
      `${numbered.first} could be a value or the name of its column.`,
      numbered.place(0),
      "Give the columns names that are not numbers. ",
    );
  const curves = profiles.filter(({ isCurve, hasSigns }) => isCurve && !hasSigns);
  const other = profiles.find(({ isCurve, hasSigns }) => !isCurve || hasSigns);
  if (!other) return checkEquity(curves);
  if (curves.length > 0)
    throw question(
      `It looks like equity or prices, but ${other.place(0)} does not.`,
      curves[0].place(0),
      "Keep one kind of series. ",
    );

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
  if (total)
    throw question(
      "The values drift like a running total, not like each period's return.",
      total.place(0),
      'If they are one, head them "cumulative return" or "cumulative profit". ',
    );
  const labelled = active.find(
    ({ heading }) => meaningOf(heading).has("percent") && meaningOf(heading).has("return", "profit"),
  );
  if (labelled && suspect) return "percent";
  const doubt = suspect ?? labelled;
  if (!doubt) return "returns";
  const { least, most } = doubt;
  const values = doubt.load();
  const example = values.indexOf(least < -1 || -least > most ? least : most);
  throw question(`${values[example]} could be a fraction, percent or money.`, doubt.place(example));
}

/** Offers only the kinds that these values could be. */
export function sayWhich(profiles: readonly Profile[], { capital }: ReadOptions): Advice {
  const least = profiles.reduce((least, one) => Math.min(least, one.least), Infinity);
  const kinds = [
    least >= -1 && advise`${option("values", "returns")} (0.01 is 1%), `,
    least >= -100 && advise`${option("values", "percent")} (1 is 1%), `,
    profiles.every(({ first }) => first > 0) && advise`${option("values", "equity")}, `,
  ].flatMap((kind) => kind || []);
  const profit = capital
    ? advise`${option("values", "profit")}`
    : advise`${option("values", "profit")} ${option("capital")}`;
  return advise`Say what the values are with ${kinds}${kinds.length > 0 ? "or " : ""}${profit} (money).`;
}

/** Such as 25,000. */
export function isRound(amount: number): boolean {
  return Number(amount.toPrecision(2)) === amount;
}

export function isRunningTotal(values: Float64Array): boolean {
  return values.length >= ENOUGH && profile(values).persistence > 0.9;
}

/** A header such as `5,10,20` must not become a day of 500%. */
function startsWithName({ heading, first, load }: Candidate): boolean {
  return (
    !heading && Number.isInteger(first) && first >= 1 && !(load()[1] > first / 2 && load()[1] < first * 2)
  );
}

function checkEquity(curves: readonly Candidate[]): "equity" {
  const gross = curves.filter(
    ({ length, persistence, least, most }) =>
      length >= ENOUGH && persistence < 0.3 && least < 1 && most > 1 && most < 2,
  );
  if (gross.length > curves.length / 2) {
    throw new InputError("The values scatter around 1 like gross returns (1.01 for 1%), not like equity.", {
      place: gross[0].place(0),
      fix: advise`Subtract 1 from them, or confirm with ${option("values", "equity")}.`,
    });
  }
  // Rules of one search start with the same money, or with round sums. A few that do not may be markets.
  const starts = curves.map(({ first }) => first).sort((a, b) => a - b);
  if (starts[starts.length - 1] <= 1.25 * starts[0] || starts.some(isRound)) return "equity";
  throw new InputError(
    `Its series start from ${starts[0]} to ${starts.at(-1)}, like the prices of several markets.`,
    {
      fix: advise`Pass prices with ${option("prices")}. If these are the equity curves of rules, confirm with ${option("values", "equity")}.`,
    },
  );
}

export function profile(values: Float64Array, isDaily = false): Profile {
  const largeMove = isDaily ? LARGE.daily : LARGE.slower;
  const { length } = values;
  const first = values[0];
  const { moves, large, huge, jumps, sum, squares, steps, least, most } = measure(
    values,
    largeMove,
    LARGE.ever,
  );
  // The lag-one autocorrelation, by way of von Neumann's ratio.
  const persistence = most > least ? 1 - steps / (2 * (squares - (sum * sum) / length)) : Number.NaN;
  // An empty account does not come back.
  const isSmooth =
    first > 0 &&
    jumps <= length / 3 &&
    (least > 0 ||
      (values[length - 1] <= 0 &&
        values.findLastIndex((value) => value > 0) < values.findIndex((value) => value <= 0)));
  const isCurve =
    (isSmooth && first >= 0.5) || (first >= 50 && least >= 0 && (length < ENOUGH || persistence > 0.5));
  const isDrifting =
    length >= ENOUGH
      ? persistence > 0.8 && jumps < 0.8 * length && moves > ENOUGH / 2
      : isSmooth && most > least && first > largeMove;
  const [typicalStep, hasBothSigns] = [Math.sqrt(steps / length), least < 0 && most > 0];
  return {
    length,
    first,
    moves,
    large,
    huge,
    least,
    most,
    typicalStep,
    persistence,
    isCurve,
    isDrifting,
    hasBothSigns,
  };
}
