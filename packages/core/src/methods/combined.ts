import { lastAtOrBefore } from "../universe/calendar.ts";
import { longRunVariance } from "./block-length.ts";
import type { Entrant, Field } from "./field.ts";
import { effectiveRules, type Outcome, type Scale, type Standing } from "./outcome.ts";
import { hansenBound } from "./spa.ts";
import { meanStatistic, sharpeStatistic } from "./statistic.ts";
import { type Count, pValueOf, tallyAll } from "./tally.ts";

/** The share of alpha that the test of return gets. The test of the Sharpe ratio gets the rest. */
const RETURN_SHARE = 0.6;

/**
 * The Reality Check on return and on Sharpe ratio, over the same resamples. The return finds an edge that its
 * neighbours share, and the Sharpe ratio one that wilder rules would hide.
 */
export async function runCombined(field: Field): Promise<Outcome> {
  const { entrants, settings } = field;
  const isLoser = clearLosers(field);
  const nullMean = ({ index, mean }: Entrant): number => (isLoser[index] ? mean : 0);
  const [mean, sharpe] = [meanStatistic(), sharpeStatistic(nullMean)];
  const statistics = [mean, sharpe, ...(isLoser.includes(1) ? [meanStatistic(nullMean)] : [])];
  const [white, sharpes, means = white] = await tallyAll(field, statistics, "alone", "maxima");
  const counts = white.counts();

  const [byReturn, bySharpe] = jointScales(means.maxima, sharpes.maxima, settings.alpha);
  const standingOf = ({ entrant, pValueAlone: own }: Count): Standing => {
    const [ofReturn, ofSharpe] = [
      byReturn.pValueOf(entrant.mean),
      bySharpe.pValueOf(sharpe.observed(entrant)),
    ];
    const pValue = isLoser[entrant.index] ? 1 : Math.min(ofReturn, ofSharpe);
    const pValueAlone = entrants.length > 1 ? Math.min(pValue, own) : pValue;
    return ofSharpe < ofReturn && entrant.mean > 0
      ? {
          entrant,
          pValue,
          pValueAlone,
          scale: bySharpe,
          observed: sharpe.observed(entrant),
          size: Math.sqrt(entrant.variance),
        }
      : { entrant, pValue, pValueAlone, scale: byReturn, observed: entrant.mean, size: 1 };
  };
  const errors = Float64Array.from(counts, ({ standardError }) => standardError);
  return {
    field,
    standings: counts.map(standingOf).sort((a, b) => a.pValue - b.pValue),
    effectiveRules: () => effectiveRules(errors, white.maxima.toSorted()),
    realityCheckPValue: counts[0].pValue,
  };
}

/**
 * A score's rank among the resamples, over its test's share, says how rare it is. The rarer of a resample's two
 * scores is ranked again, which allows for trying both (the min-p method of Westfall and Young 1993).
 */
function jointScales(means: Float64Array, sharpes: Float64Array, alpha: number): Scale[] {
  const { length } = means;
  const tests = [
    { unit: "return", share: RETURN_SHARE, drawn: means },
    { unit: "return-at-own-risk", share: 1 - RETURN_SHARE, drawn: sharpes },
  ] as const;
  const descending = tests.map(({ drawn }) => drawn.map((score) => -score).sort());
  const reaching = (test: number, score: number): number => lastAtOrBefore(descending[test], -score) + 1;
  const rarities = means
    .map((mean, at) =>
      Math.min(reaching(0, mean) / tests[0].share, reaching(1, sharpes[at]) / tests[1].share),
    )
    .sort();
  const needed = rarities[Math.max(0, Math.floor(alpha * (length + 1)) - 1)];
  return tests.map(({ unit, share }, test) => ({
    unit,
    maxima: descending[test].map((score) => -score).reverse(),
    hurdle: -descending[test][Math.max(0, Math.floor(needed * share + 1e-6) - 1)],
    // The sample's own rank comes after those that reach it, so only rarer resamples count.
    pValueOf: (score) =>
      pValueOf(lastAtOrBefore(rarities, (1 + reaching(test, score)) / share - 1e-6) + 1, length),
  }));
}

/**
 * The rules that stay at their own mean in the null, as in Hansen's (2005) test. The spread leaves out the worst
 * period, since the day of a ruin would hide how clearly the rule lost.
 */
function clearLosers(field: Field): Uint8Array {
  const { entrants, draws, universe } = field;
  const isLoser = new Uint8Array(entrants.length);
  if (entrants.every(({ mean }) => mean < 0)) return isLoser;
  const bound = hansenBound(draws.periods);
  let index = 0;
  for (const rule of universe.rules) {
    const { mean, variance, worst } = entrants[index++];
    const isBelow = (spread: number): boolean => mean < -bound * Math.sqrt(Math.max(0, spread));
    isLoser[index - 1] = Number(
      isBelow(variance - worst ** 2 / (draws.periods - 1)) &&
        isBelow(longRunVariance(withoutWorst(field.scores(rule).deviations), draws.block)),
    );
  }
  return isLoser;
}

/** Works in place, and keeps the mean at zero. */
function withoutWorst(deviations: Float64Array): Float64Array {
  let worst = 0;
  for (let at = 1; at < deviations.length; at++) if (deviations[at] < deviations[worst]) worst = at;
  const shift = deviations[worst] / (deviations.length - 1);
  for (let at = 0; at < deviations.length; at++) deviations[at] += shift;
  deviations[worst] = 0;
  return deviations;
}
