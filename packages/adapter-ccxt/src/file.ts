import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { at, InputError, toInstant, validate } from "@luckcheck/core";
import Papa from "papaparse";
import { z } from "zod";
import { type Candle, formatTime, type Span } from "./range.ts";

export interface Subject {
  readonly exchange: string;
  readonly symbol: string;
  readonly timeframe: string;
}

export interface CandleFile extends Subject {
  /** What the exchange has been asked for, oldest first. A candle that is missing here does not exist. */
  readonly covered: readonly Span[];
  readonly candles: readonly Candle[];
}

const VERSION = 1;
const COLUMNS = "time,open,high,low,close,volume";
const REFETCH = "Restore the file, or delete it and fetch again.";

const headerSchema = z.object({
  exchange: z.string(),
  symbol: z.string(),
  timeframe: z.string(),
  rows: z.coerce.number(),
  covered: z
    .string()
    .regex(/^[^/+]+\/[^/+]+(\+[^/+]+\/[^/+]+)*$/, "Expected ranges like 2024-01-01/2025-01-01"),
});

/** The saved candles at `path`, or nothing when there is no such file. */
export async function readCandleFile(path: string): Promise<CandleFile | undefined> {
  const text = await readFile(path, "utf8").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw new InputError(`It cannot be read (${error.code}).`, { place: path });
  });
  return text ? at(path, () => parse(text)) : undefined;
}

/** `rows` is `formatRows` of the file's candles, so that a growing file formats each of them once. */
export async function writeCandleFile(path: string, file: CandleFile, rows: string): Promise<void> {
  const { exchange, symbol, timeframe, candles } = file;
  const covered = file.covered
    .map(({ since, until }) => `${formatTime(since)}/${formatTime(until)}`)
    .join("+");
  const header = `# luckcheck candles ${VERSION} exchange=${exchange} symbol=${symbol} timeframe=${timeframe} covered=${covered} rows=${candles.length}`;
  // Loading it hooks the process's signals. Unless it is given a stream, it misses a write that a full disk cut short.
  const { writeFile } = await import("atomically");
  // Hidden, so that `--prices` on the folder never reads what a killed process left.
  const tmpCreate = (target: string): string => join(dirname(target), `.${randomUUID()}.tmp`);
  await writeFile(path, Readable.from(`${header}\n${COLUMNS}\n${rows}`), { tmpCreate }).catch(
    (error: NodeJS.ErrnoException) => {
      throw new InputError(`It cannot be written (${error.code}).`, { place: path });
    },
  );
}

export function formatRows(candles: readonly Candle[], timeframe: string): string {
  const formatOpen = timeframe === "1d" ? formatTime : (time: number): string => new Date(time).toISOString();
  return candles
    .map(
      ({ time, open, high, low, close, volume }) =>
        `${formatOpen(time)},${open},${high},${low},${close},${Number.isNaN(volume) ? "" : volume}\n`,
    )
    .join("");
}

function parse(text: string): CandleFile {
  const body = text.trim().replaceAll("\r\n", "\n");
  const [first] = body.split("\n", 1);
  const [, version, fields] = /^# luckcheck candles (\d+) (.*)$/.exec(first) ?? [];
  if (!version) {
    throw new InputError("It is not a file of saved candles, so it is left as it is.", {
      fix: "Choose another file.",
    });
  }
  if (Number(version) > VERSION) {
    throw new InputError(`It has format ${version}, and this release reads up to ${VERSION}.`, {
      fix: "Update luckcheck.",
    });
  }
  const header = Object.fromEntries(fields.split(" ").map((field) => field.split("=")));
  const { rows, covered, ...subject } = validate(headerSchema, header, "line 1");
  const candles = parseCandles(body.slice(first.length + 1));
  if (candles.length !== rows)
    throw new InputError(`It has ${candles.length} candles, but was saved with ${rows}.`, { fix: REFETCH });
  const spans = covered.split("+").map((span) => span.split("/").map(toInstant));
  return { ...subject, covered: spans.map(([since, until]) => ({ since, until })), candles };
}

function parseCandles(table: string): Candle[] {
  const candles: Candle[] = [];
  let line = 1;
  const step = ({ data: cells }: { data: string[] }): void => {
    if (++line === 2) {
      if (cells.join() === COLUMNS) return;
      throw new InputError(`The columns are not ${COLUMNS}.`, { fix: REFETCH });
    }
    const time = Date.parse(cells[0]);
    const [, open, high, low, close, volume] = cells.map((cell) => Number(cell || Number.NaN));
    const isNext = time > (candles.at(-1)?.time ?? -Infinity);
    if (cells.length !== 6 || !isNext || !Number.isFinite(open + high + low + close))
      throw new InputError("This is not the next candle.", { place: `line ${line}`, fix: REFETCH });
    candles.push({ time, open, high, low, close, volume });
  };
  Papa.parse<string[]>(table, { delimiter: ",", newline: "\n", step });
  return candles;
}
