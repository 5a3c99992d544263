import { advise, InputError, option, validate } from "@luckcheck/core";
import { z } from "zod";
import type { InputFile } from "../../2-cells/input-file.ts";
import { findIndex } from "../../3-tables/dates.ts";
import { findRole, listNames } from "../../3-tables/headings.ts";
import { type PlainTable, previewOf } from "../../3-tables/load.ts";
import { isBenchmark, meaningOf } from "../../3-tables/meaning.ts";
import { Roles } from "../../3-tables/roles.ts";
import type { Table } from "../../3-tables/table.ts";
import type { Finding } from "../../4-trials/finding.ts";
import { type Kind, type Rows, readSeries } from "../../4-trials/series/series.ts";
import { isRound } from "../../4-trials/series/values.ts";
import type { ReadOptions } from "../../options.ts";
import type { Format, ReadContext } from "../format.ts";
import { readRecords } from "../records.ts";
import { selectRules } from "./select.ts";

const KINDS: Record<Kind, string> = {
  equity: "equity",
  growth: "cumulative return",
  returns: "returns",
  log: "log returns",
  percent: "returns in percent",
  profit: "profit",
};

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
    const { params, search } = file.decoded ?? statedFacts(file);
    if (search) yield { search };
    for await (const finding of readRecords(file, options, (plain) => readTable(plain, file.name, options))) {
      const own = "trial" in finding && params?.[finding.trial.name];
      yield own ? { trial: { ...finding.trial, params: own } } : finding;
    }
  },
};

function* readTable(plain: PlainTable, fileName: string, context: ReadContext): Generator<Finding> {
  const { table } = plain;
  if (table.length === 0)
    throw new InputError("It has no rows of numbers.", {
      fix: "Give a row for each date. If the file holds no trial, leave it out.",
    });
  const roles = new Roles(table, context);
  const shared = sharedRows(table, roles, context);
  const all = selectRules(plain, roles, shared, fileName, context);
  // A long table or a folder says by a rule's name what a wide table says by a heading.
  const isAlone = context.paths.length === 1 && all.every(({ name }) => isBenchmark(name));
  const selections = all.filter(({ name }) => isAlone || !isBenchmark(name));
  const benchmarks = [
    ...roles.headingsOf("benchmark"),
    ...all.filter((one) => !isAlone && isBenchmark(one.name)).map(({ name }) => name),
  ];
  if (benchmarks.length > 0)
    yield {
      note: `${listNames(benchmarks)} ${benchmarks.length > 1 ? "are" : "is"} a benchmark, and no rule. To test against one, save it alone and give that file as the benchmark.`,
    };
  if (selections.length === 0) return;

  const { trials, kind, notes } = readSeries(table, selections, shared, context);
  for (const { column, kind: own } of selections)
    roles.set(column, KINDS[context.values ? kind : (own ?? kind)]);
  const others = roles.leftOut();
  if (others.length > 0) yield { note: `These columns were not read as rules: ${listNames(others)}.` };
  yield { columns: roles.uses() };
  for (const note of notes) yield { note };
  for (const trial of trials) yield { trial };
}

/** The dates, and the money paid in. */
function sharedRows(table: Table, roles: Roles, options: ReadOptions): Rows {
  const { date, clock, columns, countsDown } = findIndex(table, options);
  if (date === undefined) refuseSplitDecimals(table, options);
  const labels = date === undefined && table.holdsText(0) ? table.sample(0) : [];
  if (
    !options.values &&
    new Set(labels).size > Math.max(2, 0.9 * labels.length) &&
    labels.filter((label) => /\d/.test(String(label))).length < labels.length / 2
  )
    throw new InputError("Its rows have names and no dates, like a summary.", {
      fix: "Give the returns, equity or trades themselves. If the file holds no trial, leave it out.",
    });
  roles.set(date, "date");
  roles.set(clock, "time of day");
  for (const column of columns) roles.set(column, "row number or blank");
  const times = date === undefined ? undefined : table.timeline(date, clock);
  return { times, flows: flowsIn(table, roles, options), countsDown };
}

/** Beside equity, money paid in is listed for each row, or as the sum invested so far. */
function flowsIn(table: Table, roles: Roles, options: ReadOptions): Float64Array | undefined {
  const equity = table.header.findIndex(
    (heading) =>
      meaningOf(heading).has("equity", "balance") || /(portfolio|account|total).?value/i.test(heading),
  );
  if (equity < 0 && !options.columns?.flow) return undefined;
  const free = roles.free();
  const listed = free.find((column) => column === findRole(table.header, "flow", options));
  roles.set(listed, "money paid in");
  if (listed !== undefined) return table.numbers(listed).map((amount) => amount || 0);

  // A running peak starts with the equity and never falls too, but it does not rise by round sums.
  const start = Number(table.sample(equity)[0]);
  for (const column of free.filter(
    (one) => one !== equity && Math.abs(Number(table.sample(one)[0]) / start - 1) < 0.1,
  )) {
    const sums = table.numbersOrBlanks(column);
    if (sums.some((sum, row) => !(sum >= (sums[row - 1] ?? sum)))) continue;
    const flows = sums.map((sum, row) => sum - (sums[row - 1] ?? sum));
    const isRegular =
      flows.filter(Boolean).length > 5 &&
      flows.every((amount) => isRound(amount) && (amount === 0 || amount >= 10));
    if (
      !/inve(st|rt)|contrib|deposit/i.test(table.header[column]) &&
      !(isRegular && !meaningOf(table.header[column]).has("figure", "equity"))
    )
      continue;
    roles.set(column, "all money paid in so far");
    return flows;
  }
  return undefined;
}

function refuseSplitDecimals(table: Table, { decimal }: ReadOptions): void {
  const { header, sheet } = table.data;
  if (decimal || header.length !== 2 || header.some(Boolean) || sheet?.delimiter !== ",") return;
  const [wholes, fractions] = [table.texts(0), table.texts(1)];
  if (!wholes.every((whole, row) => /^-?\d+,\d*(e-?\d+)?%?$/i.test(`${whole},${fractions[row]}`))) return;
  throw new InputError("Its commas could separate two columns, or be decimal marks.", {
    fix: advise`If they are decimal marks, say so with ${option("decimal", "comma")}. If not, give the columns headings.`,
  });
}

function statedFacts(file: InputFile): z.infer<typeof factsSchema> {
  const json = file.kind === "json" && file.text().includes('"rules"') ? file.json() : undefined;
  return "rules" in Object(json) ? validate(factsSchema, json, "JSON") : {};
}
