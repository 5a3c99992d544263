import { readFileSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { PriceFileSet } from "../prices/files.ts";
import type { Copy } from "../project/copy.ts";
import { commonFolder, stampOf } from "../project/scan.ts";
import type { State } from "../project/state.ts";
import type { Run } from "./runner.ts";

/** A missing file would often be passed over in silence, and the search would then be another. */
const NOTICE = Buffer.from(
  "luckcheck withheld these prices from a rerun, because it did not permute them.\n",
);

/** Puts a run's prices in a private copy, in place of the real ones. */
export interface Supply {
  /** Every path under which the project holds real prices. */
  readonly paths: ReadonlySet<string>;
  /** Returns the value of `LUCKCHECK_PRICES`. */
  deliver(copy: Copy, run: Run): string;
}

export function createSupply(
  { own, plain }: PriceFileSet,
  files: readonly string[],
  { stamps }: State,
): Supply {
  // A link gives one file a second name.
  const names = new Map<string, string[]>();
  for (const [path, stamp] of Object.entries(stamps))
    if (!names.get(stamp)?.push(path)) names.set(stamp, [path]);
  const aliases = new Map(
    files.map((file) => [file, [...new Set([resolve(file), ...(names.get(stampOf(statSync(file))) ?? [])])]]),
  );
  const withheld = files
    .filter((file) => !own.some(({ path }) => path === file))
    .flatMap((file) => aliases.get(file) ?? []);

  const common = commonFolder(own.map(({ path }) => resolve(path)));
  const nameOf = (path: string): string => join("prices", relative(common, path).replace(":", ""));
  return {
    paths: new Set([...aliases.values()].flat()),
    deliver(copy, { number, market }) {
      for (const { path, write } of own)
        copy.put(nameOf(path), number === 0 ? readFileSync(path) : write(market.of), aliases.get(path) ?? []);
      for (const { path, write } of plain) copy.put(join("prices", path), write(market.of), []);
      withheld.forEach((path, index) => void copy.put(join("withheld", String(index)), NOTICE, [path]));
      const only =
        own.length + plain.length === 1
          ? own[0]
            ? nameOf(own[0].path)
            : join("prices", plain[0].path)
          : "prices";
      return join(copy.scratch, only);
    },
  };
}
