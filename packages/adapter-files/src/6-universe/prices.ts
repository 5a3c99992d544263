import { at, type Bar, fromBars, InputError, type PriceSeries, toInstant, validate } from "@luckcheck/core";
import { type FoundFile, nameInputs } from "../1-bytes/inputs.ts";
import { InputFile } from "../2-cells/input-file.ts";
import { readBars } from "../3-tables/bars.ts";
import { loadTables } from "../3-tables/load.ts";
import { readSignature } from "../3-tables/signature.ts";
import { within } from "../errors.ts";
import { sum } from "../lists.ts";
import { type Inputs, type ReadOptions, readOptionsSchema } from "../options.ts";
import { choosePriceFiles } from "./price-files.ts";

const CANDLES_VERSION = 1;

export type PriceOptions = Pick<ReadOptions, "timezone" | "dateOrder" | "decimal">;

interface Piece {
  readonly symbol: string;
  readonly bars: readonly Bar[];
}

/**
 * Reads the bars in a file, folder or glob. Files of one symbol, such as monthly dumps, are joined. Of several
 * timeframes, the finest that covers the whole history is taken.
 */
export async function readPrices(input: Inputs, options: PriceOptions = {}): Promise<PriceSeries[]> {
  const settings = validate(readOptionsSchema, options, "options");
  const { markets } = await choosePriceFiles(input, []);
  return readMarkets(markets, settings, nameInputs(input));
}

export async function readMarkets(
  files: readonly FoundFile[],
  { timezone, dateOrder, decimal }: PriceOptions,
  place: string,
): Promise<PriceSeries[]> {
  const bySymbol = new Map<string, (Piece & { path: string })[]>();
  for (const { path, open } of files) {
    for (const piece of await within(path, () =>
      readPieces(new InputFile(open()), { timezone, dateOrder, decimal }),
    ))
      bySymbol.set(piece.symbol, [...(bySymbol.get(piece.symbol) ?? []), { ...piece, path }]);
  }
  if (bySymbol.size === 0)
    throw new InputError("It holds no prices.", {
      place,
      fix: "Give files with a date and a close in each row.",
    });
  return [...bySymbol].map(([symbol, all]) => {
    const pieces = inOneTimeframe(all);
    const paths = pieces.map(({ path }) => path);
    return at(paths.slice(0, 3).join(" + "), () => join(symbol, pieces));
  });
}

export async function readPieces(
  file: InputFile,
  options: PriceOptions,
  closeHeadings?: string[],
): Promise<Piece[]> {
  const pieces: Piece[] = [];
  for (const part of file.kind === "zip" ? await file.members() : [file]) {
    const signature = readSignature(
      (await part.preview())[0]?.rows.slice(0, 20) ?? [],
      "candles",
      CANDLES_VERSION,
    );
    // Binance and freqtrade follow the symbol with the timeframe: BTCUSDT-1h-2024-01.
    const name =
      signature?.symbol ??
      part.name.replace(/[-_]\d+(s|m|h|d|w|mo)([-_].*)?$/i, "").replace(/^(\w+)_(\w+)_\2$/, "$1_$2");
    for (const plain of await loadTables(part, options)) {
      if (signature?.rows && Number(signature.rows) !== plain.table.length)
        throw new InputError(`It has ${plain.table.length} candles, but was saved with ${signature.rows}.`, {
          fix: "Fetch it again.",
        });
      for (const [symbol, bars] of readBars(plain, name, options, closeHeadings))
        pieces.push({ symbol, bars });
    }
  }
  if (pieces.length === 0 || pieces.some(({ bars }) => bars.length === 0))
    throw new InputError("It holds no prices.", { fix: "Give a date and a close in each row." });
  return pieces;
}

/** Pieces that only follow each other are all kept, whatever their timeframes. */
function inOneTimeframe<Some extends Piece>(pieces: readonly Some[]): readonly Some[] {
  if (pieces.length === 1) return pieces;
  const spans = pieces.map((piece) => {
    const times = piece.bars.slice(0, 100).map(({ time }) => toInstant(time));
    const step = Math.min(...times.slice(1).map((time, bar) => time - times[bar]));
    return { piece, step, first: times[0], last: toInstant(piece.bars[piece.bars.length - 1].time) };
  });
  const overlaps = spans.some((a) =>
    spans.some((b) => a.step < b.step && a.first < b.last && b.first < a.last),
  );
  if (!overlaps) return pieces;
  const steps = [...new Set(spans.map(({ step }) => step))].filter(Number.isFinite).sort((a, b) => a - b);
  const lengthOf = (step: number): number =>
    sum(spans.filter((span) => span.step === step).map(({ first, last }) => last - first + step));
  const longest = Math.max(...steps.map((step) => lengthOf(step) - 2 * step));
  const finest = steps.find((step) => lengthOf(step) >= 0.98 * longest);
  return spans.filter(({ step }) => step === finest).map(({ piece }) => piece);
}

function join(symbol: string, pieces: readonly Piece[]): PriceSeries {
  const bars = pieces
    .toSorted((a, b) => toInstant(a.bars[0].time) - toInstant(b.bars[0].time))
    .flatMap((piece) => piece.bars);
  const series = fromBars(bars, { symbol });
  // A market's day ends at midnight UTC if it is stamped so, or is dated and never closes. Other days are as written.
  const stamp = String(bars[0].time);
  const isDated = stamp.length === "2024-01-31".length;
  const neverCloses =
    series.days.length > 6 && series.days.slice(1, 7).every((day, index) => day === series.days[index] + 1);
  return stamp.endsWith("Z") || (isDated && neverCloses) ? { ...series, timezone: "UTC" } : series;
}
