// A backtest that trades on the bar that gave its signal earns moves that had already happened. The limits here
// were set on the real prices of bench/suspicions.ts.

import { advise, option } from "../../advice.ts";
import { average, sharpeRatio } from "../../statistics/index.ts";
import type { AnyUniverse, ReturnStream } from "../../universe/universe.ts";
import type { Doubt, Evidence, Objection } from "../evidence.ts";
import { impliedPositions } from "../implied.ts";
import { seesTheFuture } from "../rerun.ts";
import { withoutDrip } from "./drip.ts";
import { followedMarket } from "./market.ts";

/** The move that a change of position catches, in standard deviations. No honest rule averages `plain`. */
const CATCH = { plain: 0.65, atClose: 0.25, inBar: 0.5, ofEarlier: 0.6 };
/** In standard errors. A search favours the rule that was lucky on those periods, so its winner needs more. */
const SURE = { alone: 1.4, winner: 3.5 };
const MOST_WITNESSES = 12;
/** Of the changes of a rule that trades at the close: the share that were complete at once. */
const LEAST_COMPLETE = 0.85;
const ENTRIES = { fewest: 12, winning: 0.85, lead: 0.2 };
/** Yearly Sharpe ratios that hardly any fund has kept up. A record must exceed one by `errors` standard errors. */
const PLAUSIBLE = { unchecked: 2, checked: 5, errors: 4 };

export const lookAhead: Doubt = {
  // A leak earns on permuted prices too.
  settledBy: ["rerun"],
  find({ rule: judged, universe, search }) {
    const { periods, periodsPerYear } = universe.calendar;
    const rule = { ...judged, returns: withoutDrip(judged.returns, periodsPerYear) };
    const market = followedMarket(universe, rule);
    if (
      market
        ? catchesOwnSignal(
            timingOf(rule.returns, market),
            () => search.trials === 1 || othersLeak(universe, rule),
          )
        : winsEveryEntry(rule)
    )
      return objection(
        "It changes position just in time for the move of that same period, as if it had already seen the close.",
      );
    const most =
      PLAUSIBLE[market ? "checked" : "unchecked"] / Math.sqrt(periodsPerYear) +
      PLAUSIBLE.errors / Math.sqrt(periods);
    return (
      sharpeRatio(rule.returns) > most &&
      objection("Its record is too good to be real, which most often means that the backtest saw the future.")
    );
  },
};

/** Reruns can prove a leak, too. Interest that the user vouched for also earns on any prices. */
export function provenLeak({
  settings: { rerun, accept },
  hasUntiedRerun,
  search,
  rule,
}: Evidence): Objection | false {
  if (!rerun || hasUntiedRerun || [accept].flat().includes("steady-drip")) return false;
  return (
    seesTheFuture(rerun, search, Object.keys(rule.params).length) && {
      message: "The search earns far more on shuffled prices than luck allows, so it sees the future.",
      step: advise`Look for a signal that is traded on its own bar, or a model that is scored on the days it was fitted to.${
        search.kind === "adaptive" && search.space === undefined
          ? advise` If it only has a vast number of rules to choose from, give that with ${option("space")}.`
          : ""
      }`,
    }
  );
}

function objection(message: string): Objection {
  return {
    message,
    step: advise`Make each signal take effect on the bar after it, or run the search again on shuffled prices, with ${option("rerun")}.`,
  };
}

/** How a rule's changes of position line up with the market's moves, which are in standard deviations. */
interface Timing {
  readonly changes: number;
  /** The average move in the direction of a change: in its own period, and the larger of the two before. */
  readonly now: number;
  readonly earlier: number;
  /** The same for the position, while it is held. */
  readonly holding: number;
  readonly isAtClose: boolean;
}

/**
 * An honest change follows the moves before it, and a leak the move of its own period. So does a stop order, but
 * it earns only a part of that move. A real forecast earns while the position is held, too.
 */
