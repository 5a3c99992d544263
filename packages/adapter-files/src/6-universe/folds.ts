// Tells the folds of a walk-forward test from rival rules: folds follow one another in time.
import { type Cover, InputError, type UniverseBuilder } from "@luckcheck/core";
import { baseName, stem } from "../names.ts";

/** A trial, by its name in the universe. */
export interface Placed {
  readonly name: string;
  readonly path: string;
  /** Its name in a file that holds several. */
  readonly column?: string;
}

export const STITCHED =
  "The files are the out-of-sample folds of a walk-forward test, and nothing is held between them.";

type Fold = Placed & Cover;

const word = (words: string): RegExp => new RegExp(`(?<![a-z])(${words})(?![a-z])`, "i");
const UNSEEN = word("folds?|oos|out.?of.?sample|wf[ao]?|walk.?forward");
const SEEN = word("train(ing)?|is|in.?sample");
/** Dates, a number after a word such as "fold", or else the last number. */
const NUMBERINGS = [
  /\d{4}-?\d\d-?\d\d|\d{4}[-_]?Q\d/gi,
  /(fold|oos|split|step|part)[-_ ]?\d+/gi,
  /\d+(?=\D*$)/,
];

/** Two files in a row are more often the days that chose a rule and those that tested it. */
const FEWEST_UNNAMED = 3;

/** What the folds of one window setting may have in common, from the broadest guess to the narrowest. */
const SETTINGS: readonly ((trial: Placed) => string)[] = [
  () => "",
  ({ path }) => folderOf(path),
  ({ path }) => stem(path),
  ...NUMBERINGS.map(
    (numbering) =>
      ({ path }: Placed) =>
        folderOf(path) + stem(path).replace(numbering, ""),
  ),
];

/** Joins each window setting's folds into one trial. False, with nothing changed, if these are no folds. */
export function stitchFolds(builder: UniverseBuilder, trials: readonly Placed[]): boolean {
  const folds = trials.flatMap((trial): Fold[] => {
    const cover = builder.coverOf(trial.name);
    return cover ? [{ ...trial, ...cover }] : [];
  });
  folds.sort((a, b) => a.span[0] - b.span[0]);
  const settings = folds.length === trials.length && mayBeFolds(folds) && findSettings(folds);
  if (!settings) return false;
  for (const chain of settings.values()) refuseSeen(chain);
  builder.stitch(new Map([...settings].map(([name, chain]) => [name || "walk-forward", labelled(chain)])));
  return true;
}

/** The first grouping in which every group's folds follow one another. Their paths lose the folder that all share. */
function findSettings(folds: readonly Fold[]): Map<string, Fold[]> | undefined {
  const shared = sharedFolder(folds);
  const above = folderOf(folds[0].path.slice(0, Math.max(0, shared - 1))).length;
  const isNamed = folds.every(({ path }) => UNSEEN.test(path.slice(above)));
  const inside = folds.map((fold) => ({ ...fold, path: fold.path.slice(shared) }));
  for (const settingOf of SETTINGS) {
    const settings = new Map<string, Fold[]>();
    for (const fold of inside) {
      const setting = settingOf(fold).replace(/^[-_ /\\]+|[-_ /\\]+$/g, "");
      const name = [setting, fold.column].filter(Boolean).join(": ");
      if (!settings.get(name)?.push(fold)) settings.set(name, [fold]);
    }
    if ([...settings.values()].every((chain) => isChain(chain, isNamed))) return settings;
  }
  return undefined;
}

function labelled(chain: readonly Fold[]): { trial: string; name: string }[] {
  const start = sharedFolder(chain);
  return chain.map(({ name, path }) => ({ trial: name, name: folderOf(path.slice(start)) + stem(path) }));
}

/** Rival rules all start before any of them ends. */
function mayBeFolds(folds: readonly Fold[]): boolean {
  return folds.some(({ span }) => span[1] <= folds[folds.length - 1].span[0]);
}

/** Lists of trades that declare no range can follow one another by chance, so their names must say it. */
function isChain(folds: readonly Fold[], isNamed: boolean): boolean {
  return (
    (isNamed
      ? folds.length > 1
      : folds.length >= FEWEST_UNNAMED && folds.every(({ isDeclared }) => isDeclared)) &&
    folds.every(
      ({ span, isSeries }, at) =>
        at === 0 || (span[0] >= folds[at - 1].span[1] && isSeries === folds[0].isSeries),
    )
  );
}

/** Days that a rule was chosen on must not pass for days that tested it. */
function refuseSeen(folds: readonly Fold[]): void {
  const [first, ...others] = folds.map(({ span }) => span[1] - span[0]);
  const isLong =
    folds[0].isDeclared && first > 1.9 * Math.max(...others) && !UNSEEN.test(baseName(folds[0].path));
  const seen = folds.find(({ path }) => SEEN.test(path)) ?? (isLong && folds[0]);
  if (!seen) return;
  throw new InputError("It looks like the training period of a walk-forward test, which proves nothing.", {
    place: seen.path,
    fix: 'Give only the out-of-sample folds. If this is one, name it like "fold 1".',
  });
}

function folderOf(path: string): string {
  return path.slice(0, path.length - baseName(path).length);
}

/** The length of the folders that all the paths start with. */
function sharedFolder(trials: readonly Placed[]): number {
  let folder = folderOf(trials[0].path);
  while (!trials.every(({ path }) => path.startsWith(folder))) folder = folderOf(folder.slice(0, -1));
  return folder.length;
}
