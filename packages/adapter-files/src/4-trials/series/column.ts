import { type Meaning, meaningOf } from "../../3-tables/meaning.ts";
import { pickRows, type Table } from "../../3-tables/table.ts";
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
  readonly #rows: readonly number[];
  #values: Float64Array | undefined;
  #profile: Profile | undefined;

  constructor(table: Table, index: number, rows: readonly number[]) {
    this.index = index;
    this.heading = table.header[index];
    this.meaning = meaningOf(this.heading);
    this.#table = table;
    this.#rows = rows;
  }

  /** A blank is NaN. So is any fault, which is reported if the column is read as a rule. */
  get values(): Float64Array {
    if (!this.#values) {
      const isWhole = this.#rows.length === this.#table.length && this.#rows[0] === 0;
      const all = this.#table.numbersOrBlanks(this.index);
      this.#values = isWhole ? all : pickRows(all, this.#rows);
    }
    return this.#values;
  }

  /** Of the cells that are not blank. */
  get profile(): Profile {
    const { values } = this;
    this.#profile ??= profile(values.includes(Number.NaN) ? values.filter(Number.isFinite) : values);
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
    return this.values.some((value, row) => value < this.values[row - 1]);
  }

  /** A switch has only a few values. */
  get isLively(): boolean {
    const seen = new Set<number>();
    return this.values.some((value) => seen.add(value).size > Math.min(5, this.values.length / 2));
  }

  startsLike(other: Column, tolerance: number): boolean {
    return Math.abs(this.profile.first / other.profile.first - 1) <= tolerance;
  }

  /** The unit in which this column is the change in `level`, if it is. `lead` looks that many rows ahead. */
  changeIn(level: Column, { lead = 0, tolerance = ROUNDING, base = 0 } = {}): Unit | undefined {
    const levels = level.values;
    const misses = Object.entries(CHANGES).map(([unit, change]) => ({
      unit: unit as Unit,
      miss: this.missOf((row) => change(base + levels[row + lead - 1], base + levels[row + lead])),
    }));
    const best = misses.reduce((a, b) => (b.miss < 0.9 * a.miss ? b : a));
    return best.miss <= tolerance ? best.unit : undefined;
  }

  isSumOf(a: Column, b: Column): boolean {
    const varies = ({ profile }: Column): boolean => profile.most > profile.least;
    return varies(a) && varies(b) && this.missOf((row) => a.values[row] + b.values[row]) < 1e-4;
  }

  /** Whether the two rise and fall together, as one result does before and after costs. */
  movesWith(other: Column, least: number): boolean {
    let [xx, xy, yy] = [0, 0, 0];
    for (const row of sampleOf(this.#rows.length)) {
      const [x, y] = [this, other].map(({ values, profile }) =>
        profile.isCurve ? values[row] / values[row - 1] - 1 : values[row],
      );
      if (Number.isFinite(x + y)) [xx, xy, yy] = [xx + x * x, xy + x * y, yy + y * y];
    }
    return xy >= least * Math.sqrt(xx * yy);
  }

  /** How far the column is from `expected`, as a share of its size. Rows where either is blank do not count. */
  missOf(expected: (row: number) => number): number {
    const { values } = this;
    let miss = 0;
    let size = 0;
    for (const row of sampleOf(this.#rows.length)) {
      const gap = Math.abs(values[row] - expected(row));
      if (!Number.isFinite(gap)) continue;
      miss += gap;
      size += Math.abs(values[row]);
    }
    return size > 0 ? miss / size : Infinity;
  }
}

/** About `SAMPLE_ROWS` rows, evenly spread. */
const sampleOf = memo((length: number): number[] => {
  const stride = Math.ceil(length / SAMPLE_ROWS);
  return Array.from({ length: Math.ceil(length / stride) }, (_, index) => index * stride);
}, 16);
