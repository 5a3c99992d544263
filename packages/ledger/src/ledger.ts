import {
  type AnyUniverse,
  type CheckOptions,
  type CheckResult,
  check,
  checkOptionsSchema,
  validate,
} from "@luckcheck/core";
import { addAttempt, addVoid, attemptsBefore, readAttempts } from "./attempts.ts";
import { type Entry, enter } from "./entry.ts";
import { datesOf, recall } from "./recall.ts";
import { type Review, review } from "./review.ts";
import { folderStore, type Store } from "./store.ts";
import { saveTrials } from "./trials.ts";

export interface Ledger {
  /** As `check`, against every trial so far. It records the attempt before anyone sees the verdict. */
  check(universe: AnyUniverse, options?: CheckOptions): Promise<CheckResult>;
  /** The same verdict, with nothing recorded yet. */
  judge(universe: AnyUniverse, options?: CheckOptions): Promise<Draft>;
  /** Every attempt, with what changed and what it cost. */
  review(options?: Pick<CheckOptions, "alpha">): Review;
  /** Sets a mistaken attempt aside. Every later result shows why. */
  void(attempt: number, why: string): Promise<void>;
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
        if (earlier.length === draft.options.history?.attempts.length) return result;
        return (await draw(store, entry, options, result.ledger?.repeated)).record();
      },
    };
  };
  return {
    judge,
    check: async (universe, options) => (await judge(universe, options)).record(),
    review: ({ alpha } = {}) => review(store, validate(checkOptionsSchema, { alpha }, "options").alpha),
    void: (attempt, why) => addVoid(store, attempt, why),
  };
}

async function draw(store: Store, entry: Entry, asked: CheckOptions, repeated?: boolean): Promise<Draft> {
  const { id, universe, search, alpha, settings } = entry;
  const all = readAttempts(store);
  const known = all.find((attempt) => attempt.id === id);
  const earlier = attemptsBefore(id, all);
  const { attempts, today, bases } = recall(store, earlier, universe);
  const history = {
    path: store.path,
    attempts,
    voided: all.flatMap(({ number, voided }) => (voided ? [{ attempt: number, why: voided }] : [])),
    today: {
      number: known?.number ?? all.length + 1,
      repeated: repeated ?? known !== undefined,
      trials: new Set(today),
      settings,
      to: datesOf(universe.calendar).to,
    },
  };
  const options = { ...asked, history };
  const result = await check(universe, options);

  const record = async (): Promise<CheckResult> => {
    const { verdict, pValue, reasons, rule } = result;
    if (known?.verdict === verdict && known.level === result.alpha) return result;
    const attempt = {
      ...{ id, verdict, reasons: reasons.map(({ code }) => code), settings, pValue, alpha, search },
      level: result.alpha,
      holdout: asked.holdout,
      inputUntil: entry.inputUntil,
      // A repeat may have renamed the rules.
      rule: known?.rule ?? rule.name,
      trials: known?.trials ?? (await saveTrials(store, universe, bases)),
      after: earlier.map((one) => one.id).sort(),
    };
    await addAttempt(store, attempt, all);
    return result;
  };
  return { result, options, record };
}
