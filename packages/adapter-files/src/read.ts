import { InputError, type RuleUniverse, UniverseBuilder, validate } from "@luckcheck/core";
import { within } from "./file/errors.ts";
import { hashDuring } from "./file/hash.ts";
import type { Finding, ReadContext } from "./format.ts";
import { Inputs, type Recognised } from "./inputs.ts";
import { type ReadOptions, readOptionsSchema } from "./options.ts";
import { resolvePrices } from "./prices/resolve.ts";
import { SearchTally } from "./tally.ts";

export interface Source {
  readonly path: string;
  readonly format: string;
  /** Of the content; a gzipped file is unpacked first. */
  readonly sha256: string;
}

export type FileUniverse = RuleUniverse & { readonly sources: readonly Source[] };

/** Reads every trial in files, folders and globs into one universe. Formats are recognised by content. */
export async function readUniverse(
  inputs: string | readonly string[],
  options: ReadOptions = {},
): Promise<FileUniverse> {
  const settings = validate(readOptionsSchema, options, "options");
  const files = await Inputs.find(inputs);
  const context = { ...settings, paths: files.paths };
  const prices = await resolvePrices(settings, async function* () {
    for await (const found of files.recognise(settings))
      for await (const finding of findingsOf(found, context)) if ("trial" in finding) yield finding.trial;
  });
  const builder = new UniverseBuilder({ from: settings.from, to: settings.to, prices });
  const tally = new SearchTally();
  const notes = new Set<string>();
  const sources: Source[] = [];

  for await (const found of files.recognise(settings)) {
    const { file, format } = found;
    const sha256 = await hashDuring(file, async () => {
      for await (const finding of findingsOf(found, context)) {
        if ("note" in finding) notes.add(finding.note);
        else if ("trial" in finding) {
          const { trial } = finding;
          builder.add({ source: file.path, ...trial, name: tally.addTrial(file, trial.name) });
          if (settings.capital && "capital" in trial && trial.capital && trial.capital !== settings.capital)
            notes.add("--capital was not used for files that state their own.");
        } else tally.addFacts(file, finding);
      }
    });
    sources.push({ path: file.path, format: format.id, sha256 });
  }
  const { skipped } = files;
  if (skipped.length > 0) {
    const more = skipped.length > 3 ? ` and ${skipped.length - 3} more` : "";
    notes.add(`Side files that hold no trial were left out: ${skipped.slice(0, 3).join(", ")}${more}.`);
  }
  try {
    return { ...builder.build({ search: tally.search(), notes: [...notes] }), sources };
  } catch (error) {
    if (!(error instanceof InputError) || error.place) throw error;
    throw new InputError(error.problem, { place: [inputs].flat().slice(0, 3).join(", "), fix: error.step });
  }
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
