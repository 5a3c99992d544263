import { InputError } from "@luckcheck/core";
import { platform } from "#platform";
import type { FoundFile } from "../1-bytes/inputs.ts";
import { InputFile } from "../2-cells/input-file.ts";
import type { Format, ReadContext } from "../5-formats/format.ts";
import { isResultPath } from "../5-formats/freqtrade/layout.ts";
import { FORMATS } from "../5-formats/index.ts";
import { within } from "../errors.ts";
import { isNeverData, stem } from "../names.ts";
import type { ReadOptions } from "../options.ts";

export interface Recognised {
  readonly file: InputFile;
  readonly format: Format;
}

/** Opens one file at a time. A side file goes to `skipped` only if its platform's results are there too. */
export async function* recognise(
  files: readonly FoundFile[],
  options: ReadContext,
  skipped: string[] = [],
  beforeReading?: (file: InputFile) => void,
): AsyncGenerator<Recognised> {
  const names = ruleNames(files);
  const open = (index: number): InputFile => new InputFile(files[index].open(), names[index]);
  const prices = typeof options.prices === "string" ? platform.disk?.fullPath(options.prices) : undefined;
  const identified = (file: InputFile): Promise<Recognised> => {
    beforeReading?.(file);
    return identify(file, options);
  };
  const used = new Set<Format>();
  const sideFiles: { index: number; owners: Format[] }[] = [];
  for (const [index, { path, fullPath, isNamed }] of files.entries()) {
    const isPrices = prices && `${fullPath}/`.startsWith(`${prices}/`) && !isResultPath(fullPath);
    if (!isNamed && (isNeverData(path) || isPrices)) {
      skipped.push(path);
      continue;
    }
    const found = await within(path, async () => {
      const file = open(index);
      const owners: Format[] = [];
      for (const format of isNamed ? [] : FORMATS)
        if (await format.isSideFile?.(file, options.paths)) owners.push(format);
      if (owners.length === 0) return identified(file);
      sideFiles.push({ index, owners });
      return undefined;
    });
    if (!found) continue;
    used.add(found.format);
    yield found;
  }
  for (const { index, owners } of sideFiles) {
    const { path } = files[index];
    if (owners.some((format) => used.has(format))) skipped.push(path);
    else yield await within(path, () => identified(open(index)));
  }
}

async function identify(file: InputFile, options: ReadOptions): Promise<Recognised> {
  await file.detectEncoding();
  if (!file.decoded && file.headText.trim() === "" && file.size === file.head.length)
    throw new InputError("The file is empty.", {
      fix: "Export it again. If it holds no trial, leave it out.",
    });
  for (const format of FORMATS) if (await format.recognises(file, options)) return { file, format };
  throw new InputError("It is not a table or an export that luckcheck knows.", {
    fix: "Save it as CSV or XLSX. If it holds no trial, leave it out, with a glob such as results/*.csv.",
  });
}

/** File names without extensions, or paths from the common folder where those would clash. */
function ruleNames(files: readonly FoundFile[]): string[] {
  const areDistinct = (names: readonly string[]): boolean => new Set(names).size === names.length;
  const stems = files.map(({ path }) => stem(path));
  if (areDistinct(stems)) return stems;
  const paths = files.map(({ fullPath }) => fullPath.split("/"));
  const root = paths[0].findIndex((part, depth) => paths.some((parts) => parts[depth] !== part));
  const whole = paths.map((parts) => parts.slice(root).join("/"));
  const short = paths.map((parts, index) => parts.with(-1, stems[index]).slice(root).join("/"));
  return areDistinct(short) ? short : whole;
}
