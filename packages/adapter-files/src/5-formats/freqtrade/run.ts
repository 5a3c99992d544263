import { z } from "zod";
import type { FoundFile } from "../../1-bytes/inputs.ts";
import { InputFile } from "../../2-cells/input-file.ts";
import { parseJson } from "../../2-cells/json.ts";
import { within } from "../../errors.ts";
import { baseName } from "../../names.ts";
import { findResult } from "./backtest.ts";
import { isResultPath } from "./layout.ts";

const setupSchema = z.object({
  strategy_name: z.string().optional(),
  pairlist: z.array(z.string()).min(1),
  timeframe: z.string(),
  timeframe_detail: z.string().nullish(),
  trading_mode: z.string().nullish(),
  backtest_start: z.string(),
  backtest_end: z.string(),
});

/** One hyperopt or backtest, and what it ran on. */
export interface Run extends z.output<typeof setupSchema> {
  readonly file: FoundFile;
  countTrials(): number;
}

/** The runs among `files`: hyperopts before backtests, and of each the newest first. */
export async function runsAmong(files: readonly FoundFile[]): Promise<Run[]> {
  const rank = ({ path }: FoundFile): string =>
    `${Number(path.endsWith(".fthypt"))} ${/[\d_-]*\.\w+$/.exec(baseName(path))?.[0].replace(/\D/g, "").slice(-14)}`;
  const results = files.filter(({ fullPath }) => isResultPath(fullPath));
  const runs: Run[] = [];
  for (const file of results.sort((a, b) => rank(b).localeCompare(rank(a)))) {
    const { result, countTrials } = await within(file.path, () => firstResultIn(file));
    // What is wrong with a result that states none of this is for its format to say.
    const setup = setupSchema.safeParse(result).data;
    if (setup) runs.push({ ...setup, file, countTrials });
  }
  return runs;
}

async function firstResultIn(found: FoundFile): Promise<{ result: unknown; countTrials(): number }> {
  const file = new InputFile(found.open());
  if (!found.path.endsWith(".fthypt")) {
    const [result, ...others] = Object.values(Object(Object((await findResult(file))?.json()).strategy));
    const count = 1 + others.length;
    return { result, countTrials: () => count };
  }
  const [first] = file.lines();
  const epoch = /"params_dict"/.test(first?.text) ? parseJson(first.text) : undefined;
  return {
    result: Object(epoch).results_metrics,
    countTrials() {
      let count = 0;
      for (const _ of file.lines()) count++;
      return count;
    },
  };
}
