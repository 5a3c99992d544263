// A private copy cannot stop a command that names the project by its absolute path. This notices, and mends.
import {
  closeSync,
  existsSync,
  fstatSync,
  mkdtempSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
  statSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { InputError } from "@luckcheck/core";
import { listPaths, scan, stampOf, unlessDenied } from "./scan.ts";
import { backupOf, copyFile, remove, type State, savedPath, saveState } from "./state.ts";

/** Ends a test at once: trying the run again would repeat the harm. */
export class Trespass extends InputError {}

/** What people edit while they wait. */
export const AUTHORED =
  /\.([cm]?[jt]sx?|py|ipynb|r|rmd|jl|m|rb|pl|lua|go|rs|c|cpp|h|cs|java|sh|ps1|bat|cmd|pine|mq[45h]|md|rst)$/i;
/** What a running bot keeps writing, and files that are on their way to another name. */
const RESTLESS = /\.log(\.[\d-]+)?$|\.lock$|-(wal|shm|journal)$|[/\\]tradesv3[^/\\]*\.sqlite$|\.tmp-\w+$/i;
export const LOG_LIKE = /\.(txt|out|err)$|[/\\][^./\\]+$/i;

/** The user's files that are not as they should be: changed, new or gone. */
export function changesIn(state: State): string[] {
  const { files } = scan([...state.roots, ...state.extra], true);
  const changed = [...files]
    .filter(([path, stats]) => state.stamps[path] !== stampOf(stats))
    .map(([path]) => path);
  const gone = Object.keys(state.stamps).filter((path) => !files.has(path));
  // Our own output may go to a file here. After a plain stat of a pipe, Node's next import would not follow links.
  const ours = [1, 2]
    .map((stream) => fstatSync(stream, { bigint: true }))
    .map(({ dev, ino }) => `${Number(dev)} ${Number(ino)}`);
  const isRestless = (path: string): boolean =>
    ours.includes(`${files.get(path)?.dev} ${files.get(path)?.ino}`) ||
    RESTLESS.test(path) ||
    `${path}-wal` in state.start.files ||
    isRecord(path) ||
    hasOnlyGrown(state, path);
  return [...changed, ...gone].filter((path) => !isRestless(path));
}

/** Checkpoints and shards, of this test or of one beside it. */
function isRecord(path: string): boolean {
  const head = Buffer.alloc(400);
  unlessDenied(() => {
    const file = openSync(path, "r");
    readSync(file, head);
    closeSync(file);
  });
  return head.includes('"luckcheck-reruns"');
}

function hasOnlyGrown(state: State, path: string): boolean {
  const backup = LOG_LIKE.test(path) && existsSync(path) && backupOf(state, path);
  if (!backup) return false;
  const [before, now] = [readFileSync(backup), readFileSync(path)];
  return now.length > before.length && now.subarray(0, before.length).equals(before);
}

/**
 * The changes that may be the command's. Once it is trusted, only prices, its own outputs and overwritten data are
 * suspect, so that people can go on working.
 */
export function suspectsIn(state: State): string[] {
  const isItsOwn = ownership(state);
  return changesIn(state).filter(
    (path) => !AUTHORED.test(path) && (isItsOwn(path) || !state.isTrusted || path in state.stamps),
  );
}

/** An output often has the time of the run in its name. */
function ownership({ precious, stamps }: State): (path: string) => boolean {
  const shapeOf = (path: string): string => path.replace(/\d+/g, "0");
  const [paths, shapes] = [new Set(precious), new Set(precious.map(shapeOf))];
  return (path) => paths.has(path) || (!(path in stamps) && shapes.has(shapeOf(path)));
}

/**
 * Puts back what the command changed, and keeps the other version of each file. A change that may well be the
 * user's stays in place. Call it once the command's processes have ended.
 */
export function mend(state: State, { mayPutBack = true } = {}): Trespass | undefined {
  const suspects = suspectsIn(state);
  if (suspects.length === 0) return undefined;
  const isItsOwn = ownership(state);
  const generated = changesIn(state).filter((path) => AUTHORED.test(path) && isItsOwn(path));
  const shelf = openShelf(state);
  const [restored, left, lost]: string[][] = [[], [], []];
  for (const path of [...suspects, ...generated]) {
    const existed = path in state.stamps;
    const backup = existed ? backupOf(state, path) : undefined;
    if (existed && !backup) lost.push(path);
    else if (mayPutBack && (isItsOwn(path) || (existed && !state.isTrusted))) {
      if (existsSync(path)) copyFile(path, shelf(path));
      if (backup) copyFile(backup, path);
      else rmSync(path);
      restored.push(path);
    } else {
      if (backup) copyFile(backup, shelf(path));
      left.push(path);
    }
    accept(state, path, !lost.includes(path));
  }
  saveState(state);

  const outcomes = [
    restored.length > 0 && `Put back as before: ${listPaths(restored)}.`,
    left.length > 0 && `Left as changed: ${listPaths(left)}.`,
    shelf.folder && `The other version of each is in ${shelf.folder}.`,
    lost.length > 0 && `Too large to have been saved: ${listPaths(lost)}.`,
  ];
  return new Trespass(
    `Your files changed during the reruns, so the command may reach them by an absolute path. ${outcomes.filter(Boolean).join(" ")}`,
    {
      fix: "Have it use paths relative to its working folder. If the change was your own, start this again.",
    },
  );
}

/** Says which of the user's own edits the reruns did not see. Their earlier versions are kept, should they be the command's. */
export function noteEdits(state: State): string | undefined {
  const edited = changesIn(state).filter((path) => AUTHORED.test(path) && path in state.stamps);
  if (edited.length === 0) return undefined;
  const shelf = openShelf(state);
  for (const path of edited) {
    const backup = backupOf(state, path);
    if (backup) copyFile(backup, shelf(path));
  }
  return `Changed during the reruns, which did not use the change: ${listPaths(edited)}.${shelf.folder ? ` The earlier version is in ${shelf.folder}.` : ""}`;
}

/** Takes the file as it is now to be the one to keep. */
export function accept(state: State, path: string, saves = true): void {
  const stats = unlessDenied(() => statSync(path));
  if (!stats) return void delete state.stamps[path];
  state.stamps[path] = stampOf(stats);
  if (!saves) return;
  remove(savedPath(state, "latest", path));
  unlessDenied(() => copyFile(path, savedPath(state, "latest", path)));
}

/** A folder that outlives the test. It is made when the first file needs a place in it. */
function openShelf({ roots: [root] }: State): { (path: string): string; folder?: string } {
  const shelf: ReturnType<typeof openShelf> = (path) => {
    shelf.folder ??= mkdtempSync(join(tmpdir(), "luckcheck-kept-"));
    return join(shelf.folder, relative(dirname(root), path).replace(/^(\.\.[/\\])+|:/g, ""));
  };
  return shelf;
}
