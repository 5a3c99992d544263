import { type EarlierAttempt, levelAfter, missesIn } from "@luckcheck/core";
import { type Attempt, readAttempts } from "./attempts.ts";
import { withTrials } from "./recall.ts";
import { Archive, type Run } from "./series.ts";
import type { Store } from "./store.ts";

/** How an attempt differs from the one before it. The numbers count rules. */
export interface Change {
  readonly added: number;
  /** Other returns under the same name. */
  readonly altered: number;
  /** Back from an earlier attempt. */
  readonly restored: number;
  readonly dropped: number;
  /** Absent when the data starts and ends as before. */
  readonly window?: "newer" | "other";
  readonly settings: readonly { readonly name: string; readonly from?: string; readonly to?: string }[];
}

export interface ReviewedAttempt extends Omit<Attempt, "after" | "unaware"> {
  /** The ISO dates of its data. */
  readonly from?: string;
  readonly to?: string;
  /** Absent for the first attempt. */
  readonly change?: Change;
  /** Whether it lowers the level for rules that have not passed. */
  readonly isCharged: boolean;
}

export interface Review {
  /** What new rules would have to reach. */
  readonly nextLevel: number;
  readonly attempts: readonly ReviewedAttempt[];
}

export function review(store: Store, alpha: number): Review {
  const archive = new Archive(store);
  const attempts = readAttempts(store);
  const facts: EarlierAttempt<Run>[] = attempts.map((one) =>
    withTrials(one, archive, (run) => [run.first ?? run]),
  );
  const misses = missesIn(facts, alpha);
  return {
    nextLevel: levelAfter(misses.length, alpha),
    attempts: attempts.map(({ after, unaware, ...attempt }, index) => ({
      ...attempt,
      from: facts[index].from,
      to: facts[index].to,
      change: index > 0 ? changeOf(archive, attempts[index - 1], attempts[index]) : undefined,
      isCharged: misses.includes(facts[index]),
    })),
  };
}

function changeOf(archive: Archive, previous: Attempt, attempt: Attempt): Change {
  const files = [previous, attempt].map(({ trials }) => archive.open(trials));
  const [before, now] = files.map(({ runs }) => runs);
  const [old, fresh] = files.map(({ index: { days, periods } }) => [days?.[0] ?? 0, days?.at(-1) ?? periods]);
  const [trialsBefore, trialsNow] = [before, now].map((runs) => new Set(runs.map((run) => run.first ?? run)));
  const [namesBefore, namesNow] = [before, now].map((runs) => new Set(runs.map(({ name }) => name)));
  const come = now.filter((run) => !trialsBefore.has(run.first ?? run));
  const [from, to] = previous.settings && attempt.settings ? [previous.settings, attempt.settings] : [{}, {}];
  return {
    added: come.filter(({ first, name }) => !first && !namesBefore.has(name)).length,
    // Version 1 saved every run whole, so only the names tell what was new.
    altered:
      attempt.version > 1 ? come.filter(({ first, name }) => !first && namesBefore.has(name)).length : 0,
    restored: come.filter(({ first }) => first).length,
    dropped: before.filter((run) => !trialsNow.has(run.first ?? run) && !namesNow.has(run.name)).length,
    window: old.join() === fresh.join() ? undefined : fresh[1] > old[1] ? "newer" : "other",
    settings: Object.keys({ ...from, ...to }).flatMap((name) =>
      from[name] === to[name] ? [] : [{ name, from: from[name], to: to[name] }],
    ),
  };
}
