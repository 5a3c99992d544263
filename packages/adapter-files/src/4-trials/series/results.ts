// Which columns of a table are results, and what the others are. Headings propose, and the numbers decide.
import { isCost } from "../../3-tables/headings.ts";
import { namesMarket } from "../../3-tables/meaning.ts";
import type { Column } from "./column.ts";
import { isRound, type ValueKind } from "./values.ts";

/** `growth` is a return that runs on from 0. */
export type Kind = "equity" | "growth" | "returns" | "profit";

export interface Results {
  /** Absent where no heading or identity tells, as in a table of nothing but rules. */
  readonly kind?: Kind;
  readonly rules: readonly Column[];
  /** The rules that say what they are. */
  readonly anchors: readonly Column[];
  /** The table's own result, like `equity` or `strategy`, if it has one. */
  readonly own?: Column;
  /** What the accounts start with, where that shows. */
  readonly capital?: number;
  /** What each other column was taken for. */
  readonly others: ReadonlyMap<Column, string>;
  /** Whether it is a backtest's working table, in which an unknown column is likely an indicator. */
  readonly isFrame: boolean;
  /** A column that could be a result, but of another kind than the rules. */
  readonly stranger?: Column;
}

/** Every pair or triple is compared only among this many columns. A wider table is a list of rules. */
export const MOST_COMPARED = 40;

/** `markets` are the columns that say that they are the benchmark, and `named` is the one that the user chose. */
export function findResults(
  columns: readonly Column[],
  markets: readonly Column[],
  values?: ValueKind,
  named?: number,
): Results {
  const others = new Map<Column, string>();
  const left = (): Column[] => columns.filter((column) => !others.has(column));
  const setAside = (roleOf: (column: Column) => string | false | undefined): void => {
    for (const column of left()) {
      const role = column.index !== named && roleOf(column);
      if (role) others.set(column, role);
    }
  };

  const prices = [...markets, ...columns.filter(isPrice)];
  setAside((column) => marketMoveIn(column, prices) ?? lagIn(column, columns));
  const { kind, anchors } = findAnchors(
    left().filter((column) => (named === undefined ? !isCompanion(column) : column.index === named)),
    columns,
    values,
  );
  const isAnchor = new Set(anchors);
  if (kind) setAside((column) => !isAnchor.has(column) && identityOf(column, kind, anchors, columns));
  setAside((column) => !isAnchor.has(column) && companionOf(column, kind, anchors));
  const isFrame = kind !== undefined && others.size > 0;
  if (kind) setAside((column) => !isAnchor.has(column) && indicatorOf(column, kind, anchors, isFrame));
  const bySubject = groupBySubject(left());
  setAside((column) => twinOf(column, bySubject.get(column.meaning.subject) ?? [], isAnchor));

  const rules = left();
  const stranger =
    kind &&
    rules.find(
      (column) =>
        !isAnchor.has(column) &&
        (kind === "equity" ? !isOtherAccount(column, anchors, isFrame) : column.profile.isCurve),
    );
  const own = kind && anchors.find(({ meaning }) => !meaning.subject);
  const account = kind ? own : rules.find(({ opening }) => opening >= 1 && isRound(opening));
  const capital = account?.profile.isCurve ? account.profile.first : undefined;
  return { kind, rules, anchors, own, capital, others, isFrame, stranger };
}

/** The columns that say what they hold. An account's value is trusted before a return, and that before a profit. */
function findAnchors(
  named: readonly Column[],
  columns: readonly Column[],
  values: ValueKind | undefined,
): { kind?: Kind; anchors: readonly Column[] } {
  const returns = named.filter(isReturn);
  const running = named.filter(({ meaning }) => meaning.has("running") && !meaning.has("profit"));
  const own = running.filter(
    (total) => !returns.some((one) => one.meaning.subject === total.meaning.subject),
  );
  const accounts = named.filter(isAccount);
  const plain = accounts.filter(({ meaning }) => !meaning.subject);
  const profits = named.filter(({ meaning }) => meaning.has("profit") && !meaning.has("running", "percent"));
  const isMoney = ({ profile }: Column): boolean => profile.most > 1 || profile.least < -1;
  const isProfitAlone =
    values === "profit" || (named.every(({ meaning }) => meaning.has("profit")) && profits.some(isMoney));
  const choices: [Kind, Column[]][] = [
    [
      "equity",
      plain.length > 0
        ? plain
        : returns.some(({ meaning }) => !meaning.subject && meaning.has("own"))
          ? []
          : accounts,
    ],
    ["returns", returns],
    ["equity", own.filter(({ profile }) => profile.isCurve)],
    [
      "growth",
      own.filter(({ profile, meaning }) =>
        meaning.has("percent")
          ? Math.abs(profile.first) < 30
          : Math.abs(profile.first) < 0.3 && profile.typicalStep < 0.06,
      ),
    ],
    [
      "returns",
      profits.filter((column) => column.meaning.isPlain && !isMoney(column) && column.profile.hasBothSigns),
    ],
    ["profit", isProfitAlone ? profits : []],
  ];
  const wanted = values === "percent" ? "returns" : values;
  const [kind, anchors] =
    choices.find(([kind, found]) => found.length > 0 && kind === (wanted ?? kind)) ?? [];
  if (kind && anchors) return { kind, anchors };
  const proven =
    !values && columns.length <= MOST_COMPARED
      ? columns.filter(
          (column) =>
            (named.includes(column) || column.meaning.has("cash")) && isProvenAccount(column, columns),
        )
      : [];
  return proven.length > 0 ? { kind: "equity", anchors: proven } : { anchors: named };
}

