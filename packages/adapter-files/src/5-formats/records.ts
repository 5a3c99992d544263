// Which of a plain file's tables hold its trials. A workbook or a JSON report often tells one run several ways.
import { InputError } from "@luckcheck/core";
import type { InputFile } from "../2-cells/input-file.ts";
import { holdsPrices } from "../3-tables/bars.ts";
import { findIndex } from "../3-tables/dates.ts";
import { checkMapping, listNames } from "../3-tables/headings.ts";
import { type PlainTable, plainTables } from "../3-tables/load.ts";
import { isBenchmark, meaningOf, type Tag, wordsOf } from "../3-tables/meaning.ts";
import { isTime } from "../3-tables/times.ts";
import type { Finding } from "../4-trials/finding.ts";
import { TradeColumns } from "../4-trials/trades/columns.ts";
import { type Layout, layoutOf } from "../4-trials/trades/layout.ts";
import { checkCount } from "../limits.ts";
import type { ReadOptions } from "../options.ts";
import { isTotalsHeader } from "./totals/totals.ts";

interface Part extends PlainTable {
  /** Absent for series. */
  readonly layout?: Layout;
  columns(): TradeColumns;
}

/** No list of trades is wider. */
const MOST_COLUMNS = 300;
/** A shorter table of totals compares a rule with its benchmarks. */
const FEWEST_TOTALS = 6;
/** From the soundest record of a run to the least. */
const RANKS = ["series", "trades", "fills", "digest", "beside", "unclear", "undated"] as const;
const BESIDE =
  /\b(weight|allocation|position|holding|signal|price|candle|drawdown|data|metric)s?( history| log)?$/;
/** Like `Monthly` or `results yearly pnl`. A rule may be called `12 month` or `monthly rebalance`. */
const PERIOD =
  /^(by )?(week|month|quarter|year|annual)(ly)?$|(?<!\d )\b(week|month|quarter|year|annual)(ly)? (returns?|pnl|p and l|profits?|pcts?|summary|stats|performance|results|breakdown)$/;

const found = new WeakMap<InputFile, Promise<{ records: Part[]; others: Part[] }>>();

/** A fault in loading the file is left for the last format to report. */
export async function holds(file: InputFile, options: ReadOptions, ...layouts: Layout[]): Promise<boolean> {
  const parts = await partsOf(file, options).catch(() => undefined);
  return layouts.some((layout) => layout === parts?.records[0]?.layout);
}

export async function* readRecords(
  file: InputFile,
  options: ReadOptions,
  read: (record: Part) => Iterable<Finding>,
): AsyncGenerator<Finding> {
  const { records, others } = await partsOf(file, options);
  const rivals = others.filter(
    (part) =>
      part.layout === "trades" &&
      !PERIOD.test(wordsOf(nameOf(part)).join(" ")) &&
      part.columns().has("exitTime"),
  );
  if (rivals.length > records.length)
    throw new InputError(`It has ${rivals.length} lists of trades, but not a series for each.`, {
      fix: "Save the trades alone, or add each one's equity.",
    });
  if (others.length > 0)
    yield { note: `These parts of the file were not read as rules: ${listNames(others.map(nameOf))}.` };
  for (const { table } of others)
    if (table.length >= FEWEST_TOTALS && isTotalsHeader(table.header))
      yield { search: { trials: table.length } };
  for (const record of records) {
    const { table, layout } = record;
    checkCount(layout ? "rows of text or trades" : "rows", table.length);
    // One by one, since a tall table's trials do not all fit in memory.
    const findings = table.asking(() => {
      checkMapping(table.header, options);
      return read(record)[Symbol.iterator]();
    });
    const next = (): Finding | undefined => table.asking(() => findings.next()).value;
    for (let finding = next(); finding; finding = next())
      yield "trial" in finding && records.length > 1
        ? { trial: { ...finding.trial, name: `${nameOf(record)}: ${finding.trial.name}` } }
        : finding;
  }
}

function partsOf(file: InputFile, options: ReadOptions): Promise<{ records: Part[]; others: Part[] }> {
  const parts =
    found.get(file) ??
    plainTables(file, options).then((tables) => {
      const all = tables.map((plain): Part => {
        const columns =
          plain.table.header.length > MOST_COLUMNS ? undefined : new TradeColumns(plain.table, options);
        return {
          ...plain,
          layout: columns && layoutOf(columns, options),
          columns: () => columns as TradeColumns,
        };
      });
      const hasTrades = all.some(({ layout }) => layout === "trades");
      const longest = (isSeries: boolean): number =>
        all.reduce(
          (most, { table, layout }) => (!layout === isSeries ? Math.max(most, table.length) : most),
          0,
        );
      const [series, lists] = [longest(true), longest(false)];
      const ranks = all.map((part) =>
        all.length > 1 ? RANKS.indexOf(rankOf(part, part.layout ? lists : series, hasTrades, options)) : 0,
      );
      const best = ranks.reduce((a, b) => Math.min(a, b), Infinity);
      return {
        records: all.filter((_, at) => ranks[at] === best),
        others: all.filter((_, at) => ranks[at] > best),
      };
    });
  found.set(file, parts);
  return parts;
}

/** `longest` is the most rows that any part of its kind has. */
function rankOf(
  part: Part,
  longest: number,
  hasTrades: boolean,
  options: ReadOptions,
): (typeof RANKS)[number] {
  const { table, layout } = part;
  const words = wordsOf(nameOf(part)).join(" ");
  if (PERIOD.test(words) && longest > 3 * table.length) return "digest";
  if (layout) return layout;
  const { date } = findIndex(table, options);
  if (date === undefined || !table.sample(date).some(isTime)) return "undated";
  if (isBenchmark(nameOf(part))) return "beside";
  const says = (...tags: Tag[]): boolean =>
    [words, ...table.header].some((text) => meaningOf(text).has(...tags));
  if (says("equity", "balance", "own", "return"))
    return PERIOD.test(words) && hasTrades && !says("equity") ? "digest" : "series";
  return hasTrades || BESIDE.test(words) || holdsPrices(part) ? "beside" : "series";
}

function nameOf({ table }: PlainTable): string {
  return table.data.sheet?.name ?? "";
}
