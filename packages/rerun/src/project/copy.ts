import {
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { commonFolder, isWithin, mirrored, scan, stampOf, unlessDenied } from "./scan.ts";
import { copyFile, remove, type State, savedPath } from "./state.ts";

/** A larger file that the command does not write is linked. */
const SMALL_BYTES = 2 ** 20;

/** A private copy of the project. Between runs, only what the last one changed is made again. */
export class Copy {
  /** For files that have no place in the project. */
  readonly scratch: string;
  readonly #state: State;
  readonly #root: string;
  /** The stamp of each file and link that was placed here. */
  readonly #placed = new Map<string, string>();
  readonly #linked = new Set<string>();
  readonly #folders = new Set<string>();

  constructor(state: State) {
    this.#state = state;
    mkdirSync(join(state.folder, "copies"), { recursive: true });
    const folder = mkdtempSync(join(state.folder, "copies", "copy-"));
    this.#root = join(folder, "root");
    this.scratch = join(folder, "scratch");
  }

  placeOf(path: string): string {
    return mirrored(this.#root, resolve(path));
  }

  originOf(place: string): string {
    const path = place.slice(this.#root.length);
    return process.platform === "win32" ? path.replace(/^\\(\w)\\/, "$1:\\") : path;
  }

  /** The text with every absolute path into the project leading here instead. */
  redirect(text: string): string {
    // The home folder holds installed programs, which are not copied.
    return this.#state.roots
      .filter((root) => !isWithin(root, homedir()))
      .reduce((result, root) => {
        const whole = new RegExp(
          `(?<=^|[\\s=:;,"']|://+)${root.replace(/[^\w/]/g, "\\$&")}(?=$|[/\\\\\\s:;,"'])`,
          "g",
        );
        return result.replace(whole, () => this.placeOf(root));
      }, text);
  }

  /** As the project was before the real run, but for the files `omitted`. Until outputs are known, nothing saved is linked. */
  reset(omitted: ReadonlySet<string>, { knowsOutputs }: { knowsOutputs: boolean }): void {
    const { start, roots, precious } = this.#state;
    const outputs = new Set(precious);
    this.#clean((origin, isLink) => omitted.has(origin) || (isLink && outputs.has(origin)));
    for (const folder of [resolve(), ...roots.map(dirname), ...start.folders])
      this.#makeFolder(this.placeOf(folder));
    for (const path of start.shared) this.#place(path, (place) => this.#link(path, place));
    for (const [path, size] of Object.entries(start.files)) {
      if (omitted.has(path)) continue;
      this.#place(path, (place) => {
        const saved = savedPath(this.#state, "start", path);
        const isCopied = size <= SMALL_BYTES || outputs.has(path) || !knowsOutputs;
        if (isCopied && existsSync(saved)) copyFile(saved, place);
        else if (!outputs.has(path)) this.#link(path, place);
      });
    }
  }

  /** Writes a file in the scratch folder, and gives it the places of `paths` too. */
  put(name: string, bytes: Uint8Array, paths: readonly string[]): void {
    const file = join(this.scratch, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
    // A shared folder is the user's own.
    for (const path of paths.filter(
      (path) => !this.#state.start.shared.some((folder) => isWithin(folder, path)),
    ))
      this.#place(path, (place) => hardLink(file, place));
  }

  /** The places of the files that the run wrote. */
  written(): string[] {
    const { files } = scan([this.#root], false);
    return [...files]
      .filter(([place, stats]) => this.#placed.get(place) !== stampOf(stats))
      .map(([place]) => place);
  }

  /** A folder that holds these files alone, by their paths from the folder that they have in common. */
  gather(places: readonly string[]): string {
    const folder = join(this.scratch, "gathered");
    const common = commonFolder(places);
    for (const place of places) {
      const link = join(folder, relative(common, place));
      mkdirSync(dirname(link), { recursive: true });
      hardLink(place, link);
    }
    return folder;
  }

  #clean(isUnwanted: (origin: string, isLink: boolean) => boolean): void {
    remove(this.scratch);
    const { files, folders } = scan([this.#root], false);
    for (const place of new Set([...files.keys(), ...this.#placed.keys()])) {
      const stats = files.get(place);
      const isIntact = stats && this.#placed.get(place) === stampOf(stats);
      if (isIntact && !isUnwanted(this.originOf(place), this.#linked.has(place))) continue;
      remove(place);
      for (const known of [this.#placed, this.#linked]) known.delete(place);
    }
    for (const folder of folders) if (!this.#folders.has(folder)) remove(folder);
    const present = new Set(folders);
    for (const folder of this.#folders) if (!present.has(folder)) this.#folders.delete(folder);
  }

  #makeFolder(place: string): void {
    if (this.#folders.has(place)) return;
    if (place !== this.#root) this.#makeFolder(dirname(place));
    mkdirSync(place, { recursive: true });
    this.#folders.add(place);
  }

  #place(path: string, make: (place: string) => void): void {
    const place = mirrored(this.#root, path);
    if (this.#placed.has(place)) return;
    this.#makeFolder(dirname(place));
    make(place);
    const stats = lstatSync(place, { throwIfNoEntry: false });
    if (stats) this.#placed.set(place, stampOf(stats));
  }

  #link(path: string, place: string): void {
    this.#linked.add(place);
    // Windows keeps symbolic links for administrators.
    if (process.platform === "win32" && !unlessDenied(() => statSync(path))?.isDirectory())
      unlessDenied(() => hardLink(path, place));
    else symlinkSync(path, place, "junction");
  }
}

function hardLink(file: string, place: string): void {
  try {
    linkSync(file, place);
  } catch {
    // It is on another drive, or one without links.
    copyFile(file, place);
  }
}