function isAccount(column: Column): boolean {
  const { meaning } = column;
  if (meaning.has("return", "profit", "percent") || meaning.endsIn("position", "figure")) return false;
  if (meaning.has("equity", "balance") && !meaning.subject)
    return column.profile.first > 0 || !column.profile.hasBothSigns;
  return (
    (meaning.has("equity", "balance", "value") ||
      meaning.isOnly("own", "net", "gross") ||
      meaning.endsIn("own")) &&
    column.profile.isCurve
  );
}

function isReturn(column: Column): boolean {
  const { meaning } = column;
  if (meaning.has("running")) return false;
  const isHinted =
    meaning.has("return") ||
    meaning.isOnly("own", "net", "gross", "log") ||
    (meaning.has("profit") && meaning.has("percent"));
  return isHinted && !column.profile.isCurve && !column.profile.isDrifting;
}

/** Under any headings, a curve is an account if another column is its change, or if two that jump add up to it. */
function isProvenAccount(column: Column, columns: readonly Column[]): boolean {
  if (column.opening < 0.5 || !column.profile.isCurve) return false;
  // A moving average stays by its price.
  if (columns.some((price) => isPrice(price) && column.missOf((row) => price.sampled(row)) < 0.1))
    return false;
  const rough = columns.filter(({ profile }) => !profile.isCurve);
  return rough.some(
    (one) => one.changeIn(column) || columns.some((other) => other !== column && column.isSumOf(one, other)),
  );
}

function isPrice({ meaning }: Column): boolean {
  return meaning.has("price", "close") && !meaning.has("return", "equity", "profit");
}

/** A backtest's table often has `return = close.pct_change()`, which is not what the rule made. */
function marketMoveIn(column: Column, prices: readonly Column[]): string | undefined {
  if (
    prices.length > MOST_COMPARED ||
    column.meaning.has("own", "net") ||
    !(column.meaning.has("return") || column.meaning.isOnly("figure"))
  )
    return undefined;
  const price = prices.find((price) =>
    [0, 1].some((lead) =>
      column.changeIn(price, { lead, tolerance: namesMarket(column.heading) ? 0.1 : 0.01 }),
    ),
  );
  return price && `the change in "${price.heading}"`;
}

/** Like `start equity` beside `end equity`. */
function lagIn(column: Column, columns: readonly Column[]): string | undefined {
  if (columns.length > MOST_COMPARED || !column.profile.isCurve) return undefined;
  const isAfter = (a: Column, b: Column): boolean => a.missOf((row) => b.sampled(row - 1)) < 1e-9;
  const source = columns.find((other) => isAfter(column, other) && !isAfter(other, column));
  return source && `the row before's "${source.heading}"`;
}

function identityOf(
  column: Column,
  kind: Kind,
  anchors: readonly Column[],
  columns: readonly Column[],
): string | undefined {
  if (columns.length > MOST_COMPARED) return undefined;
  for (const anchor of anchors) {
    if (kind === "equity" && column.changeIn(anchor)) return `the change in "${anchor.heading}"`;
    if (kind === "returns" && levelUnit(anchor, column)) return `what "${anchor.heading}" adds up to`;
    if (
      kind === "equity" &&
      columns.some((other) => other !== anchor && other !== column && anchor.isSumOf(column, other))
    )
      return `a part of "${anchor.heading}"`;
  }
  return undefined;
}

/** The unit of `change`, if `level` is what it compounds to, from any sum or from 0. */
export function levelUnit(change: Column, level: Column): ReturnType<Column["changeIn"]> {
  return change.changeIn(level, { base: level.profile.isCurve ? 0 : 1 });
}

/** Headed like what stands beside a result, such as `cash`, `max drawdown` or `position value`. */
function isCompanion({ meaning, heading }: Column): boolean {
  const isListed =
    meaning.has("price", "bar", "open", "close", "position", "cash", "cost", "figure", "entry") ||
    (meaning.has("market") && meaning.has("value"));
  return (meaning.isPlain && isListed) || isCost(heading);
}

/** A rule may be called `low`, `volatility` or `funding` too, so such a column stays if it looks like the rules. */
function companionOf(column: Column, kind: Kind | undefined, anchors: readonly Column[]): string | false {
  const { meaning, heading } = column;
  const isOtherMeasure = kind !== undefined && meaning.isPlain && meaning.has("return", "profit", "running");
  if (anchors.length === 0 || !(isCompanion(column) || isOtherMeasure)) return false;
  const [model] = anchors;
  const isAlike = model.profile.isCurve
    ? !kind &&
      !meaning.has("cash") &&
      column.profile.isCurve &&
      column.falls &&
      column.startsLike(model, 0.01)
    : !isOtherMeasure &&
      !(kind && meaning.subject.includes(" ")) &&
      kind !== "growth" &&
      column.profile.hasBothSigns &&
      isSizedLike(column, anchors);
  if (isAlike) return false;
  if (meaning.has("cost") || isCost(heading)) return "costs";
  if (isOtherMeasure) return "another measure";
  return meaning.has("position")
    ? "position"
    : meaning.has("price", "bar", "open", "close")
      ? "price"
      : "not a result";
}

