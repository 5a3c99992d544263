import { InputError } from "@luckcheck/core";
import { platform } from "#platform";
import { type FoundFile, findInputs } from "../1-bytes/inputs.ts";
import { type PriceFiles, selectCandles } from "../5-formats/freqtrade/candles.ts";
import { holdsMarks, holdsRates, userDataOf } from "../5-formats/freqtrade/layout.ts";
import type { Run } from "../5-formats/freqtrade/run.ts";
import { selectResults } from "../5-formats/freqtrade/user-data.ts";
import { isNeverData } from "../names.ts";
import type { Inputs } from "../options.ts";

/** The price files in `input`. Of a folder of freqtrade's, those that the results in it or in `trials` were made on. */
export async function findPriceFiles(input: Inputs, trials?: Inputs): Promise<PriceFiles> {
  const { runs = [] } = trials ? await selectResults(await findInputs(trials)) : {};
  return pathsOf(await choosePriceFiles(input, runs));
}

export async function choosePriceFiles(input: Inputs, runs: readonly Run[]): Promise<PriceFiles<FoundFile>> {
  const found = await findInputs(input);
  // A list or a glob says exactly which files are meant.
  const isFolder = [input].flat().every((one) => typeof one === "string" && !/[*?{[]/.test(one));
  if (isFolder && !found.some(({ isNamed }) => isNamed)) {
    const wanted = runs.length > 0 ? runs : (await selectResults(found)).runs;
    const candles =
      wanted.length > 0 && selectCandles(found, wanted, await around(wanted, "strategies", found));
    if (candles) return candles;
  }
  // Of a whole user_data, only the folder of candles.
  const root = found.map(({ fullPath }) => /^.*\/user_data\/(?=data\/)/.exec(fullPath)?.[0]).find(Boolean);
  const isPrices = ({ fullPath, isNamed }: FoundFile): boolean =>
    !isNeverData(fullPath) &&
    !holdsRates(fullPath) &&
    (isNamed || !root || !fullPath.startsWith(root) || fullPath.startsWith(`${root}data/`));
  const files = found.filter(isPrices);
  const traded = files.filter(({ fullPath }) => !holdsMarks(fullPath));
  const markets = traded.length > 0 ? traded : files;
  return { markets, related: files.filter((file) => !markets.includes(file)), unused: [] };
}

/** The candles in the user_data folder that the runs lie in, if it has them. */
export async function candlesBeside(
  runs: readonly Run[],
  inputs: readonly FoundFile[],
): Promise<PriceFiles<FoundFile> | undefined> {
  if (runs.length === 0) return undefined;
  return selectCandles(await around(runs, "data", inputs), runs, await around(runs, "strategies", inputs));
}

export function pathsOf({ markets, related, unused }: PriceFiles<FoundFile>): PriceFiles {
  const paths = (files: readonly FoundFile[]): string[] => files.map(({ path }) => path);
  return { markets: paths(markets), related: paths(related), unused: paths(unused) };
}

/** The files in a folder of the runs' user_data: among those `known`, or else on the disk. */
async function around(
  [{ file }]: readonly Run[],
  name: string,
  known: readonly FoundFile[],
): Promise<FoundFile[]> {
  const root = userDataOf(file.fullPath);
  const given = known.filter(({ fullPath }) => fullPath.startsWith(`${root}${name}/`));
  if (!root || given.length > 0 || platform.disk?.fullPath(file.path) !== file.fullPath) return given;
  const folder = /_results[/\\][^/\\]+$/.test(file.path)
    ? file.path.replace(/\w+[/\\][^/\\]+$/, name)
    : root + name;
  return findInputs(folder).catch((error) => (error instanceof InputError ? [] : Promise.reject(error)));
}
