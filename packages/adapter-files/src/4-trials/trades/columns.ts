// Which column of a list of trades or fills is which. The cells tell dates from prices; the words tell the rest.
import { type Cell, findColumn } from "../../2-cells/sheet.ts";
import { holdsClock } from "../../3-tables/dates.ts";
import { findRole } from "../../3-tables/headings.ts";
import { type Meaning, meaningOf, type Tag } from "../../3-tables/meaning.ts";
import { Roles } from "../../3-tables/roles.ts";
import type { Table } from "../../3-tables/table.ts";
import { isTime } from "../../3-tables/times.ts";
import { memo } from "../../memo.ts";
import type { ColumnRole, ReadOptions } from "../../options.ts";
import { isRound, isRunningTotal, profile } from "../series/values.ts";
import { costColumns } from "./costs.ts";
import { sideIn } from "./sides.ts";

type TimeRole = "entryTime" | "exitTime" | "buyTime" | "sellTime" | "date";
type Role =
  | Exclude<ColumnRole, "value" | "flow" | "position" | "fee">
  | "loss"
  | "phase"
  | "return"
  | "runningTotal"
  | "balanceBefore";

const ENDS = { entry: ["entry", "open"], exit: ["exit", "close"], buy: ["buy"], sell: ["sell"] } as const;
const MOST_LEVERAGE = 50;
const TIME_ROLES = ["entryTime", "exitTime", "buyTime", "sellTime", "date"] as const;

export class TradeColumns {
  readonly table: Table;
  readonly roles: Roles;
  readonly at: Partial<Record<Role, number>> = {};
  /** All columns of dates, and all of numbers. */
  readonly dates: readonly number[];
  readonly numeric: readonly number[];
  /** The columns that could be each, likeliest first. Their arithmetic picks among them. */
  readonly profits: readonly number[];
  readonly balances: readonly number[];
  readonly #clocks: Partial<Record<TimeRole, number>> = {};
  /** The columns that the user named. */
  readonly #taken: readonly (number | undefined)[];
  readonly #options: ReadOptions;

