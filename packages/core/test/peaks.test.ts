// The default test sums a rule's squares only where its mean is high. That must lose no resample's best rule.
import { expect, test } from "vitest";
import { autocorrelated, clustered, crossovers, noise, skewed } from "../src/calibration/markets.ts";
import { createRandom } from "../src/index.ts";
import { Field } from "../src/methods/field.ts";
import { testOptionsSchema } from "../src/methods/options.ts";
import { meanStatistic, sharpeStatistic } from "../src/methods/statistic.ts";
import { tallyAll } from "../src/methods/tally.ts";
import { universeOf } from "./support.ts";

const DAYS = 1200;
const days = (next) => Float64Array.from({ length: DAYS }, (_, day) => next(day));
const KINDS = {
  noise: (random) => noise(random, DAYS),
  "volatility clusters": (random) => clustered(random, DAYS),
  skew: (random) => days(() => 0.01 * skewed(random)),
  autocorrelation: (random) => autocorrelated(random, DAYS, 0.6),
  "rare losses": (random) => days(() => (random.uniform() < 0.01 ? -0.1 : 0.001)),
  "few trades": (random) => days(() => (random.uniform() < 0.02 ? 0.01 * random.normal() : 0)),
  "equal bets and one pause": (random) => {
    const pause = random.below(DAYS);
    return days((day) => (Math.abs(day - pause) < 12 ? 0 : 0.01 * Math.sign(random.normal())));
  },
  "idle or steady": (random) => new Float64Array(DAYS).fill(1e-4 * (random.below(3) - 1)),
};
const kinds = Object.values(KINDS);
const many = (count, make) => (random) => Array.from({ length: count }, (_, rule) => make(random, rule));

test.each([
  ...Object.entries(KINDS).map(([name, make]) => [name, many(200, make)]),
  ["every kind", many(300, (random, rule) => kinds[rule % kinds.length](random))],
  ["crossovers", (random) => crossovers(clustered(random, DAYS), -1)],
])("the best by luck is the same as with every sum: %s", async (name, make) => {
  const settings = testOptionsSchema.parse({ resamples: 1500, threads: 1 });
  const field = await Field.of(universeOf(make(createRandom(name))), settings);
  const nullMean = ({ index, mean }) => (index % 3 ? 0 : Math.min(0, mean));
  const statistics = [meanStatistic(), sharpeStatistic(nullMean), meanStatistic(nullMean)];
  const maximaFor = async (others) =>
    (await tallyAll(field, statistics, "alone", others)).map(({ maxima }) => maxima);
  expect(await maximaFor("maxima")).toEqual(await maximaFor("best"));
});
