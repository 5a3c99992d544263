import { advise, InputError, listMarkets, option, type PositionsTrial } from "@luckcheck/core";
import { findIndex, inOrder } from "../../3-tables/dates.ts";
import { groupRows } from "../../3-tables/groups.ts";
import { checkMapping, findRole, nameFor } from "../../3-tables/headings.ts";
import { type PlainTable, plainTables } from "../../3-tables/load.ts";
import { isBenchmark, meaningOf, namesMarket } from "../../3-tables/meaning.ts";
import { Roles } from "../../3-tables/roles.ts";
import { pickRows, type Table } from "../../3-tables/table.ts";
import type { Finding } from "../../4-trials/finding.ts";
import { sideIn } from "../../4-trials/trades/sides.ts";
import { allRows } from "../../lists.ts";
import { fractionOf } from "../../options.ts";
import type { Format, ReadContext } from "../format.ts";
import { findGroups } from "../table/select.ts";

type Held = Pick<PositionsTrial, "name" | "params" | "times" | "positions">;

/** Larger figures are shares, money or percent. */
const MOST_POSITION = 10;

/** Signals or positions for each rule, or one rule's weights by symbol. Only the user can say that a table is this. */
export const positions: Format = {
  id: "positions",
  recognises: (file, { values }) => values === "positions" && file.kind !== "binary" && file.kind !== "zip",
  async *read(file, context): AsyncGenerator<Finding> {
    const { prices, cost = 0, lag = 1 } = context;
    if (!prices)
      throw new InputError("Positions need the prices of their markets.", {
        fix: advise`Give them with ${option("prices")}.`,
      });
    const tables = await plainTables(file, context);
    for (const plain of tables) {
      const roles = new Roles(plain.table, context);
      const prefix = tables.length > 1 ? `${plain.table.data.sheet?.name}: ` : "";
      for (const held of plain.table.asking(() => readTable(plain, roles, file.name, context)))
        yield { trial: { ...held, name: prefix + held.name, cost: fractionOf(cost), lag } };
      yield { columns: roles.uses() };
    }
    const timing =
      [
        "earns the return that ends on its own row",
        "is traded at its row's close, and earns the next return",
      ][lag] ?? `is traded at the close ${lag - 1} rows later`;
    yield {
      note: `Each position ${timing}${fractionOf(cost) > 0 ? "" : ", at no cost"}. Blanks before the first, or for a symbol, are flat.`,
    };
  },
};

function readTable(
  { table, params }: PlainTable,
  roles: Roles,
  fileName: string,
  context: ReadContext,
): Held[] {
  checkMapping(table.header, context);
  const { date, clock, columns: index } = findIndex(table, context);
  if (date === undefined)
    throw new InputError("Positions need dates, to be matched with the prices.", {
      fix: advise`Add a date column, or name it with ${option("columns")}.`,
    });
  for (const column of index)
    roles.set(column, column === date ? "date" : column === clock ? "time of day" : "row number or blank");
  const times = table.timeline(date, clock);
  const symbol = roles.free().find((column) => column === findRole(table.header, "symbol", context));
  if (symbol !== undefined) return readLongWeights(table, [...times], symbol, roles, fileName, context);

  const groups = findGroups(table, roles, times, context);
  const columns = positionColumns(table, roles, context);
  const symbols = symbolsAt(
    columns.map((column) => table.header[column]),
    context,
  );
  const values = columns.map((column) => positionsIn(table, column));
  for (const column of columns) roles.set(column, symbols ? "weight" : "position");
  return groups.flatMap(({ name, params: own, rows: unordered }): Held[] => {
    const rows = inOrder(table, times, unordered);
    const shared = { times: [...times.pick(rows)] };
    const series = values.map((all, index) =>
      filled(pickRows(all, rows), !!symbols, (row) => table.place(rows[row], columns[index])),
    );
    if (symbols)
      return [
        {
          ...shared,
          name: name ?? fileName,
          params: own,
          positions: Object.fromEntries(symbols.map((one, index) => [one, series[index]])),
        },
      ];
    return columns.map((column, index) => {
      const heading = table.header[column] || `rule ${index + 1}`;
      const single = name ?? (context.paths.length > 1 || meaningOf(heading).isPlain ? fileName : heading);
      return {
        ...shared,
        name: columns.length === 1 ? single : name ? `${name}: ${heading}` : heading,
        params: own ?? params[column],
        positions: series[index],
      };
    });
  });
}

/** A row for each symbol that is held on a date. One that a date does not list is not held. */
function readLongWeights(
  table: Table,
  times: readonly string[],
  symbol: number,
  roles: Roles,
  fileName: string,
  context: ReadContext,
): Held[] {
  const rule = roles.free().find((column) => column === findRole(table.header, "rule", context));
  roles.set(symbol, "symbol");
  roles.set(rule, "names the rule");
  const [column, ...others] = positionColumns(table, roles, context);
  if (others.length > 0) throw whichColumn(table, [column, ...others]);
  roles.set(column, "weight");
  const [weights, symbols] = [positionsIn(table, column), table.texts(symbol)];
  const dates = [...new Set(times)].sort();
  const places = new Map(dates.map((time, index) => [time, index]));
  const groups = rule === undefined ? new Map([[fileName, allRows(times.length)]]) : groupRows(table, [rule]);
  return [...groups].map(([name, rows]) => {
    const bySymbol = new Map<string, Float64Array>();
    const listed = new Set<number>();
    for (const row of rows) {
      const own = bySymbol.get(symbols[row]) ?? new Float64Array(dates.length).fill(Number.NaN);
      const place = places.get(times[row]) as number;
      if (!Number.isNaN(own[place]))
        throw new InputError(`${symbols[row]} is listed twice on ${times[row]}.`, {
          place: table.place(row),
          fix: 'Give it once, and name each rule in a column "rule".',
        });
      own[place] = weights[row] || 0;
      bySymbol.set(symbols[row], own);
      listed.add(place);
    }
    // On a date that only other rules list, this one keeps what it held.
    for (const own of bySymbol.values())
      for (const place of own.keys())
        own[place] = listed.has(place) ? own[place] || 0 : (own[place - 1] ?? 0);
    return { name, times: dates, positions: Object.fromEntries(bySymbol) };
  });
}

