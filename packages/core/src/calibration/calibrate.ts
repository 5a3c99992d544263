import { z } from "zod";
import { InputError, validate } from "../errors.ts";
import { weigh } from "../gate/check.ts";
import { type CheckSettings, checkOptionsSchema } from "../gate/options.ts";
import type { Verdict } from "../gate/result.ts";
import { createRandom } from "../random.ts";
import type { AnyUniverse } from "../universe/universe.ts";
import { TEXTBOOK_FAMILIES } from "./textbook-families.ts";
import { TRADER_FAMILIES } from "./trader-families.ts";

const FAMILIES = [...TEXTBOOK_FAMILIES, ...TRADER_FAMILIES];
/** At alpha 5%, the margin is ten standard errors of a p-value from this many resamples. */
const GLANCE = { resamples: 500, margin: 0.1 };

export const calibrationOptionsSchema = checkOptionsSchema
  .pick({ alpha: true, resamples: true, seed: true, block: true, resampling: true, mean: true, test: true })
  .extend(checkOptionsSchema.pick({ threads: true, onProgress: true }).shape)
  .extend({
    simulations: z
      .int()
      .min(1)
      .default(200)
      .meta({ title: "n", description: "universes to simulate for each family" }),
  });

export type CalibrationOptions = z.input<typeof calibrationOptionsSchema>;

/** Shares of the simulations, as fractions. */
export interface Calibration {
  readonly family: string;
  readonly description: string;
  /** If so, `pass` is the gate's power; if not, its false-pass rate. */
  readonly hasEdge: boolean;
  readonly simulations: number;
  readonly pass: number;
  readonly inconclusive: number;
}

export const CALIBRATION_FAMILIES: readonly string[] = FAMILIES.map(({ name }) => name);

/** Runs the gate on simulated universes of one family, and counts its verdicts. */
export async function calibrate(name: string, options: CalibrationOptions = {}): Promise<Calibration> {
  const { simulations, onProgress, seed, ...settings } = validate(
    calibrationOptionsSchema,
    options,
    "options",
  );
  const family = FAMILIES.find((known) => known.name === name);
  if (!family)
    throw new InputError(`"${name}" is not a family.`, { fix: `Use ${CALIBRATION_FAMILIES.join(", ")}.` });
  const counts = { pass: 0, fail: 0, inconclusive: 0 };
  for (let simulation = 0; simulation < simulations; simulation++) {
    const random = createRandom(seed, name, simulation);
    const universe = family.simulate(random);
    // The user has said all that the gate asks, so that no rate is met by a question left open.
    const stated = {
      trials: universe.search.trials,
      benchmark: universe.market ? undefined : ("cash" as const),
    };
    counts[await verdictOf(universe, { ...settings, ...stated, seed: random.below(2 ** 32) })]++;
    onProgress?.((simulation + 1) / simulations);
  }
  return {
    family: name,
    description: family.description,
    hasEdge: family.hasEdge ?? false,
    simulations,
    pass: counts.pass / simulations,
    inconclusive: counts.inconclusive / simulations,
  };
}

/** Most worthless searches fail by so much that their first few resamples settle it. */
async function verdictOf(universe: AnyUniverse, settings: CheckSettings): Promise<Verdict> {
  if (settings.resamples > GLANCE.resamples) {
    const { verdict, benchmarks } = await weigh(universe, { ...settings, resamples: GLANCE.resamples });
    if (verdict === "fail" && benchmarks.some(({ pValue }) => pValue > settings.alpha + GLANCE.margin))
      return verdict;
  }
  return (await weigh(universe, settings)).verdict;
}
