import {
  type Day,
  type EarlierAttempt,
  type EarlierTrial,
  formatDay,
  hidesLosses,
  type RuleUniverse,
} from "@luckcheck/core";
import type { Attempt } from "./attempts.ts";
import { Overlap, type Span } from "./overlap.ts";
import { Roster } from "./roster.ts";
import { Archive, type Run } from "./series.ts";
import type { Store } from "./store.ts";

export interface Recollection {
  readonly attempts: readonly EarlierAttempt[];
  readonly today: readonly EarlierTrial[];
  /** By name, the earlier run that each of today's rules continues. */
  readonly bases: ReadonlyMap<string, Run>;
}

/** The attempts with their trials, on today's calendar. */
export function recall(store: Store, attempts: readonly Attempt[], today: RuleUniverse): Recollection {
  const archive = new Archive(store);
  for (const { trials } of attempts) archive.open(trials);
  const latest = archive.latest();
  const spans = [...new Set(latest.map(({ span }) => span))];
  const overlaps = new Map(spans.map((span) => [span, new Overlap(today.calendar, span)]));
  const covered = ({ span }: Run): number => {
    const { start, end } = overlaps.get(span) as Overlap;
    return end - start;
  };

  const roster = new Roster(today.rules);
  const rules = new Map(today.rules.map((rule) => [rule.name, rule]));
  const trialsOf = new Map<Run, readonly EarlierTrial[]>();
  const bases = new Map<string, Run>();
  // Of a trial that was saved twice, the longer series is the one to keep.
  for (const last of latest.filter(covered).sort((a, b) => covered(b) - covered(a))) {
    const overlap = overlaps.get(last.span) as Overlap;
    const trials = roster.enrol(archive.series(last), overlap);
    for (let run: Run | undefined = last; run && !trialsOf.has(run); run = run.before)
      trialsOf.set(run, trials);
    for (const { name, isToday } of trials) {
      const rule = isToday && overlap.isExtensible && !bases.has(name) && rules.get(name);
      if (rule && last.hidesLosses === hidesLosses(rule) && last.hasPositions === Boolean(rule.positions))
        bases.set(name, last);
    }
  }
  const identify = (run: Run): readonly EarlierTrial[] => trialsOf.get(run) ?? [];
  return { attempts: attempts.map((one) => withTrials(one, archive, identify)), today: roster.today, bases };
}

/** The attempt as the gate reads it. */
export function withTrials<Trial>(
  attempt: Attempt,
  archive: Archive,
  identify: (run: Run) => readonly Trial[],
): EarlierAttempt<Trial> {
  const { index, runs } = archive.open(attempt.trials);
  return {
    ...attempt,
    ...datesOf(index),
    hidden: Math.max(0, attempt.search.trials - runs.length),
    trials: new Set(runs.flatMap(identify)),
    judged: runs.filter(({ name }) => name === attempt.rule).flatMap(identify),
  };
}

export function datesOf({ days }: Span): { from?: string; to?: string } {
  return days ? { from: formatDay(days[0] as Day), to: formatDay(days[days.length - 1] as Day) } : {};
}