  constructor(table: Table, options: ReadOptions) {
    this.table = table;
    this.#options = options;
    this.#taken = Object.keys(options.columns ?? {}).map((role) =>
      findRole(table.header, role as ColumnRole, options),
    );
    this.roles = new Roles(table, options);
    const free = this.roles.free();
    const texts = free.filter((column) => table.holdsText(column));
    this.dates = free.filter(
      (column) =>
        (texts.includes(column) ||
          this.#meaning(column).has("time") ||
          /ed.?at$/i.test(table.header[column])) &&
        mostly(table.sample(column), isTime),
    );
    this.numeric = free.filter((column) => !texts.includes(column) && !this.dates.includes(column));
    for (const column of costColumns(table, options)) this.roles.set(column, "costs");
    this.#findTimes(texts.filter((column) => holdsClock(table, column)));
    this.#findPrices();
    this.#findLabels(texts);
    const profits = this.#where(
      (one) =>
        (one.has("profit") || (one.isOnly("net") && (this.has("exitTime") || this.has("side")))) &&
        !one.has("percent", "running", "points", "figure", "price", "return"),
      "net",
    );
    const levels = this.#named("value") ?? this.#where(isBalance, "balance");
    const drifting = profits.filter((column) => isRunningTotal(table.numbersOrBlanks(column)));
    const totals = [
      ...this.#where(isRunningProfit, "net"),
      ...drifting.filter(
        (column) => this.#meaning(column).isOnly("profit", "own", "net") && this.#meaning(column).has("own"),
      ),
      ...[...levels, ...this.#where((one) => one.isOnly("value"))].filter((level) =>
        this.#startsFromNothing(level, profits),
      ),
    ];
    this.profits =
      this.#named("profit") ??
      profits.filter((column) => totals.length === 0 || ![...drifting, ...totals].includes(column));
    const moneys = levels.filter((level) => !totals.includes(level));
    this.balances = options.columns?.value ? moneys : moneys.filter((level) => !this.followsOrders(level));
    this.#take(
      "loss",
      this.numeric.filter((column) => /^loss$/i.test(table.header[column])),
    );
    this.#take(
      "runningTotal",
      totals.filter((column) => !this.profits.includes(column)),
    );
    this.#take(
      "balanceBefore",
      this.#where((one) => one.has("equity", "balance") && one.has("entry")),
    );
    this.#take("return", this.#where(isReturn, "net"));
  }

  has(...roles: readonly Role[]): boolean {
    return roles.every((role) => this.at[role] !== undefined);
  }

  /** A blank is NaN. */
  numbers(role: Role): Float64Array {
    return this.table.numbers(this.at[role]);
  }

  /** In units. An "amount" is money if it says so, or if it fits the account as money and is far beyond it as units. */
  quantities(): Float64Array {
    const sizes = this.numbers("quantity");
    const prices = this.numbers(
      (["entryPrice", "buyPrice"] as const).find((role) => this.has(role)) ?? "price",
    );
    const meaning = meaningOf(this.table.header[this.at.quantity ?? -1] ?? "");
    const share = (row: number): number => Math.abs(sizes[row]) / (this.#options.capital ?? Number.NaN);
    const isBeyond = (row: number): boolean =>
      share(row) > 0.01 && share(row) < 10 && share(row) * prices[row] > MOST_LEVERAGE;
    const isMoney =
      meaning.currency ||
      (meaning.has("size") && !meaning.has("quantity") && mostly([...sizes.keys()], isBeyond));
    return isMoney ? sizes.map((size, row) => size / prices[row]) : sizes;
  }

  /** Whether a column is each order's worth, or the cash, which falls on each purchase and rises on each sale. */
  followsOrders(column: number): boolean {
    if (!this.has("price") || !(this.has("side") || this.has("quantity")) || this.profits.length > 0)
      return false;
    const [values, prices, sizes] = [
      this.table.numbersOrBlanks(column),
      this.table.numbersOrBlanks(this.at.price as number),
      this.numbers("quantity"),
    ];
    const sides = this.table
      .texts(this.at.side)
      .slice(0, 200)
      .map((word) => sideIn(word));
    const rows = [...sides.keys()].slice(1);
    const isCash = (row: number): boolean =>
      sides[row] * (values[row - 1] / values[row] - 1) > 0.02 || (sides[row] > 0 && values[row] <= 0);
    const isWorth = (row: number): boolean =>
      Math.abs(Math.abs(values[row] / (prices[row] * sizes[row])) - 1) < 0.01;
    const sales = rows.filter((row) => sides[row] < 0 || sizes[row] < 0);
    return sales.length > 0 && [isCash, isWorth].some((test) => rows.filter(test).length > 0.9 * rows.length);
  }

  /** Each in its first spelling, since a sale must find its purchase however the symbol was typed. */
  symbols(): (string | undefined)[] {
    const spellings = new Map<string, string>();
    const spell = (typed: string): string | undefined => {
      const symbol = typed.normalize("NFKC").replace(/\s+/g, " ");
      const key = symbol.toLowerCase().replace(/\.$/, "");
      return spellings.set(key, spellings.get(key) ?? symbol).get(key) || undefined;
    };
    return this.table.texts(this.at.symbol).map(memo(spell));
  }

  /** An open trade's exit is undefined. */
  times(role: TimeRole): (string | undefined)[] {
    return this.has(role)
      ? this.table.times(this.at[role], this.#clocks[role])
      : Array(this.table.length).fill(undefined);
  }

  requiredTimes(role: TimeRole): string[] {
    return this.table.requiredTimes(this.at[role], this.#clocks[role]);
  }

  /** The columns of numbers that have no role yet. */
  spare(): number[] {
    return this.numeric.filter((column) => !this.roles.has(column));
  }

  /** An "equity" that starts with the first profit, or wanders from about zero in money, has no capital in it. */
  #startsFromNothing(column: number, profits: readonly number[]): boolean {
    const values = this.table.numbersOrBlanks(column);
    if (profits.some((other) => other !== column && this.table.numbersOrBlanks(other)[0] === values[0]))
      return values.some(Boolean);
    const [first, early] = [values[0], profile(values.subarray(0, 100))];
    // Far below the capital, no round sum and no index, it moves by a fifth at a time.
    const isFirstProfit =
      first > 5 &&
      first < (this.#options.capital ?? 0) / 10 &&
      !isRound(first) &&
      first < 5 * profile(values.subarray(0, 10)).typicalStep;
    const isNearZero =
      Math.abs(first) < 3 * early.typicalStep && (early.least <= 0 || profits.includes(column));
    if (!(early.typicalStep > 0.5 && (isFirstProfit || isNearZero))) return false;
    // Cash swings across its whole range.
    const { least, most, isDrifting } = profile(values);
    return (
      isDrifting && values.every((value, row) => !(Math.abs(value - values[row - 1]) > (most - least) / 2))
    );
  }

  #meaning(column: number): Meaning {
    return meaningOf(this.table.header[column]);
  }

  #named(role: string): number[] | undefined {
    const column =
      role in (this.#options.columns ?? {})
        ? findRole(this.table.header, role as ColumnRole, this.#options)
        : undefined;
    return column === undefined ? undefined : [column];
  }

  /** Those with a `preferred` word come first, then those that say least, and results before costs last. */
  #where(fits: (meaning: Meaning) => boolean, preferred?: Tag, among = this.spare()): number[] {
    const rank = (column: number): number => {
      const meaning = this.#meaning(column);
      return (
        (meaning.isPlain ? 0 : 4) +
        (meaning.has("gross") ? 2 : 0) -
        (preferred && meaning.has(preferred) ? 1 : 0)
      );
    };
    return among.filter((column) => fits(this.#meaning(column))).sort((a, b) => rank(a) - rank(b));
  }

  #take(role: Role, candidates: readonly (number | undefined)[]): void {
    const isFree = (one: number | undefined): boolean =>
      one !== undefined && !this.roles.has(one) && (!this.#taken.includes(one) || role === "runningTotal");
    const column = this.#named(role)?.[0] ?? candidates.find(isFree);
    if (column === undefined) return;
    this.at[role] = column;
    this.roles.set(
      column,
      role.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
    );
  }

  #findTimes(clocks: readonly number[]): void {
    const { table, dates } = this;
    const saying = (role: TimeRole, among: readonly number[]): number[] =>
      role === "date"
        ? []
        : this.#where((one) => one.has(...ENDS[role.replace("Time", "") as keyof typeof ENDS]), undefined, [
            ...among,
          ]);
    const hasHours = (column: number): number => Number(/\d:\d/.test(String(table.sample(column)[0])));
    const headed = findRole(table.header, "date", {});
    const usual = dates.filter((column) => column === headed);
    for (const role of TIME_ROLES)
      this.#take(
        role,
        role === "date"
          ? [...usual, ...dates]
          : saying(role, dates).sort((a, b) => hasHours(b) - hasHours(a)),
      );
    for (const role of TIME_ROLES) {
      // "Exit date" may have the day, and "Exit time" the hour. One date may serve both ends of a day trade.
      const named = this.at[role];
      const [own] = clocks.includes(named ?? -1) ? [named] : saying(role, clocks);
      if (own !== undefined && (named === undefined || named === own))
        this.at[role] = saying(role, dates)[0] ?? this.at.date;
      const next = clocks.find(
        (column) =>
          column === (this.at[role] ?? -2) + 1 &&
          !this.#meaning(column).has("entry", "exit", "open", "close", "buy", "sell"),
      );
      if (
        !this.has(role) ||
        (hasHours(this.at[role] as number) &&
          !/00:00:00/.test(String(table.sample(this.at[role] as number)[0])))
      )
        continue;
      this.#clocks[role] = own ?? next;
      this.roles.set(this.#clocks[role], "time of day");
    }
  }

  #findPrices(): void {
    // A bare "open" and "close" are a bar's, unless the row has two times and no "high".
    const isTrade = this.has("entryTime", "exitTime") && findColumn(this.table.header, "high") === undefined;
    for (const [end, tags] of Object.entries(ENDS)) {
      const isPrice = (one: Meaning): boolean =>
        one.has(...tags) &&
        one.isOnly(...tags, "price") &&
        (!one.has("open", "close") ||
          isTrade ||
          (one.has("price") && findColumn(this.table.header, /high/i) === undefined));
      const rates =
        end === "entry" || end === "exit" ? [findColumn(this.table.header, `${tags[1]} rate`)] : [];
      this.#take(`${end}Price` as Role, [...this.#where(isPrice, "price"), ...rates]);
    }
    this.#take(
      "price",
      this.#where((one) => one.isOnly("price")),
    );
  }

  #findLabels(texts: readonly number[]): void {
    const { table } = this;
    const headed = findColumn(
      table.header,
      "side",
      "direction",
      "dir",
      "long/short",
      "type",
      "action",
      "position",
    );
    const holdsSides = (column: number): boolean => {
      // A log may also list the signals on which nothing was traded.
      const words = table
        .sample(column)
        .map(String)
        .filter((word) => column !== headed || !/^(signal|hold|none|wait|skip)/i.test(word));
      const sides =
        texts.includes(column) || column === headed ? words.filter((word) => sideIn(word) !== 0) : [];
      return (
        sides.length > 0 &&
        (sides.length === words.length || (/^side$/i.test(table.header[column]) && texts.includes(column)))
      );
    };
    this.#take("side", [...(headed === undefined ? [] : [headed]), ...texts].filter(holdsSides));
    const isPhase = (cell: Cell): boolean => /^(to )?(entry|enter|open|exit|close)$/i.test(String(cell));
    this.#take(
      "phase",
      texts.filter((column) => table.sample(column).every(isPhase) && new Set(table.sample(column)).size > 1),
    );
    const vague = this.has("side") ? findColumn(table.header, "volume", "vol") : undefined;
    this.#take("quantity", [
      ...this.#where(
        (one) => one.isOnly("quantity", "size", "position") && one.has("quantity", "size"),
        "quantity",
      ),
      vague,
    ]);
    // A column "strategy" may hold a strategy's returns.
    const holdsNames = (column = -1): boolean =>
      texts.includes(column) || table.sample(column).every((cell) => /^\d{1,4}$/.test(String(cell)));
    this.#take("rule", [findRole(table.header, "rule", {})].filter(holdsNames));
    for (const role of ["symbol", "pointValue"] as const)
      this.#take(role, [findRole(table.header, role, {})]);
  }
}

function mostly<Item>(cells: readonly Item[], test: (cell: Item) => boolean): boolean {
  return cells.filter(test).length > cells.length / 2;
}

function isBalance(meaning: Meaning): boolean {
  const isAccount = meaning.has("equity", "balance") || (meaning.has("own") && meaning.has("value"));
  return isAccount && meaning.isOnly("equity", "balance", "own", "value", "net", "running", "exit");
}

function isRunningProfit(meaning: Meaning): boolean {
  return meaning.isOnly("profit", "running", "net", "own") && meaning.has("profit") && meaning.has("running");
}

function isReturn(meaning: Meaning): boolean {
  const isRelative = meaning.has("return") || (meaning.has("profit") && meaning.has("percent"));
  return isRelative && meaning.isOnly("return", "profit", "percent", "net", "gross");
}
