// What earlier searches leave behind besides returns: trials that they never showed, and steering.
import { sharpeRatio } from "../../statistics/index.ts";
import type { Search } from "../../universe/universe.ts";
import type { EarlierAttempt, EarlierTrial, History } from "./history.ts";
import { isSameRule, knownPeriods } from "./likeness.ts";
import type { Rivals } from "./rivals.ts";

/** Revised prices can make a few of a search's trials look new. */
const SAME_SEARCH = 0.9;
/** In standard errors: how much better the poor trials of a fresh start can look by chance. */
const HEAD_START = 0.5;
const FEWEST_SHOWN = 10;

export interface Carried {
  /** All the searches as one. */
  readonly search: Search;
  /** Those that lean toward passing, and that a second test of today's search says nothing about. */
  readonly unsettled: readonly EarlierAttempt[];
  /** The adaptive searches that came to nothing before this one. No pooling charges a rerun for them. */
  readonly retries: readonly EarlierAttempt[];
}

export interface Question {
  readonly rule: EarlierTrial;
  readonly search: Search;
  readonly holdout?: string;
  /** The pass that the rule rests on. No later search can have steered it. */
  readonly standing?: EarlierAttempt;
}

type Shown = Pick<EarlierAttempt, "search" | "trials">;

export function carry(history: History, question: Question, rivals: Rivals): Carried {
  const { rule, search, holdout, standing } = question;
  const today = { search, trials: history.today.trials };
  const leans = ({ search, hidden, trials }: EarlierAttempt): boolean =>
    search.kind === "adaptive" ||
    hidden > 0 ||
    (rivals.unusable.size > 0 && [...trials].some((one) => rivals.unusable.has(one)));
  const hasLedTo = ({ trials, judged }: EarlierAttempt): boolean =>
    trials.has(rule) || judged.some((winner) => isSameRule(rule, winner));
  const attempts = history.attempts
    .filter(({ trials, number }) => trials.size > 0 && number <= (standing?.number ?? Infinity))
    // Setting a search aside does not make its winner a lone rule.
    .filter((attempt) => !attempt.voided || (hasLedTo(attempt) && !hasTrialsOf(today, attempt)));
  // On new days, an optimizer that passed takes another path through the same space.
  const isRefreshed = (one: EarlierAttempt): boolean =>
    standing !== undefined &&
    search.kind === "adaptive" &&
    search.space !== undefined &&
    one.search.space === search.space;
  const others = distinct(attempts, today).filter((one) => leans(one) && !isRefreshed(one));

  const spaces = attempts
    .filter((one) => one.search.space && covers(today, one))
    .map((one) => one.search.space ?? 0);
  const own = { ...search, space: search.space && Math.max(search.space, ...spaces) };
  const whole = joined(own, others, rivals.rules.length + rivals.unusable.size);

  const isBlind = (attempt: EarlierAttempt): boolean =>
    holdout !== undefined &&
    (attempt.holdout ? attempt.holdout <= holdout : (attempt.to ?? holdout) < holdout);
  const open = standing ? [] : others.filter(({ verdict }) => verdict !== "pass");
  const unsettled = open.filter((attempt) => !isBlind(attempt) && !startsAfresh(today, attempt));
  const steered =
    whole.space !== undefined ? [] : open.filter((attempt) => attempt.search.kind === "adaptive");
  // An optimizer without a seed makes another search when it is run for the step that its verdict named.
  const forgiven = steered.find(({ verdict }) => verdict === "inconclusive");
  return {
    search: whole,
    unsettled,
    retries: steered.filter((attempt) => attempt !== forgiven),
  };
}

/** `earlier` is the number of distinct earlier trials that were shown. */
function joined(today: Search, others: readonly EarlierAttempt[], earlier: number): Search {
  const trials = others.reduce((sum, { hidden }) => sum + hidden, today.trials + earlier);
  const adaptive = [today, ...others.map(({ search }) => search)].filter(({ kind }) => kind === "adaptive");
  if (adaptive.length === 0) return { ...today, trials };
  const space = adaptive.reduce(
    (sum, one) => sum + Math.max(0, (one.space ?? Infinity) - one.trials),
    trials,
  );
  return { ...today, kind: "adaptive", trials, space: Number.isFinite(space) ? space : undefined };
}

/** One attempt for each search that today's does not cover: the fullest, and of those the last that passed. */
function distinct(attempts: readonly EarlierAttempt[], today: Shown): EarlierAttempt[] {
  const rank = ({ verdict }: EarlierAttempt): number => Number(verdict === "pass");
  const searches: EarlierAttempt[] = [];
  for (const attempt of attempts.toSorted(
    (a, b) =>
      b.search.trials - a.search.trials || a.hidden - b.hidden || rank(b) - rank(a) || b.number - a.number,
  ))
    if (![today, ...searches].some((whole) => covers(whole, attempt))) searches.push(attempt);
  return searches;
}

/** Whether `whole` admits to all that `part` did. */
function covers(whole: Shown, part: Shown): boolean {
  const admitsSteering = whole.search.kind === "adaptive" || part.search.kind === "fixed";
  return admitsSteering && whole.search.trials >= part.search.trials && hasTrialsOf(whole, part);
}

function hasTrialsOf(whole: Shown, { trials }: Shown): boolean {
  return [...trials].filter((trial) => whole.trials.has(trial)).length >= SAME_SEARCH * trials.size;
}

/**
 * A rerun is blind to luck that a search was handed at its start. One that was seeded with an earlier winner holds
 * that winner, and in one that was narrowed around it even the poor trials do well.
 */
function startsAfresh(today: Shown, earlier: EarlierAttempt): boolean {
  const poor = poorScore(today);
  if (poor === undefined || earlier.judged.some(({ isToday }) => isToday)) return false;
  return poor <= (poorScore(earlier) ?? 0) + HEAD_START;
}

/** The t statistic that a tenth of the trials stay under, if enough of them were shown. */
function poorScore({ trials, search }: Shown): number | undefined {
  if (trials.size < Math.max(FEWEST_SHOWN, search.trials / 2)) return undefined;
  const scores = Float64Array.from(trials, ({ returns }) => {
    const known = returns.subarray(...knownPeriods(returns));
    return sharpeRatio(known) * Math.sqrt(known.length);
  });
  return scores.sort()[Math.floor(scores.length / 10)];
}
