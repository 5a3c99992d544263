// Weighs what a reader could not rule out about the judged rule's series.
import { advise, option } from "../../advice.ts";
import { moments } from "../../statistics/index.ts";
import type { Suspicion } from "../../universe/suspicion.ts";
import { formatDay } from "../../universe/time.ts";
import type { Doubt, Evidence, Objection } from "../evidence.ts";
import { jumpsIn, scheduleIn, steadyPayment } from "./payments.ts";
import { ampleStrength, strengthOf } from "./strength.ts";

/** A market moves on nearly every day. */
const MARKET_FLAT_SHARE = 0.05;
/** Costs that leave this share of a rule's strength decide nothing. */
const NEARLY_ALL = 0.95;
/** Percent that is read as fractions makes a hundred times its true return. Only wild markets give as much. */
const MOST_YEARLY_RETURN = 1;
const MOST_LEVERAGE = 3;
/** In log odds. */
const STEADY_ODDS = { monthly: -1, other: 3 };

function suspected<Code extends Suspicion["code"]>(
  code: Code,
  weigh: (evidence: Evidence, suspicion: Extract<Suspicion, { code: Code }>) => Objection | false,
): Doubt {
  return {
    settledBy: [],
    find(evidence) {
      const suspicion = evidence.rule.suspicions?.find((one) => one.code === code);
      return (suspicion && weigh(evidence, suspicion as Extract<Suspicion, { code: Code }>)) ?? false;
    },
  };
}

export const deposits = suspected("deposits", (evidence, { isIndex }) => {
  const found =
    gainsOf(evidence)
      .map((gains) => paymentsIn(gains, evidence))
      .find(Boolean) ?? steadyPaymentIn(evidence, isIndex);
  return (
    found !== undefined && {
      message: found,
      step: advise`List the money paid in, as positive amounts, in a column "deposit" beside the equity.`,
    }
  );
});

export const notARule = suspected("not-a-rule", ({ rule: { name, returns } }) => {
  const flat = returns.filter((value) => value === 0).length;
  return (
    flat <= Math.max(1, MARKET_FLAT_SHARE * returns.length) && {
      message: `"${name}" is hardly ever flat, and may be a market or an indicator that stands among the rules.`,
      step: advise`If it is, leave it out with ${option("ignore", name)}.`,
    }
  );
});

export const beforeCosts = suspected("before-costs", ({ rule: { returns }, search }, { costs, total }) => {
  const left = returns.map((value) => value - (total ?? Infinity) / returns.length);
  const enough = Math.min(ampleStrength(search.trials), NEARLY_ALL * strengthOf(returns));
  return (
    !(strengthOf(left) >= enough) && {
      message: `Nothing shows that the costs in "${costs}" were taken off its returns, and the pass may rest on them.`,
      step: advise`Give the returns after costs, under a heading like "net return".`,
    }
  );
});

export const units = suspected("units", ({ rule, universe: { calendar, market }, settings }) => {
  // Beating nothing, or one's own share of the market, is the same feat at any scale.
  const { benchmark } = settings;
  const hasHurdle =
    typeof benchmark === "object" || benchmark === "buy-and-hold" || Boolean(settings.cashRate);
  const { mean, sd } = moments(rule.returns);
  const yearly = mean * calendar.periodsPerYear;
  const isAsWildAsItsMarket = market !== undefined && sd < MOST_LEVERAGE * moments(market).sd;
  return (
    hasHurdle &&
    yearly > MOST_YEARLY_RETURN &&
    !isAsWildAsItsMarket && {
      message: `Read as fractions, its values add up to ${Math.round(100 * yearly)}% a year, so they may be percent.`,
      step: advise`Say which they are with ${option("values", "percent")} (1 is 1%) or ${option("values", "returns")} (0.01 is 1%).`,
    }
  );
});

/** The rule's log returns, and what is left of them without the market, whose noise hides small payments. */
function gainsOf({ rule: { returns }, universe: { market } }: Evidence): Float64Array[] {
  const gains = returns.map(Math.log1p);
  if (!market) return [gains];
  const moves = market.map(Math.log1p);
  const { mean, sd } = moments(moves);
  const beta = moments(gains.map((gain, period) => gain * (moves[period] - mean))).mean / sd ** 2;
  return [gains, gains.map((gain, period) => gain - beta * moves[period])];
}

/** What looks like money paid in, where the verdict could rest on it. */
function paymentsIn(
  gains: Float64Array,
  { rule, universe: { calendar, market }, search }: Evidence,
): string | undefined {
  const { days } = calendar;
  if (!gains.every(Number.isFinite)) return undefined;
  const enough = Math.min(ampleStrength(search.trials), strengthOf(gains));
  const outrunsMarket = (period: number): boolean =>
    rule.returns[period] > 2 * Math.abs(market?.[period] ?? 0);
  for (const [kind, periods] of [
    ["larger than any of its losses", jumpsIn(gains).filter(outrunsMarket)],
    ["on a regular schedule", scheduleIn(gains, days)],
  ] as const) {
    const suspects = new Set(periods);
    if (suspects.size === 0 || strengthOf(gains.filter((_, period) => !suspects.has(period))) >= enough)
      continue;
    const first = days ? `on ${formatDay(days[periods[0]])}` : `in period ${periods[0] + 1}`;
    const count = suspects.size > 1 ? `${suspects.size} gains, the first ${first},` : `a gain ${first},`;
    return `Its result rests on ${count} ${kind}, like money paid in.`;
  }
  return undefined;
}

/** In monthly rows, a monthly payment cannot be seen as such. It is presumed unless the record speaks against it. */
function steadyPaymentIn({ rule: { returns }, universe }: Evidence, isIndex = false): string | undefined {
  if (returns.subarray(1).includes(0)) return undefined;
  const { growing, fixed } = steadyPayment(returns);
  const isMonthly = universe.calendar.periodsPerYear <= 12 && !isIndex;
  if (isMonthly ? growing > STEADY_ODDS.monthly : Math.min(growing, fixed) > STEADY_ODDS.other)
    return "Its gains fit one sum that is paid in every period about as well as they fit an edge, or better.";
  return undefined;
}