/** In a backtest's working table, the one column that says so. In any other, all that could be positions. */
function positionColumns(table: Table, roles: Roles, context: ReadContext): number[] {
  const named = (["position", "value"] as const)
    .filter((role) => context.columns?.[role])
    .map((role) => findRole(table.header, role, context) as number);
  if (named.length > 0) return named.slice(0, 1);
  const meaning = (column: number): ReturnType<typeof meaningOf> => meaningOf(table.header[column]);
  // Tickers such as LOW and CASH are words too.
  const isPriced = pricedIn(context);
  const isSymbol = (column: number): boolean => isPriced(table.header[column]);
  const isAside = (heading: string): boolean => isBenchmark(heading) || /^(w.)?cash\b|^cash_/i.test(heading);
  const free = roles.free().filter((column) => isSymbol(column) || !isAside(table.header[column]));
  const headed = free.filter(
    (column) =>
      !isSymbol(column) && meaning(column).isOnly("position", "figure") && meaning(column).has("position"),
  );
  if (headed.length > 1) {
    // `position = signal.shift(1)` is the same decision, a row later.
    const [first, second] = headed.map((column) => positionsIn(table, column));
    const follows = (later: Float64Array, earlier: Float64Array): boolean =>
      later.every((value, row) => row === 0 || (value || 0) === (earlier[row - 1] || 0));
    if (headed.length === 2 && (follows(second, first) || follows(first, second)))
      return [headed[follows(second, first) ? 0 : 1]];
    throw whichColumn(table, headed);
  }
  const found =
    headed.length > 0
      ? headed
      : free.filter((column) => isSymbol(column) || !meaning(column).isOnly("price", "close", "open", "bar"));
  if (found.length > 0) return found;
  throw new InputError("It has dates, but no column of positions.", {
    fix: "Add one for each rule or symbol.",
  });
}

function whichColumn(table: Table, columns: readonly number[]): InputError {
  const choices = columns
    .slice(0, 4)
    .map((column) => advise`${option("columns", { position: nameFor(table.header, column) })}`);
  return new InputError("Several columns could be the position.", {
    fix: advise`Name it with ${choices.reduce((a, b) => advise`${a} or ${b}`)}.`,
  });
}

/** Whether a name is that of one of several markets. */
function pricedIn({ markets }: ReadContext): (name: string) => boolean {
  const plain = (name = ""): string => name.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
  const priced = new Set(listMarkets(markets).map(({ symbol }) => plain(symbol)));
  return (name) => priced.size > 1 && priced.has(plain(name));
}

/** The symbols that the headings name, if they are one rule's weights rather than several rules. */
function symbolsAt(headings: readonly string[], context: ReadContext): string[] | undefined {
  const symbols = headings.map((heading) =>
    heading.replace(/^(w|weight|pos|position|signal)[ _]|[ _](weight|pos|position|signal)$/i, ""),
  );
  return symbols.some(pricedIn(context)) || (symbols.length > 1 && symbols.every(namesMarket))
    ? symbols
    : undefined;
}

function positionsIn(table: Table, column: number): Float64Array {
  const values = table.holdsText(column)
    ? Float64Array.from(table.texts(column), (word, row) => positionIn(word, table.place(row, column)))
    : table.numbers(column);
  const large = values.findIndex((value) => Math.abs(value) > MOST_POSITION);
  if (large < 0) return values;
  throw new InputError(`${values[large]} is too large for a position.`, {
    place: table.place(large, column),
    fix: advise`Give fractions of the account, such as 0.5 or 50%, and -1 for fully short. Leave any other column out with ${option("ignore")}.`,
  });
}

/** "Sell" and "hold" are orders, which do not say what is held. */
function positionIn(word: string, place: string): number {
  if (/^(|nan)$/i.test(word)) return Number.NaN;
  if (/^(true|long|short)$/i.test(word)) return sideIn(word) || 1;
  if (/^(false|flat|cash|out|neutral)$/i.test(word)) return 0;
  throw new InputError(`"${word}" is not a position.`, {
    place,
    fix: "Write a number, or long, short or flat.",
  });
}

/** A rule is flat until its first signal, and so is a symbol without a weight. Any other blank is unknown. */
function filled(values: Float64Array, areWeights: boolean, place: (row: number) => string): Float64Array {
  const start = values.findIndex(Number.isFinite);
  const gap = areWeights ? -1 : values.findIndex((value, row) => row > start && Number.isNaN(value));
  if (gap < 0) return values.map((value) => value || 0);
  throw new InputError("The position is missing.", {
    place: place(gap),
    fix: "Give it in every row: 0 is flat.",
  });
}
