import { withNullDistribution } from "../../methods/outcome.ts";
import type { AnyUniverse } from "../../universe/universe.ts";
import type { Weighed } from "../evidence.ts";
import type { CheckSettings } from "../options.ts";
import { refuseMismatch } from "../rerun.ts";
import type { decide } from "../verdict.ts";
import { decideOn, isProven } from "./decide.ts";
import type { History } from "./history.ts";
import { summaryOf } from "./summary.ts";
import { type Terms, type Today, termsOf } from "./terms.ts";

/** From here on, resampling the earlier trials takes seconds. */
const MANY_RIVALS = 5000;

/** How a history changes the weighing. A rerun and a holdout stay tied to today's trials. */
export interface Past {
  /** Today's trials and all earlier ones, as one search. */
  readonly universe: AnyUniverse;
  readonly rule: string;
  readonly decide: typeof decide;
}

type Weigh = (universe: AnyUniverse, settings: CheckSettings, past: Past) => Promise<Weighed>;

/** Judges today's rule again: against every trial so far, and at the level that earlier fails have left. */
export async function weighAgain(history: History, today: Today, weigh: Weigh): Promise<Weighed> {
  const { universe, settings, alone } = today;
  const terms = await termsOf(history, today);
  const { rule, rivals, search, level } = terms;
  if (settings.rerun && !isProven(terms)) refuseMismatch(settings.rerun, { alpha: level });

  const own = Array.from(universe.rules, (one) => (one.name === rule.name ? rule : one));
  const past: Past = {
    universe: { ...universe, rules: [...own, ...rivals], search },
    rule: rule.name,
    decide: (evidence) => decideOn(terms, alone, evidence),
  };
  const asked = {
    ...settings,
    alpha: level,
    block: alone.block,
    resamples: firstResamples(settings, rivals.length),
    search: undefined,
    space: undefined,
  };
  const pooled = changesNothing(terms, alone) ? alone : await weigh(universe, asked, past);

  const names = new Set(own.map(({ name }) => name));
  const result = {
    ...pooled,
    notes: alone.notes,
    ledger: summaryOf(history, terms, alone),
    rules: pooled.rules.filter(({ name }) => names.has(name)),
  };
  return withNullDistribution(result, pooled.nullDistribution);
}

/** Most verdicts are clear long before the last resample, and a close call gets more anyway. */
function firstResamples({ resamples }: CheckSettings, rivals: number): number {
  return rivals < MANY_RIVALS ? resamples : Math.min(resamples, Math.max(2500, Math.ceil(resamples / 4)));
}

function changesNothing(terms: Terms, alone: Weighed): boolean {
  const { level, rule, search } = terms;
  return (
    level === alone.alpha &&
    rule.basis === alone.rule.basis &&
    JSON.stringify(search) === JSON.stringify(alone.search) &&
    (alone.verdict === "pass" || !isProven(terms))
  );
}
