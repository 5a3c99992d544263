// What the outlook adds to a default `check`, in CPU time on one thread.
// Usage: npx tsx bench/expected-speed.ts
import { type AnyUniverse, checkOptionsSchema, createRandom, fromGenerator, fromReturns } from "luckcheck";
import { named } from "../packages/core/src/calibration/family.ts";
import { noise, pricesOf, weekdays } from "../packages/core/src/calibration/markets.ts";
import { weigh } from "../packages/core/src/gate/check.ts";
import { Field } from "../packages/core/src/methods/field.ts";
import { outlookOf } from "../packages/core/src/outlook/outlook.ts";
import { cpuTimed, race, row } from "./timing.ts";

/** Rules that are long or flat at random. With prices, their positions have to be worked out. */
function search(count: number, days: number, kind: string): AnyUniverse {
  const market = noise(createRandom("market"), days);
  const dates = weekdays(days + 1).slice(1);
  const returnsOf = (rule: number): Float64Array => {
    const random = createRandom("rule", rule);
    return market.map((move) => random.below(2) * Math.expm1(move));
  };
  if (kind !== "generated") {
    const rules = named(Array.from({ length: count }, (_, rule) => returnsOf(rule)));
    return fromReturns({ dates, rules, prices: kind === "prices" ? pricesOf(market) : undefined });
  }
  return fromGenerator({
    dates,
    *rules() {
      for (let rule = 0; rule < count; rule++) yield { name: `rule ${rule}`, returns: returnsOf(rule) };
    },
  });
}

const settings = checkOptionsSchema.parse({ threads: 1 });
row("Rules", "Days", "Input", "Verdict, ms", "Outlook, ms", "Added");
for (const [count, days, rounds] of [
  [1, 2520, 41],
  [30, 1000, 41],
  [300, 2520, 11],
  [5000, 2520, 3],
])
  for (const kind of ["returns", "prices", ...(count === 300 ? ["generated"] : [])]) {
    const universe = search(count, days, kind);
    const weighed = await weigh(universe, settings);
    const scoring = (withStretches: boolean) => () =>
      Field.of(universe, settings, undefined, { withStretches });
    const [verdict, outlook, kept, bare] = await race(
      rounds,
      [() => weigh(universe, settings), () => outlookOf(weighed, weighed), scoring(true), scoring(false)].map(
        (work) => async () => 1000 * (await cpuTimed<unknown>(work))[1],
      ),
    );
    // The gate keeps the stretches as it scores the rules, once for each benchmark.
    const stretches = weighed.benchmarks.length * Math.max(0, kept - bare);
    const [before, added] = [verdict - stretches, outlook + stretches];
    row(count, days, kind, before.toFixed(1), added.toFixed(1), `${((100 * added) / before).toFixed(1)}%`);
  }
