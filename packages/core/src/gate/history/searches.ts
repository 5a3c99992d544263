// What earlier searches leave behind besides returns: trials that they never showed, and steering.
import type { Search } from "../../universe/universe.ts";
import type { EarlierAttempt, EarlierTrial, History } from "./history.ts";
import type { Rivals } from "./rivals.ts";

export interface Carried {
  /** All the searches as one. */
  readonly search: Search;
  /** Those that lean toward passing, and that today's rerun or holdout says nothing about. */
  readonly unsettled: readonly EarlierAttempt[];
}

export function carry(
  { attempts }: History,
  today: Search,
  rivals: Rivals,
  holdout: string | undefined,
): Carried {
  const covers =
    (whole: EarlierAttempt["search"], has: (trial: EarlierTrial) => boolean) =>
    ({ search, trials }: EarlierAttempt): boolean =>
      whole.trials >= search.trials &&
      (whole.kind === "adaptive" || search.kind === "fixed") &&
      [...trials].every(has);
  const isToday = covers(today, (trial) => trial.isToday);
  const fullestFirst = attempts
    .filter(({ trials }) => trials.size > 0)
    .sort((a, b) => b.search.trials - a.search.trials || b.number - a.number);
  const others: EarlierAttempt[] = [];
  for (const attempt of fullestFirst) {
    const isPart = others.some(({ search, trials }) => covers(search, (trial) => trials.has(trial))(attempt));
    if (!isPart && !isToday(attempt)) others.push(attempt);
  }

  const hidden = others.reduce((sum, attempt) => sum + attempt.hidden, 0);
  const trials = today.trials + rivals.rules.length + rivals.unusable.size + hidden;
  const ownSpaces = fullestFirst.filter(isToday).map(({ search }) => search.space ?? 0);
  const own = { ...today, space: today.space && Math.max(today.space, ...ownSpaces) };
  const adaptive = [own, ...others.map(({ search }) => search)].filter(({ kind }) => kind === "adaptive");
  const space = adaptive.reduce(
    (sum, one) => sum + Math.max(0, (one.space ?? Infinity) - one.trials),
    trials,
  );
  const leans = ({ search, hidden, trials }: EarlierAttempt): boolean =>
    search.kind === "adaptive" || hidden > 0 || [...trials].some((trial) => rivals.unusable.has(trial));
  const isBlind = (attempt: EarlierAttempt): boolean =>
    holdout !== undefined &&
    (attempt.holdout ? attempt.holdout <= holdout : (attempt.to ?? holdout) < holdout);
  return {
    search:
      adaptive.length === 0
        ? { ...today, trials }
        : { ...today, kind: "adaptive", trials, space: Number.isFinite(space) ? space : undefined },
    unsettled: others.filter((attempt) => leans(attempt) && !isBlind(attempt) && attempt.verdict !== "pass"),
  };
}
