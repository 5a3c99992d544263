import { advise, option } from "../advice.ts";
import { TIE } from "../engine/screened.ts";
import { InputError, validate } from "../errors.ts";
import { createRandom } from "../random.ts";
import { average, dot } from "../statistics/moments.ts";
import type { AnyUniverse, ReturnStream } from "../universe/universe.ts";
import { marketOf } from "./benchmark.ts";
import { Field } from "./field.ts";
import { type TestOptions, testOptionsSchema } from "./options.ts";
import { type Outcome, outcomeOf, resultOf, type TestResult } from "./outcome.ts";
import { type Scope, Tally } from "./tally.ts";

/** Shuffles held at once. */
const BATCH = 128;

/**
 * The Monte Carlo permutation test (Masters 2006; Aronson 2006): every rule's positions are paired with the
 * same shuffle of the market's returns, and the best is kept. It judges timing alone, before costs.
 */
export async function monteCarloPermutation(
  universe: AnyUniverse,
  options: TestOptions = {},
): Promise<TestResult> {
  const settings = validate(
    testOptionsSchema.omit({ block: true, resampling: true, benchmark: true }),
    options,
    "options",
  );
  const field = await Field.of(universe, { ...settings, block: 1, resampling: "stationary" });
  return resultOf(await runPermutationTest(field, "best"));
}

export async function runPermutationTest(field: Field, scope: Scope): Promise<Outcome> {
  const { universe, settings } = field;
  const { periods } = universe.calendar;
  const market = marketOf(universe, "The permutation test");
  const scores = settings.mean === "geometric" ? market.map(Math.log1p) : market;
  // Without the drift, a rule that is mostly long has no head start.
  const drift = average(scores);
  const moves = scores.map((score) => (score - drift) / periods);
  const size = Math.sqrt(dot(moves, moves) * periods);

  const rules = Array.from(universe.rules, (rule) => {
    const positions = positionsOf(rule);
    const isTimed = positions.some((position) => position !== positions[0]);
    return { observed: isTimed ? dot(positions, moves) : 0, ...changesOf(positions) };
  });
  const tally = new Tally(field, ({ index }) => rules[index].observed, scope);

  const prefixes = new Float64Array(periods * BATCH);
  const sums = new Float64Array(BATCH);
  for (let first = 0; first < settings.resamples; first += BATCH) {
    const count = Math.min(BATCH, settings.resamples - first);
    for (let shuffle = 0; shuffle < count; shuffle++) {
      const shuffled = createRandom(settings.seed, "permutation", first + shuffle).shuffle(moves.slice());
      for (let period = 1, sum = 0; period < periods; period++) {
        sum += shuffled[period - 1];
        prefixes[period * BATCH + shuffle] = sum;
      }
    }
    for (const entrant of tally.order) {
      const rule = rules[entrant.index];
      sumByParts(rule, prefixes, sums);
      tally.addExact(entrant, first, sums.subarray(0, count), TIE * size * rule.largest);
    }
    settings.onProgress?.((first + count) / settings.resamples);
  }
  return outcomeOf(field, "return", tally);
}

interface Changes {
  readonly periods: Int32Array;
  readonly amounts: Float64Array;
  readonly largest: number;
}

function positionsOf({ name, positions }: ReturnStream): Float64Array {
  if (positions) return positions;
  throw new InputError("The permutation test needs its positions.", {
    place: `rule "${name}"`,
    fix: advise`Give trade lists with the prices of one market, or change ${option("test")}.`,
  });
}

function changesOf(positions: Float64Array): Changes {
  const periods: number[] = [];
  let largest = Math.abs(positions[0]);
  for (let period = 1; period < positions.length; period++) {
    if (positions[period] !== positions[period - 1]) periods.push(period);
    largest = Math.max(largest, Math.abs(positions[period]));
  }
  const amounts = Float64Array.from(periods, (period) => positions[period] - positions[period - 1]);
  return { periods: Int32Array.from(periods), amounts, largest };
}

/** The moves add up to zero, so Σ position × move is -Σ change × prefix sum: one step a trade, not one a day. */
function sumByParts({ periods, amounts }: Changes, prefixes: Float64Array, sums: Float64Array): void {
  sums.fill(0);
  for (let change = 0; change < periods.length; change++) {
    const row = periods[change] * BATCH;
    const amount = amounts[change];
    for (let shuffle = 0; shuffle < BATCH; shuffle++) sums[shuffle] -= amount * prefixes[row + shuffle];
  }
}
