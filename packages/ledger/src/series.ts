// Joins the runs of each trial, which lie in the files of several attempts, into one series.
import { join } from "node:path";
import type { Span } from "./overlap.ts";
import { damaged, type Store } from "./store.ts";
import { type Base, concatenate, periodsAfter, readIndex, readValues, type TrialIndex } from "./trials.ts";

export interface Series {
  readonly name: string;
  readonly hidesLosses: boolean;
  readonly returns: Float32Array;
  readonly positions?: Float32Array;
}

/** One trial as one attempt ran it. Its `span` takes in the runs that it continues. */
export interface Run extends Base, Omit<TrialIndex["rules"][number], "continues"> {
  readonly before?: Run;
  /** The trial's first run, which stands for the trial. */
  readonly first?: Run;
  /** Where its own periods lie among the file's values, and how many there are. */
  readonly offset: number;
  readonly length: number;
  /** The last run that continues it, of those read so far. */
  next?: Run;
}

export class Archive {
  readonly #store: Store;
  readonly #files = new Map<string, { index: TrialIndex; runs: Run[]; values?: Float32Array }>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Reads an index, and those that it continues. Values are read when they are asked for. */
  open(file: string): { index: TrialIndex; runs: readonly Run[] } {
    const known = this.#files.get(file);
    if (known) return known;
    const index = readIndex(this.#store, file);
    const spans = new Map<Span | undefined, Span>();
    let offset = 0;
    const runs = index.rules.map(({ name, hidesLosses, hasPositions, continues }, place) => {
      const before = continues && this.open(continues[0]).runs[continues[1]];
      const span = spans.get(before?.span) ?? extend(before?.span, index);
      spans.set(before?.span, span);
      const length = span.periods - (before?.span.periods ?? 0);
      const first = before?.first ?? before;
      const run: Run = { file, place, span, name, hidesLosses, hasPositions, before, first, offset, length };
      if (before) before.next = run;
      offset += hasPositions ? 2 * length : length;
      return run;
    });
    this.#files.set(file, { index, runs });
    return { index, runs };
  }

  /** The runs that nothing continues. */
  latest(): Run[] {
    return [...this.#files.values()].flatMap(({ runs }) => runs.filter((run) => !run.next));
  }

  /** The trial up to the end of `last`. */
  series(last: Run): Series {
    const runs: Run[] = [];
    for (let run: Run | undefined = last; run; run = run.before) runs.unshift(run);
    const column = (place: number): Float32Array =>
      concatenate(runs.map((run) => this.#values(run, run.offset + place * run.length)));
    const { name, hidesLosses, hasPositions } = last;
    return { name, hidesLosses, returns: column(0), positions: hasPositions ? column(1) : undefined };
  }

  #values({ file, length }: Run, start: number): Float32Array {
    const entry = this.#files.get(file) as { index: TrialIndex; values?: Float32Array };
    entry.values ??= readValues(this.#store, entry.index);
    if (start + length > entry.values.length)
      throw damaged(join(this.#store.path, file), "Some of its returns are missing.");
    return entry.values.subarray(start, start + length);
  }
}

function extend(base: Span | undefined, { periods, days }: Span): Span {
  const added = periodsAfter(base, { periods, days });
  if (base && added === 0) return base;
  return {
    periods: (base?.periods ?? 0) + added,
    days: days && (base?.days ?? []).concat(days.slice(periods - added)),
  };
}
