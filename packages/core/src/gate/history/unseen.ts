// Days that came after a rule entered the ledger: no search can have been fitted to them.
import { sliceSettings } from "../../methods/options.ts";
import { lastAtOrBefore } from "../../universe/calendar.ts";
import { formatDay, toDay } from "../../universe/time.ts";
import { type ReturnStream, type RuleUniverse, slicePeriods, totalReturn } from "../../universe/universe.ts";
import { FEWEST_LOSSES } from "../doubts/losses.ts";
import { judge } from "../judge.ts";
import type { CheckSettings } from "../options.ts";
import type { UnseenRecord } from "../result.ts";
import type { EarlierAttempt, EarlierTrial } from "./history.ts";

/** A record is looked at after every refresh. Until it is this long, its p-value is raised in proportion. */
const YEARS_FOR_FULL_WEIGHT = 4;
/** The rules that were never picked share a quarter of the first pick's chance. */
const UNPICKED = 4;
const LONE = { kind: "fixed", trials: 1, failed: 0 } as const;

type Found = Omit<UnseenRecord, "level">;

/** A moment from which the rule was on record, and how many rules' chances it has to make up for. */
interface Claim {
  readonly seenUntil: string;
  readonly chances: number;
}

/** The rule's record since it was first tried or first picked, whichever says more. */
export async function unseenRecord(
  trial: EarlierTrial,
  attempts: readonly EarlierAttempt[],
  alone: RuleUniverse<readonly [ReturnStream]>,
  settings: CheckSettings,
): Promise<Found | undefined> {
  const { days, periods, periodsPerYear } = alone.calendar;
  let best: Found | undefined;
  for (const { seenUntil, chances } of claimsOf(trial, attempts)) {
    const start = days ? lastAtOrBefore(days, toDay(seenUntil)) + 1 : periods;
    // A window that begins later could pick the best stretch of the record.
    if (!days || start === 0 || start === periods) continue;
    const returns = alone.rules[0].returns.subarray(start);
    let pValue = 1;
    if (returns.filter((value) => value < 0).length >= FEWEST_LOSSES) {
      // By formula, since the level lies beyond what so few periods can resample.
      const byFormula = { test: "bonferroni", trials: 1, resamples: 1, onProgress: undefined } as const;
      const asked = { ...sliceSettings(settings, start, periods), ...byFormula };
      const { deciding } = await judge(slicePeriods({ ...alone, search: LONE }, start, periods), asked);
      const looks = Math.max(1, (YEARS_FOR_FULL_WEIGHT * periodsPerYear) / returns.length);
      pValue = Math.min(1, deciding.standing.pValue * chances * looks);
    }
    if (!best || pValue < best.pValue)
      best = {
        from: formatDay(days[start]),
        periods: returns.length,
        totalReturn: totalReturn(returns),
        pValue,
      };
  }
  return best;
}

/** The k-th rule to be picked gets 1 / k² of the level, so that picking anew each month adds little. */
function claimsOf(trial: EarlierTrial, attempts: readonly EarlierAttempt[]): Claim[] {
  const claims: Claim[] = [];
  const [tried, picked] = [new Set<EarlierTrial>(), new Set<EarlierTrial>()];
  let seenUntil = "";
  for (const { to, inputUntil = to, trials, judged } of attempts) {
    // Returns without dates may have been of any days.
    if (inputUntil === undefined) break;
    if (inputUntil > seenUntil) seenUntil = inputUntil;
    if (!tried.has(trial)) {
      for (const one of trials) tried.add(one);
      if (tried.has(trial)) claims.push({ seenUntil, chances: UNPICKED * tried.size });
    }
    for (const one of judged) picked.add(one);
    if (picked.has(trial)) return [...claims, { seenUntil, chances: picked.size ** 2 }];
  }
  return claims;
}