/** An unknown column is a rule, unless it cannot be one of the same search. */
function indicatorOf(
  column: Column,
  kind: Kind,
  anchors: readonly Column[],
  isFrame: boolean,
): string | false {
  const { profile, meaning } = column;
  if (profile.length === 0 && anchors.every((anchor) => !anchor.meaning.subject)) return "blank";
  const isRule =
    kind === "equity"
      ? isOtherAccount(column, anchors, isFrame)
      : kind !== "growth" && isOtherReturn(column, anchors, isFrame);
  // Where nothing else explains the table, a series of the other kind may be one more rule, so the user is asked.
  const isStranger =
    kind === "equity"
      ? profile.hasBothSigns && !profile.isDrifting && !meaning.has("return")
      : profile.isCurve && column.isLively;
  return !isRule && (isFrame || !isStranger) && "not a result";
}

function isOtherAccount(column: Column, anchors: readonly Column[], isFrame: boolean): boolean {
  const { first, isCurve, length } = column.profile;
  const startsLike = (tolerance: number): boolean =>
    anchors.some((anchor) => column.startsLike(anchor, tolerance));
  const isNamed = column.meaning.has("equity", "balance", "value");
  if (isFrame && column.meaning.endsIn("position", "figure", "cash", "price")) return false;
  if (isFrame)
    return isNamed
      ? column.falls && startsLike(0.1)
      : isCurve && column.isLively && column.falls && !column.hasGaps && startsLike(0.001);
  // A trial that never traded, blew up or crashed is a trial too.
  if (!isCurve || !column.isLively) return startsLike(0) || (isNamed && length === 0);
  return column.falls && (startsLike(0.25) || isRound(first));
}

function isOtherReturn(column: Column, anchors: readonly Column[], isFrame: boolean): boolean {
  const { isCurve, isDrifting, hasBothSigns } = column.profile;
  return (
    !isCurve && !isDrifting && (!isFrame || (hasBothSigns && !column.hasGaps && isSizedLike(column, anchors)))
  );
}

function isSizedLike({ profile }: Column, anchors: readonly Column[]): boolean {
  const sizeOf = ({ least, most }: Column["profile"]): number => Math.max(-least, most);
  return !profile.isDrifting && anchors.some((anchor) => sizeOf(profile) <= 8 * sizeOf(anchor.profile));
}

function groupBySubject(columns: readonly Column[]): Map<string, Column[]> {
  const groups = new Map<string, Column[]>();
  for (const column of columns) {
    const group = groups.get(column.meaning.subject) ?? [];
    if (column.heading && group.length < MOST_COMPARED)
      groups.set(column.meaning.subject, [...group, column]);
  }
  return groups;
}

/** One result may be listed before and after costs, in two units or currencies, or as balance and equity. The soundest is read. */
function twinOf(column: Column, group: readonly Column[], isAnchor: ReadonlySet<Column>): string | undefined {
  const { meaning } = column;
  const twin = group.find((other) => {
    if (other.heading === column.heading) return false;
    const lead = rankOf(other) - rankOf(column);
    if (lead < 0) return false;
    if (lead === 0 && isConverted(column, other)) return isBefore(other, column);
    if (lead === 0) return other.heading < column.heading && column.movesWith(other, 0.999);
    return (!meaning.subject && isAnchor.has(column) && isAnchor.has(other)) || column.movesWith(other, 0.5);
  });
  return twin && `a lesser form of "${twin.heading}"`;
}

/** Rules that are named after currencies start with the same sum. One account in two currencies does not. */
function isConverted(a: Column, b: Column): boolean {
  return (
    a.meaning.currency !== b.meaning.currency &&
    a.profile.isCurve &&
    b.profile.isCurve &&
    !a.startsLike(b, 0.02)
  );
}

/** An account is kept in the currency in which it starts with a round sum, or else in dollars. */
function isBefore(a: Column, b: Column): boolean {
  const scoreOf = ({ profile, meaning }: Column): number =>
    2 * Number(isRound(profile.first)) + Number(/usd/.test(meaning.currency ?? "usd"));
  return (scoreOf(a) - scoreOf(b) || b.heading.localeCompare(a.heading)) > 0;
}

function rankOf({ meaning, heading }: Column): number {
  const weights = { net: 8, gross: -8, balance: -4, own: 2, log: -1, percent: -1 } as const;
  // Beside equity, "capital" is the cash or the first sum.
  return (
    -Number(/capital/i.test(heading)) +
    Object.entries(weights).reduce(
      (rank, [tag, weight]) => rank + (meaning.has(tag as keyof typeof weights) ? weight : 0),
      0,
    )
  );
}
