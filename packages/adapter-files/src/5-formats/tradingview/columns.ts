import { findHeader, type HeaderAt, isBlank, type Row, type Sheet } from "../../2-cells/sheet.ts";
import { isNumeric } from "../../3-tables/numbers.ts";
import type { Table } from "../../3-tables/table.ts";
import { isTime } from "../../3-tables/times.ts";

const ENGLISH = {
  number: /^trade[ _]?(#|number)$/i,
  type: /^type$/i,
  time: /^date\W?(and\W)?time$/i,
  signal: /^signal$/i,
  price: /^price/i,
  quantity: /^contracts$|^quantity$|size.{0,9}qty/i,
  value: /size.{0,9}value/i,
  profit: /^((net )?p[&n]l|profit)(?!.*%)/i,
  cumulative: /^cum(?!.*%)/i,
  cumulativePercent: /^cum.*%/i,
};

export type Columns = Record<keyof typeof ENGLISH, number | undefined>;

const MOST_TITLE_ROWS = 20;

export function findTradeList(sheets: readonly Sheet[]): HeaderAt | undefined {
  const english = findHeader(sheets, [
    ENGLISH.number,
    ENGLISH.type,
    ENGLISH.time,
    ENGLISH.price,
    ENGLISH.profit,
  ]);
  if (english) return english;
  for (const sheet of sheets) {
    const top = sheet.rows.slice(0, MOST_TITLE_ROWS);
    const header = top.findIndex((row) => row.length >= 14 && row.filter(isPercentHeading).length >= 4);
    if (header >= 0 && startsTradeList(top.slice(header).filter((row) => !isBlank(row))))
      return { sheet, header };
  }
  return undefined;
}

/** By heading in English. Every translation keeps the order of the columns. */
export function columnsOf(table: Table): Columns {
  if (table.find(ENGLISH.number) !== undefined && table.find(ENGLISH.profit) !== undefined) {
    return Object.fromEntries(
      Object.entries(ENGLISH).map(([role, name]) => [role, table.find(name)]),
    ) as Columns;
  }
  const profit = table.header.findIndex(isPercentHeading) - 1;
  // Until 2025 there was no position value, the signal came before the time, and totals followed the profit.
  const isOld = profit === 6;
  const cumulativePercent = isOld ? profit + 3 : table.header.findLastIndex(isPercentHeading);
  return {
    number: 0,
    type: 1,
    time: isOld ? 3 : 2,
    signal: isOld ? 2 : 3,
    price: 4,
    quantity: 5,
    value: isOld ? undefined : 6,
    profit,
    cumulative: cumulativePercent - 1,
    cumulativePercent,
  };
}

function isPercentHeading(cell: Row[number]): boolean {
  return typeof cell === "string" && cell.includes("%") && !isNumeric(cell);
}

/** Two rows that share a trade number, or, where nothing traded, a header that starts with a number sign. */
function startsTradeList([header, first, second]: readonly Row[]): boolean {
  if (!first || !second) return /[#№]/.test(String(header[0]));
  return (
    isNumeric(first[0]) && first[0] === second[0] && !isNumeric(first[1]) && second.slice(2, 4).some(isTime)
  );
}
