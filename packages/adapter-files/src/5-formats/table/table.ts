import { advise, InputError, option, validate } from "@luckcheck/core";
import { z } from "zod";
import type { InputFile } from "../../2-cells/input-file.ts";
import { findColumn } from "../../2-cells/sheet.ts";
import { holdsPrices } from "../../3-tables/bars.ts";
import { findIndex } from "../../3-tables/dates.ts";
import { checkMapping, EQUITY_HEADINGS, findRole } from "../../3-tables/headings.ts";
import { loadTables, previewOf } from "../../3-tables/load.ts";
import type { Finding } from "../../4-trials/finding.ts";
import { readSeries } from "../../4-trials/series/series.ts";
import type { Format } from "../format.ts";
import { refuseMarkets } from "./lookalikes.ts";
import { refuseGross } from "./relations.ts";
import { selectRules } from "./select.ts";

/** What `fromReturns` takes beside its dates and rules. */
const factsSchema = z.object({
  params: z
    .record(z.string(), z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])))
    .optional(),
  search: z
    .strictObject({
      kind: z.enum(["fixed", "adaptive"]),
      trials: z.int().positive(),
      failed: z.int().nonnegative(),
      pick: z.string(),
      space: z.number().min(1),
    })
    .partial()
    .optional(),
});

/** Returns, equity or profits by date: a column for each rule, or a column that names the rule of each row. */
export const table: Format = {
  id: "table",
  recognises: async (file) => (await previewOf(file)).some(({ rows }) => rows.length > 0),
  async *read(file, options): AsyncGenerator<Finding> {
    const tables = await loadTables(file, options);
    const { params, search } = statedFacts(file);
    if (search) yield { search };

    for (const plain of tables) {
      const { table } = plain;
      if (table.length === 0) {
        throw new InputError("It has no rows of numbers.", {
          fix: "Give a row for each date. If the file holds no trial, leave it out.",
        });
      }
      checkMapping(table.header, options);
      const index = findIndex(table, options);
      if (!options.values && !options.columns?.value && holdsPrices(plain)) {
        throw new InputError("It holds prices, not the results of rules.", {
          fix: advise`Pass it with ${option("prices")}. To test holding it as a rule, add ${option("values", "equity")}, with ${option("columns", { value: "NAME" })} if it has several columns.`,
        });
      }
      const hasEquity = findColumn(table.header, ...EQUITY_HEADINGS) !== undefined;
      const flow = hasEquity || options.columns?.flow ? findRole(table.header, "flow", options) : undefined;
      const { selections, notes } = selectRules(plain, index, flow, file.name, options);
      for (const note of notes) yield { note };
      if (selections.length === 0) continue;
      const series = readSeries(table, selections, { ...index, flow }, options);
      const columns = selections.map(({ column }) => column);
      if (!options.columns?.value && !("equity" in series.trials[0]))
        refuseGross(table, [...new Set(columns)]);
      refuseMarkets(
        series.trials,
        columns.map((column) => table.header[column]),
        (rule) => table.place(selections[rule].rows[0], columns[rule]),
        options,
      );
      for (const note of series.notes) yield { note };
      for (const trial of series.trials) {
        if (trial.name.includes("\uFFFD"))
          yield { note: "Some letters in the rules' names were lost: save the file as UTF-8 to keep them." };
        const name = tables.length > 1 ? `${table.data.sheet?.name}: ${trial.name}` : trial.name;
        yield { trial: { ...trial, name, params: params?.[name] ?? trial.params } };
      }
    }
  },
};

function statedFacts(file: InputFile): z.infer<typeof factsSchema> {
  const json = file.kind === "json" && file.text().includes('"rules"') ? file.json() : undefined;
  return "rules" in Object(json) ? validate(factsSchema, json, "JSON") : {};
}
