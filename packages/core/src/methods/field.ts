import { advise, option } from "../advice.ts";
import { bootstrap, type Visit } from "../engine/bootstrap.ts";
import type { Column } from "../engine/column.ts";
import type { Draws } from "../engine/draws.ts";
import { type Scores, scoreAll, scoresOf } from "../engine/scores.ts";
import type { Measure } from "../engine/slot.ts";
import { InputError } from "../errors.ts";
import { type AnyUniverse, checkUniverse, type Params, type ReturnStream } from "../universe/universe.ts";
import { type Yardstick, yardstickFor } from "./benchmark.ts";
import { blockFor, politisWhite } from "./block-length.ts";
import type { Benchmark, TestSettings } from "./options.ts";
import { Stretches } from "./stretches.ts";

/** One rule's scores over the benchmark, in brief: log returns for the geometric mean, else returns. */
export interface Entrant {
  /** Its place in the universe. */
  readonly index: number;
  readonly name: string;
  readonly params: Params;
  readonly mean: number;
  readonly variance: number;
  /** Its lowest score, less the mean. */
  readonly worst: number;
}

/** An entrant as the engine takes it. */
export type Entry = Column & { readonly entrant: Entrant };

/** Keeps a yearly return finite, even after a ruin in a history of a few days. */
const LARGEST_EXPONENT = 700;

/** A universe measured against one benchmark, ready to be resampled. */
export class Field {
  readonly entrants: readonly Entrant[];
  readonly draws: Draws;
  readonly yardstick: Yardstick;
  readonly settings: TestSettings;
  readonly universe: AnyUniverse;
  /** Whether the rules can be visited in any order. A generated universe has only its own. */
  readonly isSortable: boolean;
  readonly stretches?: Stretches;
  readonly #geometric: boolean;

  private constructor(
    parts: Pick<Field, "universe" | "settings" | "yardstick" | "entrants" | "draws" | "stretches">,
  ) {
    this.universe = parts.universe;
    this.settings = parts.settings;
    this.yardstick = parts.yardstick;
    this.entrants = parts.entrants;
    this.draws = parts.draws;
    this.stretches = parts.stretches;
    this.isSortable = Array.isArray(parts.universe.rules);
    this.#geometric = parts.settings.mean === "geometric";
  }

  /** Scores every rule, and chooses the block length if none is given. */
  static async of(
    universe: AnyUniverse,
    settings: TestSettings,
    benchmark: Benchmark = settings.benchmark ?? "cash",
    { withStretches = false } = {},
  ): Promise<Field> {
    checkUniverse(universe);
    const { periods } = universe.calendar;
    const { seed, block, resampling, threads } = settings;
    if (block !== undefined && block > Math.max(1, periods / 2)) {
      throw new InputError(
        `Blocks of ${block} are too long for ${periods} periods: every resample would be alike.`,
        {
          fix: advise`Use at most half of the history, or leave out ${option("block")}.`,
        },
      );
    }
    const geometric = settings.mean === "geometric";
    const yardstick = yardstickFor(universe, benchmark, settings);

    const entrants: Entrant[] = [];
    const estimates: number[] = [];
    const stretches = withStretches ? new Stretches(periods) : undefined;
    const plan = { periods, geometric, threads, withLags: block === undefined };
    await scoreAll(universe.rules, yardstick.excess, plan, ({ name, params }, scores) => {
      const { mean, variance, worst, autocovariance } = scores;
      entrants.push({ index: entrants.length, name, params, mean, variance, worst });
      stretches?.add(scores);
      if (plan.withLags) estimates.push(variance > 0 ? politisWhite(autocovariance, periods, resampling) : 0);
    });
    if (entrants.length === 0) throw new InputError("There are no rules to test.");
    const winner = bestOf(entrants, ({ mean }) => mean);
    const draws = {
      periods,
      seed,
      resampling,
      block: block ?? blockFor(estimates, estimates[winner.index], periods),
    };
    return new Field({ universe, settings, yardstick, entrants, draws, stretches });
  }

  scores(rule: ReturnStream): Scores {
    const write = (out: Float64Array): void => this.yardstick.excess(rule, out);
    return scoresOf({ write }, this.universe.calendar.periods, this.#geometric);
  }

  rule({ index }: Entrant): ReturnStream {
    if (Array.isArray(this.universe.rules)) return this.universe.rules[index];
    for (const { entrant, rule } of this.#columns(this.entrants)) {
      // A generator may fill the same arrays again.
      if (entrant.index === index)
        return { ...rule, returns: rule.returns.slice(), positions: rule.positions?.slice() };
    }
    throw new RangeError(`No rule ${index}`);
  }

  /** A mean score as a yearly return. */
  annualise(mean: number): number {
    const yearly = mean * this.universe.calendar.periodsPerYear;
    return this.#geometric ? Math.expm1(Math.min(yearly, LARGEST_EXPONENT)) : yearly;
  }

  /** Visits the rules in `order` if the field is sortable. */
  resample(
    order: readonly Entrant[],
    measures: readonly Measure<Entry>[],
    bits: 16 | 32,
    visit: Visit<Entry>,
  ): Promise<void> {
    const { resamples, threads, onProgress } = this.settings;
    const [geometric, columnCount] = [this.#geometric, order.length];
    // Starting with a spread, each plan would get a hidden class of its own, and V8 would compile the engine anew.
    const plan = { resamples, threads, onProgress, geometric, columnCount, measures, bits, ...this.draws };
    return bootstrap({ [Symbol.iterator]: () => this.#columns(order) }, plan, visit);
  }

  *#columns(order: readonly Entrant[]): Generator<Entry & { rule: ReturnStream }> {
    const { rules } = this.universe;
    let count = 0;
    for (const rule of Array.isArray(rules) ? order.map(({ index }) => rules[index]) : rules) {
      const entrant = (this.isSortable ? order : this.entrants)[count++];
      if (entrant?.name !== rule.name) break;
      const { mean, variance } = entrant;
      yield { entrant, rule, mean, variance, write: (out) => this.yardstick.excess(rule, out) };
      if (count === order.length) return;
    }
    throw new InputError("The generator yielded other rules on its second call.", {
      fix: "It must start afresh, and yield the same rules, on every call.",
    });
  }
}

/** Orders entrants from worst to best. Names break ties, so that the order of the input does not matter. */
export function byScore(score: (entrant: Entrant) => number): (a: Entrant, b: Entrant) => number {
  return (a, b) => score(a) - score(b) || (a.name < b.name ? 1 : -1);
}

function bestOf(entrants: readonly Entrant[], score: (entrant: Entrant) => number): Entrant {
  const compare = byScore(score);
  return entrants.reduce((best, entrant) => (compare(entrant, best) > 0 ? entrant : best));
}
