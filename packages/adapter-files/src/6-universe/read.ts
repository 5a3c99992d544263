import { advise, InputError, option, type RuleUniverse, UniverseBuilder, validate } from "@luckcheck/core";
import { findInputs, nameInputs } from "../1-bytes/inputs.ts";
import type { InputFile } from "../2-cells/input-file.ts";
import { columnNamed, listNames } from "../3-tables/headings.ts";
import type { ColumnUse } from "../3-tables/roles.ts";
import type { Finding } from "../4-trials/finding.ts";
import type { ReadContext } from "../5-formats/format.ts";
import type { PriceFiles } from "../5-formats/freqtrade/candles.ts";
import { selectResults } from "../5-formats/freqtrade/user-data.ts";
import { within } from "../errors.ts";
import { type Inputs, type ReadOptions, readOptionsSchema } from "../options.ts";
import { STITCHED, stitchFolds } from "./folds.ts";
import { type Recognised, recognise } from "./recognise.ts";
import { SearchTally } from "./search.ts";
import { resolvePrices } from "./wanted-prices.ts";

export interface Source {
  readonly path: string;
  readonly format: string;
  /** Of the content; a gzipped file is unpacked first. */
  readonly sha256: string;
}

export type FileUniverse = RuleUniverse & {
  readonly sources: readonly Source[];
  /** What the columns of each plain table were taken for. */
  readonly tables: readonly { readonly path: string; readonly columns: readonly ColumnUse[] }[];
  /** Where its prices were read, if from files. */
  readonly priceFiles?: PriceFiles;
};

/** Reads every trial in files, folders and globs into one universe. Formats are recognised by content. */
export async function readUniverse(inputs: Inputs, options: ReadOptions = {}): Promise<FileUniverse> {
  const settings = validate(readOptionsSchema, options, "options");
  if (settings.values !== "positions" && (settings.cost !== undefined || settings.lag !== undefined))
    throw new InputError("A cost and a lag apply only to positions.", {
      fix: advise`Add ${option("values", "positions")}, or leave them out.`,
    });
  const found = await findInputs(inputs);
  const { files, runs, others, isUserData } = await selectResults(found);
  const context: { -readonly [Key in keyof ReadContext]: ReadContext[Key] } = {
    ...settings,
    paths: files.map(({ path }) => path),
  };
  const { prices, priceFiles } = await resolvePrices(settings, { found, runs }, async function* () {
    for await (const found of recognise(files, context))
      for await (const finding of findingsOf(found, context)) if ("trial" in finding) yield finding.trial;
  });
  if (priceFiles) context.prices ??= prices;
  context.markets = prices;
  const builder = new UniverseBuilder({ from: settings.from, to: settings.to, prices });
  const ignored = [settings.ignore ?? []].flat();
  const tally = new SearchTally(ignored);
  const notes = new Set<string>();
  const sources: Source[] = [];
  const skipped: string[] = [];
  const tables: FileUniverse["tables"][number][] = [];

  // To recognise a table is most of the work of reading it.
  let hash = async (): Promise<string> => "";
  const startHash = (file: InputFile): void => {
    hash = file.startHash();
  };
  for await (const found of recognise(files, context, skipped, startHash)) {
    const { file, format } = found;
    for await (const finding of findingsOf(found, context)) {
      if ("note" in finding) notes.add(finding.note);
      else if ("columns" in finding) tables.push({ path: file.path, columns: finding.columns });
      else if ("trial" in finding) {
        const { trial } = finding;
        const name = tally.addTrial(file, trial.name);
        if (name === undefined) continue;
        builder.add({ source: file.path, ...trial, name });
        if (
          settings.capital &&
          "capital" in trial &&
          trial.capital &&
          Math.abs(trial.capital - settings.capital) > 0.005
        )
          notes.add("The capital that was given was not used for files that state their own.");
      } else tally.addFacts(file, finding);
    }
    sources.push({ path: file.path, format: format.id, sha256: await hash() });
  }
  if (priceFiles && !settings.prices)
    notes.add(`The prices are freqtrade's own candles, in ${priceFiles.markets[0].replace(/[^/\\]*$/, "")}.`);
  if (isUserData) tally.pickFrom(runs[0].file.path);
  for (const { file, countTrials } of others) tally.addFacts(file, { search: { trials: countTrials() } });
  if (others.length > 0)
    notes.add(
      `Runs on other days or pairs count only by their number: ${abridged(others.map(({ file }) => file.path))}.`,
    );
  const unknown = ignored.find(
    (name) =>
      !tally.hasMet(name) &&
      !tables.some(
        ({ columns }) =>
          columnNamed(
            columns.map(({ heading }) => heading),
            name,
          ) !== undefined,
      ),
  );
  if (unknown !== undefined)
    throw new InputError(`There is no column or rule "${unknown}" to ignore.`, {
      place: nameInputs(inputs),
      fix: "Spell it as the file does.",
    });
  if (ignored.length > 0) notes.add(`Left out on request: ${listNames(ignored)}.`);
  if (skipped.length > 0) notes.add(`Side files that hold no trial were left out: ${abridged(skipped)}.`);
  try {
    const stitched = stitchFolds(builder, tally.plainTrials());
    if (stitched) notes.add(STITCHED);
    // The builder counts each window setting as a trial.
    return {
      ...builder.build(stitched ? { notes: [...notes] } : tally.facts(notes)),
      sources,
      tables,
      priceFiles,
    };
  } catch (error) {
    if (!(error instanceof InputError) || error.place) throw error;
    throw new InputError(error.problem, { place: nameInputs(inputs), fix: error.step });
  }
}

function abridged(paths: readonly string[]): string {
  return `${paths.slice(0, 3).join(", ")}${paths.length > 3 ? ` and ${paths.length - 3} more` : ""}`;
}

/** A format's findings, with the path before the place of its errors. */
async function* findingsOf({ file, format }: Recognised, context: ReadContext): AsyncGenerator<Finding> {
  const findings = format.read(file, context)[Symbol.asyncIterator]();
  try {
    for (let count = 0; ; count++) {
      const next = await within(file.path, () => findings.next());
      if (next.done && count === 0)
        throw new InputError("It holds no trials.", {
          place: file.path,
          fix: "Export it again once the optimizer has finished, or leave it out.",
        });
      if (next.done) return;
      yield next.value;
    }
  } finally {
    await findings.return?.();
  }
}
