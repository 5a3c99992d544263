import { fingerprintUniverse, type ReturnStream, type RuleUniverse } from "@luckcheck/core";

/** A rule that changes side less often may well do so on the same days in any market, as after its warm-up. */
const FEWEST_CHANGES = 10;

/**
 * Whether a rerun's rules took their signals from the real prices. In a notebook, one variable from outside the
 * search is enough for that. Such reruns score badly, which would hand the real run a pass.
 */
export function isEcho(rerun: RuleUniverse, real: RuleUniverse): boolean {
  const keyOf = ({ name, params }: ReturnStream): string =>
    Object.keys(params).length > 0 ? JSON.stringify(params) : name;
  const known = new Map(real.rules.map((rule) => [keyOf(rule), rule]));
  const matches = rerun.rules.flatMap((rule) => {
    const twin = known.get(keyOf(rule));
    if (!twin) return [];
    const [own, theirs] = [rule, twin].map((one) => sidesOf(one, Boolean(rule.positions && twin.positions)));
    const changes = theirs.filter((side, period) => side !== theirs[period - 1]).length;
    return changes < FEWEST_CHANGES ? [] : own.every((side, period) => side === theirs[period]);
  });
  return (
    (matches.length > 0 && !matches.includes(false)) ||
    fingerprintUniverse(rerun) === fingerprintUniverse(real)
  );
}

/** Long, short or flat in each period. Returns alone show only which periods are flat. */
function sidesOf({ positions, returns }: ReturnStream, byPositions: boolean): Float64Array {
  return (byPositions && positions ? positions : returns.map(Math.abs)).map(Math.sign);
}
