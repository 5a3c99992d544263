import {
  type AnyUniverse,
  advise,
  fingerprintPrices,
  fingerprintUniverse,
  formatDay,
  InputError,
  option,
  type Prices,
} from "@luckcheck/core";
import type { RerunRecord } from "./record.ts";
import { mergeShards, type RerunResult } from "./result.ts";

/**
 * Reads a saved permutation test, for `check(universe, { rerun })`. The p-value is worked out anew from its scores.
 * It is refused unless it judged the search that made `universe`, and on `prices` if those are given. `tie` declares
 * that it did, for a result that names no trials.
 */
export function readRerun(
  source: string | RerunRecord,
  universe: AnyUniverse & { readonly sources?: readonly { readonly sha256: string }[] },
  prices?: Prices,
  { tie = false } = {},
): RerunResult {
  const result = mergeShards([source]);
  const { fingerprints, rule, from, to } = result;
  const refuse = (
    problem: string,
    fix = advise`Rerun this search, naming these trials with ${option("universe")}.`,
  ): never => {
    throw new InputError(problem, { place: typeof source === "string" ? source : "the rerun", fix });
  };
  if (prices && fingerprintPrices(prices) !== fingerprints.prices) refuse("It was made on other prices.");
  const { days } = universe.calendar;
  const [first, last] = days ? [days[0], days[days.length - 1]].map(formatDay) : [from, to];
  if (last < from || first > to)
    refuse(`Its prices run from ${from} to ${to}, but the trials from ${first} to ${last}.`);

  const own = fingerprintUniverse(universe);
  // The same files may have been read with other options, or beside others that hold no trials.
  const wroteThem =
    universe.sources?.every(({ sha256 }) => fingerprints.files?.includes(sha256)) &&
    (rule === undefined || Array.from(universe.rules, ({ name }) => name).includes(rule));
  if (!wroteThem && (fingerprints.universe ?? own) !== own) refuse("It judged other trials than these.");
  if (!wroteThem && !fingerprints.universe && !tie) {
    refuse(
      "Nothing ties it to these trials.",
      advise`If it is a test of the search that made them, say so with ${option("tie", true)}, which repeats no rerun.`,
    );
  }
  return { ...result, fingerprints: { ...fingerprints, universe: own } };
}
