// freqtrade keeps the winning parameters of a hyperopt, and one over other spaces then starts from them. They were
// fitted to the real prices, so reruns that are handed them would take their luck for an edge.
import { createReadStream, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { z } from "zod";

const spaces = z.record(z.string(), z.record(z.string(), z.unknown()));
const epochSchema = z.object({
  params_details: spaces,
  params_not_optimized: spaces.default({}),
  results_metrics: z.object({ backtest_start: z.string(), backtest_end: z.string() }),
});
type Epoch = z.output<typeof epochSchema>;

const RESULTS = /^strategy_(.+)_[\d-]+_[\d-]+\.fthypt$/;

/** The spaces that a hyperopt among `paths` held at values which an earlier one fitted on some of its days. */
export async function fittedBefore(paths: readonly string[]): Promise<string[]> {
  const fitted = new Set<string>();
  const strategyOf = (path: string): string | undefined => RESULTS.exec(basename(path))?.[1];
  for (const path of paths.filter(strategyOf)) {
    const today = await winnerIn(path);
    for (const name of readdirSync(dirname(path))) {
      if (!today || name === basename(path) || strategyOf(name) !== strategyOf(path)) continue;
      const earlier = await winnerIn(join(dirname(path), name));
      if (earlier && sharesDays(earlier, today))
        for (const space of takenOver(earlier, today)) fitted.add(space);
    }
  }
  return [...fitted];
}

async function winnerIn(path: string): Promise<Epoch | undefined> {
  let best = "";
  for await (const line of createInterface({ input: createReadStream(path) }))
    if (/"is_best": ?true/.test(line.slice(-200))) best = line;
  try {
    return epochSchema.parse(JSON.parse(best.replace(/(?<=[:,[] ?)(NaN|-?Infinity)\b/g, "null")));
  } catch {
    // A run that found no winner, or was cut short as it wrote one, exported nothing.
    return undefined;
  }
}

function sharesDays({ results_metrics: one }: Epoch, { results_metrics: other }: Epoch): boolean {
  return one.backtest_start < other.backtest_end && other.backtest_start < one.backtest_end;
}

function takenOver({ params_details: fitted }: Epoch, { params_not_optimized: held }: Epoch): string[] {
  return Object.keys(fitted).filter((space) => {
    const kept = Object.entries(held[space] ?? {}).filter(([name]) => name in fitted[space]);
    return kept.length > 0 && kept.every(([name, value]) => value === fitted[space][name]);
  });
}
