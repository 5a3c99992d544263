import { marginOf } from "../gate/estimates.ts";
import type { Weighed } from "../gate/evidence.ts";
import { createRandom } from "../random.ts";
import { normalQuantile } from "../statistics/index.ts";
import { drawdownOf } from "./drawdown.ts";
import { type Estimate, estimatesOf, gapIn } from "./estimates.ts";
import { logsOf } from "./record.ts";
import type { Drawdown, Expected, NoExpectation } from "./result.ts";

const TOO_SHORT = { code: "too-little-data", message: "The history is too short." } as const;

/** The return with the search's luck taken out, and the year that would go with it. */
export function expectedOf(weighed: Weighed): Expected | NoExpectation {
  const { alpha, search, ruleCount, test, grounds } = weighed;
  const estimates = estimatesOf(weighed);
  if (estimates.length === 0) return { reason: gapIn(search, ruleCount) ?? TOO_SHORT };

  const [{ outcome, standing }, market] = grounds.evidence.judgement.legs;
  const { field } = outcome;
  const backtest = standing.entrant.mean;
  const sources = estimates.map(({ source }) => source);
  const hasMarket = market !== undefined && test !== "permutation" && !sources.includes("unseen-days");
  const { mean: estimated, error } = estimates.reduce(pool);
  const reach = normalQuantile(1 - alpha) * error;

  // Where the gate saw the whole search, its own margin is the best low end: it holds for whichever rule won.
  const isGates = sources.length === 1 && sources[0] === "splits";
  const floor = isGates ? marginOf(standing) : Math.min(estimated, backtest) - reach;
  const low = onSideOfVerdict(floor, weighed, hasMarket && standing.pValue <= alpha);
  const mean = Math.min(Math.max(estimated, low), backtest);
  return {
    annualReturn: field.annualise(mean),
    annualReturnInterval: [field.annualise(Math.min(low, mean)), field.annualise(mean + reach)],
    confidence: 1 - 2 * alpha,
    overMarket: hasMarket ? field.annualise(market.standing.entrant.mean - (backtest - mean)) : undefined,
    sources,
    drawdown: nextYear(weighed, backtest - mean, error),
  };
}

/** Weighted by their precision. */
function pool(a: Estimate, b: Estimate): Estimate {
  const weight = a.error ** 2 / (a.error ** 2 + b.error ** 2) || 0;
  return { ...a, mean: a.mean + weight * (b.mean - a.mean), error: a.error * Math.sqrt(1 - weight) };
}

/** A pass rules out a loss, and a fail does not, unless the gain is clear and only owed to the market. */
function onSideOfVerdict(low: number, { verdict, reasons }: Weighed, beatsCash: boolean): number {
  if (verdict === "pass") return Math.max(0, low);
  const isMarkets = beatsCash && reasons[0].code === "not-significant";
  return verdict === "fail" && !isMarkets ? Math.min(0, low) : low;
}

function nextYear(weighed: Weighed, luck: number, error: number): Drawdown {
  const periods = Math.max(1, Math.round(weighed.periodsPerYear));
  const block = Math.ceil(Math.min(Math.max(weighed.block, periods / 12), weighed.periods / 8, periods));
  const logs = logsOf(weighed.grounds.evidence.rule.returns);
  return drawdownOf(logs, { periods, block, luck, error }, createRandom(weighed.seed, "next year"));
}
