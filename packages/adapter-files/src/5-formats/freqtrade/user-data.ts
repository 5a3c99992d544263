import type { FoundFile } from "../../1-bytes/inputs.ts";
import { isResultPath, userDataOf } from "./layout.ts";
import { type Run, runsAmong } from "./run.ts";

export interface Selection {
  /** Those to read. */
  readonly files: readonly FoundFile[];
  /** The freqtrade runs among them, the one to judge first. */
  readonly runs: readonly Run[];
  /** Runs in a user_data folder that were made on other days or pairs, and so count by their number alone. */
  readonly others: readonly Run[];
  readonly isUserData: boolean;
}

/** Of a whole user_data folder, takes the newest hyperopt and every run on the same days and pairs. */
export async function selectResults(found: readonly FoundFile[]): Promise<Selection> {
  const runs = await runsAmong(found);
  const root = runs.length > 0 ? userDataOf(runs[0].file.fullPath) : undefined;
  const holds = (folder: string): boolean =>
    found.some(({ fullPath, isNamed }) => !isNamed && fullPath.startsWith(`${root}${folder}/`));
  if (!root || !(holds("strategies") || holds("data")))
    return { files: found, runs, others: [], isUserData: false };

  const setupOf = ({ backtest_start: start, backtest_end: end, pairlist }: Run): string =>
    [start.slice(0, 10), end.slice(0, 10), ...pairlist.toSorted()].join();
  const others = runs.filter((run) => setupOf(run) !== setupOf(runs[0]));
  const isRead = (file: FoundFile): boolean =>
    !others.some((run) => run.file === file) &&
    (file.isNamed || !file.fullPath.startsWith(root) || isResultPath(file.fullPath));
  return {
    files: found.filter(isRead),
    runs: runs.filter((run) => !others.includes(run)),
    others,
    isUserData: true,
  };
}

/** Of the files that a run wrote, leaves out what freqtrade saves beside its results, such as the parameters. */
export function withoutByproducts(paths: readonly string[]): string[] {
  const portable = (path: string): string => `/${path.replaceAll("\\", "/")}`;
  const roots = new Set(paths.flatMap((path) => userDataOf(portable(path)) ?? []));
  return paths.filter(
    (path) => isResultPath(portable(path)) || ![...roots].some((root) => portable(path).startsWith(root)),
  );
}
