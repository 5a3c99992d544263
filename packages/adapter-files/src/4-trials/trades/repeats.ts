import { InputError, type Time, type Trade, toInstant } from "@luckcheck/core";
import { groupItems } from "../../3-tables/groups.ts";
import { wordsOf } from "../../3-tables/meaning.ts";
import { pickRows, type Table } from "../../3-tables/table.ts";
import { profile } from "../series/values.ts";

/** Fewer repeats in a row than this can be a pyramid that was built in one trend. */
const SHORTEST_OVERLAP = 5;

/**
 * Overlapping exports count a stretch of trades twice, and a good stretch then carries the verdict. Real lots
 * can be identical too, but they stand together, and are spread over the whole record or are all of it.
 * `labels` tells apart trades that only look alike, by their account or ticket.
 */
export function refuseRepeats(
  trades: readonly Trade[],
  place: (index: number) => string,
  labels?: () => readonly string[],
): void {
  // Most lists are cleared by their times or by a number for each trade, which is far quicker than a text.
  if (new Set(trades.map(endOf)).size === trades.length) return;
  const marks = trades.map((trade) => toInstant(endOf(trade) ?? 0) + (trade.profit ?? 0));
  if (new Set(marks).size === trades.length) return;
  const names = labels?.() ?? [];
  const copies = new Map<string, number[]>();
  for (const [index, trade] of trades.entries()) {
    const key = `${names[index]} ${Object.values(trade).join()}`;
    const indexes = copies.get(key);
    if (indexes) indexes.push(index);
    else copies.set(key, [index]);
  }
  const groups = [...copies.values()];
  const [first, again] = outOfPlace(trades, groups) ?? doubledStretch(trades, groups) ?? [];
  if (again === undefined) return;
  throw new InputError(`It repeats ${place(first)}, as do others near it, like exports that overlap.`, {
    place: place(again),
    fix: 'Keep each trade once. If these are real lots, number them in a column "ticket" or merge them; if they are of several rules, give each a file.',
  });
}

/** `groupItems` for trades, of which no rule may have a stretch twice. */
export function groupTrades<Item extends Trade>(
  table: Table,
  key: number | undefined,
  name: string,
  trades: readonly Item[],
): [name: string, trades: Item[]][] {
  return groupItems(table, key, name, [...trades.keys()]).map(([rule, rows]) => {
    const own = rows.map((row) => trades[row]);
    refuseRepeatedRows(table, rows, own);
    return [rule, own];
  });
}

/** `trades` stand in these `rows`. */
export function refuseRepeatedRows(table: Table, rows: readonly number[], trades: readonly Trade[]): void {
  refuseRepeats(
    trades,
    (index) => table.place(rows[index]),
    () => labelsOf(table, rows),
  );
}

/** A broker's numbers and a trade's own figures are the same in every export, unlike a count or a running total. */
function labelsOf(table: Table, rows: readonly number[]): string[] {
  const isOwn = (heading: string, column: number): boolean =>
    /^(account( ?(id|name))?|ticket|(deal|order|execution) ?id)$|cash/.test(wordsOf(heading).join(" ")) ||
    (!table.holdsText(column) &&
      rows.length >= 20 &&
      profile(pickRows(table.numbersOrBlanks(column), rows)).persistence < 0.5);
  const columns = table.header.flatMap((heading, column) =>
    isOwn(heading, column) ? [table.cells(column)] : [],
  );
  return rows.map((row) => columns.map((cells) => cells[row]).join());
}

function endOf({ exitTime, entryTime }: Trade): Time | undefined {
  return exitTime ?? entryTime;
}

/** In a list sorted by entry or by exit, a copy shares that time with the row above it. */
function outOfPlace(trades: readonly Trade[], groups: readonly number[][]): number[] | undefined {
  const isApart = (index: number): boolean => {
    const [above, trade] = [trades[index - 1], trades[index]];
    return endOf(above) !== endOf(trade) && (!trade.entryTime || above.entryTime !== trade.entryTime);
  };
  const strays = groups.flatMap(([first, ...rest]) => rest.filter(isApart).map((again) => [first, again]));
  return strays.length > 1 ? strays[0] : undefined;
}

/** Once sorted, an overlap is a stretch in which every trade is repeated, too long for how rarely the others are. */
function doubledStretch(trades: readonly Trade[], groups: readonly number[][]): number[] | undefined {
  const rarest = new Map<number, number[]>();
  for (const group of groups) {
    const end = toInstant(endOf(trades[group[0]]) ?? 0);
    if (group.length < (rarest.get(end)?.length ?? Infinity)) rarest.set(end, group);
  }
  const moments = [...rarest].sort(([a], [b]) => a - b).map(([, group]) => group);
  let [run, longest, start, doubled] = [0, 0, 0, 0];
  for (const [index, { length }] of moments.entries()) {
    run = length > 1 ? run + 1 : 0;
    doubled += Math.sign(run);
    if (run > longest) [longest, start] = [run, index + 1 - run];
  }
  const others = moments.length - longest;
  const rate = (doubled - longest + 1) / (others + 2);
  const isUnlikely = rate < 0.5 && moments.length * rate ** longest < 1e-3;
  return Math.min(longest, others) >= SHORTEST_OVERLAP && isUnlikely ? moments[start] : undefined;
}
