import {
  type CheckOptions,
  type CheckResult,
  check,
  checkOptionsSchema,
  fingerprintUniverse,
  hidesLosses,
  InputError,
  type ReturnStream,
  type RuleUniverse,
  type Subject,
  subjectOf,
} from "@luckcheck/core";
import { amend } from "../gate/result.ts";
import {
  type Attempt,
  addAttempt,
  attemptsBefore,
  countMisses,
  levelAfter,
  readAttempts,
} from "./attempts.ts";
import { digest, type Store } from "./store.ts";
import { fingerprint, saveTrials } from "./trials.ts";
import { unite } from "./union.ts";
import { describeLedger, explainDoubts, type LedgerSummary } from "./wording.ts";

/** A verdict, with the universe and options that `check` gave it for. */
export interface Judgement {
  readonly result: CheckResult & { readonly ledger?: LedgerSummary };
  readonly universe: RuleUniverse;
  readonly options: CheckOptions;
}

type Options = CheckOptions & { readonly rerun?: { readonly permutations?: number } };

/** Judges today's rule against every trial in the ledger, and records the attempt before anyone sees the verdict. */
export async function judgeWithLedger(
  store: Store,
  universe: RuleUniverse,
  options: Options,
): Promise<Judgement> {
  const today = await subjectOf(universe, options);
  const rule = universe.rules.find(({ name }) => name === today.name) as ReturnStream;
  const id = identify(universe, rule, today, options);
  const { alpha } = checkOptionsSchema.parse(options);

  let attempts = readAttempts(store);
  const known = attempts.find((attempt) => attempt.id === id);
  for (;;) {
    const earlier = attemptsBefore(id, attempts);
    const misses = countMisses(earlier, alpha);
    const level = levelAfter(misses, alpha);
    const judgement =
      earlier.length === 0
        ? { result: await check(universe, options), universe, options }
        : await judgeUnion(
            store,
            earlier,
            { ...universe, search: today.search },
            rule,
            atLevel(options, level),
          );
    const { result } = judgement;
    const { verdict, pValue } = result;

    const after = earlier.map((attempt) => attempt.id).sort();
    if (
      !known?.records.some((record) => record.verdict === verdict && record.after.join() === after.join())
    ) {
      const { kind, trials, space } = today.search;
      await addAttempt(store, {
        ...{ id, verdict, rule: rule.name, pValue, alpha, level, search: { kind, trials, space } },
        holdout: options.holdout,
        trials: known?.trials ?? (await saveTrials(store, universe)),
        after,
      });
    }
    // Each job writes before it looks again, so of two that run at once, at least one sees the other.
    attempts = readAttempts(store);
    if (attemptsBefore(id, attempts).length > earlier.length) continue;

    const earlierTrials = result.search.trials - today.search.trials;
    const ledger = {
      path: store.path,
      attempt: earlier.length + 1,
      repeated: known !== undefined,
      misses,
      alpha,
      earlierTrials,
      countedByNumber: earlierTrials - (result.ruleCount - universe.rules.length),
    };
    return {
      ...judgement,
      result: amend(result, {
        rule: { ...result.rule, chosenBy: today.chosenBy },
        ledger: { ...ledger, notes: describeLedger(ledger, level) },
      }),
    };
  }
}

async function judgeUnion(
  store: Store,
  earlier: readonly Attempt[],
  today: RuleUniverse,
  rule: ReturnStream,
  asked: CheckOptions,
): Promise<Judgement> {
  const question = {
    universe: today,
    rule,
    holdout: asked.holdout,
    needsPositions: asked.test === "permutation",
  };
  const { universe, doubtful } = unite(store, earlier, question);
  const fingerprints = { prices: "", universe: asked.rerun && fingerprintUniverse(universe) };
  let options = {
    ...asked,
    rerun: asked.rerun && { ...asked.rerun, fingerprints },
    rule: rule.name,
    search: undefined,
    trials: undefined,
    space: undefined,
  };
  let result = await check(universe, options);
  if (doubtful.length === 0) return { result, universe, options };
  // A rerun or a holdout can still fail the rule, but it cannot vouch for a search that it did not cover.
  if (result.verdict === "pass" && (options.rerun || options.holdout)) {
    options = { ...options, rerun: undefined, holdout: undefined };
    result = await check(universe, options);
  }
  return { result: amend(result, { reasons: explainDoubts(result.reasons, doubtful) }), universe, options };
}

/** A p-value is at least 1 / (draws + 1), so a low level needs enough reruns. `check` resamples further by itself. */
function atLevel(options: Options, level: number): CheckOptions {
  const needed = Math.ceil(1 / level) - 1;
  if ((options.rerun?.permutations ?? needed) < needed) {
    throw new InputError(
      `After its earlier attempts this gate needs p ≤ ${level}, which the rerun cannot reach.`,
      {
        fix: `Run \`luckcheck permute\` with --alpha ${level} and --permutations ${needed} or more.`,
      },
    );
  }
  return { ...options, alpha: level };
}

/** Of all that can move a verdict. The names and order of the rules cannot. */
function identify(universe: RuleUniverse, rule: ReturnStream, today: Subject, options: CheckOptions): string {
  const { alpha, resamples, seed, block, resampling, mean, benchmark, test, holdout, rerun } =
    checkOptionsSchema.parse(options);
  const { calendar, market, rules } = universe;
  const { kind, trials, space } = today.search;
  const print = (stream: ReturnStream): unknown => [
    fingerprint(stream.returns),
    stream.positions && fingerprint(stream.positions),
    hidesLosses(stream),
  ];
  return digest(
    JSON.stringify([
      [calendar.days, market && fingerprint(market), print(rule), rules.map(print).map(String).sort()],
      [kind, trials, space, holdout, rerun?.pValue],
      [alpha, resamples, seed, block, resampling, mean, test],
      typeof benchmark === "object" && "returns" in benchmark ? fingerprint(benchmark.returns) : benchmark,
    ]),
  );
}
