import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { type ReadOptions, readPrices } from "@luckcheck/adapter-files";
import { at, formatInstant, InputError, type PriceSeries } from "@luckcheck/core";
import { findPriceCells, type Permuted, type PriceCells } from "./cells.ts";
import type { Layout, Write } from "./layout.ts";
import { spell } from "./numerals.ts";
import { textLayouts } from "./text.ts";

export interface PriceWriter {
  /** Of the user's file, or only a name for a market that has none. */
  readonly path: string;
  /** The next write of any file may overwrite its result. */
  write(permuted: Permuted): Uint8Array;
}

export interface PriceFileSet {
  /** The files that can be written in their own layout. */
  readonly own: readonly PriceWriter[];
  /** Plain CSV, for each market that those do not hold in full. */
  readonly plain: readonly PriceWriter[];
  /** What the files hold besides the markets: their other timeframes, and mark prices. */
  readonly related: readonly PriceSeries[];
}

export async function openPriceFiles(
  markets: readonly PriceSeries[],
  files: readonly string[],
  { keepColumns = [], reading = {} }: { keepColumns?: readonly string[]; reading?: ReadOptions },
): Promise<PriceFileSet> {
  const own: PriceWriter[] = [];
  const related: PriceSeries[] = [];
  const covered = new Map<PriceSeries, number>();
  for (const path of files) {
    const layouts = await layoutsOf(readFileSync(path));
    if (!layouts) continue;
    const plain = (name = ""): string => name.replace(/[^a-z\d]/gi, "").toLowerCase();
    const named = markets.filter(({ symbol }) => plain(path).includes(plain(symbol)));
    const tryFor = (some: readonly PriceSeries[]): Found | undefined =>
      at(path, () => find(layouts, some, keepColumns));
    // With hundreds of files, trying each market on each would be slow.
    let found = tryFor(files.length > markets.length / 2 && named.length > 0 ? named : markets);
    if (!found) {
      const read = await readPrices(path, reading);
      found =
        tryFor(markets.filter(({ symbol }) => read.some((one) => one.symbol === symbol))) ?? tryFor(read);
    }
    if (!found) continue;
    own.push({ path, write: found.write });
    for (const [market, bars] of found.bars) {
      if (!markets.includes(market)) related.push(market);
      covered.set(market, (covered.get(market) ?? 0) + bars);
    }
  }
  const plain = markets.flatMap((market, index): PriceWriter[] => {
    const path = `${market.symbol?.replace(/[^\w.-]/g, "_") ?? `market-${index + 1}`}.csv`;
    const isCovered = (covered.get(market) ?? 0) >= market.close.length;
    return isCovered ? [] : [{ path, write: (permuted) => writePlain(permuted(market)) }];
  });
  // Windows and macOS ignore letter case.
  const names = plain.map(({ path }) => path.toLowerCase());
  const twice = plain.find((_, index) => names.indexOf(names[index]) < index);
  if (twice)
    throw new InputError(`Two markets would both be written to ${twice.path}.`, { fix: "Rename one." });
  return { own, plain, related };
}

type Found = Pick<PriceWriter, "write"> & Pick<PriceCells, "bars">;

function find(
  layouts: () => Iterable<Layout>,
  markets: readonly PriceSeries[],
  keepColumns: readonly string[],
): Found | undefined {
  for (const layout of markets.length > 0 ? layouts() : []) {
    const cells = findPriceCells(layout, markets, keepColumns);
    if (!cells) continue;
    const write = layout.writer(cells.columns);
    return write && { bars: cells.bars, write: (permuted) => write(cells.move(permuted)) };
  }
  return undefined;
}

/** Undefined for workbooks and zip archives. */
async function layoutsOf(bytes: Buffer): Promise<(() => Iterable<Layout>) | undefined> {
  const magic = bytes.toString("latin1", 0, 6);
  if (magic.startsWith("\x1f\x8b"))
    return inside(gunzipSync(bytes), (plain) => gzipSync(plain, { level: 0 }));
  if (magic.startsWith("\xff\xfe"))
    return inside(Buffer.from(bytes.toString("utf16le")), (plain) =>
      Buffer.from(Buffer.from(plain).toString(), "utf16le"),
    );
  if (magic.startsWith("PK\x03\x04")) return undefined;
  if (magic !== "ARROW1" && !magic.startsWith("PAR1")) return () => textLayouts(bytes);
  const layout = await (magic === "ARROW1"
    ? (await import("./feather.ts")).featherLayout(bytes)
    : (await import("./parquet.ts")).parquetLayout(bytes));
  return () => [layout];
}

async function inside(bytes: Buffer, wrap: (plain: Uint8Array) => Uint8Array): ReturnType<typeof layoutsOf> {
  const layouts = await layoutsOf(bytes);
  const wrapped = (write: Write | undefined): Write | undefined => write && ((values) => wrap(write(values)));
  return (
    layouts &&
    function* () {
      for (const layout of layouts())
        yield { ...layout, writer: (columns) => wrapped(layout.writer(columns)) };
    }
  );
}

function writePlain(market: PriceSeries): Buffer {
  const keys = (["open", "high", "low", "close", "volume"] as const).filter((key) => market[key]);
  const lines = market.times.map((time, bar) => [
    formatInstant(time),
    ...keys.map((key) => spell(Number(market[key]?.[bar]))),
  ]);
  return Buffer.from(`${[["date", ...keys], ...lines].join("\n")}\n`);
}
