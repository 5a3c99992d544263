import {
  type FileBytes,
  type FileUniverse,
  type ReadOptions,
  readComparison,
  readOptionsSchema,
  readUniverse,
} from "@luckcheck/adapter-files";
import {
  type Calendar,
  type CheckOptions,
  type CheckResult,
  check,
  checkOptionsSchema,
  InputError,
  reword,
} from "@luckcheck/core";
import { count } from "@luckcheck/report";
import { type Answers, isUploads, type Job, type Progress, type Upload } from "../job.ts";
import { asControl } from "../topics.ts";

export interface Evaluation {
  readonly universe: FileUniverse;
  readonly options: CheckOptions;
  readonly result: CheckResult;
}

/** The page holds its files whole, and a browser's tab has only so much memory. */
const MOST_BYTES = 2 ** 30;

/** What `luckcheck check` does with the same files and settings. */
export async function evaluate(
  { inputs, answers }: Job,
  tell: (progress: Progress) => void,
): Promise<Evaluation> {
  tell({ label: `Reading ${count(inputs.length, "file")}` });
  refuseTooLarge([...inputs, ...Object.values(answers).filter(isUploads).flat()]);
  const prices = isUploads(answers.prices) ? await load(answers.prices) : undefined;
  const reading: ReadOptions = { ...among(answers, readOptionsSchema.shape), prices };
  const universe = await readUniverse(await load(inputs), reading);
  const options: CheckOptions = {
    ...among(answers, checkOptionsSchema.shape),
    ...(await hurdlesOn(universe.calendar, answers, reading)),
  };
  if (isUploads(answers.later)) {
    // The window is that of the search.
    const own = { ...reading, from: undefined, to: undefined };
    const later = await readUniverse(await load(answers.later), own);
    options.later = { ...later, ...(await hurdlesOn(later.calendar, answers, own)) };
  }
  const label = `Testing ${count(universe.rules.length, "trial")} against luck`;
  let shown = 0;
  const onProgress = (share: number): void => {
    if (Math.abs(share - shown) < 0.01) return;
    shown = share;
    tell({ label, share });
  };
  tell({ label });
  return { universe, options, result: reword(await check(universe, { ...options, onProgress }), asControl) };
}

function among(answers: Answers, options: object): object {
  return Object.fromEntries(
    Object.entries(answers).filter(([name, value]) => name in options && value !== undefined),
  );
}

async function hurdlesOn(
  calendar: Calendar,
  { benchmark, cashRate }: Answers,
  reading: ReadOptions,
): Promise<Pick<CheckOptions, "benchmark" | "cashRate">> {
  const own = isUploads(benchmark)
    ? await readComparison((await load(benchmark))[0], calendar, reading)
    : { benchmark: benchmark as "cash" | undefined };
  return {
    ...own,
    cashRate: cashRate === undefined ? own.cashRate : Number.parseFloat(String(cashRate)) / 100,
  };
}

function refuseTooLarge(uploads: readonly Upload[]): void {
  if (uploads.reduce((size, { file }) => size + file.size, 0) <= MOST_BYTES) return;
  throw new InputError("These files hold more than the 1 GB that this page can read.", {
    fix: "Leave out what is not a result, or use the command-line tool.",
  });
}

function load(uploads: readonly Upload[]): Promise<FileBytes[]> {
  return Promise.all(
    uploads.map(async ({ path, file }) => {
      const buffer = await file.arrayBuffer().catch(() => {
        throw new InputError("It was changed, moved or locked after it was chosen.", {
          place: path,
          fix: "Choose it again.",
        });
      });
      return { name: path, bytes: new Uint8Array(buffer) };
    }),
  );
}
