import type { Finding } from "./finding.ts";

/** An optimizer's table of `trials` totals. `inputs` has a column for each input, with its value in each row. */
export function* optimizerFindings(
  trials: number,
  inputs: readonly (readonly string[])[],
  fix: string,
): Generator<Finding> {
  yield { totalsOnly: { trials, fix } };
  const grid = inputs.reduce((size, values) => size * new Set(values).size, 1);
  if (trials >= grid) return;
  yield { search: { kind: "adaptive" } };
  yield {
    note: `The ${trials} passes do not fill their grid of inputs, so the search is taken to be genetic.`,
  };
}
