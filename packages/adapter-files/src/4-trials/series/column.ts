import { cellAt, holdsFloats } from "../../2-cells/sheet.ts";
import { keepAlways } from "../../3-tables/keep.ts";
import { type Meaning, meaningOf } from "../../3-tables/meaning.ts";
import { pickRows, type Table } from "../../3-tables/table.ts";
import type { RowList } from "../../lists.ts";
import { memo } from "../../memo.ts";
import { type Profile, profile } from "./values.ts";

/** How a change in a level is written. */
export type Unit = "returns" | "log" | "percent" | "profit";

const CHANGES: Record<Unit, (before: number, now: number) => number> = {
  returns: (before, now) => now / before - 1,
  log: (before, now) => Math.log(now / before),
  percent: (before, now) => 100 * (now / before - 1),
  profit: (before, now) => now - before,
};

/** The level that `change` led from. */
export const LEVELS_BEFORE: Record<Unit, (now: number, change: number) => number> = {
  returns: (now, change) => now / (1 + change),
  log: (now, change) => now / Math.exp(change),
  percent: (now, change) => now / (1 + change / 100),
  profit: (now, change) => now - change,
};

interface SampledChanges {
  readonly sample: Float64Array;
  /** Of all rows but the first. */
  readonly laterSum: number;
}

/** An identity is checked on about this many rows, spread over the table. */
const SAMPLE_ROWS = 250;
/** Rounded columns agree up to this share of their size. */
const ROUNDING = 0.03;

/** One rule's rows of a column of numbers, oldest first. Its cells are parsed only if something depends on them. */
export class Column {
  readonly index: number;
  readonly heading: string;
  readonly meaning: Meaning;
  readonly #table: Table;
  readonly #rows: RowList;
  #load: (() => Float64Array) | undefined;
  #changes: SampledChanges | undefined;
  #sample: Readonly<Record<number, number>> | undefined;
  #profile: Profile | undefined;

  constructor(table: Table, index: number, rows: RowList) {
    this.index = index;
    this.heading = table.header[index];
    this.meaning = meaningOf(this.heading);
    this.#table = table;
    this.#rows = rows;
  }

  /** A blank is NaN. So is any fault, which is reported if the column is read as a rule. */
  get values(): Float64Array {
    this.#load ??= this.#loader();
    return this.#load();
  }

  /** `values[0]`, for which a column on disk is not loaded. */
  get opening(): number {
    const stored = this.#table.data.columns[this.index];
    return holdsFloats(stored) ? Number(cellAt(stored, this.#rows[0]) ?? Number.NaN) : this.values[0];
  }

  /** Of the cells that are not blank. */
  get profile(): Profile {
    this.#profile ??= profile(
      this.values.includes(Number.NaN) ? this.values.filter(Number.isFinite) : this.values,
    );
    return this.#profile;
  }

  /** Each row's return, for a curve too. */
  get changes(): Float64Array {
    const { values } = this;
    return this.profile.isCurve ? values.map((value, row) => value / values[row - 1] - 1) : values;
  }

  get hasGaps(): boolean {
    return this.values.includes(Number.NaN, 1);
  }

  /** A running peak, or a sum of what was paid in, never does. */
  get falls(): boolean {
    return this.values.some((value, row, values) => value < values[row - 1]);
  }

  /** A switch has only a few values. */
  get isLively(): boolean {
    const seen = new Set<number>();
    return this.values.some((value) => seen.add(value).size > Math.min(5, this.#rows.length / 2));
  }

  startsLike(other: Column, tolerance: number): boolean {
    return Math.abs(this.profile.first / other.profile.first - 1) <= tolerance;
  }

  /** The unit in which this column is the change in `level`, if it is. `lead` looks that many rows ahead. */
  changeIn(level: Column, { lead = 0, tolerance = ROUNDING, base = 0 } = {}): Unit | undefined {
    const misses = Object.entries(CHANGES).map(([unit, change]) => ({
      unit: unit as Unit,
      miss: this.missOf((row) =>
        change(base + level.sampled(row + lead - 1), base + level.sampled(row + lead)),
      ),
    }));
    const best = misses.reduce((a, b) => (b.miss < 0.9 * a.miss ? b : a));
    return best.miss <= tolerance ? best.unit : undefined;
  }

  isSumOf(a: Column, b: Column): boolean {
    const varies = ({ profile }: Column): boolean => profile.most > profile.least;
    return varies(a) && varies(b) && this.missOf((row) => a.sampled(row) + b.sampled(row)) < 1e-4;
  }

  /** Whether the two rise and fall together, as one result does before and after costs. */
  movesWith(other: Column, least: number): boolean {
    const [xs, ys] = [this.#sampledChanges().sample, other.#sampledChanges().sample];
    let [xx, xy, yy] = [0, 0, 0];
    for (let index = 0; index < xs.length; index++) {
      if (!Number.isFinite(xs[index] + ys[index])) continue;
      xx += xs[index] * xs[index];
      xy += xs[index] * ys[index];
      yy += ys[index] * ys[index];
    }
    return xy >= least * Math.sqrt(xx * yy);
  }

  /** False if, on a row of the sample, this one leads `other` by more than its whole lag could allow. */
  mayTrail(other: Column): boolean {
    const [own, ahead] = [this.#sampledChanges(), other.#sampledChanges()];
    const lag = ahead.laterSum - own.laterSum + (ahead.sample[0] - own.sample[0] || 0);
    return !own.sample.some(
      (change, index) => change - ahead.sample[index] > Math.abs(lag) / this.#rows.length + 1e-12,
    );
  }

  /** The value in a row that `missOf` looks at, or next to one. Those of a column on disk are all that need stay. */
  sampled(row: number): number {
    if (!this.#sample) {
      const { values } = this;
      const near = (): number[][] =>
        sampleOf(values.length).flatMap((at) => [at - 1, at, at + 1].map((one) => [one, values[one]]));
      this.#sample = this.#table.isOnDisk ? (Object.fromEntries(near()) as Record<number, number>) : values;
    }
    return this.#sample[row];
  }

  /** How far the column is from `expected`, as a share of its size. Rows where either is blank do not count. */
  missOf(expected: (row: number) => number): number {
    let miss = 0;
    let size = 0;
    for (const row of sampleOf(this.#rows.length)) {
      const gap = Math.abs(this.sampled(row) - expected(row));
      if (!Number.isFinite(gap)) continue;
      miss += gap;
      size += Math.abs(this.sampled(row));
    }
    return size > 0 ? miss / size : Infinity;
  }

  #loader(): () => Float64Array {
    const [table, rows] = [this.#table, this.#rows];
    const all = (): Float64Array => table.numbersOrBlanks(this.index);
    if (rows.length < table.length || rows[0] > 0)
      return table.keep(rows.length, () => pickRows(all(), rows));
    // The table keeps what it loads.
    return holdsFloats(table.data.columns[this.index]) ? all : keepAlways(all);
  }

  /** Worked out once, since each column is compared with each other. */
  #sampledChanges(): SampledChanges {
    if (this.#changes) return this.#changes;
    const { changes } = this;
    let laterSum = 0;
    for (let row = 1; row < changes.length; row++) laterSum += changes[row];
    this.#changes = { sample: pickRows(changes, sampleOf(changes.length)), laterSum };
    return this.#changes;
  }
}

/** About `SAMPLE_ROWS` rows, evenly spread. */
const sampleOf = memo((length: number): number[] => {
  const stride = Math.ceil(length / SAMPLE_ROWS);
  return Array.from({ length: Math.ceil(length / stride) }, (_, index) => index * stride);
}, 16);
