import { unzipSync } from "fflate";
import { unreadable } from "../errors.ts";
import { checkSize } from "../limits.ts";
import type { StoredFile } from "../platform/platform.ts";

export function listZip(bytes: Uint8Array): StoredFile[] {
  const entries: StoredFile[] = [];
  let total = 0;
  unzip(bytes, (path, size) => {
    total += size;
    checkSize("Its unpacked size", total);
    if (!path.endsWith("/") && !path.startsWith("__MACOSX/"))
      entries.push({ path, size, read: () => unzip(bytes, (name) => name === path)[path] });
    return false;
  });
  return entries;
}

function unzip(
  bytes: Uint8Array,
  wanted: (path: string, size: number) => boolean,
): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter: ({ name, originalSize }) => wanted(name, originalSize) });
  } catch (error) {
    throw unreadable("a zip archive", error);
  }
}
