import {
  type AnyUniverse,
  type CheckOptions,
  checkOptionsSchema,
  checkUniverse,
  type Day,
  type EarlierAttempt,
  formatDay,
  hidesLosses,
  type ReturnStream,
  type RuleUniverse,
  validate,
} from "@luckcheck/core";
import { digest, fingerprint } from "./store.ts";

/** Today's attempt, before it is judged. */
export interface Entry {
  /** Of all that can move a verdict. The names and order of the rules cannot. */
  readonly id: string;
  readonly universe: RuleUniverse;
  /** With the options that describe it applied. */
  readonly search: EarlierAttempt["search"];
  readonly alpha: number;
  readonly inputUntil?: string;
  /** Those that have a value, in brief. */
  readonly settings: Readonly<Record<string, string>>;
}

export function enter(given: AnyUniverse, options: CheckOptions): Entry {
  checkUniverse(given);
  const { threads, onProgress, history, rerun, later, rule, ...settings } = validate(
    checkOptionsSchema,
    options,
    "options",
  );
  // A generator may fill the same arrays again.
  const copy = (one: ReturnStream): ReturnStream => ({
    ...one,
    returns: one.returns.slice(),
    positions: one.positions?.slice(),
  });
  const rules: readonly ReturnStream[] = Array.isArray(given.rules)
    ? given.rules
    : Array.from(given.rules, copy);
  const { kind, trials, failed, space, pick } = given.search;
  const search = {
    kind: settings.search ?? kind,
    trials: Math.max(settings.trials ?? 0, trials, rules.length + failed),
    space: settings.space ?? space,
  };
  const prints = new Map(
    rules.map((one) => [one.name, textOf([one.returns, one.positions, hidesLosses(one)])]),
  );
  const named = rule ?? pick;
  const id = digest(
    textOf([given.calendar.days?.join(), given.market, [...prints.values()].sort()]),
    textOf([named && prints.get(named), search, rerun?.pValue, settings]),
    later
      ? textOf([later.calendar.days?.join(), Array.from(later.rules, (one) => fingerprint(one.returns))])
      : "",
  );
  const lastSeen = Math.max(given.inputUntil ?? -Infinity, later?.calendar.days?.at(-1) ?? -Infinity);
  const stated = Object.entries({
    ...settings,
    rule,
    rerun: rerun && "given",
    later: later && "given",
    prices: given.market && "given",
  });
  return {
    id,
    universe: { ...given, rules },
    search,
    alpha: settings.alpha,
    inputUntil: lastSeen > (given.calendar.days?.at(-1) ?? Infinity) ? formatDay(lastSeen as Day) : undefined,
    settings: Object.fromEntries(
      stated.flatMap(([name, value]) => (value === undefined ? [] : [[name, inBrief(value)]])),
    ),
  };
}

/** A series goes by its name, since its values change with every refresh. */
function inBrief(value: unknown): string {
  if (typeof value !== "object" || Array.isArray(value)) return String(value);
  const { name, rate } = value as { name?: string; rate?: number };
  return String(name ?? rate ?? "given");
}

/** JSON, with a fingerprint for each series. */
function textOf(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    part instanceof Float64Array || (Array.isArray(part) && typeof part[0] === "number")
      ? fingerprint(part)
      : part,
  );
}
