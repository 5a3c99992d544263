// What worse execution would do to the rule.
import { marginOf } from "../gate/estimates.ts";
import type { Weighed } from "../gate/evidence.ts";
import type { ReturnStream } from "../universe/universe.ts";
import { type Held, heldBy } from "./held.ts";
import type { Cost, Delay, Outlook } from "./result.ts";

/** Positions show a list of trades well enough if they show this share of its entries. */
const LEAST_SEEN = 0.8;

export function frictionsOf(weighed: Weighed): Pick<Outlook, "cost" | "delay"> {
  const { universe, rule } = weighed.grounds.evidence;
  const found = heldBy(universe, rule);
  const held = found && showsTrades(found.positions, rule) ? found : undefined;
  // Costs and delay lower the rule's mean, and barely move the range of luck.
  const spare = weighed.verdict === "fail" ? undefined : Math.max(0, spareOf(weighed));
  return { cost: costOf(weighed, held, spare), delay: held && delayOf(weighed, held, spare) };
}

/** How much lower its mean return could be, and still pass each test that the verdict rests on. */
function spareOf({
  grounds: { standings, holdout, later, evidence },
  confirmations,
  alpha,
}: Weighed): number {
  const retests = [holdout, later?.grounds.evidence.judgement].flatMap((retest) => retest?.legs ?? []);
  const margins = [...standings, ...retests.map(({ standing }) => standing)].map(marginOf);
  const { score = 0, scores = {} } = evidence.settings.rerun ?? {};
  if (confirmations.some(({ method }) => method === "rerun") && score > 0) {
    const highest = Object.values(scores).sort((a, b) => b - a);
    const hurdle = highest[Math.max(0, Math.floor(alpha * (highest.length + 1)) - 1)] ?? 0;
    margins.push(evidence.judgement.deciding.standing.entrant.mean * (1 - hurdle / score));
  }
  return Math.min(...margins);
}

function costOf(weighed: Weighed, held: Held | undefined, spare: number | undefined): Cost | undefined {
  const { rule, judgement } = weighed.grounds.evidence;
  const total = held ? turnoverOf(held, rule) : tradesIn(rule);
  if (!total) return undefined;
  const traded = total / weighed.periods;
  return {
    unit: held ? "fraction-traded" : "account-per-trade",
    turnover: traded * weighed.periodsPerYear,
    isImplied: held?.isImplied ?? false,
    losesPass: spare === undefined ? undefined : spare / traded,
    losesProfit: Math.max(0, judgement.legs[0].standing.entrant.mean) / traded,
  };
}

/** Swaps each period's market gain for that of the position before. */
function delayOf(weighed: Weighed, held: Held, spare: number | undefined): Delay | undefined {
  const { positions, market } = held;
  if (!market) return undefined;
  const { rule, judgement } = weighed.grounds.evidence;
  const { outcome, standing } = judgement.legs[0];
  const returns = rule.returns.map((value, at) =>
    Math.max(-1, value + ((at > 0 ? positions[at - 1] : 0) - positions[at]) * market[at]),
  );
  const { mean } = outcome.field.scores({ ...rule, returns });
  return {
    annualReturn: outcome.field.annualise(mean),
    keepsPass: spare === undefined ? undefined : standing.entrant.mean - mean <= spare,
  };
}

function turnoverOf({ positions, market }: Held, { returns, trades }: ReturnStream): number {
  let traded = Math.abs(positions[0]);
  for (let at = 1; at < positions.length; at++) {
    const [before, now] = [positions[at - 1], positions[at]];
    // An open trade's share of the account drifts with the price, at no cost.
    const drifted =
      trades && market && returns[at - 1] > -1
        ? (before * (1 + market[at - 1])) / (1 + returns[at - 1])
        : before;
    traded += Math.min(Math.abs(now - before), Math.abs(now - drifted));
  }
  return traded;
}

function tradesIn({ trades }: ReturnStream): number {
  return trades?.tested ?? trades?.profits.length ?? 0;
}

/** Daily positions miss the trades that open and close within a day, or that overlap. */
function showsTrades(positions: Float64Array, rule: ReturnStream): boolean {
  if (!rule.trades) return true;
  const entries = positions.filter(
    (held, at) => held !== 0 && Math.sign(held) !== Math.sign(positions[at - 1]),
  );
  return rule.trades.overnight && entries.length >= LEAST_SEEN * tradesIn(rule);
}
