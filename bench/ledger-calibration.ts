// How often does a user who tries twenty worthless grids on one market, and stops at the first pass, get one?
// Usage: npx tsx bench/ledger-calibration.ts [users] [fresh|steered]
import { check, createRandom, formatDay, fromReturns, type Random, toDay } from "luckcheck";
import { memoryStore, openLedger } from "luckcheck/ledger";

const USERS = Number(process.argv[2] ?? 1500);
/** A steered user builds each grid from variations on the last winner. */
const IS_STEERED = process.argv[3] === "steered";
const [GRIDS, RULES, DAYS] = [20, 5, 120];
const OPTIONS = { resamples: 1000, threads: 1 };

const first = toDay("2020-01-01");
const dates = Array.from({ length: DAYS }, (_, day) => formatDay((first + day) as typeof first));

/** Long or short for five days at a time. A variation draws a fifth of its parent's positions anew. */
function randomRule(random: Random, parent?: readonly number[]): number[] {
  return Array.from({ length: DAYS / 5 }, (_, week) =>
    parent && random.uniform() < 0.8 ? parent[week] : 2 * random.below(2) - 1,
  );
}

const firstPasses = { without: [] as number[], with: [] as number[] };
for (let user = 0; user < USERS; user++) {
  const random = createRandom("ledger", user);
  const market = dates.map(() => 0.01 * random.normal());
  const store = memoryStore();
  const passedAt = { without: 0, with: 0 };
  let winner: number[] | undefined;
  for (let attempt = 1; attempt <= GRIDS && !(passedAt.with && passedAt.without); attempt++) {
    const grid = Array.from({ length: RULES }, (_, rule) =>
      winner && rule === 0 ? winner : randomRule(random, winner),
    );
    const returns = grid.map((weeks) =>
      market.map((move, day) => Math.expm1(weeks[Math.floor(day / 5)] * move)),
    );
    const universe = fromReturns({ dates, rules: Object.fromEntries(returns.entries()) });
    const options = { ...OPTIONS, seed: user };
    const alone = await check(universe, options);
    if (IS_STEERED) winner = grid[Number(alone.rule.name)];
    if (alone.verdict === "pass") passedAt.without ||= attempt;
    if (!passedAt.with && (await openLedger(store).check(universe, options)).verdict === "pass")
      passedAt.with = attempt;
  }
  firstPasses.without.push(passedAt.without);
  firstPasses.with.push(passedAt.with);
}

console.log(`${USERS} users, ${IS_STEERED ? "steered" : "fresh"} grids of ${RULES} rules, ${DAYS} days`);
for (const [mode, attempts] of Object.entries(firstPasses)) {
  const rates = [1, 5, GRIDS].map((most) => {
    const passes = attempts.filter((attempt) => attempt > 0 && attempt <= most).length;
    return `within ${most}: ${((100 * passes) / USERS).toFixed(1)}%`;
  });
  console.log(`${mode} the ledger, a false pass ${rates.join(", ")}`);
}
