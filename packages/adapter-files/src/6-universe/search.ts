import { InputError, type Search, type UniverseFacts } from "@luckcheck/core";
import type { InputFile } from "../2-cells/input-file.ts";
import type { Finding, SearchFacts, TotalsOnly } from "../4-trials/finding.ts";
import { sum } from "../lists.ts";
import type { Placed } from "./folds.ts";

interface FileTally {
  /** From a trial's name in its file to its name in the universe. */
  readonly names: Map<string, string>;
  facts: SearchFacts;
  ignored: number;
}

/** Joins what each file says of the search, and keeps rule names apart. */
export class SearchTally {
  readonly #files = new Map<string, FileTally>();
  readonly #ignored: ReadonlySet<string>;
  readonly #taken = new Set<string>();
  readonly #totals: (TotalsOnly & { path: string })[] = [];

  constructor(ignored: readonly string[]) {
    this.#ignored = new Set(ignored);
  }

  /** Counts a trial, and gives its name in the universe; nothing, if the user says that it is no trial. */
  addTrial(file: InputFile, name: string): string | undefined {
    const tally = this.#of(file);
    const { names } = tally;
    const unique = names.get(name) ?? (this.#taken.has(name) ? `${file.name}: ${name}` : name);
    this.#taken.add(unique);
    if (this.#ignored.has(unique)) tally.ignored++;
    else names.set(name, unique);
    return names.get(name);
  }

  hasMet(name: string): boolean {
    return this.#taken.has(name);
  }

  addFacts(
    file: Pick<InputFile, "path">,
    finding: Exclude<Finding, { trial: unknown } | { note: unknown } | { columns: unknown }>,
  ): void {
    if ("totalsOnly" in finding) this.#totals.push({ path: file.path, ...finding.totalsOnly });
    else this.#of(file).facts = { ...this.#of(file).facts, ...finding.search };
  }

  /** Sets aside every pick but that of this file. */
  pickFrom(path: string): void {
    for (const [other, tally] of this.#files)
      if (other !== path) tally.facts = { ...tally.facts, pick: undefined };
  }

  /** Every trial, if they lie in several files, and none of those tells of a search. */
  plainTrials(): Placed[] {
    const isPlain = ({ names, facts: { kind, pick, failed, trials = 0 } }: FileTally): boolean =>
      kind !== "adaptive" && pick === undefined && !failed && trials <= names.size;
    if (this.#files.size < 2 || this.#totals.length > 0 || ![...this.#files.values()].every(isPlain))
      return [];
    return [...this.#files].flatMap(([path, { names }]) =>
      [...names].map(([own, name]) => ({ name, path, column: names.size > 1 ? own : undefined })),
    );
  }

  /** `notes` are those of the files. */
  facts(notes: Iterable<string>): UniverseFacts {
    // A forward table lists some of the search's trials again. It stands for the search only if nothing else does.
    const back = this.#totals.filter(({ table }) => !table?.forward);
    const lists = back.length > 0 ? back : this.#totals;
    const tables = this.#totals.flatMap(({ table }) => table ?? []);
    return {
      search: this.#search(lists),
      totals: tables.length > 0 ? tables : undefined,
      notes: [...new Set([...notes, ...lists.flatMap(({ steering }) => steering ?? [])])],
    };
  }

  #search(lists: readonly (TotalsOnly & { path: string })[]): Partial<Search> {
    const files = [...this.#files.values()];
    if (files.every(({ names }) => names.size === 0)) {
      const [totals] = lists;
      if (!totals)
        throw new InputError("There is no trial with a series to test.", {
          fix: "Give the returns, equity or trades of every trial.",
        });
      throw new InputError(`It lists the totals of ${totals.trials} trials, but not their daily results.`, {
        place: totals.path,
        fix: totals.fix,
      });
    }
    const run = sum(
      files.map(({ names, facts, ignored }) =>
        Math.max((facts.trials ?? 0) - ignored, names.size + (facts.failed ?? 0)),
      ),
    );
    // A table of totals lists the same trials as the series beside it, and maybe more.
    const trials = Math.max(run, sum(lists.map(({ trials }) => trials)));
    const spaces = files.flatMap(({ facts }) => facts.space ?? []);
    const isSteered =
      files.some(({ facts }) => facts.kind === "adaptive") || lists.some((one) => one.steering);
    return {
      kind: isSteered ? "adaptive" : "fixed",
      // No file can know that its one series is all that was tried.
      trials: trials > 1 ? trials : undefined,
      failed: sum(files.map(({ facts }) => facts.failed ?? 0)),
      pick: pickOf(files),
      space: spaces.length === files.length ? sum(spaces) : undefined,
    };
  }

  #of({ path }: Pick<InputFile, "path">): FileTally {
    const tally = this.#files.get(path) ?? { names: new Map(), facts: {}, ignored: 0 };
    this.#files.set(path, tally);
    return tally;
  }
}

function pickOf(files: readonly FileTally[]): string | undefined {
  const picks = files.flatMap(({ names, facts: { pick, loss = Number.NaN } }) =>
    pick === undefined ? [] : [{ name: names.get(pick) ?? pick, loss }],
  );
  if (picks.length > 1 && picks.some(({ loss }) => Number.isNaN(loss))) return undefined;
  return picks.sort((a, b) => a.loss - b.loss)[0]?.name;
}