function catchesOwnSignal(
  { changes, now, earlier, holding, isAtClose }: Timing,
  isUnselected: () => boolean,
): boolean {
  const errors = now * Math.sqrt(changes);
  if (!(errors > SURE.alone && now > CATCH.ofEarlier * earlier)) return false;
  const isLarge = now > Math.min(CATCH.plain, Math.max(isAtClose ? CATCH.atClose : CATCH.inBar, 2 * holding));
  return isLarge && (errors > SURE.winner || isUnselected());
}

/** A leak is a fault of the backtest, so it shows in the rules that did not win as well. */
function othersLeak(universe: AnyUniverse, winner: ReturnStream): boolean {
  const step = Math.ceil(universe.search.trials / MOST_WITNESSES);
  const leaks: boolean[] = [];
  let place = 0;
  for (const rule of universe.rules) {
    const market = place++ % step === 0 && rule.name !== winner.name && followedMarket(universe, rule);
    if (!market) continue;
    const { now, earlier } = timingOf(rule.returns, market);
    leaks.push(Math.abs(now) > Math.max(CATCH.atClose, CATCH.ofEarlier * earlier));
  }
  return leaks.filter(Boolean).length > leaks.length / 2;
}

function timingOf(returns: Float64Array, market: Float64Array): Timing {
  const { held, size, typical } = impliedPositions(returns, market);
  const changeAt = (at: number): number => held[at] - held[at - 1];
  // A stop-loss takes a part of the loss, and the rule then goes back in.
  const isStopped = (at: number): boolean =>
    returns[at] < 0 &&
    held[at] / held[at - 1] > 0.1 &&
    held[at] / held[at - 1] < 0.5 &&
    !(Math.abs(held[at + 1] / held[at - 1] - 1) > 0.15);
  const changes = [...held.keys()].filter(
    (at) => at > 2 && Math.abs(changeAt(at)) > size / 2 && !isStopped(at) && !isStopped(at - 1),
  );

  const moves = standardised(market, typical);
  const [now, ...earlier] = [0, 1, 2].map((lag) =>
    average(Float64Array.from(changes, (at) => Math.sign(changeAt(at)) * moves[at - lag])),
  );
  const usual = average(held.filter((position) => !Number.isNaN(position)));
  const gains = moves.map((move, at) => Math.sign(held[at] - usual) * move);
  // A fill inside the bar leaves the rest of its change for the next period.
  const clear = changes.filter((at) => Math.abs(market[at]) > typical && Math.abs(market[at + 1]) > typical);
  const complete = clear.filter((at) => {
    const [further, back] = [changeAt(at + 1), held[at + 1] - held[at - 1]].map((rest) =>
      Math.abs(rest / changeAt(at)),
    );
    return further < 0.25 || back < 0.15;
  });
  return {
    changes: changes.length,
    now,
    earlier: Math.max(...earlier.map(Math.abs)),
    holding: average(gains.filter((_, at) => Math.abs(changeAt(at)) <= size / 2)),
    isAtClose: complete.length >= LEAST_COMPLETE * clear.length,
  };
}

/** Each move over the volatility before it, capped so that no one day decides. */
function standardised(market: Float64Array, typical: number): Float64Array {
  let variance = 2 * typical ** 2;
  return market.map((move) => {
    const size = move / Math.sqrt(variance);
    variance += 0.05 * (move * move - variance);
    return Math.max(-2, Math.min(2, size));
  });
}

/** Without prices, a leak shows in the first period of each new position. Returns alone show those taken from flat. */
function winsEveryEntry({ returns, positions, basis, trades }: ReturnStream): boolean {
  if (basis === "realised") return false;
  const held = positions && !trades ? positions.map(Math.sign) : returns.map((value) => Number(value !== 0));
  const [entries, later] = [true, false].map((isNew) =>
    returns.filter(
      (value, at) => at > 0 && value !== 0 && held[at] !== 0 && (held[at] !== held[at - 1]) === isNew,
    ),
  );
  const winning = (gains: Float64Array): number => gains.filter((gain) => gain > 0).length / gains.length;
  return (
    entries.length >= ENTRIES.fewest &&
    winning(entries) > Math.max(ENTRIES.winning, winning(later) + ENTRIES.lead)
  );
}
