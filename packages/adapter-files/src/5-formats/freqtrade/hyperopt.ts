import { at, type Params, validate } from "@luckcheck/core";
import { z } from "zod";
import { parseJson } from "../../2-cells/json.ts";
import type { Format } from "../format.ts";
import { resultSchema, trialOf } from "./result.ts";

const epochSchema = z.object({
  // A loss function may return NaN, which arrives as null, or an infinity, which z.number() refuses.
  loss: z.custom<number | null>((loss) => typeof loss === "number" || loss === null, "Expected a number"),
  current_epoch: z.int().positive(),
  // Kept as parsed: z.record would copy it into a hash table of three times the size, for every epoch.
  params_dict: z.custom<Record<string, unknown>>((params) => params instanceof Object, "Expected an object"),
  results_metrics: resultSchema,
});

/** `.fthypt`: one epoch a line, each with all of its trades. */
export const freqtradeHyperopt: Format = {
  id: "freqtrade-hyperopt",

  recognises: ({ kind, headText }) =>
    kind === "json" && /^\s*\{/.test(headText) && /"params_dict"\s*:/.test(headText),

  isSideFile: ({ path }) => /hyperopt_tickerdata\.pkl$|hyperopt\.lock$/.test(path),

  async *read(file, context) {
    let best: { pick: string; loss: number } | undefined;
    let [run, previous, trials] = [1, 0, 0];
    for (const { line, text } of file.lines()) {
      const place = `line ${line}`;
      const epoch = validate(
        epochSchema,
        at(place, () => parseJson(text)),
        place,
      );
      // The numbers start again where the files of several runs were joined. A gap is an epoch that was not kept.
      if (epoch.current_epoch <= previous) [run, previous] = [run + 1, 0];
      trials += epoch.current_epoch - previous;
      previous = epoch.current_epoch;
      const name = `${run > 1 ? `run ${run}, ` : ""}epoch ${epoch.current_epoch}`;
      const trial = at(place, () => trialOf(name, epoch.results_metrics, context));
      yield { trial: { ...trial, params: toParams(epoch.params_dict) } };
      // `is_best` only means the best so far.
      if (epoch.loss !== null && epoch.loss < (best?.loss ?? Infinity))
        best = { pick: name, loss: epoch.loss };
    }
    yield { search: { kind: "adaptive", trials, ...best } };
  },
};

function toParams(values: Record<string, unknown>): Params {
  for (const name in values)
    if (typeof values[name] === "object") values[name] = JSON.stringify(values[name]);
  return values as Params;
}
