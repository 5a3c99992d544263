import { type AnyUniverse, type CheckOptions, type CheckResult, check } from "@luckcheck/core";
import { type Attempt, addAttempt, attemptsBefore, readAttempts } from "./attempts.ts";
import { type Entry, enter } from "./entry.ts";
import { recall } from "./recall.ts";
import { folderStore, type Store } from "./store.ts";
import { saveTrials } from "./trials.ts";

export interface Ledger {
  /** As `check`, against every trial so far. It records the attempt before anyone sees the verdict. */
  check(universe: AnyUniverse, options?: CheckOptions): Promise<CheckResult>;
  /** The same verdict, with nothing recorded yet. */
  judge(universe: AnyUniverse, options?: CheckOptions): Promise<Draft>;
  attempts(): Attempt[];
}

export interface Draft {
  readonly result: CheckResult;
  /** With the history that the gate was given, for `diagnose`. */
  readonly options: CheckOptions;
  /** Records the attempt. The verdict can differ from `result` if another job got in first. */
  record(): Promise<CheckResult>;
}

/** The ledger of one gate, in a folder or any other store. */
export function openLedger(place: string | Store): Ledger {
  const store = typeof place === "string" ? folderStore(place) : place;
  const judge: Ledger["judge"] = async (universe, options = {}) => {
    const entry = enter(universe, options);
    const draft = await draw(store, entry, options);
    return {
      ...draft,
      async record() {
        const result = await draft.record();
        // Each job writes before it looks again, so of two that run at once, at least one sees the other.
        const earlier = attemptsBefore(entry.id, readAttempts(store));
        const isCurrent = earlier.length === draft.options.history?.attempts.length;
        return isCurrent ? result : (await draw(store, entry, options)).record();
      },
    };
  };
  return {
    judge,
    check: async (universe, options) => (await judge(universe, options)).record(),
    attempts: () => readAttempts(store),
  };
}

async function draw(
  store: Store,
  { id, universe, search, alpha }: Entry,
  asked: CheckOptions,
): Promise<Draft> {
  const attempts = readAttempts(store);
  const known = attempts.find((attempt) => attempt.id === id);
  const earlier = attemptsBefore(id, attempts);
  const history = {
    path: store.path,
    repeated: known !== undefined,
    attempts: recall(store, earlier, universe),
  };
  const options = { ...asked, history };
  const result = await check(universe, options);
  const { verdict, pValue } = result;
  const after = earlier.map((attempt) => attempt.id).sort();
  const record = async (): Promise<CheckResult> => {
    if (known?.records.some((one) => one.verdict === verdict && one.after.join() === after.join()))
      return result;
    await addAttempt(store, {
      ...{ id, verdict, rule: result.rule.name, pValue, alpha, level: result.alpha, search },
      holdout: asked.holdout,
      trials: known?.trials ?? (await saveTrials(store, universe)),
      after,
    });
    return result;
  };
  return { result, options, record };
}
