// Turns what Python sends into the inputs that the readers take.
import { type FileBytes, type ReadOptions, readPrices } from "@luckcheck/adapter-files";
import {
  formatOffset,
  fromBars,
  type Params,
  type PriceSeries,
  type Search,
  type Trial,
} from "@luckcheck/core";

/** Epoch milliseconds. With `offsets`, minutes east of UTC, they are instants; without, a clock's readings. */
interface Times {
  readonly times: Float64Array;
  readonly offsets?: Float64Array;
}

export interface Table {
  readonly name: string;
  readonly header: readonly string[];
  readonly columns: readonly (Float64Array | Times | readonly (string | number | null)[])[];
  readonly levels?: readonly string[];
  readonly labels?: readonly (readonly string[])[];
  /** These three come with the returns that an optimizer's trials recorded, each from a first day of its own. */
  readonly params?: Readonly<Record<string, Params>>;
  readonly search?: Partial<Search>;
  readonly isRecorded?: boolean;
}

/** What a backtester's own objects hold. */
interface Runs {
  readonly name: string;
  readonly runs: readonly (Omit<Trial, "times"> & { readonly times?: Times })[];
  readonly markets: readonly {
    readonly symbol: string;
    readonly times: Times;
    readonly close: Float64Array;
  }[];
  readonly search: Partial<Search>;
}

/** One argument, which stands for one or several files. */
export interface Data {
  readonly items: readonly (string | Table | Runs)[];
}

type Input = string | FileBytes;

/** Returns in percent, read as fractions, would be below -1 on far more of the days. */
const MOST_RUINOUS_SHARE = 0.01;

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && "items" in value;
}

export function inputsOf({ items }: Data): Input[] {
  return items.map((item) => {
    if (typeof item === "string") return item;
    return {
      name: item.name,
      bytes: new Uint8Array(),
      decoded: "runs" in item ? decodeRuns(item) : decodeTable(item),
    };
  });
}

/** The markets in each item. Of several tables, each is named after its symbol. */
export function marketsIn(data: Data, options: ReadOptions): Promise<PriceSeries[][]> {
  return Promise.all(
    inputsOf(data).map(async (input) => {
      const markets = await readPrices(input, options);
      return typeof input === "string" || markets.length > 1 || data.items.length === 1
        ? markets
        : [{ ...markets[0], symbol: input.name }];
    }),
  );
}

/** What was assumed in decoding. */
export function notesOn({ items }: Data): string[] {
  const startsLate = (column: unknown): boolean => column instanceof Float64Array && Number.isNaN(column[0]);
  return items.some(
    (item) => typeof item !== "string" && "isRecorded" in item && item.columns.some(startsLate),
  )
    ? ["A trial whose returns start later than others is flat until then."]
    : [];
}

function decodeTable(table: Table): FileBytes["decoded"] {
  const { header, levels, labels, columns, params, search, isRecorded } = table;
  const cells = columns.map((column) => {
    if ("times" in column) return stampsOf(column);
    return isRecorded && column instanceof Float64Array ? asAccount(column) : column;
  });
  return { frame: { header, levels, labels, columns: cells }, params, search };
}

/** A rule is flat while its indicators warm up, and a leveraged one cannot lose more than all. */
function asAccount(recorded: Float64Array): Float64Array {
  const start = recorded.findIndex((value) => !Number.isNaN(value));
  const returns = recorded.slice().fill(0, 0, start < 0 ? undefined : start);
  const ruins = returns.filter((value) => value < -1).length;
  return ruins > MOST_RUINOUS_SHARE * returns.length ? returns : returns.map((value) => Math.max(-1, value));
}

function decodeRuns({ runs, markets, search }: Runs): FileBytes["decoded"] {
  const prices = markets.flatMap(({ symbol, times, close }) => {
    const bars = stampsOf(times).flatMap((time, bar) =>
      time === null || Number.isNaN(close[bar]) ? [] : { time, close: close[bar] },
    );
    // A spread has no returns to measure a rule against. The gate will ask for another benchmark.
    return bars.length > 1 && bars.every((bar) => bar.close > 0) ? fromBars(bars, { symbol }) : [];
  });
  return {
    trials: runs.map((run) => ({ ...run, times: run.times && stampsOf(run.times) }) as Trial),
    prices: prices.length > 0 ? prices : undefined,
    search,
  };
}

/** Rules that share one array of times are aligned without comparing them. */
const stamps = new WeakMap<Float64Array, (string | null)[]>();

function stampsOf({ times, offsets }: Times): (string | null)[] {
  const stampAt = (time: number, row: number): string | null => {
    if (Number.isNaN(time)) return null;
    const clock = new Date(time + 60_000 * (offsets?.[row] ?? 0)).toISOString().slice(0, -1);
    return offsets ? clock + (offsets[row] === 0 ? "Z" : formatOffset(offsets[row])) : clock;
  };
  if (!stamps.has(times)) stamps.set(times, Array.from(times, stampAt));
  return stamps.get(times) as (string | null)[];
}
