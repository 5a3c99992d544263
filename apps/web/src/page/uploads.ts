// Files from a picker or a drop, and files to save.
import type { Upload } from "../job.ts";

export function picked(files: Iterable<File>): Upload[] {
  return tidied(Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file })));
}

type DroppedItem = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

/** It must be called during the event, after which the browser empties the transfer. */
export async function dropped({ items, files }: DataTransfer): Promise<Upload[]> {
  const all: DroppedItem[] = Array.from(items).filter(({ kind }) => kind === "file");
  if (!all.some((item) => item.webkitGetAsEntry()?.isDirectory)) return picked(files);
  // Only Chromium has handles, and in a page that was opened from disk it cannot list an entry.
  const found = all.map(
    (item) =>
      item.getAsFileSystemHandle?.().then((handle) => filesIn(handle as FileSystemHandle)) ??
      filesUnder(item.webkitGetAsEntry() as FileSystemEntry),
  );
  return tidied((await Promise.all(found)).flat());
}

async function filesIn(handle: FileSystemHandle, folder = ""): Promise<Upload[]> {
  const path = folder + handle.name;
  if (handle.kind === "file") return [{ path, file: await (handle as FileSystemFileHandle).getFile() }];
  const found: Promise<Upload[]>[] = [];
  for await (const child of (handle as FileSystemDirectoryHandle).values())
    found.push(filesIn(child, `${path}/`));
  return (await Promise.all(found)).flat();
}

async function filesUnder(entry: FileSystemEntry): Promise<Upload[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const uploads: Upload[] = [];
  // It lists a large folder in batches.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return uploads;
    uploads.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
}

/** In the order of their paths, and without what lies in hidden folders, as the command reads a folder. */
function tidied(uploads: readonly Upload[]): Upload[] {
  return uploads
    .filter(({ path }) => !/\/(\.[^/]*|__pycache__|__MACOSX)\//.test(path))
    .sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
}

/** Platforms give every export the same name, so a namesake is another trial unless it is the very same file. */
export function together(earlier: readonly Upload[], added: readonly Upload[]): Upload[] {
  const all = new Map(earlier.map(({ path, file }) => [path, file]));
  for (const { path, file } of added) {
    const isOther = (known?: File): boolean =>
      known !== undefined && (known.size !== file.size || known.lastModified !== file.lastModified);
    let name = path;
    for (let copy = 2; isOther(all.get(name)); copy++) name = path.replace(/(\.[^./]*)?$/, ` (${copy})$1`);
    all.set(name, file);
  }
  return Array.from(all, ([path, file]) => ({ path, file }));
}

export function save(file: File): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: file.name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
