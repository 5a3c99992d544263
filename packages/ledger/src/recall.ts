import { type Day, type EarlierAttempt, formatDay, type RuleUniverse } from "@luckcheck/core";
import type { Attempt } from "./attempts.ts";
import { Overlap } from "./overlap.ts";
import { Roster } from "./roster.ts";
import type { Store } from "./store.ts";
import { readIndex, readTrials } from "./trials.ts";

/** The attempts with their trials, on today's calendar. */
export function recall(store: Store, attempts: readonly Attempt[], today: RuleUniverse): EarlierAttempt[] {
  const roster = new Roster(today.rules);
  return (
    attempts
      .map((attempt) => {
        const index = readIndex(store, attempt.trials);
        return { attempt, index, overlap: new Overlap(today.calendar, index) };
      })
      // Of a trial that was run twice, the longer run is the one to keep.
      .sort((a, b) => b.overlap.periods.length - a.overlap.periods.length)
      .map(({ attempt, index, overlap }) => {
        const saved = overlap.exists ? readTrials(store, index) : [];
        return {
          ...attempt,
          hidden: Math.max(0, attempt.search.trials - index.rules.length),
          trials: new Set(saved.flatMap((trial) => roster.enrol(trial, overlap))),
          to: index.days && formatDay(index.days.at(-1) as Day),
        };
      })
      .sort((a, b) => a.number - b.number)
  );
}
